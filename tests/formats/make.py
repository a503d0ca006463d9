"""Writes a new set of fixtures: `python -m tests.formats.make NAME`.

People play the scenes in `scenes/` against the real bot, until there is a game at every stage.
No cards are arranged, so every hand is the one that its seed deals.
"""

import argparse
import asyncio
import json
import re
from functools import partial

import msgspec

from telegram_bot.commands import backup, replay
from telegram_bot.storage.documents.chat import Cover
from telegram_bot.storage.documents.stamp import stamp
from tests import virtual
from tests.formats.chats import chats_of
from tests.formats.released import SETS, SETTINGS, blank_pictures
from tests.formats.scenes import anywhere, bot, chores, cups, habits, news, tables
from tests.formats.scenes.scene import FixtureSet, Scene
from tests.formats.stores import HERE
from tests.scenery import staged

HOUR = 60 * 60
DAY = 24 * HOUR


async def play_scenes(fixtures):
    """Returns a hand's record. The sooner a scene's state would pass, the later it is played."""
    stage, scene = fixtures.stage, partial(Scene, fixtures)
    await cups.champion(scene())
    await tables.paused(scene())
    inline_rematch = await anywhere.inline(scene())
    await habits.post_unsent(scene())
    turn_the_week = await habits.post_unmade(scene())
    call_the_regulars = await habits.regulars(scene())
    await stage.crash()
    await stage.wait(DAY + 60)  # The receipts of all those taps expire.
    await stage.start()
    await stage.wait(HOUR + 60)  # Saturday's posts are overdue, and are spread over this hour.
    await turn_the_week()

    await bot.limit(scene())
    record = await tables.record(scene())
    for place in ("topic", "comments"):
        await news.finished_table(scene(place))
        await cups.stopped(scene(place))
    await tables.damaged(scene())
    for is_photo in (False, True):
        await chores.too_old_to_delete(scene(), is_photo)
    for play in (chores.menu, chores.doubt, chores.hand_in_the_group):
        await play(scene())
    await tables.places(scene())
    catch = await tables.near_a_catch(scene())
    park_a_tap = await tables.teams(scene())

    async def short_scenes():
        for play in (tables.slow, tables.here, tables.lesson, tables.alone, tables.on_the_page):
            await play(scene())

    async def scenes_with_news():
        for play in (
            news.muted,
            news.invitation,
            news.unsent,
            cups.starting_soon,
            cups.coming,
            tables.empty_tables,
        ):
            await play(scene())

    async def scenes_in_threads():
        for place in ("topic", "comments"):
            await news.quiet_table(scene(place))
            await news.eventful_table(scene(place))

    async def other_cups():
        for play in (cups.scheduled, cups.sign_up, cups.first_round):
            await play(scene())

    async def scenes_with_no_group():
        await inline_rematch()
        for play in (anywhere.link, anywhere.strangers):
            await play(scene())

    async def scenes_of_habit():
        for play in (habits.weekly_cup, habits.days_hand):
            await play(scene())
        await call_the_regulars()

    # One after another, they would take so long that the first tables closed for being idle.
    await asyncio.gather(
        short_scenes(),
        scenes_with_news(),
        scenes_in_threads(),
        other_cups(),
        scenes_with_no_group(),
        scenes_of_habit(),
        cups.mid_round(scene("topic")),
    )
    await cups.in_its_break(scene("comments"))
    await asyncio.gather(*(step() for step in fixtures.last_steps))
    await park_a_tap()
    await bot.host(scene())  # Its maintenance would have kept the other scenes from dealing.
    await catch()
    return record


@staged(**SETTINGS)
async def make(stage, name):
    stage.expected_refusals = ["Too Many Requests", "blocked by the user", "not enough rights"]
    stage.expected_refusals += [
        "can't be deleted",
        "no text in the message",
        "Gateway Timeout",
        "not modified",
    ]
    await stamp(stage.store)
    fixtures = FixtureSet(stage)
    record = await play_scenes(fixtures)

    await backup.backup(stage.store, path := HERE / f"{name}.stages.backup", True, lambda *_: None)
    path.chmod(0o644)
    (cover,) = await stage.documents(Cover)
    chats = {"now": virtual.now(), "games": fixtures.games, "cover": cover.file_id} | chats_of(stage.tg)
    lines = msgspec.json.encode(chats).replace(b'{"id":', b'\n{"id":')
    (HERE / f"{name}.stages.chats.json").write_bytes(lines + b"\n")
    (path := HERE / f"{name}.record.json").write_bytes(record)
    outcome = replay.outcome(replay.load(path)[1], with_hint=False)
    (HERE / f"{name}.outcome.json").write_text(json.dumps(outcome) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", help="the format's number, such as 3, or 3b for a second set of that format")
    name = parser.parse_args().name
    if not re.fullmatch("[0-9]+[a-z]?", name):
        parser.error("a set's name is a number, which one letter may follow")
    if name in SETS:
        parser.error(f"set {name} exists, and never changes once released")
    with blank_pictures():
        make(name=name)
