"""The deck, the deal, the first card, playing, drawing and the action cards."""

from collections import Counter

import pytest

from core.cards import DECK, points_of
from core.events import Event, Kind
from core.hand import deal
from core.rules import Reason
from core.view import view
from tests.core.arranged import all_but, arranged


def test_the_deck_is_the_classic_one():
    pairs = [*"123456789", "skip", "rev", "+2"]
    colored = {color + face: 1 if face == "0" else 2 for color in "RYGB" for face in ["0", *pairs]}
    assert Counter(DECK) == colored | {"W": 4, "W+4": 4}


def test_each_card_has_its_points():
    cards = ["R0", "B9", "Gskip", "Yrev", "R+2", "W", "W+4"]
    assert [points_of([card]) for card in cards] == [0, 9, 20, 20, 20, 50, 50]


@pytest.mark.parametrize("players", [2, 10])
def test_everyone_is_dealt_seven(players):
    hands, pile = deal(players, bytes(32))
    assert [len(held) for held in hands] == [7] * players
    assert len(pile) == 108 - 7 * players


def test_a_seat_sees_its_own_cards_and_only_counts_of_the_others():
    table = arranged("R5", "G2 R1", "B1 B2 B3")
    assert view(table.hand, 0).cards == ("R1", "G2")
    assert (view(table.hand).cards, view(table.hand).counts) == ((), {0: 2, 1: 3})


def test_the_seat_after_the_dealer_starts():
    table = arranged("R5", "R1", "R2", "R3")
    assert table.turn == 0
    assert table.refusal("1 R2") == table.refusal("2 draw") == Reason.NOT_YOUR_TURN


def test_a_first_draw_two_costs_the_first_player_two_cards_and_the_turn():
    table = arranged("R+2", "G1", "G2", "G3")
    assert (table.counts, table.turn) == ([3, 1, 1], 1)


def test_a_first_skip_skips_the_first_player():
    assert arranged("Rskip", "G1", "G2", "G3").turn == 1


@pytest.mark.parametrize("hands", [("G1", "G2"), ("G1", "G2", "G3")])
def test_after_a_first_reverse_the_dealer_starts_the_other_way(hands):
    table = arranged("Rrev", *hands)
    assert (table.turn, table.direction) == (len(hands) - 1, -1)


def test_after_a_first_wild_the_first_player_names_the_color_and_then_plays():
    table = arranged("W", "G1 B1", "G2")
    assert table.refusal("0 G1") == table.refusal("0 draw") == Reason.NAME_COLOR_FIRST
    assert table.after("0 color/G").refusal("0 color/B") == Reason.COLOR_NAMED
    assert table.after("0 color/G", "0 G1").top == "G1"


def test_a_first_four_goes_to_the_bottom():
    table = arranged("W+4 W+4 R5", "G1", "G2")
    assert (table.top, table.pile[:2], table.counts) == ("R5", ["W+4", "W+4"], [1, 1])


@pytest.mark.parametrize("action", ["R1", "G5", "W/B", "W+4/B"])
def test_a_card_matches_by_color_or_number_or_as_a_wild(action):
    assert arranged("R5", "R1 G5 W W+4", "G2").after(f"0 {action}").counts[0] == 3


def test_a_symbol_matches_its_like():
    assert arranged("Rskip", "G1", "Bskip B1").after("1 Bskip").color == "B"


def test_a_card_must_be_held_and_must_match():
    table = arranged("R5", "G1 G2", "R1")
    assert (table.refusal("0 G1"), table.refusal("0 R1")) == (Reason.NO_MATCH, Reason.NOT_HELD)


def test_a_wild_names_the_color_which_may_stay_the_same():
    table = arranged("R5", "W G1", "R1 G2")
    assert table.refusal("0 W") == Reason.NEEDS_COLOR
    assert table.after("0 W/G").refusal("1 R1") == Reason.WRONG_COLOR
    assert table.after("0 W/R", "1 R1").top == "R1"


def test_a_word_that_is_no_action_is_an_error_and_no_refusal():
    with pytest.raises(ValueError, match="dance"):
        arranged("R5", "G1", "G2").after("0 dance")


def test_a_player_may_draw_while_holding_a_playable_card_and_then_play_only_the_drawn_one():
    table = arranged("R5 R9", "R1", "G2").after("0 draw")
    assert table.refusal("0 R1") == table.refusal("0 draw") == Reason.ONLY_DRAWN
    assert table.after("0 R9").top == "R9"
    assert table.after("0 pass").turn == 1


def test_an_unplayable_card_passes_the_turn_by_itself():
    table = arranged("R5 B9", "R1", "G2").after("0 draw")
    assert (table.cards[0], table.turn) == (["R1", "B9"], 1)


def test_nobody_passes_without_drawing():
    assert arranged("R5", "G1", "G2").refusal("0 pass") == Reason.DRAW_FIRST


def test_a_kept_card_and_an_unplayable_one_read_the_same():
    kept = arranged("R5 R9", "G1", "G2").after("0 draw", "0 pass")
    unplayable = arranged("R5 B9", "G1", "G2").after("0 draw")
    assert kept.events == unplayable.events == [Event(Kind.DREW, 0, count=1)]
    assert (view(kept.hand, 1), kept.turns) == (view(unplayable.hand, 1), unplayable.turns)


def test_a_skip_costs_the_next_player_the_turn():
    assert arranged("R5", "Rskip G1", "G2", "G3").after("0 Rskip").turn == 2


def test_a_reverse_turns_the_direction():
    table = arranged("R5", "Rrev G1", "G2", "G3", "G4").after("0 Rrev")
    assert (table.turn, table.direction) == (3, -1)


def test_a_reverse_also_skips_while_two_players_remain():
    assert arranged("R5", "Rrev G1", "G2").after("0 Rrev").turn == 0
    assert arranged("R5", "Rrev G1", "G2", "G3").after("1 leave", "0 Rrev").turn == 0


def test_a_draw_two_is_paid_at_once_and_does_not_stack():
    table = arranged("R5", "R+2 G1", "G+2", "G3").after("0 R+2")
    assert (table.counts, table.turn) == ([1, 3, 1], 2)


def test_the_first_player_out_scores_the_cards_left():
    table = arranged("R5", "R1", "G2 Gskip", "W").after("0 R1")
    assert (table.winner, table.points, view(table.hand).turn) == (0, 72, None)
    assert table.refusal("1 draw") == Reason.HAND_OVER


@pytest.mark.parametrize(("last", "points"), [("R+2", 9 + 3), ("W+4/G", 9 + 10), ("W+4", 9 + 10)])
def test_a_last_penalty_card_is_still_paid_and_counts(last, points):
    table = arranged("R5 B1 B2 B3 B4", last.partition("/")[0], "G9").after(f"0 {last}")
    assert table.points == points
    assert table.refusal("1 challenge") == Reason.HAND_OVER


def test_the_discards_become_a_pile_when_a_card_is_needed():
    table = arranged("R5", "R1 G1", all_but("R5 R1 G1")).after("0 R1")
    assert (table.pile, table.discards) == ([], ["R5", "R1"])
    assert (table.after("1 draw").drawn, table.after("1 draw").discards) == ("R5", ["R1"])


def test_a_reshuffled_wild_has_lost_its_color():
    table = arranged("W", "R1 G1", all_but("W R1 G1")).after("0 color/R", "0 R1", "1 draw")
    assert table.after("1 W/B").color == "B"


def test_a_penalty_takes_what_there_is():
    table = arranged("R5", "R+2 G1", all_but("R5 R+2 G1")).after("0 R+2")
    assert table.events[-1] == Event(Kind.PENALIZED, 1, count=1)


def test_drawing_nothing_passes_the_turn():
    table = arranged("R5", "G1", all_but("R5 G1")).after("0 draw")
    assert (table.counts[0], table.turn) == (1, 1)
