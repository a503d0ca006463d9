"""The simulator's bad link."""

import asyncio
import math

import pytest

from telegram_bot.simulator import Delay, Limits, Rate, Telegram, Upload
from tests import virtual
from tests.scenery import BLANK_PICTURE


def timed(scene, **options):
    """The seconds that the scene takes, and the texts in the chat a minute later."""

    async def play():
        tg = Telegram(clock=virtual.now, **options)
        (person := tg.person("سارا")).say("/start")
        began = virtual.now()
        await scene(tg, {"chat_id": person.id, "text": "x"})
        took = virtual.now() - began
        await asyncio.sleep(60)
        await tg.close()
        return took, len(person.chat.messages) - 1

    return virtual.run(play())


@pytest.mark.parametrize(
    ("delay", "arrived"), [(Delay(before=7), 1), (Delay(after=math.inf), 1), (Delay(before=math.inf), 0)]
)
def test_a_call_that_is_given_up_may_still_arrive(delay, arrived):
    async def scene(tg, fields):
        tg.fault = lambda *_: delay
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(tg.call("sendMessage", fields), 5)

    assert timed(scene) == (5, arrived)


def test_uploads_share_the_uplink():
    async def scene(tg, fields):
        tg.network.uplink = len(BLANK_PICTURE)
        photo = fields | {"photo": Upload("a.jpg", BLANK_PICTURE)}
        await asyncio.gather(*(tg.call("sendPhoto", photo) for _ in range(3)))

    assert timed(scene) == (3, 3)


@pytest.mark.parametrize(("sits_out", "outcome"), [(0, (0, 2)), (8, (3, 3))])
def test_a_write_over_the_whole_bots_limit_is_refused_or_held(sits_out, outcome):
    async def scene(tg, fields):
        for _ in range(3):
            await tg.call("sendMessage", fields)

    assert timed(scene, limits=Limits(whole_bot=(Rate(2, 3),), sits_out=sits_out)) == outcome


def test_a_long_poll_is_dropped_and_a_short_one_is_not():
    async def scene(tg, _):
        tg.network.drops_polls_after = 5
        await tg.call("getUpdates", {"offset": 2**31 - 1, "timeout": 4})
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(tg.call("getUpdates", {"timeout": 6}), 30)

    assert timed(scene) == (34, 0)
