"""What each released format stored must open, whole, in every later version. Never change a fixture."""

import json
from pathlib import Path

import pytest

from telegram_bot.commands import backup, replay
from telegram_bot.storage.documents.format import decode, encode
from telegram_bot.storage.documents.kinds import KINDS
from tests.messages import says
from tests.scenery import staged

HERE = Path(__file__).parent
every_format = pytest.mark.parametrize("number", [1])


@every_format
def test_every_kind_of_document_opens_with_nothing_lost(number):
    entries = [json.loads(line) for line in (HERE / f"{number}.backup").read_bytes().splitlines()]
    stored = {entry["key"]: entry["value"] for entry in entries if "key" in entry}
    assert {key.partition(":")[0] for key in stored} == set(KINDS)
    for key, value in stored.items():
        document = decode(json.dumps(value).encode(), KINDS[key.partition(":")[0]])
        assert json.loads(encode(document))[1] == value[1]


@every_format
@staged
async def test_a_stored_match_a_lesson_and_a_waiting_reply_go_on(stage, number):
    people = sara, mina, _ = await stage.gather(3)  # The simulator gives them the ids that they had.
    stage.group.migrate()
    for person in (*people, stage.boss):
        await stage.say(person, "/start", wait=120)
    await stage.crash()
    await backup.restore(stage.store, HERE / f"{number}.backup", True, lambda *_: None)
    stage.expected_refusals = ["not found", "can't be"]
    await stage.start()
    for person in people:
        await stage.say(person, "/start", wait=2)
    assert says(stage.screen(sara), "table-match", number=2, target=500)
    assert says(stage.screen(mina), "table-match", language="en", number=2)
    await stage.play_hand(people)
    assert any("از ۱ دست" in call.params.text("text") for call in stage.calls)  # as the fixture words it
    await stage.say(sara, "/top", stage.group)
    assert says(stage.group.messages[-1].text, "top-line", hands=2)
    await stage.say(stage.boss, "/learn")
    assert len(stage.cards(stage.boss)) == 6


def test_a_record_of_format_1_replays_the_same():
    _, played = replay.load(HERE / "1.record.json")
    assert replay.outcome(played, with_hint=False) == json.loads((HERE / "1.outcome.json").read_text())
