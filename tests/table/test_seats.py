"""The lobby, the host, and who may sit."""

import pytest

from core.rules import MAX_PLAYERS, Reason
from core.table.denials import Denial
from core.table.events import Closed, Dealt, Kicked, Opened, Seated, Unseated
from core.table.lobby import AddComputer, Configure, Deal, DropComputer, Open, is_replaceable
from core.table.moves import Move
from core.table.removal import Kick, Removal, Remove
from core.table.results import Ending
from core.table.seating import Leave, LoseReach
from core.table.state import Options
from tests.table.driver import (
    ADMIN,
    ALI,
    COMPUTER,
    MINA,
    MINUTE,
    REZA,
    SARA,
    Driver,
    actor,
    between_hands,
    join,
    lobby,
    name_of,
    of,
    three_playing,
)


def test_opening_seats_the_host():
    game = Driver()
    assert game.run(Open(host_sits=True))[:2] == [Opened(), Seated(SARA)]
    assert game.seated == [SARA]


def test_a_host_without_a_seat_can_add_a_computer_but_not_deal():
    game = Driver()
    game.run(Open(host_sits=False), AddComputer(SARA), join(MINA))
    assert game.seated == [COMPUTER, MINA]
    assert game.refusal(Deal(actor(SARA))) == Denial.NOT_SEATED


def test_joining_twice_takes_one_seat():
    game = lobby()
    assert game.run(join(MINA)) == []
    assert game.seated == [SARA, MINA]


def test_a_computer_makes_room_until_ten_people_sit():
    game = lobby(MAX_PLAYERS - 1, computers=1)
    assert game.refusal(AddComputer(SARA)) == Reason.TABLE_FULL
    game.run(join(10))
    assert game.seated == list(range(1, 11))
    assert game.refusal(join(11)) == Reason.TABLE_FULL


def test_a_stranger_cannot_add_a_computer():
    assert lobby().refusal(AddComputer(ALI)) == Denial.NOT_SEATED


def test_computers_are_dropped_from_the_last():
    game = lobby(1, computers=2)
    game.run(DropComputer(actor(SARA)))
    assert game.seated == [SARA, COMPUTER]
    game.run(DropComputer(actor(SARA)))
    assert game.refusal(DropComputer(actor(SARA))) == Denial.NO_SUCH_PLAYER


def test_a_game_alone_has_one_to_three_computers_and_nobody_else():
    game = lobby(1, alone=True)
    assert game.seated == [SARA, COMPUTER]
    game.run(AddComputer(SARA), AddComputer(SARA))
    assert game.refusal(AddComputer(SARA)) == Denial.ENOUGH_COMPUTERS
    assert game.refusal(join(MINA)) == Denial.NOT_SEATED


@pytest.mark.parametrize(
    ("people", "rules", "reason"), [(1, "", Reason.TOO_FEW), (3, "teams", Reason.UNEVEN_TEAMS)]
)
def test_a_deal_needs_the_right_number_of_players(people, rules, reason):
    assert lobby(people, rules=rules).refusal(Deal(actor(SARA))) == reason


def test_the_deal_uses_the_last_options():
    game = lobby()
    assert game.refusal(Move(SARA, 0, "draw")) == Denial.NOT_DEALT
    assert Dealt(1) in game.run(Configure(actor(SARA), Options(target=200)), Deal(actor(SARA)))
    assert game.table.play.match.target == 200


@pytest.mark.parametrize(
    "command",
    [Deal(actor(SARA)), Configure(actor(SARA), Options()), AddComputer(SARA), DropComputer(actor(SARA))],
    ids=repr,
)
def test_a_dealt_table_cannot_be_set_up(command):
    assert three_playing().refusal(command) == Denial.ALREADY_DEALT


def test_anyone_seated_can_deal_two_minutes_after_the_last_sign_of_the_host():
    game = lobby()
    game.wait(MINUTE)
    game.run(AddComputer(SARA))
    game.wait(2 * MINUTE - 1)
    assert game.refusal(Deal(actor(MINA))) == Denial.HOST_DEALS
    game.wait(1)
    assert game.refusal(Deal(actor(ALI))) == Denial.NOT_SEATED
    assert Dealt(1) in game.run(Deal(actor(MINA)))
    assert game.table.host == SARA


def test_the_hosts_two_minutes_start_when_there_is_someone_to_play_with():
    game = lobby(1)
    game.wait(5 * MINUTE)
    game.run(join(MINA))
    assert game.refusal(Deal(actor(MINA))) == Denial.HOST_DEALS


def test_whoever_deals_for_a_host_without_a_seat_becomes_the_host():
    game = Driver()
    game.run(Open(host_sits=False), join(MINA), join(ALI))
    game.wait(2 * MINUTE)
    game.run(Deal(actor(ALI)))
    assert game.table.host == ALI


@pytest.mark.parametrize("start", [lambda: lobby(3), three_playing], ids=["lobby", "hand"])
@pytest.mark.parametrize(
    "command",
    [
        Leave(SARA),
        Kick(ADMIN, SARA),
        Remove(SARA, Removal.LEFT_GROUP),
        LoseReach(SARA),
        Remove(SARA, Removal.FORGOTTEN),
    ],
    ids=repr,
)
def test_a_host_who_drops_out_passes_the_table_on(start, command):
    game = start()
    game.run(command)
    assert game.table.host == MINA


def test_a_lobby_closes_when_its_host_leaves_only_computers():
    assert Closed(Ending.EMPTY) in lobby(1, computers=2).run(Leave(SARA))


def test_someone_out_of_reach_loses_their_seat_in_a_lobby():
    game = lobby()
    assert Unseated(MINA, out_of_reach=True) in game.run(LoseReach(MINA))
    assert Seated(MINA) in game.run(join(MINA))


def test_a_kicked_person_cannot_sit_again():
    game = lobby()
    assert of(Kicked, game.run(Kick(ADMIN, MINA)))
    assert game.refusal(join(MINA)) == Denial.KICKED
    assert game.refusal(Kick(ADMIN, MINA)) == Denial.NO_SUCH_PLAYER


def test_leaving_a_hand_does_not_dodge_a_kick():
    game = three_playing(target=200)
    game.run(Leave(ALI), Kick(ADMIN, ALI))
    assert game.refusal(join(ALI)) == Denial.KICKED


def test_only_expulsion_from_the_group_bars_a_return():
    game = lobby(3)
    game.run(Remove(MINA, Removal.LEFT_GROUP), Remove(ALI, Removal.EXPELLED))
    assert game.seated == [SARA]
    assert game.refusal(join(ALI)) == Denial.KICKED
    assert Seated(MINA) in game.run(join(MINA))


def test_a_latecomer_is_dealt_seven_without_disturbing_the_turn():
    game = three_playing()
    before = game.view()
    game.run(join(REZA))
    assert len(game.cards(REZA)) == 7
    assert (game.view().step, game.view().turn) == (before.step, before.turn)


def test_a_leaver_comes_back_only_for_the_next_hand():
    game = three_playing(target=200)
    game.run(Leave(ALI), join(ALI))
    assert game.view().waiting == (ALI,)
    assert game.view(ALI).hand.cards == ()
    assert game.refusal(Move(ALI, 0, "draw")) == Denial.WAITS_FOR_NEXT_HAND


def test_a_leaver_cannot_come_back_to_a_game_of_one_hand():
    game = three_playing()
    game.run(Leave(ALI))
    assert game.refusal(join(ALI)) == Reason.NO_ROOM_NOW


def test_forgetting_erases_the_name_and_the_points():
    game = between_hands()
    assert of(Unseated, game.run(Remove(SARA, Removal.FORGOTTEN))) == [Unseated(SARA)]
    assert name_of(SARA) not in repr(game.table)
    assert game.table.evening == {}


def test_a_rematch_keeps_the_computers_and_the_evening():
    last, game = between_hands(computers=2), Driver()
    game.run(Open(host_sits=True, last=last.table))
    assert game.seated == [SARA, -1, -2]
    assert game.table.evening == {SARA: 15}


def test_a_table_can_be_replaced_after_ten_minutes_with_no_move():
    game = three_playing(timer=0)
    game.wait(5 * MINUTE)
    game.move(SARA, "R1")
    assert not is_replaceable(game.table, game.now + 10 * MINUTE - 1)
    assert is_replaceable(game.table, game.now + 10 * MINUTE)
