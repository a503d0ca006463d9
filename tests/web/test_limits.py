"""What a worker does with too many streams, and with streams that no page of ours would make."""

import asyncio
import contextlib
import logging
from unittest import mock

import pytest

from telegram_bot.web import link, state, stream
from tests.messages import says
from tests.web.rig import web_stage

HANDS = ("R5 R9 B1 B2", "R1 R2 G1", "R4 Y6 Y7")


@pytest.fixture
async def stage():
    async with web_stage() as stage:
        yield stage


def is_a_state(message):
    return message["type"] == "state"


async def ends(socket):
    async with asyncio.timeout(stream.HELLO_WITHIN / 2):
        async for _ in socket:
            pass
    return socket.closed


async def silent_socket(stage):
    return await stage.session.ws_connect(f"{stage.settings.mini_app_url}stream")


async def test_a_person_s_newest_page_replaces_their_oldest(stage):
    sara, _ = await stage.arranged(*HANDS)
    pages = []
    for _ in range(stream.MOST_FOR_A_PERSON + 1):
        pages.append(await stage.connect(sara, (await stage.state()).id))
        await pages[-1].until(is_a_state)
    assert says((await pages[0].until(lambda message: message["type"] == "refused"))["text"], "page-replaced")
    assert not any(page.socket.closed for page in pages[1:])


@pytest.mark.parametrize(
    "text", ["{", "x" * (link.LONGEST_MESSAGE + 1), '{"type": "check", "x": ' + "[" * 8000], ids=len
)
@pytest.mark.parametrize("signs_in", [False, True])
async def test_a_bad_message_closes_the_stream_quietly(stage, caplog, text, signs_in):
    sara, _ = await stage.arranged(*HANDS)
    socket = await silent_socket(stage)
    if signs_in:
        await socket.send_json({"type": "hello", "launch": sara.launch_data()})
    await socket.send_str(text)
    assert await ends(socket)
    assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []


@pytest.mark.parametrize("frame", ["ping", "pong", "text"])
@pytest.mark.parametrize("signs_in", [False, True])
async def test_every_frame_counts_against_the_limit(stage, frame, signs_in):
    sara, _ = await stage.arranged(*HANDS)
    socket = await silent_socket(stage)
    if signs_in:
        await socket.send_json({"type": "hello", "launch": sara.launch_data()})
    with contextlib.suppress(ConnectionError):
        for _ in range(2 * link.FRAMES.burst):
            await (socket.send_json({"type": "hidden"}) if frame == "text" else getattr(socket, frame)())
    assert await ends(socket)


async def test_the_oldest_silent_socket_gives_way_to_a_player(stage, monkeypatch):
    monkeypatch.setattr(stream, "MOST_SIGNING_IN", 5)
    sara, _ = await stage.arranged(*HANDS)
    silent = [await silent_socket(stage) for _ in range(5)]
    page = await stage.connect(sara, (await stage.state()).id)
    assert (await page.until(is_a_state))["seated"] and await ends(silent[0])


async def test_a_move_is_worded_once_for_all_watchers_and_a_ban_still_ends_one(stage):
    sara, _ = await stage.arranged(*HANDS)
    people = [stage.tg.person(f"تماشاچی {number}") for number in range(12)]
    for person in people:
        stage.group.add(person)
    pages = [await stage.connect(person, (await stage.state()).id) for person in people]
    await asyncio.gather(*(page.until(is_a_state) for page in pages))
    await stage.wait(40)
    with mock.patch.object(state, "of_game", wraps=state.of_game) as worded:
        await stage.tap(sara, "R1")
        for page in pages:
            await page.until(lambda message: is_a_state(message) and message["table"]["top"] == "R1")
        assert worded.call_count < len(pages) / 2
    await stage.say(stage.boss, "/ban", stage.group, reply_to=people[0].say("سلام", chat=stage.group))
    await stage.tap(stage.people[1], "R4")
    assert says((await pages[0].until(lambda message: message["type"] == "refused"))["text"], "banned-here")


async def test_a_watcher_follows_the_table_into_its_rematch_and_so_does_a_reload(stage):
    sara, _ = await stage.arranged("R5", "R1", "G7")
    watcher = await stage.connect(stage.boss, first := (await stage.state()).id)
    await stage.tap(sara, "R1", wait=8)
    await watcher.until(lambda message: message.get("stage") == "result")
    await stage.tap(sara, "again", stage.group, wait=8)
    for page in (watcher, await stage.connect(stage.boss, first)):
        assert (await page.until(lambda message: message.get("stage") == "lobby"))["game"] != first
