"""The Bot API methods that count against a chat's rate limit: sending, editing and deleting."""

from collections.abc import Callable
from functools import partial

from .calls import Params, bad_request
from .chat import Chat, Message
from .files import File
from .keyboard import parse_keyboard
from .markup import Formatted, width
from .state import State
from .texts import parse_caption, parse_text

_MAX_EPHEMERAL_TEXT = 1024
_DELETABLE_FOR = 48 * 3600

Find = Callable[[State, Params], Message]  # the message that an edit names


def send_message(tg: State, params: Params) -> Message:
    chat = tg.reach(params)
    chat.check_rights("text message")
    return _send(tg, chat, params, parse_text(params, tg.user_json), None)


def send_photo(tg: State, params: Params) -> Message:
    return _send_file(tg, params, "photo")


def send_document(tg: State, params: Params) -> Message:
    return _send_file(tg, params, "document")


def edit_text(find: Find, tg: State, params: Params) -> Message:
    message = find(tg, params)
    if message.file:
        raise bad_request("there is no text in the message to edit")
    return _edit(tg, message, params, parse_text(params, tg.user_json), None)


def edit_caption(find: Find, tg: State, params: Params) -> Message:
    message = find(tg, params)
    if not message.file:
        raise bad_request("there is no caption in the message to edit")
    return _edit(tg, message, params, parse_caption(params, tg.user_json), message.file)


def edit_media(find: Find, tg: State, params: Params) -> Message:
    message = find(tg, params)
    media = Params.of(params.json("media") or {})
    kind = media.text("type")
    if kind not in ("photo", "document"):
        raise bad_request("can't parse InputMedia: type is unsupported")
    if not message.via:
        message.chat.check_rights(kind)
    elif media.text("media").startswith("attach://"):
        raise bad_request("invalid message content specified: an inline message takes no upload")
    file = tg.files.resolve(kind, media.get("media"), params)
    return _edit(tg, message, params, parse_caption(media, tg.user_json), file)


def edit_reply_markup(find: Find, tg: State, params: Params) -> Message:
    message = find(tg, params)
    return _edit(tg, message, params, message.content, message.file)


def delete_message(tg: State, params: Params) -> bool:
    message = _target(tg, params, missing="message to delete not found", locked="message can't be deleted")
    someone_elses = (message.sender or message.via) is not None and message.chat.type != "private"
    if someone_elses or tg.clock() - message.sent_at > _DELETABLE_FOR:
        raise bad_request("message can't be deleted")
    message.chat.delete(message)
    return True


def delete_ephemeral_message(tg: State, params: Params) -> bool:
    message = find_ephemeral(tg, params)
    message.chat.delete(message)
    return True


def find_message(tg: State, params: Params) -> Message:
    if "inline_message_id" in params:
        return _find_inline(tg, params)
    message = _target(tg, params, missing="message to edit not found", locked="message can't be edited")
    if message.sender or message.via:
        raise bad_request("message can't be edited")
    return message


def find_ephemeral(tg: State, params: Params) -> Message:
    chat = tg.reach(params)
    _spend(tg, chat, tg.ephemeral.counts)
    receiver = _member(chat, params.number("receiver_user_id"))
    message = chat.find_ephemeral(params.number("ephemeral_message_id"))
    if not message or message.receiver != receiver:
        raise bad_request("MESSAGE_NOT_FOUND")
    return message


def _find_inline(tg: State, params: Params) -> Message:
    message = tg.inline_messages.get(params.text("inline_message_id"))
    if message:
        now = tg.clock()
        tg.budgets.spend(message.chat.inline_budget, now, now - message.chat.active_at)
    if not (message and message.accessible):
        raise bad_request("MESSAGE_ID_INVALID")
    return message


def _send_file(tg: State, params: Params, kind: str) -> Message:
    chat = tg.reach(params)
    chat.check_rights(kind)
    return _send(
        tg,
        chat,
        params,
        parse_caption(params, tg.user_json),
        tg.files.resolve(kind, params.get(kind), params),
    )


def _send(tg: State, chat: Chat, params: Params, content: Formatted, file: File | None) -> Message:
    rows = parse_keyboard(params, tg.username, chat.type == "private")
    if thread := params.number("message_thread_id"):
        chat.check_topic(thread)
    if receiver := _receiver(tg, chat, params):
        _check_ephemeral_length(content)
    reply_to = None
    if reply := Params.of(params.json("reply_parameters") or {}):
        reply_to = chat.find(reply.number("message_id"))
        if reply_to is None and (receiver or not reply.flag("allow_sending_without_reply")):
            raise bad_request("message to be replied not found")
    if counts := not receiver or tg.ephemeral.counts:
        chat.check_slow_mode()
    _spend(tg, chat, counts)
    if counts:
        chat.bot_sent_at = tg.clock()
    post = partial(chat.post_ephemeral, receiver) if receiver else partial(chat.post, None)
    thread = thread or (reply_to.comment_thread if reply_to else None)
    silent = params.flag("disable_notification")
    return post(content, file=file, rows=rows, thread=thread, silent=silent, reply_to=reply_to)


def _edit(tg: State, message: Message, params: Params, content: Formatted, file: File | None) -> Message:
    rows = parse_keyboard(params, tg.username, message.chat.type == "private" and not message.via)
    shown = (message.text, message.content.entities, message.file, message.rows)
    if message.receiver:
        _check_ephemeral_length(content)
    elif (content.text, content.entities, file, rows) == shown:
        raise bad_request(
            "message is not modified: specified new message content and reply markup are exactly the same "
            "as a current content and reply markup of the message"
        )
    message.content, message.file, message.rows, message.edited_at = content, file, rows, tg.clock()
    message.chat.changed()
    return message


def _receiver(tg: State, chat: Chat, params: Params) -> int | None:
    """Whom an ephemeral send is for. The bot is never an admin here, so it needs that person's tap."""
    if not tg.ephemeral.known or (fields := params.json("ephemeral_message_parameters")) is None:
        return None
    ephemeral = Params.of(fields)
    if not (tap_id := ephemeral.text("callback_query_id")):
        raise bad_request("BOT_NOT_ADMIN")
    if tg.taps.tapper(tap_id, chat.id) != ephemeral.number("receiver_user_id"):
        raise bad_request("RECEIVER_ID_INVALID")
    return _member(chat, ephemeral.number("receiver_user_id"))


def _member(chat: Chat, user_id: int | None) -> int:
    if not user_id or chat.type == "private" or all(member.id != user_id for member in chat.members):
        raise bad_request("USER_NOT_PARTICIPANT")
    return user_id


def _check_ephemeral_length(content: Formatted) -> None:
    if width(content.text) > _MAX_EPHEMERAL_TEXT:
        raise bad_request("message is too long")


def _target(tg: State, params: Params, missing: str, locked: str) -> Message:
    chat = tg.chats.get(params.number("chat_id") or 0)
    if chat and chat.id != params.number("chat_id"):
        raise bad_request(locked)  # Telegram gives the new chat id only when it refuses a send.
    chat = tg.reach(params)
    _spend(tg, chat)
    if not (message := chat.find(params.number("message_id"))):
        raise bad_request(missing)
    return message


def _spend(tg: State, chat: Chat, counts_in_chat: bool = True) -> None:
    now = tg.clock()
    tg.budgets.spend(chat.id, now, now - chat.active_at, counts_in_chat)
