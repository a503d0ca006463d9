"""The ways to answer a request."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from core.rules import Refused
from core.table.denials import Denial, Denied
from core.table.seating import require_room
from core.table.view import TableView, view
from telegram_bot.chat import allowance, links
from telegram_bot.chat.delivery.jobs import DELETE, Notice, chat_job, notice_job
from telegram_bot.chat.request import Request
from telegram_bot.chat.screens.names import shown
from telegram_bot.chat.screens.refusals import explanation
from telegram_bot.chat.screens.screen import Screen, plain, screen
from telegram_bot.monitoring import metrics

log = logging.getLogger(__name__)

_TOAST_LENGTH = 200


async def say(request: Request, message: str, /, **arguments: str | int) -> None:
    """A toast for a tap, and a reply for a command."""
    with wording():
        text = request.t(message, **arguments)
        if request.is_tap:
            request.receipt.text = request.t.directed(plain(text))[:_TOAST_LENGTH]
        else:
            await show(request, screen(request.t, [text]), message)


async def explain(request: Request, no: Denied | Refused, table: TableView | None = None) -> None:
    """Say why a table, by default the request's own, turned a command down."""
    if not table and request.game:
        table = view(request.game.table)
    if isinstance(no, Denied) and no.denial is Denial.NOT_SEATED and request.game:
        try:  # Nobody is told to join a table that would refuse them.
            require_room(request.game.table, request.person.id)
        except (Denied, Refused) as why:
            no = why
    message, arguments = explanation(request.t, no, table)
    await say(request, message, **arguments)


async def show(request: Request, content: Screen, name: str = "") -> None:
    """A new message in this chat. Of several waiting replies with one name, only the last is sent."""
    if await within_allowance(request):
        notice = Notice(request.uow.now, content, thread=request.thread, silent=not request.is_private)
        request.uow.schedule(
            notice_job(request.chat, f"{name or request.word}:{request.topic or ''}", notice)
        )


async def replace(request: Request, content: Screen) -> None:
    """Turn the tapped menu into this."""
    if not request.message or not request.message.message_id:
        await show(request, content)
    elif await within_allowance(request):
        notice = Notice(request.uow.now, content, thread=request.thread, edit=request.message.message_id)
        request.uow.schedule(notice_job(request.chat, str(notice.edit), notice))


async def dismiss(request: Request) -> None:
    """Delete the tapped menu."""
    if request.message and request.message.message_id:
        request.uow.schedule(chat_job(request.chat, DELETE, request.message.message_id, request.uow.now))


def send_to_private(request: Request, kind: str, subject: object) -> None:
    """Answer a tap by opening the private chat, with a link that is good for this person alone."""
    request.receipt.url = links.personal(request.services.bot, request.person.id, kind, subject)


async def within_allowance(request: Request) -> bool:
    """Past it, a tap is told each time, and a command once."""
    uow, chat, person = request.uow, request.chat, request.person.id
    if await allowance.take(uow, chat, person, allowance.REPLIES):
        return True
    if request.is_tap:
        await say(request, "slow-down")
    elif await allowance.is_due_a_warning(uow, chat, person):
        warning = screen(request.t, [request.t("too-many-commands", name=shown(request.t, request.name))])
        uow.schedule(
            notice_job(chat, f"limit{person}", Notice(uow.now, warning, thread=request.thread, silent=True))
        )
    return False


@contextmanager
def wording() -> Iterator[None]:
    """A fault in a text costs the answer, and never the move that it answers."""
    try:
        yield
    except LookupError:
        metrics.ERRORS.labels("bug").inc()
        log.exception("an answer could not be worded")
