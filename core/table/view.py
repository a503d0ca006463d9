"""A table as one viewer may know it. A screen reads this and nothing else of the table."""

from typing import NamedTuple

from msgspec import Struct, structs

from core.actions import card_of
from core.cards import Card
from core.events import Event
from core.rules import team_of
from core.shuffle import fingerprint
from core.state import Hand
from core.table.pause import KEPT_FOR
from core.table.results import HandResult
from core.table.state import Computer, CupPlace, Options, Play, Player, Reaction, Table
from core.view import View
from core.view import view as seat_view

_REACTIONS_LAST = 3  # turns


class PlayerView(Struct, frozen=True):
    id: int
    name: str
    computer: int | None  # its number, if it is one
    left: bool
    stood_in: bool
    removed_by: tuple[int, str] | None = None


class TableView(Struct, frozen=True):
    """What holds at every stage."""

    id: str
    step: int
    viewer: int | None  # None for an onlooker
    title: str
    alone: bool
    host: int
    host_name: str
    options: Options
    players: tuple[PlayerView, ...]
    cup: CupPlace | None

    @property
    def present(self) -> list[PlayerView]:
        return [player for player in self.players if not player.left]

    def team(self, seat: int) -> int | None:
        return team_of(self.options.rules, seat)


class LobbyView(TableView, frozen=True):
    sides: dict[int, int]  # that have been chosen


class HandView(TableView, frozen=True):
    hand: View  # its `seat` is None unless the viewer holds cards
    number: int
    seats: tuple[int, ...]  # the player at each
    scores: tuple[int, ...]  # by seat
    waiting: tuple[int, ...]  # players who will be dealt in next time
    log: tuple[Event, ...]
    logged: int
    turn: int  # for `PromptShown`
    deadline: int | None
    time_limit: int
    fingerprint: str
    reactions: tuple[Reaction, ...]  # those of the last few turns
    may_pause: bool

    @property
    def has_hints(self) -> bool:
        return self.alone

    @property
    def takes_newcomers(self) -> bool:
        return not self.alone and not self.cup

    @property
    def order(self) -> list[int]:
        """The occupied seats in the order of play, from the one on turn. Those who are out come last."""
        turn, direction = self.hand.turn or 0, self.hand.direction
        return sorted(
            self.hand.counts,
            key=lambda seat: (seat in self.hand.places, (seat - turn) * direction % len(self.seats)),
        )

    @property
    def is_my_turn(self) -> bool:
        return self.hand.seat is not None and self.hand.seat == self.hand.turn

    @property
    def can_play_a_card(self) -> bool:
        return any(map(card_of, self.hand.legal))

    def player_at(self, seat: int) -> PlayerView:
        return next(player for player in self.players if player.id == self.seats[seat])


class BetweenHandsView(TableView, frozen=True):
    number: int  # of the hand that has ended
    seated: tuple[int, ...]  # those who played in it and are still here
    unready: tuple[int, ...]
    next_hand_at: float | None
    top: Card
    result: HandResult | None  # None if an earlier release stored the game


class PausedView(TableView, frozen=True):
    scores: dict[int, int]
    kept_until: float


class ClosedView(TableView, frozen=True):
    result: HandResult | None  # of the hand that won the match, if one did


class KnownHand(NamedTuple):
    """A playable card that was just drawn is the drawer's secret, so to the others nothing has happened."""

    on_turn: Hand
    others: Hand

    @classmethod
    def of(cls, play: Play) -> "KnownHand":
        hand, exposed = play.match.hand, play.catches.exposed_before_draw
        if not hand.untold:
            return cls(hand, hand)
        return cls(
            hand, structs.replace(hand, drawn=None, exposed=exposed if exposed in hand.seats else None)
        )

    def seen_from(self, seat: int | None) -> View:
        return seat_view(self.on_turn if seat == self.on_turn.turn else self.others, seat)


def view(table: Table, viewer: int | None = None) -> TableView:
    play = table.play
    if table.closed:
        is_won = play and play.result and play.result.standings.over
        return ClosedView(*_common(table, viewer), play.result if play and is_won else None)
    if not play:
        return LobbyView(*_common(table, viewer), dict(table.sides))
    if table.paused_at is not None:
        return PausedView(*_common(table, viewer), dict(play.match.scores), table.paused_at + KEPT_FOR)
    if play.match.playing:
        return hand_view(table, play, viewer)
    unready = tuple(id for id in table.attending if id not in play.ready)
    return BetweenHandsView(
        *_common(table, viewer),
        play.match.number,
        tuple(play.match.seated),
        unready,
        play.next_hand_at,
        play.match.hand.top,
        play.result,
    )


def hand_view(table: Table, play: Play, viewer: int | None) -> HandView:
    match, timer, seated = play.match, table.time_limit, play.match.seated
    return HandView(
        *_common(table, viewer),
        KnownHand.of(play).seen_from(None if viewer is None else match.seat_of(viewer)),
        match.number,
        tuple(match.seats),
        tuple(match.scores.get(player, 0) for player in match.seats),
        tuple(player for player in match.scores if player not in seated),
        play.log,
        play.logged,
        play.clock.turn,
        round(play.clock.start + timer) if timer and table.awaited else None,
        timer,
        fingerprint(match.hand.seed),
        tuple(reaction for reaction in play.reactions if table.step - reaction.step <= _REACTIONS_LAST),
        table.may_pause,
    )


def _common(
    table: Table, viewer: int | None
) -> tuple[str, int, int | None, str, bool, int, str, Options, tuple[PlayerView, ...], CupPlace | None]:
    players = tuple(map(_player_view, table.players.values()))
    players += tuple(
        PlayerView(id, name, None, True, False)
        for id, name in table.absent.items()
        if id not in table.players
    )
    return (
        *(table.id, table.step, viewer, table.title, table.alone),
        *(table.host, table.host_name, table.options, players, table.cup),
    )


def _player_view(player: Player) -> PlayerView:
    if isinstance(player, Computer):
        return PlayerView(player.id, "", player.number, player.left, False)
    return PlayerView(player.id, player.name, None, player.left, player.stood_in, player.removed_by)
