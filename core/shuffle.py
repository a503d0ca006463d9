"""Shuffles that depend on the seed alone, so that a record replays the same everywhere.

Block `i` of shuffle `n` is SHA-256(seed + n + i), with both numbers as four big-endian bytes. The blocks
are read as big-endian 32-bit words, which drive Fisher-Yates from the last card down. The deal is shuffle 0.
"""

import hashlib
import itertools
import struct
from collections.abc import Iterable, Iterator

from core.cards import Card

SEED_BYTES = 32


def _words(seed: bytes, number: int) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hashlib.sha256(seed + struct.pack(">II", number, block)).digest())


def shuffled(cards: Iterable[Card], seed: bytes, number: int) -> list[Card]:
    result = list(cards)
    words = _words(seed, number)
    for size in range(len(result), 1, -1):
        fair = 2**32 - 2**32 % size  # Words from here up would favor the low positions.
        pick = next(word for word in words if word < fair) % size
        result[size - 1], result[pick] = result[pick], result[size - 1]
    return result


def fingerprint(seed: bytes) -> str:
    """Commits to a seed without giving it away: the first 16 hex digits of its SHA-256."""
    return hashlib.sha256(seed).hexdigest()[:16]
