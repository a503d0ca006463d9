"""Stale steps, double taps, the catch's window, hints, and what a tap tells the others."""

import pytest

from core.rules import Reason
from core.table.catches import Catch
from core.table.computers import hint
from core.table.denials import Denial, Denied
from core.table.events import CaughtWrongly, Moved, ViewsChanged
from core.table.moves import Call, Move
from core.table.seating import Leave
from tests.table.driver import (
    ALI,
    COMPUTER,
    MINA,
    REZA,
    SARA,
    arranged,
    join,
    of,
    three_playing,
)


def exposed(**options):
    """Sara has gone to one card without calling, and it is the second seat's turn."""
    game = arranged("R5 R9", "R1 G9", "R3 R4 G8", "R6 R7 G7", **options)
    game.move(SARA, "R1")
    return game


def test_a_double_tap_does_not_play_a_cards_twin():
    game = arranged("R5", "Rskip Rskip G1", "R3 R4")
    game.run(tap := Move(SARA, 0, "Rskip"))
    assert game.on_turn == SARA
    assert game.refusal(tap) == Denial.ALREADY_COUNTED


def test_a_double_tap_within_one_step_counts_once():
    game = arranged("R5 R9", "G1 G2", "G3 G4")
    game.run(tap := Move(SARA, 0, "draw"))
    assert game.table.step == 0
    assert game.refusal(tap) == Denial.ALREADY_COUNTED


@pytest.mark.parametrize("step", [0, 2])
def test_a_move_must_name_the_present_step(step):
    game = three_playing()
    game.move(SARA, "R1")
    assert game.refusal(Move(MINA, step, "R3")) == Denial.STALE_STEP


def test_a_refused_tap_can_be_tried_again():
    game = arranged("W", "R1 R2 R3", "G3 G4")
    assert game.refusal(tap := Move(SARA, 0, "R1")) == Reason.NAME_COLOR_FIRST
    game.move(SARA, "color/R")
    assert of(Moved, game.run(tap))


@pytest.mark.parametrize("command", [Call(SARA), Catch(ALI), join(REZA), Leave(ALI)], ids=repr)
def test_what_others_do_does_not_spoil_the_buttons_of_the_player_on_turn(command):
    game = exposed()
    game.wait(3)
    tap = Move(MINA, game.table.step, "R3")
    game.run(command, tap)
    assert game.hand.top == "R3"


def test_only_the_player_on_turn_can_move():
    game = three_playing()
    assert game.refusal(Move(MINA, 0, "R3")) == Reason.NOT_YOUR_TURN
    assert game.refusal(Move(REZA, 0, "R1")) == Denial.NOT_SEATED
    assert game.refusal(Move(SARA, 0, "R3")) == Reason.NOT_HELD


@pytest.mark.parametrize("action", ["catch", "uno", "join", "leave", "R55"])
def test_a_move_takes_only_the_actions_of_a_turn(action):
    with pytest.raises(ValueError, match=action):
        exposed().move(MINA, action)


@pytest.mark.parametrize("command", [Call(SARA), Move(MINA, 1, "R3"), Catch(MINA)], ids=repr)
def test_a_call_a_move_or_another_catch_ends_the_chance(command):
    game = exposed()
    game.wait(3)
    game.run(command)
    assert game.refusal(Catch(ALI)) == Denial.CATCH_TOO_LATE
    game.wait(5)
    assert game.run(Catch(ALI)) == [CaughtWrongly(ALI)]


def test_a_wrong_catch_rests_only_that_persons_button_for_five_seconds():
    game = three_playing()
    assert game.run(Catch(ALI)) == [CaughtWrongly(ALI)]
    game.wait(4.75)
    assert game.refusal(Catch(ALI)) == Denial.CATCH_BARRED
    assert game.run(Catch(MINA)) == [CaughtWrongly(MINA)]
    game.wait(0.25)
    assert game.run(Catch(ALI)) == [CaughtWrongly(ALI)]


def test_a_second_tap_on_a_right_catch_is_not_a_wrong_one():
    game = exposed()
    game.wait(3)
    game.run(Catch(ALI))
    assert game.refusal(Catch(ALI)) == Denial.ALREADY_COUNTED


def test_computers_neither_catch_nor_move_on_for_six_seconds():
    game = exposed(computers=2)
    assert of(Moved, game.wait(5.75)) == []
    assert [event.action for event in of(Moved, game.wait(0.25))] == ["catch"]


def test_a_call_ends_the_computers_wait():
    game = exposed(computers=2)
    game.run(Call(SARA))
    assert [event.player for event in of(Moved, game.wait(1))] == [COMPUTER]


def test_a_playable_draw_is_told_to_its_drawer_alone():
    game = exposed(rules="jump_in")
    before = [game.view(viewer) for viewer in (None, SARA, ALI)]
    events = game.move(MINA, "draw")
    assert [event.drawn for event in of(Moved, events)] == [["R9"]]
    assert of(ViewsChanged, events) == [ViewsChanged([MINA], False, MINA)]
    assert [game.view(viewer) for viewer in (None, SARA, ALI)] == before


def test_a_kept_card_looks_like_an_unplayable_one():
    kept, unplayable = (arranged(f"R5 {card}", "G1 G2", "G3 G4") for card in ("R9", "B9"))
    kept.move(SARA, "draw", "pass")
    unplayable.move(SARA, "draw")
    assert [kept.view(), kept.view(MINA)] == [unplayable.view(), unplayable.view(MINA)]


def test_a_computer_does_not_pause_over_a_playable_draw():
    game = arranged("R5 R9", "R1 R2 G1", "G3 G4", computers=1)
    game.move(SARA, "R1")
    assert [event.action for event in of(Moved, game.wait(1))] == ["draw", "R9"]


def test_a_call_in_advance_is_told_to_its_caller_alone():
    game = arranged("R5", "R1 G9", "R3 R4")
    assert of(ViewsChanged, game.run(Call(SARA))) == [ViewsChanged([SARA], False, SARA)]


def test_a_hint_is_for_ones_own_turn_in_a_game_alone():
    game = arranged("R5", "R1 G8 G9", "R3 R4", computers=1, alone=True)
    assert hint(game.table, SARA).action == "R1"
    game.move(SARA, "R1")
    with pytest.raises(Denied, match=Denial.HINT_OFF_TURN):
        hint(game.table, SARA)
    with pytest.raises(Denied, match=Denial.HINT_NOT_ALONE):
        hint(three_playing().table, SARA)
