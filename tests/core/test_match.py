import pytest

from core.match import ONE_HAND, Match
from core.rules import Reason, Refused, Rule

SEED = bytes(32)
SARA, MINA, ALI, NIMA, OMID, RAHA = range(101, 107)


def begun(players, target=500, teams=False):
    """Sara sits first and deals first."""
    rules = frozenset({Rule.TEAMS} if teams else ())
    return Match.begin(list(range(SARA, SARA + players)), 0, rules, target, SEED)[0]


def win(match, player, others_hold="9"):
    """Ends the hand: this player lays a last card while every other seat holds one of this number."""
    seat, hand = match.seat_of(player), match.hand
    hand.cards = [[] if other in hand.gone else ["G" + others_hold] for other in range(len(hand.cards))]
    hand.cards[seat], hand.turn, hand.color = ["R1"], seat, "R"
    match.act(player, "R1")


def refusal(call, *args):
    with pytest.raises(Refused) as refused:
        call(*args)
    return refused.value.reason


def test_a_match_takes_two_to_ten_players():
    assert (refusal(begun, 1), refusal(begun, 11)) == (Reason.TOO_FEW, Reason.TABLE_FULL)
    assert refusal(begun, 5, 500, True) == Reason.UNEVEN_TEAMS


def test_the_deal_moves_on_one_seat_each_hand():
    match, dealers = begun(3), []
    for _ in range(3):
        win(match, SARA)
        match.deal_next(SEED)
        dealers.append(match.seats[match.dealer])
    assert (dealers, match.number) == ([MINA, ALI, SARA], 4)


@pytest.mark.parametrize("actions", [["leave"], ["leave", "join"]])
def test_the_deal_passes_over_a_vacated_seat(actions):
    match = begun(3)
    for action in actions:
        match.act(MINA, action)
    win(match, SARA)
    match.deal_next(SEED)
    assert match.seats[match.dealer] == ALI


def test_scores_add_up_until_one_reaches_the_target():
    match = begun(2, target=18)
    win(match, MINA)
    assert (match.scores, match.over, match.on_turn) == ({SARA: 0, MINA: 9}, False, None)
    match.deal_next(SEED)
    win(match, MINA)
    assert (match.scores[MINA], match.over, match.leaders) == (18, True, [MINA])
    assert refusal(match.act, ALI, "join") == Reason.HAND_OVER


def test_a_single_hand_ends_the_match_even_for_no_points():
    match = begun(3, ONE_HAND)
    win(match, ALI, others_hold="0")
    assert (match.over, match.leaders) == (True, [ALI])


def test_nobody_leads_before_a_point_is_scored_and_a_tie_is_shared():
    match = begun(3)
    assert match.leaders == []
    win(match, SARA)
    match.deal_next(SEED)
    win(match, ALI)
    assert match.leaders == [SARA, ALI]


def test_the_step_grows_across_hands():
    match = begun(2)
    win(match, SARA)
    step = match.step
    match.deal_next(SEED)
    assert match.step > step


def test_a_newcomer_is_seated_at_once_with_no_points():
    match = begun(2)
    match.act(ALI, "join")
    assert (match.seat_of(ALI), match.scores[ALI]) == (2, 0)
    assert refusal(match.act, ALI, "join") == Reason.WRONG_SEAT


def test_a_stranger_can_only_join():
    match = begun(2)
    assert refusal(match.act, ALI, "draw") == refusal(match.act, ALI, "leave") == Reason.NOT_SEATED


def test_newcomers_to_a_full_table_wait_in_order_for_a_hand_with_room():
    match = begun(10)
    assert match.act(1, "join") == match.act(2, "join") == []
    assert refusal(match.act, 1, "draw") == Reason.NOT_SEATED
    match.act(ALI, "leave")
    win(match, SARA)
    match.deal_next(SEED)
    assert (match.seat_of(1), match.seat_of(2), match.scores[2]) == (9, None, 0)


def test_a_waiting_newcomer_may_leave_again():
    match = begun(2)
    win(match, SARA)
    match.act(ALI, "join")
    match.act(ALI, "leave")
    match.deal_next(SEED)
    assert match.seats == [SARA, MINA]


def test_whoever_leaves_and_returns_starts_at_zero():
    match = begun(3)
    win(match, SARA)
    match.act(SARA, "leave")
    match.act(SARA, "join")
    match.deal_next(SEED)
    assert (match.seats, match.scores[SARA]) == ([MINA, ALI, SARA], 0)


@pytest.mark.parametrize("target", [ONE_HAND, 500])
def test_the_last_player_left_in_a_hand_wins_the_match(target):
    match = begun(2, target)
    match.act(SARA, "leave")
    assert (match.over, match.leaders) == (True, [MINA])


def test_the_last_player_left_between_hands_wins_even_with_no_points():
    match = begun(2)
    win(match, SARA)
    match.act(SARA, "leave")
    assert (match.over, match.leaders, match.scores) == (True, [MINA], {MINA: 0})


def test_partners_share_a_score():
    match = begun(4, teams=True)
    win(match, NIMA)
    assert match.scores == {SARA: 0, MINA: 18, ALI: 0, NIMA: 18}
    assert match.hand_winners == match.leaders == [MINA, NIMA]


def test_newcomers_join_teams_in_pairs_and_share_their_partners_score():
    match = begun(4, teams=True)
    for player in (OMID, RAHA, 1):
        match.act(player, "join")
    win(match, SARA)
    match.deal_next(SEED)
    assert match.seats == [SARA, MINA, ALI, NIMA, OMID, RAHA]
    assert (match.scores[OMID], match.scores[RAHA], match.scores[1]) == (18, 0, 0)


def test_uneven_teams_end_the_match_with_that_hand():
    match = begun(6, teams=True)
    match.act(MINA, "leave")
    assert match.playing
    win(match, NIMA)
    assert (match.over, match.leaders) == (True, [NIMA, RAHA])


def test_even_teams_play_on_with_the_same_partners():
    match = begun(6, teams=True)
    match.act(SARA, "leave")
    match.act(NIMA, "leave")
    win(match, ALI)
    match.deal_next(SEED)
    assert (match.seats[::2], match.seats[1::2]) == ([ALI, OMID], [MINA, RAHA])


def test_a_team_wins_the_match_when_the_other_has_left():
    match = begun(4, teams=True)
    match.act(SARA, "leave")
    match.act(ALI, "leave")
    assert (match.over, match.leaders) == (True, [MINA, NIMA])
