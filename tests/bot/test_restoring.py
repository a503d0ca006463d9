"""A backup is made beside the running bot, play goes on, and then the backup is restored."""

import pytest

from telegram_bot.commands import backup as backups
from telegram_bot.storage.documents.chat import Chat
from telegram_bot.storage.documents.game import CupGame, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.documents.person import Person
from tests.bot.test_cup import cup_of, play, signed_up
from tests.scenery import data_for, sensible, staged, turn_words, with_word, words_of


async def back_up(stage, folder):
    await backups.backup(stage.store, folder / "file", False, lambda *_: None)


async def restore(stage, folder):
    stage.expected_refusals = ["not modified", "not found"]
    await stage.crash()
    await backups.restore(stage.store, folder / "file", True, lambda *_: None)
    await stage.start()
    await stage.wait(15)


async def move(stage, people, times):
    for _ in range(times):
        for person in people:
            if (hand := stage.hand(person)) and turn_words(hand):
                await stage.tap_on(person, hand, data_for(hand, sensible(hand, stage.rng)), wait=4)
                break


def buttons(message):
    return sorted(button.data for button in message.buttons if button.data)


@staged
async def test_a_game_alone_shows_the_hand_as_it_was_and_takes_taps(stage, tmp_path):
    sara = stage.tg.person("سارا")
    await stage.say(sara, "/start")
    await stage.say(sara, "/new")
    await stage.tap(sara, "deal", wait=30)
    before, step = buttons(stage.hand(sara)), (await stage.state()).step
    await back_up(stage, tmp_path)
    await move(stage, [sara], 2)
    await stage.wait(30)
    assert buttons(stage.hand(sara)) != before
    await restore(stage, tmp_path)
    assert buttons(stage.hand(sara)) == before
    await move(stage, [sara], 2)
    assert (await stage.state()).step > step


@staged
async def test_hands_in_private_and_in_the_group_are_true_again(stage, tmp_path):
    sara, *_ = people = await stage.arranged("R5 Y1 Y2 Y3", "R1 R2 G3", "R3 R4 B3", "R6 R7 B4")
    await stage.tap(sara, "here", stage.group)
    here = buttons(stage.group.seen_by(sara)[-1])
    await back_up(stage, tmp_path)
    await move(stage, people, 3)
    assert buttons(stage.group.seen_by(sara)[-1]) != here
    await restore(stage, tmp_path)
    assert [stage.cards(p) for p in people] == [["G3", "R1", "R2"], ["B3", "R3", "R4"], ["B4", "R6", "R7"]]
    assert here in map(buttons, stage.group.seen_by(sara))


@staged
async def test_a_lesson_goes_back_to_where_it_was(stage, tmp_path):
    nima = stage.tg.person("نیما")
    await stage.say(nima, "/start")
    await stage.tap(nima, "learn")
    before = buttons(with_word(nima.chat, "R5"))
    await back_up(stage, tmp_path)
    await stage.tap(nima, "R5")
    await restore(stage, tmp_path)
    assert buttons(with_word(nima.chat, "R5")) == before
    await stage.tap(nima, "R5")
    assert "G7" in words_of(nima.chat.messages[-1])


@pytest.mark.parametrize("missed", [(), (Chat,), (Group, Person)])
@staged
async def test_a_game_goes_on_whatever_the_listing_missed(stage, tmp_path, missed):
    people = await stage.dealt(3)
    export, game = stage.store.export, await stage.game()
    stage.store.export = lambda: (item async for item in export() if kind_of(item[0]) not in missed)
    cards = list(map(stage.cards, people))
    await back_up(stage, tmp_path)
    stage.store.export = export
    await move(stage, people, 3)
    await restore(stage, tmp_path)
    assert [group.tables for group in await stage.documents(Group) if group.tables] == [[(0, game.id)]]
    assert sum(game.id in person.games for person in await stage.documents(Person)) == 3
    assert list(map(stage.cards, people)) == cards
    await move(stage, people, 3)
    assert (await stage.state()).step > game.table.step


@staged
async def test_a_cup_whose_round_began_during_the_listing_reaches_its_champion(stage, tmp_path, monkeypatch):
    monkeypatch.setattr("core.hand.HAND_SIZE", 2)
    people, export = await signed_up(stage, 7), stage.store.export

    async def slow_listing():
        for item in [item async for item in export()]:
            yield item
        await stage.tap(people[0], "deal", stage.group, wait=8)

    stage.store.export = slow_listing
    await back_up(stage, tmp_path)
    stage.store.export = export
    await move(stage, people, 3)
    await restore(stage, tmp_path)
    assert len((await cup_of(stage)).tables) == len(await stage.documents(Game)) == 2
    assert all(map(stage.hand, people))
    await play(stage, people, lambda: with_word(stage.group, "catch"))
    await play(stage, people, lambda: not with_word(stage.group, "catch"))
    await stage.wait()
    (stored,) = await stage.documents(CupGame)
    assert stored.cup.champion in [person.id for person in people]
