"""What the people who watch a cup on the Mini App add to the CPU of a tap."""

import asyncio
import random
import resource

import aiohttp

from benchmarks.players import Party
from benchmarks.report import Table, ms
from benchmarks.rig import running
from telegram_bot.simulator import Person

_ENTRANTS, _PAUSE, _SETTLE, _SECONDS = 60, 3, 3, 30
_WATCHERS = (0, 100, 1000)


async def measure(scale: float) -> list[Table]:
    """A cup's first round is played in the chats, with the budgets lifted, while more and more pages open."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (max(soft, 4 * _WATCHERS[-1]), hard)
    )  # The worker inherits it.
    table, costs = Table("Watchers", "Taps a second", "Updates a second for each", "CPU a tap", "Ratio"), []
    async with (
        running(apps=1) as rig,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        asyncio.TaskGroup() as group,
    ):
        rig.add(party := Party(rig.tg, _ENTRANTS, random.Random(0)))
        cup, watching, heard = await party.sit_down("/cup"), [], []
        party.play(_PAUSE)
        for count in _WATCHERS:
            while len(watching) < count:
                party.group.add(person := rig.tg.person("تماشاچی"))
                socket = await _opened(session, rig.apps[0], person, cup)
                watching.append(group.create_task(_watch(socket, heard)))
            await asyncio.sleep(_SETTLE)
            heard.clear()
            spent = await rig.watch(_SECONDS * scale)
            costs.append(spent.bot_cpu / spent.taps)
            rates = (spent.taps / spent.seconds, len(heard) / max(count, 1) / spent.seconds)
            table.add(
                f"{count:,}", *(f"{n:.1f}" for n in rates), ms(costs[-1]), f"{costs[-1] / costs[0]:.1f}"
            )
        party.pause = None
        for task in watching:
            task.cancel()
    return [table]


async def _opened(
    session: aiohttp.ClientSession, app: str, person: Person, cup: str
) -> aiohttp.ClientWebSocketResponse:
    socket = await session.ws_connect(f"{app}stream")
    await socket.send_json({"type": "hello", "launch": person.launch_data(), "game": cup})
    if (first := await socket.receive_json())["type"] != "state":
        raise ConnectionError(f"a watcher was refused: {first}")
    return socket


async def _watch(socket: aiohttp.ClientWebSocketResponse, heard: list[int]) -> None:
    async for message in socket:
        if '"type":"state"' in message.data:
            heard.append(len(message.data))
    raise ConnectionError("the worker closed a watcher's stream")
