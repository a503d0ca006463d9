"""The real bot and the simulator in one process, on the virtual clock."""

import asyncio
import contextlib
import functools
import inspect
import io
import logging
import random
import re
from dataclasses import dataclass
from unittest import mock

from PIL import Image

from core import hand as engine
from core.actions import card_of
from core.shuffle import SEED_BYTES
from core.table import turns
from locales import DEFAULT, words
from telegram_bot import app
from telegram_bot.api import registration
from telegram_bot.api.webhook import Webhook
from telegram_bot.chat.receiver import Receiver
from telegram_bot.settings import Settings
from telegram_bot.simulator import Telegram
from telegram_bot.simulator.direct import DirectRequest
from telegram_bot.storage.clock import Clock
from telegram_bot.storage.documents.format import decode
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.sqlite import SqliteStore
from telegram_bot.storage.unit_of_work import Database, UnitOfWork
from telegram_bot.web.viewer import Reading, Viewer
from tests import virtual

TOKEN = "123456:TEST"
NAMES = ["سارا", "مینا", "علی", "نیما", "رضا", "لیلا", "امید", "ندا", "کاوه", "پری", "بهار"]
_MARKS = re.compile("[\u200e\u200f\u2060\u2066-\u2069]")


def _blank_picture():
    Image.new("L", (8, 8)).save(content := io.BytesIO(), "JPEG")
    return content.getvalue().ljust(30_000, b"\0")


BLANK_PICTURE = _blank_picture()  # of a real one's weight, for where drawing would take too long


def bare(text):
    """As a person reads it: without the invisible marks."""
    return _MARKS.sub("", text or "").replace("\u00a0", " ")


def words_of(message):
    """The action words of a message's buttons."""
    return [button.data.rpartition(":")[2] for button in message.buttons if button.data]


def data_for(message, word):
    return message.buttons[[(b.data or "").rpartition(":")[2] for b in message.buttons].index(word)].data


def with_word(chat, word):
    """The last message in this chat that has this button, or None."""
    return next((message for message in reversed(chat.messages) if word in words_of(message)), None)


def said(chat):
    """All that the bot shows in this chat."""
    return "\n".join(bare(message.text) for message in chat.messages if message.sender is None)


def turn_words(message):
    """What a hand offers that is part of a turn."""
    turn = ("pick", "color", "draw", "pass", "accept", "challenge")
    return [word for word in words_of(message) if card_of(word) or word.partition("/")[0] in turn]


def cards_in(hand):
    """Those on its keyboard."""
    found = (card_of(word.removeprefix("why/").removeprefix("pick/")) for word in words_of(hand))
    return sorted(filter(None, found))


def sensible(message, rng):
    """A random card if one can be played, or else another of the turn's buttons."""
    offered = turn_words(message)
    return rng.choice([word for word in offered if word not in ("draw", "pass")] or offered)


def documents_in(writes, kind):
    found = (
        decode(write.value, family) for write in writes if issubclass(kind, family := kind_of(write.key))
    )
    return [document for document in found if isinstance(document, kind)]


async def inline(function, *arguments):
    return function(*arguments)


@dataclass
class Arrange:
    """A table command that puts these cards in place of the present hand. The last seat has dealt."""

    hands: list
    pile: list
    seed: bytes

    def run(self, tx):
        play = tx.table.play
        match = play.match
        match.earlier_turns, match.dealer = match.step + 1, len(self.hands) - 1
        match.dealt, match.moves, play.log, play.tallies = len(self.hands), [], (), {}
        match.hand, events = engine.start(self.hands, self.pile, match.dealer, match.hand.rules, self.seed)
        play.tell(*events)
        turns.begin_turn(tx, play)
        turns.wake_computers(tx, play)


class Stage:
    """A Telegram, a store and a worker. Its methods act as people do, and wait for the screens to follow."""

    def __init__(self, latency=0.05, seed=1, **settings):
        self.rng = random.Random(seed)
        self.tg = Telegram(token=TOKEN, clock=virtual.now, latency=latency)
        self.store = SqliteStore(":memory:", virtual.now)
        defaults = {"bot_token": TOKEN, "webhook_url": "https://bot.example/hook", "table_pictures": False}
        self.settings = Settings(**defaults | settings)
        self.calls = []  # all but the ones that only read
        self.tg.watchers.append(lambda call, _: call.method.startswith("get") or self.calls.append(call))
        self.expected_refusals = ()  # parts of descriptions
        self.worker = None
        self.clock_error = 0  # of the worker's host
        self.arranged_deals = {}  # by seed

    def wall_time(self):
        return virtual.now() + self.clock_error

    async def start(self):
        bot = app.make_bot(self.settings, DirectRequest(self.tg))
        rng = random.Random(self.rng.random())
        self.services = app.assemble(
            self.settings, Database(self.store, Clock(self.wall_time, virtual.now), rng), bot, inline
        )
        await bot.initialize()
        await self.services.heartbeat.beat()
        webhook = Webhook(Receiver(self.services), self.settings.secret)
        self.tg.post = lambda url, secret, body: webhook.accept(body)
        self.worker = asyncio.create_task(app.work(self.services, asyncio.Event()))
        await registration.connect(bot, self.settings)
        await registration.turn_on_modes(bot, words(DEFAULT), asyncio.Event())

    async def crash(self):
        async def nobody_home(url, secret, body):
            raise ConnectionRefusedError

        self.tg.post = nobody_home
        self.worker.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self.worker

    async def skip_to(self, moment):
        """With the bot down meanwhile, since days of its idling would take long to run."""
        await self.crash()
        await self.wait(moment - virtual.now())
        await self.start()

    async def wait(self, seconds=8):
        await asyncio.sleep(seconds)

    async def say(self, person, text, chat=None, wait=8, **options):
        command, space, rest = text.partition(" ")
        addressed = f"{command}@unobaz_bot{space}{rest}" if chat and "@" not in command else text
        message = person.say(addressed, chat=chat or person.chat, **options)
        await self.wait(wait)
        return message

    async def tap(self, person, word, chat=None, wait=2.5):
        """Tap the last such button in the chat (by default their own), and follow a link in the answer."""
        message = with_word(chat or person.chat, word)
        assert message, f"no {word!r} button in:\n{said(chat or person.chat)}"
        return await self.tap_on(person, message, data_for(message, word), wait)

    async def tap_on(self, person, message, data, wait=2.5):
        """Returns the answer's text."""
        answer = await person.tap(message, data)
        assert not answer.expired
        if answer.url:
            person.open(answer.url)
        await self.wait(wait)
        return bare(answer.text)

    async def forge(self, person, word, step=None, wait=2.5):
        """Tap a button that isn't offered."""
        game = await self.state()
        data = f"{game.id}:{game.step if step is None else step}:{word}"
        return await self.tap_on(person, self.hand(person), data, wait)

    async def gather(self, count=3, names=NAMES, title="دورهمی", forum=False):
        """A group with the bot. Its admin is `boss`, who isn't one of the players."""
        self.people = [self.tg.person(name) for name in names[:count]]
        self.boss = self.tg.person("مدیر")
        self.group = self.tg.group(title, [*self.people, self.boss], admins=[self.boss], forum=forum)
        self.group.add_bot(by=self.boss)
        await self.wait()
        return self.people

    async def lobby(self, count=3, **options):
        people = await self.gather(count, **options)
        await self.say(people[0], "/new", self.group)
        for person in people:
            await self.tap(person, "join", self.group, wait=1)
        await self.wait()
        return people

    async def dealt(self, count=3, **options):
        people = await self.lobby(count, **options)
        await self.tap(people[0], "deal", self.group, wait=5)
        return people

    async def configure(self, person, *settings):
        """Each setting is NAME/VALUE, tapped on the panel that the lobby's button leads to."""
        await self.tap(person, "settings", self.group)
        panel = with_word(person.chat, "set/rules")
        for setting in settings:
            await self.tap_on(person, panel, data_for(panel, "set/rules").replace("rules", f"main/{setting}"))

    async def arranged(self, pile, *hands, settings=(), **options):
        """A table whose hand is as given. The last player has dealt."""
        people = await self.lobby(len(hands), **options)
        if settings:
            await self.configure(people[0], *settings)
        for seat, person in enumerate(people if "teams/1" in settings else ()):
            await self.tap(person, f"team/{seat % 2 + 1}", self.group, wait=0.5)
        await self.tap(people[0], "deal", self.group, wait=5)
        await self.arrange(pile, *hands)
        return people

    async def arrange(self, pile, *hands):
        """The hand gets a seed of its own that deals these cards, so its history and its record are true."""
        game_id, seed = (await self.game()).id, self.rng.randbytes(SEED_BYTES)
        self.arranged_deals[seed] = [hand.split() for hand in hands], pile.split()

        async def rig(uow):
            await self.services.runner.run(
                uow, await uow.find(Game, game_id), Arrange(*self.arranged_deals[seed], seed)
            )

        await self.services.db.transact(rig)
        await self.wait(4)

    def deal(self, players, seed):
        return self.arranged_deals.get(seed) or engine.deal(players, seed)

    async def play_hand(self, people, pause=1.2):
        """Everyone plays from their own screen, until no hand is left on any."""
        for _ in range(5000):
            hands = [(person, message) for person in people if (message := self.hand(person))]
            if not hands:
                return await self.wait()
            for person, message in hands:
                if turn_words(message):
                    await person.tap(message, data_for(message, sensible(message, self.rng)))
                    break
            await self.wait(pause)
        raise AssertionError("the hand never ended")

    def hand(self, person):
        return with_word(person.chat, "uno")

    def screen(self, person):
        return bare(self.hand(person).text)

    def cards(self, person):
        return cards_in(self.hand(person))

    def table(self):
        return with_word(self.group, "catch")

    async def page(self, person, subject):
        """The state that this person's page would be sent."""
        reading = Reading(UnitOfWork(self.services.db), 0)
        return (await Viewer(self.services, person.id, subject).look(reading)).state

    async def stored(self):
        """All in the store but the uptime, which changes by itself."""
        return [item[:2] async for item in self.store.export() if kind_of(item[0]) is not Uptime]

    async def documents(self, kind):
        stored = [item async for item in self.store.export() if hasattr(item, "key")]
        return documents_in(stored, kind)

    async def game(self):
        """The stored game that was last played in."""
        return max(await self.documents(Game), key=lambda game: (not game.table.closed, game.table.active_at))

    async def state(self):
        return (await self.game()).table

    async def match(self):
        return (await self.state()).play.match


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


def staged(test=None, /, **options):
    """Runs an async test with a `stage`. It fails if the bot logs an error or has a call refused."""
    if test is None:
        return functools.partial(staged, **options)

    async def play(**arguments):
        stage, errors = Stage(**options), _Errors()
        stage.errors = errors.seen
        logging.getLogger("telegram_bot").addHandler(errors)
        try:
            with mock.patch("core.record.deal", stage.deal):
                await stage.start()
                await test(stage, **arguments)
            assert not stage.worker.done()
        finally:
            logging.getLogger("telegram_bot").removeHandler(errors)
            await stage.crash()
            await stage.tg.close()
            await stage.store.close()
        assert not errors.seen
        refused = [
            c for c in stage.tg.refused if not any(p in c.description for p in stage.expected_refusals)
        ]
        assert not refused, refused

    def runner(**arguments):
        virtual.run(play(**arguments))

    signature = inspect.signature(test)
    runner.__signature__ = signature.replace(parameters=list(signature.parameters.values())[1:])
    runner.__name__, runner.__doc__ = test.__name__, test.__doc__
    return runner
