"""Anyone taps anything, old buttons too, sends any command, and comes and goes at any moment."""

import random
from copy import deepcopy

import pytest

from core.actions import card_of
from core.rules import Rule
from core.table.view import view
from telegram_bot.chat.messages import live
from telegram_bot.chat.router import COMMANDS
from telegram_bot.storage.documents.game import Game
from tests.scenery import data_for, sensible, staged, turn_words, with_word, words_of

STEPS = 200
# What Telegram says of the monkey's own doings, which the bot can't always know of beforehand.
PROVOKED = ("blocked by the user", "was kicked", "was upgraded", "message to ", "message can't be")


class Monkey:
    def __init__(self, stage, seed):
        self.stage, self.rng, self.group = stage, random.Random(seed), stage.group
        self.first_id = self.group.id  # which the settings' buttons name
        self.people = [*stage.people, stage.boss]
        self.topics = [None, self.group.open_topic()] if self.group.forum else [None]
        self.seen = []  # every button there has been, with its message
        stage.tg.watchers.append(self.watch)

    def watch(self, call, message):
        if message:
            self.seen += [(message, button) for button in message.buttons]

    async def sit_down(self):
        """Chance alone would seldom fill a table and deal."""
        host = self.rng.choice(self.people)
        await self.stage.say(host, "/new", self.group, thread=self.rng.choice(self.topics))
        for person, word in (*((person, "join") for person in self.people), (host, "addbot"), (host, "deal")):
            if with_word(self.group, word):
                await self.stage.tap(person, word, self.group, wait=0.5)

    async def act(self):
        deeds = {self.play: 30, self.tap: 30, self.tap_old: 12, self.command: 12}
        deeds |= {self.forge: 8, self.upset: 3, self.rule: 2}
        (deed,) = self.rng.choices(list(deeds), list(deeds.values()))
        await deed(self.rng.choice(self.people))
        (pause,) = self.rng.choices((0, 1.5, 8, 100, 700), (30, 60, 8, 1.5, 0.2))
        await self.stage.wait(pause)

    async def play(self, _):
        """Without this, few hands would reach their end."""
        for _ in range(8):
            for person in self.people:
                for message in filter(turn_words, person.chat.messages):
                    await self.stage.tap_on(
                        person, message, data_for(message, sensible(message, self.rng)), 1
                    )

    async def tap(self, person):
        messages = [
            m for chat in (self.group, person.chat) for m in [m for m in chat.messages if m.rows][-2:]
        ]
        await self.press(person, [(message, button) for message in messages for button in message.buttons])

    async def tap_old(self, person):
        await self.press(person, [pair for pair in self.seen if pair[0].chat in (self.group, person.chat)])

    async def press(self, person, offered):
        if offered := [pair for pair in offered if pair[0].receiver in (None, person.id)]:
            message, button = self.rng.choice(offered)
            if button.data:
                await self.stage.tap_on(person, message, button.data, wait=0)
            elif "?start=" in button.url:
                person.open(button.url)

    async def command(self, person):
        name = self.rng.choice([*COMMANDS, *["new"] * 4])
        if self.rng.random() < 0.4:
            person.say(f"/{name}")
        else:
            anonymous = person is self.stage.boss and self.rng.random() < 0.5
            topic = self.rng.choice(self.topics)
            await self.stage.say(person, f"/{name}", self.group, wait=0, thread=topic, anonymous=anonymous)

    async def rule(self, _):
        setting = self.rng.choice([*(f"{rule}/1" for rule in Rule), "teams/0", "target/200", "timer/30"])
        await self.send(self.stage.boss, f"{self.first_id}:0:set/main/{setting}")

    async def forge(self, person):
        """One button's subject and step with another's word, from anyone's chat."""
        if data := [button.data.rpartition(":") for _, button in self.seen[-300:] if button.data]:
            await self.send(person, f"{self.rng.choice(data)[0]}:{self.rng.choice(data)[2]}")

    async def send(self, person, data):
        person.say("سلام")
        await self.stage.tap_on(person, None, data, wait=0)

    async def upset(self, person):
        group, boss, roll = self.group, self.stage.boss, self.rng.random()
        if roll < 0.4:
            person.block()
        elif roll < 0.7 and person is not boss:
            group.remove(person)
            group.add(person)
        elif roll < 0.8 and group.type == "group":
            group.migrate()
        elif roll > 0.95:
            group.remove_bot(by=boss)
            await self.stage.wait()
            group.add_bot(by=boss)


async def in_play(stage):
    return [game for game in await stage.documents(Game) if game.table.on_turn]


def screen_for(game, player):
    seen = view(game.table, player and player.id)
    if player:
        return live.in_private(seen, game.display)
    return live.in_group(seen, game.display, 0, "bot", pictures=True)


def assert_hides_cards(game):
    """No screen changes when the cards that its reader can't see are exchanged for others."""
    for player in (None, *game.table.people):
        other = deepcopy(game)
        match = other.table.play.match
        hand, own = match.hand, player and match.seat_of(player.id)
        hand.cards = [held if seat == own else ["Y0"] * len(held) for seat, held in enumerate(hand.cards)]
        hand.pile = ["Y0"] * len(hand.pile)
        assert screen_for(other, player) == screen_for(game, player)


async def assert_goes_on(stage):
    """Left alone, every table either moves or shows the player on turn their own cards and a move."""
    await stage.wait(10)
    before = {game.id: (game.table.step, game.table.play.match.moves) for game in await in_play(stage)}
    await stage.wait(10)
    for game in await in_play(stage):
        if before.get(game.id) == (game.table.step, game.table.play.match.moves):
            player, hand = game.table.awaited, game.table.play.match.hand
            assert player, game
            shown = stage.tg.people[player.id].chat.messages
            ours = [m for m in shown if any(b.data == f"{game.id}:{game.table.step}:uno" for b in m.buttons)]
            assert ours and (game.display.hands[player.id].chooser or turn_words(ours[-1])), game
            offered = {
                card_of(word.removeprefix("why/").removeprefix("pick/")) for word in words_of(ours[-1])
            }
            assert offered - {None} <= set(hand.cards[hand.turn])


@pytest.mark.parametrize("seed", range(3))
@staged
async def test_a_monkey_breaks_nothing(stage, seed):
    stage.expected_refusals = (*PROVOKED, "not modified")  # a menu's choice, made a second time
    await stage.gather(3 + seed % 4, forum=seed % 3 == 0)
    monkey = Monkey(stage, seed)
    await monkey.sit_down()
    for step in range(1, STEPS + 1):
        await monkey.act()
        if step % 20 == 0:
            for game in await in_play(stage):
                assert_hides_cards(game)
            await assert_goes_on(stage)
            await monkey.sit_down()
    assert not any(
        card_of(b.data.rpartition(":")[2])
        for m, b in monkey.seen
        if b.data and m.chat_id < 0 and not m.receiver
    )
    await stage.wait(2400)
    tables = [game.table for game in await stage.documents(Game)]
    assert all(t.closed or not t.terms.is_shared or t.paused_at or t.options.is_slow for t in tables)
