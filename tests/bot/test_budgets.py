"""Play under Telegram's real budgets. The clock is virtual, so these hold the schedule, not the speed."""

import asyncio
import bisect
import itertools
import json

import pytest

from tests import virtual
from tests.messages import says, times_said
from tests.scenery import data_for, said, sensible, staged, turn_words, with_word


def busiest(times, seconds):
    return max(bisect.bisect_left(times, at + seconds) - index for index, at in enumerate(times))


async def play_without_pause(stage, people, moves):
    """Returns how long each prompt took from the tap before it, and when each finished turn was tapped."""
    waits, turns, tapped_at, last = [], {}, virtual.now(), None
    while len(waits) < moves and any(map(stage.hand, people)):
        step = (await stage.state()).step
        turns.setdefault(step, tapped_at)
        for person in people:
            hand = stage.hand(person)
            if hand and turn_words(hand) and f":{step}:" in hand.buttons[0].data and hand.rows != last:
                waits.append(virtual.now() - tapped_at)
                await stage.wait(1.2)
                tapped_at, last = virtual.now(), hand.rows
                await person.tap(hand, data_for(hand, sensible(hand, stage.rng)))
                break
        await stage.wait(0.05)
    return sorted(waits[1:]), turns


@pytest.mark.parametrize("count", [2, 4, 10])
@staged(seed=4)
async def test_quick_players_get_quick_prompts_and_a_fresh_table_without_a_429(stage, count):
    people = await stage.dealt(count)
    tables = []

    def watch(call, message):
        if call.chat_id == stage.group.id and message and message.buttons and call.method != "deleteMessage":
            tables.append((call.at, int(message.buttons[-1].data.split(":")[1])))

    stage.tg.watchers.append(watch)
    waits, turns = await play_without_pause(stage, people, 130)
    await stage.wait(10)
    assert len(waits) > 20 and waits[int(len(waits) * 0.95)] < 1
    del turns[min(turns)]
    assert (
        max(next(at for at, shown in tables if shown >= step) - tapped for step, tapped in turns.items()) < 8
    )


@staged
async def test_the_table_is_posted_afresh_at_most_every_two_minutes_of_play(stage):
    sara, mina = await stage.arranged("R5 " + "B1 B2 B3 B4 B6 B7 B8 B9 " * 2, "G1", "G2")
    before = len(stage.calls)
    for person in [sara, mina] * 8:
        await stage.tap(person, "draw", wait=20)
    mentions_aside = [
        c for c in stage.calls[before:] if c.chat_id == stage.group.id and c.method == "sendMessage"
    ]
    first, second = mentions_aside
    assert second.at - first.at >= 120 and first.params.flag("disable_notification")
    assert sum(bool(message.buttons) for message in stage.group.messages) == 2  # the welcome and the table


@pytest.mark.parametrize("commands", [["/table"], ["/help", "/rules", "/top", "/new", "/end"], ["/notify"]])
@staged
async def test_hammering_commands_cannot_use_up_the_groups_budget(stage, commands):
    sara, mina = await stage.arranged("R5", "R1 R2", "R3 R4", settings=["timer/0"])
    await stage.wait(70)
    before = len(stage.calls)
    for command in itertools.islice(itertools.cycle(commands), 240):
        await stage.say(mina, command, stage.group, wait=0.5)
    times = [call.at for call in stage.calls[before:] if call.chat_id == stage.group.id]
    assert busiest(times, 60) <= 12
    await stage.tap(sara, "R1", wait=4)
    assert says(stage.table().text, "seat-on-turn", name="مینا")


@pytest.mark.parametrize(("who", "words"), [(1, ["leave", "join"]), (0, ["target/500", "target/0"])])
@staged
async def test_hammering_the_lobby_cannot_either(stage, who, words):
    people = await stage.lobby(2)
    before = len(stage.calls)
    lobby = with_word(stage.group, "deal")
    for word in words * 120:
        await stage.tap_on(people[who], lobby, data_for(lobby, "deal").replace("deal", word), wait=0.43)
    assert busiest([call.at for call in stage.calls[before:] if call.chat_id == stage.group.id], 60) <= 12


@staged
async def test_hammering_in_private_does_not_delay_ones_prompt(stage):
    sara, mina = await stage.arranged("R5", "R1 R2", "R3 R4")
    for command in ["/help", "/rules", "/stats"] * 10:
        await stage.say(mina, command, wait=0.1)
    await stage.tap(sara, "R1", wait=0.3)
    assert says(stage.screen(mina), "hand-turn")


@staged
async def test_a_crowd_of_replies_does_not_freeze_the_table(stage):
    people = await stage.arranged("R5", "R1 R2", "R3 R4", *[f"G{n}" for n in range(1, 9)])
    for person in people:
        await stage.say(person, "/stats", stage.group, wait=0)
    await stage.wait(2)
    await stage.tap(people[0], "R1", wait=4)
    assert says(stage.table().text, "seat-on-turn", name="مینا")
    await stage.wait(40)
    assert times_said(said(stage.group), "stats-empty") == 10


@staged
async def test_someone_who_hammers_queues_behind_themselves_and_costs_few_calls(stage):
    sara, mina = await stage.arranged("R5", "R1 R2", "R3 R4")
    stage.expected_refusals = ["member not found"]
    data, read, asked = f"{(await stage.state()).id}:0:settings", stage.store.read, []
    stage.tg.watchers.append(lambda call, _: call.method == "getChatAdministrators" and asked.append(call))

    async def slow_read(keys):
        await asyncio.sleep(0.01)
        return await read(keys)

    def update(number):
        tap = {"id": str(number), "from": {"id": stage.boss.id + 99}, "data": data}
        return json.dumps({"update_id": number, "callback_query": tap}).encode()

    stage.store.read = slow_read
    hammering = [asyncio.ensure_future(stage.tg.post("", "", update(number))) for number in range(300)]
    await stage.tap(sara, "R1", wait=0.3)
    assert says(stage.screen(mina), "hand-turn") and sum(tap.done() for tap in hammering) < 50
    assert {status for status, _ in await asyncio.gather(*hammering)} == {200} and len(asked) <= 2
