from core.rules import Reason
from tests.core.arranged import all_but, arranged

TEN = [f"G{number}" for number in range(10)]


def test_a_leavers_cards_go_under_the_pile_and_the_seats_keep_their_numbers():
    table = arranged("R5", "R1 G1", "B7 B8", "G3").after("1 leave", "0 R1")
    assert (table.pile[:2], table.counts, table.turn) == (["B7", "B8"], [1, 0, 1], 2)
    assert table.refusal("1 leave") == table.refusal("9 draw") == Reason.NOT_SEATED


def test_leaving_on_turn_passes_it():
    table = arranged("R5 R9", "G1", "R2 G2", "G3").after("0 draw", "0 leave")
    assert table.after("1 R2").top == "R2"


def test_a_penalty_lapses_when_its_player_leaves():
    table = arranged("R5", "W+4 G1", "G2", "G3").after("0 W+4/G", "1 leave")
    assert (table.turn, table.penalty, table.counts) == (2, 0, [1, 0, 1])


def test_the_next_player_names_the_first_color_for_a_leaver():
    assert arranged("W", "G1", "G2", "G3").after("0 leave", "1 color/B").color == "B"


def test_a_leavers_four_is_paid_at_once():
    table = arranged("R5", "W+4 R1", "G2", "G3").after("0 W+4/G", "0 leave")
    assert (table.counts, table.turn) == ([0, 5, 1], 2)


def test_a_leavers_four_can_be_stacked_on_but_not_challenged():
    table = arranged("R5", "W+4 R1", "W+4 G2", "G3", rules="stacking").after("0 W+4/G", "0 leave")
    assert table.refusal("1 challenge") == Reason.NO_CHALLENGE
    assert table.after("1 W+4/B").counts == [0, 1, 9]


def test_a_leaver_cannot_be_caught():
    table = arranged("R5", "R1 G1", "G2", "G3").after("0 R1", "0 leave")
    assert table.refusal("1 catch") == Reason.NOBODY_TO_CATCH


def test_the_last_player_left_wins_for_no_points():
    table = arranged("R5", "G1", "G2", "G3").after("0 leave", "2 leave")
    assert (table.winner, table.points) == (1, 0)


def test_a_newcomer_takes_a_new_last_seat_and_draws_seven():
    table = arranged("R5", "R1 G1", "R2 G2").after("2 join", "0 R1", "1 R2")
    assert (table.counts, table.turn) == ([1, 1, 7], 2)


def test_a_table_of_ten_is_full_until_someone_leaves_and_seats_are_not_reused():
    table = arranged("R5", *TEN)
    assert table.refusal("10 join") == Reason.TABLE_FULL
    assert table.after("4 leave").refusal("4 join") == Reason.WRONG_SEAT
    assert table.after("4 leave", "10 join").counts[10] == 7


def test_a_newcomer_needs_seven_cards_from_the_pile_and_the_discards():
    pile = "R5 B1 B2 B3 B4 B5 B6"
    table = arranged(pile, "R1 G1", all_but(f"{pile} R1 G1"))
    assert table.refusal("2 join") == Reason.NO_ROOM_NOW
    assert table.after("0 R1", "2 join").counts[2] == 7


def test_a_waiting_penalty_stays_with_its_player():
    table = arranged("R5", "R1 G1", "W+4 G2").after("0 R1", "1 W+4/G", "2 join", "0 accept")
    assert table.counts == [5, 1, 7]
