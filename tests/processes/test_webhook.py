import asyncio
import os
import signal

import pytest

from telegram_bot.api.webhook import MAX_BODY, SECRET_HEADER
from tests.processes.players import Table, stalling
from tests.processes.rig import until
from tests.scenery import said

UPDATE = b'{"update_id": 1}'


async def post(rig, body, **options):
    headers = options.pop("headers", {SECRET_HEADER: rig.tg.updates.webhook.secret})
    return (await rig.workers[0].request("POST", "/hook", data=body, headers=headers, **options))[0]


async def in_chunks(body):
    for start in range(0, len(body), 2**16):
        yield body[start : start + 2**16]


async def test_only_telegram_is_heard(rig):
    [worker] = await rig.start()
    for headers in ({}, {SECRET_HEADER: ""}, {SECRET_HEADER: "wrong"}, {SECRET_HEADER: "رمز"}):
        assert await post(rig, UPDATE, headers=headers) == 403
    assert await worker.metric("unobaz_updates_total") == 0
    assert await post(rig, UPDATE) == 200


async def test_a_body_that_is_too_large_or_no_update_is_refused(rig):
    [worker] = await rig.start()
    for size in (MAX_BODY + 1, MAX_BODY + 2, 3 * MAX_BODY):
        assert await post(rig, in_chunks(UPDATE.ljust(size))) == 413
    length = {SECRET_HEADER: rig.tg.updates.webhook.secret, "Content-Length": str(MAX_BODY + 1)}
    assert await post(rig, in_chunks(UPDATE.ljust(MAX_BODY + 1)), headers=length) == 413
    deep = b'{"update_id": 1, "extra": ' + b"[" * 100_000
    for body in (b"", b"hello", b"\xff\xfe", b"[]", b"{}", b'{"update_id": "1"}', UPDATE[:-1], deep):
        assert await post(rig, body) == 400
    assert await worker.metric("unobaz_updates_total") == 0
    assert await post(rig, in_chunks(UPDATE.ljust(MAX_BODY))) == 200


async def test_a_request_that_is_cut_short_leaves_no_traceback(rig):
    [worker] = await rig.start()
    reader, writer = await asyncio.open_connection("127.0.0.1", worker.settings["port"])
    head = f"POST /hook HTTP/1.1\r\nHost: bot\r\n{SECRET_HEADER}: {rig.tg.updates.webhook.secret}\r\n"
    writer.write(f"{head}Content-Length: 100\r\nExpect: 100-continue\r\n\r\n".encode())
    assert b"100 Continue" in await reader.readline()
    writer.close()
    assert await post(rig, UPDATE) == 200
    assert "Traceback" not in worker.output


@pytest.mark.parametrize("outage", ["dead", "hung"])
async def test_a_move_made_while_redis_is_out_gets_503_and_counts_later(redis_rig, redis, outage):
    rig = redis_rig
    [worker] = await rig.start()
    table = await Table(rig.tg, 2).open()
    await table.hold_timers(rig)
    table.deal()
    await until(table.prompt)
    await rig.tg.idle()

    redis.kill() if outage == "dead" else os.kill(redis.pid, signal.SIGSTOP)
    rig.statuses.clear()
    await table.play(taps=1, choose=stalling)
    assert await worker.health() == 503
    assert set(await until(lambda: rig.statuses, "the webhook's answer")) == {503}

    redis.start() if outage == "dead" else os.kill(redis.pid, signal.SIGCONT)
    await table.play(taps=4, choose=stalling)
    assert await worker.health() == 200


def terminate_during(rig, worker, method):
    """Sends SIGTERM while the worker waits for Telegram's answer to this call."""

    def watch(call, _):
        if call.method == method:
            worker.process.terminate()

    rig.tg.latency = 1
    rig.tg.watchers.append(watch)


async def test_sigterm_finishes_an_update_in_flight(rig):
    [worker] = await rig.start()
    table = await Table(rig.tg, 2).open()
    await rig.tg.idle()
    terminate_during(rig, worker, "getChatAdministrators")
    table.admin.say(f"/end@{rig.tg.username}", table.group)
    assert await worker.exit_code() == 0
    assert len(rig.tg.updates) == 0
    assert rig.tg.updates.last_error is None


async def test_sigterm_finishes_a_write_in_flight(rig):
    [worker] = await rig.start()
    terminate_during(rig, worker, "sendMessage")
    person = rig.tg.person("سارا")
    person.say("/help")
    assert await worker.exit_code() == 0
    assert said(person.chat)
    async with rig.store() as store:  # No job is left to send it again.
        assert not [item async for item in store.export() if hasattr(item, "lane")]
