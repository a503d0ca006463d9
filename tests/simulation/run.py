"""A seeded simulation of the whole bot under faults, on a virtual clock.

    pytest tests/simulation --seeds 5000                 more seeds than the usual 200
    pytest tests/simulation -k promise --seed 17 -s      one seed again, with its trace

Two or three workers run the real handlers and delivery on one store, under Telegram's real budgets, by
webhook or polling, with or without pictures, and sometimes under a limit for the whole bot. Some groups
hold a cup, play slowly or seat a computer. Some people pause, play from the Mini App, or play from a hand
in the group, which Telegram may not know, not deliver or count against the group. For a while workers crash
or stall before and after any call, their clocks step, and the store is slow, down or loses its reply. Calls
are held, fail or go unanswered with or without effect, uploads are slow, polls are dropped, and updates come
twice, late and out of order. Then the faults stop.

What it holds, by the names that a failure gives:

exactly once  An acknowledged update was stored, and by one commit. A turn's button makes its move if and only
              if it is legal and of the present step. No commit takes back a move.
scores        Everyone's statistics and every group's scores are the sums of the hands that were won.
secrets       A message names only cards that its chat may know at its step, and offers only its reader's own.
              So does a Mini App's stream, which speaks only when its viewer's state has changed.
clock         Nobody's turn runs out before its time has really passed, whatever the hosts' clocks say.
budgets       Telegram refuses no write for its rate, nor for coming before the end of a 429.
progress      Once the faults stop, every hand in play moves on, though nobody answers a prompt twice. Then
              delivery comes to rest, and every open game has a timer.
screens       At rest, every live message shows the present state, those it replaced are gone, and each hand's
              result has reached the group and each player once.
retries       A result whose sending goes unanswered is sent once more at most, and silently.
no error      The bot logs no error but the store's outages, and makes no call that is wrong in itself.

What it allows, since the Bot API can neither make a send idempotent nor fence off a late one:

- A message may stay behind, stale or as a duplicate, if its send never got on record: the reply was lost, or
  the worker crashed or lost its claim before it could store the message's id.
- A worker that stalls just before a write makes it late, outside the budget, and one that stalls on a 429
  tells nobody of it. That chat may get a 429 in the next 90 seconds. So may any chat once a clock has
  stepped, or where the whole bot is limited.
- Where the hosts' clocks disagree, a turn may lose up to 7 seconds: so short a gap isn't taken for an outage.
- A chat in which the bot has given up on a write may lack it.
- An edit or a deletion may be in vain ("not modified", "not found"), and a tap may go unanswered.

What it leaves out:

- A crash between such a late write and the commit that owns up to it. The screen would stay stale until it
  next changes, or until /table.
- A store that stays down for a minute after such a write, with the same result.
- A 429 that outlasts a crashed worker's claim, and a store that loses commits.
- Cards in pictures and in the answers to taps, and a wild that is shown by its sign alone.
"""

import asyncio
import itertools
import logging
import random
from dataclasses import dataclass
from unittest import mock

from core.rules import Rule
from core.table.state import SLOW_TIMER, Options
from telegram_bot.chat.delivery.jobs import CHAT_LANE, SCREEN
from telegram_bot.settings import Settings
from telegram_bot.simulator import Ephemeral, Limits, Rate, Telegram
from telegram_bot.storage.documents.group import Group, Looks
from telegram_bot.storage.port import Job
from telegram_bot.storage.sqlite import SqliteStore
from tests import virtual
from tests.scenery import BLANK_PICTURE, NAMES, TOKEN
from tests.simulation.audit import audit
from tests.simulation.ledger import Ledger
from tests.simulation.pages import Page
from tests.simulation.players import Player
from tests.simulation.weather import Weather, elapsed
from tests.simulation.wire import Wire
from tests.simulation.worker import Worker

_RECOVERY = 180  # seconds for each stage of it; Telegram alone may wait 64 before it repeats an update


@dataclass
class Outcome:
    violations: list[str]
    trace: list[str]
    faults: list[str]
    moves: int
    hands: int
    time_outs: int


def simulate(seed):
    rng = random.Random(seed)
    # Small deals, so that a short run still sees hands end and new ones begin.
    with (
        mock.patch("core.hand.HAND_SIZE", rng.choice((2, 2, 3, 3, 7))),
        mock.patch("telegram_bot.chat.delivery.calls._drawn", lambda _: BLANK_PICTURE),
        mock.patch("telegram_bot.web.changes._LOOK_EVERY", 0.3),
    ):
        return virtual.run(_Run(rng).play())


class _Run(logging.Handler):
    def __init__(self, rng):
        super().__init__(logging.WARNING)
        self.rng, self.weather = rng, Weather(rng)
        limits = Limits(whole_bot=(Rate(6, 1),) if rng.random() < 0.15 else ())
        self.tg = Telegram(token=TOKEN, clock=virtual.now, limits=limits)
        self.tg.ephemeral = Ephemeral(rng.random() < 0.8, rng.random() < 0.3, rng.random() < 0.8)
        url = "https://bot.example/hook" if rng.random() < 0.7 else None
        page = "https://bot.example/app/" if rng.random() < 0.3 else None
        self.settings = Settings(
            bot_token=TOKEN, webhook_url=url, mini_app_url=page, table_pictures=rng.random() < 0.6
        )
        self.store = SqliteStore(":memory:", virtual.now)
        self.ledger = Ledger(self.store, self.weather)
        self.wire = Wire(self.tg, self.weather, self.ledger)

    def emit(self, record):
        if record.levelno < logging.ERROR:
            if "gave up" in record.msg:
                self.weather.note(record.getMessage())
                self.weather.given_up.add(record.args[-1])
            return
        self.weather.require("simulated" in record.getMessage(), "no error", self.format(record))

    async def play(self):
        weather, ledger, log = self.weather, self.ledger, logging.getLogger("telegram_bot")
        with mock.patch.object(log, "handlers", [self]), mock.patch.object(log, "propagate", False):
            await self.tg.perform("setWebhook", {"url": self.settings.webhook_url or ""})
            tasks = [asyncio.create_task(self._supervise(name)) for name in "ABC"[: self.rng.choice((2, 3))]]
            players = await self._gather()
            await asyncio.sleep(self.rng.choice((0, 5, 5)))
            weather.stormy = True
            await asyncio.sleep(self.rng.choice((25, 35, 35, 45, 90)))
            weather.stormy, weather.over = False, True
            weather.note("the faults stop")
            await self._recover(players)
            outcome = Outcome(
                weather.violations,
                weather.trace[:],
                weather.struck,
                ledger.moves,
                len(ledger.won),
                ledger.time_outs,
            )
            for task in tasks:
                task.cancel()
            for worker in self.wire.workers.values():
                worker.kill()
            await self.tg.close()
            await self.store.close()
        return outcome

    async def _supervise(self, name):
        for life in itertools.count(1):
            worker = Worker(f"{name}{life}", self.settings, self.weather, self.ledger, self.wire)
            self.wire.workers[name] = worker
            await worker.live()
            await asyncio.sleep(self.rng.choice((0.2, 1, 6)))

    async def _gather(self):
        """One group, or two that share someone. Some have never started the bot, and some come late."""
        rng, tg = self.rng, self.tg
        people = [tg.person(name) for name in NAMES[: rng.choice((2, 2, 3, 3, 3, 4, 4, 4, 5, 6, 8, 11))]]
        circles = [people]
        if 2 < len(people) < 7 and rng.random() < 0.4:
            circles = [people[: len(people) // 2 + 1], people[len(people) // 2 :]]
        groups = [tg.group(f"گروه {n}", circle, admins=circle[:1]) for n, circle in enumerate(circles)]
        players = {
            person: Player(person, [g for g in groups if person in g.members], self.weather, rng)
            for person in people
        }
        for group in groups:
            size, host = len(group.members), group.members[0]
            rules = [rule for rule in Rule if rng.random() < 0.3 and (rule != Rule.TEAMS or size in (4, 6))]
            target, timer = rng.choice((0, 0, 200, 500)), rng.choice((0, 30, 30, 30, 90, SLOW_TIMER))
            options = Options(frozenset(rules), target, timer)
            await self.store.commit(
                {}, [Group(group.id, options=options, looks=Looks(quiet=rng.random() < 0.2)).write()]
            )
            group.add_bot(by=host)
            players[host].hosts[group] = size if Rule.TEAMS in rules else rng.randint(max(2, size - 2), size)
            players[host].opens_a_cup = rng.random() < (0.7 if size > 6 else 0.1)
        for person in people:
            if rng.random() < 0.3:
                person.say("/start")
        arrivals = (rng.choice((0, 0, 0, 0, 0, 15)) * (n > 1) for n in itertools.count())
        lives = [player.play(next(arrivals)) for player in players.values()]
        users = people[:3] if self.settings.mini_app_url else []
        lives += [Page(person, self.wire, self.ledger, self.weather).use() for person in users]
        return list(map(asyncio.create_task, lives))

    async def _recover(self, players):
        games = self.ledger.games

        def quiet():
            return not self.tg.updates and not self.wire.strays

        def stalled():
            return [
                id for id, step in steps.items() if games[id].table.on_turn and games[id].table.step == step
            ]

        steps = {id: game.table.step for id, game in games.items()}
        await self._until(lambda _: not stalled(), lambda: f"stalled: {stalled()}")
        for player in players:
            if player.done():
                player.result()
            player.cancel()
        stored = await self._until(
            lambda lanes: (
                quiet() and CHAT_LANE not in lanes and all(w.idle for w in self.wire.workers.values())
            ),
            lambda: f"delivery never came to rest, with {len(self.tg.updates)} updates waiting",
        )
        audit(self.tg, self.ledger, self.weather, stored)

    def _is_put_off(self, job, now):
        """It brings a lobby down, or tries again in a chat where the bot has given up."""
        lane, _, chat = job.lane.partition(":")
        if lane != CHAT_LANE or not job.name.startswith(SCREEN) or job.at <= now + 25:
            return False
        return int(chat) < 0 or int(chat) in self.weather.given_up

    async def _until(self, holds, complaint):
        """Returns all that is stored at that moment."""
        deadline = elapsed() + _RECOVERY
        while True:
            stored = [item async for item in self.store.export()]
            now = max(worker.services.db.clock() for worker in self.wire.workers.values())
            jobs = [item for item in stored if isinstance(item, Job) and not self._is_put_off(item, now)]
            done = holds({job.lane.partition(":")[0] for job in jobs})
            if done or elapsed() > deadline:
                self.weather.require(done, "progress", f"{complaint()}; jobs: {[job[:3] for job in jobs]}")
                return stored
            await asyncio.sleep(1)
