"""A hand in play as one chat may know it. The table and hand screens see no other cards than these."""

from msgspec import Struct

from core.events import Event
from core.shuffle import fingerprint
from core.view import View, view
from locales import Words
from telegram_bot.documents.game import Game
from telegram_bot.screens.names import names_of, title_of


class Scene(Struct):
    game: str
    step: int
    title: str
    view: View
    names: list[str]  # by seat, as HTML
    scores: list[int]  # by seat
    stood_in: list[int]  # seats
    waiting: list[str]  # the names of those who will be dealt in next time
    log: list[Event]
    number: int
    target: int
    timer: int
    deadline: int | None
    fingerprint: str

    @property
    def order(self) -> list[int]:
        """The occupied seats in the order of play, from the one on turn."""
        turn, direction = self.view.turn or 0, self.view.direction
        return sorted(self.view.counts, key=lambda seat: (seat - turn) * direction % len(self.names))


def scene_of(t: Words, game: Game, seat: int | None = None) -> Scene:
    match, names, on_turn = game.match, names_of(t, game), game.on_turn
    assert match
    timed = game.options.timer and on_turn and on_turn.is_person_playing
    seated = match.seated
    return Scene(
        game=game.id,
        step=match.step,
        title=title_of(t, game),
        view=view(match.hand, seat),
        names=[names[player] for player in match.seats],
        scores=[match.scores.get(player, 0) for player in match.seats],
        stood_in=[place for place, player in enumerate(match.seats) if game.players[player].stood_in],
        waiting=[names[player] for player in match.scores if player not in seated],
        log=game.log,
        number=match.number,
        target=match.target,
        timer=game.options.timer,
        deadline=round(game.clock.start + game.options.timer) if timed else None,
        fingerprint=fingerprint(match.hand.seed),
    )
