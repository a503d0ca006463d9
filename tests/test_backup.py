import asyncio
import hashlib
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from telegram_bot import app
from telegram_bot.cli import cli
from telegram_bot.settings import Settings
from telegram_bot.storage.documents.damaged import Damaged
from telegram_bot.storage.documents.format import decode
from telegram_bot.storage.documents.stamp import STAMP, Stamp
from telegram_bot.storage.port import Job, Write
from tests.servers import RedisServer

FIXTURE = Path(__file__).parent / "formats" / "1.backup"


@pytest.fixture(autouse=True)
def away_from_any_env_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def unobaz(*arguments, input=None, **settings):
    env = {"REDIS_URL": None} | {name.upper(): str(value) for name, value in settings.items()}
    return CliRunner().invoke(cli, list(map(str, arguments)), env=env, input=input)


def documents(path):
    entries = map(json.loads, path.read_bytes().splitlines())
    return {
        entry["key"]: (entry["value"], entry["ttl"] is None)
        for entry in entries
        if entry.get("key", STAMP.key) != STAMP.key
    }


def signed(data):
    """With a last line that fits the others."""
    body = b"".join(data.splitlines(True)[:-1])
    return body + json.dumps({"type": "end", "sha256": hashlib.sha256(body).hexdigest()}).encode()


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


def test_a_dash_is_standard_output_or_input(tmp_path):
    unobaz("restore", FIXTURE, data_dir=tmp_path / "one")
    saved = unobaz("backup", "-", data_dir=tmp_path / "one")
    assert "Saved" in saved.stderr and not Path("-").exists()
    assert unobaz("restore", "-", input=saved.stdout_bytes, data_dir=tmp_path / "two").exit_code == 0
    unobaz("backup", "after", data_dir=tmp_path / "two")
    assert documents(tmp_path / "after") == documents(FIXTURE)


@pytest.mark.parametrize("content", [b'[1,{"id":7}]', b"\xff not\nJSON"])
def test_both_name_a_damaged_document_and_keep_it_and_the_rest(tmp_path, content):
    one, two = (Settings(data_dir=tmp_path / name) for name in ("one", "two"))
    unobaz("restore", FIXTURE, data_dir=one.data_dir)
    broken = [Write("game:broken", content)], [Job("chat:5", "notice:broken", 0, content)]
    asyncio.run(app.open_store(one).commit({}, *broken))
    saved = unobaz("backup", "file", data_dir=one.data_dir)
    assert "'notice:broken' in 'chat:5' is damaged" in saved.stderr
    for result in (saved, unobaz("restore", "file", data_dir=two.data_dir)):
        assert result.exit_code == 0 and "'game:broken' is damaged" in result.stderr
    gone, kept = asyncio.run(app.open_store(two).read(["game:broken", "damaged:game:broken"]))
    assert gone is None and decode(kept, Damaged).content == content
    unobaz("backup", "after", data_dir=two.data_dir)
    assert documents(tmp_path / "after").keys() == {*documents(FIXTURE), "damaged:game:broken"}


@pytest.mark.parametrize("value", [b"[1,{}]", b"not JSON"])
def test_an_earlier_releases_backup_of_a_damaged_document_restores_the_rest(tmp_path, value):
    line = b'{"type":"document","key":"game:broken","ttl":null,"value":%s}\n' % value
    data = signed(FIXTURE.read_bytes().replace(b"\n", b"\n" + line, 1))
    result = unobaz("restore", "-", input=data, data_dir=tmp_path)
    assert result.exit_code == 0 and "game:broken" in result.stderr
    unobaz("backup", "after", data_dir=tmp_path)
    assert documents(FIXTURE).keys() <= documents(tmp_path / "after").keys()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[: len(data) // 2], "damaged"),
        (lambda data: b"".join(data.splitlines(True)[:-1]), "cut short"),
        (lambda data: data.replace("سارا".encode(), "سورا".encode(), 1), "checksum"),
        (lambda data: data + data, "checksum"),
        (lambda data: data.replace(b'"format":1', b'"format":99', 1), "upgrade unobaz"),
        (lambda data: signed(data.replace(b'"value":[1,', b'"value":[99,', 1)), "upgrade unobaz"),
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
