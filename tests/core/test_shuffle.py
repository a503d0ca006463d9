"""Old records replay only while the shuffle stays as docs/records.md describes it."""

from hashlib import sha256

import pytest

from core.cards import DECK
from core.hand import deal
from core.shuffle import fingerprint, shuffled
from tests.core.arranged import all_but, arranged

SEED = bytes(range(32))


def as_documented(cards, seed, number):
    """The method of docs/records.md, sharing no code with the engine."""
    cards, stream, block, last = list(cards), b"", 0, len(cards) - 1
    while last > 0:
        if not stream:
            stream = sha256(seed + number.to_bytes(4, "big") + block.to_bytes(4, "big")).digest()
            block += 1
        word, stream = int.from_bytes(stream[:4], "big"), stream[4:]
        if word < 2**32 // (last + 1) * (last + 1):
            other = word % (last + 1)
            cards[last], cards[other] = cards[other], cards[last]
            last -= 1
    return cards


def test_a_known_seed_gives_a_known_deal_and_fingerprint():
    hands, pile = deal(2, SEED)
    assert [" ".join(cards) for cards in (*hands, pile[:3])] == [
        "G+2 Gskip W Y5 G4 G3 B6",
        "Y2 R0 R5 W W W+4 B8",
        "Y7 Y7 R9",
    ]
    assert fingerprint(SEED) == "630dcd2966c43366"


def test_the_deal_follows_the_documented_method():
    faces = ["0", *sorted("123456789" * 2), "skip", "skip", "rev", "rev", "+2", "+2"]
    deck = as_documented([c + face for c in "RYGB" for face in faces] + ["W"] * 4 + ["W+4"] * 4, SEED, 0)
    assert deal(3, SEED) == ([deck[:7], deck[7:14], deck[14:21]], deck[21:])


@pytest.mark.parametrize(("size", "number"), [(0, 1), (1, 1), (2, 1), (9, 2), (107, 300)])
def test_any_shuffle_follows_the_documented_method(size, number):
    assert shuffled(DECK[:size], SEED, number) == as_documented(DECK[:size], SEED, number)


def test_a_word_that_would_favor_low_positions_is_passed_over():
    many = range(20_000)  # Such words are rare: this size and shuffle number were searched for.
    assert shuffled(many, SEED, 6) == as_documented(many, SEED, 6)


def test_the_first_new_pile_is_shuffle_one_of_the_discards_oldest_first():
    table = arranged("R5", "R1 R3 G1", all_but("R5 R1 R3 G1")).after("0 R1", "1 R2", "0 R3", "1 R4", "0 draw")
    from_top = [table.drawn, *reversed(table.pile)]
    assert from_top == as_documented(["R5", "R1", "R2", "R3"], bytes(32), 1)
