"""A seeded simulation of the whole bot under faults, on a virtual clock.

    pytest tests/simulation --seeds 1000                 more seeds than the usual 30
    pytest tests/simulation -k promise --seed 17 -s      one seed again, with its trace

Two or three workers run the real handlers and delivery on one store, under Telegram's real budgets, by
webhook or polling, with or without pictures, and sometimes under a limit for the whole bot. The people set
out to finish a hand, a match or a cup. Some groups play slowly or seat a computer. Some people pause, play
from the Mini App, or play from a hand in the group, which Telegram may not know, not deliver or count against
the group.

In four seeds of ten there is no group. Friends play on an inline message, which one of them may delete or
post a second of, or by a link; or strangers wait for tables. Most of them have never started the bot.

A run has two to six storms. In a storm, workers crash or stall before and after any call, their clocks step,
and the store is slow, down or loses its reply. Calls are held, fail or go unanswered with or without effect,
uploads are slow, polls are dropped, and updates come twice, late and out of order. After each storm delivery
comes to rest, and everything is audited.

What it holds, by the names that a failure gives (`checks.py` lists each way in which they are checked):

exactly once  An acknowledged update was stored, and by one commit. A turn's button makes its move if and only
              if it is legal and of the present step. No commit takes back a move. Nobody has two seats
              among strangers, and none of their tables has more than four.
scores        Everyone's statistics, and the scores of every group and every chat with inline messages, are
              the sums of the hands and the cups' tables that have ended. A champion is crowned once.
secrets       A message names only cards that its chat may know at its step, and offers only its reader's own.
              So does a Mini App's stream, which speaks only when its viewer's state has changed. No message,
              picture, file or page gives a stranger another's name or id.
clock         Nobody's turn runs out before its time has really passed, whatever the hosts' clocks say.
budgets       The writes to a chat keep to Telegram's rates for one chat, and none comes before the end of
              a 429. A chat's inline messages share a group's rate.
progress      Once the faults stop, every hand in play moves on, though nobody answers a prompt twice. Then
              delivery comes to rest, and every open game has a timer.
screens       At rest, every live message shows the present state, those it replaced are gone, and each hand's
              result has reached the group and each player once. The group has heard of a champion once.
              An inline message shows its latest table. After every write, its picture is the cover or the
              top card of the step that it shows.
retries       A result whose sending goes unanswered is sent once more at most, and silently.
no error      The bot logs no error but the store's outages, and makes no call that is wrong in itself.

What it allows, since the Bot API can neither make a send idempotent nor fence off a late one. Each of the
first six covers one message or one write, and is counted as "excused":

- A message may stay behind, stale or as a duplicate, if its send never got on record: the reply was lost, or
  the worker crashed or lost its claim before it could store the message's id.
- A write that the bot has given up may be missing: that result or that deletion, but no live message.
- A late write is outside the budget. It is one that arrives after the bot has stopped waiting for it, or
  whose worker stalled just before it or lost its claim.
- A 429 binds nobody if its worker didn't hear it, or crashed or lost its claim before it could store it.
- An edit may follow a 429 of six seconds or more to a group's send, since that may be slow mode.
- A clock that jumps ahead refills a chat's budget and shortens a wait.
- Where the hosts' clocks disagree, a turn may lose up to 7 seconds: so short a gap isn't taken for an outage.
- An edit or a deletion may be in vain ("not modified", "not found"), and a tap may go unanswered.

What it leaves out:

- A crash between a late write and the commit that owns up to it. The screen would stay stale until it
  next changes, or until /table.
- A store that stays down for a minute after such a write, with the same result.
- A crash after a worker's clock jumps ahead and before it notes the new time in the store. If the clock
  were then set back, the chats and timers that it had touched would stand still for as long as the jump was.
- A store that loses commits.
- The limits for the whole bot and for bulk, and whether hands inside the group count against the group. The
  bot can learn these only from a 429, so only its wait after one is judged, and not for such a hand.
- Cards in pictures, but for an inline message's, and a wild that is shown by its sign alone.
- Cards and names in the answers to taps.
- Guest mode, and a table by a link that was opened from a group.
"""

import asyncio
import itertools
import logging
import random
from dataclasses import dataclass
from unittest import mock

from core.rules import Rule
from core.table.kinds import TableKind
from core.table.state import SLOW_TIMER, Options
from telegram_bot.chat.delivery.jobs import CHAT_LANE, INLINE_LANE, SCREEN
from telegram_bot.settings import Settings
from telegram_bot.simulator import Ephemeral, Limits, Rate, Telegram
from telegram_bot.storage.documents.chat import Chat
from telegram_bot.storage.documents.group import NO_GROUP, Choices, Group, Looks
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.port import Job
from telegram_bot.storage.sqlite import SqliteStore
from tests import virtual
from tests.scenery import NAMES, TOKEN
from tests.simulation.anywhere import InlinePlayer, LinkPlayer, Stranger
from tests.simulation.audit import Audit, documents
from tests.simulation.checks import Check, Ended, Record, elapsed
from tests.simulation.ledger import Ledger, described
from tests.simulation.pages import Page
from tests.simulation.players import Player
from tests.simulation.weather import Weather
from tests.simulation.wire import Wire
from tests.simulation.worker import Worker

# Seconds for each stage of it. Telegram may wait 64 before it repeats an update, and the bot pauses for 60
# and then 120 after giving up on a live message.
_RECOVERY = 300
_FEWEST_STORMS, _MOST_STORMS = 2, 6


@dataclass(frozen=True)
class Plot:
    """What a run's people set out to do. It goes on until they have, or until the last storm."""

    goal: Ended
    people: tuple[int, ...]  # Each of these is a list to choose from.
    hand_sizes: tuple[int, ...]
    targets: tuple[int, ...] = (0,)
    kind: TableKind = TableKind.FRIENDS

    @property
    def is_a_cup(self):
        return self.goal in (Ended.CUP, Ended.LONG_CUP)


# The seeds take these in turn. Small deals and low targets bring the end within reach.
_PLOTS = (
    Plot(Ended.HAND, people=(3, 4, 4, 5, 6), hand_sizes=(1, 2, 2), targets=(0, 0, 200)),
    Plot(Ended.MATCH, people=(2, 3, 3, 4), hand_sizes=(1, 2), targets=(50,)),
    Plot(Ended.CUP, people=(2, 3, 4), hand_sizes=(2, 3)),
    Plot(Ended.HAND, people=(2, 2, 3), hand_sizes=(2, 3, 7), targets=(0, 500)),
    Plot(Ended.MATCH, people=(2, 3, 4), hand_sizes=(1,), targets=(60,)),
    Plot(Ended.LONG_CUP, people=(7, 7, 8, 11), hand_sizes=(1,)),
    Plot(Ended.REMATCH, people=(2, 2, 3, 4), hand_sizes=(1, 2, 3), kind=TableKind.INLINE),
    Plot(Ended.LINK_HAND, people=(2, 3, 4), hand_sizes=(1, 2), targets=(0, 0, 50), kind=TableKind.LINK),
    Plot(Ended.STRANGERS_HAND, people=(2, 3, 5, 6), hand_sizes=(1, 2), kind=TableKind.STRANGERS),
    Plot(Ended.DELETED_HAND, people=(2, 3), hand_sizes=(2, 3), targets=(0, 50), kind=TableKind.INLINE),
)


@dataclass
class Outcome:
    violations: list[str]
    trace: list[str]
    counts: dict[str, dict[str, int]]  # by heading and name


def simulate(seed):
    rng, plot = random.Random(seed), _PLOTS[seed % len(_PLOTS)]
    with (
        mock.patch("core.hand.HAND_SIZE", rng.choice(plot.hand_sizes)),
        mock.patch("telegram_bot.chat.delivery.calls._drawn", described),
        mock.patch("telegram_bot.web.changes._LOOK_EVERY", 0.3),
    ):
        return virtual.run(_Run(rng, plot).play())


class _Run(logging.Handler):
    def __init__(self, rng, plot):
        super().__init__(logging.WARNING)
        self.rng, self.plot, self.weather, self.record = rng, plot, Weather(rng), Record()
        limits = Limits(whole_bot=(Rate(6, 1),) if rng.random() < 0.15 else ())
        self.tg = Telegram(token=TOKEN, clock=virtual.now, limits=limits)
        self.tg.inline_mode = True
        self.tg.ephemeral = Ephemeral(rng.random() < 0.8, rng.random() < 0.3, rng.random() < 0.8)
        url = "https://bot.example/hook" if rng.random() < 0.7 else None
        with_pages = 0.3 if plot.kind is TableKind.FRIENDS else 0.6  # The other kinds have fewer seeds.
        page = "https://bot.example/app/" if rng.random() < with_pages else None
        self.settings = Settings(
            bot_token=TOKEN, webhook_url=url, mini_app_url=page, table_pictures=rng.random() < 0.6
        )
        self.store = SqliteStore(":memory:", virtual.now)
        self.ledger = Ledger(self.store, self.weather, self.record)
        self.wire = Wire(self.tg, self.weather, self.ledger)
        self.audit = Audit(self.tg, self.ledger, self.settings.mini_app_url)

    def emit(self, entry):
        if entry.levelno >= logging.ERROR:
            self.record.require("simulated" in entry.getMessage(), Check.LOG, self.format(entry))
        elif "gave up" in entry.msg:
            self.record.note(entry.getMessage())
            self.ledger.writes.give_up(entry.args[-1])

    async def play(self):
        record, log = self.record, logging.getLogger("telegram_bot")
        with mock.patch.object(log, "handlers", [self]), mock.patch.object(log, "propagate", False):
            await self.tg.perform("setWebhook", {"url": self.settings.webhook_url or ""})
            tasks = [asyncio.create_task(self._supervise(name)) for name in "ABC"[: self.rng.choice((2, 3))]]
            players = await self._gather()
            for player in players[:3] if self.settings.mini_app_url else []:
                page = Page(player.person, self.wire, self.ledger, self.weather)
                tasks.append(asyncio.create_task(page.use()))
            for storms in range(1, _MOST_STORMS + 1):
                await self._play_through_a_storm(players)
                if record.violations or (storms >= _FEWEST_STORMS and record.ended[self.plot.goal]):
                    break
            outcome = Outcome(record.violations[:], record.trace[:], self._counts())
            _stop(tasks)
            for worker in self.wire.workers.values():
                worker.kill()
            await self.tg.close()
            await self.store.close()
        return outcome

    def _counts(self):
        record = self.record
        counts = {
            "ended": record.ended,
            "checked": record.checked,
            "excused": record.excused,
            "faults": self.weather.struck,
        }
        return {heading: {str(name): n for name, n in found.items()} for heading, found in counts.items()}

    async def _play_through_a_storm(self, players):
        rng, weather = self.rng, self.weather
        weather.over = False
        arrivals = [0, 0, *(rng.choice((0, 0, 0, 0, 0, 15)) for _ in players[2:])]
        playing = [asyncio.create_task(p.play(after)) for p, after in zip(players, arrivals, strict=True)]
        await asyncio.sleep(rng.choice((0, 5, 20)))
        weather.stormy = True
        self.record.note("the faults begin")
        await asyncio.sleep(rng.choice((35, 45, 60, 90)))
        weather.end_storm()
        self.record.note("the faults stop")
        await self._see_every_hand_move_on()
        _stop(playing)
        self.audit.run(await self._come_to_rest())

    async def _supervise(self, name):
        for life in itertools.count(1):
            worker = Worker(f"{name}{life}", self.settings, self.weather, self.ledger, self.wire)
            self.wire.workers[name] = worker
            await worker.live()
            await asyncio.sleep(self.rng.choice((0.2, 1, 6)))

    async def _gather(self):
        match self.plot.kind:
            case TableKind.FRIENDS:
                return await self._gather_in_groups()
            case TableKind.STRANGERS:
                return self._gather_strangers()
        return await self._gather_friends()

    def _gather_strangers(self):
        """Their names are part of no word that the bot uses."""
        people = [self.tg.person(f"{name}پور") for name in NAMES[: self.rng.choice(self.plot.people)]]
        self.ledger.strangers = people
        return [Stranger(person, person.chat, self.weather, self.rng) for person in people]

    async def _gather_friends(self):
        """In a chat that the bot isn't in. The first of them opens the tables."""
        rng, plot = self.rng, self.plot
        people = [self.tg.person(name) for name in NAMES[: rng.choice(plot.people)]]
        chat, kind = self.tg.friends(*people), LinkPlayer if plot.kind is TableKind.LINK else InlinePlayer
        players = [kind(person, chat, self.weather, rng) for person in people]
        rules = frozenset(rule for rule in Rule if rng.random() < 0.2 and rule != Rule.TEAMS)
        options = Options(rules, rng.choice(plot.targets), rng.choice((0, 30, 30, 90, SLOW_TIMER)))
        host = Person(people[0].id, hosting={NO_GROUP: Choices(options, Looks(), 0)})
        await self.store.commit({}, [host.write()])
        players[0].hosts[chat] = len(people)
        if plot.goal is Ended.DELETED_HAND:
            players[0].deletes = True
        for person in people:
            if rng.random() < 0.3:
                person.say("/start")
        return players

    async def _gather_in_groups(self):
        """One group, or two that share someone. Some have never started the bot."""
        rng, tg, plot = self.rng, self.tg, self.plot
        people = [tg.person(name) for name in NAMES[: rng.choice(plot.people)]]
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
            rules = [rule for rule in Rule if rng.random() < 0.2 and (rule != Rule.TEAMS or size in (4, 6))]
            target, timer = rng.choice(plot.targets), rng.choice((0, 30, 30, 30, 90, SLOW_TIMER))
            options = Options(frozenset(rules), target, timer)
            await self.store.commit(
                {}, [Group(group.id, options=options, looks=Looks(quiet=rng.random() < 0.2)).write()]
            )
            group.add_bot(by=host)
            needs_everyone = Rule.TEAMS in rules or plot.is_a_cup
            players[host].hosts[group] = size if needs_everyone else rng.randint(max(2, size - 2), size)
        for person in people:
            players[person].wants_a_cup = plot.is_a_cup
            if rng.random() < 0.3:
                person.say("/start")
        return list(players.values())

    async def _see_every_hand_move_on(self):
        games = self.ledger.games
        steps = {id: game.table.step for id, game in games.items() if game.table.on_turn}

        def is_stalled(id):
            return games[id].table.on_turn and games[id].table.step == steps[id]

        deadline = elapsed() + _RECOVERY
        while any(map(is_stalled, steps)) and elapsed() < deadline:
            await asyncio.sleep(1)
        for id, step in steps.items():
            self.record.require(not is_stalled(id), Check.HAND_MOVES_ON, f"{id} has stalled at step {step}")

    async def _come_to_rest(self):
        """Returns all that is stored at that moment."""
        deadline, workers = elapsed() + _RECOVERY, self.wire.workers.values()
        while True:
            stored = [item async for item in self.store.export()]
            now = max(worker.clock() for worker in workers)
            jobs = _awaiting_delivery(stored, now)
            updates = len(self.tg.updates) + len(self.wire.strays)
            is_at_rest = not jobs and not updates and all(worker.idle for worker in workers)
            if is_at_rest or elapsed() > deadline:
                detail = f"{updates} updates wait, and {[(job.lane, job.name) for job in jobs]}"
                self.record.require(is_at_rest, Check.REST, detail)
                return stored
            await asyncio.sleep(1)


def _awaiting_delivery(stored, now):
    """All the jobs of chats, but those that will only bring a lobby down, some time from now."""
    paused = {
        f"{CHAT_LANE}:{chat.id}"
        for chat in documents(stored, Chat).values()
        if any(live.paused_until > now for live in chat.live.values())
    }

    def brings_a_lobby_down(job):
        is_a_group = job.lane.startswith(f"{CHAT_LANE}:-")
        return is_a_group and job.name.startswith(SCREEN) and job.at > now + 25 and job.lane not in paused

    lanes = (f"{CHAT_LANE}:", f"{INLINE_LANE}:")
    jobs = [item for item in stored if isinstance(item, Job) and item.lane.startswith(lanes)]
    return [job for job in jobs if not brings_a_lobby_down(job)]


def _stop(tasks):
    for task in tasks:
        if task.done():
            task.result()
        task.cancel()
