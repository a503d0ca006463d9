"""For each kind of lane: its address, its document, and the writes that its jobs call for."""

import contextlib
import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial

from telegram_bot.chat.delivery import jobs, wanted
from telegram_bot.chat.delivery.address import Address, Ephemeral, InlineChat, chat_address
from telegram_bot.chat.delivery.claimed import Claimed
from telegram_bot.chat.delivery.jobs import Notice, Priority
from telegram_bot.chat.delivery.outgoing import Outgoing, Remove, SendNotice, SetMenu
from telegram_bot.chat.delivery.photos import COVER
from telegram_bot.chat.delivery.placeholder import SendPlaceholder
from telegram_bot.chat.delivery.redraw import Redraw, plan_redraw
from telegram_bot.chat.delivery.subjects import Documents, Subjects, key_of
from telegram_bot.monitoring import metrics
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.chat import Attempts, Chat, Cover, GroupHand, Live, inline_chat_id
from telegram_bot.storage.documents.format import NewerFormat, decode
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.page import Pages
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.port import Claim, Job, StoreDown, Write
from telegram_bot.storage.unit_of_work import Database

log = logging.getLogger(__name__)

_MOST_SCREENS = 8  # that one claim looks at, however many games its person sits in
_INLINE_MESSAGES_KEPT = 20
_COVER_KEY = Cover.key(Cover().id)
_REMOVALS = (jobs.DELETE, jobs.BLANK, jobs.BLANK_CAPTION)


class Plan(ABC):
    """The sender reads `keys`, and then calls the three methods below in their order."""

    keys: list[str]

    def __init__(self, db: Database, claim: Claim) -> None:
        self._db, self._claim = db, claim
        self.later: list[Job] = []  # the claim's jobs that go back into the lane

    @abstractmethod
    async def open(self, stored: Documents) -> tuple[Address, Chat]:
        """The lane's address, and what is remembered of it."""

    @abstractmethod
    async def writes(self, claimed: Claimed) -> list[Outgoing]:
        """The most urgent first."""

    @abstractmethod
    def saved(self, claimed: Claimed) -> Write:
        """The lane's document at the end of the claim."""

    @contextlib.contextmanager
    def preparing(self, job: Job) -> Iterator[None]:
        """A fault costs this job, and holds up no other."""
        try:
            yield
        except NewerFormat:
            lanes.note_newer(f"{job.lane} {job.name}")
            self.later.append(job._replace(at=self._db.clock() + lanes.WAIT_FOR_NEWER))
        except StoreDown:
            raise
        except Exception:
            metrics.ERRORS.labels("bug").inc()
            log.exception("%s: could not prepare %s", job.lane, job.name)


class ChatPlan(Plan):
    """`chat:ID`: a private chat or a group."""

    def __init__(self, db: Database, claim: Claim) -> None:
        super().__init__(db, claim)
        self._id = int(claim.subject)
        screens = [job for job in claim.jobs if jobs.kind_of(job) == jobs.SCREEN]
        screens.sort(key=lambda job: job.payload != jobs.IS_PROMPT)
        screens, surplus = screens[:_MOST_SCREENS], screens[_MOST_SCREENS:]
        # A chat takes about one write a second.
        self.later += (job._replace(at=db.clock() + seconds) for seconds, job in enumerate(surplus, 1))
        self._jobs = [job for job in claim.jobs if jobs.kind_of(job) != jobs.SCREEN] + screens
        self._notices: dict[str, Notice] = {}
        for job in self._jobs:
            if jobs.kind_of(job) == jobs.NOTICE:
                with self.preparing(job):
                    self._notices[job.name] = decode(job.payload, Notice)
        self._games = [jobs.game_of(jobs.subject_of(job)) for job in screens]
        self._games += [notice.game for notice in self._notices.values() if notice.news]
        self.keys = [Chat.key(self._id), Pages.key(self._id), *map(key_of, self._games)]

    async def open(self, stored: Documents) -> tuple[Address, Chat]:
        key, self._subjects = Chat.key(self._id), Subjects(self._db, stored)
        return chat_address(self._id), await self._db.decode(key, stored[key], Chat) or Chat(self._id)

    async def writes(self, claimed: Claimed) -> list[Outgoing]:
        await self._subjects.read_details(claimed.address, self._games)
        found: list[Outgoing | None] = []
        for job in self._jobs:
            with self.preparing(job):
                found.append(self._write_for(claimed, job))
        await self._subjects.set_damaged_aside()
        return sorted(
            filter(None, found), key=_order_in_private if claimed.address.is_private else _order_in_group
        )

    def saved(self, claimed: Claimed) -> Write:
        return claimed.chat.write()

    def _write_for(self, claimed: Claimed, job: Job) -> Outgoing | None:
        kind, subject = jobs.kind_of(job), jobs.subject_of(job)
        if kind == jobs.SCREEN:
            group = self._subjects.chat_of(jobs.game_of(subject))
            if claimed.address.is_shared and group not in (None, claimed.address.chat):
                claimed.chat.live.pop(subject, None)  # The group has a new id, and its messages went with it.
                return None
            return plan_redraw(claimed, job, subject, wanted.in_chat(claimed, self._subjects, subject))
        if notice := self._notices.get(job.name):
            if notice.at_most_once and self._claim.lapsed:
                return None
            return SendNotice(claimed, job, notice, partial(wanted.notice, claimed, self._subjects, notice))
        if kind == jobs.MENU:
            return SetMenu(claimed, job, partial(wanted.commands, claimed))
        return Remove(claimed, job, kind, int(subject)) if kind in _REMOVALS else None


class GroupHandPlan(Plan):
    """`here:GAME:PERSON`: one person's hand inside the group.

    A `GroupHand` remembers less than a `Chat`. It has one count of failures, each of which is taken to be a
    call that may have arrived, so the hand is given up sooner. The private hand is always there.
    """

    def __init__(self, db: Database, claim: Claim) -> None:
        super().__init__(db, claim)
        self._hand = GroupHand(claim.subject)
        self.keys = [GroupHand.key(claim.subject), key_of(self._hand.game)]

    async def open(self, stored: Documents) -> tuple[Address, Chat]:
        key, self._subjects = GroupHand.key(self._hand.id), Subjects(self._db, stored)
        self._hand = hand = await self._db.decode(key, stored[key], GroupHand) or self._hand
        group = self._subjects.chat_of(hand.game) or hand.chat
        chat = Chat(group, failures=hand.failures, in_doubt=hand.failures > 0)
        chat.attempts = {job.name: Attempts(job.at, hand.failures, hand.failures) for job in self._claim.jobs}
        if hand.text_only:
            chat.no_photos_until = math.inf
        if hand.message and hand.chat == group:  # A message doesn't follow its group to a new id.
            chat.live[hand.game] = Live(hand.message, hand.digest, photo=hand.photo)
        return Ephemeral(group, hand.person), chat

    async def writes(self, claimed: Claimed) -> list[Outgoing]:
        hand, subjects = self._hand, self._subjects
        found: list[Outgoing | None] = []
        if job := next((job for job in self._claim.jobs if jobs.kind_of(job) == jobs.SCREEN), None):
            if placeholder := wanted.placeholder(claimed, subjects, hand):
                found.append(SendPlaceholder(claimed, hand, placeholder))
            found.append(plan_redraw(claimed, job, hand.game, wanted.group_hand(claimed, subjects, hand)))
        for job in self._claim.jobs:
            if (kind := jobs.kind_of(job)) in _REMOVALS:
                found.append(Remove(claimed, job, kind, int(jobs.subject_of(job))))
        await subjects.set_damaged_aside()
        return list(filter(None, found))

    def saved(self, claimed: Claimed) -> Write:
        hand, chat = self._hand, claimed.chat
        if not (self.later or claimed.follow_ups or self._subjects.is_open(hand.game)):
            return Write(GroupHand.key(hand.id), None)
        live = chat.live.get(hand.game, Live())
        hand.chat, hand.message, hand.digest, hand.photo = (
            claimed.address.chat,
            int(live.message) or None,
            live.digest,
            live.photo,
        )
        hand.failures = max([chat.failures, *(attempts.failures for attempts in chat.attempts.values())])
        hand.text_only = chat.no_photos_until > claimed.now
        return hand.write()


class InlinePlan(Plan):
    """`inline:CHAT_INSTANCE`: the inline messages of one chat. Each shows its venue's latest table."""

    def __init__(self, db: Database, claim: Claim) -> None:
        super().__init__(db, claim)
        self._id = inline_chat_id(claim.subject)
        self._screens = {jobs.subject_of(job): job for job in claim.jobs if jobs.kind_of(job) == jobs.SCREEN}
        self.keys = [Chat.key(self._id), _COVER_KEY, *map(Venue.key, self._screens)]

    async def open(self, stored: Documents) -> tuple[Address, Chat]:
        key, self._stored = Chat.key(self._id), stored
        return InlineChat(), await self._db.decode(key, stored[key], Chat) or Chat(self._id)

    async def writes(self, claimed: Claimed) -> list[Outgoing]:
        db, stored, subjects = self._db, self._stored, Subjects(self._db, self._stored)
        if cover := await db.decode(_COVER_KEY, stored[_COVER_KEY], Cover):
            claimed.calls.photos.remember(COVER, cover.file_id)
        games: dict[str, str] = {}  # by venue
        for id, job in self._screens.items():
            with self.preparing(job):
                if venue := await db.decode(Venue.key(id), stored[Venue.key(id)], Venue):
                    games[id] = venue.game
        await subjects.read(list(games.values()))
        found: list[Outgoing] = []
        for id, game_id in games.items():
            with self.preparing(job := self._screens[id]):
                if isinstance(game := subjects.get(game_id), Game) and game.place and game.place.inline:
                    live = claimed.chat.live.setdefault(id, Live(game.place.inline.id))
                    screen = wanted.on_inline_message(claimed, subjects, game, live)
                    found.append(Redraw(claimed, job, id, screen, game_id))
        await subjects.set_damaged_aside()
        return sorted(found, key=lambda write: write.since)

    def saved(self, claimed: Claimed) -> Write:
        """Such a message is never deleted, so the oldest are forgotten."""
        live = claimed.chat.live
        oldest_first = sorted(live, key=lambda id: (id in self._screens, live[id].written_at))
        for id in oldest_first[:-_INLINE_MESSAGES_KEPT]:
            del live[id]
        return claimed.chat.write()


PLANS: dict[str, type[Plan]] = {
    jobs.CHAT_LANE: ChatPlan,
    jobs.GROUP_HAND_LANE: GroupHandPlan,
    jobs.INLINE_LANE: InlinePlan,
}


def _order_in_private(write: Outgoing) -> tuple[int, bool, float]:
    """Among equals a notice goes first, so that the hand stays at the bottom."""
    return write.priority, isinstance(write, Redraw), write.since


def _order_in_group(write: Outgoing) -> tuple[int, bool, float]:
    """After results, the table takes every other write, so that neither it nor the replies can starve."""
    if write.priority is Priority.RESULT:
        rank = 0
    else:
        has_its_turn = write.is_table != write.claimed.chat.table_went_last
        rank = 1 if has_its_turn else 2
    return rank, isinstance(write, Remove), write.since
