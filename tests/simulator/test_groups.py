import pytest


async def test_replies_to_a_comment_stay_under_its_post(group, sara, mina, send, updates, error):
    group.migrate()
    post = sara.say("پست کانال", chat=group)
    comment = mina.say("/new@unobaz_bot", comment_on=post)
    seen = (await updates())[-1]["message"]
    assert (seen["message_thread_id"], "is_topic_message" in seen) == (post.id, False)
    reply = await send(group, reply_parameters={"message_id": comment.id})
    assert reply.thread == reply.to_json()["message_thread_id"] == post.id
    assert (await send(group)).thread is None
    assert "thread not found" in await error(
        "sendMessage", chat_id=group.id, text="x", message_thread_id=post.id
    )


async def test_a_link_takes_a_member_to_a_supergroups_message(tg, group, sara, send):
    group.migrate()
    table = await send(group)
    url = f"https://t.me/c/{str(group.id).removeprefix('-100')}/{table.id}"
    hand = await send(sara.chat, reply_markup={"inline_keyboard": [[{"text": "گروه", "url": url}]]})
    assert sara.open(hand.buttons[0].url) is table
    with pytest.raises(ValueError, match="can see"):
        tg.person("غریبه").open(url)


async def test_a_hidden_admin_is_not_listed(group, sara, ok):
    group.hidden_admins.add(sara.id)
    assert await ok("getChatAdministrators", chat_id=group.id) == []


async def test_slow_mode_holds_sends_and_not_edits(group, send, ok, error, clock):
    group.slow_mode = 30
    table = await send(group)
    await clock.advance(10)
    assert "retry after 20" in await error("sendMessage", chat_id=group.id, text="x")
    await ok("editMessageText", chat_id=group.id, message_id=table.id, text="x")
    await clock.advance(20)
    assert await send(group) is not table
