"""What the host can see and steer, beside a running bot."""

import asyncio
import json
from functools import partial

import pytest
from prometheus_client import REGISTRY
from typer.testing import CliRunner

from telegram_bot.cli import cli
from telegram_bot.commands import controls, overview
from telegram_bot.games import census
from telegram_bot.simulator import Fault
from telegram_bot.storage.documents.host import OpenTables
from telegram_bot.storage.documents.stamp import stamp
from telegram_bot.storage.port import Write
from telegram_bot.storage.sqlite import SqliteStore
from tests.messages import says
from tests.scenery import said, staged, with_word


async def control(stage, function, *arguments):
    told = await stage.services.db.transact(partial(function, *arguments))
    await stage.wait(5)
    return told


def gauges():
    return [REGISTRY.get_sample_value(f"unobaz_open_{name}") for name in ("games", "groups", "players")]


@staged
async def test_status_and_the_gauges_count_tables_and_days(stage):
    sara, mina, ali = await stage.dealt(3)
    await stage.say(sara, "/new")
    await stage.tap(sara, "deal")
    # As after an upgrade, there is no list of the open tables yet.
    await stage.store.commit({}, [Write(OpenTables.key(share), None) for share in range(16)])
    watching = asyncio.create_task(census.keep_gauges(stage.services.db))
    await stage.wait(5)
    found = await overview.status(stage.services.db)
    assert [found[key] for key in ("games", "groups", "players")] == gauges() == [2, 1, 3]
    assert found["days"][0] == {"date": "2026-12-25", "hands": 2, "groups": 1, "people": 3}
    await stage.say(ali, "/leave")
    assert gauges() == [2, 1, 2] and "2026-12-25" in overview.status_in_words(found)
    await stage.say(sara, "/end", stage.group)
    assert gauges() == [1, 0, 1] and not stage.hand(mina)
    watching.cancel()


@staged
async def test_games_tells_whose_turn_it_is_and_the_last_error_and_close_ends_one(stage):
    sara, mina = await stage.arranged("R5", "R1 G9", "R4 Y8", title="کافه\x1b[2J يك")
    stage.tg.fault = lambda _, fields: (
        Fault(502, "Bad Gateway") if fields.number("chat_id") == mina.id else None
    )
    await stage.tap(sara, "R1", wait=25)
    (line,) = await overview.games(stage.services.db, "یک")
    assert f"({mina.id}) for 0:00:25, who has not been shown it" in line and "Bad Gateway" in line
    assert "\x1b" not in line and "Y8" not in line and not await overview.games(stage.services.db, "other")
    stage.tg.fault = None
    await control(stage, controls.close, stage.services.runner, line.split()[0])
    assert says(said(stage.group), "closed-by-the-bots-host") and not stage.hand(sara)


@staged
async def test_a_block_takes_a_person_from_their_tables_and_outlasts_forget(stage):
    sara, mina, _ = await stage.dealt(3)
    await control(stage, controls.block, stage.services.runner, str(mina.id))
    await stage.say(mina, "/forget")
    await stage.tap(mina, "forget/yes")
    await stage.say(sara, "/end", stage.group)
    await stage.say(mina, "/new")
    assert says(await stage.tap(mina, "again", stage.group), "blocked") and not with_word(mina.chat, "deal")
    await control(stage, controls.unblock, str(mina.id))
    await stage.say(mina, "/new")
    assert with_word(mina.chat, "deal")


@staged
async def test_a_blocked_group_has_no_tables_by_any_way_even_as_a_supergroup(stage):
    sara, _ = await stage.dealt(2)
    await control(stage, controls.block, stage.services.runner, str(stage.group.id))
    assert says(await stage.tap(sara, "again"), "blocked")
    stage.group.migrate()
    await stage.wait()
    await stage.say(sara, "/new", stage.group)
    assert not with_word(stage.group, "deal")


@staged
async def test_an_announcement_is_plain_text_for_the_chats_with_a_table(stage):
    sara, mina = await stage.dealt(2)
    await stage.say(sara, "/new")
    assert (await controls.announce("<b>۱۰ دقیقه</b> & بعد", stage.services.db)).endswith(": 2")
    await stage.wait()
    assert ["<b>۱۰ دقیقه</b> & بعد" in said(chat) for chat in (stage.group, sara.chat, mina.chat)] == [
        True,
        True,
        False,
    ]


@staged(support_contact="@someone <3")
async def test_maintenance_lets_games_finish_and_opens_none(stage):
    sara, mina = await stage.arranged("R5", "R1", "R4")
    await control(stage, controls.maintenance, "on")
    await stage.tap(sara, "R1", wait=8)
    assert says(await stage.tap(mina, "again"), "maintenance")
    await control(stage, controls.maintenance, "off")
    await stage.tap(mina, "again")
    await stage.say(sara, "/help")
    assert with_word(stage.group, "deal") and says(said(sara.chat), "help-contact", contact="@someone <3")


@staged
async def test_in_maintenance_a_cup_is_neither_started_nor_set_for_an_hour(stage):
    await stage.gather(2)
    await stage.say(stage.boss, "/cup", stage.group)
    await control(stage, controls.maintenance, "on")
    for word in ("deal", "when/"):
        assert says(await stage.tap(stage.boss, word, stage.group), "maintenance")


@pytest.mark.parametrize(
    ("arguments", "code", "told"),
    [
        (["block", "-۱۰۰۵"], 0, "Blocked the group -1005"),
        (["unblock", "-5"], 0, "was not blocked"),
        (["block", "sara"], 2, "is no id"),
        (["close", "nothing"], 2, "no open table"),
        (["games", "-100"], 0, "No open table"),
        (["announce", " "], 2, "from 1 to"),
        (["announce", "-x"], 0, ": 0"),
        (["maintenance", "maybe"], 2, "on or off"),
        (["status", "--json"], 0, json.dumps({"games": 0, "groups": 0, "players": 0})[:-1]),
    ],
)
def test_the_command_line(arguments, code, told, tmp_path, monkeypatch):
    asyncio.run(stamp(SqliteStore(tmp_path / "unobaz.sqlite3")))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("telegram_bot.monitoring.logs.set_up", lambda *_: None)
    result = CliRunner().invoke(cli, arguments, env={"DATA_DIR": str(tmp_path), "REDIS_URL": ""})
    assert result.exit_code == code and told in result.output
