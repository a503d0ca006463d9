import json
from pathlib import Path

import msgspec
import pytest

from core.record import BadRecord, parse, replay, written
from core.rules import Reason
from core.view import view
from tests.core.arranged import all_but

CASES = sorted(Path(__file__).with_name("cases").glob("*.json"))
ARRANGED = {"players": ["a", "b"], "dealer": 1, "hands": [["R8", "B5"], ["Y2"]], "pile": ["R5"], "moves": []}
DEALT = msgspec.to_builtins(written(["a", "b"], 0, frozenset(), bytes(range(32)), []))


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_case_comes_out_as_expected(path):
    """The expected values are model-labelled."""
    case = json.loads(path.read_text("utf-8"))
    played, expected = replay(parse(case)), case["expect"]
    hand = played.hand
    found = {name: getattr(hand, name) for name in ("direction", "top", "color", "winner", "points")} | {
        "turn": view(hand).turn,
        "hands": [sorted(held) for held in hand.cards],
        "pile": len(hand.pile),
        "places": list(hand.places),
        "refused": [index for index, step in enumerate(played.steps) if step.refusal],
    }
    if "hands" in expected:
        expected["hands"] = [sorted(held) for held in expected["hands"]]
    assert {name: found[name] for name in expected} == expected


def test_a_refused_move_is_noted_and_the_replay_goes_on():
    played = replay(parse(ARRANGED | {"moves": ["7 draw", "-1 draw", "1 Y2", "0 R8"]}))
    refusals = [Reason.NOT_SEATED, Reason.NOT_SEATED, Reason.NOT_YOUR_TURN, None]
    assert ([step.refusal for step in played.steps], played.hand.top) == (refusals, "R8")


def test_unknown_keys_are_ignored():
    assert parse(ARRANGED | {"weather": "fine"}) == parse(ARRANGED)


def test_a_seed_needs_no_fingerprint():
    assert replay(parse(DEALT | {"fingerprint": None})) == replay(parse(DEALT))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "Expected `object`"),
        ({"players": ["a", "b"]}, "missing required field `dealer`"),
        (ARRANGED | {"format": 2, "hands": "new shape"}, "newer unobaz"),
        (ARRANGED | {"dealer": True}, "dealer"),
        (ARRANGED | {"dealer": 2}, "the dealer is 2"),
        (ARRANGED | {"dealer": -1}, "the dealer is -1"),
        (ARRANGED | {"players": ["a"]}, "2 to 10 players, not 1"),
        (ARRANGED | {"players": ["a"] * 11}, "2 to 10 players, not 11"),
        (ARRANGED | {"players": ["a"] * 3}, "3 players but 2 hands"),
        (ARRANGED | {"rules": ["teams"]}, "4, 6, 8 or 10"),
        (ARRANGED | {"rules": ["poker"]}, "unknown rule 'poker'"),
        (ARRANGED | {"hands": [["R8"], []]}, "seat 1 has no cards"),
        (ARRANGED | {"hands": [["R5"], ["R5"]]}, "R5 appears 3 times"),
        (ARRANGED | {"pile": ["R10"]}, "unknown card 'R10'"),
        (ARRANGED | {"pile": [""]}, "unknown card"),
        (ARRANGED | {"pile": []}, "no card to turn up"),
        (ARRANGED | {"pile": ["W+4"], "hands": [["R1"], all_but("R1 W+4").split()]}, "no card to turn up"),
        (ARRANGED | {"moves": [0]}, "moves"),
        *((ARRANGED | {"moves": [move]}, "SEAT ACTION") for move in ("", "0", "draw", "a draw", "۰ draw")),
        *(
            (ARRANGED | {"moves": ["0 draw", f"0 {action}"]}, "move 1 has the unknown action")
            for action in ("dance", "W/P", "W/", "R5/G", "R5/1", "R7/x", "color", "draw/2", "draw\n")
        ),
        (ARRANGED | {"fingerprint": "00"}, "no seed"),
        (DEALT | {"seed": "abc"}, "64 hex digits"),
        (DEALT | {"seed": "00" * 32}, "does not match the fingerprint"),
        (DEALT | {"hands": DEALT["hands"][::-1]}, "not the ones that the seed deals"),
        (DEALT | {"pile": DEALT["pile"][::-1]}, "not the ones that the seed deals"),
    ],
)
def test_a_malformed_record_names_its_cause_on_one_line(data, cause):
    with pytest.raises(BadRecord, match=cause) as error:
        replay(parse(data))
    assert "\n" not in str(error.value)
