"""What each released format stored must open, whole, in every later version. Never change a fixture.

A new kind, field or migration needs no change here, and a new `*.backup` is found by its name.
"""

import asyncio
import itertools
import json
from collections import Counter
from typing import get_args
from unittest import mock

import pytest
from msgspec import Struct, structs

from core import record
from telegram_bot import app
from telegram_bot.chat.announcements import Announcement, AsksForVotes, Invitation
from telegram_bot.chat.delivery import jobs
from telegram_bot.commands import backup, replay
from telegram_bot.games import census, ticks
from telegram_bot.storage import lanes
from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import Document, Stored, decode, encode
from telegram_bot.storage.documents.game import Subject
from telegram_bot.storage.documents.kinds import KINDS, kind_of
from tests.formats.released import SETS
from tests.formats.stores import HERE, entries
from tests.scenery import staged

BACKUPS = sorted(path.name for path in HERE.glob("*.backup"))
NEWEST = f"{SETS[-1]}.stages.backup"
STORED = {*KINDS, *backup._PAYLOADS.values()}


def contents(name):
    """Each document and payload: where it is, its kind, and its envelope."""
    for entry in entries(name, "document"):
        yield entry["key"], kind_of(entry["key"]), entry["value"]
    for entry in entries(name, "job"):
        if entry["payload"]:
            lane = entry["lane"]
            yield f"{lane}/{entry['name']}", backup._PAYLOADS[lane.partition(":")[0]], entry["payload"]


def dropped(stored, opened, path):
    """The places in this JSON for which its struct has no field. Decoding skips them in silence."""
    if isinstance(opened, Struct):
        config = opened.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag else {}
        opened = tag | dict(zip(opened.__struct_encode_fields__, structs.astuple(opened), strict=True))
        opened = list(opened.values()) if config.array_like else opened
    if isinstance(opened, list | tuple):
        stored, opened = dict(enumerate(stored)), dict(enumerate(opened))
    if isinstance(opened, dict):
        known = {str(name): value for name, value in opened.items()}
        for name, value in stored.items():
            if str(name) in known:
                yield from dropped(value, known[str(name)], f"{path}.{name}")
            else:
                yield f"{path}.{name}"


def is_a_lesson(place):
    return place.startswith("game:L")


def values(content):
    """All in this JSON but its zeros and blanks."""
    if isinstance(content, dict | list):
        return sum(map(values, content.values() if isinstance(content, dict) else content), Counter())
    return Counter([repr(content)] if content else [])


@pytest.mark.parametrize("name", BACKUPS)
def test_all_that_was_stored_opens_and_has_a_field(name):
    for place, kind, envelope in contents(name):
        assert kind, f"{place} is of no known kind"
        opened = decode(json.dumps(envelope).encode(), kind)
        version, content = envelope
        for migrate in kind.MIGRATIONS[version - 1 :]:
            content = migrate(content)
        assert not list(dropped(content, opened, place))
        assert decode(encode(opened), kind) == opened


@pytest.mark.parametrize("name", ["1.backup", "1.stages.backup"])
@pytest.mark.parametrize("migrate", [migrations.subject_2, migrations.group_2, migrations.notice_2])
def test_leaving_version_1_moves_values_and_loses_none(name, migrate):
    found = [
        (place, old)
        for place, kind, (_, old) in contents(name)
        if migrate in kind.MIGRATIONS and not is_a_lesson(place)
    ]
    assert found
    for place, old in found:
        lost = values(old) - values(migrate(old))
        if "match" in old:  # Only a lobby waits for its host, and a computer has no screen to send anew.
            lost -= values([old["host_seen_at"], [row[9] for row in old["players"].values() if row[0] < 0]])
        assert not lost, place


def test_every_kind_has_a_fixture_of_its_current_version():
    """If this fails, run `python -m tests.formats.make` with the next number."""
    found = {(kind, version) for name in BACKUPS for _, kind, (version, _) in contents(name)}
    assert [kind for kind in STORED if (kind, kind.version()) not in found] == []


def test_every_kind_of_document_and_payload_is_in_the_newest_set():
    """If this fails, add a scene that stores one, and write a new set."""
    found = {(kind, version) for _, kind, (version, _) in contents(NEWEST)}
    assert {(kind, kind.version()) for kind in STORED} - found == set()


@staged
async def test_every_kind_of_job_waits_in_the_newest_set(stage):
    """If this fails, add a scene that leaves one waiting, and write a new set."""
    with mock.patch.object(lanes, "serve_lanes") as serve_lanes:
        await app.work(stage.services, asyncio.Event())
    _, servers, _ = serve_lanes.call_args.args
    waiting = [(job["lane"].partition(":")[0], job["name"], job["payload"]) for job in entries(NEWEST, "job")]
    assert {lane for lane, _, _ in waiting} == set(servers)

    # Each of the other words in `jobs` begins or ends the name of a job in a chat's lane.
    words = {word for name, word in vars(jobs).items() if name.isupper() and isinstance(word, str)}
    names = [name for lane, name, _ in waiting if lane == jobs.CHAT_LANE]
    found = {name.partition(":")[0] for name in names} | {f".{name.partition('.')[2]}" for name in names}
    assert words - set(servers) - found == set()

    # In these lanes a job with a payload does another thing than one without.
    shapes = {(lane, bool(payload)) for lane, _, payload in waiting}
    assert set(itertools.product((ticks.LANE, census.LANE), (False, True))) <= shapes


def test_every_kind_of_announcement_waits_in_the_newest_set():
    """If this fails, add a scene that leaves one waiting, and write a new set."""
    stored = contents(NEWEST)
    opened = (decode(json.dumps(envelope).encode(), kind) for _, kind, envelope in stored)
    waiting = {type(notice.news) for notice in opened if hasattr(notice, "news")}
    no_longer_written = {AsksForVotes, Invitation}
    assert set(get_args(Announcement)) - waiting == no_longer_written


def test_a_backup_knows_every_kind():
    assert {*Stored.__subclasses__(), *Document.__subclasses__()} - {Document} == STORED


def test_the_current_format_of_a_backup_and_of_a_record_has_a_fixture():
    assert backup.FORMAT in [entries(name, "unobaz-backup")[0]["format"] for name in BACKUPS]
    assert record.FORMAT in [json.loads(path.read_bytes())["format"] for path in HERE.glob("*.record.json")]


@pytest.mark.parametrize("name", SETS)
def test_a_record_replays_the_same(name):
    _, played = replay.load(HERE / f"{name}.record.json")
    outcome = json.loads((HERE / f"{name}.outcome.json").read_text())
    assert replay.outcome(played, with_hint=False) == outcome


@pytest.mark.parametrize("name", ["2.stages.backup", "2b.stages.backup"])
def test_leaving_version_2_moves_a_games_values_and_loses_none(name):
    for place, kind, (_, old) in contents(name):
        if kind is Subject:
            lost = values(old) - values(migrations.subject_3(old))
            if table := old.get("table"):
                if table.get("alone"):  # It has no place or circle, where it had its host's id.
                    lost -= values([True, old["group"], old["display"]["chat"]])
                play = table.get("stage", {})  # These flags became words.
                lost -= values([play.get("ended_by_kick"), (play.get("result") or {}).get("contested")])
                if table.get("cup"):  # It has no host.
                    lost -= values([table["host"], table.get("host_name")])
            lost -= values([old.get("cup", {}).get("is_scheduled"), old.get("display", {}).get("thread")])
            hands = [old.get("hand", {}), *old.get("display", {}).get("hands", {}).values()]
            lost -= values([hand.get("places") for hand in hands])  # Buttons now follow the picture's order.
            assert not lost - values([old.get("stopped_by")]), place


def test_every_kind_of_subject_has_a_fixture_of_its_current_version():
    found = {type(decode(json.dumps(v).encode(), k)) for _, k, v in contents(NEWEST) if k is Subject}
    assert found == set(Subject.__subclasses__())
