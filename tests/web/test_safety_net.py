"""A page never costs a turn: the chat prompts unless a page keeps confirming. On the virtual clock."""

import asyncio
import json
from types import SimpleNamespace

from aiohttp import WSMsgType

from telegram_bot.web.stream import Streams
from tests import virtual
from tests.scenery import staged, turn_words

HANDS = ("R5 " + "B1 B2 B3 " * 5, "R1 R2 R3 G1", "R4 R6 R7 G2")
with_a_page = staged(mini_app_url="https://bot.example/app/")


class Page:
    """It stands in for the socket too. Without a signal, writes to it still succeed."""

    def __init__(self, stage, person, game, has_signal=True):
        self.state, self.has_signal, self._outbox = None, has_signal, asyncio.Queue()
        self._outbox.put_nowait({"type": "hello", "launch": person.launch_data(), "game": game})
        self.stream = asyncio.create_task(Streams(stage.services).talk(self))

    async def receive(self):
        return SimpleNamespace(type=WSMsgType.TEXT, data=json.dumps(await self._outbox.get()))

    async def send_frame(self, data, kind):
        if self.has_signal and kind is WSMsgType.TEXT:
            message = json.loads(data)
            self.state = message if message["type"] == "state" else self.state
            self._outbox.put_nowait(
                {"type": "drawn", "game": self.state["game"], "turn": self.state.get("turn")}
            )

    def tap(self, word):
        state = self.state
        tap = {"type": "tap", "id": f"{state['step']}{word}", "game": state["game"], "step": state["step"]}
        self._outbox.put_nowait(tap | {"word": word})


async def on_a_page(stage, settings=(), **options):
    sara, mina = await stage.arranged(*HANDS, settings=settings)
    page = Page(stage, mina, (await stage.state()).id, **options)
    await stage.wait(5)
    return sara, mina, page


async def seconds_to_prompt(stage, person):
    began = virtual.now()
    while not turn_words(stage.hand(person)) and virtual.now() - began < 60:
        await stage.wait(0.1)
    return virtual.now() - began


@with_a_page
async def test_a_prompt_that_no_page_confirms_rings_the_chat_within_three_seconds(stage):
    sara, mina, page = await on_a_page(stage)
    page.has_signal, old = False, stage.hand(mina)
    await stage.tap(sara, "R1", wait=0)
    assert await seconds_to_prompt(stage, mina) < 3 and stage.hand(mina) is not old


@with_a_page
async def test_a_page_that_never_draws_holds_nothing_back(stage):
    sara, mina, _ = await on_a_page(stage, has_signal=False)
    await stage.tap(sara, "R1", wait=0)
    assert await seconds_to_prompt(stage, mina) < 0.5


@with_a_page
async def test_a_page_that_stops_confirming_gives_the_prompt_back_and_its_stream_ends(stage):
    sara, mina, page = await on_a_page(stage)
    await stage.tap(sara, "R1", wait=1)
    page.has_signal = False
    assert 3 < await seconds_to_prompt(stage, mina) < 8
    await stage.wait(50)
    assert page.stream.done()


@with_a_page
async def test_a_page_left_open_swallows_no_reminder_and_then_no_prompt_until_it_is_used(stage):
    sara, mina, page = await on_a_page(stage)
    await stage.tap(sara, "R1", wait=0)
    assert 14 < await seconds_to_prompt(stage, mina) < 17
    await stage.tap(mina, "R4")
    await stage.tap(sara, "R2", wait=0)
    assert await seconds_to_prompt(stage, mina) < 0.5
    page.tap("R6")
    await stage.wait(3)
    before = len(stage.calls)
    await stage.tap(sara, "R3", wait=10)
    assert mina.id not in [call.chat_id for call in stage.calls[before:]]


@with_a_page
async def test_a_turn_runs_from_the_pages_first_confirmation_and_not_from_its_latest(stage):
    sara, _, _ = await on_a_page(stage)
    await stage.tap(sara, "R1", wait=0)
    began = virtual.now()
    await stage.wait(20)
    clock = (await stage.state()).play.clock
    assert clock.shown and abs(clock.start - began) < 1


@with_a_page
async def test_start_brings_the_hand_to_the_chat_though_a_page_is_open(stage):
    sara, mina, _ = await on_a_page(stage)
    await stage.tap(sara, "R1", wait=3)
    await stage.say(mina, "/start", wait=0)
    assert await seconds_to_prompt(stage, mina) < 1


@with_a_page
async def test_a_slow_turn_always_rings(stage):
    sara, mina, _ = await on_a_page(stage, ["timer/21600"])
    await stage.tap(sara, "R1", wait=0)
    assert await seconds_to_prompt(stage, mina) < 0.5
