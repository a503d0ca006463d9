"""How hands end, what they count for, the next deal, and closing."""

import pytest

from core.rules import Reason
from core.shuffle import fingerprint
from core.table.absence import Appear
from core.table.catches import Catch
from core.table.clock import Tick
from core.table.denials import Denial
from core.table.endings import Close, End
from core.table.events import Closed, Dealt, HandWon, SeedRevealed
from core.table.lobby import Ready
from core.table.moves import Call, Move
from core.table.removal import Kick, Removal, Remove
from core.table.results import Counts, Ending, Tally
from core.table.seating import Leave, LoseReach
from tests.table.driver import (
    ADMIN,
    ALI,
    MINA,
    REZA,
    SARA,
    actor,
    arranged,
    between_hands,
    join,
    name_of,
    of,
    three_playing,
)


def endings(events):
    return [event.why for event in of(Closed, events)]


def credits(events):
    (won,) = of(HandWon, events)
    return {credit.person: (credit.won, credit.points) for credit in won.credits}


def ready(game, *people):
    return game.run(*(Ready(person, game.table.step) for person in people))


def test_the_last_card_of_a_single_hand_wins_the_table():
    events = (game := arranged("R5", "R1", "G7 W")).move(SARA, "R1")
    won, _, closed = of((HandWon, SeedRevealed, Closed), events)
    assert credits(events) == {SARA: (True, 57), MINA: (False, 0)}
    assert won.result.counts is Counts.FULLY
    assert [holding.cards for holding in won.result.holdings] == [[], ["G7", "W"]]
    assert (closed.why, game.table.closing.standings.leaders) == (Ending.WON, [SARA])


@pytest.mark.parametrize(("left", "closes"), [("W W W W", [Ending.WON]), ("W W W Gskip G+2 G9", [])])
def test_a_match_ends_at_its_target(left, closes):
    assert endings(arranged("R5", "R1", left, target=200).move(SARA, "R1")) == closes


def test_partners_win_together():
    events = arranged("R5", "R1", "G2", "G3", "G4", rules="teams").move(SARA, "R1")
    assert credits(events) == {SARA: (True, 6), MINA: (False, 0), ALI: (True, 6), REZA: (False, 0)}


def test_a_match_ends_short_when_the_teams_are_uneven():
    game = arranged("R5", "R1", "G2", "G3", "G4", rules="teams", target=200)
    events = game.run(Leave(REZA)) + game.move(SARA, "R1")
    assert of(HandWon, events)[0].result.uneven_teams
    assert endings(events) == [Ending.WON]


def test_beating_computers_is_no_contest():
    events = arranged("R5", "R1", "G7", computers=1).move(SARA, "R1")
    assert credits(events) == {SARA: (True, 7)}
    assert of(HandWon, events)[0].result.counts is Counts.AGAINST_COMPUTERS


def test_a_stand_ins_win_is_not_credited():
    game = arranged("R5", "R1", "G7", "G8")
    game.run(LoseReach(SARA))
    events = game.wait(1)
    result = of(HandWon, events)[0].result
    assert (result.winners, result.stand_in_winners, result.points) == ([], (SARA,), 0)
    assert credits(events)[SARA] == (False, 0)


def test_a_walkover_credits_nobody():
    events = arranged("R5", "R1 R2", "G7", target=200).run(Leave(MINA))
    assert of(HandWon, events)[0].result.walkover
    assert (credits(events), endings(events)) == ({}, [Ending.WON])


def test_bluffs_challenges_and_catches_are_tallied():
    game = arranged("R5", "W+4 R1", "G3")
    game.move(SARA, "W+4/G")
    game.wait(3)
    game.run(Catch(MINA))
    (won,) = of(HandWon, game.move(MINA, "challenge", "G3"))
    assert won.result.tallies == {
        SARA: Tally(bluffs=1, most_cards=7, turns=1, cards=1),
        MINA: Tally(exposed=(SARA,), catches=1, most_cards=1, turns=1, cards=1),
    }


def test_the_next_hand_is_dealt_when_everyone_is_ready():
    game = between_hands()
    assert of(Dealt, ready(game, SARA, SARA, ALI)) == []
    assert game.view().unready == (MINA,)
    assert Dealt(2) in ready(game, MINA)
    assert game.view().scores == (15, 0, 0)


def test_the_next_hand_is_dealt_thirty_seconds_after_the_first_is_ready():
    game = between_hands()
    assert of(Dealt, game.wait(100) + ready(game, SARA) + game.wait(20)) == []
    assert of(Dealt, ready(game, MINA) + game.wait(9.75)) == []
    assert of(Dealt, game.wait(0.25)) == [Dealt(2)]


@pytest.mark.parametrize("command", [Leave(ALI), LoseReach(ALI), Kick(ADMIN, ALI)], ids=repr)
def test_nobody_waits_for_someone_who_has_dropped_out(command):
    game = between_hands()
    ready(game, SARA, MINA)
    assert Dealt(2) in game.run(command)


def test_someone_who_joins_between_hands_is_dealt_in():
    game = between_hands()
    game.run(join(REZA))
    ready(game, SARA, MINA, ALI, REZA)
    assert game.view().seats == (SARA, MINA, ALI, REZA)


def test_the_last_hands_buttons_do_nothing():
    game = between_hands()
    step = game.table.step
    assert game.refusal(Move(MINA, step, "draw")) == Reason.HAND_OVER
    assert game.refusal(Ready(MINA, step - 1)) == Denial.STALE_STEP
    ready(game, SARA, MINA, ALI)
    assert game.refusal(Ready(MINA, step)) == Denial.ALREADY_DEALT
    assert game.refusal(Move(game.on_turn, step, "draw")) == Denial.STALE_STEP


def test_a_match_is_deserted_when_one_player_is_left_between_hands():
    events = (game := between_hands()).run(Leave(SARA), Leave(MINA))
    assert endings(events) == [Ending.DESERTED]
    assert game.table.closing.standings.leaders == [ALI]


def test_ending_a_hand_early_reveals_the_seed_behind_its_fingerprint():
    game = three_playing()
    shown = game.view().fingerprint
    revealed, closed = of((HandWon, SeedRevealed, Closed), game.run(End(actor(SARA))))
    assert fingerprint(revealed.match.hand.seed) == shown
    assert (closed.why, game.table.closing.by.name) == (Ending.ENDED, name_of(SARA))


def test_ending_between_hands_names_the_leader_and_reveals_nothing_again():
    (closed,) = of((SeedRevealed, Closed), (game := between_hands()).run(End(actor(SARA))))
    assert closed.why is Ending.ENDED and game.table.closing.standings.leaders == [SARA]


@pytest.mark.parametrize(
    ("command", "why"), [(Leave(SARA), Ending.ENDED), (Remove(SARA, Removal.FORGOTTEN), Ending.FORGOTTEN)]
)
def test_a_game_alone_ends_with_its_person(command, why):
    events = arranged("R5", "R1", "G7", computers=1, alone=True).run(command)
    assert (endings(events), of(HandWon, events)) == ([why], [])


def test_a_closed_table_only_forgets():
    game = three_playing()
    game.run(Close(Ending.ENDED))
    commands = [join(REZA), Move(SARA, 0, "R1"), Call(SARA), Catch(MINA), Leave(ALI), Kick(ADMIN, ALI)]
    commands += [Appear(SARA), Ready(SARA, 0), Close(Ending.IDLE)]
    assert {game.refusal(command) for command in commands} == {Denial.CLOSED}
    assert game.run(Tick()) == []
    game.run(Remove(SARA, Removal.FORGOTTEN))
    assert name_of(SARA) not in repr(game.table)
