"""A cup's draw, and how one of its tables ends."""

from random import Random

import pytest

from core.table import cup as rules
from core.table.absence import Appear
from core.table.clock import Tick
from core.table.cup import Cup, Stage
from core.table.denials import Denial
from core.table.pause import Pause
from core.table.seating import Leave, LoseReach
from core.table.state import CupPlace, Options
from tests.table.driver import ALI, MINA, REZA, SARA, START, arranged, join


def rounds_of(people):
    cup = Cup("C", 1, Options(), "", {}, 0, list(range(1, people + 1)))
    while cup.stage is not Stage.OVER:
        drawn = rules.draw_round(cup, 0, Random(people))
        yield [len(table.players) for table, _ in drawn]
        for table, seat in drawn:
            rules.record(cup, table, table.players, table.players[: seat.qualifiers], 0)
    assert cup.champion


@pytest.mark.parametrize(
    ("people", "rounds"),
    [(2, [[2]]), (7, [[4, 3], [4]]), (18, [[6] * 3, [6]]), (60, [[6] * 10, [5, 5], [4]])],
)
def test_the_draw(people, rounds):
    assert list(rounds_of(people)) == rounds


def test_any_number_comes_down_to_one_champion_at_even_tables():
    for people in range(2, 61):
        assert all(2 <= min(sizes) >= max(sizes) - 1 and max(sizes) <= 6 for sizes in rounds_of(people))


def cup_table(*hands, qualifiers=2):
    game = arranged("R5 " + "B1 B2 B3 B4 B6 B7 B8 B9 " * 2, *hands, rules="play_on", timer=60)
    game.table.cup = CupPlace("C", 1, 1, qualifiers, START + rules.ROUND_LASTS)
    return game


def test_it_plays_until_its_qualifiers_are_out():
    game = cup_table("R1", "R2", "G9 G8", "G1")
    game.move(SARA, "R1")
    assert not game.table.closed
    game.move(MINA, "R2")
    assert game.table.cup_outcome == ([SARA, MINA, REZA, ALI], [SARA, MINA])


def test_a_stand_in_never_qualifies_ahead_of_a_person_even_if_they_return():
    game = cup_table("R1", "R2", "G9", qualifiers=1)
    game.run(LoseReach(SARA))
    game.wait(2)
    game.run(Appear(SARA))
    game.move(MINA, "R2")
    assert game.table.cup_outcome == ([MINA, ALI, SARA], [MINA])


def test_when_time_is_up_the_fewest_points_go_through():
    game = cup_table("G9", "G1", "G2")
    game.now += rules.ROUND_LASTS
    game.wait(1)
    assert game.table.cup_outcome.through == [MINA, ALI]


def test_leavers_do_not_go_through_and_nobody_joins_or_pauses():
    game = cup_table("G9", "G1", "G2")
    assert (game.refusal(join(REZA)), game.refusal(Pause(SARA))) == (
        Denial.CUP_HAS_BEGUN,
        Denial.CANNOT_PAUSE,
    )
    game.run(Leave(MINA), Leave(ALI))
    assert game.table.cup_outcome.through == [SARA]


def test_an_outage_adds_its_length_to_a_round_and_decides_nothing():
    game = arranged("R5 B1 B2", "R1 G1", "R2 G2", "R3 G3")
    game.table.cup = CupPlace("C", 1, 1, 2, game.now + 60)
    ends_at = game.table.cup.ends_at
    game.run(Tick())
    game.outage(1300)
    game.wait(3)
    assert not game.table.closed and game.table.cup.ends_at == pytest.approx(ends_at + 1300)
    game.wait(61)
    assert game.table.cup_outcome


def test_a_cup_is_started_by_its_host_or_once_it_has_stalled_by_any_entrant():
    cup = rules.new("C", SARA, "", "", Options(timer=0), 0)
    rules.sign_up(cup, MINA, "", 0)
    assert cup.options.timer == 60 and not cup.has_played(SARA)
    assert [cup.may_start(id, 599) for id in (SARA, MINA, ALI)] == [True, False, False]
    assert [cup.may_start(id, 600) for id in (SARA, MINA, ALI)] == [True, True, False]
    rules.set_hour(cup, 5000)
    assert not any(cup.may_start(id, 4000) for id in (SARA, MINA))
    assert not cup.round_is_due(4999) and cup.round_is_due(5000) and not cup.has_lapsed(5000)
