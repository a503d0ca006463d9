"""A person's own choices: their language, pictures, being rung, and the hand in the group."""

from msgspec import structs

from core.table.denials import Denial, Denied
from locales import LANGUAGES
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import MENU, chat_job
from telegram_bot.chat.handlers import group_hand, start
from telegram_bot.chat.messages import guide
from telegram_bot.chat.messages import settings as screens
from telegram_bot.chat.replies import replace
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import games_of
from telegram_bot.storage.documents.game import Lesson
from telegram_bot.storage.documents.person import Preferences

_RINGING = ("always_ring", "ring_less")


async def language(request: ChatRequest) -> None:
    if request.argument not in (*LANGUAGES, "auto") or not request.is_private:
        raise Denied(Denial.UNKNOWN_COMMAND)
    request.person.language = None if request.argument == "auto" else request.argument
    request.uow.schedule(chat_job(request.chat, MENU, "", request.uow.now))
    await _apply(request)


async def prefer(request: ChatRequest) -> None:
    """`prefer/NAME/0` or `/1`, from /settings or from under a hand."""
    name, _, value = request.argument.partition("/")
    if name not in Preferences.__struct_fields__ or value not in ("0", "1"):
        raise Denied(Denial.UNKNOWN_COMMAND)
    changes = {name: value == "1"}
    if name in _RINGING and value == "1":  # They rule each other out.
        changes = dict.fromkeys(_RINGING, False) | changes
    request.person.preferences = structs.replace(request.person.preferences, **changes)
    await _apply(request)


async def _apply(request: ChatRequest) -> None:
    uow, person = request.uow, request.person
    for game in await games_of(uow, person):
        message = game.display.hands[person.id]
        message.language, message.preferences, message.panel = person.language, person.preferences, ""
        schedule.redraw_hand(uow, game, person.id)
        if not person.preferences.here:
            message.group_tap = None
        # It comes as a new message, since Telegram can't edit a photo into text.
        group_hand.bring_if_preferred(request, game)
    if lesson := await uow.find(Lesson, Lesson.id_for(person.id)):
        lesson.hand.language, lesson.hand.preferences = request.t.language, person.preferences
        schedule.redraw(uow, person.id, lesson.id)
    if request.subject == guide.GREETING and request.is_private:
        await replace(request, start.greeting(request))
    elif request.subject or not request.is_private:
        request.say("saved")
    else:
        await replace(request, screens.personal(request.t, person))
