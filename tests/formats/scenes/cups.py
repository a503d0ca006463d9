"""A cup at each stage of its life."""

import asyncio

from telegram_bot.storage.documents.group import Scores
from tests import virtual
from tests.messages import says
from tests.scenery import data_for, said, turn_words, with_word, words_of


async def champion(scene):
    """The champion, a finalist and someone who is banned."""
    stage = scene.stage
    *people, banned = await scene.signed_up(3)
    await stage.say(stage.boss, "/ban", stage.group, reply_to=banned.say("سلام", chat=stage.group))
    await stage.tap(people[0], "deal", stage.group, wait=8)
    await scene.play(people, lambda: with_word(stage.group, "again"))
    await stage.wait(15)
    (scores,) = (scores for scores in await stage.documents(Scores) if scores.champions)
    scene.note("champion", [*sorted(people, key=lambda p: p.id != scores.champions[0].person), banned])


async def sign_up(scene):
    scene.note("sign-up", await scene.signed_up(2))


async def scheduled(scene):
    stage, people = scene.stage, await scene.signed_up(2)
    await stage.tap(stage.boss, "when/", stage.group, wait=5)
    for kind, place in (("day/", 0), ("at/", 1)):
        word = sorted(word for word in words_of(stage.group.messages[-1]) if kind in word)[place]
        await stage.tap(stage.boss, word, stage.group, wait=5)
    scene.note("scheduled", people, at=int(word.rpartition("/")[2]))


async def starting_soon(scene):
    """The first entrant hasn't been told that it starts soon, nor the last person that it has opened."""
    stage, people = scene.stage, await scene.gather(3)
    *entrants, subscriber = people
    await stage.say(subscriber, "/start")
    await scene.say(subscriber, "/notify")
    scene.hold_messages_to(subscriber.chat)
    await scene.say(entrants[0], "/cup")
    await scene.join(entrants)
    await stage.tap(stage.boss, "when/", stage.group, wait=5)
    scene.hold_messages_to(entrants[0].chat)
    scene.note("cup-soon", people)

    async def set_the_time():
        """The menu offers only round hours, but its button takes any moment."""
        menu = with_word(stage.group, "when/")
        subject_and_step = menu.buttons[0].data.rpartition(":")[0]
        await stage.tap_on(stage.boss, menu, f"{subject_and_step}:when/at/{int(virtual.now()) + 9 * 60}")

    scene.at_the_last_moment(set_the_time)


async def coming(scene):
    """A lobby will have to make way for it, and the group hasn't been told."""
    stage, people = scene.stage, await scene.lobby(2)
    await scene.say(stage.boss, "/cup", wait=15)
    scene.note("cup-coming", people)

    async def set_the_time():
        scene.hold_messages_to(stage.group)
        menu = with_word(stage.group, "when/")
        subject_and_step = menu.buttons[0].data.rpartition(":")[0]
        await stage.tap_on(stage.boss, menu, f"{subject_and_step}:when/at/{int(virtual.now()) + 9 * 60}")

    scene.at_the_last_moment(set_the_time)


async def first_round(scene):
    people = await scene.signed_up(7)
    scene.note("round", people)
    scene.at_the_last_moment(lambda: scene.stage.tap(people[0], "deal", scene.stage.group, wait=8))


async def mid_round(scene):
    """The table of the first four has ended, and its two who went through come first. The other plays on."""
    stage, people = scene.stage, await scene.signed_up(7)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    playing, ended = _tables(stage, people)
    slow_play = asyncio.create_task(_keep_drawing(stage, playing))
    await scene.play(ended, lambda: all(map(_has_a_verdict, ended)))
    scene.note("mid-round", [*_qualifiers_first(ended), *playing])

    async def stop_playing():
        slow_play.cancel()
        await stage.wait(3)
        await scene.play(playing, lambda: any(with_word(p.chat, "draw") for p in playing), pause=2)
        assert all(map(scene.has_cards, playing))

    scene.at_the_last_moment(stop_playing)


async def in_its_break(scene):
    """The four finalists come first. The very first hasn't been told of their table's result or their badge.

    The break is short, so the backup must follow at once.
    """
    stage, people = scene.stage, await scene.signed_up(7)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    await scene.play(people, lambda: not all(map(scene.has_cards, people)))
    winner, *others = sorted(people, key=scene.has_cards)
    scene.hold_messages_to(winner.chat)
    await scene.play(others, lambda: all(map(_has_a_verdict, others)))
    scene.note("break", [winner, *_qualifiers_first(others)])


async def stopped(scene):
    """An admin has stopped it during the final. Neither the group nor the other finalist has been told."""
    stage, (host, other) = scene.stage, await scene.signed_up(2)
    await stage.tap(host, "deal", stage.group, wait=8)
    await scene.say(stage.boss, "/end", wait=8)
    scene.hold_messages_to(stage.group, other.chat)
    await stage.tap(stage.boss, "which/end", stage.group)
    scene.note(f"stopped-cup-in-{scene.place}", [stage.boss, other])


async def _keep_drawing(stage, people):
    """So that nobody goes out, and nobody's time runs out."""
    while True:
        for person in people:
            if (hand := stage.hand(person)) and (offered := turn_words(hand)):
                word = next((word for word in ("pass", "accept", "draw") if word in offered), offered[0])
                person.tap(hand, data_for(hand, word))
        await stage.wait(20)


def _tables(stage, people):
    """The people at each table, the smallest first."""
    tables = {}
    for person in people:
        game = data_for(stage.hand(person), "uno").partition(":")[0]
        tables.setdefault(game, []).append(person)
    return sorted(tables.values(), key=len)


def _has_a_verdict(person):
    return says(said(person.chat), "cup-went-through") or says(said(person.chat), "cup-you-are-out")


def _qualifiers_first(people):
    return sorted(people, key=lambda person: not says(said(person.chat), "cup-went-through"))
