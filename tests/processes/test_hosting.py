"""What a host deploys and watches: the Compose files, the Caddyfile, the unit, the metrics and the log."""

import asyncio
import contextlib
import json
import re
import socket
import struct
import subprocess
from pathlib import Path

import aiohttp
import pytest
import yaml

from core.cards import DECK
from locales import LANGUAGES, words
from telegram_bot.screens.cards import card_name, label
from telegram_bot.simulator import Fault
from tests.processes.players import Table, stalling
from tests.processes.rig import rigged, until
from tests.processes.running import OTHER_LOOPBACK, running
from tests.servers import free_port, need

ROOT = Path(__file__).parents[2]
COMPOSE = yaml.safe_load((ROOT / "docker-compose.yml").read_text("utf-8"))
MODES = yaml.safe_load((ROOT / "deploy/modes.yml").read_text("utf-8"))["services"]
WEBHOOK_URL = MODES["bot-https"]["environment"]["WEBHOOK_URL"].replace("${DOMAIN:-}", "bot.example")


def service(name, **env):
    """With the mode that these variables choose. `${A:+text}` is the text if A is set."""
    own = COMPOSE["services"][name]
    mode = own["extends"]["service"]
    while found := re.search(r"\$\{(\w+)(?::\+([^${}]*))?\}", mode):
        value = env.get(found[1], "")
        mode = mode.replace(found[0], value if found[2] is None else value and found[2])
    return (
        MODES[mode] | own | {"environment": MODES[mode].get("environment", {}) | own.get("environment", {})}
    )


@pytest.mark.parametrize("env", [{}, {"DOMAIN": "bot.example"}, {"COMPOSE_PROFILES": "https"}])
def test_short_of_both_the_domain_and_the_profile_one_worker_polls(env):
    bot, caddy = service("bot", **env), service("caddy", **env)
    assert "WEBHOOK_URL" not in bot["environment"] and "deploy" not in bot
    assert all(port.startswith("127.0.0.1:") for port in bot["ports"])
    assert caddy["profiles"] == ["https"] and not {"ports", "restart"} & set(caddy)
    refusal = subprocess.run(caddy["command"], capture_output=True, text=True, check=False)
    assert refusal.returncode and "DOMAIN" in refusal.stderr and "COMPOSE_PROFILES" in refusal.stderr


def test_with_both_every_worker_takes_the_webhook_behind_caddy():
    bot, caddy = (service(name, DOMAIN="bot.example", COMPOSE_PROFILES="https") for name in ("bot", "caddy"))
    assert [name for name, found in COMPOSE["services"].items() if "build" in found] == ["bot"]
    assert bot["environment"]["WEBHOOK_URL"] and "WORKERS" in bot["deploy"]["replicas"]
    assert bot["ports"] == ["127.0.0.1::8080"]
    assert "443:443" in caddy["ports"] and caddy["healthcheck"]
    assert bot["restart"] == caddy["restart"] == "unless-stopped"
    config, certificates = (volume.partition(":")[0] for volume in caddy["volumes"])
    assert (ROOT / "deploy" / config).is_file() and certificates in COMPOSE["volumes"]


def test_compose_has_a_durable_redis_that_is_not_exposed():
    bot, redis = service("bot"), COMPOSE["services"]["redis"]
    for option in ("--appendonly yes", "--appendfsync always", "--maxmemory-policy noeviction"):
        assert option in redis["command"]
    assert redis["volumes"] == ["redis:/data"] and "redis" in COMPOSE["volumes"]
    assert "ports" not in redis and redis["restart"] == "unless-stopped"
    assert all(COMPOSE["networks"][name]["internal"] for name in redis["networks"])
    assert set(redis["networks"]) < set(bot["networks"])
    assert redis["healthcheck"] and bot["depends_on"]["redis"]["condition"] == "service_healthy"


class DockerDns(asyncio.DatagramProtocol):
    """Gives both workers' addresses for any name, even once one of them is dead."""

    ADDRESSES = ("127.0.0.1", OTHER_LOOPBACK)

    def connection_made(self, transport):
        self._transport = transport

    def datagram_received(self, query, client):
        question = query[12 : query.index(0, 12) + 5]
        addresses = self.ADDRESSES if question.endswith(b"\0\1\0\1") else ()
        header = query[:2] + struct.pack("!5H", 0x8580, 1, len(addresses), 0, 0)
        records = (struct.pack("!3HIH", 0xC00C, 1, 1, 0, 4) + socket.inet_aton(a) for a in addresses)
        self._transport.sendto(header + question + b"".join(records), client)


def within(config, key):
    """The values of this key, at any depth."""
    if isinstance(config, dict) and key in config:
        return [config[key]]
    children = config.values() if isinstance(config, dict) else config if isinstance(config, list) else ()
    return [value for child in children for value in within(child, key)]


@contextlib.asynccontextmanager
async def caddy(folder, workers_port):
    """The shipped Caddyfile on loopback, with no certificates and a DNS of its own. Gives its URL and log."""
    port = free_port()
    env = {"DOMAIN": "127.0.0.1"} | dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    adapt = [need("caddy"), "adapt", "--config", ROOT / "deploy/Caddyfile"]
    config = json.loads(subprocess.run(adapt, env=env, capture_output=True, check=True).stdout)
    assert config["admin"]["disabled"] and list(config["apps"]) == ["http"]
    [server] = config["apps"]["http"]["servers"].values()
    assert server["listen"] == [":443"]
    dns, _ = await asyncio.get_running_loop().create_datagram_endpoint(DockerDns, ("127.0.0.1", 0))
    resolver = {"addresses": [f"udp/127.0.0.1:{dns.get_extra_info('sockname')[1]}"]}
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable": True}}
    for upstreams in within(server, "dynamic_upstreams"):
        assert upstreams["port"] == COMPOSE["services"][upstreams["name"]]["environment"]["PORT"]
        upstreams |= {"port": str(workers_port), "resolver": resolver}
    (folder / "caddy.json").write_text(json.dumps(config))
    with contextlib.closing(dns):
        async with running(folder, port, "caddy", "run", "--config", "caddy.json", env=env) as log:
            yield f"http://127.0.0.1:{port}", log


async def test_two_workers_behind_caddy_finish_a_game_though_one_is_killed(tmp_path, redis):
    port = free_port()
    async with (
        caddy(tmp_path, port) as (url, log),
        rigged(tmp_path, redis_url=redis.url, webhook_url=WEBHOOK_URL) as rig,
        aiohttp.ClientSession(url) as public,
    ):
        first, second = [await rig.worker(host=host, port=port).start() for host in DockerDns.ADDRESSES]
        second.url = f"http://{OTHER_LOOPBACK}:{port}"

        async def through_caddy(webhook, secret, body):
            path, headers = webhook.partition("bot.example")[2], {"X-Telegram-Bot-Api-Secret-Token": secret}
            async with public.post(path, data=body, headers=headers) as response:
                rig.statuses.append(response.status)
                return response.status, await response.read()

        rig.tg.post = through_caddy
        for method in ("GET", "POST"):
            for path in ("/", "/healthz", "/metrics", "/telegram/x", "/telegram/..%2Fmetrics"):
                async with public.request(method, path) as response:
                    assert (response.status, await response.text()) == (404, "")

        table = await Table(rig.tg, 3).open()
        table.deal()
        await table.play(taps=6, choose=stalling)
        await rig.tg.idle()
        assert await first.metric("unobaz_updates_total") and await second.metric("unobaz_updates_total")
        first.kill()
        for _ in DockerDns.ADDRESSES:  # One of these goes to the dead worker first.
            assert (await through_caddy(WEBHOOK_URL, "wrong", b"{}"))[0] == 403
        rig.statuses.clear()
        await table.play()
        assert table.is_over and set(rig.statuses) == {200}

        second.kill()
        assert (await through_caddy(WEBHOOK_URL, "hunter2", b"{}"))[0] >= 500
        await until(lambda: "http.log.error" in log.read_text(), "Caddy to log the failure")
        assert "hunter2" not in log.read_text()


def test_systemd_accepts_every_line_of_the_units(tmp_path):
    units = [tmp_path / path.name for path in ROOT.glob("deploy/unobaz*")]
    for unit in units:
        text = (ROOT / "deploy" / unit.name).read_text("utf-8")
        unit.write_text(text.replace("/opt/unobaz/bin/unobaz", need("true")))
    if not Path("/usr/bin/systemd-analyze").exists():
        pytest.skip("this system has no systemd")
    verify = ["systemd-analyze", "verify", *units]
    result = subprocess.run(verify, capture_output=True, text=True, check=False)
    assert result.returncode == 0 and "unobaz" not in result.stderr, result.stderr


async def test_the_metrics_count_a_game_and_the_log_names_it_but_no_card(rig):
    [worker] = await rig.start()
    table = await Table(rig.tg, 3).open()
    table.deal()
    await table.play(taps=2, choose=stalling)
    faults = [Fault(502, "Bad Gateway"), Fault(429, "Too Many Requests: retry after 1", retry_after=1)]
    rig.tg.fault = lambda method, _: faults.pop() if faults and method == "editMessageText" else None
    await table.play()

    assert await worker.metric("unobaz_games_total") == 2  # one opened, one closed
    assert await worker.metric("unobaz_moves_total") >= 7
    assert await worker.metric("unobaz_delivery_lag_seconds_count") >= len(table.tapped)
    assert await worker.metric("unobaz_delivery_lag_seconds_sum") > 0
    assert await worker.metric("unobaz_rate_limited_total") == 1
    assert await worker.metric("unobaz_errors_total") == 1

    _, *lines = worker.output.splitlines()
    assert len(lines) >= 4 and all(f"game {table.game}: " in line for line in lines)
    log = worker.output.replace(table.game, "")
    assert not set(re.findall(r"[\w+]+", log)) & set(DECK)
    spellings = {
        spell(words(tag), card) for spell in (label, card_name) for tag in LANGUAGES for card in DECK
    }
    assert not [spelling for spelling in spellings if spelling in log]
