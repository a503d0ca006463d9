"""Two Bot API libraries, written by others, must understand the simulator."""

import aiohttp
import pytest
import telegram
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from pydantic import BaseModel, TypeAdapter
from telegram.request import HTTPXRequest

from telegram_bot.simulator import Fault, Upload
from telegram_bot.simulator.direct import DirectRequest
from telegram_bot.simulator.http import api_app
from tests.simulator import reference


def unknown_fields(value):
    if isinstance(value, list):
        return [name for item in value for name in unknown_fields(item)]
    if isinstance(value, BaseModel):
        return [*(value.model_extra or {}), *unknown_fields(list(vars(value).values()))]
    return []


@pytest.fixture(params=["http", "direct"])
async def bot(request, tg):
    async with TestServer(api_app(tg)) as server:
        over_http = request.param == "http"
        transport = HTTPXRequest(httpx_kwargs={"trust_env": False}) if over_http else DirectRequest(tg)
        url = str(server.make_url("/bot"))
        async with telegram.Bot(tg.token, url, request=transport, get_updates_request=transport) as bot:
            yield bot


async def test_aiogram_knows_every_field(tg, group, sara, mina, send, ok, updates, picture):
    html = f'<tg-time unix="9" format="r">a</tg-time> <a href="tg://user?id={mina.id}">b</a>'
    markup = {"inline_keyboard": [[{"text": "a", "callback_data": "b", "style": "success"}]]}
    message = await send(group, html, parse_mode="HTML", reply_markup=markup)
    sara.tap(message, "b")
    sara.say("/end", chat=group, anonymous=True, reply_to=message)
    group.admins.append(mina)
    results = [
        (reference.types().User, await ok("getMe")),
        (reference.types().WebhookInfo, await ok("getWebhookInfo")),
        (reference.types().Message, await ok("sendPhoto", chat_id=group.id, photo=picture, caption="/a")),
        (reference.types().Message, await ok("sendDocument", chat_id=sara.id, document=picture)),
        (list[reference.types().ResultChatMemberUnion], await ok("getChatAdministrators", chat_id=group.id)),
    ]
    group.remove(mina, by=sara)
    group.add(mina)
    group.restrict_bot(sara, photos=False)
    group.pin(message, by=sara)
    group.migrate()
    sara.tap(message, "b")
    group.remove_bot(by=sara)
    sara.block()
    forum = tg.group("انجمن", [sara], forum=True)
    forum.add_bot(by=sara)
    sara.say("/new@unobaz_bot", chat=forum, thread=forum.open_topic())
    seen = await updates()
    assert len(seen) == 16
    for shape, result in [*results, (list[reference.types().Update], seen)]:
        assert unknown_fields(TypeAdapter(shape).validate_python(result)) == []
    assert all(telegram.Update.de_json(update).effective_chat for update in seen)


async def test_a_conversation_through_python_telegram_bot(bot, group, sara, mina, picture):
    markup = telegram.InlineKeyboardMarkup([[telegram.InlineKeyboardButton("شروع", callback_data="deal")]])
    sent = await bot.send_message(group.id, "<b>سلام</b>", parse_mode="HTML", reply_markup=markup)
    (message,) = group.messages
    answer = sara.tap(message, message.buttons[0].data)
    (update,) = await bot.get_updates()
    await update.callback_query.answer("باشه")
    assert (await answer).text == "باشه"
    await sent.edit_media(telegram.InputMediaPhoto(picture.data, caption="میز"), reply_markup=markup)
    await sent.edit_caption("میز تازه")
    assert (message.photo, message.text, message.rows) == (picture.data, "میز تازه", [])
    await sent.delete()
    await bot.send_document(group.id, b"{}", filename="hand.json")
    assert [message.document for message in group.messages] == [Upload("hand.json", b"{}")]
    group.admins.append(mina)
    assert [admin.status for admin in await bot.get_chat_administrators(group.id)] == [
        "creator",
        "administrator",
    ]
    group.migrate()
    with pytest.raises(telegram.error.ChatMigrated):
        await bot.send_message(sent.chat_id, "x")


async def test_the_profile(bot, tg, group, sara):
    await bot.set_my_commands([("help", "راهنما")])
    await bot.set_my_commands([("new", "بازی")], scope=telegram.BotCommandScopeAllGroupChats())
    assert [tg.profile.menu(chat_id)[0]["command"] for chat_id in (sara.id, group.id)] == ["help", "new"]
    await bot.set_my_description("اونو")
    assert tg.profile.descriptions == {"": "اونو"}
    with pytest.raises(telegram.error.BadRequest, match=r"(?i)BOT_COMMAND_INVALID"):
        await bot.set_my_commands([("بازی", "بازی")])
    with pytest.raises(telegram.error.BadRequest):
        await bot.set_my_short_description("ی" * 121)


async def test_a_send_that_timed_out_may_have_arrived(tg, group, clock):
    tg.fault = lambda method, params: Fault(504, "Gateway Timeout", after_effect=True, delay=30)
    tg.watchers.append(lambda call, message: setattr(clock, "now", clock.now + 6))
    bot = telegram.Bot(tg.token, request=DirectRequest(tg, 5), get_updates_request=DirectRequest(tg))
    with pytest.raises(telegram.error.TimedOut):
        await bot.send_message(group.id, "x")
    assert len(group.messages) == 1


async def test_plain_http(tg, group):
    async with TestClient(TestServer(api_app(tg))) as client:
        send = f"/bot{tg.token}/sendMessage"
        assert (await client.post(send, json={"chat_id": group.id, "text": "x"})).status == 200
        assert (await client.post(send, data=aiohttp.JsonPayload([]))).status == 400
        assert (await client.get("/bot1:WRONG/getMe")).status == 401
        assert (await client.get(f"/bot{tg.token}/sendPigeon")).status == 404


async def test_a_webhook_over_http_carries_its_secret(tg, sara, ok):
    seen = []

    async def receive(request):
        seen.append(
            (request.headers["X-Telegram-Bot-Api-Secret-Token"], (await request.json())["message"]["text"])
        )
        return web.Response()

    app = web.Application()
    app.router.add_post("/hook", receive)
    async with TestServer(app) as server:
        await ok("setWebhook", url=str(server.make_url("/hook")), secret_token="s")
        sara.say("سلام")
        await tg.idle()
    assert seen == [("s", "سلام")]
