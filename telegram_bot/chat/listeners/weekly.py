"""Saturday's post: a group's hand schedules it, and the group's lane sends it."""

from datetime import date, timedelta
from functools import partial

from core.table.events import TableEvent
from core.table.results import Counts
from locales import words
from telegram_bot.chat.delivery.jobs import Notice, Priority, notice_job
from telegram_bot.chat.messages.weekly import post
from telegram_bot.games import routines
from telegram_bot.games.calendar import spread_over, week_of
from telegram_bot.games.scores import Scored, board_of
from telegram_bot.services import Services
from telegram_bot.storage.documents.format import Stored, decode, encode
from telegram_bot.storage.documents.game import Contest
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.place import Thread
from telegram_bot.storage.port import Claim, Job
from telegram_bot.storage.unit_of_work import UnitOfWork

LANE = "weekly"
_HOURS = range(11, 15)


class LastPlayed(Stored):
    topic: int = 0


async def listen(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
    has_counted = any(isinstance(each, Scored) and each.hand.result.counts is Counts.FULLY for each in events)
    if has_counted and contest.circle:
        saturday = week_of(uow.wall_time) + timedelta(7)
        at = uow.now + spread_over(_HOURS, saturday, contest.circle) - uow.wall_time
        uow.schedule(
            Job(f"{LANE}:{contest.circle}", saturday.isoformat(), at, encode(LastPlayed(contest.topic)))
        )


async def serve(services: Services, claim: Claim) -> None:
    await routines.serve(services.db, claim, partial(_post, services.bot.username, int(claim.subject)))


async def _post(bot: str, id: int, job: Job, uow: UnitOfWork) -> None:
    """The scores are taken in the commit that schedules the post, so doing this twice posts nothing."""
    group, board, saturday = await uow.get(Group, id), await board_of(uow, id), date.fromisoformat(job.name)
    if saturday != week_of(uow.wall_time):
        return
    scores, board.unposted = board.unposted, {}
    if scores and group.weekly_post and not await uow.find(Blocked, id):
        shown = post(words(group.looks.language), group, scores, saturday, bot)
        thread = Thread(decode(job.payload, LastPlayed).topic)
        notice = Notice(
            uow.now, shown, priority=Priority.BACKGROUND, thread=thread, silent=True, at_most_once=True
        )
        uow.schedule(notice_job(group.chat, LANE, notice))
