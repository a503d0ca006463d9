"""A link on which calls are held, answers come late or never, uploads crawl and polls are dropped."""

import asyncio
import math

import pytest

from telegram_bot.api.polling import poll
from telegram_bot.chat.delivery.photos import Photos
from telegram_bot.chat.receiver import Receiver
from telegram_bot.simulator import Delay, Fault, Upload
from tests import virtual
from tests.messages import card_name, says
from tests.scenery import data_for, staged, turn_words, words_of

HANDS = ("R5 B1 B2 B3 B4", "R1 R2 R3 G1", "R4 R6 R7 G2")
NEVER = Delay(after=math.inf)


def uploads(fields):
    return any(isinstance(value, Upload) for value in fields.values())


def afflict(stage, chat, fault, only=lambda fields: True):
    stage.tg.fault = lambda _, fields: fault if fields.number("chat_id") == chat.id and only(fields) else None


def with_button(chat, word):
    return [message for message in chat.messages if word in words_of(message)]


@pytest.mark.parametrize("delay", [Delay(after=6), Delay(before=6)])
@staged(table_pictures=True)
async def test_a_slow_photo_is_posted_once_and_the_group_is_still_answered(stage, delay):
    sara, _ = await stage.arranged("R5", "R1", "R4")
    afflict(stage, stage.group, delay, uploads)
    await stage.tap(sara, "R1")
    await stage.say(sara, "/help", stage.group, wait=15)
    assert says(stage.group.messages[-1].text, "help")
    await stage.wait(600)
    assert [bool(message.photo) for message in with_button(stage.group, "again")] == [True]


@pytest.mark.parametrize("only", [uploads, lambda _: True])
@staged(table_pictures=True)
async def test_a_result_that_is_never_answered_gets_one_more_copy_silent_and_as_text(stage, only):
    stage.expected_refusals = ["not found"]
    sara, _ = await stage.arranged("R5", "R1", "R4")
    afflict(stage, stage.group, NEVER, only)
    await stage.tap(sara, "R1", wait=600)
    made = len(stage.calls)
    await stage.wait(3600)
    copies = with_button(stage.group, "again")
    assert [(bool(copy.photo), copy.silent) for copy in copies] == [(True, False), (False, True)]
    assert len(stage.calls) == made


@pytest.mark.parametrize(("delay", "copies"), [(Delay(before=7), 1), (NEVER, 3)])
@staged
async def test_how_many_lobbies_a_held_call_posts(stage, delay, copies):
    """One that is never answered is repeated at once, and again after a minute's pause."""
    sara, _ = await stage.gather(2)
    afflict(stage, stage.group, delay)
    await stage.say(sara, "/new", stage.group, wait=170)
    assert [lobby.silent for lobby in with_button(stage.group, "deal")] == [False, True, True][:copies]


@pytest.mark.parametrize("late", [2, 4, 6])
@staged
async def test_a_late_answer_to_one_players_prompt_leaves_the_next_player_their_turn(stage, late):
    sara, mina = await stage.arranged(*HANDS)
    afflict(stage, mina, Delay(after=late))
    await stage.tap(sara, "R1", wait=1)
    await stage.tap(mina, "R4", wait=60)
    assert stage.cards(sara) == ["G1", "R2", "R3"] and turn_words(stage.hand(sara))


@staged
async def test_a_result_outlasts_minutes_in_which_telegram_answers_nothing(stage):
    sara, _ = await stage.arranged("R5", "R1", "R4")
    stage.tg.fault = lambda method, _: None if method == "answerCallbackQuery" else Delay(before=math.inf)
    await stage.tap(sara, "R1", wait=600)
    stage.tg.fault = None
    await stage.wait(40)
    assert len(with_button(stage.group, "again")) == 1


@pytest.mark.parametrize(
    "fault",
    [Fault(502, "Bad Gateway"), Fault(400, "Bad Request: NEW_CODE"), Fault(429, "Too Many Requests", 30)],
)
@staged
async def test_every_retry_ends(stage, fault):
    sara, _ = await stage.gather(2)
    afflict(stage, stage.group, fault)
    await stage.say(sara, "/help", stage.group, wait=3700)
    assert not [
        item for item in await stage.stored() if item[0].startswith("chat:") and "notice" in str(item[1])[:6]
    ]
    assert 5 < sum(call.status == fault.code for call in stage.calls) < 125


@staged
async def test_an_edit_that_lands_after_a_newer_one_is_put_right(stage):
    stage.expected_refusals = ["not modified"]
    sara, mina = await stage.arranged(*HANDS, settings=["timer/0"])
    late = [Delay(before=25)]
    stage.tg.fault = lambda _, fields: (
        late.pop() if late and fields.number("chat_id") == stage.group.id else None
    )
    await stage.tap(sara, "R1")
    await stage.tap(mina, "R4", wait=55)
    assert says(stage.table().text, "table-top", card=card_name("R4"))


@staged
async def test_a_prompt_that_is_refused_for_an_unlisted_reason_gets_a_stand_in(stage):
    sara, mina = await stage.arranged(*HANDS)
    afflict(stage, mina.chat, Fault(400, "Bad Request: NEW_CODE"))
    await stage.tap(sara, "R1", wait=28)
    assert not turn_words(stage.hand(sara))
    await stage.wait(8)
    assert turn_words(stage.hand(sara))


@pytest.mark.parametrize(
    "why",
    ["message not found", "message media can't be edited", "wrong file identifier/HTTP URL specified"],
)
@staged(table_pictures=True)
async def test_a_known_error_is_no_bug_and_the_table_goes_on(stage, why):
    sara, _ = await stage.arranged(*HANDS)
    once = [Fault(400, f"Bad Request: {why}")]
    stage.tg.fault = lambda _, fields: (
        once.pop() if once and fields.number("chat_id") == stage.group.id else None
    )
    await stage.tap(sara, "R1", wait=12)
    assert stage.table().photo and says(stage.table().text, "table-top", card=card_name("R1"))


@staged(table_pictures=True)
async def test_on_a_thin_uplink_the_table_has_fewer_pictures(stage):
    people = await stage.arranged("R5 " + "B1 B2 B3 B4 B6 B7 B8 B9 " * 2, "G1", "G2")
    stage.expected_refusals = ["message to edit not found"]
    stage.tg.network.upload_delay, before = 2, len(stage.calls)
    for person in people * 8:
        await stage.tap(person, "draw", wait=4)
    tables = [call for call in stage.calls[before:] if call.chat_id == stage.group.id]
    assert 3 < len(tables) < 10 and stage.table().photo


async def polling(stage):
    await stage.tg.perform("deleteWebhook", {})
    services = stage.services
    return asyncio.create_task(poll(services.bot, services.link, Receiver(services), asyncio.Event()))


@staged
async def test_a_poll_that_fails_once_a_minute_hardly_moves_a_deadline(stage):
    sara, _ = await stage.arranged(*HANDS)
    task, failed_at = await polling(stage), [virtual.now()]

    def fault(method, _):
        if method == "getUpdates" and virtual.now() - failed_at[-1] > 60:
            failed_at.append(virtual.now())
            return Fault(502, "Bad Gateway")
        return None

    stage.tg.fault = fault
    await stage.wait(100)
    assert len(failed_at) == 2 and (await stage.state()).players[sara.id].misses == 1
    task.cancel()


@staged
async def test_polls_get_shorter_where_a_proxy_drops_long_ones(stage):
    sara, mina = await stage.arranged(*HANDS, settings=["timer/0"])
    stage.tg.network.drops_polls_after, task = 3, await polling(stage)
    await stage.wait(40)
    for person, card in ((sara, "R1"), (mina, "R4"), (sara, "R2")):
        began = virtual.now()
        await stage.tap(person, card, wait=7)
        assert virtual.now() - began < 8
    task.cancel()


@staged
async def test_a_clock_that_steps_while_telegram_is_asked_costs_nobody_their_turn(stage):
    sara, _ = await stage.arranged(*HANDS)

    def step(method, _):
        if method == "getWebhookInfo":
            stage.clock_error = 3600

    stage.tg.fault = step
    await stage.wait(20)
    table = await stage.state()
    assert stage.clock_error and table.awaited.id == sara.id and not table.play.match.moves


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("step", [-3600, 3600])
@staged
async def test_play_goes_on_when_the_hosts_clock_steps(stage, step, restart):
    stage.expected_refusals = ["not modified"]
    sara, mina = await stage.arranged(*HANDS)
    stage.clock_error = step
    if restart:
        await stage.crash()
        await stage.start()
    await stage.wait(9)
    await stage.tap(sara, "R1", wait=5)
    assert turn_words(stage.hand(mina)) and says(stage.table().text, "table-top", card=card_name("R1"))
    deadline = int(stage.hand(mina).html.split('unix="')[1].split('"')[0])
    assert 80 < deadline - stage.wall_time() < 90
    await stage.wait(80)
    assert not (await stage.state()).players[mina.id].misses
    await stage.wait(15)
    assert (await stage.state()).players[mina.id].misses == 1


@staged(table_pictures=True)
async def test_a_late_photo_that_is_tapped_is_never_edited_as_text(stage, monkeypatch):
    stage.expected_refusals = ["to delete not found"]
    sara, mina = await stage.arranged(*HANDS, settings=["timer/0"])
    await stage.forge(mina, "prefer/always_ring/1")
    monkeypatch.setattr(Photos, "known", lambda *_: None)  # So text stands in for a slow upload.
    afflict(stage, mina.chat, Delay(after=15), uploads)
    await stage.tap(sara, "R1", wait=6)
    late, text = [message for message in mina.chat.messages if turn_words(message)]
    assert late.photo and not text.photo
    monkeypatch.setattr(Photos, "upload_time", 5)
    await stage.tap_on(mina, late, data_for(late, "R4"), wait=20)
    (hand,) = [message for message in mina.chat.messages if message.buttons]
    assert not hand.photo and not turn_words(hand)
    assert {call.method for call in stage.tg.refused} <= {"deleteMessage"}
