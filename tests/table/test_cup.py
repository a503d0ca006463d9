"""A cup's commands and its draw, and how one of its tables ends."""

from random import Random

import pytest

from core.cup import state as cups
from core.cup.apply import apply
from core.cup.state import Stage
from core.cup.transition import RecordTable, RoundDrawn, SetHour, StartsSoon
from core.table.absence import Appear
from core.table.clock import Tick
from core.table.denials import Denial, Denied
from core.table.events import ViewsChanged
from core.table.kinds import TableKind
from core.table.lobby import Deal
from core.table.moves import Call
from core.table.pause import Pause
from core.table.removal import Removal, Remove
from core.table.seating import Leave, LoseReach
from core.table.state import CupOutcome, CupPlace, Options
from tests.table.driver import ADMIN, ALI, MINA, REZA, SARA, START, actor, arranged, copy, join, of


def run(cup, *commands, now=0):
    return [event for command in commands for event in apply(cup, command, now, Random(1))]


def denial(cup, command, now=0):
    before = copy(cup)
    with pytest.raises(Denied) as raised:
        run(cup, command, now=now)
    assert cup == before
    return raised.value.why


def signed_up(*people):
    cup = cups.new("cup", SARA, "Sara", "", Options(timer=0), 0)
    run(cup, *map(join, people))
    return cup


def rounds_of(people):
    cup = signed_up(*range(1, people + 1))
    events = run(cup, Deal(actor(SARA)))
    while cup.stage is not Stage.OVER:
        (drawn,) = of(RoundDrawn, events)
        yield [len(table.players) for table in cup.tables]
        for table in cup.tables[:]:
            through = table.players[: drawn.places[table.game].qualifiers]
            run(cup, RecordTable(table.game, CupOutcome(list(table.players), list(through), played=through)))
        events = run(cup, Tick(), now=cup.due_at)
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
    game.table.kind, game.table.host = TableKind.CUP, None
    game.table.cup = CupPlace("C", 1, 1, qualifiers, START + cups.ROUND_LASTS)
    return game


def test_it_plays_until_its_qualifiers_are_out():
    game = cup_table("R1", "R2", "G9 G8", "G1")
    game.move(SARA, "R1")
    assert not game.table.closed
    game.move(MINA, "R2")
    assert game.table.cup_outcome[:2] == ([SARA, MINA, REZA, ALI], [SARA, MINA])


def test_a_stand_in_never_qualifies_ahead_of_a_person_even_if_they_return():
    game = cup_table("R1", "R2", "G9", qualifiers=1)
    game.run(LoseReach(SARA))
    game.wait(2)
    game.run(Appear(SARA))
    game.move(MINA, "R2")
    assert game.table.cup_outcome[:2] == ([MINA, ALI, SARA], [MINA])


def test_when_time_is_up_the_fewest_points_go_through():
    game = cup_table("G9", "G1", "G2")
    game.now += cups.ROUND_LASTS
    game.wait(1)
    assert game.table.cup_outcome.through == [MINA, ALI]


def test_leavers_do_not_go_through_and_nobody_joins_or_pauses():
    game = cup_table("G9", "G1", "G2")
    assert (game.refusal(join(REZA)), game.refusal(Pause(actor(SARA)))) == (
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
    cup = signed_up(MINA, REZA)
    assert cup.options.timer == 60
    assert [denial(cup, Deal(actor(id)), 599) for id in (MINA, ALI)] == [Denial.HOST_OR_ADMIN_ONLY] * 2
    assert denial(cup, Deal(actor(ALI)), 600) == Denial.HOST_OR_ADMIN_ONLY
    for id, now in ((SARA, 599), (MINA, 600)):
        assert of(RoundDrawn, run(copy(cup), Deal(actor(id)), now=now))


def test_a_cup_that_is_set_for_an_hour_is_the_admins_and_starts_by_itself():
    cup = signed_up(MINA, REZA)
    assert denial(cup, SetHour(actor(SARA), 5000, 5000)) == Denial.ADMINS_ONLY
    run(cup, SetHour(ADMIN, 5000, 5000))
    assert [denial(cup, Deal(actor(id)), 4000) for id in (SARA, MINA)] == [Denial.ADMINS_ONLY] * 2
    assert len(of(StartsSoon, run(cup, Tick(), Tick(), now=4999))) == 1 and not cup.rounds
    assert not of(RoundDrawn, run(cup, Tick(in_outage=True), now=5000))
    assert of(RoundDrawn, run(cup, Tick(), now=5000))


def test_an_arrival_changes_only_the_board_and_the_newcomers_view():
    assert of(ViewsChanged, run(signed_up(SARA, MINA), join(ALI))) == [ViewsChanged([ALI], True, None)]


def test_a_command_that_means_nothing_to_a_cup_is_denied():
    assert denial(signed_up(SARA), Call(SARA)) == Denial.UNKNOWN_COMMAND


@pytest.mark.parametrize("reason", Removal)
def test_a_removed_host_hands_the_cup_on_whether_or_not_they_had_entered(reason):
    for entrants in ([MINA, ALI], [SARA, MINA, ALI]):
        run(cup := signed_up(*entrants), Remove(SARA, reason))
        assert (cup.host, cup.entrants) == (MINA, [MINA, ALI])
        assert (SARA in cup.names) == (reason is not Removal.FORGOTTEN)
