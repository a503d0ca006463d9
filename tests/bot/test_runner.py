"""What holds for every request and command, whichever front end it came through."""

import itertools

import pytest

from telegram_bot import app
from telegram_bot.games.room import MOST_PAUSED
from telegram_bot.games.runner import Runner
from telegram_bot.storage.documents.game import Game
from tests import virtual
from tests.messages import says
from tests.scenery import Stage, data_for, said, staged, with_word, words_of


@pytest.mark.parametrize("word", ["react/bravo", "gap"])
@staged
async def test_a_late_catch_that_an_idle_tap_settles_is_shown_everywhere(stage, word, monkeypatch):
    sara, mina, ali = await stage.arranged("R5", "R1 G1", "R2 G2 G3", "R3 G4 G5")
    await stage.tap(sara, "R1", wait=0.5)
    await stage.tap(ali, "catch", wait=0.5)
    await stage.tap(mina, "R2", wait=0)
    monkeypatch.setattr("telegram_bot.games.timers.find_contest", lambda *_: stage.wait(0))  # No timer runs.
    await stage.wait(10)
    assert says(stage.table().text, "seat-on-turn", name=mina.name)
    await stage.forge(ali, word, wait=8)
    assert says(stage.table().text, "seat-on-turn", name=ali.name) and len(stage.cards(sara)) == 3


@staged
async def test_top_shows_the_name_that_its_asker_has_just_taken(stage):
    sara, _ = await stage.arranged("R5", "R1", "G7")
    await stage.tap(sara, "R1", wait=8)
    sara.name = "سارینا"
    await stage.say(sara, "/top", stage.group)
    assert says(stage.group.messages[-1].text, "top-line", name="سارینا")


@staged
async def test_a_rematch_alone_is_dealt_at_once(stage):
    (sara,) = await stage.gather(1)
    await stage.say(sara, "/new")
    await stage.tap(sara, "deal")
    await stage.arrange("R5", "R1", "G7")
    await stage.tap(sara, "R1", wait=8)
    result = with_word(sara.chat, "again")
    for _ in range(2):
        await stage.tap_on(sara, result, data_for(result, "again"), wait=0.2)
    await stage.wait()
    assert not with_word(sara.chat, "restart")
    assert stage.hand(sara) and sum(game.is_open for game in await stage.documents(Game)) == 1


@pytest.mark.parametrize("way_out", ["/leave", "/end", "leave"])
@pytest.mark.parametrize("pause", [0.5, 4, 10])
@staged
async def test_opening_and_leaving_tables_for_two_minutes_posts_at_most_five_messages(stage, way_out, pause):
    sara, _ = await stage.gather(2)
    await stage.say(sara, "/start")
    before, until = len(stage.calls), virtual.now() + 120
    for text in itertools.cycle(["/new", way_out]):
        if virtual.now() >= until:
            break
        if text != "leave":
            await stage.say(sara, text, stage.group, wait=pause)
        elif with_word(stage.group, "leave"):
            await stage.tap(sara, "leave", stage.group, wait=pause)
    posts = [c for c in stage.calls[before:] if c.chat_id == stage.group.id and c.method == "sendMessage"]
    assert 2 <= len(posts) <= 5


@staged
async def test_one_limit_holds_for_tables_that_are_paused_and_those_that_pause_by_themselves(stage):
    sara, mina = await stage.gather(2)
    for _ in range(MOST_PAUSED + 1):
        await stage.say(sara, "/new", stage.group, wait=60)
        for person, word in ((sara, "join"), (mina, "join"), (sara, "deal")):
            await stage.tap(person, word, stage.group, wait=4)
            if word == "join" and "target/500" in str(with_word(stage.group, "deal").buttons):
                await stage.tap(sara, "target/500", stage.group, wait=4)
        await stage.say(sara, "/pause", stage.group)
    assert says(stage.group.messages[-1].text, "too-many-paused", most=MOST_PAUSED)
    await stage.wait(3600)
    assert says(said(stage.group), "closed-no-room")
    assert sum(game.is_open for game in await stage.documents(Game)) == MOST_PAUSED


def test_the_listeners_order_changes_nothing(monkeypatch):
    async def evening():
        await (stage := Stage()).start()
        people = await stage.dealt(3)
        await stage.play_hand(people)
        await stage.tap(people[0], "again", stage.group, wait=8)
        await stage.tap(people[0], "leave", stage.group, wait=8)
        await stage.crash()
        await stage.tg.close()
        return [said(chat) for chat in (stage.group, *(p.chat for p in people))], await stage.stored()

    monkeypatch.setattr("core.hand.HAND_SIZE", 2)
    usual = virtual.run(evening())
    monkeypatch.setattr(app, "Runner", lambda listeners, *rest: Runner(listeners[::-1], *rest))
    screens, stored = virtual.run(evening())
    assert (screens, sorted(stored)) == (usual[0], sorted(usual[1]))


@staged
async def test_an_admin_who_has_abandoned_one_table_can_still_set_a_cups_hour(stage):
    await stage.gather(2)
    for command in ("/new", "/end", "/cup"):
        await stage.say(stage.boss, command, stage.group, wait=4)
    await stage.tap(stage.boss, "when/", stage.group, wait=4)
    for page in ("day/", "at/"):
        word = max(word for word in words_of(stage.group.messages[-1]) if page in word)
        await stage.tap(stage.boss, word, stage.group, wait=4)
    assert says(said(stage.group), "cup-set-for")
