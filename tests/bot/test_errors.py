"""Each of Telegram's errors, and what the players see of it."""

import pytest

from locales import Words
from telegram_bot.chat import router
from telegram_bot.screens import cards
from telegram_bot.simulator import Fault
from tests.messages import card_name, says, times_said, wording
from tests.scenery import bare, data_for, said, staged, turn_words, with_word, words_of

HANDS = ("R5 B1", "R1 R2 R3 G1", "R4 R6 R7 G2")


def fail(stage, fault, method=None, chat=None, times=1):
    left = [fault] * times

    def decide(called, fields):
        fits = method in (None, called) and (chat is None or fields.get("chat_id") == str(chat.id))
        return left.pop() if fits and left else None

    stage.tg.fault = decide
    return left


def writes_to(stage, chat, since=0):
    return [call for call in stage.calls[since:] if call.chat_id == chat.id]


@staged
async def test_a_429_holds_up_that_chat_alone(stage):
    sara, mina = await stage.arranged(*HANDS)
    fail(stage, Fault(429, "Too Many Requests: retry after 20", retry_after=20), chat=stage.group)
    await stage.tap(sara, "R1")
    await stage.tap(mina, "R4")
    assert says(stage.screen(sara), "hand-turn")
    assert says(stage.table().text, "table-top", card=card_name("R5"))
    await stage.wait(16)
    first = wording("event-played", name="سارا", card=card_name("R1"))
    second = wording("event-played", name="مینا", card=card_name("R4"))
    assert f"{first}\n{second}" in bare(stage.table().text)


@pytest.mark.parametrize(
    "fault",
    [
        Fault(502, "Bad Gateway"),
        Fault(500, "Internal Server Error"),
        Fault(401, "Unauthorized"),
        Fault(403, "This user may not chat through the firewall"),
        Fault(504, "Gateway Timeout", delay=60),
    ],
)
@staged
async def test_a_passing_failure_is_tried_again_more_and_more_slowly(stage, fault):
    sara, mina = await stage.arranged(*HANDS, settings=["timer/0"])
    before = len(stage.calls)
    left = fail(stage, fault, chat=mina.chat, times=2 if fault.delay else 5)
    await stage.tap(sara, "R1", wait=45)
    assert not left and says(stage.screen(mina), "hand-turn")
    times = sorted(call.at for call in writes_to(stage, mina.chat, before))
    assert fault.delay or times[5] - times[4] > 2 * (times[2] - times[1])


@staged
async def test_an_edit_that_arrived_without_an_answer_is_not_modified_the_second_time(stage):
    stage.expected_refusals = ["not modified"]
    sara, _ = await stage.arranged(*HANDS)
    fail(stage, Fault(502, "Bad Gateway", after_effect=True), chat=stage.group)
    before = len(stage.calls)
    await stage.tap(sara, "R1", wait=12)
    assert [call.status for call in writes_to(stage, stage.group, before)] == [502, 400]


@staged
async def test_what_is_shown_is_not_trusted_after_an_unknown_outcome(stage):
    sara, _ = await stage.arranged("R5", "W G1", "G2")
    hand = stage.hand(sara)
    fail(stage, Fault(502, "Bad Gateway", after_effect=True, delay=1), chat=sara.chat)
    await stage.tap(sara, "pick/W", wait=0.3)
    await stage.tap(sara, "back", wait=4)
    assert "pick/W" in words_of(hand)


@staged
async def test_a_deleted_table_or_hand_is_posted_anew(stage):
    stage.expected_refusals = ["not found"]
    sara, mina = await stage.arranged(*HANDS)
    stage.group.delete(stage.table())
    mina.chat.delete(stage.hand(mina))
    await stage.tap(sara, "R1", wait=8)
    assert says(stage.table().text, "seat-on-turn", name="مینا") and "R4" in words_of(stage.hand(mina))


@pytest.mark.parametrize("why", ["message can't be edited", "there is no text in the message to edit"])
@staged
async def test_a_message_that_cannot_be_edited_is_replaced(stage, why):
    sara, _ = await stage.arranged(*HANDS)
    old = stage.table()
    fail(stage, Fault(400, f"Bad Request: {why.upper()}"), chat=stage.group)
    await stage.tap(sara, "R1", wait=12)
    assert old not in stage.group.messages and says(stage.table().text, "seat-on-turn", name="مینا")


@staged
async def test_a_message_that_cannot_be_deleted_loses_its_buttons(stage):
    sara, _ = await stage.arranged(*HANDS)
    old = stage.hand(sara)
    fail(stage, Fault(400, "Bad Request: message can't be deleted"), "deleteMessage")
    await stage.say(sara, "/start")
    assert old in sara.chat.messages and not old.buttons


@staged
async def test_a_tap_on_a_second_hand_works_and_makes_it_the_live_one(stage):
    sara, mina = await stage.arranged(*HANDS)
    fail(stage, Fault(504, "Gateway Timeout", after_effect=True), "sendMessage", sara.chat)
    await stage.say(sara, "/start", wait=5)
    stray, _ = [message for message in sara.chat.messages if turn_words(message)]
    await stage.tap_on(sara, stray, data_for(stray, "R1"), wait=4)
    assert [message for message in sara.chat.messages if message.buttons] == [stray]
    await stage.tap(mina, "R4")
    assert says(stray.text, "hand-turn")


@staged
async def test_a_join_link_that_came_too_late_loses_nothing(stage):
    sara, _ = await stage.gather(2)
    fail(
        stage, Fault(400, "Bad Request: query is too old and response timeout expired"), "answerCallbackQuery"
    )
    welcome = with_word(stage.group, "new")
    assert (await sara.tap(welcome, data_for(welcome, "new"))).expired
    await stage.tap(sara, "join", stage.group, wait=5)
    assert says(said(stage.group), "lobby-seat", number=1, name="سارا")


@pytest.mark.parametrize("why", ["can't parse entities", "BUTTON_DATA_INVALID", "message is too long"])
@staged
async def test_our_own_bug_is_logged_and_not_tried_for_ever(stage, why):
    sara, mina = await stage.arranged(*HANDS, settings=["timer/0"])
    left = fail(stage, Fault(400, f"Bad Request: {why}"), chat=stage.group, times=9)
    await stage.tap(sara, "R1", wait=40)
    assert len(left) == 8 and (await stage.state()).id in stage.errors.pop()
    left.clear()
    await stage.tap(mina, "R4", wait=5)
    assert says(stage.table().text, "seat-on-turn", name="سارا")


@pytest.mark.parametrize(
    "why",
    ["message thread not found", "TOPIC_CLOSED", "chat not found", "not enough rights to send text messages"],
)
@staged
async def test_with_nowhere_to_post_the_players_are_told_once_and_play_on(stage, why):
    sara, mina = await stage.arranged(*HANDS, settings=["timer/0"])
    left = fail(stage, Fault(400, f"Bad Request: {why}"), chat=stage.group, times=9)
    for person, card in ((sara, "R1"), (mina, "R4"), (sara, "R2"), (mina, "R6")):
        await stage.tap(person, card, wait=4)
    assert len(left) == 8 and times_said(said(sara.chat), "group-is-muted", title="دورهمی") == 1
    left.clear()
    await stage.wait(60)
    assert says(stage.table().text, "table-top", card=card_name("R6"))


@pytest.mark.parametrize(
    "why",
    ["bot was blocked by the user", "bot can't initiate conversation with a user", "user is deactivated"],
)
@staged
async def test_a_person_out_of_reach_is_called_back_in_the_group(stage, why):
    sara, mina = await stage.arranged(*HANDS)
    left = fail(stage, Fault(403, f"Forbidden: {why}"), chat=mina.chat, times=9)
    await stage.tap(sara, "R1", wait=20)
    assert len(left) == 8 and times_said(said(stage.group), "out-of-reach", name="مینا") == 1


@pytest.mark.parametrize("kind", ["group", "supergroup"])
@staged
async def test_a_group_that_has_kicked_the_bot_closes_its_game(stage, kind):
    sara, mina = await stage.arranged(*HANDS)
    fail(stage, Fault(403, f"Forbidden: bot was kicked from the {kind} chat"), chat=stage.group, times=9)
    await stage.tap(sara, "R1", wait=8)
    assert says(said(mina.chat), "closed-removed") and not stage.hand(mina)


@staged
async def test_a_failed_send_is_enough_to_learn_of_a_supergroup(stage):
    stage.expected_refusals = ["can't be edited", "can't be deleted", "upgraded"]
    sara, _ = await stage.arranged(*HANDS)
    post = stage.tg.post
    stage.tg.post = lambda url, secret, body: post(
        url, secret, b'{"update_id":1}' if b"migrate" in body else body
    )
    stage.group.migrate()
    await stage.tap(sara, "R1", wait=15)
    assert stage.table().chat_id == stage.group.id and says(stage.table().text, "seat-on-turn", name="مینا")


@staged
async def test_a_handlers_bug_is_logged_and_acknowledged(stage, monkeypatch):
    sara, _ = await stage.arranged(*HANDS)
    monkeypatch.setitem(router.TABLE_BUTTONS, "why", lambda request, game: 1 / 0)
    assert says(await stage.tap(sara, "why/G1"), "something-broke")
    assert "ZeroDivisionError" in stage.errors.pop()
    assert await stage.tap(sara, "R1") == ""


@staged
async def test_a_repeated_update_changes_nothing_and_gets_the_same_answer(stage):
    sara, _ = await stage.arranged("R5 B1 B2", "G1", "G2")
    post, replies = stage.tg.post, []

    async def twice(*request):
        replies.extend([await post(*request), await post(*request)])
        return replies[-1]

    stage.tg.post = twice
    assert says(await stage.tap(sara, "draw"), "drew", count=1, card=card_name("B1"))
    assert replies[0] == replies[1] and stage.cards(sara) == ["B1", "G1"]


@pytest.mark.parametrize("message", ["result-won", "drew", "card"])
@staged
async def test_a_fault_in_a_text_undoes_no_move(stage, monkeypatch, message):
    sara, _ = await stage.arranged("R5 R1", "R2", "G2")
    word, call = "R2" if message == "result-won" else "draw", Words.__call__

    def faulty(t, id, /, **arguments):
        if id == message:
            raise LookupError(id)
        return call(t, id, **arguments)

    cards.card_name.cache_clear()
    monkeypatch.setattr(Words, "__call__", faulty)
    await stage.tap(sara, word)
    assert (await stage.match()).moves == [f"0 {word}"]
    assert stage.errors and all("LookupError" in error for error in stage.errors)
    stage.errors.clear()
