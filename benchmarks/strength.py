"""How often the computer wins, how long it thinks, and how fast the engine is. See docs/computer.md."""

import math
import random
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean, stdev

from msgspec.structs import replace

from benchmarks.report import Table, ms, percentile
from core.actions import ACCEPT, CHALLENGE, COLOR, DRAW, PASS, UNO, Action, card_of
from core.cards import COLORS, WILD_FOUR, is_wild
from core.computer import Level, choose
from core.computer.features import is_bluff
from core.events import Event
from core.hand import deal, play, start
from core.referee import against_card, is_honest, legal_actions
from core.state import Hand
from core.view import view

HANDS, ENGINE_HANDS = 20_000, 2_000
SEATS = (2, 4)

Player = Callable[[Hand, list[Event], random.Random], Action]


@dataclass(frozen=True)
class RandomPlayer:
    """Plays a random playable card, always calls, and draws only when it must. Official rules only."""

    names_longest: bool = False  # or else a random color
    bluffs: float = 0
    challenges: float = 0

    def __call__(self, hand: Hand, history: list[Event], rng: random.Random) -> Action:
        seat, held = hand.turn, hand.cards[hand.turn]
        if hand.exposed == seat:
            return UNO
        if hand.color is None:
            return f"{COLOR}/{self._color(held, rng)}"
        if hand.penalty:
            return CHALLENGE if rng.random() < self.challenges else ACCEPT
        playable = [card for card in held if not against_card(hand, seat, card)]
        if WILD_FOUR in playable and not is_honest(hand, seat) and rng.random() >= self.bluffs:
            playable = [card for card in playable if card != WILD_FOUR]
        if not playable:
            return PASS if hand.drawn else DRAW
        if len(held) == 2 and not hand.called_early:
            return UNO
        card = rng.choice(playable)
        return f"{card}/{self._color(held, rng)}" if is_wild(card) else card

    def _color(self, held: Sequence[str], rng: random.Random) -> str:
        suits = [card[0] for card in held]
        return max(rng.sample(COLORS, 4), key=suits.count) if self.names_longest else rng.choice(COLORS)


@dataclass
class Computer:
    level: Level
    may_bluff: bool = True
    bluffs: int = 0
    seconds: list[float] = field(default_factory=list)

    def __call__(self, hand: Hand, history: list[Event], rng: random.Random) -> Action:
        seen = view(hand, hand.turn)
        if not self.may_bluff:
            seen = replace(seen, legal=tuple(move for move in seen.legal if not is_bluff(seen, move)))
        began = time.thread_time()
        action = choose(seen, history, self.level, rng)
        self.seconds.append(time.thread_time() - began)
        assert action
        self.bluffs += is_bluff(seen, action)
        return action


def wins(player: Player, others: Player, seats: int, number: int, series: str = "measuring") -> bool:
    """Whether `player`, at seat 0, wins this hand of the series. The deal moves on a seat each hand."""
    rng = random.Random(f"{series} {seats} {number}")
    seed = rng.randbytes(32)
    hand, history = start(*deal(seats, seed), number % seats, frozenset(), seed)
    while hand.winner is None:
        hand, events = play(hand, hand.turn, (others if hand.turn else player)(hand, history, rng))
        history += events
    return hand.winner == 0


def share(results: Sequence[int]) -> str:
    """The mean, with its 95% interval in points."""
    return f"{fmean(results):.1%} ± {196 * stdev(results) / math.sqrt(len(results)):.1f}"


def won_and_owed_to_bluffs(strong: Computer, seats: int, hands: int) -> tuple[str, str]:
    """Each hand with a bluff in it is played again by a computer that may not bluff."""
    honest, won, owed = Computer(Level.STRONG, may_bluff=False), [], []
    for number in range(hands):
        before = strong.bluffs
        won.append(wins(strong, RandomPlayer(), seats, number))
        owed.append(won[-1] - wins(honest, RandomPlayer(), seats, number) if strong.bluffs > before else 0)
    return share(won), share(owed)


async def measure(scale: float) -> list[Table]:
    hands, strong, easy = round(HANDS * scale), Computer(Level.STRONG), Computer(Level.EASY)
    shares = Table("Share of hands won", "Hands", "2 players", "4 players")
    won, owed = zip(*(won_and_owed_to_bluffs(strong, seats, hands) for seats in SEATS), strict=True)
    shares.add("strong", f"{hands:,}", *won)
    shares.add("the part of that owed to bluffing", f"{hands:,}", *owed)
    lively = RandomPlayer(names_longest=True, bluffs=0.5, challenges=0.5)
    for name, player, others, count in (
        ("strong, if opponents name their longest color", strong, RandomPlayer(names_longest=True), hands),
        ("strong, if they also bluff and challenge", strong, lively, hands // 4),
        ("easy", easy, RandomPlayer(), hands // 4),
    ):
        results = ([wins(player, others, seats, number) for number in range(count)] for seats in SEATS)
        shares.add(name, f"{count:,}", *map(share, results))
    thinking = Table("CPU a decision", "Mean", "99th percentile")
    for computer in (strong, easy):
        taken = computer.seconds
        thinking.add(computer.level, ms(fmean(taken)), ms(percentile(taken, 99)))
    return [shares, thinking, engines(round(ENGINE_HANDS * scale))]


def engines(hands: int) -> Table:
    """Two players; each move lists the legal actions and makes a random one, drawing only when it must."""
    table = Table("Engine", "Moves a second of CPU")
    for name, moves_of_hand in (("unobaz", _own_hand), ("RLCard", _rlcard())):
        if moves_of_hand is None:
            table.add(name, "not installed")
            continue
        rng, began = random.Random(0), time.thread_time()
        moves = sum(moves_of_hand(rng) for _ in range(hands))
        table.add(name, f"{moves / (time.thread_time() - began):,.0f}")
    return table


def _own_hand(rng: random.Random) -> int:
    seed, moves = rng.randbytes(32), 0
    hand, _ = start(*deal(2, seed), 0, frozenset(), seed)
    while hand.winner is None:
        legal = legal_actions(hand, hand.turn)
        plays = [move for move in legal if card_of(move) or move.startswith(COLOR)]
        hand, _ = play(hand, hand.turn, rng.choice(plays) if plays else ACCEPT if hand.penalty else DRAW)
        moves += 1
    return moves


def _rlcard() -> Callable[[random.Random], int] | None:
    try:
        from rlcard.games.uno.game import UnoGame
    except ImportError:
        return None
    return partial(_rlcard_hand, UnoGame())


def _rlcard_hand(game, rng: random.Random) -> int:
    (state, _), moves = game.init_game(), 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        moves += 1
    return moves
