"""The page inside Telegram: a file that fails, a browser that is too old, Back and the safe areas."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from locales import words
from tests.web.pages import SHARES_A_BROWSER, button, tap

CLIENT = "window.TelegramWebviewProxy = {postEvent: (type, data) => (window.posted ??= {})[type] = data}"
pytestmark = SHARES_A_BROWSER


@pytest_asyncio.fixture(loop_scope="module")
async def url(stage):
    """Of a hand."""
    sara, _ = await stage.arranged("R5 Y9 B1", "R1 G1 W", "R4 G6")
    return stage.url_for(sara, (await stage.state()).id)


@pytest_asyncio.fixture(loop_scope="module")
async def page(stage):
    """It is yet to open."""
    page = await stage.browser.new_page(viewport={"width": 360, "height": 600}, reduced_motion="reduce")
    await page.add_init_script(CLIENT)
    return page


async def tell(page, type, **data):
    await page.evaluate("([type, data]) => Telegram.WebView.receiveEvent(type, data)", [type, data])


async def shows_the_notice(page, id):
    for language in ("fa", "en"):
        await expect(page.get_by_text(words(language)(id))).to_be_visible()
    await page.locator("#to-chat").click()
    assert "web_app_close" in await page.evaluate("posted")


@pytest.mark.parametrize("name", ["dom.js", "stream.js", "boot.js", "table.css", "fa.json"])
async def test_the_page_recovers_from_a_file_that_fails(page, url, name):
    await page.route(f"**/{name}", lambda route: route.abort(), times=1)
    async with page.expect_event("requestfailed"):
        await page.goto(url, wait_until="commit")
    await page.wait_for_function(
        "() => document.querySelector('.held') && !location.hash.includes('retry')"
        " && [...document.styleSheets].every(sheet => { try { return sheet.cssRules.length } catch {} })"
        " && document.styleSheets.length === document.querySelectorAll('[rel=stylesheet]').length"
    )
    await expect(button(page, "R1")).to_be_visible()
    await expect(page.locator("#notice")).to_be_hidden()


@pytest.mark.parametrize("name", ["page.css", "fa.json"])
async def test_the_page_recovers_from_a_file_that_hangs(page, url, name):
    held = []
    await page.route(f"**/{name}", lambda route: route.continue_() if held else held.append(route))
    await page.goto(url, wait_until="commit")
    await expect(button(page, "R1")).to_be_visible()
    assert held


@pytest.mark.parametrize("name", ["main.js", "fa.json"])
async def test_retries_end_in_a_notice_from_which_one_can_try_again(page, url, name):
    refused = []
    await page.route(f"**/{name}", lambda route: refused.append(route) or route.abort())
    await page.goto(url, wait_until="commit")
    await shows_the_notice(page, "opening-failed")
    assert 4 <= len(refused) <= 5  # The preload may count as one more.
    await page.unroute(f"**/{name}")
    await page.locator("#reload").click()
    await expect(button(page, "R1")).to_be_visible()


async def test_an_older_browser_gets_a_notice_and_a_way_back_to_the_chat(page, url):
    await page.add_init_script("CSS.supports = () => false")
    await page.goto(url, wait_until="commit")
    await shows_the_notice(page, "opening-too-old")


async def test_back_closes_a_menu_and_then_a_chooser_before_the_app(page, url):
    await page.goto(url)
    for word in ("pick/W", "open/more"):
        await tap(page, word)
    for closed in (page.get_by_role("dialog"), button(page, "W/G")):
        await expect(closed).to_be_visible()
        assert await page.evaluate("posted.web_app_setup_back_button") == '{"is_visible":true}'
        await tell(page, "back_button_pressed")
        await expect(closed).to_be_hidden()
    assert await page.evaluate("posted.web_app_setup_back_button") == '{"is_visible":false}'


async def test_the_dialog_keeps_the_focus_until_escape_gives_it_back(page, url):
    await page.goto(url)
    await button(page, "open/more").press("Enter")
    keys = page.get_by_role("dialog").get_by_role("button")
    for key, focused in (("Shift+Tab", keys.last), ("Tab", keys.first)):
        await page.keyboard.press(key)
        await expect(focused).to_be_focused()
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await expect(button(page, "open/more")).to_be_focused()


async def test_every_button_keeps_clear_of_the_safe_areas(page, url):
    outside = """buttons => buttons.filter(button => {
        const {left, right, top, bottom} = button.getBoundingClientRect();
        return left < 25 || right > 360 - 20 || top < 40 + 50 || bottom > 600 - 35;
    }).map(button => button.dataset.action)"""
    await page.goto(url)
    await expect(button(page, "R1")).to_be_visible()
    await tell(page, "safe_area_changed", top=40, right=20, bottom=35, left=25)
    await tell(page, "content_safe_area_changed", top=50, right=0, bottom=0, left=0)
    await expect(page.locator("html.short")).to_have_count(1)
    await tap(page, "open/more")
    assert await page.locator("button:visible").evaluate_all(outside) == []
