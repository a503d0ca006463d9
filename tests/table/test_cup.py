"""A cup's draw, and how one of its tables ends."""

from random import Random

import pytest

from core.table import cup as rules
from core.table.absence import Appear
from core.table.cup import Cup, Stage
from core.table.denials import Denial
from core.table.pause import Pause
from core.table.seating import Leave, LoseReach
from core.table.state import CupSeat, Options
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
    game.table.cup = CupSeat("C", 1, 1, qualifiers, START + rules.ROUND_LASTS)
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
