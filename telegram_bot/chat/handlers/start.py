"""/start, with or without a link's payload, and the other commands that only explain."""

from core.table.denials import Denial, Denied
from core.table.seating import require_room
from telegram_bot.actions import gate, seating, words
from telegram_bot.api import links
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import (
    daily,
    hand,
    lesson,
    membership,
    opening,
    privacy,
    records,
    settings,
    table_menu,
)
from telegram_bot.chat.listeners import tips
from telegram_bot.chat.messages import guide, ways
from telegram_bot.chat.messages.screen import Screen, button
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import latest_at
from telegram_bot.storage.documents.game import Contest, CupGame, Game


async def start(request: ChatRequest) -> None:
    if not request.is_private:
        await membership.welcome(request.uow, request.chat, request.thread)
        return
    kind, _, rest = request.argument.partition("-")
    personal = {links.JOIN: _join, links.SETTINGS: settings.open_panel, links.RECORD: records.send}
    if kind in personal:
        subject = links.subject_of(request.services.bot, request.person.id, kind, rest)
        if subject is None:
            raise Denied("link-not-yours")
        await personal[kind](request, subject)
    elif kind == links.LEARN:
        await lesson.learn(request)
    elif kind == links.FORGET:
        await privacy.forget(request)
    elif kind == links.NOTIFY:
        request.say("notify-ready")
    elif kind == links.HAND:
        await _hand(request, rest)
    elif kind == links.TABLE:
        await _join_by_link(request, rest)
    elif kind == links.DAILY:
        await daily.play(request)
    elif kind == links.RANDOM:
        await opening.random(request)
    elif kind == links.MENU:
        request.subject = rest
        await table_menu.open_menu(request)
    elif not await lesson.bring_with_hands(request):
        await show(request, greeting(request))


def greeting(request: ChatRequest) -> Screen:
    has_inline_mode = bool(request.services.bot.bot.supports_inline_queries)
    return guide.hello(request.t, request.bot, has_inline_mode, request.services.settings.random_tables)


async def help(request: ChatRequest) -> None:
    await show(
        request,
        guide.commands(
            request.t,
            request.is_private,
            request.command,
            request.services.settings.support_contact,
            request.services.settings.random_tables,
        ),
    )


async def _hand(request: ChatRequest, id: str) -> None:
    if await hand.bring_hands(request, id):
        return
    request.subject = id
    if isinstance(contest := await words.subject_of(request), CupGame):
        raise Denied("cup-not-playing")
    require_room(contest.table, request.person.id)
    raise Denied("no-hand-there")


async def _join_by_link(request: ChatRequest, venue: str) -> None:
    """Whoever can't sit down is offered a table of their own."""
    t, request.way_on = request.t, ways.with_friends(request.t)
    if not (game := await latest_at(request.uow, venue)):
        raise Denied("link-table-closed")
    await gate.admit_to(request, game)
    if not game.is_open:
        request.way_on = button(t, t("button-reopen"), game.id, game.table.step, "again", style="success")
        raise Denied("link-between-games")
    await _join(request, game.id)


def _link_to_table(contest: Contest) -> str | None:
    """Someone who comments under a channel's post need not be in its group, and sees only that thread."""
    if not (place := contest.place) or not (link := links.to_message(place.chat, place.message)):
        return None
    return f"{link}?thread={place.thread.post}" if place.thread.post else link


async def _join(request: ChatRequest, id: str) -> None:
    request.subject, person = id, request.person
    words.require_open(contest := await words.subject_of(request))
    tips.brief(person)
    try:
        await seating.join(request, contest)
    except Denied as no:
        if no.why is Denial.TAP_IN_GROUP and (way_back := _link_to_table(contest)):
            request.way_on = button(
                request.t, request.t("button-back-to-game"), url=way_back, style="primary"
            )
            raise Denied("tap-once-more") from None
        raise
    if isinstance(contest, Game):
        schedule.resend_hand(request.uow, contest, person.id)
    else:
        await hand.bring_hands(request, id)
