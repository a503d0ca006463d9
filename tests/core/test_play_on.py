import msgspec
import pytest

from core.events import Event, Kind
from core.match import ONE_HAND, Match
from core.mildest import mildest
from core.rules import Reason, Rule
from core.state import Hand
from core.view import view
from tests.core.arranged import arranged

SARA, MINA, ALI, NIMA = range(101, 105)


def playing_on(*hands, rules=""):
    return arranged("R5 B1 B2 B3 B4", *hands, rules=f"play_on {rules}")


def sara_is_out(target):
    """She has earned 5, and Mina is about to end the hand."""
    match, _ = Match.begin([SARA, MINA, ALI], 2, frozenset({Rule.PLAY_ON}), target, bytes(32))
    match.hand = playing_on("R1", "R2", "G3").hand
    match.act(SARA, "R1")
    return match


def test_the_first_out_scores_at_that_moment_but_wins_only_when_the_hand_ends():
    table = playing_on("R+2", "G3", "R4").after("0 R+2")
    assert Event(Kind.WENT_OUT, 0, count=1) in table.events
    assert (table.winner, table.points, table.seats, table.active) == (None, 0, [0, 1, 2], [1, 2])
    assert (view(table.hand).counts, view(table.hand, 1).places) == ({0: 0, 1: 3, 2: 1}, (0,))
    table = table.after("2 R4")
    assert table.events[1:] == [Event(Kind.WENT_OUT, 2, count=2), Event(Kind.WON, 0, count=10)]
    assert (table.places, table.walkover) == ((0, 2, 1), False)


@pytest.mark.parametrize("action", ["draw", "R1", "uno", "catch", "leave", "join"])
def test_a_seat_that_is_out_can_do_nothing(action):
    table = playing_on("R1", "R2 R3", "G3").after("0 R1", "1 R2")
    assert table.refusal(f"0 {action}") == Reason.OUT


def test_going_out_ends_a_call():
    table = playing_on("R1 R2", "R3 G1 G2", "R4 G3 G4").after("0 uno", "0 R1", "1 R3", "2 R4")
    assert (table.called, table.after("0 R2").called) == ((0,), ())


@pytest.mark.parametrize(("card", "turn"), [("R1", 1), ("Rskip", 2), ("Rrev", 2), ("R+2", 2), ("W/G", 1)])
def test_a_last_card_acts_as_usual(card, turn):
    assert playing_on(card.partition("/")[0], "G1", "G2").after(f"0 {card}").turn == turn


def test_reverse_skips_once_two_hold_cards():
    assert playing_on("R1", "Rrev G1", "G2").after("0 R1", "1 Rrev").turn == 1


def test_a_last_card_cannot_be_answered():
    table = playing_on("R+2 G1", "B+2", "G+2 W+4", rules="stack_any").after("0 R+2", "1 B+2")
    assert (table.counts, table.turn) == ([1, 0, 6], 0)


def test_a_last_wild_needs_its_color_unless_it_ends_the_hand():
    table = playing_on("W", "W", "G2", rules="force_play")
    assert table.refusal("0 W") == Reason.NEEDS_COLOR
    assert table.after(f"0 {mildest(view(table.hand, 0))}", "1 W").places == (0, 1, 2)


def test_seven_and_zero_move_nothing_as_last_cards_and_pass_by_a_seat_that_is_out():
    table = playing_on("R7", "R7 R0 G1", "G2", "G3", rules="seven_zero").after("0 R7")
    assert table.refusal("1 R7/0") == Reason.NO_SWAP
    assert table.after("1 R0").cards == [[], ["G3"], ["R7", "G1"], ["G2"]]


def test_play_goes_on_from_someone_who_jumps_out():
    table = playing_on("G1", "R5", "G2", rules="jump_in").after("1 R5")
    assert (table.places, table.turn) == ((1,), 2)


def test_a_leaver_has_no_place_and_may_end_the_hand():
    table = playing_on("R1", "G2", "G3")
    won, alone = table.after("0 R1", "1 leave"), table.after("0 leave", "1 leave")
    assert (won.places, won.winner, won.points, won.walkover) == ((0, 2), 0, 5, False)
    assert (alone.places, alone.winner, alone.points, alone.walkover) == ((2,), 2, 0, True)


def test_nobody_joins_once_someone_is_out():
    table = playing_on("R1", "G2", "G3")
    assert table.after("3 join").active == [0, 1, 2, 3]
    assert table.after("0 R1").refusal("3 join") == Reason.NO_ROOM_NOW


def test_it_has_no_effect_with_teams():
    table = playing_on("W", "G1", "G2", "G3", rules="teams").after("0 W")
    assert (table.winner, table.points, table.places) == (0, 4, ())


def test_a_hand_without_places_is_stored_without_their_fields():
    hand = arranged("R5", "R1", "G2").after("0 R1").hand
    stored = msgspec.to_builtins(hand)
    assert not {"places", "earned"} & set(stored) and msgspec.convert(stored, Hand) == hand


def test_a_player_who_is_out_stays_in_the_match_and_is_dealt_in_again():
    match = sara_is_out(500)
    assert (match.seat_of(SARA), match.seated, match.scores[SARA]) == (0, [SARA, MINA, ALI], 0)
    match.act(MINA, "R2")
    match.deal_next(bytes(32))
    assert (match.scores[SARA], match.seats, match.hand.places) == (5, [SARA, MINA, ALI], ())


def test_the_first_out_may_leave_the_match_which_goes_on_without_them():
    match = sara_is_out(500)
    assert match.act(SARA, "leave") == match.act(NIMA, "join") == []
    assert (match.moves, match.seat_of(SARA), match.on_turn) == (["0 R1"], None, MINA)
    match.act(MINA, "R2")
    assert (match.hand_winners, match.hand.places) == ([SARA], (0, 1, 2))
    match.deal_next(bytes(32))
    assert (match.seats, match.scores) == ([MINA, ALI, NIMA], {MINA: 0, ALI: 0, NIMA: 0})


@pytest.mark.parametrize(("target", "leader"), [(ONE_HAND, SARA), (500, ALI)])
def test_a_first_out_who_left_wins_a_single_hand_but_not_a_longer_match(target, leader):
    match = sara_is_out(target)
    match.act(SARA, "leave")
    match.act(MINA, "leave")
    assert (match.over, match.leaders) == (True, [leader])
