"""`unobaz doctor`: checks a set-up, and says how to mend each fault. It changes nothing that the bot uses."""

import contextlib
import os
import time
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from redis.exceptions import RedisError, ResponseError
from telegram import Bot, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from telegram_bot import app
from telegram_bot.api.registration import is_certificate_error
from telegram_bot.commands import doctor_mini_app
from telegram_bot.settings import NO_TOKEN, Settings, near_misses
from telegram_bot.storage.documents.format import NewerFormat
from telegram_bot.storage.documents.stamp import check_format, is_older
from telegram_bot.storage.port import StoreDown
from telegram_bot.storage.probe import try_a_write
from telegram_bot.storage.redis import RedisStore

OK, NOTE, FAULT = "ok", "note", "FAULT"
_RECENT = 60 * 60
_OLDEST_REDIS = (6, 2)
_CERTIFICATE = (
    "its certificate is not trusted ({error}). Check this machine's clock and its ca-certificates package, "
    "and that nothing on the way intercepts TLS. For an authority of your own, {own}."
)

# Each Redis setting, the value that it needs, and what happens otherwise.
_REDIS_NEEDS = (
    ("appendonly", "yes", "a crash would lose the games"),
    ("appendfsync", "always", "a power cut could lose moves that were acknowledged"),
    ("maxmemory-policy", "noeviction", "Redis may evict games when its memory is full"),
)


class Finding(NamedTuple):
    grade: str
    subject: str
    text: str


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    for miss in near_misses():
        yield Finding(NOTE, "settings", miss)
    for checks in (_telegram(settings), _store(settings)):
        async for finding in checks:
            yield finding
    if url := settings.mini_app_url:
        fault = await doctor_mini_app.find_fault(url)
        yield Finding(FAULT if fault else OK, "Mini App", fault or f"the page and its stream answer at {url}")
    if public := await _public_paths(settings):
        mend = "Have your proxy pass on only the webhook and the Mini App, as the files in deploy/host/ do."
        yield Finding(NOTE, "proxy", f"anyone can read {' and '.join(public)}. {mend}")


async def _public_paths(settings: Settings) -> list[str]:
    """An address that is the worker's own has no proxy in front of it."""
    own = (settings.host, settings.port)
    urls = (url for url in (settings.webhook_url, settings.mini_app_url) if url)
    proxied = [url for url in urls if (urlsplit(url).hostname, urlsplit(url).port) != own]
    return list(dict.fromkeys([path for url in proxied for path in await doctor_mini_app.public_paths(url)]))


async def _telegram(settings: Settings) -> AsyncIterator[Finding]:
    if not settings.bot_token:
        yield Finding(FAULT, "token", NO_TOKEN)
        return
    bot, way = app.make_bot(settings), "through PROXY_URL" if settings.proxy_url else "directly"
    try:
        await bot.initialize()
        yield Finding(OK, "Telegram", f"reached {way}")
        yield _account(bot)
        for finding in modes(bot):
            yield finding
        if settings.mini_app_url:
            yield _main_app(bot)
        for finding in _webhook(settings, await bot.get_webhook_info()):
            yield finding
    except InvalidToken:
        yield Finding(
            FAULT, "token", "Telegram rejects BOT_TOKEN. Get the current one from @BotFather (/token)."
        )
    except TelegramError as error:
        mend = (
            "Check that the proxy is up, and its address and password"
            if settings.proxy_url
            else "Where Telegram is blocked, set PROXY_URL"
        )
        text = f"not reached {way} ({error}). {mend}; check TELEGRAM_API_URL if you set it."
        if is_certificate_error(error):
            text = _CERTIFICATE.format(error=error, own="put SSL_CERT_FILE in the environment")
        yield Finding(FAULT, "Telegram", text)
    finally:
        await bot.request.shutdown()


def _account(bot: Bot) -> Finding:
    if bot.can_join_groups is False:
        return Finding(
            FAULT, "token", f"@{bot.username} may not join groups. Tell @BotFather /setjoingroups."
        )
    return Finding(OK, "token", f"it belongs to @{bot.username}")


def modes(bot: Bot) -> list[Finding]:
    switches = {
        "inline mode": (bot.bot.supports_inline_queries, "send /setinline to @BotFather and choose the bot"),
        "guest mode": (
            bot.bot.supports_guest_queries,
            "turn Guest Mode on in the bot's settings in @BotFather",
        ),
    }
    off = "it is off, and `unobaz run` turns it on. If it stays off, {steps}; then restart the bot."
    return [
        Finding(OK, mode, "it is on") if is_on else Finding(NOTE, mode, off.format(steps=steps))
        for mode, (is_on, steps) in switches.items()
    ]


def _main_app(bot: Bot) -> Finding:
    if bot.bot.has_main_web_app:
        return Finding(OK, "Mini App", "the bot has a main app, which should be at MINI_APP_URL")
    mend = "To open it from groups too, give @BotFather MINI_APP_URL as the main app, and restart the bot."
    return Finding(NOTE, "Mini App", f"the bot has no main app, so it opens from private chats only. {mend}")


def _webhook(settings: Settings, info: WebhookInfo) -> list[Finding]:
    wanted, waiting = settings.webhook_url, info.pending_update_count
    if not info.url:
        text = "not registered yet; `unobaz run` does that" if wanted else "none, as polling needs"
        return [Finding(NOTE if wanted else OK, "webhook", text)]
    if info.url != wanted:
        mend = "Stop any other copy of this bot, or give it the same WEBHOOK_URL; then restart `unobaz run`."
        return [Finding(FAULT, "webhook", f"Telegram posts to {info.url}, which is not WEBHOOK_URL. {mend}")]
    found = [Finding(OK, "webhook", f"registered at {info.url}; {waiting} updates are waiting")]
    if info.last_error_date:
        age, error = time.time() - info.last_error_date.timestamp(), info.last_error_message or ""
        text = f"its last error, {round(age / 60)} min ago: {error}. {_webhook_remedy(error)}"
        found.append(Finding(FAULT if waiting or age < _RECENT else NOTE, "webhook", text))
    return found


def _webhook_remedy(error: str) -> str:
    remedies = {
        "403": "Give every worker the same BOT_TOKEN and WEBHOOK_SECRET, and restart them.",
        "404": "Have your HTTPS proxy pass on the path of WEBHOOK_URL unchanged.",
        "503": "The workers could not reach their store, or none was up.",
        "ssl": "Give the domain a valid certificate.",
    }
    otherwise = (
        "Check that the bot runs, and that WEBHOOK_URL leads to HOST:PORT through DNS and the firewall."
    )
    return next((remedy for sign, remedy in remedies.items() if sign in error.lower()), otherwise)


async def _store(settings: Settings) -> AsyncIterator[Finding]:
    store = None
    if not settings.redis_url and not settings.sqlite_file.exists():
        yield _unused_folder(settings.sqlite_file.absolute())
        return
    try:
        store = app.open_store(settings)
        if (found := await check_format(store)) and is_older(found):
            yield Finding(NOTE, "store", "an older unobaz last ran on it. Restart the bot with this release.")
        await try_a_write(store)
        where = "Redis" if settings.redis_url else f"the SQLite file in {settings.data_dir}"
        yield Finding(OK, "store", f"{where} takes reads and writes")
        if isinstance(store, RedisStore):
            for finding in await _redis(store.client):
                yield finding
    except NewerFormat as error:
        yield Finding(FAULT, "store", f"{error}.")
    except (StoreDown, RedisError) as error:
        mend = (
            "Check that Redis runs, has room and is not a replica, and the address and password in REDIS_URL."
            if settings.redis_url
            else "Set DATA_DIR to a folder that this user can write to, or restore a backup into a new one."
        )
        text = f"{str(error).rstrip('.')}. {mend}"
        if settings.redis_url and is_certificate_error(error):
            text = _CERTIFICATE.format(error=error, own="add ?ssl_ca_certs=FILE to REDIS_URL")
        yield Finding(FAULT, "store", text)
    finally:
        if store:
            await store.close()


def _unused_folder(file: Path) -> Finding:
    """Looking must not create the store."""
    nearest = next(folder for folder in file.parents if folder.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK):
        return Finding(OK, "store", f"there is no SQLite file yet; the first start makes {file}")
    mend = "Set DATA_DIR to a folder that this user can write to."
    return Finding(FAULT, "store", f"{file} can't be made, since {nearest} is no writable folder. {mend}")


async def _redis(client: Any) -> list[Finding]:
    info: dict[str, Any] = {}
    config: dict[str, str] = {}
    with contextlib.suppress(ResponseError):  # An ACL or a hosted server may hide INFO, CONFIG or both.
        info = await client.info()
        config["appendonly"] = "yes" if info.get("aof_enabled") else "no"
    for name, *_ in _REDIS_NEEDS:
        with contextlib.suppress(ResponseError):
            config |= await client.config_get(name)
    if policy := info.get("maxmemory_policy"):
        config["maxmemory-policy"] = policy
    found = [_redis_setting(name, config.get(name), needed, risk) for name, needed, risk in _REDIS_NEEDS]
    if not (version := str(info.get("redis_version", ""))):
        found.append(Finding(NOTE, "Redis", "it doesn't tell its version; make sure that it is 6.2 or newer"))
    elif tuple(map(int, version.split(".")[:2])) < _OLDEST_REDIS:
        found.append(Finding(FAULT, "Redis", f"version {version} is too old. Install 6.2 or newer."))
    return found


def _redis_setting(name: str, value: str | None, needed: str, risk: str) -> Finding:
    if value is None:
        return Finding(NOTE, "Redis", f"it doesn't tell its {name}; make sure that it is {needed}")
    if value != needed:
        return Finding(FAULT, "Redis", f"{name} is {value}, so {risk}. Put `{name} {needed}` in redis.conf.")
    return Finding(OK, "Redis", f"{name} is {value}")
