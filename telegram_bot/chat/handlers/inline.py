"""Inline and guest mode: offering a table in any chat, and the tap that opens it.

One offer may be posted in many chats, or in none, so nothing is stored for it. Its button carries
the host's id in place of a step, and their name and a signature in place of a game's id.
"""

import base64
import hmac
import re
from typing import Any

from telegram import Bot

from core.table.denials import Denial, Denied
from core.table.results import ANONYMOUS, Signature
from locales import Words, words
from telegram_bot.actions import gate, venues
from telegram_bot.api import links
from telegram_bot.api.fields import as_json
from telegram_bot.api.updates import Update, User
from telegram_bot.chat.messages import inline
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import language_of
from telegram_bot.screens.names import cleaned
from telegram_bot.services import Services
from telegram_bot.storage.documents.host import Blocked, Maintenance
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import InlineMessage, Place
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.unit_of_work import UnitOfWork

_CACHED_FOR = 10  # seconds, so that a change of language or a block soon shows
_DATA_BYTES, _SIGNATURE_LENGTH = 64, 8


async def answer(services: Services, update: Update) -> tuple[str, dict[str, Any]] | None:
    """The method and the fields of the call that answers an inline query or a guest's message."""
    if query := update.inline_query:
        results = as_json(await _results(services, query.sender, query.sender.id))
        fields = {"inline_query_id": query.id, "results": results, "cache_time": _CACHED_FOR}
        return "answerInlineQuery", fields | {"is_personal": True}
    # A guest hears of replies to its message too, and those are only talk about the game.
    message, mention = update.guest_message, rf"@{services.bot.username}\b"
    if not message or not message.sender or not re.search(mention, message.text, re.IGNORECASE):
        return None
    offered = await _results(
        services, message.sender, ANONYMOUS if message.sender_chat else message.sender.id
    )
    if not offered:
        return None
    return "answerGuestQuery", {"guest_query_id": message.guest_query_id, "result": as_json(offered[0])}


def host_of_offer(request: ChatRequest) -> Signature | None:
    """None unless the tapped button is an offer's."""
    given, name = request.subject[:_SIGNATURE_LENGTH], request.subject[_SIGNATURE_LENGTH:]
    if not hmac.compare_digest(given, _signature(request.services.bot, request.step, name)):
        return None
    return Signature(request.step, base64.urlsafe_b64decode(name + "==").decode())


async def take_offer(request: ChatRequest, message: InlineMessage, host: Signature) -> None:
    """If it was posted in a channel's name, whoever taps first hosts."""
    if await request.uow.find(Blocked, host.id):
        raise Denied(Denial.CLOSED)
    is_known = host.id not in (ANONYMOUS, request.person.id)
    await venues.sit_at(request, gate.venue_of(message), Place(inline=message), host if is_known else None)


async def again(request: ChatRequest, message: InlineMessage) -> None:
    """For a message whose last game is no longer stored."""
    if not (venue := await request.uow.find(Venue, gate.venue_of(message))):
        raise Denied("inline-expired", bot=f"\u2068@{request.bot}\u2069")
    await venues.sit_at(request, venue.id, Place(inline=message))


async def _results(services: Services, user: User, host: int) -> list[dict[str, Any]]:
    uow = UnitOfWork(services.db)
    await uow.fetch(Person.key(user.id), Blocked.key(user.id), Maintenance.key(Maintenance().id))
    if await uow.find(Blocked, user.id) or await uow.find(Maintenance, Maintenance().id):
        return []
    t = words(await language_of(uow, user.id))
    return [_offer(t, services.bot, Signature(host, "" if host == ANONYMOUS else cleaned(user.first_name)))]


def _offer(t: Words, bot: Bot, host: Signature) -> dict[str, Any]:
    room = (_DATA_BYTES - _SIGNATURE_LENGTH - len(f":{host.id}:join")) * 3 // 4
    name = host.name.encode()
    if len(name) > room:  # The whole name follows when they next tap.
        name = (name[: room - len("…".encode())].decode(errors="ignore") + "…").encode()
    coded = base64.urlsafe_b64encode(name).decode().rstrip("=")
    shown = inline.offer(t, host.name, _signature(bot, host.id, coded) + coded, host.id)
    return {
        "type": "article",
        "id": "table",
        "title": t("inline-title"),
        "description": t("inline-description"),
        "input_message_content": {
            "message_text": shown.text,
            "parse_mode": "HTML",
            "link_preview_options": {"is_disabled": True},
        },
        "reply_markup": {"inline_keyboard": shown.rows},
    }


def _signature(bot: Bot, host: int, name: str) -> str:
    return links.signature(bot, host, "offer", name)[:_SIGNATURE_LENGTH]
