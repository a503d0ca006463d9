"""A person is removed in one way: from tables, cups and hosting alike."""

from functools import partial

import pytest

from telegram_bot.commands import controls
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.person import Person
from tests.bot.test_cup import cup_of, play, signed_up
from tests.messages import says
from tests.scenery import said, staged, with_word


async def ban(stage, person):
    await stage.say(stage.boss, "/ban", stage.group, reply_to=person.say("سلام", chat=stage.group))


async def leave_the_group(stage, person):
    stage.group.remove(person)
    await stage.wait()


async def block(stage, person):
    await stage.services.db.transact(partial(controls.block, stage.services.runner, str(person.id)))
    await stage.wait()


async def forget(stage, person):
    await stage.say(person, "/forget")
    await stage.tap(person, "forget/yes", wait=8)


REMOVALS = [ban, leave_the_group, block, forget]


@pytest.mark.parametrize("remove", REMOVALS)
@staged
async def test_a_removed_host_who_has_no_seat_passes_the_lobby_on(stage, remove):
    sara, mina, ali = await stage.gather(3)
    await stage.say(sara, "/new", stage.group)
    for person in (mina, ali):
        await stage.tap(person, "join", stage.group)
    await remove(stage, sara)
    assert says(with_word(stage.group, "deal").text, "lobby", name=mina.name)
    if remove is ban:
        await stage.say(sara, "/kick", stage.group, reply_to=ali.say("سلام", chat=stage.group))
        await stage.say(sara, "/end", stage.group)
        assert says(said(stage.group), "host-or-admin-only")
    await stage.tap(mina, "deal", stage.group, wait=5)
    assert stage.hand(mina) and stage.hand(ali)


@pytest.mark.parametrize("remove", REMOVALS)
@staged
async def test_an_empty_lobby_goes_with_its_removed_host(stage, remove):
    sara, _ = await stage.gather(2)
    await stage.say(sara, "/new", stage.group)
    await remove(stage, sara)
    assert not with_word(stage.group, "deal")


@staged
async def test_a_cups_host_who_is_forgotten_is_not_stored_again_by_the_next_round(stage):
    host, *people = await stage.gather(8)
    await stage.say(host, "/cup", stage.group)
    for person in people:
        await stage.tap(person, "join", stage.group, wait=0.3)
    await forget(stage, host)
    assert (await cup_of(stage)).host == people[0].id and host.id not in (await cup_of(stage)).names
    await stage.tap(people[0], "deal", stage.group, wait=8)
    assert all(map(stage.hand, people))
    assert host.id not in [person.id for person in await stage.documents(Person)]
    assert {game.table.host for game in await stage.documents(Game)} == {None}


@staged
async def test_an_entrant_who_blocks_the_bot_during_the_sign_up_is_not_dealt_in(stage):
    sara, mina, ali = await signed_up(stage, 3)
    stage.expected_refusals = ["blocked by the user"]
    ali.block()
    await stage.wait()
    assert says(said(stage.group), "out-of-reach-lobby", name=ali.name)
    await stage.tap(sara, "deal", stage.group, wait=8)
    assert set((await stage.state()).players) == {sara.id, mina.id}


@pytest.mark.parametrize("remove", [ban, leave_the_group, block])
@staged
async def test_a_qualifier_who_is_removed_between_rounds_is_out_and_is_told(stage, remove, monkeypatch):
    monkeypatch.setattr("core.hand.HAND_SIZE", 2)
    people = await signed_up(stage, 7)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    await play(stage, people, lambda: all(says(said(p.chat), "cup-rank-through") for p in people))
    removed = stage.tg.people[(await cup_of(stage)).entrants[-1]]
    await remove(stage, removed)
    assert says(removed.chat.messages[-1].text, "cup-you-were-removed")
    assert not says(said(removed.chat), "cup-you-are-through")
    through = [line for line in said(stage.group).splitlines() if says(line, "cup-through")]
    assert len(through) == 2 and not any(removed.name in line for line in through)
    await stage.wait(30)
    assert says(stage.table().text, "cup-final") and not stage.hand(removed)


@pytest.mark.parametrize("remove", [ban, leave_the_group, block])
@staged
async def test_an_entrant_who_is_removed_during_a_round_is_told_too(stage, remove):
    people = await signed_up(stage, 4)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    await remove(stage, people[1])
    assert says(said(people[1].chat), "cup-you-were-removed") and not stage.hand(people[1])
