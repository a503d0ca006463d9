"""A whole hand in a real Chromium 87 and in WebKit."""

import json

import pytest

from tests.web.browsers import HEIGHT, chromium_87, eventually, webkit
from tests.web.rig import web_stage

# The middle of a button that is ready, at rest and uncovered.
AIM = """(selector => {
    const button = [...document.querySelectorAll(selector)].find(each => each.getClientRects().length);
    if (!button || button.getAttribute("aria-disabled") === "true") return null;
    const {x, y, width, height} = button.getBoundingClientRect();
    const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
    const before = button.aimedAt;
    button.aimedAt = point;
    const isStill = before && Math.hypot(point[0] - before[0], point[1] - before[1]) < 4;
    return isStill && button.contains(document.elementFromPoint(...point)) && point;
})"""
ON_SCREEN = """[...document.querySelectorAll("#pile, .held")].filter(each => {
    const {left, right, top, bottom, width, height} = each.getBoundingClientRect();
    const page = document.body.getBoundingClientRect();
    return width > 24 && height > 24 && left >= 0 && right <= page.right && top >= 0 && bottom <= page.bottom;
}).length"""


async def sees(browser, expression):
    return await eventually(lambda: browser.evaluate(expression), expression)


async def tap(browser, *words):
    for word in words:
        selector = json.dumps(f'button[data-action="{word}"]')
        await browser.click(*await sees(browser, f"{AIM}({selector})"))


async def has_played(stage, card):
    async def is_on_top():
        return (await stage.state()).play.match.hand.top == card

    await eventually(is_on_top, card)
    await stage.wait()


@pytest.mark.parametrize("start", [chromium_87, webkit])
async def test_a_whole_hand_is_played_with_the_pile_and_cards_on_screen(start):
    async with web_stage() as stage, start() as browser:
        sara, mina = await stage.arranged("R5 G2 B1 B2 B3", "R1 G1 W", "R4 G6 G7 Y7 Y8")
        await browser.open(stage.url_for(sara, (await stage.state()).id))
        await sees(browser, "Boolean(document.querySelector('.held'))")
        await browser.evaluate(
            "window.faults = [], ['error', 'unhandledrejection'].forEach(name => addEventListener(name, "
            "event => faults.push(`${event.message || event.reason}`))), "
            "console.error = error => faults.push(`${error}`), null"
        )
        for height in (HEIGHT, 330):
            await browser.evaluate(f"Telegram.WebView.receiveEvent('viewport_changed', {{height: {height}}})")
            await sees(browser, f"{ON_SCREEN} === 4")
        await tap(browser, "open/more", "open/", "R1")
        await has_played(stage, "R1")
        await stage.tap(mina, "R4")
        await tap(browser, "pick/W", "W/G")
        await has_played(stage, "W")
        await tap(browser, "uno")
        await stage.tap(mina, "G6")
        await tap(browser, "G1")
        await sees(browser, f"{AIM}('button[data-action=again]')")
        assert await browser.evaluate("faults") == []
        assert await browser.evaluate("document.getElementById('notice').hidden")
