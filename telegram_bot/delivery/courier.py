"""Serves one claimed chat: picks the most urgent write that the budget allows, and makes it.

A claim makes one write at most. So a worker that dies has spent no more than its successor assumes.
"""

import logging
from functools import partial

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from telegram_bot import metrics
from telegram_bot.delivery import jobs
from telegram_bot.delivery.budget import BackgroundBudget, Pace
from telegram_bot.delivery.errands import Errand, Post, Redraw, Tidy, Visit
from telegram_bot.delivery.jobs import Need, Notice, Report
from telegram_bot.delivery.transport import CALL_TIMEOUT
from telegram_bot.delivery.trouble import Trouble, backoff, seconds_to_wait, trouble_of
from telegram_bot.documents.chat import Chat
from telegram_bot.documents.format import decode
from telegram_bot.documents.game import Game
from telegram_bot.lanes import insist, release
from telegram_bot.store.port import Claim, Job, Release, StoreDown
from telegram_bot.world import World

log = logging.getLogger(__name__)

_LONGEST_BACKOFF = 15
_SLOT_KEEPS = 0.25  # A background slot that is older has been missed.
_NO_PHOTOS_FOR = 10 * 60
_OWN_UP_WITHIN = 60
_REPORTED = (Trouble.MIGRATED, Trouble.NOWHERE, Trouble.OUT_OF_REACH, Trouble.REMOVED)


class Courier:
    def __init__(self, world: World) -> None:
        self._world = world
        self._paces = {private: Pace.of(world.settings, private) for private in (False, True)}
        self._background = BackgroundBudget(world)

    async def serve(self, claim: Claim) -> None:
        world = self._world
        visit, errands = await self._plan(claim)
        pace, again, done = self._paces[visit.private], [], False
        for errand in sorted(errands, key=lambda errand: _order(visit, errand)):
            wait_until = 0 if done else await self._wait_until(errand, pace)
            if wait_until > world.clock():
                # The lane's rest covers the most urgent ones, which so keep their age.
                resting = wait_until <= pace.opens_at(visit.chat)
                again.append(errand.job if resting else errand.job._replace(at=wait_until))
            elif done or world.clock() + CALL_TIMEOUT > claim.until:
                again.append(errand.job)
            else:
                again += await self._run(errand, pace)
                done = True
        end = Release(claim, again, pace.opens_at(visit.chat))
        if done and world.clock() > claim.until:
            await self._own_up(visit, errands)
        await release(world, end, [visit.chat.write()], visit.follow_ups)

    async def _own_up(self, visit: Visit, errands: list[Errand]) -> None:
        """We outlived our claim, so our write may have landed on top of a newer one. Nobody else knows."""
        chat, now = visit.chat.id, self._world.clock()
        repairs = [jobs.chat_job(chat, jobs.DOUBT, "", now)]
        for errand in errands:
            if isinstance(errand, Redraw):
                repairs.append(errand.job)
                if message := errand.live.message:  # It is spared if it turns out to be the live one.
                    repairs.append(jobs.chat_job(chat, jobs.DELETE, message, now))
        await insist(self._world, partial(self._world.store.commit, {}, jobs=repairs), now + _OWN_UP_WITHIN)

    async def _plan(self, claim: Claim) -> tuple[Visit, list[Errand]]:
        chat_id = int(claim.lane.partition(":")[2])
        named = [(job, *job.name.partition(":")[::2]) for job in claim.jobs]
        games = [subject for _, kind, subject in named if kind == jobs.SCREEN]
        stored, *found = await self._world.store.read([Chat.key(chat_id), *map(Game.key, games)])
        visit = Visit(self._world, decode(stored, Chat) if stored else Chat(chat_id), [])
        if claim.lapsed or any(kind == jobs.DOUBT for _, kind, _ in named):
            self._paces[visit.private].charge(visit.chat, self._world.clock())
            visit.chat.last_notice = None
            for live in visit.chat.live.values():
                live.digest = 0
        errands: list[Errand | None] = []
        for job, kind, subject in named:
            try:
                if kind == jobs.SCREEN:
                    errands.append(_redraw(visit, job, subject, found[games.index(subject)]))
                elif kind == jobs.NOTICE:
                    post = Post(visit, job, decode(job.payload, Notice))
                    errands.append(None if post.is_shown else post)
                elif kind != jobs.DOUBT:
                    errands.append(Tidy(visit, job, kind, int(subject)))
            except StoreDown:
                raise
            except Exception:
                metrics.ERRORS.labels("bug").inc()
                log.exception("chat %s: could not prepare %s", chat_id, job.name)
        # A message that was to be deleted may have been tapped since, and be the live one again.
        kept = {live.message for live in visit.chat.live.values()}
        return visit, [e for e in errands if e and not (isinstance(e, Tidy) and e.message in kept)]

    async def _wait_until(self, errand: Errand, pace: Pace) -> float:
        visit, chat = errand.visit, errand.visit.chat
        spare = int(visit.private and errand.need >= Need.AWAITED)
        opens_at, now = max(errand.not_before, pace.opens_at(chat, spare)), self._world.clock()
        if errand.need is not Need.BACKGROUND or not visit.private or opens_at > now:
            return opens_at
        if chat.slot < now - _SLOT_KEEPS:
            chat.slot = await self._background.slot()
        return chat.slot

    async def _run(self, errand: Errand, pace: Pace) -> list[Job]:
        chat, again = errand.visit.chat, None
        try:
            await errand.run()
            chat.failures = 0
            metrics.DELIVERY_LAG.labels(errand.label).observe(self._world.clock() - errand.job.at)
        except Exception as error:
            again = self._failed(errand, error)
        pace.charge(chat, self._world.clock())
        chat.table_went_last = errand.label == "table" and not again
        if errand.need is Need.BACKGROUND:
            chat.slot = 0
        return [again] if again else []

    def _failed(self, errand: Errand, error: Exception) -> Job | None:
        visit, chat, now = errand.visit, errand.visit.chat, self._world.clock()
        trouble = trouble_of(error, visit.private)
        level = {Trouble.OUR_BUG: logging.ERROR, Trouble.UNKNOWN: logging.WARNING}.get(trouble, logging.INFO)
        trace = None if isinstance(error, TelegramError) else error
        log.log(
            level,
            "game %s: %s to chat %s: %s",
            errand.game or "-",
            errand.label,
            chat.id,
            error,
            exc_info=trace,
        )
        if trouble in (Trouble.UNKNOWN, Trouble.OUR_BUG):
            metrics.ERRORS.labels("telegram" if trouble is Trouble.UNKNOWN else "bug").inc()
        if trouble is Trouble.OUR_BUG and errand.screen and errand.screen.picture:
            trouble = Trouble.NO_PHOTOS  # The text may still get through.
        if isinstance(error, RetryAfter):
            metrics.RATE_LIMITED.inc()
            chat.held_until = now + seconds_to_wait(error)
        elif trouble is Trouble.UNKNOWN:
            chat.held_until = now + backoff(chat.failures, _LONGEST_BACKOFF)
            chat.failures += 1
        elif trouble is Trouble.NO_PHOTOS:
            chat.no_photos_until = now + _NO_PHOTOS_FOR
        elif trouble in _REPORTED:
            new_chat = error.new_chat_id if isinstance(error, ChatMigrated) else 0
            visit.follow_ups.append(jobs.report_job(Report(trouble, chat.id, now, errand.game, new_chat)))
            if new_chat and isinstance(errand, Post):
                visit.follow_ups.append(errand.sent_to(new_chat))
        return errand.recover(trouble)


def _redraw(visit: Visit, job: Job, game_id: str, stored: bytes | None) -> Redraw | None:
    """The write that a game's live message needs, if any. One that has no place here any more is let go."""
    game = decode(stored, Game) if stored else None
    player = game.player(visit.chat.id) if game else None
    if game and (player or (not visit.private and game.chat == visit.chat.id)):
        errand = Redraw(visit, job, game, player)
        if errand.screen:
            return None if errand.is_shown else errand
    moved = game and not visit.private and game.chat != visit.chat.id
    if (live := visit.chat.live.pop(game_id, None)) and not moved:
        visit.discard(live.message)
    return None


def _order(visit: Visit, errand: Errand) -> tuple[int, bool, float]:
    if visit.private:
        return errand.need, isinstance(errand, Redraw), errand.since
    # In a group the table takes every other write, so that neither it nor the replies can starve.
    its_turn = isinstance(errand, Redraw) != visit.chat.table_went_last
    return 0 if errand.need is Need.RESULT else 1 if its_turn else 2, isinstance(errand, Tidy), errand.since
