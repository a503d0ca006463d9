"""Stand-ins, and coming back."""

from core.events import Kind
from core.table.absence import Appear
from core.table.denials import Denial
from core.table.events import Closed, Moved, Paused, StoodIn, TurnBegan, WentOutOfReach
from core.table.results import Ending
from core.table.seating import Leave, LoseReach
from tests.table.driver import ALI, MINA, REZA, SARA, arranged, join, name_of, of, three_playing


def missed_once():
    """It is Sara's turn again."""
    game = three_playing()
    assert of(StoodIn, game.wait(94)) == []
    game.move(MINA, "R3")
    game.move(ALI, "R6")
    return game


def test_a_computer_stands_in_after_two_missed_turns_in_a_row():
    game = missed_once()
    assert of((StoodIn, Moved), game.wait(94)) == [StoodIn(SARA)]
    assert game.view().player_at(0).stood_in
    assert [event.player for event in of(Moved, game.wait(1))] == [SARA]


def test_showing_up_without_a_move_forgives_nothing_and_whoever_keeps_missing_gets_less_time():
    game = missed_once()
    game.run(Appear(SARA))
    assert of(StoodIn, game.wait(94)) == [StoodIn(SARA)]
    game.run(Appear(SARA))
    assert game.view().time_limit == 45


def test_a_computer_stands_in_at_once_for_someone_out_of_reach():
    game = three_playing()
    assert game.run(LoseReach(MINA))[:2] == [WentOutOfReach(MINA, name_of(MINA)), StoodIn(MINA)]
    assert game.run(LoseReach(MINA)) == []
    game.move(SARA, "R1")
    game.wait(1)
    assert game.on_turn == ALI


def test_coming_back_on_turn_stops_the_stand_in_and_gives_a_whole_turn():
    game = three_playing()
    game.wait(80)
    game.run(LoseReach(SARA), Appear(SARA))
    assert game.log[-3:] == [Kind.STOOD_IN, Kind.NOW_HOSTS, Kind.CAME_BACK]
    assert of(Moved, game.wait(93)) == []


def test_coming_back_leaves_another_players_clock_alone():
    game = three_playing()
    game.run(LoseReach(MINA))
    game.wait(20)
    deadline = game.view().deadline
    game.run(join(MINA))
    assert MINA in game.table.attending
    assert game.view().deadline == deadline


def test_being_seen_is_not_enough_for_someone_who_cannot_be_reached():
    game = three_playing()
    game.run(LoseReach(MINA), Appear(MINA, reachable=False))
    assert MINA not in game.table.attending


def test_a_host_who_comes_back_does_not_get_the_table_back():
    game = three_playing()
    game.run(LoseReach(SARA), Appear(SARA))
    assert game.table.host == MINA


def test_a_stranger_has_no_seat_to_come_back_to():
    assert three_playing().refusal(Appear(REZA)) == Denial.NOT_SEATED


def test_idle_taps_in_quick_succession_change_nothing():
    game = three_playing()
    game.wait(10)
    game.run(Appear(MINA))
    game.wait(4)
    step = game.attempt(Appear(MINA))
    assert (step.refusal, step.after) == (None, step.before)


def test_a_turn_names_its_player_only_if_they_have_not_been_seen_lately():
    game = three_playing()
    game.wait(30)
    game.run(Appear(ALI))
    assert TurnBegan(absent=True) in game.move(SARA, "R1")
    assert TurnBegan(absent=False) in game.move(MINA, "R3")


def test_stand_ins_do_not_play_on_alone():
    game = three_playing()
    assert of(Closed, game.run(LoseReach(SARA), LoseReach(MINA))) == []
    assert [event.why for event in of(Closed, game.run(LoseReach(ALI)))] == [Ending.UNATTENDED]


def test_someone_who_waits_for_the_next_hand_does_not_keep_this_one_going():
    game = arranged("R5", "R1", "R2", "R3", "R4", computers=2, target=200)
    game.run(Leave(MINA), join(MINA))
    assert of(Paused, game.run(Leave(SARA)))
