"""What each way out of a hand costs, row by row as docs/reference.md lists them."""

import pytest

from core.table.denials import Denial
from core.table.endings import Close, End
from core.table.events import CupTableEnded, Forfeited, HandWon
from core.table.pause import MakeWay, Pause, Resume
from core.table.removal import Kick, Removal, Remove
from core.table.results import Counts, Ending
from core.table.seating import Leave, LoseReach
from tests.table.driver import ADMIN, ALI, MINA, MINUTE, REZA, SARA, actor, arranged, between_hands, join, of
from tests.table.test_cup import cup_table

PILE = "R5 " + "B1 B2 B3 B4 B6 B7 B8 B9 Y1 Y2 Y3 Y4 " * 2
OUTSIDER = actor(99, is_admin=True)
WIN, LOSS = (True, 0), (False, 0)


def draw(game, turns):
    for _ in range(turns):
        game.move(game.on_turn, "draw")
    return game


def counted_hand(players=2, **options):
    return draw(arranged(PILE, *("R1", "G2", "G3", "G4")[:players], **options), 3 * players)


def sara_is_out(**options):
    """She has earned 16 points, and Mina is on turn."""
    game = arranged(PILE, "R1", "R2", "G3 G4", "G7", rules="play_on", **options)
    game.move(SARA, "R1")
    return game


def figures(game):
    """Whether each person has won, and their points. Nobody may be counted twice."""
    events = [event for step in game.steps for event in step.events]
    credits = [event.credit for event in of(Forfeited, events)]
    credits += [credit for event in of(HandWon | CupTableEnded, events) for credit in event.credits]
    assert len({credit.person for credit in credits}) == len(credits)
    return {credit.person: (credit.won, credit.points) for credit in credits}


def places(game):
    return {held.player: held.place for held in game.view().result.holdings}


@pytest.mark.parametrize(
    "way_out",
    [Leave(SARA), End(actor(SARA)), Remove(SARA, Removal.LEFT_GROUP), Kick(actor(SARA), SARA)],
    ids=repr,
)
def test_giving_up_a_counted_hand_is_a_loss_and_a_win_for_a_lone_opponent(way_out):
    (game := counted_hand()).run(way_out)
    assert figures(game) == {SARA: LOSS, MINA: WIN} and game.table.closed
    (game := draw(arranged(PILE, "R1", "G2"), 5)).run(way_out)
    assert figures(game) == {} and game.table.closed


@pytest.mark.parametrize("way_out", [Leave(SARA), End(actor(SARA)), MakeWay()], ids=repr)
def test_giving_up_a_counted_hand_against_the_computer_is_a_loss(way_out):
    game = arranged(PILE, "R1", "G2", computers=1, alone=True)
    for _ in range(3):
        game.move(SARA, "draw")
        game.wait(2)
    game.run(way_out)
    assert figures(game) == {SARA: LOSS}


def test_the_hand_that_someone_has_left_counts_for_the_others():
    (game := counted_hand(3)).run(Leave(MINA))
    game.move(SARA, "R1")
    game.cards(ALI)[:] = ["R3"]
    game.cards(SARA)[:] = ["G9"]
    game.move(ALI, "R3")
    assert figures(game) == {SARA: LOSS, MINA: LOSS, ALI: (True, 9)}


def test_ending_a_hand_of_three_costs_only_whoever_ended_it():
    (game := counted_hand(3)).run(End(actor(SARA)))
    assert figures(game) == {SARA: LOSS} and game.table.closing.losers == (SARA,)


def test_a_hand_that_closes_because_nobody_moves_is_lost_by_whoever_it_waited_for():
    (game := counted_hand(timer=0)).wait(31 * MINUTE)
    assert figures(game) == {SARA: LOSS, MINA: WIN} and game.table.closing.why is Ending.IDLE


@pytest.mark.parametrize("first", [[], [Pause(actor(SARA))]], ids=repr)
def test_the_leader_wins_a_match_that_a_player_ends_even_behind_their_own_pause(first):
    game = arranged("R5 B1", "G9", "R1", "G8", target=500)
    game.move(SARA, "draw")
    game.move(MINA, "R1")
    game.run(*first, End(actor(SARA)))
    assert game.table.closing.standings.leaders == [MINA]


def test_the_leader_wins_a_match_that_is_ended_before_its_hand_counts():
    (game := between_hands()).run(Pause(actor(SARA)), Resume(actor(SARA)), End(actor(SARA)))
    assert game.table.closing.standings.leaders == [SARA] and not game.table.closing.losers


@pytest.mark.parametrize("command", [End(OUTSIDER), End(ADMIN), Close(Ending.BY_THE_BOTS_HOST)], ids=repr)
def test_a_table_that_an_outsider_closes_counts_for_nobody(command):
    for game in (counted_hand(), sara_is_out()):
        game.run(command)
        assert figures(game) == {} and game.view().result is None
    (game := between_hands()).run(command)
    assert game.table.closing.standings.leaders == []


@pytest.mark.parametrize(("command", "losers"), [(End(OUTSIDER), (ALI,)), (End(actor(SARA)), (ALI, SARA))])
def test_a_closing_names_everyone_who_has_lost_its_hand(command, losers):
    (game := counted_hand(4)).run(Leave(ALI), command)
    assert game.table.closing.losers == losers and figures(game) == dict.fromkeys(losers, LOSS)


def test_a_kick_is_no_loss_and_no_win():
    (game := counted_hand()).run(Kick(actor(SARA), MINA))
    assert figures(game) == {} and game.view().result.counts is Counts.KICK


@pytest.mark.parametrize(
    "afterwards", [Leave(SARA), Kick(OUTSIDER, SARA), LoseReach(SARA), Remove(SARA, Removal.BANNED)], ids=repr
)
def test_a_place_is_kept_whatever_happens_to_whoever_took_it(afterwards):
    (game := sara_is_out()).run(afterwards)
    game.move(MINA, "R2")
    game.run(Leave(ALI))
    assert figures(game) == {SARA: (True, 16), MINA: LOSS, ALI: LOSS, REZA: LOSS}
    assert places(game) == {SARA: 1, MINA: 2, REZA: 3}


def test_a_host_who_is_about_to_come_last_cannot_erase_a_win():
    game = arranged(PILE, "G9 G8", "R1", "G3", "G4", rules="play_on")
    game.move(SARA, "draw")
    game.move(MINA, "R1")
    game.run(End(actor(SARA)))
    assert figures(game) == {SARA: LOSS, MINA: (True, 25), ALI: LOSS, REZA: LOSS}
    assert places(game) == {MINA: 1, ALI: 2, REZA: 3}


def test_a_match_is_won_at_its_target_even_if_a_leaver_ends_that_hand_in_a_pause():
    game = arranged(PILE, "R1", "W W", "W+4 W+4", rules="play_on", target=200)
    game.move(SARA, "R1")
    game.run(Pause(OUTSIDER), Leave(MINA))
    assert game.table.closed and game.view().result.standings.leaders == [SARA]


def test_a_seat_that_a_computer_wins_earns_nothing():
    game = arranged(PILE, "R1", "G2", "G3", target=500)
    game.run(LoseReach(SARA))
    game.wait(2)
    result = game.view().result
    assert (result.winners, result.points, result.stand_in_winners) == ([], 0, (SARA,))
    assert figures(game) == dict.fromkeys((SARA, MINA, ALI), LOSS)
    assert not any(result.standings.scores.values())


def test_the_partner_of_a_seat_that_a_computer_wins_still_wins():
    game = arranged(PILE, "R1", "G2", "G3", "G4", rules="teams")
    game.run(LoseReach(SARA))
    game.wait(2)
    assert figures(game) == {SARA: LOSS, MINA: LOSS, ALI: (True, 6), REZA: LOSS}


def test_no_seat_is_promised_in_a_match_that_uneven_teams_will_end():
    game = arranged(PILE, "R1 R2", "G2", "G3", "G4", rules="teams", target=500)
    game.run(Leave(MINA))
    assert game.refusal(join(MINA)) == Denial.LAST_HAND


def test_the_host_pauses_without_a_vote_once_a_hand():
    (game := counted_hand()).run(Pause(actor(SARA)))
    assert game.table.is_paused
    game.run(Resume(actor(SARA)), Pause(actor(SARA)))
    assert not game.table.is_paused and game.refusal(Pause(OUTSIDER)) == Denial.PAUSE_USED
    game.run(Pause(actor(MINA)))
    assert game.table.is_paused


def test_a_vote_for_a_pause_lasts_five_minutes():
    (game := counted_hand(3, timer=0)).run(Pause(actor(MINA)))
    game.wait(5 * MINUTE + 1)
    game.run(Pause(actor(ALI)))
    assert not game.table.is_paused
    game.run(Pause(actor(MINA)))
    assert game.table.is_paused


@pytest.mark.parametrize(("players", "voters"), [(2, [MINA]), (3, [MINA, ALI]), (4, [MINA, ALI])])
def test_half_of_the_players_resume(players, voters):
    (game := counted_hand(players)).run(Pause(actor(SARA)))
    for voter in voters:
        assert game.table.is_paused
        game.run(Resume(actor(voter)))
    assert not game.table.is_paused


@pytest.mark.parametrize(("used", "left"), [(0, 90), (50, 40), (85, 20)])
@pytest.mark.parametrize("lasts", [5, 6 * MINUTE])
def test_a_turn_keeps_the_time_that_it_had_left(used, left, lasts):
    (game := counted_hand()).wait(used)
    game.run(Pause(actor(SARA)))
    game.wait(lasts)
    game.run(Resume(actor(SARA)))
    game.wait(0)
    assert game.view().deadline == game.now + left


def test_leaving_in_someone_elses_pause_is_no_loss_and_no_win():
    (game := counted_hand()).run(Pause(actor(SARA)))
    assert not game.view(MINA).leaving_is_a_loss
    game.run(Leave(MINA))
    assert figures(game) == {} and game.view().result.counts is Counts.PAUSE
    (game := counted_hand(3)).run(Pause(actor(SARA)), Leave(MINA), Resume(actor(ALI)))
    assert figures(game) == {} and game.on_turn == SARA


@pytest.mark.parametrize("way_out", [Leave(SARA), End(actor(SARA))], ids=repr)
def test_ones_own_pause_is_no_way_out_of_a_loss(way_out):
    (game := counted_hand()).run(Pause(actor(SARA)), way_out)
    assert figures(game) == {SARA: LOSS, MINA: WIN}


def time_up(game):
    game.now = game.table.cup.ends_at
    game.wait(1)
    return game.table.cup_outcome


def test_a_tie_at_a_cups_cut_goes_to_fewer_cards_and_then_by_lot():
    outcome = time_up(cup_table("G1 G3", "G4", "G9", qualifiers=1))
    assert outcome.through == [MINA] and outcome.on_points and not outcome.by_lot
    drawn = set()
    for seed in range(12):
        (game := cup_table("G4", "Y4", "G9", qualifiers=1)).random.seed(seed)
        outcome = time_up(game)
        assert outcome.by_lot
        drawn.update(outcome.through)
    assert drawn == {SARA, MINA}


@pytest.mark.parametrize(("turns", "expected"), [(5, {}), (6, {SARA: WIN, MINA: LOSS})])
def test_being_left_alone_in_a_cup_is_a_win_only_over_someone_who_lost_by_leaving(turns, expected):
    (game := draw(cup_table("G1", "G2", qualifiers=1), turns)).run(Leave(MINA))
    assert figures(game) == expected and game.table.cup_outcome.through == [SARA]
