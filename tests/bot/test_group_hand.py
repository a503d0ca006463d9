"""`here`: a hand inside the group, whatever Telegram turns out to do with such messages."""

import io
import math

import pytest
from PIL import Image

from core.actions import card_of
from telegram_bot.simulator import Delay, Fault
from telegram_bot.storage.documents.chat import GroupHand
from tests.bot.test_bad_link import afflict, uploads
from tests.messages import says
from tests.scenery import data_for, said, sensible, staged, turn_words, words_of

HANDS = ("R5 " + "B1 B2 B3 B4 B6 B7 B8 B9 " * 2, "R1 R2 R3 G1", "R4 R6 R7 G2")


def own(stage, person):
    found = [message for message in stage.group.seen_by(person) if message.receiver]
    assert len(found) <= 1
    return found[0] if found else None


def assert_nothing_public_has_cards(stage):
    sends = [
        call for call in stage.calls if call.chat_id == stage.group.id and "Ephemeral" not in call.method
    ]
    assert not any(":why/" in str(call.params) or ":draw" in str(call.params) for call in sends)


@pytest.mark.parametrize("pictures", [False, True])
def test_a_whole_hand_is_played_in_the_group(pictures):
    @staged(table_pictures=pictures)
    async def play(stage):
        people = await stage.dealt(3)
        for person in people:
            await stage.tap(person, "here", stage.group)
        first = [own(stage, person) for person in people]
        assert all(bool(hand.photo) == pictures for hand in first) and not own(stage, stage.boss)
        while (await stage.state()).on_turn:
            ((person, hand),) = [(p, h) for p in people if turn_words(h := own(stage, p))]
            assert hand in first and sorted(turn_words(hand)) == sorted(turn_words(stage.hand(person)))
            await stage.tap_on(person, hand, data_for(hand, sensible(hand, stage.rng)))
        await stage.wait()
        assert not stage.group.ephemerals
        assert_nothing_public_has_cards(stage)

    play()


@staged
async def test_another_tap_brings_it_down_and_only_the_seated_get_one(stage):
    sara, _ = await stage.arranged(*HANDS)
    await stage.tap(sara, "here", stage.group)
    old = own(stage, sara)
    await stage.tap(sara, "here", stage.group)
    assert own(stage, sara) is not old and "R1" in turn_words(own(stage, sara))
    assert says(await stage.tap(stage.boss, "here", stage.group), "not-seated")


@staged
async def test_a_placeholder_that_is_taken_for_a_photo_still_gets_the_cards(stage):
    stage.expected_refusals = ["no caption"]
    sara, _ = await stage.arranged(*HANDS)
    await stage.tap(sara, "here", stage.group)
    id = f"{(await stage.game()).id}:{sara.id}"

    async def mistake(uow):
        (await uow.find(GroupHand, id)).photo = True

    await stage.services.db.transact(mistake)
    await stage.tap(sara, "R1", wait=5)
    assert "uno" in words_of(own(stage, sara)) and not turn_words(own(stage, sara))


@staged(table_pictures=True)
async def test_when_an_upload_fails_the_picture_is_never_of_an_old_card(stage):
    sara, mina = await stage.arranged(*HANDS)
    await stage.tap(mina, "here", stage.group)
    old, once = own(stage, mina).photo, [Delay(before=math.inf)]
    stage.tg.fault = lambda method, fields: (
        once.pop() if once and method == "editEphemeralMessageMedia" and uploads(fields) else None
    )
    await stage.tap(sara, "R1", wait=8)
    hand = own(stage, mina)
    assert not once and "R4" in turn_words(hand) and hand.photo != old
    assert hand.photo == stage.hand(mina).photo  # Telegram had it already.


@staged(table_pictures=True)
async def test_when_pictures_are_turned_off_the_old_one_is_blanked(stage):
    sara, mina = await stage.arranged(*HANDS)
    await stage.tap(mina, "here", stage.group)
    await stage.crash()
    stage.settings = stage.settings.model_copy(update={"table_pictures": False})
    await stage.wait(1)
    await stage.start()
    await stage.tap(sara, "R1", wait=5)
    hand = own(stage, mina)
    assert "R4" in turn_words(hand) and len(set(Image.open(io.BytesIO(hand.photo)).tobytes())) == 1


@staged(table_pictures=True)
async def test_a_hand_that_is_stuck_with_an_old_picture_is_deleted(stage):
    sara, mina = await stage.arranged(*HANDS)
    await stage.tap(mina, "here", stage.group)
    refusal = Fault(400, "Bad Request: not enough rights to send photos to the chat")
    stage.tg.fault = lambda method, _: refusal if method == "editEphemeralMessageMedia" else None
    await stage.tap(sara, "R1", wait=8)
    assert not own(stage, mina) and "R4" in turn_words(stage.hand(mina))
    await stage.tap(mina, "here", stage.group)
    assert "R4" in turn_words(own(stage, mina)) and not own(stage, mina).photo


@staged
async def test_the_choice_is_remembered_until_it_is_turned_off(stage):
    sara, mina = await stage.arranged(*HANDS)
    await stage.tap(mina, "here", stage.group)
    await stage.say(sara, "/end", stage.group)
    for person in (sara, mina):
        await stage.tap(person, "again", stage.group)
    hand = own(stage, mina)
    assert "uno" in words_of(hand) and not own(stage, sara)
    for word in ("open/more", "prefer/here/0"):
        await stage.tap_on(mina, hand, data_for(hand, word))
    assert not own(stage, mina)


@staged
async def test_a_server_that_does_not_know_them_shows_no_card_and_loses_the_button(stage):
    stage.tg.ephemeral.known = False
    sara, mina = await stage.arranged(*HANDS)
    table, hand = stage.table(), stage.hand(sara)
    answer = await sara.tap(table, data := data_for(table, "here"))
    await stage.wait(10)
    assert "start=hand-" in answer.url and stage.hand(sara) is not hand
    assert not says(said(stage.group), "here-placeholder") and "here" not in words_of(stage.table())
    before = len(stage.calls)
    assert (await mina.tap(table, data)).url and len(stage.calls) == before + 1
    assert_nothing_public_has_cards(stage)


@staged
async def test_a_placeholder_that_is_never_answered_gets_no_cards(stage):
    stage.tg.ephemeral.known = False
    sara, _ = await stage.arranged(*HANDS)
    afflict(stage, stage.group, Delay(after=60), lambda fields: "ephemeral_message_parameters" in fields)
    assert (await sara.tap(stage.table(), data_for(stage.table(), "here"))).url
    await stage.wait(90)
    assert not any(card_of(word) for message in stage.group.messages for word in words_of(message))


@pytest.mark.parametrize("lost", ["never arrives", "vanishes"])
@staged
async def test_whoever_does_not_see_it_is_rung_in_private(stage, lost):
    stage.expected_refusals = ["MESSAGE_NOT_FOUND"]
    sara, mina = await stage.arranged(*HANDS)
    stage.tg.ephemeral.arrives = lost != "never arrives"
    await stage.tap(mina, "here", stage.group)
    mina.restart_app()
    old = stage.hand(mina)
    await stage.tap(sara, "R1", wait=17)
    assert stage.hand(mina) is not old and "R4" in turn_words(stage.hand(mina))


@staged
async def test_if_they_share_the_groups_budget_prompts_fall_back_to_the_private_chat(stage):
    stage.expected_refusals, stage.tg.ephemeral.counts = ["Too Many Requests"], True
    people = await stage.arranged(HANDS[0], "G1", "G2")
    for person in people:
        await stage.tap(person, "here", stage.group)
    for person in people * 8:
        await stage.tap(person, "draw", wait=1.5)
    await stage.wait(70)
    assert 0 < len(stage.tg.refused) < 12 and "here" not in words_of(stage.table())
    assert all(says(own(stage, person).text, "here-withdrawn") for person in people)


@staged
async def test_it_has_its_own_button_to_come_down(stage):
    sara, _ = await stage.arranged(*HANDS)
    await stage.tap(sara, "here", stage.group)
    old = own(stage, sara)
    await stage.tap_on(sara, old, data_for(old, "here"))
    assert own(stage, sara) is not old and "R1" in turn_words(own(stage, sara))


@staged
async def test_the_mention_offers_it(stage):
    sara, _ = await stage.arranged(*HANDS)
    await stage.wait(80)
    mention = stage.group.messages[-1]
    assert mention is not stage.table()
    await stage.tap_on(sara, mention, data_for(mention, "here"))
    assert "R1" in turn_words(own(stage, sara))


@staged(table_pictures=True)
async def test_it_returns_with_a_match_s_next_hand(stage):
    people = sara, _ = await stage.arranged("R5", "R1", "G7", settings=["target/500"])
    await stage.tap(sara, "here", stage.group)
    await stage.tap(sara, "R1", wait=8)
    assert words_of(own(stage, sara)) == ["here", "next"]
    for person in people:
        await stage.tap(person, "next", wait=5)
    assert "uno" in words_of(own(stage, sara)) and own(stage, sara).photo
