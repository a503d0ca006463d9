"""A live message that the bot has given up writing, at a table where nothing changes afterwards."""

import asyncio
from unittest import mock

from telegram_bot.simulator import Delay, Fault
from telegram_bot.storage.port import StoreDown
from tests.scenery import BLANK_PICTURE, data_for, staged, with_word, words_of

LOST = Fault(504, "Gateway Timeout")
LOST_REPLY = Fault(504, "Gateway Timeout", after_effect=True)


def fail(stage, chat, fault, methods=("send", "edit")):
    def strike(method, params):
        return fault if method.startswith(methods) and params.number("chat_id") == chat.id else None

    stage.tg.fault = strike
    stage.expected_refusals = ("message is not modified",)


def recover(stage):
    stage.tg.fault = lambda *_: None


@staged
async def test_a_lobby_that_cannot_be_posted_again_is_edited_where_it_is(stage):
    sara, mina = await stage.gather(2)
    await stage.say(sara, "/new", stage.group, wait=30)
    lobby = with_word(stage.group, "join")
    fail(stage, stage.group, LOST, methods="send")
    await stage.say(sara, "/table", stage.group, wait=0)
    await stage.tap(mina, "join", stage.group, wait=20)
    assert lobby in stage.group.messages and mina.name in lobby.text


@staged
async def test_a_seat_that_could_not_be_shown_is_shown_after_a_pause(stage):
    sara, mina = await stage.gather(2)
    await stage.say(mina, "/start")
    await stage.say(sara, "/new", stage.group)
    fail(stage, mina.chat, LOST)
    await stage.tap(mina, "join", stage.group, wait=20)
    recover(stage)
    assert not with_word(mina.chat, "leave")
    await stage.wait(60)
    assert with_word(mina.chat, "leave")


@staged
async def test_a_table_that_could_not_be_written_comes_without_another_move(stage):
    sara, _ = await stage.arranged("R9 B1 B2 B3", "R1 R2 R3", "R4 G5 G6", settings=["timer/0"])
    await stage.wait(10)
    before = data_for(stage.table(), "catch")
    fail(stage, stage.group, LOST)
    await stage.tap(sara, "R1", wait=30)
    recover(stage)
    assert data_for(stage.table(), "catch") == before
    await stage.wait(60)
    assert data_for(stage.table(), "catch") == data_for(stage.hand(sara), "uno").replace("uno", "catch")


@staged
async def test_a_chat_that_never_answers_gets_few_copies_and_rings_once(stage):
    sara, mina = await stage.gather(2)
    await stage.say(mina, "/start")
    await stage.say(sara, "/new", stage.group)
    await stage.configure(sara, "timer/3600")
    fail(stage, mina.chat, LOST_REPLY)
    await stage.tap(mina, "join", stage.group, wait=25 * 60)
    copies = [message for message in mina.chat.messages if "leave" in words_of(message)]
    assert len(copies) == 5 and sum(not copy.silent for copy in copies) <= 1


@staged
async def test_writes_given_up_during_a_pause_do_not_lengthen_it(stage):
    _, mina = await stage.arranged("R9 B1 B2 B3", "R1 R2 R3", "R4 G5 G6", settings=["timer/0"])
    hand = stage.hand(mina)
    fail(stage, mina.chat, LOST)
    for _ in range(3):
        await stage.say(mina, "/table", wait=1)
        await stage.wait(18)
    recover(stage)
    await stage.say(stage.people[0], "/end", stage.group, wait=130)
    assert hand not in mina.chat.messages


@staged(table_pictures=True)
async def test_a_slow_upload_is_deleted_though_the_store_is_down_when_it_lands(stage, monkeypatch):
    monkeypatch.setattr("telegram_bot.chat.delivery.calls._drawn", lambda _: BLANK_PICTURE)
    sara, mina = await stage.arranged("R9 B1 B2 B3", "R1 R2 R3", "R4 G5 G6", settings=["timer/0"])
    fail(stage, mina.chat, Delay(before=8), methods="sendPhoto")
    commit = stage.store.commit = mock.AsyncMock(wraps=stage.store.commit)
    await stage.say(mina, "/table", wait=0)
    await stage.tap(sara, "R1", wait=6)
    commit.side_effect = StoreDown("simulated outage")
    await asyncio.sleep(4)
    commit.side_effect = None
    await stage.wait(15)
    stage.errors.clear()
    assert len([message for message in mina.chat.messages if "uno" in words_of(message)]) == 1
