"""A host's slip loses nothing."""

import asyncio
import codecs
from functools import partial
from types import SimpleNamespace

import pytest

from telegram_bot import app
from telegram_bot.commands import backup, controls, overview, stores
from telegram_bot.settings import Settings
from telegram_bot.simulator import Delay
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.stamp import STAMP
from tests.messages import says
from tests.scenery import said, staged
from tests.servers import RedisServer
from tests.test_backup import FIXTURE, away_from_any_env_file, documents, unobaz  # noqa: F401

READING = [("status",), ("games",), ("groups",), ("blocks",), ("backup", "--force", "Fri.backup")]
STEERING = [("close", "x"), ("block", "5"), ("unblock", "5"), ("announce", "hi"), ("maintenance", "on")]


def in_store(work, **settings):
    async def run():
        store = app.open_store(Settings(**settings))
        try:
            return await work(store)
        finally:
            await store.close()

    return asyncio.run(run())


async def everything(store):
    return [item[:2] async for item in store.export()]


def test_only_run_and_restore_create_a_file(tmp_path):
    (good := tmp_path / "Fri.backup").write_text("good")
    for command in (*READING, *STEERING):
        result = unobaz(*command, data_dir=tmp_path / "data")
        assert result.exit_code == 1 and f"{tmp_path}/data/unobaz.sqlite3" in result.output, command
        assert f"There is no {tmp_path}/.env" in result.output
    assert "ok    store" in unobaz("doctor", data_dir=tmp_path / "data").output
    assert list(tmp_path.iterdir()) == [good] and good.read_text() == "good"


def test_an_unused_redis_is_refused_by_its_address_and_stays_empty():
    with RedisServer("--requirepass", "hunter2") as server:
        url = f"redis://:hunter2@127.0.0.1:{server.port}/3"
        assert "ok    store" in unobaz("doctor", redis_url=url).output
        for command in (*READING, *STEERING):
            result = unobaz(*command, redis_url=url)
            assert result.exit_code == 1 and f"redis://127.0.0.1:{server.port}/3" in result.output, command
        assert in_store(everything, redis_url=url) == []


def test_an_older_releases_store_can_be_looked_at_and_is_not_steered_or_changed(tmp_path):
    assert unobaz("restore", FIXTURE, data_dir=tmp_path).exit_code == 0
    in_store(lambda store: store.commit({}, [STAMP]), data_dir=tmp_path)
    before = in_store(everything, data_dir=tmp_path)
    for command in READING:
        assert unobaz(*command, data_dir=tmp_path).exit_code == 0, command
    for command in STEERING:
        result = unobaz(*command, data_dir=tmp_path)
        assert result.exit_code == 1 and "Restart the bot with this release" in result.output, command
    assert "older unobaz" in unobaz("doctor", data_dir=tmp_path).output
    assert in_store(everything, data_dir=tmp_path) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_backup_that_an_editor_has_saved_restores_the_same(tmp_path, encoding):
    saved = FIXTURE.read_text("utf-8").replace("\n", "\r\n").encode(encoding)
    for name, data in (("clean", FIXTURE.read_bytes()), ("edited", saved)):
        assert unobaz("restore", "-", input=data, data_dir=tmp_path / name).exit_code == 0
        unobaz("backup", tmp_path / f"{name}.backup", data_dir=tmp_path / name)
    assert documents(tmp_path / "edited.backup") == documents(tmp_path / "clean.backup") != {}


def test_half_a_character_at_its_end_is_named(tmp_path):
    cut = codecs.BOM_UTF16_LE + FIXTURE.read_text("utf-8").encode("utf-16-le")[:1001]
    result = unobaz("restore", "-", input=cut, data_dir=tmp_path)
    assert result.exit_code == 2 and "cut short" in result.output


@pytest.mark.parametrize("telegram_answers", [True, False])
@staged
async def test_restore_refuses_beside_a_running_bot_and_works_after_a_crash(
    stage, monkeypatch, telegram_answers
):
    monkeypatch.setattr(stores, "time", SimpleNamespace(time=stage.wall_time))
    await stage.dealt(2)
    if not telegram_answers:
        stage.tg.fault = lambda *_: Delay(3600)
        await stage.wait(5)
    before, restore = (
        await stage.stored(),
        partial(backup.restore, stage.store, FIXTURE, True, lambda *_: None),
    )
    with pytest.raises(stores.WrongStore, match="running"):
        await restore()
    assert [item for item in await stage.stored() if item[0].startswith("person")] == [
        item for item in before if item[0].startswith("person")
    ]
    await stage.crash()
    assert await restore()
    stage.tg.fault, stage.worker = None, asyncio.create_task(asyncio.Event().wait())


@staged
async def test_the_host_lists_groups_and_blocks_and_reaches_those_that_played_lately(stage):
    db, groups = stage.services.db, {}
    for title, days_later in (("قدیمی", 31), ("تازه", 0), ("بسته", 0)):
        sara, _ = await stage.dealt(2, title=title)
        await stage.say(sara, "/end", stage.group, wait=30)
        groups[title] = stage.group
        await stage.skip_to(stage.wall_time() + days_later * DAY + 5)
    for id in (groups["بسته"].id, sara.id):
        await db.transact(partial(controls.block, stage.services.runner, str(id)))
    *_, oldest = listed = await overview.groups(db, "")
    assert len(listed) == 3 and "2026-12-25" in oldest and "قدیمی" in oldest
    assert [line.endswith("blocked") for line in await overview.groups(db, "بسته")] == [True]
    group, person = await overview.blocks(db)
    assert "بسته" in group and f"{sara.id}  person" in person and "سارا" in person
    assert (await controls.announce("سلام", db)).endswith(" 0")
    assert (await controls.announce("سلام", db, recent=True)).endswith(" 1")
    await stage.wait()
    assert [title for title, chat in groups.items() if says(said(chat), "from-the-host")] == ["تازه"]


@staged
async def test_text_from_someone_at_many_tables_costs_a_few_writes_and_games_a_few_reads(stage, monkeypatch):
    sara = stage.tg.person("سارا")
    await stage.say(sara, "/start")
    for number in range(20):
        group = stage.tg.group(f"گروه {number}", [sara])
        group.add_bot(by=sara)
        await stage.say(sara, "/new", group, wait=3)
    await stage.wait()
    stage.calls.clear()
    await stage.say(sara, "سلام", wait=60)
    assert [call.method for call in stage.calls if call.chat_id == sara.id].count("sendMessage") == 3
    await stage.crash()
    reads, read = [], stage.store.read
    monkeypatch.setattr(stage.store, "read", lambda keys: reads.append(keys) or read(keys))
    assert len(await overview.games(stage.services.db, "")) == 20 and len(reads) == 1
    await stage.start()
