"""Everything about one hand in play, hidden cards included."""

from msgspec import Struct, structs

from core.cards import Card, Color
from core.events import Event
from core.rules import Rule, opposed


class Four(Struct, frozen=True):
    """A Wild Draw Four that may still be challenged, judged at the moment it was played."""

    seat: int
    color: Color | None  # in force before it
    honest: bool
    cards: tuple[Card, ...]


class Look(Struct, frozen=True):
    """What a challenger saw of the hand at `seat`. It is theirs alone until their next move."""

    challenger: int
    seat: int
    cards: tuple[Card, ...]


class Hand(Struct, omit_defaults=True):
    """Treat it as a value: `core.hand.play` returns a new one and leaves this one as it was."""

    rules: frozenset[Rule]
    seed: bytes
    cards: list[list[Card]]  # by seat
    pile: list[Card]  # the top is last
    discards: list[Card]  # the top is last
    turn: int
    color: Color | None = None
    direction: int = 1
    gone: tuple[int, ...] = ()
    turns: int = 0  # how many have finished
    reshuffles: int = 0
    drawn: Card | None = None  # drawn and playable: it must be played or kept
    untold: tuple[Event, ...] = ()  # that draw, which the others hear of when the turn ends
    had_called: bool = False  # whether that player had called before the draw, as the others still believe
    penalty: int = 0  # cards waiting for the player on turn
    four: Four | None = None
    looks: tuple[Look, ...] = ()
    called_early: bool = False  # the player on turn has called, holding two cards
    called: tuple[int, ...] = ()  # seats that hold one card and have called
    exposed: int | None = None  # the seat that can be caught
    winner: int | None = None
    points: int = 0
    places: tuple[int, ...] = ()  # under `play_on`: who went out, in order, and at the end whoever didn't
    earned: int = 0  # by the first out; it becomes `points` when the hand ends

    @property
    def top(self) -> Card:
        return self.discards[-1]

    @property
    def seats(self) -> list[int]:
        """The occupied ones, those that are out too."""
        return [seat for seat in range(len(self.cards)) if seat not in self.gone]

    @property
    def active(self) -> list[int]:
        """The seats that still hold cards."""
        return [seat for seat in self.seats if self.cards[seat]]

    @property
    def walkover(self) -> bool:
        """Whether the hand was won because the winner's opponents all left."""
        return self.winner is not None and bool(self.cards[self.winner])

    def after(self, seat: int) -> int:
        """The next seat in the direction of play that is neither empty nor out, or else this one."""
        for _ in self.cards:
            seat = (seat + self.direction) % len(self.cards)
            if seat not in self.gone and seat not in self.places:
                break
        return seat

    def opposed(self, seat: int, other: int) -> bool:
        return opposed(self.rules, seat, other)

    def copy(self) -> "Hand":
        return structs.replace(
            self, cards=[held[:] for held in self.cards], pile=self.pile[:], discards=self.discards[:]
        )
