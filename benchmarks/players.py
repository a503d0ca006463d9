"""A group whose people play from their screens, and the times that they see."""

import asyncio
import random
import re
from collections.abc import Callable
from itertools import cycle, islice

from core.actions import card_of
from core.table.state import Options
from telegram_bot.simulator import Chat, Message, Person, Telegram
from telegram_bot.storage.documents import person as stored
from telegram_bot.storage.documents.group import NO_GROUP, Choices, Group, Looks
from telegram_bot.storage.port import Write

_NAMES = ("سارا", "مینا", "علی", "نیما", "رضا", "لیلا", "امید", "ندا", "کاوه", "پری")
_TURN_WORDS = ("pick", "color", "draw", "pass", "accept", "challenge")
_PATIENCE = 60


class Party:
    """Each prompt is tapped once, `pause` seconds after it arrives, give or take `spread`."""

    def __init__(self, tg: Telegram, size: int, rng: random.Random) -> None:
        self.people = [tg.person(name) for name in islice(cycle(_NAMES), size)]
        self.group = self._meet(tg)
        self.pause: float | None = None  # None stops play
        self.spread = 0.0
        self.prompts_without_picture = 0
        self.hand_lags: list[float] = []  # of those who aren't on turn
        self._unseen: dict[Chat, float] = {}
        self.taps = self.moves = 0
        self.prompt_waits: list[float] = []
        self.table_lags: list[float] = []
        self.table_gaps: list[float] = []  # between two writes to its chat
        self.turn_lengths: list[float] = []  # the table has nothing new to show until a turn ends
        self._table_written_at = self._turn_began_at = 0.0
        self._step = 0
        self._tapped_at: float | None = None  # while the next prompt is awaited
        self.unshown: dict[int, float] = {}  # turns that the group hasn't seen, and each one's last tap
        self._tg, self._rng = tg, rng
        self._offers: dict[Chat, list[str]] = {}
        self._held: list[Callable[[], None]] = []

    def _meet(self, tg: Telegram) -> Chat:
        return tg.group("دورهمی", self.people)

    def choosing(self, options: Options) -> Write:
        """The document that makes their table play with these options."""
        return Group(self.group.id, options=options).write()

    @property
    def is_waiting(self) -> bool:
        """Play is stopped, and someone holds a prompt."""
        return bool(self._held)

    async def sit_down(self, command: str = "/new") -> str:
        """Returns the id of the table or the cup."""
        for person in self.people:
            person.say("/start")
        await until(lambda: all(person.chat.bot_posted_last for person in self.people))
        lobby, deal = await self._gather(command)
        await self.people[0].tap(lobby, deal)
        await until(lambda: self.is_waiting)
        return deal.partition(":")[0]

    async def _gather(self, command: str) -> tuple[Message, str]:
        """Seats everyone. Returns a lobby, and the data of its button that deals."""
        self.group.add_bot(by=self.people[0])
        self.people[0].say(f"{command}@{self._tg.username}", chat=self.group)
        return await self._join(await _lobby_in(self.group))

    async def _join(self, lobby: Message) -> tuple[Message, str]:
        (join,), (deal,) = _data(lobby, "join"), _data(lobby, "deal")
        for person in self.people[1:]:
            await person.tap(lobby, join)
        return lobby, deal

    def play(self, pause: float) -> None:
        """Starts at a random moment, so that tables don't move in step."""
        self.pause = pause
        while self._held:
            asyncio.get_running_loop().call_later(self._rng.uniform(0, pause), self._held.pop())

    def see(self, message: Message) -> None:
        now = _now()
        if message.chat is self.group:
            self.table_gaps.append(now - self._table_written_at)
            self._table_written_at = now
            for data in _data(message, "catch", "next"):
                for step in [step for step in self.unshown if step < _step(data)]:
                    self.table_lags.append(now - self.unshown.pop(step))
            return
        person, offer = message.chat.members[0], _data(message, "next") or _turn_buttons(message)
        if (since := self._unseen.pop(message.chat, None)) and not offer:
            self.hand_lags.append(now - since)
        if not offer or offer == self._offers.get(message.chat):
            return
        self._offers[message.chat] = offer
        if _step(offer[0]) != self._step:
            self.turn_lengths.append(now - self._turn_began_at)
            self._step, self._turn_began_at = _step(offer[0]), now
        if self._tapped_at is not None:
            self.prompt_waits.append(now - self._tapped_at)
            self.prompts_without_picture += not message.photo and _word(offer[0]) != "next"
            self._tapped_at = None
        cards = [data for data in offer if _word(data) not in ("draw", "pass")]
        pause = (self.pause or 0) + self._rng.uniform(-self.spread, self.spread)
        choice = self._rng.choice(cards or offer)
        asyncio.get_running_loop().call_later(pause, self._tap, person, message, choice)

    def _tap(self, person: Person, message: Message, data: str) -> None:
        if self.pause is None:
            self._held.append(lambda: self._tap(person, message, data))
            return
        person.tap(message, data)
        self._tapped_at = _now()
        if card_of(_word(data)):
            self._unseen = {other.chat: self._tapped_at for other in self.people} | self._unseen
        if _word(data) != "next":
            self.taps += 1
            self.moves += not _word(data).startswith("pick/")
            self.unshown[_step(data)] = self._tapped_at


class InlineParty(Party):
    """Its table is an inline message."""

    def _meet(self, tg: Telegram) -> Chat:
        return tg.friends(*self.people)

    def choosing(self, options: Options) -> Write:
        return stored.Person(self.people[0].id, hosting={NO_GROUP: Choices(options, Looks(), 0)}).write()

    async def _gather(self, command: str) -> tuple[Message, str]:
        host = self.people[0]
        offer = host.post(self.group, (await host.inline(self.group))[0])
        await host.tap(offer, *_data(offer, "join"))
        return await self._join(await _lobby_in(self.group))


class LinkParty(InlineParty):
    """It has no table to watch, and its chat stays empty."""

    async def _gather(self, command: str) -> tuple[Message, str]:
        host, *friends = self.people
        host.say("/friends")
        lobby = await _lobby_in(host.chat)
        (deal,), (link,) = _data(lobby, "deal"), re.findall(r"https://[\w./?=-]+", lobby.text)
        for friend in friends:
            friend.open(link)
        await until(lambda: all(_data(friend.chat.messages[-1], "ask/leave") for friend in friends))
        return lobby, deal

    def see(self, message: Message) -> None:
        self.unshown.clear()
        super().see(message)


async def _lobby_in(chat: Chat) -> Message:
    await until(lambda: any(_data(message, "deal") for message in chat.messages))
    return next(message for message in chat.messages if _data(message, "deal"))


async def until(condition: Callable[[], bool]) -> None:
    deadline = _now() + _PATIENCE
    while not condition():
        if _now() > deadline:
            raise TimeoutError(f"the bot has kept us waiting for {_PATIENCE} s")
        await asyncio.sleep(0.05)


def _now() -> float:
    return asyncio.get_running_loop().time()


def _turn_buttons(message: Message) -> list[str]:
    found = [button.data for button in message.buttons if button.data]
    return [data for data in found if card_of(_word(data)) or _word(data).partition("/")[0] in _TURN_WORDS]


def _data(message: Message, *words: str) -> list[str]:
    return [button.data for button in message.buttons if button.data and _word(button.data) in words]


def _word(data: str) -> str:
    return data.rpartition(":")[2]


def _step(data: str) -> int:
    return int(data.split(":")[1])
