"""The Mini App: how soon a move shows, what it costs in writes and memory, and how soon the page opens."""

import asyncio
import resource
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle

import aiohttp
from playwright.async_api import async_playwright
from yarl import URL

from benchmarks.pages import Page, Tally
from benchmarks.players import until
from benchmarks.report import Table, ms, percentile
from benchmarks.rig import Rig, running
from benchmarks.slow_link import SlowLink
from telegram_bot.simulator import Call
from tests.servers import chromium

_TABLES, _PAUSE, _WARM_UP, _SECONDS = 100, 3, 20, 120
_PAGES, _SLOW_PAUSE = 1000, 10
_WRITES_A_SECOND = 30
_PLAYABLE = "#fan button"


async def measure(scale: float) -> list[Table]:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4 * _PAGES), hard))  # The workers inherit it.
    return [await moves(scale), await memory(scale), await opening()]


async def moves(scale: float) -> Table:
    """Two workers with the default settings. Each table has two pages on each."""
    calls: list[Call] = []
    async with running(real_budgets=True, apps=2, TABLE_PICTURES="true") as rig:
        await rig.seat(_TABLES)
        async with _playing(rig, _PAUSE) as tally:
            await asyncio.sleep(_WARM_UP)
            tally.moves, tally.lags = 0, []
            rig.tg.watchers.append(lambda call, _: calls.append(call))
            spent, made = await rig.watch(_SECONDS * scale), tally.moves
            writes = sum(call.method.startswith(("send", "edit", "delete")) for call in calls)
    table = Table(
        *("Tables", "Moves a second", "To other pages p50", "p95", "p99", "Writes a move"),
        f"Tables in {_WRITES_A_SECOND} writes a second",
        *("First worker busy", "Players and simulator busy"),
    )
    lags = (ms(percentile(tally.lags, percent), 0) for percent in (50, 95, 99))
    fit = _TABLES * _WRITES_A_SECOND * spent.seconds / writes
    busy = (f"{cpu / spent.seconds:.0%}" for cpu in (spent.bot_cpu, spent.simulator_cpu))
    table.add(_TABLES, f"{made / spent.seconds:.0f}", *lags, f"{writes / made:.2f}", f"{fit:.0f}", *busy)
    return table


async def memory(scale: float) -> Table:
    async with running(apps=1, TABLE_PICTURES="true") as rig:
        await rig.seat(_PAGES // 4)
        before, highest = rig.bot.memory_info().rss, 0
        async with _playing(rig, _SLOW_PAUSE):
            for _ in range(round(_SECONDS * scale / 2)):
                await asyncio.sleep(1)
                highest = max(highest, rig.bot.memory_info().rss)
    table = Table("Open pages", "Worker with their tables dealt", "With the pages, in play")
    table.add(f"{_PAGES:,}", *(f"{size / 1e6:.0f} MB" for size in (before, highest)))
    return table


async def opening() -> Table:
    """With an empty cache, over HTTP/1.1 without TLS, until the hand is there and the fonts have loaded."""
    async with running(apps=1) as rig, async_playwright() as playwright:
        await rig.seat(1)
        person = rig.parties[0].people[0]
        buttons = [button for message in person.chat.messages for button in message.buttons if button.web_app]
        url = URL(person.open_app(buttons[-1]), encoded=True)
        link = SlowLink(url.port or 0, bits_a_second=1e6, round_trip=0.3)
        async with (
            await asyncio.start_server(link.serve, "127.0.0.1", 0) as server,
            await playwright.chromium.launch(executable_path=chromium()) as browser,
        ):
            page = await browser.new_page(viewport={"width": 360, "height": 640})
            began = time.monotonic()
            await page.goto(str(url.with_port(server.sockets[0].getsockname()[1])), wait_until="commit")
            await page.wait_for_function("found => document.querySelector(found)", arg=_PLAYABLE)
            await page.evaluate("document.fonts.ready.then(() => {})")
            seconds, size = time.monotonic() - began, link.downloaded
    table = Table("Link", "To the first playable screen", "Downloaded")
    table.add("1 Mbit/s, 300 ms", f"{seconds:.2f} s", f"{size / 1000:.0f} KB")
    return table


@asynccontextmanager
async def _playing(rig: Rig, pause: float) -> AsyncIterator[Tally]:
    """Everyone plays from a page. Fails if a move never shows, since dropped work would look fast."""
    tally, apps = Tally(pause), cycle(rig.apps)
    pages: list[Page] = []
    async with (
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session,
        asyncio.TaskGroup() as group,
    ):
        tasks = []
        for party in rig.parties:
            table: list[Page] = []
            await asyncio.gather(*(Page(one, table, tally).open(session, next(apps)) for one in party.people))
            tasks += [group.create_task(page.watch()) for page in table]
            pages += table
        tasks += [group.create_task(page.play()) for page in pages]
        yield tally
        tally.pause = None
        await until(lambda: not any(page.unseen for page in pages))
        for task in tasks:
            task.cancel()
