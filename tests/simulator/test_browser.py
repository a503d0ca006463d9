"""The page in Chromium, with each test standing in for the bot."""

import re
from importlib.resources import files

import pytest
from aiohttp.test_utils import TestServer
from playwright.async_api import async_playwright, expect

from telegram_bot.simulator import Telegram, Upload
from telegram_bot.simulator.page import page_app
from tests.servers import chromium

WORDS = dict(re.findall(r"^(demo-\S+) = (.*)", (files("locales") / "fa/demo.ftl").read_text("utf-8"), re.M))
JOIN = {"inline_keyboard": [[{"text": "منم بازی می‌کنم", "callback_data": "g:join"}]]}


@pytest.fixture
async def tg():
    tg = Telegram(limits=None)  # A browser runs in real time.
    yield tg
    await tg.close()


@pytest.fixture
async def page(tg, group, sara, mina):
    async with (
        TestServer(page_app(tg, group, [sara, mina], WORDS)) as server,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=chromium())
        page, errors = await browser.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(str(server.make_url("/")))
        yield page
        await browser.close()
        assert errors == []


async def test_a_tap_spins_until_answered_and_its_link_waits_for_start(page, group, mina, send, ok, updates):
    await send(group, reply_markup=JOIN)
    button, hers = page.locator('button[data-data="g:join"]'), page.locator(f'[data-chat="{mina.id}"]')

    async def tap(**answer):
        await button.click()
        (update,) = await ok("getUpdates", timeout=10)
        await ok("getUpdates", offset=update["update_id"] + 1)
        assert update["callback_query"]["from"]["id"] == mina.id
        await expect(button).to_have_attribute("aria-busy", "true")
        await ok("answerCallbackQuery", callback_query_id=update["callback_query"]["id"], **answer)
        await expect(button).not_to_have_attribute("aria-busy", "true")

    await page.locator(f'[data-actor="{mina.id}"]').click()
    await tap(text="صبر کن")
    await expect(page.locator(".group .toast")).to_have_text("صبر کن")
    await tap(text="نه", show_alert=True)
    await page.locator(".group .alert button").click()
    await tap(url="https://t.me/unobaz_bot?start=seat")
    assert mina.chat.messages == []
    await hers.locator(".start").click()
    await expect(hers.locator(".text")).to_have_text(["/start"])
    assert len(await updates()) == 1
    await tap(url="https://t.me/unobaz_bot?start=again")
    await expect(hers.locator(".text")).to_have_text(["/start", "/start"])
    assert [message.text for message in mina.chat.messages] == ["/start seat", "/start again"]


async def test_messages_show_as_sent_and_change_in_place(page, tg, group, send, ok, picture):
    texts, typed = page.locator(".group .text"), "<img src=x> <b>ي</b>"
    await page.locator(".group .composer input").fill(typed)
    await page.keyboard.press("Enter")
    await expect(texts).to_have_text([typed])

    html = f'🃏 <b>/table</b> <tg-time unix="{int(tg.clock()) + 100}" format="r">x</tg-time>'
    message = await send(group, html, parse_mode="HTML")
    await expect(page.locator(".date_time")).to_contain_text("ثانیه")
    await page.locator(".group a.bot_command").click()
    await expect(texts.last).to_have_text("/table@unobaz_bot")

    node = await texts.nth(1).element_handle()
    media = {"type": "photo", "media": "attach://file", "caption": "میز"}
    await ok("editMessageMedia", chat_id=group.id, message_id=message.id, media=media, file=picture)
    await expect(page.locator(".photo:visible")).to_have_js_property("naturalWidth", 40)
    assert await node.text_content() == "میز"

    await ok("sendDocument", chat_id=group.id, document=Upload("hand.json", b"{}"))
    async with page.expect_download() as download:
        await page.locator(".document:visible").click()
    assert (await download.value).suggested_filename == "hand.json"


async def test_a_link_leads_to_the_group_where_only_its_receiver_sees_a_hand(
    page, group, sara, mina, send, ok
):
    group.migrate()
    table = await send(group, "میز")
    mina.say("/start")
    mina.tap(table, "here")
    tap = (await ok("getUpdates"))[-1]["callback_query"]["id"]
    await send(
        group, "دست", ephemeral_message_parameters={"receiver_user_id": mina.id, "callback_query_id": tap}
    )
    url = f"https://t.me/c/{str(group.id).removeprefix('-100')}/{table.id}"
    await send(mina.chat, reply_markup={"inline_keyboard": [[{"text": "گروه", "url": url}]]})
    await page.set_viewport_size({"width": 360, "height": 640})
    await page.locator(".tabs button").last.click()
    await expect(page.locator(".group")).not_to_be_in_viewport(ratio=0.1)
    await expect(page.locator(".group .text")).to_have_text(["میز"])

    await page.locator("[data-url]").click()
    await expect(page.locator(".group")).to_be_in_viewport(ratio=1)
    await page.reload()
    await expect(page.locator(".group .text")).to_have_text(["میز", "دست"])
    await expect(page.locator(".only-you:visible")).to_have_text(WORDS["demo-only-you"])
    await page.locator(f'[data-actor="{sara.id}"]').click()
    await expect(page.locator(".group .text")).to_have_text(["میز"])
