"""From a claim's jobs to the writes that they call for, the most urgent first."""

import contextlib
import logging
from collections.abc import Iterator
from functools import lru_cache
from typing import cast

from telegram_bot.chat.delivery import jobs
from telegram_bot.chat.delivery.jobs import Notice, Priority
from telegram_bot.chat.delivery.outgoing import ClaimedChat, Outgoing, Remove, SendNotice, SetMenu
from telegram_bot.chat.delivery.redraw import Redraw, plan_redraw
from telegram_bot.monitoring import metrics
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.format import NewerFormat, Unreadable, decode
from telegram_bot.storage.documents.game import CupGame, Game, Lesson
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.port import Job, StoreDown

log = logging.getLogger(__name__)

_MOST_SCREENS = 8  # that one claim looks at, however many games its person sits in


class Plan:
    def __init__(self, due: list[Job], now: float) -> None:
        self._now = now
        self.later: list[Job] = []
        self.damaged: list[str] = []  # keys
        self._jobs = [job for job in due if jobs.kind_of(job) != jobs.SCREEN]
        screens = sorted(
            (job for job in due if jobs.kind_of(job) == jobs.SCREEN), key=lambda job: not job.payload
        )
        self._jobs += screens[:_MOST_SCREENS]
        # A chat takes about one write a second.
        self.later += (job._replace(at=now + n) for n, job in enumerate(screens[_MOST_SCREENS:], 1))
        self._notices: dict[str, Notice] = {}
        for job in self._jobs:
            if jobs.kind_of(job) == jobs.NOTICE:
                with self.preparing(job):
                    self._notices[job.name] = decode(job.payload, Notice)
        games = [jobs.subject_of(job).removesuffix(jobs.MENTION) for job in screens[:_MOST_SCREENS]]
        self.keys = list(map(Game.key, games + [n.game for n in self._notices.values() if n.news]))

    async def read_for_cups(self, claimed: ClaimedChat, stored: dict[str, bytes | None]) -> None:
        """A cup's board shows its tables, and an entrant's messages are in their own language."""
        db = claimed.services.db
        for key in (key for key in stored if kind_of(key) is CupGame):
            with contextlib.suppress(NewerFormat):
                if claimed.private:
                    person = await db.transact(lambda uow: uow.get(Person, claimed.chat.id))
                    claimed.language = person.language
                elif isinstance(found := self._read(key, stored), CupGame):
                    keys = [Game.key(table.game) for table in found.cup.tables if table.through is None]
                    tables = dict(zip(keys, await db.store.read(keys), strict=True))
                    games = (self._read(key, tables) for key in keys)
                    claimed.cup_tables |= {game.id: game for game in games if isinstance(game, Game)}

    def writes(self, claimed: ClaimedChat, stored: dict[str, bytes | None]) -> list[Outgoing]:
        found: list[Outgoing | None] = []
        for job in self._jobs:
            kind, subject = jobs.kind_of(job), jobs.subject_of(job)
            with self.preparing(job):
                if kind == jobs.SCREEN:
                    shown = self._read(Game.key(subject.removesuffix(jobs.MENTION)), stored)
                    found.append(plan_redraw(claimed, job, subject, shown))
                elif notice := self._notices.get(job.name):
                    game = self._read(Game.key(notice.game), stored) if notice.news else None
                    found.append(SendNotice(claimed, job, notice, None if isinstance(game, Lesson) else game))
                elif kind == jobs.MENU:
                    found.append(SetMenu(claimed, job))
                elif kind in (jobs.DELETE, jobs.REMOVE_BUTTONS):
                    found.append(Remove(claimed, job, kind, int(subject)))
        return sorted(filter(None, found), key=lambda write: _order(claimed, write))

    @contextlib.contextmanager
    def preparing(self, job: Job) -> Iterator[None]:
        """A fault costs this job, and holds up no other."""
        try:
            yield
        except NewerFormat:
            lanes.note_newer(f"{job.lane} {job.name}")
            self.later.append(job._replace(at=self._now + lanes.WAIT_FOR_NEWER))
        except StoreDown:
            raise
        except Exception:
            metrics.ERRORS.labels("bug").inc()
            log.exception("%s: could not prepare %s", job.lane, job.name)

    def _read(self, key: str, stored: dict[str, bytes | None]) -> Game | CupGame | Lesson | None:
        try:
            return _decoded(key, data) if (data := stored[key]) else None
        except Unreadable:
            self.damaged.append(key)
            return None


@lru_cache(maxsize=64)
def _decoded(key: str, data: bytes) -> Game | CupGame | Lesson:
    """All of a table's chats read the same bytes, and delivery never changes a game."""
    return cast(Game | CupGame | Lesson, decode(data, kind_of(key) or Game))


def _order(claimed: ClaimedChat, write: Outgoing) -> tuple[int, bool, float]:
    if claimed.private:
        return write.priority, isinstance(write, Redraw), write.since
    # In a group the table takes every other write, so that neither it nor the replies can starve.
    its_turn = write.is_table != claimed.chat.table_went_last
    return (
        0 if write.priority is Priority.RESULT else 1 if its_turn else 2,
        isinstance(write, Remove),
        write.since,
    )
