"""A group's week: Saturday's post, a cup that repeats, and two people's record."""

import re
from datetime import timedelta

import pytest

from core.cup.state import WEEK
from telegram_bot.chat.listeners import weekly
from telegram_bot.games.calendar import in_tehran, start_of, week_of
from telegram_bot.simulator import Delay
from telegram_bot.storage.documents.game import CupGame
from telegram_bot.storage.documents.group import Rivals
from tests.bot.test_regulars import after_a_game
from tests.messages import says, wording
from tests.scenery import bare, said, staged, with_word, words_of


async def until_the_post_is_due(stage):
    (job,) = [
        item async for item in stage.store.export() if getattr(item, "lane", "").startswith(weekly.LANE)
    ]
    await stage.skip_to(job.at - 30)


def posts(stage):
    return [message for message in stage.group.messages if says(message.text, "week")]


async def win_again(stage, winner, loser):
    for person in (winner, loser):
        await stage.tap(person, "again", stage.group)
    await stage.arrange("R5", "R1", "G1 G2")
    await stage.tap(winner, "R1", wait=8)


@staged(table_pictures=True)
async def test_a_group_that_played_gets_one_silent_post_on_saturday_and_none_the_week_after(stage):
    sara, _ = await after_a_game(stage, 2)
    await until_the_post_is_due(stage)
    await stage.say(sara, "/top", stage.group, wait=60)  # This turns the week over first.
    (post,) = posts(stage)
    when = in_tehran(post.sent_at)
    assert when.weekday() == 5 and 9 <= when.hour < 22 and post.silent and post.file
    assert says(post.text, "week-step", name="🥇 سارا", count=1) and says(
        post.text, "week-best_hand", name="سارا", count=3
    )
    await stage.skip_to(post.sent_at + WEEK - 60)
    await stage.wait(120)
    assert posts(stage) == [post]


@staged
async def test_a_post_that_was_due_during_an_outage_waits_for_the_morning(stage):
    await after_a_game(stage, 2)
    await stage.skip_to(start_of(week_of(stage.wall_time()) + timedelta(8)) + 3 * 3600)
    await stage.wait(60)
    assert not posts(stage)
    await until_the_post_is_due(stage)
    await stage.wait(60)
    (post,) = posts(stage)
    assert 9 <= in_tehran(post.sent_at).hour < 22


@pytest.mark.parametrize("mishap", ["no answer", "crash"])
@staged
async def test_a_post_that_may_have_arrived_is_not_sent_again(stage, mishap):
    await after_a_game(stage, 2)
    await until_the_post_is_due(stage)
    stage.tg.fault = lambda method, _: Delay(after=60) if method == "sendMessage" else None
    await stage.wait(32)
    assert posts(stage)
    if mishap == "crash":
        await stage.skip_to(stage.wall_time() + 20)
    await stage.wait(300)
    assert len(posts(stage)) == 1


@staged
async def test_only_an_admin_turns_the_post_off(stage):
    sara, mina = await after_a_game(stage, 2)
    await until_the_post_is_due(stage)
    await stage.wait(60)
    assert says(await stage.tap(sara, "weekly/off", stage.group), "admins-only")
    await stage.tap(stage.boss, "weekly/off", stage.group)
    await stage.say(sara, "/new", stage.group)
    await stage.tap(mina, "join", stage.group)
    await stage.tap(sara, "deal", stage.group)
    await stage.play_hand([sara, mina])
    await until_the_post_is_due(stage)
    await stage.wait(60)
    assert len(posts(stage)) == 1


@staged
async def test_stats_in_reply_is_the_record_of_two_people_until_one_is_forgotten(stage):
    sara, mina = await after_a_game(stage, 2)
    await win_again(stage, mina, sara)
    await win_again(stage, mina, sara)
    await stage.say(sara, "/stats", stage.group, reply_to=mina.say("بردم", chat=stage.group))
    assert says(stage.group.messages[-1].text, "duel", name="سارا", own=1, other="مینا", theirs=2)
    await stage.say(sara, "/stats", stage.group, reply_to=stage.boss.say("آفرین", chat=stage.group))
    assert says(stage.group.messages[-1].text, "duel-none")
    await stage.say(mina, "/forget")
    await stage.tap(mina, "forget/yes")
    assert not await stage.documents(Rivals)
    await until_the_post_is_due(stage)
    await stage.wait(60)
    assert "مینا" not in posts(stage)[0].text


async def weekly_cup(stage):
    people = await stage.gather(2)
    await stage.say(stage.boss, "/cup", stage.group)
    await stage.tap(stage.boss, "when/", stage.group)
    days = with_word(stage.group, "cancel")
    tomorrow = next(key for key in days.buttons if bare(key.text) == wording("tomorrow"))
    await stage.tap_on(stage.boss, days, tomorrow.data, wait=5)
    half_past = next(key for key in days.buttons if bare(key.text) == "۲۰:۳۰")
    await stage.tap_on(stage.boss, days, half_past.data, wait=10)
    assert says(await stage.tap(people[0], "when/weekly/1", stage.group), "admins-only")
    await stage.tap(stage.boss, "when/weekly/1", stage.group, wait=8)
    return people


async def open_cups(stage):
    return [stored.cup for stored in await stage.documents(CupGame) if stored.is_open]


@staged
async def test_a_weekly_cup_on_the_half_hour_comes_back_until_two_weeks_have_nobody(stage):
    stage.expected_refusals = ["can't be deleted"]
    people = await weekly_cup(stage)
    (first,) = await open_cups(stage)
    assert re.search("۲۰:۳۰", said(stage.group)) and says(said(stage.group), "cup-is-weekly")
    for person in people:
        await stage.tap(person, "join", stage.group)
    await stage.skip_to(first.set_for - 30)
    await stage.wait(60)
    await stage.play_hand(people)
    assert says(said(stage.group), "cup-champion") and "when/weekly/0" in words_of(stage.group.messages[-1])
    for week in (1, 2):
        assert [cup.set_for for cup in await open_cups(stage)] == [first.set_for + week * WEEK]
        await stage.skip_to(first.set_for + week * WEEK - 30)
        await stage.wait(60)
    assert not await open_cups(stage) and says(stage.group.messages[-1].text, "cup-stops-repeating")


@staged
async def test_next_weeks_cup_leaves_a_wish_for_the_next_table_unused(stage):
    sara, mina = (await weekly_cup(stage))[:2]
    await stage.say(mina, "/start")
    await stage.say(mina, "/notify", stage.group)
    await stage.skip_to((await open_cups(stage))[0].set_for - 30)
    await stage.wait(60)
    assert not says(said(mina.chat), "cup-invitation")
    await stage.say(sara, "/new", stage.group)
    assert says(said(mina.chat), "invitation")


@staged
async def test_a_weekly_cup_that_is_missed_moves_a_week_and_one_that_is_ended_stays_ended(stage):
    await weekly_cup(stage)
    (first,) = await open_cups(stage)
    await stage.skip_to(first.set_for + 3600)
    await stage.wait(30)
    assert [cup.set_for for cup in await open_cups(stage)] == [first.set_for + WEEK]
    await stage.say(stage.boss, "/end", stage.group)
    await stage.tap(stage.boss, "which/end", stage.group, wait=8)
    assert not await open_cups(stage) and says(said(stage.group), "cup-stops-repeating")
