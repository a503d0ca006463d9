"""What an attentive player learns from the public history: the cards seen, what each seat lacks, habits."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property

from core.cards import DRAW_TWO, WILD_FOUR, Card, Color, color_of, face_of, is_wild
from core.computer.cardsets import COPIES, OF_COLOR, WILDS, CardSet, all_but, matching
from core.events import Event, Kind
from core.view import View


@dataclass
class Habit:
    """How often someone takes a chance. It starts as if a few had been seen already."""

    taken: float
    chances: float

    def note(self, taken: bool) -> None:
        self.taken += taken
        self.chances += 1

    @property
    def rate(self) -> float:
        return self.taken / self.chances


class Holding:
    """What each card of a hidden hand can't be, oldest card first.

    The first entry stands for all the cards that were dealt, however many are left.
    """

    def __init__(self) -> None:
        self._ruled_out: list[CardSet] = [0]

    def take(self, count: int) -> None:
        self._ruled_out += [0] * count

    def lack(self, cards: CardSet) -> None:
        self._ruled_out = [known | cards for known in self._ruled_out]

    def play(self, card: Card, just_drawn: bool) -> None:
        """A card that was ruled out shows a player who draws by choice: to save wilds, or on a whim."""
        if just_drawn and len(self._ruled_out) > 1:
            self._ruled_out.pop()
            return
        for age, known in enumerate(self._ruled_out):
            if not known & COPIES[card]:
                if age:
                    del self._ruled_out[age]
                return
        self._ruled_out = [known & ~WILDS for known in self._ruled_out] if is_wild(card) else [0]

    def possible(self, count: int, unseen: CardSet) -> list[CardSet]:
        newest = (self._ruled_out[:1] * count + self._ruled_out)[-count:]
        return [unseen & ~known or unseen for known in newest]


class Memory:
    """The history, digested. It is the same for every seat."""

    def __init__(self) -> None:
        # A stranger is taken to challenge one time in three, and to bluff one time in ten.
        self.challenges: dict[int, Habit] = defaultdict(lambda: Habit(0.5, 1.5))
        self.bluffs: dict[int, Habit] = defaultdict(lambda: Habit(0.2, 2))
        self.holdings: dict[int, Holding] = defaultdict(Holding)
        self.discards: list[Card] = []
        self._color: Color | None = None
        self._denied: dict[int, Color | None] = {}  # the color that a Wild Draw Four claimed to lack
        self._drawer: int | None = None  # who drew, if no card has been played since
        self._penalty_waits = self._may_challenge = False

    def hear(self, events: Iterable[Event]) -> "Memory":
        for event in events:
            if listener := _LISTENERS.get(event.kind):
                listener(self, event)
        return self

    def _laid(self, event: Event) -> None:
        assert event.card
        self.discards.append(event.card)
        self._color, self._drawer = event.color or color_of(event.card), None

    def _played(self, event: Event) -> None:
        assert event.card
        seat, card = event.seat, event.card
        self.holdings[seat].play(card, just_drawn=seat == self._drawer)
        self._may_challenge = card == WILD_FOUR and not self._penalty_waits
        self._penalty_waits = face_of(card) in (DRAW_TWO, WILD_FOUR)
        if self._may_challenge:
            self._denied[seat] = self._color
        elif card[0] == self._denied.get(seat):
            # They have taken no card since, so they held this color all along.
            self.bluffs[seat].note(True)
            del self._denied[seat]
        self._laid(event)

    def _named_color(self, event: Event) -> None:
        self._color = event.color

    def _drew(self, event: Event) -> None:
        self._took(event.seat, event.count)
        self.holdings[event.seat].lack(matching(self.discards[-1], self._color) | WILDS)
        self._drawer = event.seat

    def _penalized(self, event: Event) -> None:
        self._took(event.seat, event.count)
        if self._may_challenge:
            self.challenges[event.seat].note(False)
        self._settled(event)

    def _challenged(self, event: Event) -> None:
        assert event.other is not None
        bluffed = event.kind is Kind.BLUFF_EXPOSED
        self.challenges[event.seat].note(True)
        self.bluffs[event.other].note(bluffed)
        if not bluffed and (color := self._denied.get(event.other)):
            self.holdings[event.other].lack(OF_COLOR[color])
        self._took(event.other if bluffed else event.seat, event.count)
        self._settled(event)

    def _settled(self, event: Event) -> None:
        self._penalty_waits = self._may_challenge = False

    def _caught(self, event: Event) -> None:
        assert event.other is not None
        self._took(event.other, event.count)

    def _swapped(self, event: Event) -> None:
        assert event.other is not None
        holdings = self.holdings
        holdings[event.seat], holdings[event.other] = holdings[event.other], holdings[event.seat]
        self._denied.clear()

    def _rotated(self, event: Event) -> None:
        self.holdings.clear()
        self._denied.clear()

    def _reshuffled(self, event: Event) -> None:
        del self.discards[:-1]

    def _took(self, seat: int, count: int) -> None:
        self.holdings[seat].take(count)
        self._denied.pop(seat, None)


_LISTENERS: dict[Kind, Callable[[Memory, Event], None]] = {
    Kind.TURNED_UP: Memory._laid,
    Kind.PLAYED: Memory._played,
    Kind.JUMPED_IN: Memory._played,
    Kind.NAMED_COLOR: Memory._named_color,
    Kind.DREW: Memory._drew,
    Kind.PENALIZED: Memory._penalized,
    Kind.BLUFF_EXPOSED: Memory._challenged,
    Kind.CHALLENGE_FAILED: Memory._challenged,
    Kind.CAUGHT: Memory._caught,
    Kind.SWAPPED: Memory._swapped,
    Kind.ROTATED: Memory._rotated,
    Kind.RESHUFFLED: Memory._reshuffled,
    Kind.WENT_OUT: Memory._settled,  # A last card is never challenged.
}


class Reading:
    """What one seat makes of the hidden cards. Most moves are forced, so it is worked out on demand."""

    def __init__(self, view: View, history: Iterable[Event]) -> None:
        self._view, self._history = view, history

    @cached_property
    def memory(self) -> Memory:
        return Memory().hear(self._history)

    @cached_property
    def unseen(self) -> CardSet:
        return all_but([*self.memory.discards, *self._view.cards])

    @cached_property
    def possible(self) -> dict[int, list[CardSet]]:
        """By seat, what each of its cards may be."""
        holdings, counts = self.memory.holdings, self._view.counts
        return {seat: holdings[seat].possible(count, self.unseen) for seat, count in counts.items()}

    def chance_of_none(self, seat: int, cards: CardSet) -> float:
        """That this seat holds none of these, taking its cards as independent."""
        chance = 1.0
        for possible in self.possible[seat]:
            chance *= 1 - (cards & possible).bit_count() / possible.bit_count()
        return chance

    def chance_of_bluff(self, seat: int, denied: Color) -> float:
        """Bayes' rule: a bluff takes both a card of that color and the will to bluff."""
        honest = self.chance_of_none(seat, OF_COLOR[denied])
        bluff = (1 - honest) * self.memory.bluffs[seat].rate
        return bluff / (bluff + honest)
