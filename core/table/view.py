"""A table as one viewer may know it. A screen reads this and nothing else of the table."""

from typing import NamedTuple, TypedDict

from msgspec import Struct, structs

from core.actions import card_of
from core.cards import Card
from core.events import Event
from core.rules import team_of
from core.shuffle import fingerprint
from core.state import Hand
from core.table import credits, outcome, pause
from core.table.kinds import Terms
from core.table.results import Closing, HandResult, Signature
from core.table.state import Computer, CupPlace, Lobby, Options, Play, Player, Reaction, Table
from core.view import View
from core.view import view as seat_view

_REACTIONS_LAST = 3  # turns


class PlayerView(Struct, frozen=True):
    id: int
    name: str
    computer: int | None = None  # its number, if it is one
    left: bool = False
    stood_in: bool = False
    removed_by: Signature | None = None


class Vote(Struct, frozen=True):
    """For a pause or, at a paused table, for its end."""

    voters: tuple[int, ...]
    missing: int


class TableView(Struct, frozen=True):
    """What holds at every stage."""

    id: str
    step: int
    viewer: int | None  # None for an onlooker
    title: str
    terms: Terms
    host: int | None
    host_name: str
    options: Options
    players: tuple[PlayerView, ...]
    cup: CupPlace | None
    vote: Vote | None
    leaving_is_a_loss: bool  # for the viewer

    @property
    def present(self) -> list[PlayerView]:
        return [player for player in self.players if not player.left]

    def is_seated(self, person: int | None) -> bool:
        return any(player.id == person for player in self.present)

    def team(self, seat: int) -> int | None:
        return team_of(self.options.rules, seat)


class LobbyView(TableView, frozen=True):
    sides: dict[int, int]  # that have been chosen
    deals_at: float | None = None
    awaited: tuple[int, ...] = ()  # the last game's players who aren't back; the last of them starts the deal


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
    out_by_computer: tuple[int, ...]  # the seats of people whose last card a stand-in has played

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

    def place_of(self, seat: int) -> int | None:
        """Of a seat that is out. In a cup, one that a computer played out has none until the hand ends."""
        places = [out for out in self.hand.places if not (self.cup and out in self.out_by_computer)]
        return places.index(seat) + 1 if seat in places else None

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
    result: HandResult | None  # of its last hand, if that ended the table or was ended with it
    closing: Closing | None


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
        return ClosedView(
            **_common(table, viewer), result=play.result if play and is_won else None, closing=table.closing
        )
    if isinstance(table.stage, Lobby):
        awaited = tuple(id for id in table.stage.last_players if not table.human(id))
        return LobbyView(
            **_common(table, viewer), sides=dict(table.sides), deals_at=table.stage.deals_at, awaited=awaited
        )
    play = table.stage
    if table.paused_at is not None:
        return PausedView(
            **_common(table, viewer),
            scores=dict(play.match.scores),
            kept_until=table.paused_at + pause.KEPT_FOR,
        )
    if play.match.playing:
        return hand_view(table, play, viewer)
    return BetweenHandsView(
        **_common(table, viewer),
        number=play.match.number,
        seated=tuple(play.match.seated),
        unready=tuple(id for id in table.attending if id not in play.ready),
        next_hand_at=play.next_hand_at,
        top=play.match.hand.top,
        result=play.result,
    )


def hand_view(table: Table, play: Play, viewer: int | None) -> HandView:
    match, timer, seated = play.match, table.time_limit, play.match.seated
    return HandView(
        **_common(table, viewer),
        hand=KnownHand.of(play).seen_from(None if viewer is None else match.seat_of(viewer)),
        number=match.number,
        seats=tuple(match.seats),
        scores=tuple(match.scores.get(player, 0) for player in match.seats),
        waiting=tuple(player for player in match.scores if player not in seated),
        log=play.log,
        logged=play.logged,
        turn=play.clock.turn,
        deadline=round(play.clock.start + timer) if timer and table.awaited else None,
        time_limit=timer,
        fingerprint=fingerprint(match.hand.seed),
        reactions=tuple(each for each in play.reactions if table.step - each.step <= _REACTIONS_LAST),
        out_by_computer=tuple(
            seat
            for seat in match.hand.places
            if match.seats[seat] in outcome.finished_by_computer(table, play)
        ),
    )


class _Common(TypedDict):
    """The fields of `TableView`."""

    id: str
    step: int
    viewer: int | None
    title: str
    terms: Terms
    host: int | None
    host_name: str
    options: Options
    players: tuple[PlayerView, ...]
    cup: CupPlace | None
    vote: Vote | None
    leaving_is_a_loss: bool


def _common(table: Table, viewer: int | None) -> _Common:
    players = [_player_view(player) for player in table.players.values()]
    for id, name in table.absent.items():
        if id not in table.players:
            players.append(PlayerView(id, name, left=True))
    play, vote = None if table.closed else table.play, None
    if play and play.votes:
        vote = Vote(tuple(play.votes), max(1, pause.missing_votes(table, play)))
    return _Common(
        id=table.id,
        step=table.step,
        viewer=viewer,
        title=table.title,
        terms=table.terms,
        host=table.host,
        host_name=table.host_name,
        options=table.options,
        players=tuple(players),
        cup=table.cup,
        vote=vote,
        leaving_is_a_loss=bool(play and viewer and credits.leaving_is_a_loss(table, play, viewer)),
    )


def _player_view(player: Player) -> PlayerView:
    if isinstance(player, Computer):
        return PlayerView(player.id, "", computer=player.number, left=player.left)
    return PlayerView(
        player.id, player.name, left=player.left, stood_in=player.stood_in, removed_by=player.removed_by
    )
