import json

import pytest

from telegram_bot.simulator import Button, Upload

BUTTON = {"text": "اونو!", "callback_data": "g:1:uno"}


def keyboard(*rows):
    return json.dumps({"inline_keyboard": rows})


def at(message):
    return {"chat_id": message.chat_id, "message_id": message.id}


async def test_a_message_shows_what_was_sent(group, send):
    markup = keyboard([BUTTON | {"style": "danger"}])
    message = await send(
        group, "<b>سلام</b>", parse_mode="HTML", reply_markup=markup, disable_notification=True
    )
    assert (message.text, message.html, message.sender, message.silent) == ("سلام", "<b>سلام</b>", None, True)
    assert message.rows == [[Button("اونو!", data="g:1:uno", style="danger")]]


def test_a_buttons_new_fields_follow_those_of_release_1_1():
    assert Button.__struct_encode_fields__[:5] == ("text", "callback_data", "url", "style", "web_app")


async def test_sizes_count_after_markup(group, send, ok, error, picture):
    await send(group, f"<b>{'ی' * 4096}</b>", parse_mode="HTML")
    assert "message is too long" in await error("sendMessage", chat_id=group.id, text="ی" * 4097)
    assert "text is empty" in await error("sendMessage", chat_id=group.id, text="\u200f \n")
    await ok("sendPhoto", chat_id=group.id, photo=picture, caption="ی" * 1024)
    assert "too long" in await error("sendPhoto", chat_id=group.id, photo=picture, caption="ی" * 1025)


@pytest.mark.parametrize(
    ("markup", "why"),
    [
        (keyboard([BUTTON | {"callback_data": "ی" * 33}]), "BUTTON_DATA_INVALID"),
        (keyboard([BUTTON] * 9), "too long"),
        (keyboard(*[[BUTTON]] * 101), "too long"),
        (keyboard([BUTTON | {"style": "warning"}]), "style"),
        (keyboard([{"text": "x"}]), "can't parse"),
        (keyboard([{"text": "x", "url": "https://t.me/unobaz_bot?start=a:b"}]), "BUTTON_URL_INVALID"),
        ("{", "can't parse reply markup"),
    ],
)
async def test_a_bad_keyboard_is_refused(tg, group, error, markup, why):
    assert why in await error("sendMessage", chat_id=group.id, text="x", reply_markup=markup)
    assert not group.messages
    assert [(call.method, call.chat_id, call.status) for call in tg.refused] == [
        ("sendMessage", group.id, 400)
    ]


async def test_an_edit_must_change_something_and_drops_unmentioned_buttons(group, send, ok, error, clock):
    message = await send(group, "x", reply_markup=keyboard([BUTTON]))
    assert "not modified" in await error(
        "editMessageReplyMarkup", **at(message), reply_markup=keyboard([BUTTON])
    )
    await ok("editMessageText", **at(message), text="x")
    assert (message.buttons, message.edited_at) == ([], clock.now)


async def test_text_can_become_a_photo_but_not_back(group, send, ok, error, picture):
    message = await send(group)
    assert "no caption" in await error("editMessageCaption", **at(message), caption="x")
    media = {"type": "photo", "media": "attach://file", "caption": "<b>میز</b>", "parse_mode": "HTML"}
    await ok("editMessageMedia", **at(message), media=media, file=picture)
    assert (message.photo, message.text) == (picture.data, "میز")
    assert "there is no text in the message to edit" in await error(
        "editMessageText", **at(message), text="x"
    )


async def test_a_photo_is_an_image_or_the_id_of_one(group, ok, error, picture):
    sent = await ok("sendPhoto", chat_id=group.id, photo=picture)
    await ok("sendPhoto", chat_id=group.id, photo=sent["photo"][-1]["file_id"])
    assert group.messages[-1].photo == picture.data
    assert "wrong file identifier" in await error("sendPhoto", chat_id=group.id, photo="nothing")
    assert "IMAGE_PROCESS_FAILED" in await error(
        "sendPhoto", chat_id=group.id, photo=Upload("a.jpg", b"text")
    )


async def test_gone_foreign_and_old_messages(group, sara, send, error, clock):
    gone, old, hers = await send(group), await send(group), sara.say("سلام", chat=group)
    group.delete(gone)
    assert "message to edit not found" in await error("editMessageText", **at(gone), text="x")
    assert "message to delete not found" in await error("deleteMessage", **at(gone))
    reply = {"message_id": gone.id}
    assert "replied not found" in await error(
        "sendMessage", chat_id=group.id, text="x", reply_parameters=reply
    )
    assert "message can't be edited" in await error("editMessageText", **at(hers), text="x")
    assert "message can't be deleted" in await error("deleteMessage", **at(hers))
    clock.now += 48 * 3600 + 1
    assert "message can't be deleted" in await error("deleteMessage", **at(old))


async def test_people_out_of_reach(mina, send, error):
    call = {"chat_id": mina.id, "text": "x"}
    assert "403 Forbidden: bot can't initiate conversation with a user" in await error("sendMessage", **call)
    mina.say("/start")
    mina.block()
    assert "403 Forbidden: bot was blocked by the user" in await error("sendMessage", **call)
    mina.open("https://t.me/unobaz_bot?start=xyz")
    await send(mina.chat, "x")
    assert [message.text for message in mina.chat.messages] == ["/start", "/start xyz", "x"]
    mina.deactivate()
    assert "403 Forbidden: user is deactivated" in await error("sendMessage", **call)


async def test_groups_out_of_reach(tg, group, sara, error, picture):
    assert "chat not found" in await error("sendMessage", chat_id=tg.group("دیگر", [sara]).id, text="x")
    group.restrict_bot(sara, text=False, photos=False)
    assert "rights to send text messages to the chat" in await error(
        "sendMessage", chat_id=group.id, text="x"
    )
    assert "rights to send photos to the chat" in await error("sendPhoto", chat_id=group.id, photo=picture)
    group.remove_bot(by=sara)
    assert "403 Forbidden: bot was kicked from the group" in await error(
        "sendMessage", chat_id=group.id, text="x"
    )
    group.migrate()
    assert "kicked from the supergroup chat" in await error("sendMessage", chat_id=group.id, text="x")


async def test_a_migration_leaves_the_id_and_the_messages_behind(group, send, error, updates):
    message, old_id = await send(group), group.id
    group.migrate()
    first, second, third = await updates()
    leaving, joined, arriving = first["message"], second["my_chat_member"], third["message"]
    statuses = [joined[side]["status"] for side in ("old_chat_member", "new_chat_member")]
    assert (joined["chat"]["id"], statuses) == (group.id, ["left", "member"])
    assert (leaving["chat"]["id"], leaving["migrate_to_chat_id"]) == (old_id, group.id)
    assert (arriving["chat"]["id"], arriving["migrate_from_chat_id"]) == (group.id, old_id)
    refusal = await error("sendMessage", chat_id=old_id, text="x")
    assert f'upgraded to a supergroup chat {{"migrate_to_chat_id": {group.id}}}' in refusal
    assert "can't be edited" in await error("editMessageText", **at(message), text="x")
    assert "not found" in await error("editMessageText", chat_id=group.id, message_id=message.id, text="x")


async def test_forum_topics(tg, sara, send, error):
    forum = tg.group("انجمن", [sara], forum=True)
    forum.add_bot(by=sara)
    topic, call = forum.open_topic(), {"chat_id": forum.id, "text": "x"}
    assert (await send(forum, message_thread_id=topic)).thread == topic
    assert "message thread not found" in await error("sendMessage", **call, message_thread_id=1)
    forum.close_topic(topic)
    assert "TOPIC_CLOSED" in await error("sendMessage", **call, message_thread_id=topic)
    forum.delete_topic(topic)
    assert "message thread not found" in await error("sendMessage", **call, message_thread_id=topic)
    assert not forum.messages


async def test_history_is_bounded(tg, group, sara):
    tg.history = 2
    for text in "abc":
        sara.say(text, chat=group)
    assert [message.text for message in group.messages] == ["b", "c"]
