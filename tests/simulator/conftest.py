import asyncio
import io
import json

import pytest
from PIL import Image

from telegram_bot.simulator import Telegram, Upload


class Clock:
    """Stands still until a test moves it, and takes the event loop's time along."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now

    async def advance(self, seconds=0):
        for step in (0, *[0.5] * int(seconds * 2)):
            self.now += step
            for _ in range(20):
                await asyncio.sleep(0)


@pytest.fixture
async def clock():
    clock, loop = Clock(), asyncio.get_running_loop()
    start = clock.now - loop.time() // 1 - 1
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loop, "time", lambda: clock.now - start)
        yield clock


@pytest.fixture
async def tg(clock):
    tg = Telegram(clock=clock)
    yield tg
    await tg.close()


@pytest.fixture
def sara(tg):
    sara = tg.person("سارا")
    sara.say("/start")
    tg.updates.drop_pending()
    return sara


@pytest.fixture
def mina(tg):
    return tg.person("مینا", last_name="راد")


@pytest.fixture
def group(tg, sara, mina):
    group = tg.group("دورهمی", [sara, mina], admins=[sara])
    group.add_bot(by=sara)
    tg.updates.drop_pending()
    return group


@pytest.fixture
def picture():
    data = io.BytesIO()
    Image.new("RGB", (40, 30), "green").save(data, "JPEG")
    return Upload("table.jpg", data.getvalue())


@pytest.fixture
def ok(tg):
    async def ok(method, **params):
        status, body = await tg.call(method, params)
        assert status == 200, body
        return body["result"]

    return ok


@pytest.fixture
def error(tg):
    async def error(method, **params):
        status, body = await tg.call(method, params)
        assert not body["ok"]
        return f"{status} {body['description']} {json.dumps(body.get('parameters'))}"

    return error


@pytest.fixture
def send(ok):
    async def send(chat, text="سلام", **params):
        await ok("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.messages[-1]

    return send


@pytest.fixture
def updates(ok):
    async def updates():
        found = await ok("getUpdates")
        if found:
            await ok("getUpdates", offset=found[-1]["update_id"] + 1)
        return found

    return updates
