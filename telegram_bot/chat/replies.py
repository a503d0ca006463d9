"""The ways to answer a request in a chat."""

from core.table.denials import Denial
from telegram_bot.actions.answers import put_in_receipt, wording
from telegram_bot.actions.request import InGroup
from telegram_bot.chat.delivery.jobs import DELETE, Notice, chat_job, notice_job
from telegram_bot.chat.messages.menus import sentence
from telegram_bot.chat.messages.screen import Screen, screen
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games import allowance
from telegram_bot.screens.names import shown

_MENU_STAYS = 1  # Or the second half of a double tap would land on the message that takes its place.


async def answer(request: ChatRequest) -> None:
    """A toast for a tap, and a reply for a command."""
    if request.is_tap:
        put_in_receipt(request)
    elif said := request.answer:
        with wording():
            rows = [[request.way_on]] if request.way_on else []
            await show(
                request, screen(request.t, [request.t(said.message, **said.arguments)], rows), said.message
            )


async def show(request: ChatRequest, content: Screen, name: str = "", lasts: int = 0) -> None:
    """A new message in this chat. Of several waiting replies with one name, only the last is sent.

    It is deleted after `lasts` seconds, unless that is 0.
    """
    if await within_allowance(request):
        notice = Notice(request.uow.now, content, thread=request.thread, silent=not request.is_private)
        notice.lasts = lasts
        request.uow.schedule(
            notice_job(request.chat, f"{name or request.word}:{request.thread.topic or ''}", notice)
        )


async def replace(request: ChatRequest, content: Screen) -> None:
    """Turn the tapped menu into this."""
    if not request.message or not request.message.message_id:
        await show(request, content)
    elif await within_allowance(request):
        notice = Notice(request.uow.now, content, thread=request.thread, edit=request.message.message_id)
        request.uow.schedule(notice_job(request.chat, str(notice.edit), notice))


def dismiss(request: ChatRequest) -> None:
    """Delete the tapped menu. Button data can be forged onto any message, so in a group it must be one."""
    is_a_menu = request.is_private or request.subject_of_button("cancel") is not None
    if is_a_menu and request.message and request.message.message_id:
        request.uow.schedule(
            chat_job(request.chat, DELETE, request.message.message_id, request.uow.now + _MENU_STAYS)
        )


async def within_allowance(request: ChatRequest) -> bool:
    """Past it, a tap is told each time, and a command once."""
    uow, chat, person = request.uow, request.chat, request.person.id
    if not isinstance(request.origin, InGroup):
        return True
    # A tap goes on with a menu that is open, so it may use what is kept for playing.
    if await allowance.take(uow, chat, person, leaving=0 if request.is_tap else allowance.KEPT_FOR_PLAYING):
        return True
    if request.is_tap:
        request.say(Denial.TOO_OFTEN)
    elif await allowance.is_due_a_warning(uow, chat, person):
        warning = sentence(request.t, "too-many-commands", name=shown(request.t, request.name))
        uow.schedule(
            notice_job(chat, f"limit{person}", Notice(uow.now, warning, thread=request.thread, silent=True))
        )
    return False
