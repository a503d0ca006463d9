import asyncio
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from telegram_bot import app
from telegram_bot.cli import cli
from telegram_bot.commands import backup as backups
from telegram_bot.settings import Settings
from telegram_bot.storage.documents.stamp import STAMP, Stamp
from telegram_bot.storage.port import Write
from tests.scenery import staged
from tests.servers import RedisServer

FIXTURE = Path(__file__).parent / "formats" / "1.backup"


@pytest.fixture(autouse=True)
def away_from_any_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def unobaz(*arguments, **settings):
    env = {"REDIS_URL": None} | {name.upper(): str(value) for name, value in settings.items()}
    return CliRunner().invoke(cli, list(map(str, arguments)), env=env)


def documents(path):
    entries = map(json.loads, path.read_bytes().splitlines())
    return {
        entry["key"]: (entry["value"], entry["ttl"] is None)
        for entry in entries
        if entry.get("key", STAMP.key) != STAMP.key
    }


def jobs(path):
    entries = map(json.loads, path.read_bytes().splitlines())
    return {(entry["lane"], entry["name"]): entry["payload"] for entry in entries if "lane" in entry}


def test_everything_moves_from_sqlite_to_redis_and_back(tmp_path):
    first, second, third = (tmp_path / name for name in "abc")
    assert "items" in unobaz("restore", FIXTURE, data_dir=tmp_path / "one").stderr
    assert unobaz("backup", first, data_dir=tmp_path / "one").exit_code == 0
    with RedisServer() as redis:
        assert unobaz("restore", first, redis_url=redis.url).exit_code == 0
        assert unobaz("backup", second, redis_url=redis.url).exit_code == 0
        assert "--force" in unobaz("restore", first, redis_url=redis.url).stderr
    unobaz("restore", second, data_dir=tmp_path / "two")
    unobaz("backup", third, data_dir=tmp_path / "two")
    assert documents(third) == documents(FIXTURE) and jobs(third).items() >= jobs(FIXTURE).items()
    assert third.stat().st_mode & 0o777 == 0o600


@staged
async def test_a_game_in_progress_goes_on_after_a_restore(stage, tmp_path):
    people = await stage.dealt(3)
    await stage.crash()
    await backups.backup(stage.store, tmp_path / "file", False, lambda *_: None)
    await stage.store.clear()
    await backups.restore(stage.store, tmp_path / "file", False, lambda *_: None)
    await stage.start()
    await stage.play_hand(people)
    assert (await stage.match()).hand.points


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"".join(data.splitlines(True)[:-1]), "cut short"),
        (lambda data: data.replace("سارا".encode(), "سورا".encode(), 1), "checksum"),
        (lambda data: data + data, "checksum"),
        (lambda data: data.replace(b'"format":1', b'"format":99', 1), "upgrade unobaz"),
        (lambda data: data.replace(b'"value":[1,', b'"value":[99,', 1), "upgrade unobaz"),
        (lambda data: b"SQLite format 3\0\xff", "not a unobaz backup"),
    ],
    ids=range(8),
)
def test_a_damaged_or_newer_backup_is_refused_before_anything_is_changed(tmp_path, spoil, cause):
    (tmp_path / "bad").write_bytes(spoil(FIXTURE.read_bytes()))
    unobaz("restore", FIXTURE, data_dir=tmp_path)
    result = unobaz("restore", "--force", "bad", data_dir=tmp_path)
    assert result.exit_code == 2 and cause in result.stderr and result.stderr.count("\n") == 1
    unobaz("backup", "after", data_dir=tmp_path)
    assert documents(tmp_path / "after") == documents(FIXTURE)


def test_changed_line_ends_are_no_damage(tmp_path):
    (tmp_path / "crlf").write_bytes(FIXTURE.read_bytes().replace(b"\n", b"\r\n"))
    assert unobaz("restore", "crlf", data_dir=tmp_path).exit_code == 0


def test_existing_data_and_files_are_replaced_only_when_asked(tmp_path):
    unobaz("restore", FIXTURE, data_dir=tmp_path)
    (tmp_path / "notes").write_text("mine")
    assert unobaz("backup", "notes", data_dir=tmp_path).exit_code == 2
    assert (tmp_path / "notes").read_text() == "mine"
    assert "No such file" in unobaz("backup", "nowhere/file", data_dir=tmp_path).stderr
    assert unobaz("restore", FIXTURE, data_dir=tmp_path).exit_code == 2
    assert unobaz("restore", FIXTURE, "--force", data_dir=tmp_path).exit_code == 0


@pytest.mark.parametrize("command", [["restore", "--force", FIXTURE], ["backup", "file"], ["run"]])
def test_a_newer_versions_data_is_never_overwritten(tmp_path, command):
    store, newer = (
        app.open_store(Settings(data_dir=tmp_path)),
        Write(STAMP.key, b"[%d,{}]" % (Stamp.version() + 1)),
    )
    asyncio.run(store.commit({}, [newer]))
    result = unobaz(*command, data_dir=tmp_path, bot_token="1:x", telegram_api_url="http://127.0.0.1:1")
    assert result.exit_code == 1 and "upgrade unobaz" in result.stderr
    assert asyncio.run(store.read([STAMP.key])) == [newer.value]
