"""Several workers on one Redis."""

import asyncio
import itertools
import random

from telegram_bot.simulator import Fault, Limits
from tests.processes.players import Table, stalling
from tests.processes.rig import LIFTED, rigged, until
from tests.scenery import said, with_word


async def test_two_workers_share_the_updates_the_deliveries_and_a_budget(tmp_path, redis):
    """Private chats have their real budget, which two workers that each kept their own would overspend."""
    rates = LIFTED | {"chat_rate_per_min": None}
    async with rigged(tmp_path, Limits(group=()), rates, redis_url=redis.url) as rig:
        workers = await rig.start(2)
        table = await Table(rig.tg, 2).open()
        table.deal()
        await table.play(taps=12, choose=stalling)
        assert not rig.refused
        for worker in workers:
            assert await worker.metric("unobaz_updates_total") > 0
            assert await worker.metric("unobaz_delivery_lag_seconds_count") > 0


async def test_a_timer_that_one_worker_set_is_run_by_another(redis_rig):
    first, second = await redis_rig.start(2)
    second.serving = False
    table = await Table(redis_rig.tg, 2).open()
    table.deal()
    person, hand, _ = await until(table.prompt)
    first.kill()
    await until(lambda: with_word(person.chat, "uno") not in (None, hand), "the hand to be sent anew")
    await until(lambda: not hand.accessible, "the old hand to go")
    assert await second.metric("unobaz_updates_total") == 0


async def test_the_claim_of_a_dead_worker_passes_on(redis_rig):
    tg, [doomed] = redis_rig.tg, await redis_rig.start()
    person = tg.person("سارا")

    def die_in_the_call(method, _):
        if method == "sendMessage" and doomed.serving:
            doomed.process.kill()
            return Fault(502, "Bad Gateway")
        return None

    async def hold_the_call(method, params, token=None):
        if method == "sendMessage":
            await tg.idle()  # Once the update is acknowledged, only the claim stands for the reply.
        return await call(method, params, token)

    call, tg.call, tg.fault = tg.call, hold_the_call, die_in_the_call
    person.say("/help")
    await doomed.exit_code()
    doomed.serving = False
    assert not said(person.chat)
    [heir] = await redis_rig.start()
    await until(lambda: said(person.chat), "the reply")
    assert await heir.metric("unobaz_updates_total") == 0


def flaky(rng):
    faults = [
        Fault(502, "Bad Gateway"),
        Fault(502, "Bad Gateway", after_effect=True),
        *[Fault(429, "Too Many Requests: retry after 1", retry_after=1)] * 2,
    ]
    return lambda *_: rng.choice(faults) if rng.random() < 0.03 else None


async def test_ten_tables_finish_through_kills_repeats_and_failing_calls(redis_rig, redis):
    rig, tg = redis_rig, redis_rig.tg
    workers = await rig.start(2)
    tg.repeat_updates = True
    tables = await asyncio.gather(*(Table(tg, count).open() for count in (2, 3, 3, 4, 4, 4, 4, 4, 5, 6)))
    for table in tables:
        await table.hold_timers(rig)
        table.deal()
    failed, kills = [], []
    tg.fault = flaky(random.Random(1))
    tg.watchers.append(lambda call, _: failed.append(call.status))

    def taps():
        return sum(len(table.tapped) for table in tables)

    async def havoc():
        """It goes by the taps, not by the clock, so that a slow machine gets the same share of kills."""
        for victim in itertools.islice(itertools.cycle([*workers, redis]), 6):
            due = taps() + 20
            await until(lambda due=due: taps() >= due or all(table.is_over for table in tables))
            kills.append(taps())
            victim.kill()
            await (asyncio.to_thread(redis.start) if victim is redis else victim.start())

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(havoc())
        for table in tables:
            tasks.create_task(table.play())

    print(f"{taps()} taps, kills after {kills}")
    assert all(table.is_over for table in tables)
    assert kills[2] < taps()
    assert {429, 502} <= set(failed)
