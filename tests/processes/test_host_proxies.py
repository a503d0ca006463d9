"""The files of deploy/host in the real Caddy and nginx, and what `doctor` finds public behind a proxy."""

import asyncio
import contextlib
import json
import os
import ssl
import subprocess

import aiohttp
import pytest
from aiohttp import web
from yarl import URL

from telegram_bot.app import listening
from telegram_bot.commands import doctor
from telegram_bot.commands.doctor_mini_app import find_fault, public_paths
from telegram_bot.settings import Settings
from tests.processes.players import Table
from tests.processes.rig import PATIENCE, rigged, until
from tests.processes.running import running
from tests.processes.test_hosting import ROOT, WEBHOOK_URL
from tests.processes.test_hosting import caddy as compose_caddy
from tests.processes.test_mini_app import APP, PRIVATE, Player
from tests.servers import free_port, need

SPELLINGS = (
    *PRIVATE,
    *("/", "//metrics", "/./metrics", "/%6detrics", "/METRICS", "/metrics/", "/metrics?/app/"),
    *("/telegram/../metrics", "/telegram/..%2Fhealthz", "/app/stream/../../healthz", "/app/metrics"),
    *("/app/%2e%2e%2fmetrics", "/app/%20HTTP/1.1%0d%0a%0d%0aGET%20/metrics"),
)


def shipped(name, workers_port):
    text = (ROOT / "deploy/host" / name).read_text("utf-8")
    return text.replace("127.0.0.1:8080", f"127.0.0.1:{workers_port}")


@contextlib.asynccontextmanager
async def caddy_with(folder, caddyfile):
    """In plain HTTP on loopback. Gives its URL and log."""
    port = free_port()
    env = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    (folder / "Caddyfile").write_text(caddyfile.replace("bot.example.com", "127.0.0.1"))
    adapt = [need("caddy"), "adapt", "--config", folder / "Caddyfile"]
    config = json.loads(subprocess.run(adapt, env=env, capture_output=True, check=True).stdout)
    [server] = config["apps"]["http"]["servers"].values()
    assert server["listen"] == [":443"]
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable": True}}
    (folder / "caddy.json").write_text(json.dumps(config | {"admin": {"disabled": True}}))
    async with running(folder, port, "caddy", "run", "--config", "caddy.json", env=env) as log:
        yield f"http://127.0.0.1:{port}", log


def caddy(folder, workers_port):
    return caddy_with(folder, shipped("Caddyfile", workers_port))


@contextlib.asynccontextmanager
async def nginx(folder, workers_port):
    """In HTTPS on loopback, with a certificate that it leaves in the folder. Gives its URL and log."""
    port = free_port()
    certify = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test"
    command = [need("openssl"), *certify.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, capture_output=True, check=True)
    site = shipped("nginx.conf", workers_port).replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("/etc/letsencrypt/live/bot.example.com", str(folder))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
        f"http {{ access_log off; {temporary}\n{site}}}"
    )
    async with running(folder, port, "nginx", "-p", folder, "-c", "nginx.conf") as log:
        yield f"https://127.0.0.1:{port}", log


@pytest.fixture(autouse=True)
def nginx_on_the_path(monkeypatch):
    """Debian puts it where only root's PATH looks."""
    monkeypatch.setenv("PATH", f"{os.environ['PATH']}:/usr/sbin")


def visitor(folder):
    certificate = folder / "fullchain.pem"
    return aiohttp.TCPConnector(
        ssl=ssl.create_default_context(cafile=certificate if certificate.exists() else None)
    )


@pytest.mark.parametrize("proxy", [caddy, nginx])
async def test_the_webhook_and_the_mini_app_pass_and_no_spelling_of_a_private_path(tmp_path, proxy):
    port = free_port()
    async with (
        proxy(tmp_path, port) as (url, log),
        rigged(tmp_path, webhook_url=WEBHOOK_URL, mini_app_url=APP) as rig,
        aiohttp.ClientSession(url, connector=visitor(tmp_path)) as public,
    ):
        worker = await rig.worker(port=port).start()

        async def post(_, secret, body):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
            async with public.post("/telegram", data=body, headers=headers) as response:
                return response.status, await response.read()

        async def fetch(path, method="GET"):
            async with public.request(method, URL(url + path, encoded=True)) as response:
                return response.status, await response.read()

        for path in ("/app/", "/app/?tgWebAppStartParam=a", "/metrics/../app/", "/app/assets/fa.json"):
            status, body = await fetch(path)
            assert status == 200 and b"unobaz_" not in body, path
        for method in ("GET", "HEAD", "POST"):
            for path in SPELLINGS:
                assert (await fetch(path, method))[0] == 404, (method, path)

        rig.tg.post = post
        table = await Table(rig.tg, 2).open()
        players = [Player(person, table.game) for person in table.people]
        async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as tasks:
            pages = [tasks.create_task(player.play(public)) for player in players]
            await until(lambda: all(player.state for player in players), "the lobby")
            table.deal()
            await until(lambda: all(player.answered for player in players), "a move from everyone")
            for page in pages:
                page.cancel()
        assert [player.streams for player in players] == [1, 1]

        worker.kill()

        async def logs_a_refusal():
            """The first try may fail in other words, on a connection that the proxy had kept."""
            assert (await post(WEBHOOK_URL, "hunter2", b"{}"))[0] == 502
            return "refused" in log.read_text()

        await until(logs_a_refusal, "the proxy to log the failure")
        assert "hunter2" not in log.read_text()


@pytest.mark.parametrize("proxy", [caddy, compose_caddy])
async def test_caddy_passes_on_connect_for_the_mini_app_alone(tmp_path, proxy):
    """Debian's Caddy has no WebSockets over HTTP/2, so this sends the method over HTTP/1.1."""
    port = free_port()
    async with proxy(tmp_path, port) as (url, _), rigged(tmp_path, mini_app_url=APP) as rig:
        await rig.worker(port=port).start()

        async def reaches_the_worker(path):
            reader, writer = await asyncio.open_connection("127.0.0.1", URL(url).port)
            with contextlib.closing(writer):
                writer.write(f"CONNECT {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode())
                headers = await reader.readuntil(b"\r\n\r\n")
            assert headers.startswith(b"HTTP/1.1 4"), headers
            return b"aiohttp" in headers

        assert await reaches_the_worker("/app/stream")
        for path in PRIVATE:
            assert not await reaches_the_worker(path), path
        assert await find_fault(f"{url}/app/") is None
        assert await public_paths(f"{url}/app/") == []


async def test_a_proxy_that_passes_everything_has_both_paths_public_even_when_unhealthy(tmp_path, redis):
    port = free_port()
    async with (
        caddy_with(tmp_path, f"bot.example.com {{\nreverse_proxy 127.0.0.1:{port}\n}}") as (url, _),
        rigged(tmp_path, redis_url=redis.url) as rig,
    ):
        worker = await rig.worker(port=port).start()
        both = [f"{url}/metrics", f"{url}/healthz"]
        assert await public_paths(f"{url}/app/") == await public_paths(f"{url}/telegram?a=b") == both
        findings = [
            each async for each in doctor.examine(Settings(mini_app_url=f"{url}/app/", data_dir=tmp_path))
        ]
        assert [each.grade for each in findings if all(path in each.text for path in both)] == [doctor.NOTE]
        redis.kill()
        assert await worker.health() == 503
        assert await public_paths(f"{url}/app/") == both


@pytest.mark.parametrize(
    ("status", "text"),
    [
        (200, "<html>ok\n"),
        (200, "# TYPE go_threads gauge\n"),
        (200, "long " * 200_000),
        (503, "Service Unavailable\n"),
        (401, "ok\n"),
    ],
    ids=["a page", "other metrics", "a long answer", "down", "a password"],
)
async def test_another_sites_answers_are_not_the_bots(status, text):
    async def answer(_):
        return web.Response(status=status, text=text)

    site = web.Application()
    site.router.add_get("/{path}", answer)
    async with listening(site, "127.0.0.1", 0) as port:
        assert await public_paths(f"http://127.0.0.1:{port}/app/") == []


async def test_nothing_is_public_where_nothing_answers():
    assert await public_paths(f"http://127.0.0.1:{free_port()}/app/") == []
