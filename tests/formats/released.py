"""The fixtures, put back as their release left them: in a store, and on the chats' screens.

The tables and keys are spelled out, because today's stores must not be the ones to write them.
"""

import asyncio
import contextlib
import itertools
import json
import math
import re
import sqlite3
import string
from functools import cache, partial
from pathlib import Path
from unittest import mock

import msgspec
from redis import Redis

from telegram_bot import app
from telegram_bot.commands import backup, controls
from telegram_bot.settings import Settings
from telegram_bot.simulator import Button, Limits, Upload
from telegram_bot.simulator.files import File
from telegram_bot.simulator.markup import plain
from telegram_bot.storage.documents.stamp import stamp
from telegram_bot.storage.sqlite import SqliteStore
from tests import virtual
from tests.helping import play_hand
from tests.scenery import BLANK_PICTURE, TOKEN, said, words_of

HERE = Path(__file__).parent
# Oldest first. A set is named after its format, with a letter if it isn't that format's first: 1, 2, 2b.
SETS = sorted(
    (path.name.partition(".")[0] for path in HERE.glob("*.stages.backup")),
    key=lambda name: (int(name.rstrip(string.ascii_lowercase)), name),
)
SETTINGS = {"table_pictures": True, "mini_app_url": "https://bot.example/app/"}  # from format 2 on

_TABLES = """
PRAGMA journal_mode = WAL;
CREATE TABLE documents (key TEXT PRIMARY KEY, value BLOB NOT NULL, expires REAL);
CREATE INDEX expiry ON documents (expires) WHERE expires IS NOT NULL;
CREATE TABLE lanes (lane TEXT PRIMARY KEY, due REAL, until REAL DEFAULT 0, token TEXT);
CREATE INDEX due ON lanes (due, lane);
CREATE TABLE jobs (
    lane TEXT, name TEXT, held INTEGER, at REAL, payload BLOB, PRIMARY KEY (lane, name, held)
);
"""
_CLAIMED = "chat:-7000000006"  # The last worker died with this lane in hand, and its claim has just lapsed.
_FOR_GOOD = 365 * 24 * 60 * 60
_PHOTO = File("old", "photo", Upload("table.png", b"old"), {"width": 1, "height": 1})


def blank_pictures():
    return mock.patch("telegram_bot.chat.delivery.calls._drawn", lambda _: BLANK_PICTURE)


@cache
def entries(name, type):
    lines = map(json.loads, (HERE / name).read_bytes().splitlines())
    return [entry for entry in lines if entry["type"] == type]


def _bytes(content):
    return msgspec.json.encode(content) if content else b""


def write_sqlite(name, folder, now):
    with contextlib.closing(sqlite3.connect(folder / "unobaz.sqlite3")) as db, db:
        db.executescript(_TABLES)
        for entry in entries(name, "document"):
            row = entry["key"], _bytes(entry["value"]), entry["ttl"] and now + entry["ttl"]
            db.execute("INSERT INTO documents VALUES (?, ?, ?)", row)
        for job in entries(name, "job"):
            row = job["lane"], job["name"], job["lane"] == _CLAIMED, job["at"], _bytes(job["payload"])
            db.execute("REPLACE INTO jobs VALUES (?, ?, ?, ?, ?)", row)
        db.execute("INSERT INTO lanes (lane, due) SELECT lane, min(at) FROM jobs GROUP BY lane")
        db.execute("UPDATE lanes SET due = ?1, until = ?1, token = 'dead' WHERE lane = ?2", (now, _CLAIMED))


def write_redis(name, url, now):
    with Redis.from_url(url) as redis:
        redis.flushdb()
        for entry in entries(name, "document"):
            lasts = entry["ttl"] and math.ceil(entry["ttl"] * 1000)
            redis.set(f"uno:doc:{entry['key']}", _bytes(entry["value"]), px=lasts)
        for job in entries(name, "job"):
            lane, stored = job["lane"], f"{job['at']} ".encode() + _bytes(job["payload"])
            if lane == _CLAIMED:
                fields, due = {f"h{job['name']}": stored, "token": "dead", "until": now}, now
            else:
                fields, due = {f"j{job['name']}": stored}, job["at"]
            redis.hset(f"uno:lane:{lane}", mapping=fields)
            redis.zadd("uno:due", {lane: due}, lt=True)


async def from_backup(name, redis_url=None):
    store = _open_redis(redis_url) if redis_url else SqliteStore(":memory:", virtual.now)
    await (
        store.clear()
    )  # A restore would watch the last test's worker, for a time that the real date decides.
    await backup.restore(store, HERE / name, False, lambda *_: None)
    return store


async def from_sqlite(folder, name):
    write_sqlite(name, folder, virtual.now())
    store = app.open_store(Settings(bot_token=TOKEN, data_dir=folder, redis_url=None))
    store._clock, store._thread = virtual.now, None  # The virtual loop can't wait for a thread.
    return store


async def from_redis(url, name):
    write_redis(name, url, virtual.now())
    return _open_redis(url)


def _open_redis(url):
    return OnARealLoop(app.open_store(Settings(bot_token=TOKEN, redis_url=url)))


class OnARealLoop:
    """The virtual loop has no sockets, so this store's calls run on another, and take no virtual time."""

    def __init__(self, store):
        self._store, self._loop = store, asyncio.new_event_loop()

    @property
    def next_due(self):
        return self._store.next_due

    def __getattr__(self, method):
        async def call(*arguments, **options):
            return self._run(getattr(self._store, method)(*arguments, **options))

        return call

    def export(self):
        return self._listed(self._store.export())

    def documents(self, prefix=""):
        return self._listed(self._store.documents(prefix))

    async def _listed(self, items):
        async def everything():
            return [item async for item in items]

        for item in self._run(everything()):
            yield item

    async def close(self):
        self._run(self._store.close())
        self._loop.close()

    def _run(self, coroutine):
        virtual_loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)  # A thread for the other loop would cost more than the calls do.
        try:
            return self._loop.run_until_complete(coroutine)
        finally:
            asyncio._set_running_loop(virtual_loop)


def chats_of(tg):
    """What the bot shows in each chat. This uses up ids, so nothing may happen afterwards."""

    def shown(message):
        id = {"receiver": message.receiver} if message.receiver else {}
        thread = {"thread": message.thread} if message.thread else {}
        inline = {"inline": message.inline_message_id, "via": message.via.id} if message.via else {}
        return {
            "id": message.id,
            **inline,
            **id,
            **thread,
            "text": message.text,
            "photo": bool(message.photo),
            "rows": message.rows,
        }

    def whole(chat):
        roles = {role: [p.id for p in getattr(chat, role)] for role in ("members", "admins") if chat.id < 0}
        if chat.id > 0 and chat.id not in tg.people:
            roles = {"friends": [person.id for person in chat.members]}
        threads = {}
        if chat.forum:
            threads["topics"] = list(chat._topic_is_open)
        elif chat.type == "supergroup":
            threads["posts"] = [message.id for message in chat.messages if message.has_comments]
        return {"id": chat.id, "title": chat.title, "bot_status": chat.bot_status, **roles, **threads} | {
            "next_message": next(chat._message_ids),
            "messages": [shown(m) for m in (*chat.ephemerals, *chat.messages) if m.sender is None],
        }

    chats = [whole(chat) for chat in dict.fromkeys(tg.chats.values())]  # A migrated group has two ids.
    return {"next_update": next(tg.updates._ids), "next_tap": next(tg.taps._ids), "chats": chats}


def put_back_chats(tg, chats):
    """Into an empty Telegram, which gives out the same ids in the same order."""
    for old in chats:
        if "friends" in old:
            chat = tg.friends(*(tg.people[id] for id in old["friends"]))
        elif old["id"] > 0:
            chat = tg.person(old["title"]).chat
        else:
            members, admins = ([tg.people[id] for id in old[role]] for role in ("members", "admins"))
            chat = tg.group(old["title"], members, admins, forum="topics" in old)
            if "posts" in old:
                chat.migrate()
        assert chat.id == old["id"]
        chat.bot_status = old["bot_status"]
        kept = {message["id"]: message for message in old["messages"]}
        for id in range(1 if "posts" in old else 2, old["next_message"]):
            if id in old.get("topics", ()):
                assert chat.open_topic() == id
                continue
            message = chat.post(None, plain("gone"))
            assert message.id == id
            if id in kept:
                _show(message, kept[id])
            elif id in old.get("posts", ()):
                message.sender, message.has_comments = chat.admins[0], True
            else:
                chat.delete(message)
        for hand in (message for message in old["messages"] if "receiver" in message):
            _show(chat.post_ephemeral(hand["receiver"], plain("")), hand)


def _show(message, old):
    message.content, message.file = plain(old["text"]), _PHOTO if old["photo"] else None
    message.rows = msgspec.convert(old["rows"], list[list[Button]])
    message.thread = old.get("thread")
    if "inline" in old:
        tg = message.chat.tg
        message.inline_message_id, message.via = old["inline"], tg.people[old["via"]]
        tg.inline_messages[old["inline"]] = message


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
            stage.tg.files._recent[cover] = _PHOTO._replace(id=cover)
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
