"""/daily, and its reminder."""

from datetime import date, timedelta
from functools import partial

from core.table.denials import Denial, Denied
from locales import words
from telegram_bot.actions import daily as dealing
from telegram_bot.actions.options import SWITCH
from telegram_bot.api import links
from telegram_bot.chat.delivery.jobs import Notice, Priority, notice_job
from telegram_bot.chat.handlers import hand
from telegram_bot.chat.messages import daily as screens
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import dismiss, replace, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games import daily, routines
from telegram_bot.games.calendar import day_of, spread_over, start_of
from telegram_bot.games.directory import language_of
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.port import Claim, Job
from telegram_bot.storage.unit_of_work import Database, UnitOfWork

LANE = "reminder"
_HOURS = range(18, 21)
_MOST_IGNORED = 3


async def play(request: ChatRequest) -> None:
    uow, person, link = request.uow, request.person, links.start(request.bot, links.DAILY)
    if request.is_tap and not (request.is_private and person.reachable):
        request.receipt.url = link
    elif not request.is_private:
        await show(request, menus.in_private(request.t, "daily-in-private", link))
    elif game := await dealing.deal(request):
        await hand.bring_hands(request, game.id)
        request.confirm("dealt")  # The tapped menu may be far above the hand.
        if person.daily.wants_reminders:
            _schedule(uow, person.id, day_of(uow.wall_time) + timedelta(1))
    elif person.daily.day == daily.today(uow) and (standing := await daily.standing_of(uow, person)):
        await show(
            request, screens.result(request.t, standing, request.bot, person.daily.wants_reminders), "daily"
        )
    else:
        raise Denied("daily-is-played")


async def remind(request: ChatRequest) -> None:
    """`remind/1` and `remind/0`, under a result or a reminder."""
    if request.argument not in SWITCH or not request.is_private:
        raise Denied(Denial.UNKNOWN_COMMAND)
    uow, person = request.uow, request.person
    person.daily.wants_reminders = is_on = SWITCH[request.argument]
    request.say("daily-reminds" if is_on else "daily-reminds-not")
    if is_on:
        _schedule(uow, person.id, day_of(uow.wall_time) + timedelta(1))
    if request.subject_of_button("daily") is not None:  # It is a reminder.
        dismiss(request)
    elif request.subject:  # It is the result of that hand, which may be an earlier day's.
        game = await uow.find(Game, request.subject)
        if game and game.table.host == person.id and game.display.daily:
            await replace(request, screens.result_of(request.t, game, request.bot, is_on))
    elif standing := await daily.standing_of(uow, person):
        await replace(request, screens.result(request.t, standing, request.bot, is_on))


async def serve(db: Database, claim: Claim) -> None:
    await routines.serve(db, claim, partial(_remind, int(claim.subject)))


async def _remind(id: int, job: Job, uow: UnitOfWork) -> None:
    """Someone who ignores three in a row gets no more, until they next play."""
    person, today = await uow.get(Person, id), day_of(uow.wall_time)
    days = daily.days_since_a_try(person, today)
    if not person.daily.wants_reminders or not person.reachable or await uow.find(Blocked, id):
        return
    if days is None or days > _MOST_IGNORED:
        return
    _schedule(uow, id, today + timedelta(1))
    if days and job.name == today.isoformat():
        shown, lasts = (
            screens.reminder(words(await language_of(uow, id))),
            start_of(today + timedelta(1)) - uow.wall_time,
        )
        notice = Notice(uow.now, shown, priority=Priority.BACKGROUND, lasts=round(lasts), at_most_once=True)
        uow.schedule(notice_job(id, LANE, notice))


def _schedule(uow: UnitOfWork, person: int, day: date) -> None:
    at = uow.now + spread_over(_HOURS, day, person) - uow.wall_time
    uow.schedule(Job(f"{LANE}:{person}", day.isoformat(), at))
