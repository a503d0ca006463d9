"""The demo's friends against the real bot, on a virtual clock."""

import asyncio
import random

from telegram_bot.simulator.page.friends import Friend
from tests.scenery import staged, with_word


@staged
async def test_friends_sit_down_and_play_a_match_by_themselves(stage):
    random.seed(1)
    friends = [*await stage.gather(3), stage.boss]
    taps, add = [], stage.tg.updates.add
    stage.tg.updates.add = lambda *update: (taps.append(update[2].get("data", "")), add(*update))
    await stage.say(stage.boss, "/new", stage.group)
    await stage.configure(stage.boss, "target/200", "timer/0")  # With no timer, nobody moves for them.
    playing = [asyncio.create_task(Friend(person, stage.group).run()) for person in friends]
    await stage.wait(15)
    await stage.tap(stage.boss, "deal", stage.group)
    for _ in range(120):
        if with_word(stage.group, "again"):
            break
        await stage.wait(60)
    assert not any(task.done() for task in playing)
    for task in playing:
        task.cancel()
    words = [data.rpartition(":")[2] for data in taps]
    assert with_word(stage.group, "again")
    assert words.count("join") == len(friends)
    assert {"uno", "next"} <= set(words)
