"""Opening the Mini App's page in Chromium, and tapping its buttons."""

import contextlib

import pytest
from playwright.async_api import expect

SHARES_A_BROWSER = pytest.mark.asyncio(loop_scope="module")
HALF_HEIGHT = {"width": 360, "height": 330}
IN_MOTION = {"reduced_motion": "no-preference"}
_MOST_TRIES = 5
_NOTE_THE_NEXT_TAP = """async () => {
    const {isDeliberate} = await import(new URL("taps.js", document.querySelector("[src$='main.js']").src));
    window.taken = null;
    const note = click => {
        const action = click.target.closest("[data-action]")?.dataset.action;
        if (isDeliberate(click, action)) window.taken = action;
    };
    addEventListener("click", note, {capture: true, once: true});
}"""


@contextlib.asynccontextmanager
async def page_of(stage, person, prepare=None, **options):
    """Fails on an error in the console, or a request to another origin.

    Animations are off unless it is opened with `**IN_MOTION`, since drawing them takes most of a test's CPU.
    """
    usual = {"viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
    page = await stage.browser.new_page(**usual | options)
    faults, origin = [], stage.settings.mini_app_url
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.on("request", lambda request: request.url.startswith(origin) or faults.append(request.url))
    if prepare:
        await prepare(page)
    await page.goto(stage.url_for(person, (await stage.state()).id))
    yield page
    assert faults == []


def button(page, word):
    return page.locator(f'button[data-action="{word}"]:visible')


async def tap(page, word, within="body"):
    """The page ignores a tap if its buttons change just as the finger comes down. So it is made again."""
    target = button(page.locator(within), word)
    for _ in range(_MOST_TRIES):
        await target.wait_for()
        await page.evaluate(_NOTE_THE_NEXT_TAP)
        await target.click()
        if await page.evaluate("taken") == word:
            return
    raise AssertionError(f"the page took no tap on {word}")


async def shows_on_top(page, card):
    await expect(page.locator("#discards .card").last).to_have_attribute("data-card", card)
