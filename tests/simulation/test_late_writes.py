"""A write that outlives its claim, in the cases that take too many seeds to come by."""

import asyncio
from unittest import mock

from telegram_bot.chat.delivery.jobs import RECHECK, SCREEN, chat_job, kind_of
from telegram_bot.storage.documents.chat import Chat
from telegram_bot.storage.lanes import LEASE
from telegram_bot.storage.port import Job, StoreDown
from tests.scenery import staged, turn_words, words_of

HANDS = ("R1 R2 R3", "R4 G5 G6")


def stall_next_write(stage, person, then=lambda: None):
    request, waiting = stage.services.bot.request, [str(person.id)]
    do_request = request.do_request

    async def stalling(url, method, request_data, **timeouts):
        if request_data.json_parameters.get("chat_id") in waiting:
            waiting.clear()
            await asyncio.sleep(LEASE + 3)
            then()
        return await do_request(url, method, request_data, **timeouts)

    request.do_request = stalling


@staged
async def test_a_late_edit_is_put_right_though_the_store_is_down_when_it_lands(stage):
    sara, mina = await stage.arranged("R9 B1 B2 B3", *HANDS)
    commit = stage.store.commit = mock.AsyncMock(wraps=stage.store.commit)
    stall_next_write(stage, sara, then=lambda: commit.configure_mock(side_effect=StoreDown))
    await stage.tap(sara, "R1")
    await stage.tap(mina, "R4", wait=LEASE + 2)
    assert not turn_words(stage.hand(sara))
    commit.side_effect = None
    await stage.wait(4)
    assert "R2" in turn_words(stage.hand(sara))


@staged
async def test_each_unanswered_write_is_checked_after_its_own_half_minute(stage):
    sara, _ = await stage.arranged("R9 B1 B2 B3", *HANDS, settings=["timer/0"])
    stage.expected_refusals = ("message is not modified",)

    async def doubt(uow):
        (await uow.get(Chat, sara.id)).in_doubt = True
        uow.schedule(chat_job(sara.id, SCREEN, (await stage.game()).id, uow.now))

    for _ in range(2):
        await stage.services.db.transact(doubt)
        last = stage.services.db.clock()
        await stage.wait(10)
    waiting = [item async for item in stage.store.export() if isinstance(item, Job)]
    assert max(job.at for job in waiting if kind_of(job) == RECHECK) >= last + 30


@staged
async def test_a_hand_that_was_sent_late_is_deleted(stage):
    sara, _ = await stage.arranged("R9 B1 B2 B3", *HANDS, settings=["timer/0"])
    stage.expected_refusals = ("message is not modified",)
    await stage.wait(20)
    stall_next_write(stage, sara, then=(landed := mock.Mock()))
    await stage.say(sara, "/table", wait=LEASE + 10)
    landed.assert_called_once()
    assert len([message for message in sara.chat.messages if "uno" in words_of(message)]) == 1
