"""A hand in play on the page, at half height."""

import asyncio
import json
import time

import pytest
from playwright.async_api import expect

from tests.bot.test_computers import alone
from tests.messages import pattern
from tests.web.pages import HALF_HEIGHT, IN_MOTION, SHARES_A_BROWSER, button, page_of, shows_on_top, tap

pytestmark = SHARES_A_BROWSER


async def test_a_tapped_card_moves_at_once_and_comes_back_when_refused_or_cut_off(stage):
    sara, _ = await stage.arranged("R5 Y9 B1", "R1 G1 G2", "R4 G6")
    taps = asyncio.Queue()

    def keep_taps(socket):
        """The page hears only its first state, and the server no tap."""
        server, states = socket.connect_to_server(), []

        def from_the_server(text):
            if not states and json.loads(text)["type"] == "state":
                states.append(text)
                socket.send(text)

        server.on_message(from_the_server)
        socket.on_message(
            lambda text: taps.put_nowait((socket, text)) if '"tap"' in text else server.send(text)
        )

    async def prepare(page):
        await page.clock.install(time=time.time() - 60)
        await page.clock.pause_at(time.time())  # So no time-out brings the card back, however slow we are.
        await page.route_web_socket("**/stream", keep_taps)

    async with page_of(stage, sara, prepare, viewport=HALF_HEIGHT, **IN_MOTION) as page:
        await shows_on_top(page, "R5")
        for is_cut in (False, True):
            await page.clock.run_for(1000)  # past the pause on taps
            await tap(page, "R1")
            await expect(page.locator("#pending .card")).to_be_visible()
            await expect(button(page, "R1")).to_have_css("opacity", "0")
            socket, text = await asyncio.wait_for(taps.get(), 30)
            if is_cut:
                await socket.close()
            else:
                socket.send(json.dumps({"type": "answer", "id": json.loads(text)["id"], "text": "نه"}))
            await expect(page.locator("#pending .card")).to_have_count(0)
            await expect(button(page, "R1")).to_have_css("opacity", "1")


@pytest.mark.parametrize("wins", [True, False])
async def test_the_last_card_lands_before_the_result_and_only_the_winner_gets_confetti(stage, wins):
    sara, mina = await stage.arranged("R5 Y9 B1", "R1", "R4 G6")
    note_what_is_added = """() => {
        window.seen = [];
        new MutationObserver(changes => {
            for (const node of changes.flatMap(change => [...change.addedNodes]))
                if (node.matches?.('#discards [data-card="R1"], .confetti'))
                    seen.push(`${node.className} ${document.body.dataset.stage}`);
        }).observe(document.body, {childList: true, subtree: true});
    }"""
    async with page_of(stage, sara if wins else mina, viewport=HALF_HEIGHT, **IN_MOTION) as page:
        await shows_on_top(page, "R5")
        await page.evaluate(note_what_is_added)
        await (tap(page, "R1") if wins else stage.forge(sara, "R1"))
        await expect(button(page, "again")).to_be_visible()
        assert set(await page.evaluate("seen")) == {"card hand", *["confetti result"] * wins}


async def test_a_drawn_card_is_played_by_its_button_and_the_calls_stay_where_they_are(stage):
    sara, _ = await stage.arranged("R5 R9 B1", "G1", "R4 G6")
    async with page_of(stage, sara, viewport=HALF_HEIGHT) as page:

        async def places():
            return [await button(page, word).bounding_box() for word in ("uno", "catch")]

        await shows_on_top(page, "R5")
        before = await places()
        await tap(page, "draw")
        await expect(page.locator("#choices button")).to_have_text(
            [pattern("page-play-drawn"), pattern("button-pass")]
        )
        clock, question = [await page.locator(each).bounding_box() for each in (".seat.me", "#panel")]
        assert question["x"] + question["width"] <= clock["x"]
        await expect(page.locator("#table.due")).to_be_visible()
        await tap(page, "uno")
        await expect(button(page, "uno")).to_have_text(pattern("app-uno-counted"))
        await tap(page, "R9", within="#choices")
        await shows_on_top(page, "R9")
        await expect(page.locator("#news")).to_contain_text("۹")
        assert await places() == before


async def test_a_long_hand_scrolls_by_wheel_and_arrow_and_the_sound_setting_outlives_a_reload(stage):
    many = " ".join(f"{color}{number}" for color in "RY" for number in range(10))
    sara, _ = await stage.arranged("R5 Y9 B1", many, "G4 G6")
    async with page_of(stage, sara, viewport=HALF_HEIGHT) as page:
        await page.locator("#hand").hover()
        await page.mouse.wheel(0, 2000)
        await expect(page.locator("#later.spent")).to_be_visible()
        await page.locator("#earlier").click()
        await expect(page.locator("#later.spent")).to_have_count(0)
        for word in ("open/more", "sound"):
            await tap(page, word)
        await page.reload()
        await tap(page, "open/more")
        await expect(button(page, "sound")).to_have_text(pattern("app-sound-off"))


async def test_a_newcomer_is_shown_that_their_seat_is_kept(stage):
    await stage.arranged("R5 Y9 B1", "R1 G1", "R4 G6", "B2 B3", "Y2 Y3", settings=["teams/1", "target/500"])
    late = stage.tg.person("نیما")
    stage.group.add(late)
    await stage.say(late, "/start")
    async with page_of(stage, late, viewport=HALF_HEIGHT) as page:
        await tap(page, "join")
        await expect(page.locator("#question")).to_have_text(pattern("page-seat-kept"))
        await expect(page.locator("#toast")).to_be_empty()


async def test_a_hint_marks_its_card(stage):
    nima = await alone(stage, "R5", "R1 G1 G2", "R2 Y3 Y4")
    async with page_of(stage, nima, viewport=HALF_HEIGHT) as page:
        await tap(page, "hint")
        await expect(page.locator(".hinted")).to_have_attribute("data-card", "R1")


async def test_the_call_is_lit_only_while_it_would_count(stage):
    sara, mina = await stage.arranged("R5 Y9 B1", "R1 R2 R3", "R4 G6")
    async with page_of(stage, mina, viewport=HALF_HEIGHT) as page:
        lit = page.locator("#table.due")
        await shows_on_top(page, "R5")
        await expect(lit).to_have_count(0)
        await stage.forge(sara, "R1")
        await expect(lit).to_have_count(1)
        await tap(page, "R4")
        await shows_on_top(page, "R4")
        await expect(lit).to_have_count(1)  # She forgot, and can still beat a catch.
        await stage.forge(sara, "R2")
        await shows_on_top(page, "R2")
        await expect(lit).to_have_count(0)


async def test_my_initial_is_as_light_as_the_others(stage):
    _, mina = await stage.arranged("R5 Y9 B1", "R1 R2 R3", "R4 G6")
    async with page_of(stage, mina, viewport=HALF_HEIGHT) as page:
        light = await page.locator(".seat:not(.me) .avatar").evaluate("each => getComputedStyle(each).color")
        await expect(page.locator(".me .avatar")).to_have_css("color", light)


async def test_long_news_leaves_the_colors_name_clear(stage):
    sara, mina = await stage.arranged("R5" + " B1" * 8, "R1 W+4 G2", "R4 G6")
    for person, word in ((sara, "R1"), (mina, "R4"), (sara, "W+4/G"), (mina, "accept")):
        await stage.forge(person, word)
    async with page_of(stage, sara, viewport={"width": 360, "height": 564}) as page:
        await shows_on_top(page, "W+4")
        await expect(page.locator("#news p")).to_have_count(2)
        color = await page.locator("#color").bounding_box()
        shown = [await line.bounding_box() for line in await page.locator("#news p:visible").all()]
        assert shown and all(line["y"] >= color["y"] + color["height"] for line in shown)
