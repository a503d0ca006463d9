"""`python -m benchmarks.tune duel|crowd` learns that table of core/computer/weights.py, and prints it.

The method is natural policy gradient. The learner picks moves at random, favoring high scores. After each
batch of hands, a regression finds which features of the moves it picked went with better prospects, and the
weights step that way. Every hand is seeded, from another series than the benchmark's.
"""

import argparse
import math
import random
import sys
from collections.abc import Sequence
from operator import mul
from statistics import fmean

from benchmarks.strength import RandomPlayer, wins
from core.actions import DRAW, UNO, Action
from core.cards import WILD, WILD_FOUR, is_wild
from core.computer.features import Features, features
from core.computer.reading import Memory, Reading
from core.computer.strong import candidates, pressure
from core.events import Event
from core.referee import against_card
from core.state import Hand
from core.view import view

SEATS = {"duel": (2,), "crowd": (4, 3, 4, 5)}
BATCHES = {"duel": 60, "crowd": 40}
BATCH = 1_000
STEP, RIDGE = 30, 15
FORESIGHT = 0.6  # how much of the credit for what follows a choice goes to the choice before it
CRITIC_STEP = 0.005
PRESSURES = 3

# Rules of thumb to start from. Every other weight starts at 0.
FIRST_GUESS = {
    "draws": -9,
    "keeps_drawn": -7,
    "wild": -7,
    "wild_four": -7,
    "bluff_risk": -5,
    "holds_color": 1,
    "color_share": 2,
    "only_wilds": 4,
    "reach": 3,
    "goes_on": 2,
    "next_stuck": 5,
    "ready_for_reply": 2,
    "next_wins": -6,
}


def dot(left: Sequence[float], right: Sequence[float]) -> float:
    return sum(map(mul, left, right))


class Critic:
    """Estimates the chance of winning, to tell a good move from good luck. It alone sees every hand."""

    def __init__(self) -> None:
        self._weights: list[float] = []

    @staticmethod
    def facts(hand: Hand) -> list[float]:
        own, *others = hand.cards
        facts = [1, 2 / len(hand.cards), hand.penalty / 4 / len(own) ** 0.5]
        facts.append(sum(1 / len(held) for held in others))
        facts.append(any(not is_wild(card) and not against_card(hand, 0, card) for card in own) / len(own))
        for held in (own, min(others, key=len)):
            size, suits = len(held), [card[0] for card in held if not is_wild(card)]
            stoppers = sum(not card[1].isdigit() for card in held if not is_wild(card))
            facts += [math.log(size) - 1.5, 1 / size, len(set(suits)) / 2 - 1, not suits, stoppers / size]
            facts += [held.count(wild) / scale for wild in (WILD, WILD_FOUR) for scale in (1, size)]
        return facts

    def chance(self, facts: list[float]) -> float:
        return 1 / (1 + math.exp(-dot(self._weights, facts)))

    def learn(self, facts: list[float], error: float) -> None:
        weights = self._weights or [0] * len(facts)
        self._weights = [w + CRITIC_STEP * error * fact for w, fact in zip(weights, facts, strict=True)]


class Learner:
    """Plays one hand. At each choice it notes the position, and how its move differed from the average."""

    def __init__(self, weights: list[float]) -> None:
        self.choices: list[tuple[list[float], list[float]]] = []
        self._rows = [weights[at : at + PRESSURES] for at in range(0, len(weights), PRESSURES)]
        self._memory, self._heard = Memory(), 0

    def __call__(self, hand: Hand, history: list[Event], rng: random.Random) -> Action:
        if hand.exposed == 0:
            return UNO
        playable = {card for card in hand.cards[0] if not against_card(hand, 0, card)}
        if hand.color and not hand.penalty and len(playable) < 2 and not any(map(is_wild, playable)):
            return playable.pop() if playable else DRAW  # Most moves are forced, and a view takes time.
        seen = view(hand, 0)
        reading = Reading(seen, history)
        reading.memory, self._heard = self._memory.hear(history[self._heard :]), len(history)
        moves = candidates(seen, reading)
        if len(moves) == 1:
            return moves[0]
        pressures, options = pressure(seen), [features(seen, reading, move) for move in moves]
        weights = [dot(row, pressures) for row in self._rows]
        odds = [math.exp(dot(weights, option)) for option in options]
        [pick], total = rng.choices(range(len(moves)), odds), sum(odds)
        unusual = [column[pick] - dot(odds, column) / total for column in zip(*options, strict=True)]
        self.choices.append((Critic.facts(hand), [amount * by for amount in unusual for by in pressures]))
        return moves[pick]


def opponent(rng: random.Random) -> RandomPlayer:
    """Challenges as often as `Memory` expects of a stranger, so that a bluff has its price."""
    return RandomPlayer(rng.random() < 0.5, bluffs=0.1, challenges=rng.betavariate(0.5, 1))


def regression(rows: list[list[float]], targets: list[float]) -> list[float]:
    """Ridge regression, by Gauss-Seidel."""
    # The rows of foregone choices are nearly zero: leaving them out of the costly part changes little.
    columns = list(zip(*(row for row in rows if dot(row, row) > 0.03), strict=True))
    lower = [[dot(left, right) for right in columns[: i + 1]] for i, left in enumerate(columns)]
    gram = [row + [later[i] for later in lower[i + 1 :]] for i, row in enumerate(lower)]
    wanted, found = [dot(column, targets) for column in zip(*rows, strict=True)], [0.0] * len(columns)
    for _ in range(100):
        for i, row in enumerate(gram):
            found[i] += (wanted[i] - dot(row, found) - RIDGE * found[i]) / (row[i] + RIDGE)
    return found


def tune(table: str, batches: int) -> list[float]:
    rng, critic, seats = random.Random(table), Critic(), SEATS[table]
    weights = [FIRST_GUESS.get(name, 0) * (by == 0) for name in Features._fields for by in range(PRESSURES)]
    trail = []
    for batch in range(batches):
        rows, gains, won = [], [], 0
        for number in range(batch * BATCH, (batch + 1) * BATCH):
            learner = Learner(weights)
            result = wins(learner, opponent(rng), rng.choice(seats), number, "tuning")
            won, prospect = won + result, float(result)
            for facts, unusual in reversed(learner.choices):
                expected = critic.chance(facts)
                critic.learn(facts, prospect - expected)
                rows.append(unusual)
                gains.append(prospect - expected)
                prospect = FORESIGHT * prospect + (1 - FORESIGHT) * expected
        weights = [w + STEP * step for w, step in zip(weights, regression(rows, gains), strict=True)]
        print(f"batch {batch + 1} of {batches}: won {won / BATCH:.1%}", file=sys.stderr)
        trail.append([round(weight, 2) for weight in weights])
    # Each step carries luck, which the average of the later half smooths out.
    return [fmean(values) for values in zip(*trail[batches // 2 :], strict=True)]


def source(table: str, weights: list[float]) -> str:
    rows = (
        tuple(round(w, 2) for w in weights[at : at + PRESSURES]) for at in range(0, len(weights), PRESSURES)
    )
    lines = "".join(f'    "{name}": {row},\n' for name, row in zip(Features._fields, rows, strict=True))
    return f"{table.upper()} = {{\n{lines}}}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.tune", description="Learn the computer's weights.")
    parser.add_argument("table", choices=SEATS)
    parser.add_argument("--batches", type=int, help=f"of {BATCH:,} hands each")
    arguments = parser.parse_args()
    print(source(arguments.table, tune(arguments.table, arguments.batches or BATCHES[arguments.table])))
