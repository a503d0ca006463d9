"""Documents that this worker can't read: damaged ones, and those of a newer unobaz."""

import pytest

from telegram_bot.chat.messages import live
from telegram_bot.storage.documents.damaged import Damaged
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.port import Job, Write
from tests import virtual
from tests.messages import says, times_said
from tests.scenery import said, staged, turn_words, with_word

HANDS = ("R5 B1", "R1 R2 R3 G1", "R4 R6 R7 G2")


async def overwrite(stage, key, change):
    """Returns what it was, and what it is now."""
    (old,) = await stage.store.read([key])
    await stage.store.commit({}, [Write(key, new := change(old))])
    return old, new


@pytest.mark.parametrize("noticed_by", ["/new", "/end", "tap", "timer"])
@pytest.mark.parametrize(
    "damage", [lambda old: old[:90], lambda _: b"\xff\xfe", lambda old: old.replace(b'"players"', b'"x"')]
)
@staged
async def test_a_damaged_game_is_kept_aside_and_its_table_is_told_and_freed(stage, damage, noticed_by):
    sara, mina = await stage.arranged(*HANDS)
    key = Game.key((await stage.game()).id)
    _, content = await overwrite(stage, key, damage)
    if noticed_by == "tap":
        await stage.tap(sara, "R1")
    elif noticed_by != "timer":
        await stage.say(sara, noticed_by, stage.group)
    await stage.wait(25)
    assert [(kept.id, kept.content[:100]) for kept in await stage.documents(Damaged)] == [
        (key, content[:100])
    ]
    assert sum("is kept as" in error for error in stage.errors) == 1
    stage.errors.clear()
    assert [times_said(said(chat), "game-damaged") for chat in (stage.group, sara.chat, mina.chat)] == [
        1,
        1,
        1,
    ]
    assert not stage.table() and not stage.hand(mina)
    await stage.say(mina, "/new", stage.group)
    assert with_word(stage.group, "deal")


@pytest.mark.parametrize(
    "key", ["group:{group}", "chat:{group}", "chat:{mina}", "person:{sara}", "uptime:bot", "budget:bot"]
)
@staged
async def test_play_goes_on_past_any_other_damaged_document(stage, key):
    sara, mina = await stage.arranged(*HANDS)
    await overwrite(
        stage, key := key.format(group=stage.group.id, sara=sara.id, mina=mina.id), lambda _: b"{"
    )
    await stage.tap(sara, "R1", wait=5)
    await stage.say(sara, "/help", stage.group)
    assert turn_words(stage.hand(mina)) and says(said(stage.group), "help")
    assert key in stage.errors.pop() and [kept.id for kept in await stage.documents(Damaged)] == [key]


@staged
async def test_a_newer_game_waits_with_its_taps_and_holds_up_nothing_else(stage):
    sara, mina = await stage.arranged(*HANDS)
    key, hand = Game.key((await stage.game()).id), stage.hand(sara)
    old, newer = await overwrite(stage, key, lambda old: b"[99" + old[2:])
    assert says(await stage.tap(sara, "R1"), "upgrading")
    await stage.say(sara, "/new", wait=30)
    assert with_word(sara.chat, "deal") and hand in sara.chat.messages
    assert await stage.store.read([key]) == [newer] and not await stage.documents(Damaged)
    await overwrite(stage, key, lambda _: old)  # as if a worker had come that can read it
    await stage.wait(8)
    assert "R4" in turn_words(stage.hand(mina))


@staged
async def test_a_job_of_an_unknown_kind_is_left_for_a_newer_worker(stage):
    await stage.store.commit({}, jobs=[job := Job("future:1", "x", virtual.now(), b"[1,{}]")])
    await stage.wait(7200)
    assert job in [item async for item in stage.store.export()]


@staged
async def test_a_write_to_someone_in_many_games_words_one_screen_and_the_prompt_goes_first(
    stage, monkeypatch
):
    sara, mina = await stage.arranged(*HANDS)
    game, worded, in_private = await stage.game(), [], live.in_private
    for number in range(200):
        game.id = game.table.id = f"copy{number}"
        job = Job(f"chat:{mina.id}", f"screen:{game.id}", virtual.now() - 1)
        await stage.store.commit({}, [game.write()], [job])
    monkeypatch.setattr(live, "in_private", lambda *arguments: worded.append(1) or in_private(*arguments))
    hand, before = stage.hand(mina), len(stage.calls)
    await stage.tap(sara, "R1", wait=1)
    assert "R4" in turn_words(hand)
    await stage.wait(20)
    assert len(worded) <= len(stage.calls) - before
