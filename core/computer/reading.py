"""What an attentive player learns from the public history: the cards seen, what each lacks, their habits."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from core.cards import WILD_FOUR, Card, Color, color_of
from core.computer.cardsets import COPIES, OF_COLOR, WILDS, CardSet, all_but, matching, share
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
        """A card that was ruled out shows a player who draws by choice, so all is forgotten."""
        if just_drawn and len(self._ruled_out) > 1:
            self._ruled_out.pop()
            return
        for age, known in enumerate(self._ruled_out):
            if not known & COPIES[card]:
                if age:
                    del self._ruled_out[age]
                return
        self._ruled_out = [0]

    def possible(self, count: int, unseen: CardSet) -> list[CardSet]:
        newest = (self._ruled_out[:1] * count + self._ruled_out)[-count:]
        return [unseen & ~known or unseen for known in newest]


class Reading:
    def __init__(self, view: View, history: Sequence[Event]) -> None:
        # A stranger is taken to challenge one time in three, and to bluff one time in ten.
        self.challenges: dict[int, Habit] = defaultdict(lambda: Habit(0.5, 1.5))
        self.bluffs: dict[int, Habit] = defaultdict(lambda: Habit(0.2, 2))
        self._holdings: dict[int, Holding] = defaultdict(Holding)
        self._discards: list[Card] = []
        self._color: Color | None = None
        self._denied: dict[int, Color | None] = {}  # the color that a Wild Draw Four claimed to lack
        self._last: Event | None = None
        for event in history:
            self._hear(event)
        self.unseen = all_but([*self._discards, *view.cards])
        self.possible = {
            seat: self._holdings[seat].possible(count, self.unseen)
            for seat, count in view.counts.items()
            if seat != view.seat
        }

    def chance_of_none(self, seat: int, cards: CardSet) -> float:
        """That this seat holds none of these, taking its cards as independent."""
        chance = 1.0
        for possible in self.possible[seat]:
            chance *= 1 - share(cards, possible)
        return chance

    def chance_of_bluff(self, seat: int, denied: Color) -> float:
        """Bayes' rule: a bluff takes both a card of that color and the will to bluff."""
        honest = self.chance_of_none(seat, OF_COLOR[denied])
        bluff = (1 - honest) * self.bluffs[seat].rate
        return bluff / (bluff + honest)

    def _hear(self, event: Event) -> None:
        kind, seat, last = event.kind, event.seat, self._last
        if event.card:
            if kind is not Kind.TURNED_UP:
                drew = last is not None and (last.kind, last.seat, kind) == (Kind.DREW, seat, Kind.PLAYED)
                self._played(seat, event.card, drew)
            self._discards.append(event.card)
            self._color = event.color or color_of(event.card)
        elif kind is Kind.DREW:
            self._took(seat, event.count)
            if self._discards:
                self._holdings[seat].lack(matching(self._discards[-1], self._color) | WILDS)
        elif kind is Kind.PENALIZED:
            self._took(seat, event.count)
            if last and last.card == WILD_FOUR and event.count <= 4:
                self.challenges[seat].note(False)
        elif kind is Kind.NAMED_COLOR:
            self._color = event.color
        elif kind is Kind.RESHUFFLED:
            del self._discards[:-1]
            return
        elif kind is Kind.ROTATED:
            self._holdings.clear()
            self._denied.clear()
        elif event.other is not None:
            self._between(event, event.other)
            if kind is Kind.CAUGHT:
                return
        else:
            return
        self._last = event

    def _between(self, event: Event, other: int) -> None:
        kind, seat, holdings = event.kind, event.seat, self._holdings
        if kind is Kind.SWAPPED:
            holdings[seat], holdings[other] = holdings[other], holdings[seat]
            self._denied.clear()
            return
        if kind is not Kind.CAUGHT:
            self.challenges[seat].note(True)
            self.bluffs[other].note(kind is Kind.BLUFF_EXPOSED)
        if kind is Kind.CHALLENGE_FAILED and (color := self._denied.pop(other, None)):
            holdings[other].lack(OF_COLOR[color])
        self._took(seat if kind is Kind.CHALLENGE_FAILED else other, event.count)

    def _played(self, seat: int, card: Card, just_drawn: bool) -> None:
        self._holdings[seat].play(card, just_drawn)
        if card == WILD_FOUR and self._discards[-1:] != [WILD_FOUR]:
            self._denied[seat] = self._color
        elif card[0] == self._denied.get(seat):
            # They have drawn nothing since, so they held this color all along.
            self.bluffs[seat].note(True)
            del self._denied[seat]

    def _took(self, seat: int, count: int) -> None:
        self._holdings[seat].take(count)
        self._denied.pop(seat, None)
