"""Scores, highlights, invitations, and being forgotten."""

from datetime import date, datetime

import pytest

from telegram_bot.games.scores import week_of
from telegram_bot.storage.documents.group import Group, Scores
from telegram_bot.storage.documents.person import Person
from tests.messages import says, times_sent, wording
from tests.scenery import bare, said, staged, with_word


async def another_hand(stage, people, *hands):
    for person in people:
        await stage.tap(person, "again")
    await stage.arrange(*hands)


async def reply_to(stage, person, command, chat=None):
    await stage.say(person, command, chat, wait=12)
    return bare((chat or person.chat).messages[-1].text)


@pytest.mark.parametrize(
    ("moment", "saturday"),
    [("2026-12-26T01:29:59Z", date(2026, 12, 19)), ("2026-12-26T01:30:00Z", date(2026, 12, 26))],
)
def test_a_week_starts_at_five_on_saturday_in_tehran(moment, saturday):
    assert week_of(datetime.fromisoformat(moment).timestamp()) == saturday


@staged
async def test_top_has_this_week_and_all_time(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7")
    stage.tg.repeat_updates = True
    await stage.tap(sara, "R1")
    week = wording("top-week-and-total")
    first = wording("top-line", rank=1, name="سارا", wins=1, hands=1, points=7)
    only_list = await reply_to(stage, mina, "/top", stage.group)
    assert f"{week}\n{first}" in only_list and only_list.count(first) == 1
    await stage.crash()
    await stage.wait(24 * 3600)
    await stage.start()
    await another_hand(stage, [mina, sara], "R5", "R1", "G9")
    await stage.tap(mina, "R1")
    weekly, total, _ = (await reply_to(stage, stage.boss, "/top", stage.group)).split("\n\n")
    assert says(weekly, "top-week", date="شنبه ۵ دی")
    assert says(weekly, "top-line", rank=2, name="سارا", wins=0, hands=1)
    first = wording("top-line", rank=1, name="مینا", wins=1, hands=2, points=9)
    second = wording("top-line", rank=2, name="سارا", wins=1, hands=2, points=7)
    assert f"{first}\n{second}" in total


@staged
async def test_stats_and_highlights(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7")
    await stage.tap(sara, "R1")
    await another_hand(stage, [sara, mina], "R5 Y1 Y2 Y3 Y4 Y5 Y6 Y7", "R1 G3", "W+4 R9 G1 G2")
    await stage.tap(sara, "R1")
    await stage.forge(mina, "W+4/G")
    await stage.tap(sara, "challenge")
    await stage.tap(sara, "G3", wait=8)
    streak = wording("highlight-streak", name="سارا", count=2)
    bluff = wording("highlight-bluff", name="سارا", other="مینا")
    assert f"{streak}\n{bluff}" in said(stage.group)
    hers = await reply_to(stage, sara, "/stats")
    assert says(hers, "stats", wins=2, hands=2, streak=2, bluffs_exposed=1)
    assert says(await reply_to(stage, mina, "/stats", stage.group), "stats", bluffs=1)


@staged
async def test_a_catch_is_counted(stage):
    sara, mina = await stage.arranged("R5", "R1 G1", "R2")
    await stage.tap(sara, "R1", wait=4)
    await stage.tap(mina, "catch")
    await stage.tap(mina, "R2")
    assert says(said(sara.chat), "highlight-catch", name="مینا", count=1)
    assert says(await reply_to(stage, mina, "/stats"), "stats", catches=1)


@staged
async def test_notify_invites_once_with_a_button_that_seats(stage):
    sara, mina, ali = await stage.gather(3)
    await stage.say(mina, "/notify", stage.group)
    mina.open(stage.group.messages[-1].buttons[0].url)
    for command in ("/start", "/notify", "/notify"):
        await stage.say(ali, command, None if command == "/start" else stage.group)
    await stage.say(sara, "/new", stage.group)
    assert says(said(mina.chat), "invitation", name="سارا", title="دورهمی")
    assert not says(said(ali.chat), "invitation")
    await stage.tap(mina, "join", wait=8)
    assert says(with_word(stage.group, "deal").text, "lobby-seat", number=1, name="مینا")
    assert not says(said(mina.chat), "invitation")  # It has been used.
    for word in ("join", "deal"):
        await stage.tap(sara, word, stage.group)
    await stage.say(sara, "/end", stage.group)
    await stage.say(sara, "/new", stage.group)
    assert times_sent(stage, mina.chat, "invitation") == 1


@staged
async def test_forget_erases_a_person_only_after_they_confirm(stage):
    people = sara, mina, _ = await stage.arranged("R5", "R1", "G7", "G8")
    await stage.tap(sara, "R1")
    await another_hand(stage, people, "R5", "R1 R2", "G7", "G8")
    await stage.say(sara, "/notify", stage.group)
    await stage.say(sara, "/forget")
    await stage.tap(sara, "forget/no")
    assert says(await reply_to(stage, sara, "/stats"), "stats", wins=1)

    await stage.say(sara, "/forget")
    await stage.tap(sara, "forget/yes", wait=10)
    assert says(said(sara.chat), "forget-yes")
    assert not stage.hand(sara)
    assert says(stage.screen(mina), "hand-turn")
    assert not [
        item async for item in stage.store.export() if "سارا".encode() in getattr(item, "value", item[-1])
    ]
    assert sara.id not in [person.id for person in await stage.documents(Person)]
    assert sara.id not in (await stage.documents(Scores))[0].total
    assert not (await stage.documents(Group))[0].subscribers
