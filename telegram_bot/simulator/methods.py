"""The table of Bot API methods, and those that write to no chat."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from . import inline, writes
from .calls import Json, Params, bad_request, too_many_requests
from .links import bot_link
from .markup import clean, width
from .state import State
from .taps import Answer
from .updates import Webhook

_MAX_ANSWER = 200
_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")


def get_me(tg: State, params: Params) -> Json:
    return tg.me | {
        "can_join_groups": True,
        "can_read_all_group_messages": False,
        "has_main_web_app": bool(tg.main_app),
        "supports_inline_queries": tg.inline_mode,
        "supports_guest_queries": tg.guest_mode,
    }


def set_webhook(tg: State, params: Params) -> bool:
    if not (url := params.text("url")):
        return delete_webhook(tg, params)
    if tg.clock() - tg.webhook_set_at < 1:
        raise too_many_requests(1)
    _check_webhook_url(url)
    if not _SECRET.fullmatch(secret := params.text("secret_token")):
        raise bad_request("secret token contains unallowed characters")
    tg.webhook_set_at = tg.clock()
    _choose_updates(tg, params)
    connections = min(max(params.number("max_connections") or 40, 1), 100)
    tg.updates.set_webhook(Webhook(url, secret or None, connections))
    return True


def delete_webhook(tg: State, params: Params) -> bool:
    _choose_updates(tg, params)
    tg.updates.set_webhook(None)
    return True


def get_webhook_info(tg: State, params: Params) -> Json:
    info: Json = {"url": "", "has_custom_certificate": False, "pending_update_count": len(tg.updates)}
    if webhook := tg.updates.webhook:
        info |= {"url": webhook.url, "max_connections": webhook.max_connections}
    if tg.updates.allowed:
        info["allowed_updates"] = tg.updates.allowed
    if tg.updates.last_error:
        info["last_error_date"], info["last_error_message"] = tg.updates.last_error
    return info


async def get_updates(tg: State, params: Params) -> list[Json]:
    if not tg.updates.webhook:
        _choose_updates(tg, params)
    limit = min(max(params.number("limit") or 100, 1), 100)
    return await tg.updates.poll(params.number("offset") or 0, limit, params.number("timeout") or 0)


def answer_callback_query(tg: State, params: Params) -> bool:
    if width(text := params.text("text")) > _MAX_ANSWER:
        raise bad_request("MESSAGE_TOO_LONG")
    if url := params.text("url"):
        link = bot_link(url, tg.username)
        if not (link and link.kind == "start" and link.payload and link.valid):
            raise bad_request("URL_INVALID")
    answer = Answer(clean(text), url or None, params.flag("show_alert"))
    tg.taps.answer(params.text("callback_query_id"), answer)
    return True


def get_chat_administrators(tg: State, params: Params) -> list[Json]:
    chat = tg.reach(params)
    if chat.type == "private":
        raise bad_request("there are no administrators in the private chat")
    return [chat.member_json(admin) for admin in chat.admins if admin.id not in chat.hidden_admins]


def get_chat_member(tg: State, params: Params) -> Json:
    chat, user_id = tg.reach(params), params.number("user_id") or 0
    if user_id == tg.me["id"]:
        return chat.bot_json()
    if not (person := tg.people.get(user_id)):
        raise bad_request("member not found")
    if chat.members_hidden and person not in chat.admins:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return chat.member_json(person)


def get_user_profile_photos(tg: State, params: Params) -> Json:
    if (user_id := params.number("user_id")) != tg.me["id"] and user_id not in tg.people:
        raise bad_request("user not found")
    photos = tg.profile.photos if user_id == tg.me["id"] else []
    page = photos[params.number("offset") or 0 :][: params.number("limit") or 100]
    return {"total_count": len(photos), "photos": [photo.to_json()["photo"] for photo in page]}


def _choose_updates(tg: State, params: Params) -> None:
    if (allowed := params.json("allowed_updates", list[str])) is not None:
        tg.updates.allowed = allowed
    if params.flag("drop_pending_updates"):
        tg.updates.drop_pending()


def _check_webhook_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        raise bad_request("invalid webhook URL specified") from None
    if parts.hostname in _LOOPBACK and parts.scheme in ("http", "https"):
        return  # Telegram's Bot API server allows this too, in its local mode.
    if parts.scheme != "https" or not parts.hostname:
        raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
    if port not in _WEBHOOK_PORTS:
        raise bad_request("bad webhook: Webhook can be set up only on ports 80, 88, 443 or 8443")


_METHODS: dict[str, Callable[[State, Params], Any]] = {
    "getMe": get_me,
    "setWebhook": set_webhook,
    "deleteWebhook": delete_webhook,
    "getWebhookInfo": get_webhook_info,
    "getUpdates": get_updates,
    "setMyCommands": lambda tg, params: tg.profile.set_commands(params),
    "setMyDescription": lambda tg, params: tg.profile.set_description(params),
    "setMyShortDescription": lambda tg, params: tg.profile.set_short_description(params),
    "getMyDescription": lambda tg, params: tg.profile.get_description(params),
    "getMyShortDescription": lambda tg, params: tg.profile.get_short_description(params),
    "setMyProfilePhoto": lambda tg, params: tg.profile.set_photo(params, tg.files),
    "setMySettings": inline.set_my_settings,
    "getUserProfilePhotos": get_user_profile_photos,
    "sendMessage": writes.send_message,
    "sendPhoto": writes.send_photo,
    "sendDocument": writes.send_document,
    "editMessageText": partial(writes.edit_text, writes.find_message),
    "editMessageMedia": partial(writes.edit_media, writes.find_message),
    "editMessageCaption": partial(writes.edit_caption, writes.find_message),
    "editMessageReplyMarkup": partial(writes.edit_reply_markup, writes.find_message),
    "deleteMessage": writes.delete_message,
    "editEphemeralMessageText": partial(writes.edit_text, writes.find_ephemeral),
    "editEphemeralMessageMedia": partial(writes.edit_media, writes.find_ephemeral),
    "editEphemeralMessageCaption": partial(writes.edit_caption, writes.find_ephemeral),
    "editEphemeralMessageReplyMarkup": partial(writes.edit_reply_markup, writes.find_ephemeral),
    "deleteEphemeralMessage": writes.delete_ephemeral_message,
    "answerCallbackQuery": answer_callback_query,
    "answerInlineQuery": inline.answer_inline_query,
    "answerGuestQuery": inline.answer_guest_query,
    "getChatAdministrators": get_chat_administrators,
    "getChatMember": get_chat_member,
}
METHODS = {name.lower(): method for name, method in _METHODS.items()}  # Telegram ignores their case.
