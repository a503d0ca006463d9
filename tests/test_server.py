"""The HTTP server and the webhook on loopback, with clients that are slow or have no secret."""

import asyncio
import contextlib
import gzip
import socket

import pytest
from aiohttp import web

from telegram_bot.api import server, webhook
from telegram_bot.api.webhook import SECRET_HEADER, Webhook

UPDATE = b'{"update_id": 1}'
PATIENCE = 60  # seconds; only a failing test waits that long


def head(length, secret="right", extra=""):
    lines = f"POST /hook HTTP/1.1\r\nHost: bot\r\n{SECRET_HEADER}: {secret}\r\nContent-Length: {length}\r\n"
    return f"{lines}{extra}\r\n".encode()


class Site:
    """Its webhook answers only while `may_answer` is set."""

    def __init__(self):
        self.requests, self.writers = asyncio.Queue(), []
        self.may_answer = asyncio.Event()
        self.may_answer.set()
        self.app = web.Application()
        self.app.add_routes([web.post("/hook", self._hook), web.get("/large", self._large)])

    async def connect(self, sent=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(sent)
        self.writers.append(writer)
        return reader

    async def _hook(self, request):
        self.requests.put_nowait(request)
        return await Webhook(self._receive, "right")(request)

    async def _receive(self, update):
        await self.may_answer.wait()

    async def _large(self, request):
        request.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        self.requests.put_nowait(request)
        return web.Response(body=bytes(2**24))


@pytest.fixture
async def site():
    site = Site()
    async with server.listening(site.app, "127.0.0.1", 0, most_waiting=5) as site.port:
        yield site
        site.may_answer.set()
        for writer in site.writers:
            writer.close()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(server, "CLIENT_TIMEOUT", 0.3)
    monkeypatch.setattr(webhook, "BODY_TIMEOUT", 0.1)


async def until_closed(reader):
    """All that the server sends."""
    with contextlib.suppress(ConnectionResetError):
        return await asyncio.wait_for(reader.read(), PATIENCE)
    return b""


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        pytest.param(b"", b"", id="silent"),
        pytest.param(head(16)[:30], b"", id="half of the headers"),
        pytest.param(head(16) + UPDATE[:5], b"408", id="half of the body"),
        pytest.param(head(16, "wrong"), b"403", id="no secret and no body"),
        pytest.param(head(16) + UPDATE, b"200", id="idle after an update"),
    ],
)
async def test_a_client_that_stops_is_hung_up_on(site, impatient, sent, status):
    assert (await until_closed(await site.connect(sent)))[9:12] == status


async def test_a_client_that_trickles_its_headers_is_hung_up_on(site, impatient):
    closed = asyncio.create_task(until_closed(await site.connect(b"GET / HTTP/1.1\r\nSlow: ")))
    while not (await asyncio.wait([closed], timeout=0.05))[0]:
        site.writers[0].write(b"a")
    assert await closed == b""


async def test_a_client_that_never_reads_is_hung_up_on(site, impatient):
    reader = await site.connect(b"GET /large HTTP/1.1\r\nHost: bot\r\n\r\n")
    request = await site.requests.get()
    async with asyncio.timeout(PATIENCE):
        while request.transport:
            await asyncio.sleep(0.02)
    assert len(await until_closed(reader)) < 2**24


async def test_an_update_in_hand_outlasts_the_time_out(site, impatient):
    site.may_answer.clear()
    busy = await site.connect(head(16) + UPDATE)
    await site.requests.get()
    await until_closed(await site.connect())
    site.may_answer.set()
    assert b"200" in await busy.readline()


async def test_silent_connections_make_room_for_newer_ones(site, monkeypatch):
    monkeypatch.setattr(server, "CLIENT_TIMEOUT", 3600)
    site.may_answer.clear()
    busy = await site.connect(head(16) + UPDATE)
    await site.requests.get()
    silent = [await site.connect() for _ in range(30)]
    await asyncio.gather(*map(until_closed, silent[:25]))
    assert [reader.at_eof() for reader in silent] == [True] * 25 + [False] * 5
    site.may_answer.set()
    assert b"200" in await busy.readline()
    assert b"200" in await (await site.connect(head(16) + UPDATE)).readline()


@pytest.mark.parametrize(("secret", "status"), [("wrong", b"403"), ("right", b"400")])
async def test_a_compressed_body_is_never_inflated(site, secret, status):
    body = gzip.compress(UPDATE.ljust(500_000))
    closing = "Content-Encoding: gzip\r\nConnection: close\r\n"
    assert status in await until_closed(await site.connect(head(len(body), secret, closing) + body))
    assert (await site.requests.get()).content.total_bytes == len(body)
