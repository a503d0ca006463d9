import logging

import pytest

from telegram_bot.monitoring import logs
from telegram_bot.settings import BadSettings, Settings, load, near_misses

CLEAN = "BOT_TOKEN=123456:AbC-d_9\nPORT=9000\nTABLE_PICTURES=false\nCOMPUTER_DELAY_SEC=0.5\n"


@pytest.fixture
def from_file(tmp_path, monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)

    def read(content):
        (tmp_path / ".env").write_bytes(content.encode() if isinstance(content, str) else content)
        return load(tmp_path / ".env")

    return read


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("=", ' = "').replace("\n", '"  # note\n'),
        CLEAN.replace("=", "='").replace("\n", "'\n"),
        CLEAN.replace("=", "=“").replace("\n", "”\n"),
        "# توکن\n\n  export " + CLEAN.replace("\n", "\t\nexport ", 2),
        CLEAN.translate(str.maketrans("0123456789.", "۰۱۲۳۴۵۶۷۸۹٫")),
        CLEAN.replace("=", "=\u200f\u202a").replace("\n", "\u202c\u00a0\n"),
        CLEAN.replace("BOT_TOKEN", "bot_token").replace("PORT", "Port").replace("false", "FALSE"),
        CLEAN + "WEBHOOK_URL=\nOTHER_PROGRAM=1",
    ],
    ids=range(12),
)
def test_an_env_file_as_people_save_it_gives_the_same_settings(from_file, saved):
    assert from_file(saved) == Settings(
        bot_token="123456:AbC-d_9", port=9000, table_pictures=False, computer_delay_sec=0.5
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("BOT_TOKEN=hunter2", "BOT_TOKEN: should look like"),
        ("PORT=http", "PORT: "),
        ("PORT=70000", "PORT: "),
        ("GROUP_RATE_PER_MIN=0", "GROUP_RATE_PER_MIN: "),
        ("CHAT_RATE_PER_MIN=nan", "CHAT_RATE_PER_MIN: "),
        ("TABLE_PICTURES=maybe", "TABLE_PICTURES: "),
        ("WEBHOOK_URL=http://bot.example/x", "WEBHOOK_URL: must start with https://"),
        ("WEBHOOK_URL=https://bot.example:8080/x", "WEBHOOK_URL: must use port"),
        ("WEBHOOK_SECRET=hunter2!", "WEBHOOK_SECRET: "),
        ("REDIS_URL=localhost:6379", "REDIS_URL: must start with"),
        ("REDIS_URL=redis://:hunter2/x@host", "REDIS_URL: has a wrong host or port"),
        ("REDIS_URL=redis+sentinel://a:1,b:2", "REDIS_URL: should look like"),
        ("PROXY_URL=ftp://me:hunter2@host:1", "PROXY_URL: must start with"),
        ("PROXY_URL=socks5://me:hunter2@host", "PROXY_URL: needs a port"),
        *((f"PROXY_URL=http://me:12{c}hunter2@host:1", "PROXY_URL: .* in a password") for c in "/#?"),
        ("REDIS_URL=redis://me:12#hunter2@host", "REDIS_URL: .* in a password"),
        ("PROXY_URL=socks5://me:hunter2é@host:1", "PROXY_URL: may have only ASCII"),
        ("WEBHOOK_URL=https://https://bot.example/telegram", "DOMAIN is the bare name"),
        (r'DATA_DIR="C:\new\bot"', "DATA_DIR: .* single quotes"),
        ("DATA_DIR=~hunter2/data", "DATA_DIR: starts with ~"),
        ("TELEGRAM_API_URL=https://api.example/bot", "TELEGRAM_API_URL: must not end"),
        ("\n\n123456:hunter2", "line 3: expected NAME=value"),
        ('BOT_TOKEN="1:hunter2', "line 1: expected NAME=value"),
        (b"# \xcf\xe6\nPORT=1", "save it as UTF-8"),
    ],
)
def test_a_wrong_setting_is_refused_by_name_without_its_value(from_file, line, cause):
    with pytest.raises(BadSettings, match=cause) as refusal:
        from_file(line)
    assert "hunter2" not in str(refusal.value)


def test_the_environment_wins_over_the_file(from_file, monkeypatch):
    monkeypatch.setenv("PORT", "۱۲۳")
    assert from_file(CLEAN).port == 123


def test_a_password_may_hold_a_dollar_sign(from_file):
    assert from_file("REDIS_URL=redis://:a${HOME}b@host").redis_url == "redis://:a${HOME}b@host"


def test_persian_digits_are_read_in_an_address_and_kept_in_a_password(from_file):
    settings = from_file("PROXY_URL=SOCKS5://۱۲۷.۰.۰.۱:۱۰۸۰\nREDIS_URL=redis://:۱@host:۶۳۷۹/1?db=1")
    assert settings.proxy_url == "socks5://127.0.0.1:1080"
    assert settings.redis_url == "redis://:۱@host:6379/1?db=1"
    assert from_file("REDIS_URL=unix:///run/redis.sock").redis_url == "unix:///run/redis.sock"


def test_no_secret_reaches_the_log_even_in_a_traceback():
    settings = Settings(
        bot_token="1:t0ken", redis_url="redis://:p%40ss@host", proxy_url="http://me:pr0xy@host:1"
    )
    failure = RuntimeError(
        f"{settings.bot_token} {settings.redis_url} p@ss {settings.proxy_url} {settings.secret}"
    )
    record = logging.makeLogRecord({"msg": repr(settings), "exc_info": (RuntimeError, failure, None)})
    line = logs.Redacting(settings.secrets).format(record)
    assert "RuntimeError: *** redis://:***@host *** http://me:***@host:1 ***" in line and "t0ken" not in line


@pytest.mark.parametrize(
    ("in_file", "in_environment", "meant"),
    [
        ("REDIS_ULR", "", "REDIS_URL"),
        ("", "REDIS_ULR", "REDIS_URL"),
        ("", "PROXY", "PROXY_URL"),
        ("HTTPS_PROXY", "", "PROXY_URL"),
        ("prot", "", "PORT"),
        ("TELEGRAM_TOKEN", "", "BOT_TOKEN"),
        ("TOKEN", "BOT_TOKEN", None),
        (
            "DOMAIN WORKERS COMPOSE_PROFILES TZ",
            "HOSTNAME HOME PATH HTTPS_PROXY REDIS_PORT XDG_DATA_DIRS",
            None,
        ),
    ],
)
def test_a_near_miss_of_a_name(tmp_path, monkeypatch, in_file, in_environment, meant):
    (tmp_path / ".env").write_text("".join(f"{name}=x\n" for name in in_file.split()))
    with monkeypatch.context() as patch:
        patch.setattr("os.environ", dict.fromkeys(in_environment.split(), "x"))
        found = near_misses(tmp_path / ".env")
    assert [line.split()[-1] for line in found] == ([f"{meant}?"] if meant else [])
