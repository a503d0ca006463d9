"""Many tables at once, in virtual time: who gets the writes when they run short."""

import asyncio
import random

from benchmarks.baseline import ENDLESS
from benchmarks.players import Party
from benchmarks.report import percentile
from telegram_bot import app
from telegram_bot.simulator import Fault, Limits, Rate
from telegram_bot.simulator.direct import DirectRequest
from telegram_bot.storage.documents.chat import Budget
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.unit_of_work import Database
from tests import virtual
from tests.bot.test_budgets import busiest
from tests.scenery import inline, staged, turn_words


async def crowd(stage, tables, players=4):
    parties = [Party(stage.tg, players, random.Random(number)) for number in range(tables)]
    party_in = {chat.id: p for p in parties for chat in (p.group, *(person.chat for person in p.people))}
    stage.tg.watchers.append(lambda _, message: message and party_in[message.chat.id].see(message))
    await stage.store.commit({}, [Group(party.group.id, options=ENDLESS).write() for party in parties])
    await asyncio.gather(*(party.sit_down() for party in parties))
    stage.tg.latency, stage.tg.network.jitter = 0.15, 0.15
    for party in parties:
        party.play(5)
    return parties


async def second_worker(stage):
    bot = app.make_bot(stage.settings, DirectRequest(stage.tg))
    await bot.initialize()
    db = Database(stage.store, stage.services.db.clock, random.Random(2))
    return asyncio.create_task(app.work(app.assemble(stage.settings, db, bot, inline), asyncio.Event()))


async def waits_in(stage, parties, seconds):
    for party in parties:
        party.prompt_waits, party.table_lags = [], []
    await stage.wait(seconds)
    prompts = [wait for party in parties for wait in party.prompt_waits]
    return percentile(prompts, 95), percentile([lag for party in parties for lag in party.table_lags], 95)


@staged
async def test_under_a_limit_for_the_whole_bot_prompts_come_first_and_then_it_is_forgotten(stage):
    stage.expected_refusals = ["Too Many Requests"]
    other, parties = await second_worker(stage), await crowd(stage, 14)
    stage.tg.budgets.limits = Limits(whole_bot=(Rate(9, 1),))
    await stage.wait(20)
    refused = len(stage.tg.refused)
    prompt, table = await waits_in(stage, parties, 120)
    assert refused and len(stage.tg.refused) - refused <= 40 and prompt < 2 and table < 15
    stage.tg.budgets.limits = Limits()
    await stage.wait(150)
    prompt, table = await waits_in(stage, parties, 20)
    assert prompt < 0.5 and table < 3
    other.cancel()


@staged
async def test_a_slow_store_does_not_keep_prompts_from_the_bots_limit(stage, monkeypatch):
    def slowed(request):
        async def call(*arguments, **options):
            await asyncio.sleep(0.15)
            return await request(*arguments, **options)

        return call

    stage.expected_refusals = ["Too Many Requests"]
    parties = await crowd(stage, 14)
    await stage.wait(10)
    stage.tg.budgets.limits = Limits(whole_bot=(Rate(7, 1),))
    await stage.wait(10)
    for name in ("read", "commit"):
        monkeypatch.setattr(stage.store, name, slowed(getattr(stage.store, name)))
    prompt, _ = await waits_in(stage, parties, 60)
    assert await stage.documents(Budget) and prompt < 2


@staged
async def test_groups_in_slow_mode_are_no_limit_for_the_whole_bot(stage):
    await crowd(stage, 5)
    slow = Fault(429, "Too Many Requests: retry after 3", 3)
    stage.tg.fault = lambda _, fields: slow if (fields.number("chat_id") or 0) < 0 else None
    await stage.wait(30)
    assert sum(call.status == 429 for call in stage.calls) > 20 and not await stage.documents(Budget)


@staged(background_rate_per_sec=5)
async def test_workers_share_the_background_budget(stage):
    other = await second_worker(stage)
    await stage.wait(5)
    parties, times = await crowd(stage, 8, players=10), []
    await stage.wait(15)

    def watch(call, message):
        if (
            message
            and call.chat_id > 0
            and not turn_words(message)
            and virtual.now() - message.chat.active_at > 2
        ):
            times.append(call.at)

    stage.tg.watchers.append(watch)
    prompt, _ = await waits_in(stage, parties, 40)
    assert 40 * 2 < len(times) <= 40 * 5 and busiest(times, 1) < 10 and prompt < 1.5
    other.cancel()
