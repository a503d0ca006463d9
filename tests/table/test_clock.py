"""Reminders, time-outs, outages and late prompts. The times are those of docs/reference.md."""

import pytest

from core.events import Kind
from core.table.clock import PromptShown, Tick
from core.table.events import Closed, Moved, Reminded, StoodIn, TimerSet
from core.table.results import Ending
from tests.table.driver import COMPUTER, MINA, MINUTE, SARA, START, arranged, lobby, of, three_playing


def actions(events):
    return [(event.player, event.action) for event in of(Moved, events)]


def after_exactly(game, seconds, kind):
    """The events of this kind that come at that moment, none having come sooner."""
    assert of(kind, game.wait(seconds - 0.25)) == []
    return of(kind, game.wait(0.25))


@pytest.mark.parametrize(("timer", "publicly_at"), [(30, 20), (90, 60), (180, 120), (0, 60)])
def test_one_reminder_is_private_and_one_public(timer, publicly_at):
    game = three_playing(timer=timer)
    assert after_exactly(game, 15, Reminded) == [Reminded(SARA, publicly=False)]
    assert after_exactly(game, publicly_at - 15, Reminded) == [Reminded(SARA, publicly=True)]
    assert of(Reminded, game.wait(14)) == []


@pytest.mark.parametrize("timer", [30, 90, 180])
def test_a_turn_runs_out_four_seconds_after_its_deadline(timer):
    game = three_playing(timer=timer)
    assert game.view().deadline == START + timer
    assert actions(after_exactly(game, timer + 4, Moved)) == [(SARA, "draw")]
    assert Kind.TIMED_OUT in game.log
    assert game.on_turn == MINA


def test_a_time_out_keeps_a_playable_card():
    game = arranged("R5 R9", "G1 G2", "G3 G4")
    assert actions(game.wait(94)) == [(SARA, "draw"), (SARA, "pass")]


def test_a_time_out_accepts_a_wild_draw_four():
    game = arranged("R5", "W+4 R1 R2", "G3 G4")
    game.move(SARA, "W+4/G")
    assert actions(game.wait(94)) == [(MINA, "accept")]


def test_a_time_out_names_the_first_color_and_ends_the_turn():
    game = arranged("W B9", "G1 G2", "G3 G4")
    assert actions(game.wait(94)) == [(SARA, "color/G"), (SARA, "draw")]


def test_each_turn_gets_the_whole_time():
    game = three_playing()
    game.wait(93)
    game.move(SARA, "R1")
    assert actions(after_exactly(game, 94, Moved)) == [(MINA, "draw")]


def test_drawing_a_playable_card_buys_no_time():
    game = arranged("R5 R9", "G1 G2", "G3 G4")
    game.wait(50)
    game.move(SARA, "draw")
    assert actions(after_exactly(game, 44, Moved)) == [(SARA, "pass")]


def test_a_challenger_who_was_right_gets_a_whole_turn():
    game = arranged("R5", "W+4 R1 R2", "G3 G4")
    game.move(SARA, "W+4/G")
    game.wait(80)
    game.move(MINA, "challenge")
    assert (game.on_turn, game.view().deadline) == (MINA, game.now + 90)


def test_without_a_timer_only_the_idle_limit_ends_a_turn():
    game = three_playing(timer=0)
    assert game.view().deadline is None
    assert [event.why for event in after_exactly(game, 30 * MINUTE, Closed)] == [Ending.IDLE]
    assert game.table.step == 0


def test_a_game_alone_waits_a_day_in_silence():
    game = arranged("R5", "R1 R2", "R3 R4", computers=1, alone=True)
    assert [event.why for event in after_exactly(game, 24 * 60 * MINUTE, (Closed, Reminded, Moved))] == [
        Ending.IDLE
    ]


def test_a_computer_moves_after_its_delay():
    game = arranged("R5", "R1 R2 G1", "R3 G4 G5", computers=1)
    game.move(SARA, "R1")
    assert game.view().deadline is None
    assert actions(after_exactly(game, 1, Moved)) == [(COMPUTER, "R3")]


def test_an_early_tick_only_sets_the_next():
    game = three_playing()
    game.wait(5)
    step = game.attempt(Tick())
    assert (step.events, step.after) == ([TimerSet(START + 15)], step.before)


def test_the_time_runs_from_when_the_prompt_was_shown():
    game = three_playing()
    game.shows_prompts = False
    assert of(Reminded, game.wait(20)) == []
    game.show_prompt()
    assert game.view().deadline == START + 110
    assert actions(after_exactly(game, 94, Moved)) == [(SARA, "draw")]


def test_a_prompt_that_is_hardly_late_changes_no_view():
    game = three_playing()
    game.shows_prompts = False
    game.wait(1)
    before = game.view()
    game.show_prompt()
    assert game.view() == before


def test_showing_the_prompt_again_buys_no_time():
    game = three_playing()
    game.wait(20)
    game.show_prompt()
    assert game.view().deadline == START + 90


def test_a_computer_stands_in_when_the_prompt_cannot_be_delivered():
    game = three_playing()
    game.shows_prompts = False
    assert after_exactly(game, 30, StoodIn) == [StoodIn(SARA)]
    assert Kind.TIMED_OUT not in game.log


def test_a_report_about_an_earlier_turn_counts_for_nothing():
    game = three_playing()
    game.shows_prompts, turn = False, game.view().turn
    game.move(SARA, "R1")
    game.run(PromptShown(turn, game.now))
    assert after_exactly(game, 30, StoodIn) == [StoodIn(MINA)]


@pytest.mark.parametrize("ticking", [True, False])
def test_outages_are_given_back_once(ticking):
    game = three_playing()
    for _ in range(2):
        game.wait(10)
        assert of((Moved, Reminded), game.outage(200, ticking)) == []
    assert actions(after_exactly(game, 74, Moved)) == [(SARA, "draw")]


def test_an_outage_before_the_turn_adds_nothing_to_it():
    game = three_playing()
    game.outage(10)
    game.move(SARA, "R1")
    assert actions(after_exactly(game, 94, Moved)) == [(MINA, "draw")]


def test_a_move_timed_by_a_clock_that_is_behind_leaves_the_next_turn_whole():
    game = three_playing()
    game.outage(3600)
    game.run(Tick(game.outages[:]))
    game.now -= 3600
    game.move(SARA, "R1")
    game.now += 3600
    assert of((Moved, Closed), game.wait(93)) == []


def test_computers_play_in_an_outage_and_the_next_persons_time_waits():
    game = arranged("R5 B9", "R1 R2 G1", "R3 G4 G5", computers=1)
    game.move(SARA, "R1")
    assert actions(game.outage(100)) == [(COMPUTER, "R3")]
    assert actions(after_exactly(game, 94, Moved)) == [(SARA, "draw")]


def test_an_outage_is_given_back_when_the_prompt_is_reported_after_it():
    game = three_playing()
    game.shows_prompts = False
    game.wait(6)
    report = PromptShown(game.view().turn, game.now)
    game.outage(8)
    game.run(Tick(game.outages[:]), report)
    assert actions(after_exactly(game, 94, Moved)) == [(SARA, "draw")]


def test_an_outage_does_not_count_against_the_prompt():
    game = three_playing()
    game.shows_prompts = False
    game.wait(10)
    assert of(StoodIn, game.outage(100)) == []
    assert after_exactly(game, 20, StoodIn) == [StoodIn(SARA)]


@pytest.mark.parametrize("ticking", [True, False])
def test_an_outage_does_not_count_as_idleness(ticking):
    game = lobby()
    game.wait(29 * MINUTE)
    assert of(Closed, game.outage(5 * MINUTE, ticking)) == []
    assert after_exactly(game, MINUTE, Closed) == [Closed(Ending.IDLE)]
