"""The CPU and the bytes that a picture costs, beside a move's CPU at four-player tables without pictures."""

import multiprocessing
import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import psutil

from benchmarks.report import Table, ms, percentile
from benchmarks.rig import running
from core.cards import COLORS, DECK, color_of, in_order, points_of
from locales import LANGUAGES, words
from telegram_bot.pictures.draw import draw
from telegram_bot.pictures.subjects import (
    ChampionPicture,
    HandPicture,
    Holder,
    Picture,
    ResultPicture,
    Sitter,
    Standing,
    TablePicture,
    TopCardPicture,
)

_PERSIAN, _LATIN = "ابپتجچحخدرزسشعفقکگلمنوهی", "abcdefghijklmnopqrstuvwxyz"
_PICTURES = 200
Names = Callable[[random.Random, int], str]


def _known(rng: random.Random, seat: int) -> str:
    return _new(random.Random(seat), seat)


def _new(rng: random.Random, seat: int) -> str:
    return "".join(rng.choices(_LATIN if seat % 2 else _PERSIAN, k=rng.randint(4, 12)))


def _full(rng: random.Random, seat: int) -> str:
    """Two words, which are drawn once more to see whether both fit."""
    return f"{_new(rng, seat)} {_new(rng, seat)}"


def _table(players: int, names: Names, rng: random.Random, scored: bool = False) -> TablePicture:
    counts, top = [rng.randint(1, 12) for _ in range(players)], rng.choice(DECK)
    scores = [rng.randrange(500) if scored else None for _ in counts]
    holders = tuple(
        Holder(Sitter(names(rng, seat), seat), n, n == 1, scores[seat]) for seat, n in enumerate(counts)
    )
    color, direction = color_of(top) or rng.choice(COLORS), rng.choice((1, -1))
    penalty = int(top[-1]) if "+" in top else 0
    return TablePicture(
        rng.choice(LANGUAGES), top, color, direction, rng.randrange(players), penalty, holders
    )


def _result(players: int, each: int, rng: random.Random) -> Picture:
    deck, standings = rng.sample(DECK, len(DECK)), []
    for seat in range(players):
        cards = tuple(in_order(deck.pop() for _ in range(each if seat else 0)))
        who = Sitter(_known(rng, seat), seat)
        standings.append(Standing(who, cards, points_of(cards), rng.randrange(500), not cards))
    return ResultPicture(
        rng.choice(LANGUAGES), deck[0], sum(s.points for s in standings), 500, tuple(standings)
    )


def _hand(players: int, held: int, rng: random.Random) -> Picture:
    table, cards = _table(players, _known, rng), tuple(in_order(rng.sample(DECK, held)))
    playable = tuple(card for card in cards if color_of(card) in (table.color, None))
    return HandPicture(
        table.language, table.top, table.color, table.penalty, table.holders[1:], cards, playable
    )


def _top_card(rng: random.Random) -> Picture:
    table = _table(2, _known, rng)
    return TopCardPicture(table.language, table.top, table.color)


def _champion(rng: random.Random) -> Picture:
    first, title, *others = (_full(rng, seat) for seat in range(5))
    return ChampionPicture(
        rng.choice(LANGUAGES), first, title, rng.randint(4, 40), "۴ دی ۱۴۰۵", tuple(others)
    )


_CASES: dict[str, Callable[[random.Random], Picture]] = {
    "Hand of 1 to 8 cards, 4 players": lambda rng: _hand(4, rng.randint(1, 8), rng),
    "Hand of 7 cards, 4 players": partial(_hand, 4, 7),
    "Hand of 20 cards, 10 players": partial(_hand, 10, 20),
    "Hand of 40 cards, 10 players": partial(_hand, 10, 40),
    "Top card": _top_card,
    "Table of 2": partial(_table, 2, _known),
    "Table of 4": partial(_table, 4, _known),
    "Table of 4, with scores": partial(_table, 4, _known, scored=True),
    "Table of 10": partial(_table, 10, _known),
    "Table of 4, new names": partial(_table, 4, _new),
    "Table of 10, new names": partial(_table, 10, _new),
    "Table of 10, new names of two words": partial(_table, 10, _full),
    "Result of 4, 15 cards left": partial(_result, 4, 5),
    "Result of 10, 45 cards left": partial(_result, 10, 5),
    "Result of 10, 99 cards left": partial(_result, 10, 11),
    "Champion, new names": _champion,
}


async def measure(scale: float) -> list[Table]:
    async with running(TABLE_PICTURES="false") as rig:
        await rig.seat(20)
        spent = await rig.play(0.25, 10 * scale)
    # A process of its own, so that its first picture finds every cache empty.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(_measure, round(_PICTURES * scale), spent.bot_cpu / spent.moves).result()


def _measure(count: int, move: float) -> list[Table]:
    rng, process = random.Random(0), psutil.Process()
    for language in LANGUAGES:
        words(language)  # A bot has read its messages before it draws anything.
    before = process.memory_info().rss
    first, _ = _cost(_table(4, _known, rng))
    early = [_cost(_table(4, _known, rng))[0] for _ in range(100)]
    for make in _CASES.values():
        for _ in range(count // 2):
            draw(make(rng))
    warm = Table("Picture", "CPU p50", "CPU p95", "In moves", "Largest")
    for case, make in _CASES.items():
        times, sizes = zip(*(_cost(make(rng)) for _ in range(count)), strict=True)
        median, largest = statistics.median(times), f"{max(sizes) / 1000:.1f} KB"
        warm.add(case, ms(median, 1), ms(percentile(times, 95), 1), f"{median / move:.1f}", largest)
    cold = Table("A move", "First picture", "Of the next 100, over 15 ms", "Their worst", "Memory gained")
    gained = f"{(process.memory_info().rss - before) / 1e6:.0f} MB"
    cold.add(ms(move), ms(first, 0), sum(each > 0.015 for each in early), ms(max(early), 0), gained)
    return [warm, cold]


def _cost(picture: Picture) -> tuple[float, int]:
    start = time.process_time()
    size = len(draw(picture))
    return time.process_time() - start, size
