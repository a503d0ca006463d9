"""/start, with or without a link's payload, and the other commands that only explain."""

from core.table.denials import Denied
from core.table.seating import require_room
from telegram_bot.actions import seating, words
from telegram_bot.api import links
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import hand, lesson, membership, privacy, records, settings
from telegram_bot.chat.listeners import tips
from telegram_bot.chat.messages import guide
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.storage.documents.game import CupGame, Game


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
    elif not await lesson.bring_with_hands(request):
        await show(request, guide.hello(request.t, request.bot))


async def help(request: ChatRequest) -> None:
    await show(
        request,
        guide.commands(
            request.t, request.is_private, request.command, request.services.settings.support_contact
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


async def _join(request: ChatRequest, id: str) -> None:
    request.subject, person = id, request.person
    words.require_open(contest := await words.subject_of(request))
    if not person.briefed and not person.stats.hands:
        person.briefed, person.tips = True, list(tips.FOR_NEWCOMERS)
    await seating.join(request, contest)
    if isinstance(contest, Game):
        schedule.resend_hand(request.uow, contest, person.id)
    else:
        await hand.bring_hands(request, id)
