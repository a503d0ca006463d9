"""The Wild Draw Four, and calling and catching."""

import pytest

from core.events import Event, Kind
from core.rules import Reason
from core.view import view
from tests.core.arranged import arranged


def test_accepting_a_four_costs_four_cards_and_the_turn():
    table = arranged("R5", "W+4 R1", "G1", "G2").after("0 W+4/G", "1 accept")
    assert (table.counts, table.turn) == ([1, 5, 1], 2)


@pytest.mark.parametrize("held", ["B1", "B5", "W", "G9"])
def test_an_honest_four_costs_the_challenger_six_and_the_turn(held):
    table = arranged("R5", f"W+4 {held}", "G1", "G2").after("0 W+4/G", "1 challenge")
    assert (table.counts, table.turn) == ([1, 7, 1], 2)


def test_an_exposed_bluffer_draws_four_and_the_card_and_its_color_stay():
    table = arranged("R5", "W+4 R1", "G1", "G2").after("0 W+4/G", "1 challenge")
    assert (table.counts, table.turn, table.top, table.color) == ([5, 1, 1], 1, "W+4", "G")
    assert table.after("1 G1").winner == 1


def test_honesty_goes_by_the_color_that_a_wild_named():
    table = arranged("R5", "W Y1", "W+4 B1").after("0 W/B", "1 W+4/G", "0 challenge")
    assert table.counts == [1, 5]


def test_the_next_player_and_nobody_else_must_answer():
    table = arranged("R5", "W+4 R1", "G1 W+4", "G2").after("0 W+4/G")
    assert table.refusal("2 challenge") == table.refusal("2 accept") == Reason.NOT_YOUR_TURN
    assert {table.refusal(move) for move in ("1 G1", "1 W+4/B", "1 draw")} == {Reason.ANSWER_PENALTY}


def test_without_a_penalty_there_is_nothing_to_answer():
    table = arranged("R5", "G1", "G2")
    assert table.refusal("0 accept") == table.refusal("0 challenge") == Reason.NO_PENALTY


def test_the_challenger_alone_sees_the_hand_until_their_next_move():
    table = arranged("R5", "W+4 R1 B2", "G1 G3", "G2").after("0 W+4/G", "1 challenge")
    assert view(table.hand, 1).look.cards == ("R1", "B2")
    assert [view(table.hand, seat).look for seat in (0, 2, None)] == [None] * 3
    assert view(table.after("1 G1").hand, 1).look is None


def test_cards_drawn_for_a_catch_change_neither_the_verdict_nor_the_look():
    table = arranged("R5 R1 R2", "W+4 B1", "G1").after("0 W+4/G", "1 catch", "1 challenge")
    assert (table.counts, view(table.hand, 1).look.cards) == ([3, 7], ("B1",))


def test_any_other_player_can_catch_a_silent_one_for_two_cards():
    table = arranged("R5", "R1 G1", "G2", "G3").after("0 R1")
    assert table.after("1 catch").counts == table.after("2 catch").counts == [3, 1, 1]
    assert table.refusal("0 catch") == table.after("1 catch").refusal("2 catch") == Reason.NOBODY_TO_CATCH


@pytest.mark.parametrize("moves", [("0 uno", "0 R1"), ("0 R1", "0 uno")])
def test_a_call_counts_before_the_card_or_after_it(moves):
    table = arranged("R5", "R1 G1", "G2").after(*moves)
    assert table.events[-1] == Event(Kind.CALLED, 0)
    assert table.refusal("1 catch") == Reason.NOBODY_TO_CATCH


def test_a_call_can_be_made_before_naming_the_first_color():
    assert arranged("W", "R1 G1", "G2").after("0 uno", "0 color/R", "0 R1").called == (0,)


def test_a_call_can_be_made_before_answering_a_penalty():
    table = arranged("R5", "W+4 R1 R2", "G1 G2").after("0 W+4/G", "1 uno", "1 challenge", "1 G1")
    assert table.called == (1,)


def test_a_call_can_be_made_between_drawing_and_playing():
    assert arranged("R5 R9", "G1", "G2").after("0 draw", "0 uno", "0 R9").called == (0,)


@pytest.mark.parametrize("move", ["1 R2", "1 draw"])
def test_the_next_move_ends_the_chance_to_catch(move):
    table = arranged("R5", "R1 G1", "R2 G2 G4", "G3").after("0 R1", move)
    assert table.refusal("2 catch") == Reason.NOBODY_TO_CATCH


def test_a_jump_in_ends_the_chance_to_catch():
    table = arranged("R5", "R1 G1", "G2", "R1 G3 G4", rules="jump_in").after("0 R1", "2 R1")
    assert table.refusal("1 catch") == Reason.NOBODY_TO_CATCH


def test_cards_dealt_for_a_penalty_or_to_a_newcomer_leave_the_chance_open():
    table = arranged("R5", "R+2 G1", "G2", "G3").after("0 R+2", "3 join", "3 catch")
    assert table.counts == [3, 3, 1, 7]


def test_an_early_call_lapses_with_a_draw():
    table = arranged("R5 R9", "R1 G1", "G2").after("0 uno", "0 draw")
    assert not view(table.hand, 0).called_early


def test_an_early_call_lapses_when_the_turn_ends_without_a_play():
    table = arranged("R5", "W+4 B1 B2", "G1 G2", "G3 G4").after("0 W+4/G", "1 uno", "1 accept", "2 G3")
    assert (table.called, table.exposed) == ((), 2)


def test_an_early_call_lapses_when_someone_jumps_in():
    table = arranged("R5", "R1 G1", "R5 G2", rules="jump_in").after("0 uno", "1 R5")
    assert (table.exposed, table.after("0 R1").exposed) == (1, 0)


def test_a_call_covers_one_descent_to_one_card():
    table = arranged("R5 R9", "R1 G1", "R2 G2 G3").after("0 uno", "0 R1", "1 R2", "0 draw", "0 R9")
    assert table.after("1 catch").counts[0] == 3


def test_a_call_is_refused_with_three_cards_or_out_of_turn():
    table = arranged("R5", "R1 G1 G2", "G3 G4")
    assert table.refusal("0 uno") == table.refusal("1 uno") == Reason.NO_CALL


def test_a_second_call_is_refused():
    table = arranged("R5", "R1 G1", "G2").after("0 uno")
    assert table.refusal("0 uno") == table.after("0 R1").refusal("0 uno") == Reason.ALREADY_CALLED
