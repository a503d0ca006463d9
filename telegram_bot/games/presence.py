"""While someone's page is in view, their private hand gets no writes."""

from functools import partial

from core.table.events import TableEvent
from telegram_bot.games.runner import Runner
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.page import Pages
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

_LASTS = 25  # without being renewed, so that a dead worker's pages stop counting


class PageLeft(TableEvent, frozen=True):
    """This person's page is no longer in view."""

    person: int


async def note(db: Database, runner: Runner, person: int, game: str, in_view: bool) -> None:
    await db.transact(partial(_note, runner, person, game, in_view))


async def _note(runner: Runner, person: int, id: str, in_view: bool, uow: UnitOfWork) -> None:
    await uow.fetch(Pages.key(person), Game.key(id))
    pages, game = await uow.get(Pages, person), await uow.find(Game, id)
    pages.until = {other: until for other, until in pages.until.items() if until > uow.now and other != id}
    if not game or not game.table.human(person):
        return
    game.display.hands[person].on_page = in_view
    if in_view:
        pages.until[id] = uow.now + _LASTS
    else:
        await runner.tell(uow, game, [PageLeft(person)])
