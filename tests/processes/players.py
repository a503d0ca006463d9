"""People around a table, who know nothing but what their screens show."""

import math
import random
import time

from telegram_bot.games import timers
from telegram_bot.storage.port import Job
from tests.helping import helpful
from tests.processes.rig import until
from tests.scenery import NAMES, data_for, said, sensible, turn_words, with_word


class Table:
    """Each prompt is tapped only once, so a lost move or a lost prompt stalls the table."""

    def __init__(self, tg, count):
        self.people = [tg.person(name) for name in NAMES[:count]]
        self.host = self.people[0]
        self.admin = tg.person("مدیر")
        self.group = tg.group("دورهمی", [*self.people, self.admin], admins=[self.admin])
        self.tapped = set()
        self._tg, self._rng = tg, random.Random(self.group.id)

    @property
    def is_over(self):
        return all(with_word(chat, "again") for chat in (self.group, *(p.chat for p in self.people)))

    async def open(self, command="/new"):
        self.group.add_bot(by=self.admin)
        self.host.say(f"{command}@{self._tg.username}", self.group)
        lobby = await until(lambda: with_word(self.group, "join"), "the lobby")
        self.game = data_for(lobby, "join").partition(":")[0]
        for person in self.people:
            person.open((await person.tap(lobby, data_for(lobby, "join"))).url)
            await until(lambda chat=person.chat: said(chat), "a seat")
        return self

    async def hold_timers(self, rig):
        """Claims the game's timers for good: the reminder of a turn would make up for a lost prompt."""
        lane = f"{timers.LANE}:{self.game}"
        async with rig.store() as store:

            async def ahead_of_the_workers():
                await store.commit({}, jobs=[Job(lane, "tick", 1)])
                claims, _ = await store.claim(1, time.time() + 3600, "test", 100)
                return lane in [claim.lane for claim in claims]

            await until(ahead_of_the_workers, "the timers")

    def deal(self):
        lobby = with_word(self.group, "deal")
        self.host.tap(lobby, data_for(lobby, "deal"))

    def prompt(self):
        """A person, their hand and what it asks, if someone has a prompt that they haven't tapped."""
        for person in self.people:
            if (hand := with_word(person.chat, "uno")) and (words := turn_words(hand)):
                asked = (data_for(hand, words[0]).rpartition(":")[0], frozenset(words))
                if asked not in self.tapped:
                    return person, hand, asked
        return None

    async def play(self, taps=math.inf, choose=None):
        """To the result on every screen, or for so many more taps. By default they help it to end soon."""
        choose = choose or self._helping
        last = len(self.tapped) + taps
        while len(self.tapped) < last:
            try:
                await until(lambda: self.is_over or self.prompt(), f"game {self.game}, which has stalled")
            except AssertionError as stall:
                for chat in (self.group, *(person.chat for person in self.people)):
                    stall.add_note(repr(chat.messages[-3:]))
                raise
            if self.is_over:
                return
            person, hand, asked = self.prompt()
            self.tapped.add(asked)
            person.tap(hand, data_for(hand, choose(hand, self._rng)))

    def _helping(self, hand, rng):
        """Now and then at random, or two of them could repeat themselves for good."""
        hands = filter(None, (with_word(person.chat, "uno") for person in self.people))
        return sensible(hand, rng) if rng.random() < 0.1 else helpful(hand, hands)


def stalling(hand, rng):
    """Plays no card that can be kept, so that the hand can't end early."""
    offered = turn_words(hand)
    return rng.choice([word for word in offered if word in ("draw", "pass")] or offered)
