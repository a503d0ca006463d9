"""What the sets hold from 3 on: the day's hand, a group's weekly post and cup, and a call to its regulars."""

import pytest

from core.cup.state import WEEK
from telegram_bot.storage.documents.game import CupGame
from tests.formats import released
from tests.formats.released import SETTINGS, end_maintenance, move
from tests.helping import play_hand
from tests.messages import says, times_said
from tests.scenery import said, sensible, staged, turn_words

pytestmark = pytest.mark.parametrize("source", ["backup"], indirect=True)


@pytest.fixture(params=released.SETS[released.SETS.index("3") :])
def old(request):
    with released.blank_pictures():
        yield released.Release(request.param)


async def past_the_next_job(stage, lane):
    due = [item.at async for item in stage.store.export() if getattr(item, "lane", "") == lane]
    await stage.skip_to(max(min(due) - 10, stage.wall_time()))
    await stage.wait(60)


def posts(stage):
    return [message for message in stage.group.messages if says(message.text, "week")]


@staged(**SETTINGS)
async def test_the_days_hand_is_played_out_and_ranked_with_the_earlier_tries(stage, old, source):
    playing, _, untold = await old.upgrade(stage, source, "daily")
    await move(stage, old, playing)
    while hand := stage.hand(playing):
        await (stage.tap(playing, sensible(hand, stage.rng)) if turn_words(hand) else stage.wait(3))
    await stage.wait()
    assert says(said(playing.chat), "daily-rank", rank=1, count=3)
    assert times_said(said(untold.chat), "daily-rank") == 1
    await end_maintenance(stage)
    await stage.say(untold, "/daily")
    assert not stage.hand(untold) and says(untold.chat.messages[-1].text, "daily-rank", rank=3, count=3)


@staged(**SETTINGS)
async def test_the_reminder_comes_the_next_day(stage, old, source):
    _, reminded, _ = await old.upgrade(stage, source, "daily")
    await past_the_next_job(stage, f"reminder:{reminded.id}")
    assert times_said(said(reminded.chat), "daily-reminder") == 1


@staged(**SETTINGS)
async def test_a_weekly_post_that_was_waiting_is_sent_once(stage, old, source):
    await old.upgrade(stage, source, "post-unsent")
    await stage.wait(30)
    (post,) = posts(stage)
    await stage.skip_to(stage.wall_time() + 1)
    await stage.wait(30)
    assert posts(stage) == old.posted_since(stage.group)[-1:] == [post] and post.silent and post.file


@staged(**SETTINGS)
async def test_a_week_that_has_turned_over_still_gets_its_post(stage, old, source):
    people = await old.upgrade(stage, source, "post-unmade")
    await stage.wait(5)  # The job is overdue, so it is given a new time.
    await past_the_next_job(stage, f"weekly:{stage.group.id}")
    (post,) = posts(stage)
    assert any(says(post.text, "week-step", name=f"🥇 {person.name}", count=1) for person in people)


@staged(**SETTINGS)
async def test_a_weekly_cup_is_played_and_comes_back(stage, old, source):
    hour = old.games["weekly-cup"]["at"]
    people = await old.upgrade(stage, source, "weekly-cup", down_for=hour - old.now - 30)
    await end_maintenance(stage)
    await stage.wait(60)
    await play_hand(stage, people)
    await stage.wait()
    assert says(said(stage.group), "cup-champion")
    cups = [s.cup for s in await stage.documents(CupGame) if s.is_open and s.circle == stage.group.id]
    assert [cup.set_for for cup in cups] == [hour + WEEK]


@staged(**SETTINGS)
async def test_regulars_who_were_called_sit_down_and_are_not_called_again(stage, old, source):
    host, told, untold = people = await old.upgrade(stage, source, "called")
    await end_maintenance(stage)
    await stage.wait(20)
    assert says(await old.tap_old(stage, host, "invite", stage.group), "regulars-called-already")
    assert times_said(said(untold.chat), "invitation-regular", name=host.name) == 1
    await old.tap_old(stage, told, "join")
    await stage.tap(untold, "join")
    await stage.tap(host, "deal", stage.group, wait=8)
    assert all(map(stage.hand, people))
