"""PROXY_URL, through real proxies. They connect onward from another address, which shows who called."""

import asyncio
import base64
import contextlib
from urllib.parse import quote

import pytest
from aiohttp import web

from telegram_bot import app
from telegram_bot.simulator.http import api_app
from tests.processes.players import Table, stalling
from tests.processes.rig import until
from tests.processes.running import OTHER_LOOPBACK, running
from tests.scenery import with_word
from tests.servers import RedisServer, free_port

ODD = "hunter2 @:/#?%41$'\"\\+&"
PASSWORDS = {"http": "hunter2-._", "socks5": ODD}  # tinyproxy's configuration takes nothing odder.


def address(scheme, password, port):
    return f"{scheme}://me:{quote(password, safe='')}@127.0.0.1:{port}"


def basic(password):
    return base64.b64encode(f"me:{password}".encode()).decode()


def assert_no_password(worker):
    """The rig looks for the token."""
    assert "hunter2" not in worker.output and basic("hunter2")[:12] not in worker.output


@contextlib.asynccontextmanager
async def proxy(folder, scheme):
    port, password = free_port(), PASSWORDS[scheme]
    if scheme == "http":
        config = (
            f"Listen 127.0.0.1\nPort {port}\nBind {OTHER_LOOPBACK}\nBasicAuth me {password}\nTimeout 60\n"
        )
        (folder / "tinyproxy.conf").write_text(config)
        command = ["tinyproxy", "-d", "-c", "tinyproxy.conf"]
    else:
        command = [
            "microsocks",
            "-i",
            "127.0.0.1",
            "-p",
            port,
            "-b",
            OTHER_LOOPBACK,
            "-u",
            "me",
            "-P",
            password,
        ]
    async with running(folder, port, *command):
        yield port


@pytest.fixture
async def callers(rig):
    """The addresses that the rig's Telegram has been called from."""
    seen, api = set(), api_app(rig.tg)

    @web.middleware
    async def note(request, handler):
        seen.add(request.remote)
        return await handler(request)

    api.middlewares.append(note)
    async with app.listening(api, "127.0.0.1", 0) as port:
        rig.settings["telegram_api_url"] = f"http://127.0.0.1:{port}"
        yield seen
        await rig.tg.close()  # It ends a long poll, which the server would wait for.


@pytest.mark.parametrize("scheme", PASSWORDS)
async def test_polling_messages_and_pictures_all_go_through_the_proxy(rig, callers, tmp_path, scheme):
    async with proxy(tmp_path, scheme) as port:
        url = address(scheme, PASSWORDS[scheme], port)
        worker = await rig.worker(proxy_url=url, webhook_url=None, table_pictures=True).start()
        table = await Table(rig.tg, 2).open()
        table.deal()
        await table.play(taps=2, choose=stalling)
        assert (await until(lambda: with_word(table.group, "catch"), "the table")).photo
    await until(lambda: "WARNING polling" in worker.output, "the proxy's death to show")
    assert callers == {OTHER_LOOPBACK}
    assert_no_password(worker)


@pytest.mark.parametrize("scheme", PASSWORDS)
async def test_a_wrong_password_or_a_dead_proxy_is_told_and_never_bypassed(rig, callers, tmp_path, scheme):
    async with proxy(tmp_path, scheme) as port:
        workers = [rig.worker(proxy_url=address(scheme, ODD + "x", p)).launch() for p in (port, free_port())]
        await until(lambda: all("can't be reached" in worker.output for worker in workers), "the warnings")
    assert "auth" in workers[0].output.lower() or "401" in workers[0].output
    assert "connect to proxy" in workers[1].output
    assert not callers
    for worker in workers:
        assert_no_password(worker)


async def test_an_http_proxy_gets_an_odd_password_whole_and_its_echo_is_not_logged(rig):
    logins = []

    async def refuse(reader, writer):
        request = await reader.readuntil(b"\r\n\r\n")
        logins.append(request.partition(b"Basic ")[2].split()[0].decode())
        writer.write(f"HTTP/1.1 407 Unknown {logins[-1]}\r\n\r\n".encode())
        writer.close()

    async with await asyncio.start_server(refuse, "127.0.0.1", 0) as server:
        worker = rig.worker(proxy_url=address("http", ODD, server.sockets[0].getsockname()[1])).launch()
        await until(lambda: "407 Unknown" in worker.output, "the warning")
    assert logins[0] == basic(ODD)
    assert_no_password(worker)


async def test_a_redis_that_dies_under_a_worker_shows_no_password(rig):
    with RedisServer("--requirepass", ODD) as redis:
        worker = await rig.worker(redis_url=f"redis://:{quote(ODD, safe='')}@127.0.0.1:{redis.port}").start()
    rig.tg.person("سارا").say("/start")
    await until(lambda: 503 in rig.statuses and "the store is down" in worker.output, "the outage to show")
    assert_no_password(worker)
