"""A page takes over a private hand only while it keeps confirming that it has drawn it."""

from dataclasses import dataclass

from core.table.events import TableEvent
from telegram_bot.games.runner import Runner
from telegram_bot.games.timers import shown_job
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.page import Pages
from telegram_bot.storage.unit_of_work import UnitOfWork

CONFIRM_WITHIN = 2  # from the start of a turn. Then the prompt goes to the chat.
LASTS, LASTS_ON_TURN = 25, 7  # after a confirmation


class PageLeft(TableEvent, frozen=True):
    """This person's page is no longer in view."""

    person: int


@dataclass(frozen=True)
class Drawn:
    """A page in view has drawn this game."""

    person: int
    game: str
    turn: int | None  # whose prompt it shows, if that is for this person
    has_arrived: bool  # it has only now come into view

    async def note(self, uow: UnitOfWork) -> None:
        await uow.fetch(Pages.key(self.person), Game.key(self.game))
        confirmed_turn = (await uow.get(Pages, self.person)).turns.get(self.game)
        pages, game = await _other_pages(uow, self.person, self.game), await uow.find(Game, self.game)
        if not game or not game.table.human(self.person):
            return
        if self.has_arrived:
            game.display.hands[self.person].on_page = True
        pages.until[game.id] = uow.now + (LASTS if self.turn is None else LASTS_ON_TURN)
        if (play := game.table.play) and self.turn == play.clock.turn:
            pages.turns[game.id] = play.clock.turn
            # A page confirms a turn again and again, and the turn's time runs from the first confirmation.
            if not play.clock.shown and confirmed_turn != self.turn:
                uow.schedule(shown_job(game.id, play, uow.now))


async def note_left(runner: Runner, person: int, id: str, uow: UnitOfWork) -> None:
    await uow.fetch(Pages.key(person), Game.key(id))
    await _other_pages(uow, person, id)
    if (game := await uow.find(Game, id)) and game.table.human(person):
        game.display.hands[person].on_page = False
        await runner.tell(uow, game, [PageLeft(person)])


def chat_waits_until(game: Game, person: int, pages: Pages) -> float:
    """Until when this person's private hand is left to their page."""
    hand, table = game.display.hands.get(person), game.table
    if not hand or not hand.on_page or table.options.is_slow:  # A slow turn's page may be open for days.
        return 0
    until = pages.until.get(game.id, 0)
    if table.play and table.awaited is table.human(person):
        clock = table.play.clock
        if pages.turns.get(game.id) != clock.turn:
            return min(until, clock.start + clock.used + CONFIRM_WITHIN)
    return until


async def _other_pages(uow: UnitOfWork, person: int, id: str) -> Pages:
    """Forgets this game's page, and those that have lapsed."""
    pages = await uow.get(Pages, person)
    pages.until = {other: until for other, until in pages.until.items() if until > uow.now and other != id}
    pages.turns = {other: turn for other, turn in pages.turns.items() if other in pages.until}
    return pages
