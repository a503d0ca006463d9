"""Simulated people who join the group's games and play by themselves, from what their screens show."""

import asyncio
import random

from core.actions import card_of

from ..chat import Chat, Message
from ..person import Person
from .offers import game_of, newest, offers, sit_down

PAUSE = (1.5, 4.0)  # seconds between one look at the phone and the next, at least and at most
_WITHOUT_A_CARD = ("color", "draw", "pass", "accept", "next", "return")


class Friend:
    def __init__(self, person: Person, group: Chat) -> None:
        self._person, self._group = person, group
        self._joined: set[str] = set()
        self._answered: list[str] = []  # A screen stays as it is for a moment after a tap.

    async def run(self) -> None:
        self._person.say("/start")
        while True:
            await asyncio.sleep(random.uniform(*PAUSE))
            if (table := newest(self._group, "join")) and game_of(table) not in self._joined:
                self._joined.add(game_of(table))
                await sit_down(self._person, table)
            elif screen := newest(self._person.chat, "uno", "next"):
                await self._play(screen)

    async def _play(self, screen: Message) -> None:
        keys = offers(screen)
        cards = [word for word in keys if card_of(word) or word.startswith("pick/")]
        choices = cards or [word for word in keys if word.partition("/")[0] in _WITHOUT_A_CARD]
        if not choices or list(keys.values()) == self._answered:
            return
        self._answered, word = list(keys.values()), random.choice(choices)
        if card_of(word) and _cards_held(screen) == 2:
            await self._person.tap(screen, keys["uno"])
        await self._person.tap(screen, keys[word])


def _cards_held(screen: Message) -> int:
    """Each has one button: to play it, to open its choices, or to hear why it can't be played."""
    words = [button.data.rpartition(":")[2] for button in screen.buttons if button.data]
    return sum(word.startswith(("pick/", "why/")) or card_of(word) == word for word in words)
