"""What holds whatever people do and whenever they do it. `Crowd(seed).play()` repeats a failing table."""

import importlib
import pkgutil
from collections import Counter
from functools import cache
from math import inf
from random import Random

import msgspec
import pytest
from msgspec import structs

import core.table
from core.actions import DRAW
from core.cards import DECK, in_order
from core.table.clock import PromptShown, Tick, next_tick
from core.table.events import (
    Closed,
    CupTableEnded,
    Dealt,
    HandWon,
    Moved,
    MoveDropped,
    Resumed,
    Seated,
    SeedRevealed,
    StoodIn,
    TableEvent,
    TurnBegan,
    ViewsChanged,
)
from core.table.lobby import OpenCupTable
from core.table.moves import Move
from core.table.removal import Kick, Readmit, Removal, Remove
from core.table.results import Ending
from core.table.state import Table
from core.table.strangers import deals_at
from core.table.transition import Command
from core.table.view import HandView, view
from tests.table.crowd import Crowd
from tests.table.driver import MINUTE, START, copy, of

SEEDS = range(27)
STRANGER = 99
ROUNDING = 1e-6


@cache
def played(seed):
    return Crowd(seed).play()


@pytest.fixture(scope="module", autouse=True)
def forget_the_tables():
    yield
    played.cache_clear()


@pytest.fixture(params=SEEDS)
def game(request):
    return played(request.param)


def changes(game):
    return [step for step in game.steps if step.after != step.before]


def reloaded(table):
    return msgspec.json.decode(msgspec.json.encode(table), type=Table)


def viewers(table):
    return [None, STRANGER, *(human.id for human in table.people)]


def time_since(moment, step, game):
    """Net of outages."""
    lost = sum(max(0, min(end, step.at) - max(start, moment)) for start, end in game.outages)
    return step.at - moment - lost + ROUNDING


def timed_out(step):
    human = step.before.awaited
    return isinstance(step.command, Tick) and human and step.after.players[human.id].misses > human.misses


def drew_a_playable_card(step):
    return [event.action for event in of(Moved, step.events)] == [DRAW] and step.after.play.match.hand.drawn


def with_other_secrets(table, viewer, random):
    """The same table, with every card that the viewer can't see dealt anew."""
    match = (table := copy(table)).play.match
    hand, seat = match.hand, match.seat_of(viewer)
    places = [hand.pile, *(held for other, held in enumerate(hand.cards) if other != seat)]
    hidden = [card for place in places for card in place]
    random.shuffle(hidden)
    for place in places:
        place[:] = [hidden.pop() for _ in place]
    if hand.drawn and seat != hand.turn:
        hand.drawn = hand.cards[hand.turn][-1]
    if hand.four:
        hand.four = structs.replace(hand.four, honest=not hand.four.honest, cards=())
    hand.looks = tuple(look for look in hand.looks if look.challenger == seat)
    return table


def test_the_crowd_reaches_every_command_and_event():
    names = (module.name for module in pkgutil.iter_modules(core.table.__path__, "core.table."))
    things = [thing for name in names for thing in vars(importlib.import_module(name)).values()]
    commands = {thing for thing in things if isinstance(thing, type) and hasattr(thing, "run")} - {Command}
    steps = [step for seed in SEEDS for step in played(seed).steps]
    events = [event for step in steps for event in step.events]
    assert {type(step.command) for step in steps if not step.refusal} == commands - {OpenCupTable}
    rare = {MoveDropped, CupTableEnded}  # test_fair_play.py and test_cup.py have them
    assert set(map(type, events)) | rare == {kind for kind in TableEvent.__subclasses__() if kind in things}
    assert {Ending.WON, Ending.EXPIRED, Ending.UNATTENDED} <= {event.why for event in of(Closed, events)}
    assert Dealt(2) in events
    assert any(map(timed_out, steps))
    assert any(map(drew_a_playable_card, steps))


def test_a_refused_command_changes_nothing(game):
    for step in game.steps:
        assert not step.refusal or step.after == step.before, step.command


def test_a_table_survives_json(game):
    for step in changes(game):
        assert reloaded(step.after) == step.after


@pytest.mark.parametrize("seed", SEEDS[4:8])
def test_a_table_that_is_reloaded_all_the_time_behaves_the_same(seed):
    def reload(game):
        game.table = reloaded(game.table)

    assert Crowd(seed, between=reload).play().steps == played(seed).steps


def test_exactly_those_whose_view_changed_are_told(game):
    for step in game.steps:
        changed = []
        if step.after != step.before:
            changed = [id for id in viewers(step.after) if view(step.after, id) != view(step.before, id)]
        told = [
            id
            for event in of(ViewsChanged, step.events)
            for id in ([None, STRANGER] if event.onlookers else []) + event.people
        ]
        assert told == changed, step.command


def test_no_view_depends_on_a_card_that_its_viewer_may_not_see(game):
    random = Random(0)
    for step in changes(game):
        if (table := step.after).play:
            viewer = random.choice([None, STRANGER, *table.players])
            seen = view(table, viewer)
            assert view(with_other_secrets(table, viewer, random), viewer) == seen
            if isinstance(seen, HandView):
                match = table.play.match
                own = [] if (seat := match.seat_of(viewer)) is None else match.hand.cards[seat]
                assert list(seen.hand.cards) == in_order(own)


def test_a_playable_drawn_card_changes_no_other_view(game):
    for step in filter(drew_a_playable_card, game.steps):
        for viewer in set(viewers(step.after)) - {step.before.on_turn.id}:
            if not timed_out(step):
                assert view(step.after, viewer) == view(step.before, viewer)


def test_an_open_table_has_always_asked_for_its_next_tick(game):
    for step in game.steps:
        if not step.after.closed:
            # What falls due in an outage is looked at again within two seconds.
            lately_out = any(start <= step.at <= end + 2 for start, end in game.outages)
            assert step.tick_at <= max(next_tick(step.after), step.at + 2 * lately_out) < inf, step.command


def test_a_tick_does_something_or_asks_for_a_later_one(game):
    for step in game.steps:
        if isinstance(step.command, Tick) and step.after == step.before and not step.after.closed:
            assert step.events[-1].at > step.at


def test_nobody_loses_a_turn_early(game):
    began = shown = inf
    for step in game.steps:
        command, table = step.command, step.before
        if isinstance(command, PromptShown) and table.awaited and command.turn == view(table).turn:
            shown = min(shown, command.at)
        elif timed_out(step):
            # Of the four seconds of grace, a prompt that is hardly late may take one.
            assert time_since(shown, step, game) >= table.time_limit - table.play.clock.used + 3
            assert table.options.timer and table.terms.is_shared and not command.in_outage
        elif isinstance(command, Tick) and of(StoodIn, step.events):
            assert shown == inf
            assert time_since(began, step, game) >= 30
        if of((TurnBegan, Resumed), step.events):
            began, shown = step.at, inf


def test_no_table_closes_early_for_idleness(game):
    active = START
    for step in game.steps:
        if of(Seated, step.events) or (isinstance(step.command, Move) and not step.refusal):
            active = step.at
        if not any(event.why == Ending.IDLE for event in of(Closed, step.events)):
            continue
        if step.before.terms.among_strangers and step.before.in_lobby:  # An outage has outlasted their wait.
            assert step.at > deals_at(step.before) + MINUTE
        else:
            assert time_since(active, step, game) >= (30 if step.after.terms.is_shared else 24 * 60) * MINUTE


def test_an_abandoned_table_closes_once_and_stays_as_it_is(game):
    assert game.table.closed
    assert len([event for step in game.steps for event in of(Closed, step.events)]) == 1
    for step in game.steps:
        if step.before.closed and getattr(step.command, "reason", None) is not Removal.FORGOTTEN:
            assert (step.events, step.after) == ([], step.before)


def test_all_108_cards_are_somewhere(game):
    deck = sorted(DECK)
    for step in changes(game):
        if step.after.play:
            hand = step.after.play.match.hand
            assert sorted(card for place in (hand.pile, hand.discards, *hand.cards) for card in place) == deck


def test_the_table_and_its_match_agree_on_who_is_there(game):
    for step in changes(game):
        if (table := step.after).play and not table.closed:
            assert {player.id for player in table.present} == set(table.play.match.scores)
            if table.terms.among_strangers:
                assert table.host is None, step.command
            else:
                assert table.host in table.attending or table.paused_at, step.command


def test_a_kicked_person_never_sits_again(game):
    barred = set()
    for step in game.steps:
        match step.command:
            case Kick(by, person) if not step.refusal and by.id != person:
                barred.add(person)
            case Remove(person, Removal.EXPELLED) if not step.before.closed:
                barred.add(person)
            case Readmit(person):
                barred.discard(person)
        assert barred.isdisjoint(human.id for human in step.after.people)


def test_each_hand_is_revealed_once_and_won_once_at_most(game):
    dealt, won, revealed = [], Counter(), []
    for step in game.steps:
        dealt += [event.number for event in of(Dealt, step.events)]
        won.update(event.result.standings.number for event in of(HandWon, step.events))
        revealed += [event.match for event in of(SeedRevealed, step.events)]
        assert len(revealed) == len(dealt) - bool(
            step.after.play and step.after.play.match.playing and not step.after.closed
        )
    assert [match.number for match in revealed] == dealt == list(range(1, len(dealt) + 1))
    assert won == Counter(match.number for match in revealed if match.hand.winner is not None)
