"""A cup, from /cup to its champion."""

import pytest

from telegram_bot.commands import overview
from telegram_bot.simulator import Limits
from telegram_bot.storage.documents.game import CupGame
from telegram_bot.storage.documents.person import Person
from tests import virtual
from tests.messages import says
from tests.scenery import data_for, said, sensible, staged, turn_words, with_word, words_of


async def signed_up(stage, count):
    people = await stage.gather(
        count, names=[f"نفر{'ابپتثجچحخدذرزژسشصض'[n % 18] * (1 + n // 18)}" for n in range(count)]
    )
    await stage.say(people[0], "/cup", stage.group)
    for person in people:
        await stage.tap(person, "join", stage.group, wait=0.3)
    await stage.wait()
    return people


async def play(stage, people, until):
    for _ in range(3000):
        if until():
            return
        for person in people:
            if (hand := stage.hand(person)) and turn_words(hand):
                person.tap(hand, data_for(hand, sensible(hand, stage.rng)))
        await stage.wait(1.5)
    raise AssertionError("the cup never got there")


async def cup_of(stage):
    (stored,) = await stage.documents(CupGame)
    return stored.cup


@staged(table_pictures=True)
async def test_seven_people_play_two_tables_and_a_final_across_a_crash(stage, monkeypatch):
    monkeypatch.setattr("core.hand.HAND_SIZE", 2)
    stage.expected_refusals = ["not modified", "not found"]
    people = await signed_up(stage, 7)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    assert all(map(stage.hand, people)) and says(said(stage.group), "cup-round", number=1, count=2)
    first = [p for p in people if p.id in (await cup_of(stage)).tables[0].players]
    await play(stage, first, lambda: all(says(said(p.chat), "cup-rank-through") for p in first))
    await stage.wait(5)
    through = [p for p in first if says(said(p.chat), "cup-went-through")]
    assert len(through) == 2 and all(says(said(p.chat), "cup-awaits-table", number=2) for p in through)
    assert all(says(said(p.chat), "cup-you-are-out") for p in first if p not in through)
    await stage.crash()
    await stage.start()
    await play(stage, people, lambda: with_word(stage.group, "catch"))
    assert says(stage.table().text, "cup-final") and "join" not in words_of(stage.table())
    await play(stage, people, lambda: with_word(stage.group, "again"))
    await stage.wait(15)
    cup, (last,) = await cup_of(stage), [m for m in stage.group.messages if "again" in words_of(m)]
    assert last.photo and says(last.text, "cup-champion", name=cup.names[cup.champion], count=7)
    assert {word for p in people for message in p.chat.messages for word in words_of(message)} == {
        "record/1",
        "daily",
    }
    assert all(with_word(p.chat, "daily") for p in first if p not in through)
    champion = stage.tg.people[cup.champion]
    await stage.say(champion, "/top", stage.group)
    assert says(said(stage.group), "top-cup", name=champion.name, count=1)
    assert [p.id for p in await stage.documents(Person) if "champion" in p.badges] == [champion.id]
    await stage.say(champion, "/forget")
    await stage.tap(champion, "forget/yes", wait=8)
    assert not any(
        f'"{champion.name}"'.encode() in value
        for _, value in await stage.stored()
        if isinstance(value, bytes)
    )


@pytest.mark.parametrize(
    "limits", [Limits(bulk=()), Limits()], ids=["each chat's limit", "the bulk limit too"]
)
@staged
async def test_sixty_fit_the_groups_budget_and_a_cup_that_nobody_plays_still_ends(stage, limits):
    """So many idle chats at once count as bulk, and that limit may refuse any of them. No other may."""
    stage.tg.budgets.limits, stage.expected_refusals = limits, ["Too Many Requests"] if limits.bulk else []
    people = await signed_up(stage, 60)
    assert says(await stage.tap(stage.boss, "join", stage.group), "cup-full")
    await stage.tap(people[0], "deal", stage.group, wait=15)
    assert all(map(stage.hand, people)) and says(said(stage.group), "cup-table", number=10)
    await stage.wait(60 * 60)
    assert says(said(stage.group), "cup-stopped", why="other")


@staged
async def test_an_admin_sets_the_hour_and_the_group_plays_meanwhile(stage):
    sara, mina, ali = await signed_up(stage, 3)
    assert says(await stage.tap(sara, "when/", stage.group), "admins-only")
    await stage.tap(stage.boss, "when/", stage.group, wait=5)
    today = min(word for word in words_of(stage.group.messages[-1]) if "day/" in word)
    await stage.tap(stage.boss, today, stage.group, wait=5)
    hour = sorted(word for word in words_of(stage.group.messages[-1]) if "at/" in word)[2]
    await stage.tap(stage.boss, hour, stage.group, wait=5)
    assert says(said(sara.chat), "cup-set-for", when="جمعه ۴ دی، ساعت ۱۷")
    await stage.tap(ali, "leave")
    await stage.say(ali, "/new", stage.group)
    assert with_word(stage.group, "addbot")
    await stage.wait(int(hour.rpartition("/")[2]) - virtual.now() - 60)
    assert says(said(mina.chat), "cup-starts-soon") and not stage.hand(mina)
    await stage.wait(70)
    assert stage.hand(mina) and not stage.hand(ali)


@staged
async def test_once_it_has_begun_only_an_admin_ends_it_and_it_keeps_other_tables_out(stage):
    sara, mina, *_ = people = await signed_up(stage, 7)
    await stage.tap(sara, "deal", stage.group, wait=8)
    await stage.tap(mina, "here", stage.group)
    assert "uno" in words_of(stage.group.seen_by(mina)[-1])
    for command in ("/new", "/end"):
        await stage.say(sara, command, stage.group)
    assert says(said(stage.group), "cup-is-open") and says(said(stage.group), "admins-only")
    await stage.say(stage.boss, "/end", stage.group)
    assert all(map(stage.hand, people))
    await stage.tap(stage.boss, "which/end", stage.group, wait=15)
    assert not any(map(stage.hand, people)) and says(
        said(mina.chat), "cup-stopped", why="ended", name=stage.boss.name
    )


@staged
async def test_its_host_cannot_kick_and_a_final_that_nobody_played_has_no_champion(stage):
    sara, mina = await signed_up(stage, 2)
    await stage.tap(sara, "deal", stage.group, wait=8)
    await stage.say(sara, "/kick", stage.group, reply_to=mina.say("سلام", chat=stage.group))
    assert says(said(stage.group), "admins-only") and stage.hand(mina)
    await stage.say(mina, "/leave", wait=15)
    assert says(said(stage.group), "cup-stopped", why="other")


@staged
async def test_a_banned_host_hands_the_cup_on_and_is_no_longer_told_that_they_are_in(stage):
    sara, mina, _ = await signed_up(stage, 3)
    await stage.say(stage.boss, "/ban", stage.group, reply_to=sara.say("سلام", chat=stage.group))
    assert says(await stage.tap(sara, "deal", stage.group), "host-or-admin-only")
    mina.name = "مینو"
    await stage.say(mina, "/start")
    assert not says(said(sara.chat), "cup-signed-up") and says(mina.chat.messages[-1].text, "cup-signed-up")
    assert (await cup_of(stage)).names[(await cup_of(stage)).host] == "مینو"


@staged
async def test_an_empty_sign_up_gives_way_spends_no_wish_and_counts_as_an_empty_table(stage):
    sara, mina = await stage.gather(2)
    await stage.say(mina, "/start")
    await stage.say(mina, "/notify", stage.group)
    await stage.say(sara, "/cup", stage.group, wait=620)
    await stage.say(sara, "/new", stage.group)
    assert with_word(stage.group, "addbot") and says(said(mina.chat), "invitation")
    for command in ("/end", "/cup") * 3:
        await stage.say(sara, command, stage.group)
        if with_word(stage.group, "which/end"):
            await stage.tap(sara, "which/end", stage.group)
    assert says(said(stage.group), "too-many-commands")


@staged
async def test_leaving_by_the_hands_button_leaves_the_cup(stage):
    people = await signed_up(stage, 4)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    for word in ("open/more", "open/leaving", "leave"):
        await stage.tap(people[1], word)
    assert people[1].id not in (await cup_of(stage)).entrants


@staged
async def test_an_admins_choice_of_language_reaches_a_running_cup_and_the_host_can_list_it(stage):
    people = await signed_up(stage, 7)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    await stage.say(stage.boss, "/start")
    await stage.say(stage.boss, "/settings", stage.group)
    await stage.tap(stage.boss, "panel", stage.group)
    panel = with_word(stage.boss.chat, "set/rules")
    await stage.tap_on(stage.boss, panel, data_for(panel, "set/rules").replace("rules", "main/language/en"))
    (stored,) = await stage.documents(CupGame)
    assert stored.display.looks.language == "en"
    cup, *tables = await overview.games(stage.services.db, "")
    assert cup.startswith(stored.id) and cup.endswith("cup, round, 7 in it") and len(tables) == 2


@staged
async def test_the_board_says_that_its_host_has_not_signed_up_and_whose_seat_a_computer_plays(stage):
    host, *people = await stage.gather(8)
    await stage.say(host, "/cup", stage.group)
    assert says(said(stage.group), "lobby-host-unseated", name=host.name)
    for person in people:
        await stage.tap(person, "join", stage.group, wait=0.3)
    await stage.tap(host, "deal", stage.group, wait=8)
    assert not says(said(stage.group), "cup-stand-ins")
    people[0].block()
    await stage.wait(20)
    assert says(said(stage.group), "cup-stand-ins")


@staged
async def test_a_page_on_a_closed_table_follows_to_nobodys_cup_table(stage):
    people = await stage.lobby(7)
    closed = (await stage.game()).id
    await stage.say(people[0], "/end", stage.group)
    await stage.say(stage.boss, "/cup", stage.group)
    for person in people:
        await stage.tap(person, "join", stage.group, wait=0.5)
    await stage.tap(stage.boss, "deal", stage.group, wait=8)
    assert all(stage.hand(person) for person in people)
    assert {(await stage.page(person, closed))["game"] for person in people} == {closed}
