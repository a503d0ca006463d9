"""What the bot showed in each chat: saved with a fixture, and put back into an empty simulator."""

import msgspec

from telegram_bot.simulator import Button, Upload
from telegram_bot.simulator.files import File
from telegram_bot.simulator.markup import plain

PHOTO = File("old", "photo", Upload("table.png", b"old"), {"width": 1, "height": 1})


def chats_of(tg):
    """What the bot shows in each chat. This uses up ids, so nothing may happen afterwards."""

    def shown(message):
        id = {"receiver": message.receiver} if message.receiver else {}
        thread = {"thread": message.thread} if message.thread else {}
        inline = {"inline": message.inline_message_id, "via": message.via.id} if message.via else {}
        return {
            "id": message.id,
            **inline,
            **id,
            **thread,
            "text": message.text,
            "photo": bool(message.photo),
            "rows": message.rows,
        }

    def whole(chat):
        roles = {role: [p.id for p in getattr(chat, role)] for role in ("members", "admins") if chat.id < 0}
        if chat.id > 0 and chat.id not in tg.people:
            roles = {"friends": [person.id for person in chat.members]}
        threads = {}
        if chat.forum:
            threads["topics"] = list(chat._topic_is_open)
        elif chat.type == "supergroup":
            threads["posts"] = [message.id for message in chat.messages if message.has_comments]
        return {"id": chat.id, "title": chat.title, "bot_status": chat.bot_status, **roles, **threads} | {
            "next_message": next(chat._message_ids),
            "messages": [shown(m) for m in (*chat.ephemerals, *chat.messages) if m.sender is None],
        }

    chats = [whole(chat) for chat in dict.fromkeys(tg.chats.values())]  # A migrated group has two ids.
    return {"next_update": next(tg.updates._ids), "next_tap": next(tg.taps._ids), "chats": chats}


def put_back_chats(tg, chats):
    """Into an empty Telegram, which gives out the same ids in the same order."""
    for old in chats:
        if "friends" in old:
            chat = tg.friends(*(tg.people[id] for id in old["friends"]))
        elif old["id"] > 0:
            chat = tg.person(old["title"]).chat
        else:
            members, admins = ([tg.people[id] for id in old[role]] for role in ("members", "admins"))
            chat = tg.group(old["title"], members, admins, forum="topics" in old)
            if "posts" in old:
                chat.migrate()
        assert chat.id == old["id"]
        chat.bot_status = old["bot_status"]
        kept = {message["id"]: message for message in old["messages"]}
        for id in range(1 if "posts" in old else 2, old["next_message"]):
            if id in old.get("topics", ()):
                assert chat.open_topic() == id
                continue
            message = chat.post(None, plain("gone"))
            assert message.id == id
            if id in kept:
                _show(message, kept[id])
            elif id in old.get("posts", ()):
                message.sender, message.has_comments = chat.admins[0], True
            else:
                chat.delete(message)
        for hand in (message for message in old["messages"] if "receiver" in message):
            _show(chat.post_ephemeral(hand["receiver"], plain("")), hand)


def _show(message, old):
    message.content, message.file = plain(old["text"]), PHOTO if old["photo"] else None
    message.rows = msgspec.convert(old["rows"], list[list[Button]])
    message.thread = old.get("thread")
    if "inline" in old:
        tg = message.chat.tg
        message.inline_message_id, message.via = old["inline"], tg.people[old["via"]]
        tg.inline_messages[old["inline"]] = message
