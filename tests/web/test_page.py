"""The Mini App's page in real Chromium, against the real bot."""

import asyncio
import gzip
import json
import re
from importlib.resources import files

from playwright.async_api import expect

from locales import words
from tests.messages import pattern
from tests.scenery import NAMES
from tests.web.pages import HALF_HEIGHT, IN_MOTION, SHARES_A_BROWSER, button, page_of, shows_on_top, tap

MARKUP = "<img src=x><b>مینا"
pytestmark = SHARES_A_BROWSER


async def test_a_hand_is_played_against_the_chat_and_markup_in_a_name_stays_text(stage):
    sara, mina = await stage.lobby(2, names=["سارا", MARKUP])
    async with page_of(stage, sara, **IN_MOTION) as page:
        await expect(page.locator("#paragraphs")).to_contain_text(MARKUP)
        await tap(page, "deal")
        await expect(page.locator("#seats")).to_contain_text(MARKUP)
        await stage.arrange("R5 Y9 B1 B2", "R1 G1 W", "R4 G6 Y7 Y8")
        await tap(page, "why/G1")
        await expect(page.get_by_role("alert")).to_contain_text(pattern("refused-no-match"))
        await tap(page, "R1")
        await shows_on_top(page, "R1")
        await stage.wait()
        await stage.tap(mina, "R4")
        for word in ("pick/W", "back", "pick/W", "W/G"):
            await tap(page, word)
        await shows_on_top(page, "W")
        await tap(page, "uno")
        await expect(page.locator(".me .called")).to_be_visible()
        await stage.wait()
        await stage.tap(mina, "G6")
        await shows_on_top(page, "G6")
        await expect(page.get_by_role("log")).to_contain_text(MARKUP)
        await expect(button(page, "G1")).to_be_enabled()  # A hover does not wait out the pause on taps.
        await button(page, "G1").hover()
        await page.mouse.down()
        await page.mouse.move(160, 200, steps=4)
        await page.mouse.up()
        await expect(button(page, "again")).to_be_visible()
        await expect(page.locator("#holdings")).to_contain_text(MARKUP)
        await expect(page.locator('img[src="x"]')).to_have_count(0)


async def test_a_challenge_and_leaving_by_keyboard_at_half_height(stage):
    sara, mina, _ = await stage.arranged("R5 B1 B2 B3 B4 B5", "W+4 R1 R2", "G4 Y6", "G1 G2")
    async with page_of(stage, mina, viewport=HALF_HEIGHT) as page:
        await stage.forge(sara, "W+4/G")
        await expect(page.locator("#penalty")).to_have_text("+۴")
        await button(page, "challenge").press("Enter")
        await expect(page.locator("#look .card")).to_have_count(2)
        await button(page, "draw").click(trial=True)  # The look covers no move.
        await expect(button(page, "G4")).to_be_focused()
        await page.keyboard.press("Enter")
        await shows_on_top(page, "G4")
        await button(page, "open/more").press("Enter")
        await button(page, "leave").press("Enter")
        await expect(page.get_by_role("dialog")).to_contain_text(words("fa")("app-no"))
        await button(page, "leave").press("Enter")
        await expect(page.locator(".held")).to_have_count(0)


async def test_a_chooser_closes_though_the_swap_brings_the_same_card(stage):
    sara, *_ = await stage.arranged(
        "R5 Y9", "R7 G1", "R7 G6", "B1 B2", settings=["seven_zero/1", "jump_in/1"]
    )
    async with page_of(stage, sara, **IN_MOTION) as page:
        for word in ("pick/R7", "R7/1"):
            await tap(page, word)
        await expect(button(page, "why/G6")).to_be_visible()
        await expect(button(page, "back")).to_have_count(0)


async def test_a_tap_during_a_cut_is_made_once_the_link_is_back(stage):
    sara, _ = await stage.arranged("R5 Y9 B1", "R1 G1 G2", "R4 G6")
    links = []

    def lose_the_first_tap(socket):
        links.append(server := socket.connect_to_server())
        if len(links) == 1:
            socket.on_message(lambda text: socket.close() if '"tap"' in text else server.send(text))

    async with page_of(
        stage, sara, lambda page: page.route_web_socket("**/stream", lose_the_first_tap)
    ) as page:
        await tap(page, "R1")
        await shows_on_top(page, "R1")
        await expect(page.locator("#offline")).to_be_empty()
        assert len(links) == 2


async def test_the_socket_opens_ahead_of_the_page_which_confirms_only_once_it_has_loaded(stage):
    sara, _ = await stage.lobby(2)
    sent, has_state = [], asyncio.Event()

    def overhear(socket):
        socket.on("framesent", lambda text: sent.append(json.loads(text)))
        socket.on("framereceived", lambda _: has_state.set())

    async def hold_back(route):
        await has_state.wait()
        await route.continue_()

    async def prepare(page):
        page.on("websocket", overhear)
        await page.route(re.compile(r"/(?!stream)\w+\.js$"), hold_back)

    async with page_of(stage, sara, prepare) as page:
        await page.locator("#terms").click()
        await tap(page, "target/500")
        await expect(page.locator("#paragraphs")).to_contain_text(pattern("summary-target", target=500))
        assert [message["type"] for message in sent if message["type"] != "check"][:2] == ["hello", "drawn"]


async def test_each_of_forty_cards_can_be_tapped_at_a_table_of_ten(stage):
    many = " ".join(f"{color}{number}" for color in "RYGB" for number in range(10))
    sara, *_ = await stage.arranged("R5 Y9 B1", many, *["Rskip Grev"] * 9, names=NAMES)
    covered = """buttons => buttons.filter(button => {
        button.scrollIntoView({block: "nearest", inline: "center"});
        const {x, y, width, height} = button.getBoundingClientRect();
        return !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }).map(button => button.dataset.action)"""
    async with page_of(stage, sara) as page:
        await expect(page.locator(".held")).to_have_count(40)
        for size in (page.viewport_size, HALF_HEIGHT, {"width": 1280, "height": 800}):
            await page.set_viewport_size(size)
            await page.evaluate(
                "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
            assert await page.locator("button:visible").evaluate_all(covered) == []


async def test_a_stranger_with_the_link_is_told_why_there_is_no_table(stage):
    await stage.lobby(2)
    async with page_of(stage, stage.tg.person("غریبه")) as page:
        await expect(page.locator("#paragraphs")).to_contain_text(pattern("page-not-a-member"))


async def test_the_page_is_small_and_preloads_every_module():
    static = {file.name: file.read_bytes() for file in files("telegram_bot.web").joinpath("static").iterdir()}
    assert sum(len(gzip.compress(content)) for content in static.values()) < 110_000
    assert all(f"static/{name}".encode() in static["index.html"] for name in static if name.endswith(".js"))
