import asyncio

from telegram_bot.simulator import Fault, Telegram


async def test_a_group_takes_twenty_writes_of_any_kind_a_minute(group, sara, send, ok, error, clock):
    where = {"chat_id": group.id, "message_id": (await send(group)).id}
    clock.now += 10
    for number in range(18):
        await ok("editMessageText", **where, text=str(number))
    await ok("deleteMessage", **where)
    assert '{"retry_after": 50}' in await error("sendMessage", chat_id=group.id, text="x")
    await send(sara.chat)
    clock.now += 50
    await send(group)
    assert '{"retry_after": 10}' in await error("sendMessage", chat_id=group.id, text="x")


async def test_a_private_chat_takes_a_burst_of_five(sara, send, error):
    for _ in range(5):
        await send(sara.chat)
    assert '{"retry_after": 4}' in await error("sendMessage", chat_id=sara.id, text="x")


async def test_a_private_chat_sustains_one_write_a_second_and_no_more(tg, sara, send, clock):
    for pause, refused in ((1, False), (0.85, True)):
        for _ in range(100):
            await tg.call("sendMessage", {"chat_id": sara.id, "text": "x"})
            clock.now += pause
        assert bool(tg.refused) == refused


async def test_writes_to_quiet_chats_share_thirty_a_second(tg, sara, send, error, clock):
    chats = [tg.person("x").say("/start").chat for _ in range(31)]
    clock.now += 61
    for chat in chats[:30]:
        await send(chat)
    assert "429" in await error("sendMessage", chat_id=chats[30].id, text="x")
    sara.say("/help")
    await send(sara.chat)


async def test_limits_can_be_lifted(clock):
    tg = Telegram(clock=clock, limits=None)
    chat = tg.person("x").say("/start").chat
    for _ in range(100):
        await tg.call("sendMessage", {"chat_id": chat.id, "text": "x"})
    assert len(chat.messages) == 101


async def test_an_injected_429_holds_the_chat(tg, group, send, error, clock):
    tg.fault = lambda method, params: Fault(429, "Too Many Requests", retry_after=7)
    assert '{"retry_after": 7}' in await error("sendMessage", chat_id=group.id, text="x")
    assert (tg.refused, group.messages) == ([], [])
    tg.fault = None
    clock.now += 5
    assert '{"retry_after": 2}' in await error("sendMessage", chat_id=group.id, text="x")
    clock.now += 2
    await send(group)


async def test_a_failed_call_may_have_taken_effect(tg, group, error):
    seen = []
    tg.watchers.append(lambda call, message: seen.append((call.status, message)))
    tg.fault = lambda method, params: Fault(502, "Bad Gateway", after_effect=True)
    assert "502" in await error("sendMessage", chat_id=group.id, text="x")
    assert seen == [(502, *group.messages)]


async def test_the_effect_comes_halfway_through_the_latency(tg, group, send, clock):
    tg.latency, start = 2, clock.now
    sending = asyncio.create_task(send(group))
    await clock.advance(1.5)
    assert (group.messages[0].sent_at, sending.done()) == (start + 1, False)
    await clock.advance(0.5)
    assert sending.done()
