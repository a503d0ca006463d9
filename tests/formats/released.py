"""Today's worker takes over from a release's fixture, and its people go on from their old buttons."""

import itertools
import json
import re
import string
from functools import cache, partial
from unittest import mock

from telegram_bot.commands import controls
from telegram_bot.simulator import Limits
from telegram_bot.storage.documents.stamp import stamp
from tests import virtual
from tests.formats.chats import PHOTO, put_back_chats
from tests.formats.stores import HERE, entries
from tests.helping import play_hand
from tests.scenery import BLANK_PICTURE, said, words_of

# Oldest first. A set is named after its format, with a letter if it isn't that format's first: 1, 2, 2b.
SETS = sorted(
    (path.name.partition(".")[0] for path in HERE.glob("*.stages.backup")),
    key=lambda name: (int(name.rstrip(string.ascii_lowercase)), name),
)
SETTINGS = {"table_pictures": True, "mini_app_url": "https://bot.example/app/"}  # from format 2 on

_FOR_GOOD = 365 * 24 * 60 * 60


def blank_pictures():
    return mock.patch("telegram_bot.chat.delivery.calls._drawn", lambda _: BLANK_PICTURE)


def _leave_waiting(store, subjects):
    """The lanes of these chats and games are claimed for good, so that their jobs cost no time."""
    claim = store.claim

    async def all_but_those(now, *arguments):
        claims, due = await claim(now, *arguments)
        if left := [c for c in claims if c.subject.partition(":")[0] in subjects]:
            await store.renew(left, now + _FOR_GOOD)
        return [c for c in claims if c not in left], due

    store.claim = all_but_those


async def take_over(stage, source, name, down_for=0, waiting=()):
    await stage.store.close()
    stage.store = await source(name)
    _leave_waiting(stage.store, waiting)
    await stage.wait(down_for)
    await stamp(stage.store)
    await stage.start()


@cache
class Release:
    """A set's games by name, and what their chats showed when its worker stopped."""

    def __init__(self, name):
        self._saved = json.loads((HERE / f"{name}.stages.chats.json").read_bytes())
        self.name, self.now, self.games = name, self._saved["now"], self._saved["games"]
        self._numbers = {
            entry["key"].removeprefix("game:"): set(re.findall(r"-?\d+", json.dumps(entry["value"])))
            for entry in entries(f"{name}.stages.backup", "document")
            if entry["key"].startswith("game:")
        }

    def chat_of(self, stage, game):
        return stage.tg.chats[self.games[game]["chat"]]

    def people_of(self, stage, game):
        return [stage.tg.people[id] for id in self.games[game]["people"]]

    def posted_since(self, chat):
        """The messages that the bot has sent to this chat since the upgrade."""
        first = next(old["next_message"] for old in self._saved["chats"] if old["id"] == chat.id)
        return [message for message in chat.messages if message.id >= first and message.sender is None]

    def others_than(self, game):
        """The ids of the chats and the games that have nothing to do with this one."""
        chats, scene = {chat["id"]: chat for chat in self._saved["chats"]}, self.games[game]
        own = {str(id) for id in (scene["chat"], *scene["people"], *chats[scene["chat"]].get("members", ()))}
        return set(map(str, chats)) - own | {id for id, numbers in self._numbers.items() if not own & numbers}

    async def upgrade(self, stage, source, game, down_for=1, whole=False):
        """Returns the people of this game, whose chat becomes the stage's group.

        The store gets all of the set, but the other games stand still unless `whole` is given.
        """
        await stage.crash()
        await stage.wait(self.now - virtual.now())
        put_back_chats(stage.tg, self._saved["chats"])
        if "next_update" in self._saved:
            stage.tg.updates._ids = itertools.count(self._saved["next_update"])
            stage.tg.taps._ids = itertools.count(self._saved["next_tap"])
        if cover := self._saved.get("cover"):  # the one file whose id the bot stores
            stage.tg.files._recent[cover] = PHOTO._replace(id=cover)
            stage.tg.files._numbers = itertools.count(int(cover.partition("-")[2]) + 1)
        stage.expected_refusals = ["blocked by the user"]
        if self.name not in ("1", "2"):
            # Later sets have so many chats that Telegram's limit on bulk writes would delay some at random.
            stage.tg.budgets.limits = Limits(bulk=())
            # A restore rewrites every live message, which changes nothing in one that has no formatting.
            stage.expected_refusals.append("not modified")
        stage.group = self.chat_of(stage, game)
        waiting = () if whole else self.others_than(game)
        await take_over(stage, source, f"{self.name}.stages.backup", down_for, waiting)
        return self.people_of(stage, game)

    def buttons(self, person, chat=None):
        """Each word that the old worker had drawn for this person, with its message's id and its data."""
        (old,) = (old for old in self._saved["chats"] if old["id"] == (chat or person.chat).id)
        return {
            data.rpartition(":")[2]: (message["id"], data)
            for message in reversed(old["messages"])
            for button in itertools.chain(*message["rows"])
            if (data := button.get("callback_data")) and message.get("receiver", person.id) == person.id
        }

    async def tap_old(self, stage, person, word, chat=None, wait=2.5):
        """Taps the button as the old worker drew it, whatever has been drawn since."""
        chat = chat or person.chat
        id, data = self.buttons(person, chat)[word]
        message = chat.find(id) if id else next(m for m in chat.ephemerals if m.receiver == person.id)
        return await stage.tap_on(person, message, data, wait)


async def move(stage, old, person, chat=None):
    """Takes cards with the old button, or names the color for a first card that is wild."""
    word = next(word for word in ("accept", "draw", "color/R") if word in old.buttons(person, chat))
    cards = len(stage.cards(person))
    await old.tap_old(stage, person, word, chat)
    assert "draw" in words_of(stage.hand(person)) if word == "color/R" else len(stage.cards(person)) > cards


async def end_maintenance(stage):
    await stage.services.db.transact(partial(controls.maintenance, "off"))


async def finish(stage, people, then="again"):
    """Plays the hand out, to a result on every screen."""
    assert all(map(stage.hand, people))
    await play_hand(stage, people)
    for chat in (stage.group, *(person.chat for person in people)):
        assert then in words_of(chat.messages[-1]), said(chat)


async def top(stage, person):
    await stage.say(person, "/top", stage.group)
    return stage.group.messages[-1].text
