import asyncio
import json

import pytest

from telegram_bot.simulator import Answer

URL = "https://bot.example/hook"


@pytest.fixture
async def hook(tg, ok, clock):
    class Hook:
        status, reply, takes = 200, b"", 0

        def __init__(self):
            self.times, self.updates = [], []

        async def __call__(self, url, secret, body):
            assert (url, secret) == (URL, "s")
            self.times.append(clock.now - start)
            self.updates.append(json.loads(body))
            await asyncio.sleep(self.takes)
            if self.status is None:
                raise ConnectionError
            return self.status, self.reply

    start, tg.post = clock.now, Hook()
    await ok("setWebhook", url=URL, secret_token="s", max_connections=3)
    return tg.post


@pytest.mark.parametrize("status", [503, None])
async def test_a_failing_update_backs_off_and_blocks_its_chat(tg, sara, hook, ok, clock, status):
    hook.status = status
    sara.say("a")
    sara.say("b")
    await clock.advance(15)
    assert hook.times == [0, 0, 2, 6, 14]
    info = await ok("getWebhookInfo")
    assert (info["pending_update_count"], info["last_error_date"]) == (2, clock.now - 1)
    hook.status = 200
    await clock.advance(15)
    await tg.idle()
    assert [update["message"]["text"] for update in hook.updates] == [*"aaaaaab"]


async def test_a_tap_is_given_up_long_before_a_message(tg, sara, hook, clock):
    hook.status = 503
    answer = sara.tap(sara.say("a"), "x")
    await clock.advance(200)
    assert (answer.result(), len(tg.updates)) == (Answer(expired=True), 1)
    clock.now += 24 * 3600
    await tg.idle()


async def test_taps_queue_by_person_within_max_connections(tg, group, sara, send, hook, clock):
    hook.takes, message = 1, await send(group)
    for person in (sara, sara, *(tg.person("x") for _ in range(3))):
        person.tap(message, "x")
    await clock.advance(2)
    assert hook.times == [0, 0, 0, 1, 1]
    assert [update["callback_query"]["from"]["id"] for update in hook.updates[:3]].count(sara.id) == 1


async def test_updates_can_come_twice(tg, sara, hook):
    tg.repeat_updates = True
    sara.say("a")
    await tg.idle()
    first, second = hook.updates
    assert first == second


async def test_a_reply_may_carry_a_call(tg, sara, hook):
    hook.reply = json.dumps({"method": "sendMessage", "chat_id": sara.id, "text": "b"}).encode()
    sara.say("a")
    await tg.idle()
    assert sara.chat.messages[-1].text == "b"


async def test_what_set_webhook_refuses(hook, error, clock):
    assert "429" in await error("setWebhook", url=URL)
    clock.now += 1
    assert "HTTPS" in await error("setWebhook", url="http://bot.example/")
    assert "ports" in await error("setWebhook", url="https://bot.example:8080/")
    assert "secret" in await error("setWebhook", url=URL, secret_token="a b")
    assert "409" in await error("getUpdates")


async def test_updates_outlive_the_webhook(sara, hook, ok, updates, clock):
    hook.status = 503
    sara.say("a")
    await clock.advance(1)
    await ok("deleteWebhook")
    assert await updates() == hook.updates[:1]


async def test_only_a_later_offset_acknowledges(sara, ok):
    sara.say("a")
    sara.say("b")
    first, second = await ok("getUpdates")
    assert await ok("getUpdates", limit=1) == [first]
    assert await ok("getUpdates", offset=second["update_id"]) == [second]
    assert await ok("getUpdates") == [second]


async def test_a_long_poll_ends_by_a_rival_a_timeout_or_an_update(sara, ok, error, clock):
    first = asyncio.create_task(error("getUpdates", timeout=5))
    second = asyncio.create_task(ok("getUpdates", timeout=5))
    await clock.advance(5)
    assert "409" in first.result()
    assert second.result() == []
    third = asyncio.create_task(ok("getUpdates", timeout=5))
    await clock.advance(1)
    sara.say("a")
    assert len(await third) == 1


async def test_unwanted_kinds_are_dropped(sara, ok, updates):
    await ok("getUpdates", allowed_updates=["message"])
    sara.block()
    assert await updates() == []


async def test_privacy_mode(group, sara, send, updates):
    for text in ("سلام", "/bare", "/new@other_bot", "a /new@unobaz_bot", "/new@unobaz_bot"):
        sara.say(text, chat=group)
    sara.say("باشه", chat=group, reply_to=await send(group))
    sara.say("/table", chat=group)
    assert [update["message"]["text"] for update in await updates()] == ["/new@unobaz_bot", "باشه", "/table"]


async def test_an_anonymous_admin_shows_only_in_taps(group, sara, updates):
    sara.tap(sara.say("/end@unobaz_bot", chat=group, anonymous=True), "x")
    said, tapped = await updates()
    assert (said["message"]["from"]["id"], said["message"]["sender_chat"]["id"]) == (1087968824, group.id)
    assert tapped["callback_query"]["from"]["id"] == sara.id > 2**32


async def test_a_startgroup_link_announces_the_bot_three_times(tg, sara, updates):
    tg.group("تازه", [sara]).add_bot(by=sara, start="go")
    member, service, start = await updates()
    assert member["my_chat_member"]["new_chat_member"]["status"] == "member"
    assert service["message"]["new_chat_members"] == [tg.me]
    assert start["message"]["text"] == "/start@unobaz_bot go"


async def test_hidden_members(group, sara, mina, ok, error, updates):
    group.members_hidden = True
    assert "400" in await error("getChatMember", chat_id=group.id, user_id=mina.id)
    assert [admin["user"]["id"] for admin in await ok("getChatAdministrators", chat_id=group.id)] == [sara.id]
    group.remove(mina)
    assert await updates() == []


async def test_answers_to_taps(group, sara, send, ok, error, updates, clock):
    message = await send(group)
    group.delete(message)
    answer = sara.tap(message, "x")
    query = (await updates())[0]["callback_query"]
    assert query["message"]["date"] == 0
    call = {"callback_query_id": query["id"]}
    assert "TOO_LONG" in await error("answerCallbackQuery", **call, text="ی" * 201)
    for url in (
        "t.me/other_bot?start=a",
        "t.me/unobaz_bot?startgroup=a",
        f"t.me/unobaz_bot?start={'a' * 65}",
    ):
        assert "URL_INVALID" in await error("answerCallbackQuery", **call, url=url)
    await ok("answerCallbackQuery", **call, text="a", show_alert=True)
    await ok("answerCallbackQuery", **call, text="b")
    assert await answer == Answer("a", alert=True)
    clock.now += 16
    assert "query is too old" in await error("answerCallbackQuery", **call)
