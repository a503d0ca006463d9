"""The page in real Chromium: a link that dies without a word, and taps that weren't meant."""

import asyncio

from playwright.async_api import expect

from tests.web.pages import IN_MOTION, SHARES_A_BROWSER, button, page_of, shows_on_top, tap

pytestmark = SHARES_A_BROWSER


class Signal:
    """While it is lost, nothing passes and nothing closes."""

    def __init__(self):
        self.is_lost, self.links = False, 0

    async def prepare(self, page):
        await page.route_web_socket("**/stream", self._route)

    def _route(self, socket):
        server, self.links = socket.connect_to_server(), self.links + 1
        socket.on_message(lambda text: self.is_lost or server.send(text))
        server.on_message(lambda text: self.is_lost or socket.send(text))


async def double_tap(page, word):
    await button(page, word).click(trial=True)
    box = await button(page, word).bounding_box()
    await page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, click_count=2, delay=40)
    await asyncio.sleep(0.6)


async def test_a_silent_link_is_shown_as_cut_and_an_unanswered_tap_goes_again(stage):
    sara, _ = await stage.arranged("R5 Y9 B1", "R1 G1 G2", "R4 G6")
    signal = Signal()
    async with page_of(stage, sara, signal.prepare) as page:
        await button(page, "R1").wait_for()
        signal.is_lost = True
        await tap(page, "R1")
        await expect(page.locator("#offline")).not_to_be_empty()
        signal.is_lost = False
        await shows_on_top(page, "R1")
        await expect(page.locator("#offline")).to_be_empty()
        assert signal.links > 1 and (await stage.match()).moves == ["0 R1"]


async def test_a_double_tap_plays_a_skip_and_not_the_card_beside_it(stage):
    sara, _ = await stage.arranged("R5 Y9 B1", "R1 R2 R3 Rskip Rrev R+2", "R4 G6")
    async with page_of(stage, sara, **IN_MOTION) as page:
        await double_tap(page, "Rskip")
        await shows_on_top(page, "Rskip")
        assert (await stage.match()).moves == ["0 Rskip"]


async def test_a_double_tap_joins_and_stays_and_confirms_no_leaving(stage):
    sara, _ = await stage.lobby(2)
    await stage.say(stage.boss, "/start")
    async with page_of(stage, stage.boss) as page:
        await double_tap(page, "join")
        await expect(button(page, "join")).to_have_count(0)
        assert (await stage.state()).human(stage.boss.id)
        await stage.tap(sara, "deal", stage.group, wait=8)
        await expect(page.locator(".held").first).to_be_visible()
        await tap(page, "open/more")
        await double_tap(page, "leave")
        await expect(page.get_by_role("dialog")).to_be_visible()
        assert (await stage.state()).human(stage.boss.id)
