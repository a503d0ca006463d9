"""The settings, from the environment or a `.env` file. A wrong one is refused by name."""

import base64
import difflib
import hashlib
import io
import ipaddress
import os
import re
from pathlib import Path
from typing import Annotated
from urllib.parse import SplitResult, unquote, urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import BaseModel, Field, ValidationError, field_validator

from telegram_bot.user_input import fold, read_text, visible

SENTINEL_SCHEME = "redis+sentinel"
NO_TOKEN = "BOT_TOKEN is not set: get one from @BotFather in Telegram (/newbot) and put BOT_TOKEN=... in .env"
_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)
_WRONG_ADDRESS = "has a wrong host or port (write / # ? in a password as %2F %23 %3F)"
_COMPOSE_ONLY = ("domain", "compose_profiles", "workers")
_MAX_ENV_BYTES = 64 * 1024
Rate = Annotated[float, Field(ge=1, allow_inf_nan=False)]


class BadSettings(Exception):
    """The message names each wrong setting, and never holds a value."""


class Settings(BaseModel, frozen=True):
    bot_token: str = Field(default="", repr=False)
    webhook_url: str | None = None
    webhook_secret: str | None = Field(default=None, repr=False)
    host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)
    redis_url: str | None = Field(default=None, repr=False)
    data_dir: Path = Field(default_factory=lambda: user_data_path("unobaz", appauthor=False))
    telegram_api_url: str = "https://api.telegram.org"
    proxy_url: str | None = Field(default=None, repr=False)
    group_rate_per_min: Rate = 20
    chat_rate_per_min: Rate = 60
    background_rate_per_sec: Rate = 25
    computer_delay_sec: float = Field(default=2, ge=0, le=60)
    table_pictures: bool = True
    random_tables: bool = True
    support_contact: str | None = Field(default=None, max_length=200)
    mini_app_url: str | None = None

    @property
    def secret(self) -> str:
        """What Telegram must show with each update. The same on every worker."""
        return self.webhook_secret or hashlib.sha256(f"webhook:{self.bot_token}".encode()).hexdigest()

    @property
    def sqlite_file(self) -> Path:
        return self.data_dir / "unobaz.sqlite3"

    @property
    def secrets(self) -> list[str]:
        """What no log may show."""
        passwords = [urlsplit(url).password or "" for url in (self.redis_url, self.proxy_url) if url]
        passwords += re.findall(r"[?&]password=([^&]+)", self.redis_url or "")
        found = [self.bot_token, self.bot_token.partition(":")[2], self.secret, *passwords]
        if login := urlsplit(self.proxy_url or "").netloc.rpartition("@")[0]:
            found.append(base64.b64encode(unquote(login).encode()).decode())  # as an HTTP proxy gets it
        return [secret for secret in (*found, *map(unquote, passwords)) if secret]

    @field_validator(
        "bot_token",
        "host",
        "port",
        "group_rate_per_min",
        "chat_rate_per_min",
        "background_rate_per_sec",
        "computer_delay_sec",
        "table_pictures",
        "random_tables",
        mode="before",
    )
    @classmethod
    def _as_typed(cls, value: object) -> object:
        return fold(value).replace("٫", ".") if isinstance(value, str) else value

    @field_validator("bot_token")
    @classmethod
    def _token(cls, value: str) -> str:
        if not re.fullmatch(r"\d+:[\w-]+", value, re.ASCII):
            raise ValueError("should look like 123456:ABC-def, as @BotFather gives it")
        return value

    @field_validator("webhook_secret")
    @classmethod
    def _secret(cls, value: str | None) -> str | None:
        if value and not re.fullmatch(r"[\w-]{1,256}", value, re.ASCII):
            raise ValueError("may have up to 256 of A-Z, a-z, 0-9, _ and -")
        return value

    @field_validator("webhook_url")
    @classmethod
    def _webhook(cls, value: str | None) -> str | None:
        if not value:
            return None
        url = _url(value, "https", "http")
        if url.path in ("/healthz", "/metrics"):
            raise ValueError("needs a path other than /healthz and /metrics")
        if "://" in url.netloc + url.path:
            raise ValueError("has https:// twice (for Docker Compose, DOMAIN is the bare name)")
        if not _is_loopback(url.hostname or ""):
            if url.scheme != "https":
                raise ValueError("must start with https:// (http:// is for loopback only)")
            if url.port not in _WEBHOOK_PORTS:
                raise ValueError("must use port 443, 80, 88 or 8443, the only ones that Telegram calls")
        return url.geturl()

    @field_validator("mini_app_url")
    @classmethod
    def _mini_app(cls, value: str | None) -> str | None:
        if not value:
            return None
        url = _url(value, "https", "http")
        if url.scheme != "https" and not _is_loopback(url.hostname or ""):
            raise ValueError("must start with https:// (http:// is for loopback only)")
        if url.query or url.fragment or not re.fullmatch(r"[\w./~-]*", url.path, re.ASCII):
            raise ValueError("may have only a plain path after the host, as in https://bot.example.com/app/")
        return url.geturl().rstrip("/") + "/"

    @field_validator("telegram_api_url")
    @classmethod
    def _api(cls, value: str) -> str:
        value = _url(value, "https", "http").geturl().rstrip("/")
        if value.endswith("/bot"):
            raise ValueError("must not end in /bot")
        return value

    @field_validator("redis_url")
    @classmethod
    def _redis(cls, value: str | None) -> str | None:
        if not value:
            return None
        url = _url(value, "redis", "rediss", "unix", SENTINEL_SCHEME)
        if url.scheme == SENTINEL_SCHEME and not re.fullmatch(r"/[^/]+(/\d*)?", url.path):
            raise ValueError(f"should look like {SENTINEL_SCHEME}://HOST:PORT,HOST:PORT/NAME")
        if (
            url.scheme.startswith("redis")
            and url.scheme != SENTINEL_SCHEME
            and not re.fullmatch(r"(/[0-9]*)?", url.path)
        ):
            raise ValueError("may only have a database number after the host")
        return f"{url.scheme}://{url.netloc}{url.path}" + (url.query and f"?{url.query}")

    @field_validator("proxy_url")
    @classmethod
    def _proxy(cls, value: str | None) -> str | None:
        if not value:
            return None
        url = _url(value, "http", "socks5", "socks5h")
        if url.port is None:
            raise ValueError("needs a port, as in socks5://127.0.0.1:1080")
        if not unquote(url.netloc.rpartition("@")[0]).isascii():
            raise ValueError("may have only ASCII characters in its user name and password")
        return url.geturl().replace("socks5h://", "socks5://")  # Names are always looked up by the proxy.

    @field_validator("data_dir")
    @classmethod
    def _folder(cls, value: Path) -> Path:
        if re.search(r"[\x00-\x1f]", str(value)):
            raise ValueError("has a control character: put a path with backslashes in single quotes")
        try:
            return value.expanduser()
        except RuntimeError:
            raise ValueError("starts with ~ but names no home folder") from None


def load(env_file: Path = Path(".env")) -> Settings:
    """The environment wins over the file. Names may be in any letter case, and an empty value is unset."""
    given = {}
    for name, value in (*_read(env_file), *os.environ.items()):
        if value := _unquoted(visible(value).strip()):
            given[name.lower()] = value
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        faults = (
            f"{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise BadSettings("; ".join(faults)) from None


def near_misses(env_file: Path = Path(".env")) -> list[str]:
    """A line for each name that is no setting, but looks like one that isn't given."""
    in_file = {name.lower() for name, value in _read(env_file) if value}
    given = in_file | {name.lower() for name, value in os.environ.items() if value}
    unset = [name for name in Settings.model_fields if name not in given]
    found = []
    for name in sorted(given - {*Settings.model_fields, *_COMPOSE_ONLY}):
        # The environment also holds other programs' names, so there a name must be closer.
        meant = [
            known
            for known in unset
            if known in (f"{name}_url", f"bot_{name}", name.replace("telegram", "bot"))
        ]
        meant += difflib.get_close_matches(name, unset, 1, 0.7 if name in in_file else 0.85)
        meant += ["proxy_url"] * (name in in_file and "proxy" in name and "proxy_url" in unset)
        if meant:
            found.append(f"{name.upper()} is not a setting, and is ignored. Did you mean {meant[0].upper()}?")
    return found


def _read(path: Path) -> list[tuple[str, str]]:
    if not os.path.isfile(path):  # Path.is_file raises in a folder that this user may not enter.
        return []
    try:
        text = visible(read_text(path, _MAX_ENV_BYTES))
    except ValueError as error:
        raise BadSettings(f"{path}: {error}") from None
    pairs = []
    for line in parse_stream(io.StringIO(text, newline=None)):
        if line.error or (line.key and line.value is None):
            skipped = line.original.string.removesuffix(line.original.string.lstrip()).count("\n")
            raise BadSettings(f"{path}, line {line.original.line + skipped}: expected NAME=value")
        if line.key and line.value is not None:
            pairs.append((line.key, line.value))
    return pairs


def _unquoted(value: str) -> str:
    """Without the quotes that a word processor or `docker --env-file` leaves around a value."""
    return value[1:-1].strip() if value[:1] + value[-1:] in ('""', "''", "“”", "‘’", "«»") else value


def _url(value: str, *schemes: str) -> SplitResult:
    try:
        url = urlsplit(value)
        login, at, place = url.netloc.rpartition("@")
        url = url._replace(netloc=login + at + fold(place))
        hosts = [urlsplit(f"//{host}") for host in fold(place).split(",")]
        sound = all(host.hostname and host.port != 0 for host in hosts)
    except ValueError:  # Its message would repeat a part of the value.
        raise ValueError(_WRONG_ADDRESS) from None
    if url.scheme not in schemes:
        raise ValueError("must start with " + " or ".join(f"{scheme}://" for scheme in schemes))
    # In me:12#34@host, the user would pass for the host and a part of the password for its port.
    cut_login = "@" in url.fragment + url.query.partition("=")[0] or re.search(r"@[^/]*:\d+/?$", url.path)
    if cut_login or not (url.path if url.scheme == "unix" else sound):
        raise ValueError(_WRONG_ADDRESS)
    return url


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
