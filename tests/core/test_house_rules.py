import pytest

from core.rules import Reason, Rule, seating_fault
from tests.core.arranged import all_but, arranged


def test_stacked_draw_twos_fall_at_once_on_the_first_player_without_an_answer():
    table = arranged("R5", "R+2 G1", "B+2 G2", "G3", rules="stacking").after("0 R+2", "1 B+2")
    assert (table.counts, table.turn) == ([1, 1, 5], 0)


def test_a_player_who_could_stack_may_accept():
    table = arranged("R5", "R+2 G1", "B+2 G2", "G3", rules="stacking").after("0 R+2")
    assert table.refusal("1 challenge") == Reason.NO_CHALLENGE
    assert table.after("1 accept").counts == [1, 4, 1]


def test_twos_and_fours_do_not_stack_on_each_other():
    table = arranged("R5", "R+2 W+4 G1", "G+2 W+4", rules="stacking")
    assert table.after("0 R+2").refusal("1 W+4/G") == Reason.ANSWER_PENALTY
    assert table.after("0 W+4/G").refusal("1 G+2") == Reason.ANSWER_PENALTY


def test_only_the_first_four_of_a_stack_can_be_challenged():
    table = arranged("R5", "W+4 R1", "W+4 G2", "W+4 G3", rules="stacking").after("0 W+4/G")
    assert table.after("1 challenge").counts == [5, 2, 2]
    assert table.after("1 W+4/B").refusal("2 challenge") == Reason.NO_CHALLENGE
    assert table.after("1 W+4/B", "2 accept").counts == [1, 1, 10]


def test_a_stacked_four_is_never_a_bluff():
    table = arranged("R5", "W+4 B1", "W+4 G2", "G3", rules="stacking no_bluff").after("0 W+4/G", "1 W+4/B")
    assert table.counts == [1, 1, 9]


def test_a_last_card_cannot_be_stacked_on():
    table = arranged("R5", "R+2 G1", "B+2", "G+2", rules="stacking").after("0 R+2", "1 B+2")
    assert (table.winner, table.counts) == (1, [1, 0, 5])


def test_a_first_card_cannot_be_stacked_on():
    table = arranged("R+2", "B+2", "G2", rules="stacking")
    assert (table.counts, table.turn) == ([3, 1], 1)


def test_no_bluff_refuses_a_dishonest_four():
    assert arranged("R5", "W+4 R1", "G2", rules="no_bluff").refusal("0 W+4/G") == Reason.NO_BLUFFING


def test_no_bluff_makes_a_drawn_dishonest_four_unplayable():
    assert arranged("R5 W+4", "R1", "G2", rules="no_bluff").after("0 draw").turn == 1
    assert arranged("R5 W+4", "B1", "G2", rules="no_bluff").after("0 draw").drawn == "W+4"


def test_no_bluff_has_a_four_paid_at_once():
    table = arranged("R5", "W+4 B1", "W+4", "G3", rules="no_bluff").after("0 W+4/G")
    assert (table.counts, table.turn) == ([1, 5, 1], 2)


def test_draw_to_match_stops_at_a_playable_card_which_may_be_kept():
    table = arranged("R5 B1 B2 R9 R8", "G1", "G2", rules="draw_to_match").after("0 draw", "0 pass")
    assert table.cards[0] == ["G1", "B1", "B2", "R9"]


def test_draw_to_match_stops_when_the_cards_run_out():
    table = arranged("R5 B1 B2", "G1", all_but("R5 B1 B2 G1"), rules="draw_to_match").after("0 draw")
    assert (table.counts[0], table.turn) == (3, 1)


@pytest.mark.parametrize("held", ["R1", "W", "W+4"])
def test_force_play_forbids_drawing_with_a_playable_card(held):
    assert arranged("R5", f"{held} G1", "G2", rules="force_play").refusal("0 draw") == Reason.MUST_PLAY


def test_force_play_forbids_keeping_a_playable_card():
    table = arranged("R5 R9", "G1", "G2", rules="force_play").after("0 draw")
    assert table.refusal("0 pass") == Reason.MUST_PLAY


def test_force_play_forces_nobody_to_bluff():
    assert arranged("R5", "W+4 R1", "G2", rules="force_play").after("0 R1").cards[0] == ["W+4"]


def test_force_play_lets_a_penalty_be_accepted():
    table = arranged("R5", "R+2 G1", "B+2", rules="force_play stacking").after("0 R+2", "1 accept")
    assert table.counts == [1, 3]


def test_a_seven_swaps_hands_with_the_chosen_seat():
    table = arranged("R5", "R7 G1", "G2", "G3 G4", rules="seven_zero").after("0 R7/2")
    assert (table.cards, table.turn) == ([["G3", "G4"], ["G2"], ["G1"]], 1)


def test_a_seven_needs_another_occupied_seat():
    table = arranged("R5", "R7 G1", "G2", "G3", rules="seven_zero").after("2 leave")
    assert table.refusal("0 R7") == Reason.NEEDS_SEAT
    assert {table.refusal(f"0 R7/{seat}") for seat in (0, 2, 3)} == {Reason.NO_SWAP}


def test_there_is_no_swap_without_seven_zero():
    assert arranged("R5", "R7 G1", "G2").refusal("0 R7/1") == Reason.NO_SWAP


def test_a_zero_passes_every_hand_on_in_the_direction_of_play():
    onward = arranged("R5", "R0 G1", "G2", "G3", "G4", rules="seven_zero").after("1 leave", "0 R0")
    back = arranged("Rrev", "G1", "G2", "R0 G3", rules="seven_zero").after("2 R0")
    assert onward.cards == [["G4"], [], ["G1"], ["G3"]]
    assert back.cards == [["G2"], ["G3"], ["G1"]]


@pytest.mark.parametrize("last", ["R7", "R7/1", "R0"])
def test_no_hands_move_on_a_last_card(last):
    table = arranged("R5", last[:2], "G2", rules="seven_zero").after(f"0 {last}")
    assert (table.winner, table.cards) == (0, [[], ["G2"]])


@pytest.mark.parametrize("action", ["R7/1", "R0"])
def test_nobody_can_be_caught_after_hands_move(action):
    table = arranged("R5", f"{action[:2]} G1", "G2", rules="seven_zero").after(f"0 {action}")
    assert table.refusal("0 catch") == table.refusal("1 catch") == Reason.NOBODY_TO_CATCH


def test_a_twin_jumps_in_even_on_the_first_card_and_play_goes_on_from_there():
    assert arranged("R5", "G1", "G2", "R5 G3", "G4", rules="jump_in").after("2 R5").turn == 3


def test_a_player_may_jump_in_on_their_own_card():
    table = arranged("R5", "R+2 R+2 G1", "G2", "G3", rules="jump_in").after("0 R+2", "0 R+2")
    assert (table.counts, table.turn) == ([1, 5, 1], 2)


@pytest.mark.parametrize("action", ["R1", "G5"])
def test_a_mere_match_does_not_jump_in(action):
    assert arranged("R5", "G1", "R1 G5", rules="jump_in").refusal(f"1 {action}") == Reason.NOT_YOUR_TURN


def test_a_wild_does_not_jump_in():
    table = arranged("R5", "W G1", "G2", "W G3", rules="jump_in").after("0 W/G")
    assert table.refusal("2 W/B") == Reason.NOT_YOUR_TURN


def test_nobody_jumps_in_while_a_drawn_card_or_a_stack_waits():
    table = arranged("R5 R9", "R+2 G1", "B+2", "R5 R+2", rules="jump_in stacking")
    assert table.after("0 draw").refusal("2 R5") == Reason.NOT_YOUR_TURN
    assert table.after("0 R+2").refusal("2 R+2") == Reason.NOT_YOUR_TURN


def test_nobody_jumps_in_without_the_rule():
    assert arranged("R5", "G1", "R5 G2").refusal("1 R5") == Reason.NOT_YOUR_TURN


def test_teams_take_four_six_eight_or_ten():
    assert [count for count in range(13) if not seating_fault(count, frozenset({Rule.TEAMS}))] == [
        4,
        6,
        8,
        10,
    ]


def test_a_team_scores_the_opponents_cards_only():
    assert arranged("R5", "R1", "G2", "W", "G4", rules="teams").after("0 R1").points == 6


def test_nobody_joins_teams_in_mid_hand():
    assert arranged("R5", "G1", "G2", "G3", "G4", rules="teams").refusal("4 join") == Reason.NO_ROOM_NOW


def test_a_team_with_nobody_left_loses_to_the_others_lowest_seat():
    table = arranged("R5", "G1", "G2", "G3", "G4", rules="teams").after("0 leave", "2 leave")
    assert (table.winner, table.points) == (1, 0)


def test_stack_any_includes_stacking():
    table = arranged("R5", "R+2 G1", "B+2 G2", "G3", rules="stack_any").after("0 R+2", "1 B+2")
    assert table.counts == [1, 1, 5]


def test_under_stack_any_only_a_draw_two_of_the_named_color_answers_a_four():
    table = arranged("R5", "W+4 G1", "G+2 B+2 G2", "G3", rules="stack_any").after("0 W+4/G")
    assert table.refusal("1 B+2") == table.refusal("1 G2") == Reason.ANSWER_PENALTY
    assert table.after("1 G+2").counts == [1, 2, 7]


def test_a_four_that_answers_a_draw_two_is_no_bluff():
    for rules in ("stack_any", "stack_any no_bluff"):
        table = arranged("R5", "R+2 G1", "W+4 R2", "B+2", rules=rules).after("0 R+2", "1 W+4/G")
        assert (table.counts, table.turn) == ([1, 1, 7], 0)
