"""/cup, and the menus that set its hour."""

from core.cup.rounds import require_may_set_hour
from core.cup.transition import SetHour, SetWeekly
from core.cup.view import view as cup_view
from core.table.denials import Denial, Denied
from core.table.view import view
from telegram_bot.actions import gate, lobby, opening, words
from telegram_bot.actions.admins import actor_in
from telegram_bot.actions.options import SWITCH
from telegram_bot.actions.request import number
from telegram_bot.chat import schedule
from telegram_bot.chat.messages import cup_time, menus
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.chat.replies import dismiss, replace, show, within_allowance
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.calendar import in_tehran
from telegram_bot.games.directory import cup_at
from telegram_bot.games.room import makes_way_for_a_cup, table_in_the_way
from telegram_bot.screens import cup as screens
from telegram_bot.screens import dates
from telegram_bot.screens.content import lines
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Contest, CupGame, Game

_MENU_LASTS = 5 * 60


async def command(request: ChatRequest) -> None:
    request.require_group()
    request.require_own_name()
    group = await request.titled_group()
    if stored := await cup_at(request.uow, group, request.thread.topic):
        await repost(request, stored)
    elif (stored := await opening.open_cup(request, group, request.thread)).cup.is_for_later:
        await show(request, await _days(request, stored), "when/", _MENU_LASTS)


async def deal(request: ChatRequest, contest: Contest) -> None:
    """A cup is started before its time only after a question."""
    if request.argument == "now" and request.answers_unread:
        return
    try:
        await lobby.deal(request, contest)
    except Denied as no:
        if no.why is Denial.CUP_NOT_DUE and isinstance(contest, CupGame):
            await _ask_before_starting(request, contest)
        elif no.why is Denial.ALREADY_DEALT and request.argument == "now":
            request.say(no.why)
        else:
            raise
    if request.argument == "now":
        dismiss(request)


async def set_time(request: ChatRequest) -> None:
    """`when/` opens the days, `when/day/DAY` that day's hours, and `when/at/MOMENT` sets it.

    `when/now` moves an open lobby into the cup. `when/weekly/1` makes the cup repeat, and `/0` stops that.
    """
    if not isinstance(stored := await words.subject_of(request), CupGame):
        raise Denied(Denial.UNKNOWN_COMMAND)
    uow, t, actor = request.uow, request.t, await actor_in(request, stored.circle)
    require_may_set_hour(stored.cup, actor)
    await gate.require_no_maintenance(request)
    page, _, value = request.argument.partition("/")
    if not page:
        await show(request, await _days(request, stored), "when/", _MENU_LASTS)
    elif page == "days":
        await replace(request, await _days(request, stored))
    elif page == "now":
        await opening.move_lobby_into(request, stored)
        request.say("cup-took-the-table")
        await repost(request, stored)
        dismiss(request)
    elif page == "weekly" and value in SWITCH:
        await request.run(stored, SetWeekly(actor, SWITCH[value]))
        request.say("cup-is-weekly" if SWITCH[value] else "saved")
    elif page == "day" and abs(number(value) - in_tehran(uow.wall_time).toordinal()) <= cup_time.DAYS_AHEAD:
        await replace(request, cup_time.hours(t, stored.id, number(value), uow.wall_time, request.asker))
    elif page == "at" and 0 < (wait := number(value) - uow.wall_time) < (cup_time.DAYS_AHEAD + 1) * DAY:
        await request.run(stored, SetHour(actor, uow.now + wait, wall_time=number(value)))
        request.say("cup-set-for", when=dates.day_and_hour(t, number(value)))
        dismiss(request)  # The sign-up shows the hour, and stays true if it is moved.
    else:
        raise Denied(Denial.STALE_STEP)


async def _days(request: ChatRequest, stored: CupGame) -> Screen:
    other = await table_in_the_way(request.uow, stored) if stored.cup.is_for_later else None
    in_the_way = view(other.table) if other else None
    return cup_time.days(request.t, stored.id, request.uow.wall_time, request.asker, in_the_way)


async def _ask_before_starting(request: ChatRequest, stored: CupGame) -> None:
    t, other = request.t, await table_in_the_way(request.uow, stored)
    question = t("ask-start-cup", table=screens.name(t, cup_view(stored.cup)))
    if other:
        fate = (
            "closes" if other.table.in_lobby else "pauses" if makes_way_for_a_cup(other.table) else "goes-on"
        )
        question = lines(question, t(f"cup-other-table-{fate}"))
    request.confirm("cup-asks-first")
    await show(
        request, menus.start_confirmation(t, stored.id, question, request.asker, request.step_of_a_question)
    )


async def repost(request: ChatRequest, stored: CupGame) -> None:
    final = await request.uow.find(Game, stored.cup.tables[0].game) if stored.cup.is_at_final else None
    if await within_allowance(request):
        (final or stored).display.resend_at = request.uow.now
        schedule.redraw_table(request.uow, final or stored)
