"""The page's chat between two friends, in a phone's window, with each test standing in for the bot."""

import pytest
from aiohttp.test_utils import TestServer
from playwright.async_api import async_playwright, expect

from telegram_bot.simulator import Telegram
from telegram_bot.simulator.page import page_app
from tests.servers import chromium
from tests.simulator.test_browser import WORDS
from tests.simulator.test_inline import article, keyboard


@pytest.fixture
async def tg():
    tg = Telegram(limits=None)  # A browser runs in real time.
    tg.inline_mode = tg.guest_mode = True
    yield tg
    await tg.close()


@pytest.fixture
def pair(tg, sara, mina):
    return tg.friends(sara, mina)


@pytest.fixture
async def page(tg, group, pair, sara, mina):
    async with (
        TestServer(page_app(tg, group, [sara, mina], WORDS, pair=pair)) as server,
        async_playwright() as playwright,
    ):
        browser = await playwright.chromium.launch(executable_path=chromium())
        page, errors = await browser.new_page(viewport={"width": 360, "height": 640}), []
        page.on("pageerror", lambda error: errors.append(error))
        await page.goto(str(server.make_url("/")))
        yield page
        await browser.close()
        assert errors == []


@pytest.fixture
def heard(ok):
    async def heard(kind):
        (update,) = await ok("getUpdates", timeout=10)
        await ok("getUpdates", offset=update["update_id"] + 1)
        return update[kind]

    return heard


async def test_a_switch_button_leads_to_the_friends_who_post_tap_and_delete(
    page, pair, sara, mina, send, ok, heard
):
    await send(sara.chat, reply_markup=keyboard(switch_inline_query=""))
    await page.locator("[data-query]").click()
    query, theirs = await heard("inline_query"), page.locator(".pair")
    assert (query["from"]["id"], query["query"], query["chat_type"]) == (sara.id, "", "private")
    await ok("answerInlineQuery", inline_query_id=query["id"], results=[article()])
    await expect(theirs).to_be_in_viewport(ratio=1)
    await theirs.locator(".choices button").click()
    await expect(theirs.locator(".sender")).to_contain_text(sara.name)

    await page.reload()
    await theirs.locator(f'[data-actor="{mina.id}"]').click()
    await theirs.locator("[data-data]").click()
    tap = await heard("callback_query")
    assert (tap["from"]["id"], tap["inline_message_id"]) == (mina.id, pair.messages[0].inline_message_id)
    await ok("answerCallbackQuery", callback_query_id=tap["id"], url="t.me/unobaz_bot?start=seat")
    await expect(page.locator(f'[data-chat="{mina.id}"]')).to_be_in_viewport(ratio=1)
    await theirs.locator(".delete").click()
    await expect(theirs.locator(".message")).to_have_count(0)


async def test_a_mention_is_answered_as_a_guest(page, ok, heard):
    await page.locator(".tabs .shared").last.click()
    await page.locator(".pair .composer input").fill("بیا @unobaz_bot")
    await page.keyboard.press("Enter")
    mention = await heard("guest_message")
    await ok("answerGuestQuery", guest_query_id=mention["guest_query_id"], result=article())
    await expect(page.locator(".pair .text")).to_have_text(["بیا @unobaz_bot", "میز"])


async def test_a_shared_link_opens_the_private_chat_of_whoever_taps_it(page, pair, sara, mina, send, heard):
    url = "https://t.me/share/url?url=https%3A%2F%2Ft.me%2Funobaz_bot%3Fstart%3Dtable-x&text=hi"
    await send(sara.chat, reply_markup=keyboard(url=url))
    await page.locator("[data-url]").click()
    await expect(page.locator(".choices b")).to_have_text([pair.title, "دورهمی"])
    await page.locator(".choices button").first.click()
    await page.locator(f'.pair [data-actor="{mina.id}"]').click()
    await page.locator(".pair .text a").click()
    await page.locator(".start.lit").click()
    start = await heard("message")
    assert (start["chat"]["id"], start["text"]) == (mina.id, "/start table-x")
