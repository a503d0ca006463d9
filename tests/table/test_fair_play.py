"""Nobody races a catch, walks out of a loss, or loses what they have earned."""

import pytest

from core.rules import Reason
from core.table.catches import Catch
from core.table.denials import Denial
from core.table.endings import Close
from core.table.events import CatchKept, Closed, Forfeited, HandWon, MoveDropped, MoveHeld
from core.table.moves import Call, Move
from core.table.pause import Pause, Resume
from core.table.reactions import React
from core.table.removal import Kick, Removal, Remove
from core.table.results import Counts, Ending
from core.table.seating import MOST_WAITING, Leave, LoseReach
from tests.table.driver import ALI, MINA, REZA, SARA, actor, arranged, between_hands, join, of

PILE = "R5 " + "B1 B2 B3 B4 B6 B7 B8 B9 Y1 Y2 Y3 Y4 " * 2


def caught_early(*hands, rules=""):
    game = arranged(PILE, *(hands or ("R1 G1", "R3 R4 G8", "R6 R7 G7")), rules=rules)
    game.move(SARA, game.cards(SARA)[0])
    game.wait(1)
    assert CatchKept(MINA) in game.run(Catch(MINA))
    return game


def test_an_early_catch_lands_after_three_seconds_and_then_the_move_behind_it():
    game = caught_early()
    assert game.refusal(Catch(MINA)) == Denial.ALREADY_COUNTED
    game.run(Catch(ALI))
    assert MoveHeld(MINA) in game.move(MINA, "R3")
    assert game.refusal(Move(MINA, 1, "R4")) == Denial.ALREADY_COUNTED
    game.wait(1.9)
    assert game.table.play.match.moves == ["0 R1"]
    game.wait(0.2)
    assert (
        game.table.play.match.moves == ["0 R1", "1 catch", "1 R3"]
        and not game.table.play.catches.barred_until
    )


def test_a_call_in_time_ends_the_wait():
    game = caught_early()
    game.move(MINA, "R3")
    game.run(Call(SARA))
    assert game.table.play.match.moves == ["0 R1", "0 uno", "1 R3"]


def test_an_illegal_move_is_refused_at_once_and_not_held():
    assert caught_early().refusal(Move(MINA, 1, "G8")) == Reason.NO_MATCH


def test_a_skip_and_a_last_card_do_not_outrun_the_catch():
    game = caught_early("Rskip R1", "G2 G3")
    game.move(SARA, "R1")
    assert game.table.play.match.moves == ["0 Rskip", "1 catch", "0 R1"] and len(game.cards(SARA)) == 2


def test_a_move_that_the_catch_makes_illegal_is_dropped():
    game = arranged("R5 R8 R9", "Rskip W+4", "G2 G3", rules="no_bluff")
    game.move(SARA, "Rskip")
    game.run(Catch(MINA))
    assert MoveDropped(SARA) in game.move(SARA, "W+4/G") and game.on_turn == SARA


def test_a_catch_after_a_hidden_draw_is_not_punished():
    game = arranged("R5 R8", "R1 G1", "G2 G3", "G6 G7")
    game.move(SARA, "R1")
    game.move(MINA, "draw")
    game.wait(20)
    assert game.refusal(Catch(ALI)) == Denial.CATCH_TOO_LATE


def after_rounds(rounds, players=2):
    game = arranged(PILE, *("R1", "G2", "G3")[:players])
    for _ in range(rounds * players):
        game.move(game.on_turn, "draw")
    return game


def counted(events):
    """Who wins or loses, and whether it goes on the leaderboard."""
    lost = [(e.credit.person, False, e.contested) for e in of(Forfeited, events)]
    return lost + [
        (c.person, c.won, e.result.counts is Counts.FULLY) for e in of(HandWon, events) for c in e.credits
    ]


@pytest.mark.parametrize(
    "way_out",
    [Leave(MINA), Remove(MINA, Removal.LEFT_GROUP), Kick(actor(MINA, is_admin=True), MINA)],
    ids=repr,
)
def test_quitting_is_a_loss_once_everyone_has_had_three_turns(way_out):
    assert counted(after_rounds(2).run(way_out)) == []
    events = after_rounds(3).run(way_out)
    assert (
        counted(events) == [(MINA, False, True), (SARA, True, True)]
        and not of(HandWon, events)[0].result.points
    )


def test_so_is_ending_the_hand_with_a_stand_in():
    game = after_rounds(3)
    game.run(LoseReach(MINA))
    game.cards(SARA)[:] = ["R1"]
    assert counted(game.move(SARA, "R1")) == [(SARA, True, True), (MINA, False, True)]


@pytest.mark.parametrize(
    "command", [Kick(actor(SARA), MINA), Remove(MINA, Removal.EXPELLED), Close(Ending.ENDED)], ids=repr
)
def test_a_kick_or_an_end_counts_for_nobody(command):
    assert counted(after_rounds(3).run(command)) == []


def test_kicking_the_last_opponent_after_another_has_quit_is_no_win():
    assert counted(after_rounds(3, players=3).run(Leave(ALI), Kick(actor(SARA), MINA))) == [
        (ALI, False, True)
    ]


def test_whoever_comes_back_to_a_match_has_their_score():
    game = between_hands()
    game.run(Leave(SARA), join(SARA))
    assert game.table.play.match.scores[SARA] == 15


def test_the_queue_has_a_limit():
    game = between_hands()
    game.run(*(join(10 + number) for number in range(MOST_WAITING)))
    assert game.refusal(join(99)) == Denial.QUEUE_FULL


def test_uneven_teams_are_named_as_the_cause():
    game = arranged("R5", "R1", "G1", "G2", "G3", rules="teams", target=500)
    game.move(SARA, "R1")
    assert of(Closed, game.run(Leave(REZA)))[0].why == Ending.UNEVEN


def test_whoever_has_gone_out_keeps_their_result_when_they_leave():
    game = arranged(PILE, "R1", "R2", "R3", "G1 G2", rules="play_on")
    game.move(SARA, "R1")
    game.move(MINA, "R2")
    game.run(Leave(SARA), Leave(MINA))
    events = game.move(ALI, "R3")
    assert [(id, won) for id, won, _ in counted(events)] == [
        (SARA, True),
        (MINA, False),
        (ALI, False),
        (REZA, False),
    ]
    assert [held.place for held in of(HandWon, events)[0].result.holdings] == [1, 2, 3, 4]


@pytest.mark.parametrize("commands", [[Kick(actor(SARA), MINA)], [Pause(actor(SARA)), Leave(MINA)]], ids=repr)
def test_neither_a_kick_nor_a_paused_match_crowns_anyone(commands):
    (game := arranged(PILE, "R1", "G2", target=500)).run(*commands)
    assert game.table.closing.standings.leaders == []


def test_short_pauses_save_nobody_from_their_clock():
    game = arranged(PILE, "R1", "G2")
    for _ in range(2):
        game.run(Pause(actor(SARA)))
        if not game.table.is_paused:
            game.run(Pause(actor(MINA)))
        game.run(Resume(actor(SARA)))
        game.wait(50)
    assert game.table.players[SARA].misses == 1


def test_resuming_between_hands_deals_the_next():
    game = between_hands()
    game.run(Pause(actor(SARA)), Resume(actor(SARA)))
    assert game.view().number == 2


def test_a_playable_draw_does_not_show_in_the_deadline_of_someone_who_has_missed_turns():
    game = arranged("R5 R9 B9 Y8", "R1 R2 G9", "R3 R4 G8", "R6 R7 G7")
    game.table.players[SARA].time_penalty = 4
    before = game.view(MINA)
    game.move(SARA, "draw")
    assert game.hand.drawn == "R9" and game.view(MINA) == before
    game.move(SARA, "R9")
    assert game.table.players[SARA].time_penalty == 3


def test_a_computer_is_kicked_once():
    game = arranged(PILE, "R1 R2", "R3 R4", "R6 R7", computers=1)
    game.run(Kick(actor(SARA), -1))
    assert game.refusal(Kick(actor(SARA), -1)) == Denial.NO_SUCH_PLAYER


def test_a_reaction_out_of_play_is_refused_for_its_true_reason():
    game = arranged(PILE, "R1 R2", "R3 R4")
    game.run(Pause(actor(SARA)))
    assert game.refusal(React(MINA, "haha")) == Denial.PAUSED
    assert between_hands().refusal(React(MINA, "haha")) == Reason.HAND_OVER


def test_a_result_stays_as_it_was_when_its_winner_leaves_and_goes_when_the_match_is_stopped():
    game = between_hands()
    result = game.view(MINA).result
    game.run(Leave(result.winners[0]))
    assert game.view(ALI).result == result and result.counts is Counts.FULLY
    game.run(Close(Ending.ENDED))
    assert game.view(ALI).result is None
