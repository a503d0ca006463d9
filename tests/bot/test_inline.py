"""A table on an inline message, in a chat that the bot isn't in."""

import pytest

from telegram_bot.chat.delivery import calls
from telegram_bot.commands import controls
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Scores
from tests.messages import says
from tests.scenery import BLANK_PICTURE, NAMES, bare, data_for, said, staged, with_word, words_of


async def posted(stage, count=2, names=NAMES):
    people = [stage.tg.person(name) for name in names[:count]]
    stage.chat = stage.tg.friends(*people)
    result, *_ = await people[0].inline(stage.chat)
    stage.message = people[0].post(stage.chat, result)
    return people


async def seated(stage, count=2):
    people = await posted(stage, count)
    for person in people:
        await stage.tap(person, "join", stage.chat, wait=4)
    return people


async def dealt(stage, count=2):
    people = await seated(stage, count)
    await stage.tap(people[0], "deal", stage.chat, wait=5)
    return people


async def win(stage, winner, people):
    first = winner is people[0]
    await stage.arrange("R5", *(("R1", "G1 G2") if first else ("R2 G2", "R1")))
    if not first:
        await stage.tap(people[0], "R2")
    await stage.tap(winner, "R1", wait=10)


async def open_menu(stage, person):
    person.open(next(key.url for key in stage.message.buttons if "start=menu-" in (key.url or "")))
    await stage.wait(3)


@staged
async def test_one_message_is_the_lobby_the_table_the_result_and_the_rematch(stage):
    sara, mina = await seated(stage)
    assert says(stage.message.text, "lobby", name="سارا")
    assert says(await stage.tap(mina, "deal", stage.chat), "host-deals", name="سارا")
    await stage.tap(sara, "deal", stage.chat, wait=5)
    assert "catch" in words_of(stage.message) and "here" not in words_of(stage.message)
    await stage.play_hand([sara, mina])
    assert says(stage.message.text, "result-won")
    await stage.tap(mina, "again", stage.chat, wait=5)
    assert says(stage.message.text, "lobby", name="مینا")
    assert says(said(sara.chat), "invitation-rematch-no-group", name="مینا")
    await stage.say(mina, "/top")
    assert says(said(mina.chat), "top-line", hands=1)
    await stage.tap(sara, "again", wait=5)
    assert set((await stage.game()).people) == {sara.id, mina.id}
    assert stage.chat.messages == [stage.message]


@staged
async def test_a_query_stores_nothing_and_one_offer_opens_a_table_in_each_chat(stage):
    sara, mina, ali = (stage.tg.person(name) for name in NAMES[:3])
    chats, before = [stage.tg.friends(sara, mina), stage.tg.friends(sara, ali)], await stage.stored()
    result, *_ = await sara.inline(chats[0])
    assert await stage.stored() == before
    for chat, friend in zip(chats, (mina, ali), strict=True):
        sara.post(chat, result)
        await stage.tap(friend, "join", chat)
    games = await stage.documents(Game)
    assert sorted((game.table.host, game.people) for game in games) == [
        (sara.id, [mina.id]),
        (sara.id, [ali.id]),
    ]
    result, *_ = await mina.inline(chats[0])
    assert "مینا" in result["input_message_content"]["message_text"]


@staged
async def test_first_taps_that_come_together_open_one_table(stage):
    people = await posted(stage, 4)
    for person in people:
        await stage.say(person, "/start", wait=1)
    data = data_for(stage.message, "join")
    for person in (*people, *people):
        person.tap(stage.message, data)
    await stage.wait()
    (game,) = await stage.documents(Game)
    assert sorted(game.people) == [person.id for person in people]


@pytest.mark.parametrize("name", ["محمدحسین علیرضایی‌پور", "<b>&😀😀😀😀😀😀😀😀😀😀", "\u2800"])
@staged
async def test_any_name_fits_the_offers_button(stage, name):
    host, mina = await posted(stage, names=[name, "مینا"])
    await stage.tap(mina, "join", stage.chat, wait=5)
    table = await stage.state()
    assert table.host == host.id and name.startswith(table.host_name.removesuffix("…"))


@staged
async def test_an_offer_with_another_hosts_id_is_refused(stage):
    sara, mina = await posted(stage)
    forged = data_for(stage.message, "join").replace(f":{sara.id}:", f":{mina.id}:")
    assert says(await stage.tap_on(mina, stage.message, forged), "game-over")
    assert not await stage.documents(Game)


@staged
async def test_a_tap_on_an_inline_message_seats_nobody_at_any_other_table(stage):
    host, _ = await stage.lobby(2)
    in_group = await stage.game()
    await stage.say(host, "/friends")
    by_link = await stage.game()
    outsider, _ = await posted(stage)
    await stage.say(outsider, "/start")
    assert says(await stage.tap_on(outsider, stage.message, f"{in_group.id}:0:join"), "tap-in-group")
    assert says(await stage.tap_on(outsider, stage.message, f"{by_link.id}:0:join"), "unknown-button")
    assert all(outsider.id not in game.people for game in await stage.documents(Game))


@staged
async def test_a_mention_is_answered_with_a_table_and_a_reply_to_it_is_not(stage):
    sara, mina = stage.tg.person("سارا"), stage.tg.person("مینا")
    chat = stage.tg.friends(sara, mina)
    sara.say("@Unobaz_bot بیا", chat=chat)
    await stage.wait()
    table = with_word(chat, "join")
    mina.say("من هستم", chat=chat, reply_to=table)
    await stage.tap(mina, "join", chat, wait=5)
    assert [message for message in chat.messages if message.sender is None] == [table]
    assert (await stage.state()).host == sara.id and "deal" in words_of(table)


@staged
async def test_each_result_shows_the_wins_of_all_messages_in_that_chat(stage):
    sara, mina = people = await dealt(stage)
    await win(stage, sara, people)
    assert "سارا ۱ – مینا ۰" in bare(stage.message.text)
    for wins in ("۱", "۲"):
        stage.message = sara.post(stage.chat, (await sara.inline(stage.chat))[0])
        for person in people:
            await stage.tap(person, "join", stage.chat, wait=4)
        await stage.tap(sara, "deal", stage.chat, wait=5)
        await win(stage, mina, people)
        assert f"مینا {wins}" in bare(stage.message.text) and "سارا ۱" in bare(stage.message.text)
    assert "مینا ۲ – سارا ۱" in said(sara.chat)
    await open_menu(stage, mina)
    await stage.tap(mina, "top")
    assert says(said(mina.chat), "top-line", rank=1, name="مینا", wins=2, hands=3)
    await stage.say(mina, "/forget")
    await stage.tap(mina, "forget/yes")
    assert [list(board.total) for board in await stage.documents(Scores)] == [[sara.id]]
    assert not any(
        "مینا".encode() in value for key, value in await stage.stored() if not key.startswith("update")
    )


@staged
async def test_someone_who_was_removed_cannot_come_back_through_the_message(stage):
    sara, mina, ali = await seated(stage, 3)
    await open_menu(stage, ali)
    assert "which/kick" not in words_of(ali.chat.messages[-1])
    assert says(
        await stage.tap_on(ali, ali.chat.messages[-1], f"{(await stage.game()).id}:0:kick/{mina.id}"),
        "host-only",
    )
    await open_menu(stage, sara)
    await stage.tap(sara, "which/kick")
    await stage.tap(sara, f"kick/{ali.id}", wait=5)
    assert says(await stage.tap(ali, "join", stage.chat), "removed-for-good")
    await open_menu(stage, sara)
    await stage.tap(sara, "ask/end")
    assert not (await stage.state()).closed
    await stage.tap(sara, "which/end", wait=5)
    assert says(stage.message.text, "closed-ended", name="سارا")
    await stage.wait(300)
    await stage.skip_to(stage.wall_time() + 3 * DAY)  # The game is no longer stored.
    assert says(await stage.tap(ali, "again", stage.chat), "removed-for-good")
    await stage.tap(mina, "again", stage.chat, wait=5)
    assert says(await stage.tap(ali, "join", stage.chat), "removed-for-good")
    assert (await stage.game()).people == [mina.id]


@staged
async def test_a_pause_is_voted_on_in_private_and_resumed_from_the_message(stage):
    sara, mina, ali = await dealt(stage, 3)
    await stage.forge(mina, "pause")
    assert says(said(ali.chat), "asks-to-pause", name="مینا")
    await stage.tap(ali, "pause", wait=8)
    assert says(stage.message.text, "paused-how-no-admins") and not says(said(sara.chat), "asks-to-pause")
    await stage.tap(sara, "resume", stage.chat, wait=5)
    assert "catch" in words_of(stage.message)


@pytest.mark.parametrize("has_started", [True, False])
@staged
async def test_the_hosts_deal_seats_them_first(stage, has_started):
    sara, mina = await posted(stage)
    if has_started:
        await stage.say(sara, "/start")
    await stage.tap(mina, "join", stage.chat, wait=4)
    await stage.tap(sara, "deal", stage.chat, wait=5)
    assert (await stage.game()).people == [mina.id, sara.id] and bool(stage.hand(sara)) == has_started


@staged
async def test_a_tap_on_a_vote_leaves_the_hand_where_it_is(stage):
    _, mina, ali, _ = await dealt(stage, 4)
    await stage.forge(mina, "pause")
    vote = with_word(ali.chat, "pause")
    await stage.tap(ali, "pause", wait=8)
    assert stage.hand(ali) not in (None, vote) and says(vote.text, "asks-to-pause")


@staged
async def test_a_hosts_open_panel_says_that_the_cards_are_dealt(stage):
    sara, _ = await seated(stage)
    await stage.tap(sara, "settings", stage.chat)
    await stage.tap(sara, "deal", stage.chat, wait=5)
    assert says(await stage.tap(sara, "set/rules"), "already-dealt-here")


@staged
async def test_the_hand_goes_on_in_private_when_the_message_is_deleted(stage):
    stage.expected_refusals = ["MESSAGE_ID_INVALID"]
    people = await dealt(stage)
    stage.chat.delete(stage.message)
    await stage.play_hand(people)
    assert all(says(said(person.chat), "result-won") for person in people)
    assert len(stage.tg.refused) == 2  # as text, and as a photo


@pytest.fixture
def named_pictures(monkeypatch):
    """Each picture's bytes end in its description."""
    monkeypatch.setattr(calls, "_drawn", lambda picture: BLANK_PICTURE + repr(picture).encode())


def picture_on(message):
    return message.file.upload.data[len(BLANK_PICTURE) :].decode() if message.file else ""


@pytest.mark.usefixtures("named_pictures")
@staged(table_pictures=True)
async def test_its_picture_is_the_top_card_or_the_cover_even_on_a_worker_that_has_uploaded_neither(stage):
    sara, mina = await dealt(stage)
    await stage.arrange("R5", "R1 R3 G2", "R2 G7 G8")
    await stage.tap(sara, "R1", wait=8)
    assert "top='R1'" in picture_on(stage.message)
    for person in (sara, mina):
        await stage.forge(person, "prefer/text_only/1")
    await stage.crash()
    await stage.start()
    await stage.tap(mina, "R2", wait=8)
    assert picture_on(stage.message).startswith("Cover") and says(stage.message.text, "table-top")
    await stage.play_hand([sara, mina])
    assert picture_on(stage.message).startswith("Cover") and "again" in words_of(stage.message)


@pytest.mark.usefixtures("named_pictures")
@staged(table_pictures=True)
async def test_two_full_tables_in_one_chat_keep_to_its_budget_and_fit_a_caption(stage):
    names = [f"{name} با یه اسم خیلی دراز" for name in (*NAMES, *"ابپتثجچحخ")]
    people = await posted(stage, 20, names)
    messages = [stage.message, people[10].post(stage.chat, (await people[10].inline(stage.chat))[0])]
    for number, person in enumerate(people):
        await stage.tap_on(person, message := messages[number // 10], data_for(message, "join"), wait=1)
    await stage.wait(20)
    for message, host in zip(messages, people[::10], strict=True):
        await stage.tap_on(host, message, data_for(message, "deal"), wait=5)
    await stage.play_hand(people, pause=0.6)
    await stage.wait(20)
    assert all(says(message.text, "result-won") and message.file for message in messages)


@staged
async def test_no_table_is_offered_to_someone_blocked_or_during_maintenance(stage):
    sara, mina = await posted(stage)
    await stage.services.db.transact(lambda uow: controls.block(stage.services.runner, str(sara.id), uow))
    await stage.wait(20)
    assert await sara.inline(stage.chat) == []
    assert says(await stage.tap(mina, "join", stage.chat), "game-over")
    await stage.services.db.transact(lambda uow: controls.maintenance("on", uow))
    assert await mina.inline(stage.chat) == [] and not await stage.documents(Game)


@pytest.mark.parametrize("knows_settings", [True, False])
@staged
async def test_the_greeting_offers_any_chat_only_if_inline_mode_could_be_turned_on(stage, knows_settings):
    stage.expected_refusals = ["Not Found"]
    await stage.crash()
    await stage.wait()
    stage.tg.knows_settings, stage.tg.inline_mode, stage.tg.guest_mode = knows_settings, False, False
    await stage.start()
    await stage.say(sara := stage.tg.person("سارا"), "/start")
    offered = any(key.switch_inline_query is not None for key in sara.chat.messages[-1].buttons)
    assert offered == stage.tg.inline_mode == stage.tg.guest_mode == knows_settings
