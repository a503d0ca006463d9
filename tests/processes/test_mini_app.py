"""The Mini App's stream from real workers, behind the real Caddy."""

import asyncio
import contextlib
import random

import aiohttp
from yarl import URL

from benchmarks.pages import choices, prompt
from tests.processes.players import Table
from tests.processes.rig import PATIENCE, rigged, until
from tests.processes.test_hosting import DockerDns, caddy
from tests.servers import free_port

APP = "https://bot.example/app/"
PRIVATE = (
    *("/healthz", "/metrics", "/app/../metrics", "/app/..%2Fmetrics", "/app/%2e%2e/healthz"),
    *("/app/%252e%252e/metrics", "/app//../metrics", "/app/..;/metrics", "/app/..%5Cmetrics", "/apple"),
)


class Player:
    """Like the page, it comes back when its stream is cut, and sends its last tap again."""

    def __init__(self, person, game):
        self.streams, self.state, self.answered = 0, {}, set()
        self.stalls = True  # It plays no card that can be kept, so that the hand can't end early.
        self._hello = {"type": "hello", "launch": person.launch_data(game)}
        self._tap, self._tapped_at, self._rng = {}, None, random.Random(person.id)

    async def play(self, session):
        while self.state.get("stage") != "result":
            with contextlib.suppress(ConnectionError, aiohttp.ClientError):
                async with session.ws_connect("/app/stream") as socket:
                    self.streams += 1
                    for message in filter(None, (self._hello, self._tap)):
                        await socket.send_json(message)
                    await self._follow(socket)

    async def _follow(self, socket):
        async for message in socket:
            if message.type is not aiohttp.WSMsgType.TEXT:
                return
            heard = message.json()
            assert heard["type"] != "refused"
            if heard["type"] == "answer":
                self.answered.add(heard["id"])
            if heard["type"] != "state":
                continue
            self.state, step = heard, heard["step"]
            if heard["stage"] == "result":
                return
            if (words := choices(heard)) and prompt(heard) != self._tapped_at:
                self._tapped_at = prompt(heard)
                offered = [key["word"] for row in heard["buttons"] for key in row]
                mild = [word for word in offered if self.stalls and word in ("draw", "pass")]
                word = self._rng.choice(mild or words)
                self._tap = {
                    "type": "tap",
                    "id": f"{step}:{word}",
                    "game": heard["game"],
                    "step": step,
                    "word": word,
                }
                await socket.send_json(self._tap)


async def test_pages_behind_caddy_finish_a_hand_though_a_worker_is_killed(tmp_path, redis):
    port = free_port()
    async with (
        caddy(tmp_path, port) as (url, _),
        rigged(tmp_path, redis_url=redis.url, mini_app_url=APP) as rig,
        aiohttp.ClientSession(url) as public,
    ):
        first, second = [await rig.worker(host=host, port=port).start() for host in DockerDns.ADDRESSES]
        second.url = f"http://{DockerDns.ADDRESSES[1]}:{port}"
        table = await Table(rig.tg, 4).open()
        players = [Player(person, table.game) for person in table.people]
        async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as tasks:
            for player in players:  # One at a time, so that Caddy gives each worker two.
                tasks.create_task(player.play(public))
                await until(lambda player=player: player.state, "the lobby")
            table.deal()
            await until(lambda: all(player.answered for player in players), "a move from everyone")
            first.kill()
            for player in players:
                player.stalls = False
        assert sorted(player.streams > 1 for player in players) == [False, False, True, True]
        assert all(player.state["holdings"] == players[0].state["holdings"] != [] for player in players)
        await until(lambda: table.is_over, "the result in the chats, once the pages are closed")


async def test_caddy_serves_the_page_and_no_spelling_of_a_private_path(tmp_path):
    port = free_port()
    async with (
        caddy(tmp_path, port) as (url, _),
        rigged(tmp_path, mini_app_url=APP) as rig,
        aiohttp.ClientSession() as public,
    ):
        await rig.worker(port=port).start()

        async def fetch(path, method="GET"):
            async with public.request(method, URL(url + path, encoded=True)) as response:
                return response.status, await response.read()

        for path in ("/app/", "/app/?tgWebAppStartParam=a", "/metrics/../app/", "/app/assets/fa.json"):
            status, body = await fetch(path)
            assert status == 200 and b"unobaz_" not in body, path
        for path in PRIVATE:
            assert await fetch(path) == (404, b""), path
        assert await fetch("/app/", "POST") == (404, b"")
