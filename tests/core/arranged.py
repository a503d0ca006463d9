"""A position on one line: `arranged("R5 G9", "W+4 B5", "G1").after("0 W+4/G")`."""

import random
from collections import Counter
from dataclasses import dataclass
from itertools import compress, product

import pytest

from core.cards import DECK
from core.events import Event
from core.hand import play, start
from core.rules import Refused, Rule
from core.state import Hand


@dataclass(frozen=True)
class Position:
    """Reads like its `Hand`, and remembers the events that the last `after` brought."""

    hand: Hand
    events: list[Event]

    def __getattr__(self, name):
        return getattr(self.hand, name)

    @property
    def counts(self):
        return [len(held) for held in self.hand.cards]

    def after(self, *moves):
        hand, events = self.hand, []
        for move in moves:
            seat, action = move.split()
            hand, told = play(hand, int(seat), action)
            events += told
        return Position(hand, events)

    def refusal(self, move):
        with pytest.raises(Refused) as refused:
            self.after(move)
        return refused.value.reason


def arranged(pile, *hands, rules=""):
    """The pile from the card turned up, then each seat's cards. The last seat deals, so seat 0 starts."""
    held = [cards.split() for cards in hands]
    assert Counter(" ".join([pile, *hands]).split()) <= Counter(DECK)
    return Position(*start(held, pile.split(), len(held) - 1, frozenset(map(Rule, rules.split())), bytes(32)))


def sampled_rules(count):
    """This many combinations of house rules, always the same ones, starting with none and with all."""
    none, *some, every = (frozenset(compress(Rule, bits)) for bits in product((0, 1), repeat=len(Rule)))
    return [none, every, *random.Random(0).sample(some, count - 2)]


def all_but(cards):
    """The rest of the deck. A seat that holds it leaves the pile short."""
    return " ".join((Counter(DECK) - Counter(cards.split())).elements())
