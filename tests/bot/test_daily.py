"""The day's hand."""

import json
import random
from datetime import timedelta
from urllib.parse import unquote

from telegram_bot.chat.handlers import daily as handlers
from telegram_bot.games.calendar import day_of, start_of
from telegram_bot.storage.documents.daily import DaysScores, DaysSecret, Try
from telegram_bot.storage.documents.game import Game
from tests.bot.test_regulars import after_a_game
from tests.messages import says
from tests.scenery import NAMES, bare, data_for, said, staged, turn_words, with_word, words_of


async def play(stage, person, seed=1):
    """People with the same seed play in the same way."""
    rng = random.Random(seed)
    await stage.say(person, "/daily")
    while hand := stage.hand(person):
        if offered := turn_words(hand):
            await stage.tap(
                person, rng.choice([w for w in offered if w not in ("draw", "pass")] or offered), wait=20
            )
        else:
            await stage.wait(10)
    return person.chat.messages[-1]


async def give_up(stage, person):
    await stage.say(person, "/daily", wait=3)
    await stage.say(person, "/leave", wait=3)


async def to_next_day(stage, days=1):
    await stage.skip_to(start_of(day_of(stage.wall_time()) + timedelta(days)) + 60)


async def table_of(stage, person):
    return max(
        (g.table for g in await stage.documents(Game) if g.table.host == person.id), key=lambda t: t.active_at
    )


@staged
async def test_the_same_play_gets_the_same_hand_and_the_same_place(stage):
    sara, mina, ali = (stage.tg.person(name) for name in NAMES[:3])
    await give_up(stage, ali)
    for person in (sara, mina):
        result = await play(stage, person)
    first, second = [(await table_of(stage, person)).play.match for person in (sara, mina)]
    assert first.moves == second.moves and first.hand == second.hand and len(first.moves) > 10
    assert says(result.text, "daily-rank", rank=1, count=3) and "again" not in words_of(result)
    await stage.say(ali, "/daily")
    assert says(ali.chat.messages[-1].text, "daily-rank", rank=3, count=3)


@staged
async def test_giving_up_comes_last_even_if_everyone_gives_up(stage):
    for person in (stage.tg.person(name) for name in NAMES[:2]):
        await give_up(stage, person)
    assert says(person.chat.messages[-1].text, "daily-rank", rank=2, count=2)


@staged
async def test_each_day_and_each_store_has_a_deal_of_its_own(stage):
    sara, seeds = stage.tg.person("سارا"), []
    for wipe in (False, True, False):
        await give_up(stage, sara)
        seeds.append((await table_of(stage, sara)).days_deal.seed)
        await (stage.store.clear() if wipe else to_next_day(stage))
    assert len(set(seeds)) == 3


@staged
async def test_there_is_one_try_a_day_with_no_hint_and_forgetting_gives_no_second(stage):
    sara = stage.tg.person("سارا")
    await stage.say(sara, "/start daily")
    await stage.say(sara, "/daily")
    (game,) = await stage.documents(Game)
    assert "hint" not in words_of(stage.hand(sara)) and says(
        await stage.forge(sara, "hint"), "daily-no-hints"
    )
    assert says(await stage.forge(sara, "restart"), "unknown-button")
    await stage.say(sara, "/leave")
    assert says(await stage.tap_on(sara, sara.chat.messages[-1], f"{game.id}:0:again"), "daily-is-played")
    await stage.say(sara, "/forget")
    await stage.tap(sara, "forget/yes")
    await stage.say(sara, "/daily")
    assert says(sara.chat.messages[-1].text, "daily-is-played") and not stage.hand(sara)
    (mark,), (scores,) = await stage.documents(Try), await stage.documents(DaysScores)
    assert str(sara.id) not in mark.id and not scores.people
    await to_next_day(stage)
    assert not await stage.documents(Try)
    await stage.say(sara, "/daily")
    assert stage.hand(sara)


@staged(mini_app_url="https://bot.example/app/")
async def test_nothing_shows_the_computers_cards_or_the_record_until_the_day_is_over(stage):
    sara = stage.tg.person("سارا")
    await to_next_day(stage)
    result = await play(stage, sara)
    table = await table_of(stage, sara)
    page = await stage.page(sara, table.id)
    assert not page["holdings"] and [key["word"] for (key,) in page["buttons"]] == ["share"]
    assert not says(said(sara.chat), "result-leftovers")
    assert all(held.player == sara.id or not held.cards for held in table.play.result.holdings)
    card = unquote(next(key.url for key in result.buttons if key.url))
    assert "start=daily" in card and says(card, "daily-card-dare") and "امتیاز" not in card
    assert says(await stage.tap(sara, "record/1"), "daily-record-tomorrow")
    await to_next_day(stage)
    await stage.tap(sara, "record/1")
    assert json.loads(sara.chat.messages[-1].file.upload.data)["moves"] == table.play.match.moves


@staged
async def test_a_streak_counts_days_in_a_row_and_yesterdays_hand_gives_way(stage):
    sara = stage.tg.person("سارا")
    await stage.say(sara, "/daily")
    await to_next_day(stage)
    await give_up(stage, sara)
    assert says(sara.chat.messages[-1].text, "daily-streak", count=2) and not stage.hand(sara)
    await to_next_day(stage, 2)
    await give_up(stage, sara)
    assert says(sara.chat.messages[-1].text, "daily-streak", count=1)


@staged
async def test_it_stands_beside_a_game_alone_and_end_asks_first(stage):
    sara = stage.tg.person("سارا")
    await stage.say(sara, "/daily")
    await stage.say(sara, "/end")
    assert with_word(sara.chat, "which/end") and stage.hand(sara)
    await stage.say(sara, "/new")
    assert with_word(sara.chat, "deal") and all(game.is_open for game in await stage.documents(Game))


@staged
async def test_a_groups_top_shows_how_its_members_did_today(stage):
    sara, mina, _ = await after_a_game(stage)
    await give_up(stage, sara)
    await give_up(stage, stage.tg.person("غریبه"))
    await play(stage, mina)
    await stage.say(stage.boss, "/top", stage.group)
    line = bare(stage.group.messages[-1].text).splitlines()[-2:]
    assert says(line[0], "top-daily-line", rank=1, name="مینا")
    assert says(line[1], "top-daily-line", rank=2, name="سارا") and says(line[1], "top-daily-unfinished")
    await to_next_day(stage)
    await stage.say(stage.boss, "/top", stage.group)
    assert not says(stage.group.messages[-1].text, "top-daily-unfinished")


@staged
async def test_the_reminders_switch_keeps_an_old_result_as_it_was(stage):
    sara = stage.tg.person("سارا")
    await give_up(stage, sara)
    old = with_word(sara.chat, "remind/1")
    text = old.text
    await to_next_day(stage)
    await give_up(stage, sara)
    await stage.tap_on(sara, old, data_for(old, "remind/1"))
    assert old.text == text and "remind/0" in words_of(old)


@staged
async def test_a_reminder_comes_only_on_request_and_stops_after_three_that_are_ignored(stage):
    sara, mina = stage.tg.person("سارا"), stage.tg.person("مینا")
    await to_next_day(stage)
    for person in (sara, mina):
        await give_up(stage, person)
    await stage.tap(sara, "remind/1")
    assert with_word(sara.chat, "remind/0")
    reminded = 0
    while jobs := [
        job async for job in stage.store.export() if getattr(job, "lane", "").startswith(handlers.LANE)
    ]:
        assert [job.lane for job in jobs] == [f"{handlers.LANE}:{sara.id}"]
        await stage.skip_to(jobs[0].at - 10)
        await stage.wait(30)
        reminded += says(said(sara.chat), "daily-reminder")
    assert reminded == 3 and not says(said(mina.chat), "daily-reminder")


@staged
async def test_a_try_among_100000_reads_and_writes_as_many_documents_as_the_first(stage):
    async def keys_touched(person):
        touched, commit = set(), stage.store.commit

        async def noting(expected, writes=(), *rest):
            touched.update(
                key for key in (*expected, *(write.key for write in writes)) if key.startswith(("day", "try"))
            )
            return await commit(expected, writes, *rest)

        stage.store.commit = noting
        await give_up(stage, person)
        stage.store.commit = commit
        return len(touched)

    alone = await keys_touched(stage.tg.person("سارا"))
    (secret,) = await stage.documents(DaysSecret)
    crowd = DaysScores(secret.id, dict.fromkeys(range(-200, 300), 200))
    await stage.store.commit({}, [crowd.write()])
    assert await keys_touched(mina := stage.tg.person("مینا")) == alone == 3
    assert says(said(mina.chat), "daily-rank", rank=100_001, count=100_001)
