"""Pictures, records and English, as the chats get them."""

import json
import re

import pytest

from telegram_bot.chat.delivery import calls
from telegram_bot.pictures.subjects import TablePicture
from telegram_bot.simulator import Upload
from tests.messages import card_name, says, wording
from tests.scenery import bare, said, staged, with_word, words_of
from tests.test_replay import replay_bytes

HANDS = ("R5", "R1 R2 R3", "R4 R6 R7")


@staged(table_pictures=True)
async def test_the_table_is_a_picture_edited_in_place_and_the_result_gets_its_own(stage):
    sara, mina = await stage.arranged("R5", "R1 R2", "R4 R6 R7")
    table, first = stage.table(), stage.table().photo
    await stage.tap(sara, "R1", wait=5)
    assert stage.table() is table and table.photo != first
    caption = [
        wording("table-top", card=card_name("R1")),
        wording("seat", name=wording("seat-on-turn", name="مینا"), state=wording("seat-cards", count=3)),
        wording("seat-brief", name="سارا", count=1),
    ]
    assert "\n".join(caption) in bare(table.text)
    assert says(table.text, "event-played", name="سارا", card=card_name("R1"))
    await stage.tap(mina, "R4")
    await stage.tap(sara, "R2", wait=10)
    result = with_word(stage.group, "again")
    assert result.photo and says(result.text, "result-won", names="سارا", count=1)


@staged(table_pictures=True)
async def test_a_picture_is_drawn_only_when_it_is_sent(stage, monkeypatch):
    drawn, draw = [], calls._drawn
    monkeypatch.setattr(calls, "_drawn", lambda picture: drawn.append(picture) or draw(picture))
    people = await stage.dealt(10, names=[f"{number}{'😀' * 30}" for number in range(10)])
    await stage.play_hand(people, pause=0.4)
    assert len(drawn) == sum(
        isinstance(value, Upload) for call in stage.calls for value in call.params.values()
    )
    tables = [picture for picture in drawn if isinstance(picture, TablePicture)]
    assert len(tables) < (await stage.state()).step / 2 and with_word(stage.group, "again").photo


@staged(table_pictures=True)
async def test_where_photos_are_not_allowed_the_text_table_serves(stage):
    sara, _ = await stage.arranged("R5", "R1", "R4")
    stage.expected_refusals = ["send photos"]
    stage.group.can_send_photos = False
    await stage.say(sara, "/table", stage.group, wait=12)
    assert not stage.table().photo and says(
        stage.table().text, "seat", name="مینا", state=wording("seat-cards", count=1)
    )
    await stage.tap(sara, "R1", wait=8)
    assert says(said(stage.group), "result-leftover", name="مینا", points=4, cards="🍎 ۴")


@staged(table_pictures=True)
async def test_a_picture_that_fails_to_draw_does_not_freeze_the_table(stage, monkeypatch):
    sara, mina = await stage.arranged(*HANDS)
    monkeypatch.setattr(calls, "_drawn", lambda picture: 1 / 0)
    await stage.tap(sara, "R1", wait=12)
    assert "ZeroDivisionError" in stage.errors[0] and says(stage.table().text, "seat-on-turn", name="مینا")
    assert "R4" in words_of(stage.hand(mina))
    stage.errors.clear()


@pytest.mark.parametrize("settings", [["pictures/0"], []])
@staged(table_pictures=True)
async def test_a_group_or_the_host_can_turn_pictures_off(stage, settings):
    if not settings:
        await stage.crash()
        stage.settings = stage.settings.model_copy(update={"table_pictures": False})
        await stage.wait(1)
        await stage.start()
    sara, _ = await stage.arranged("R5", "R1", "R4", settings=settings)
    await stage.tap(sara, "R1", wait=8)
    with_photos = {call.chat_id for call in stage.calls if call.method in ("sendPhoto", "editMessageMedia")}
    assert stage.group.id not in with_photos and bool(with_photos) == bool(settings)
    assert with_word(stage.group, "again")


@staged
async def test_the_record_replays_to_the_fingerprint_that_the_hand_began_with(stage, tmp_path):
    people = await stage.lobby(3)
    await stage.say(people[0], "/settings")
    await stage.tap(people[0], "prefer/fingerprints/1")
    await stage.tap(people[0], "deal", stage.group, wait=5)
    (fingerprint,) = re.findall("[0-9a-f]{16}", stage.table().text)
    await stage.tap(stage.boss, "join", stage.group)
    await stage.play_hand([*people, stage.boss])
    assert fingerprint in said(people[0].chat)  # It is still there to be compared.
    assert fingerprint not in said(people[1].chat)  # She hasn't asked for it.
    passerby = stage.tg.person("رهگذر")
    stage.group.add(passerby)
    for person in (people[0], passerby):
        await stage.tap(person, "record/1", stage.group)
        assert "<code>unobaz replay uno-" in person.chat.messages[-1].html  # It can be copied as it is.
        record = person.chat.messages[-1].document.data
        assert fingerprint in replay_bytes(tmp_path, record).stdout
    outcome, hand = (
        json.loads(replay_bytes(tmp_path, record, "--json").stdout),
        (await stage.match()).hand,
    )
    assert (outcome["winner"], outcome["points"], outcome["refused"]) == (hand.winner, hand.points, [])


@staged
async def test_a_group_plays_in_english_and_one_person_keeps_persian(stage):
    people = sara, mina = await stage.lobby(2, names=["Sara", "Mina"], title="Office")
    await stage.configure(stage.boss, "language/en")
    await stage.say(mina, "/settings")
    await stage.tap(mina, "language/fa")
    await stage.tap(sara, "deal", stage.group)
    await stage.arrange("R5", "R1 G2", "R4")
    assert says(stage.screen(sara), "hand-turn", language="en")
    assert says(stage.screen(mina), "hand-wait", name="Sara")
    assert [bare(button.text) for button in stage.hand(sara).rows[0]] == ["✅🍎 1", "🍀 2"]
    assert says(await stage.tap(mina, "why/R4"), "refused-not-your-turn")
    stage.group.delete(stage.group.messages[0])  # The welcome came before the choice.
    await stage.play_hand(people)
    for command in ("/top", "/rules", "/help", "/stats", "/settings"):
        await stage.say(mina, command, stage.group, wait=20)
    assert says(said(stage.group), "result-won", language="en", count=1)
    assert not re.search("[\u0600-\u06ff]", said(stage.group))
