"""Nothing earned is lost, and a screen says only what is so."""

import pytest

from telegram_bot.storage.documents.person import Person
from tests.messages import card_name, says
from tests.scenery import data_for, said, staged, with_word, words_of


async def rematch_won(stage, people, chat_of, cards):
    for person in people:
        await stage.tap_on(person, chat_of[person], data_for(chat_of[person], "again"))
    if (await stage.state()).in_lobby:  # Someone of the last game sits this one out.
        await stage.tap(people[0], "deal", wait=5)
    await stage.arrange("R5", "R1", cards)
    await stage.tap(people[0], "R1", wait=15)


@staged
async def test_an_older_results_button_keeps_the_whole_evening_and_whoever_sat_out(stage):
    sara, mina, ali = await stage.arranged("R5", "R1", "G1", "G2")
    await stage.tap(sara, "R1", wait=8)
    first = {person: with_word(person.chat, "again") for person in (sara, mina, ali)}
    await rematch_won(stage, [mina, ali], first, "G7")
    await rematch_won(stage, [mina, ali], first, "G8")
    last = with_word(stage.group, "again").text
    assert says(last, "standings-line", name="مینا", points=15) and says(
        last, "standings-line", name="سارا", points=3
    )


@staged
async def test_a_lobby_in_which_friends_wait_is_joined_and_not_replaced(stage):
    sara, mina = await stage.lobby(2)
    await stage.wait(660)
    await stage.say(stage.boss, "/start")
    await stage.say(stage.boss, "/new", stage.group)
    assert [human.id for human in (await stage.state()).people] == [sara.id, mina.id, stage.boss.id]


@staged
async def test_new_asks_before_it_gives_up_a_game_alone(stage):
    sara = stage.tg.person("سارا")
    await stage.say(sara, "/new")
    await stage.tap(sara, "deal", wait=660)
    old = await stage.state()
    await stage.say(sara, "/new")
    assert (await stage.state()).id == old.id and stage.hand(sara)
    await stage.tap(sara, "restart", wait=8)
    assert with_word(sara.chat, "deal") and not stage.hand(sara)


@staged
async def test_the_welcomes_button_deals_nobody_into_a_running_hand(stage):
    await stage.dealt(2)
    assert says(await stage.tap(stage.boss, "new", stage.group), "table-is-open")


@staged
async def test_a_leaver_is_not_told_to_tap_a_button_that_would_refuse_them(stage):
    sara, *_ = await stage.dealt(3)
    await stage.say(sara, "/leave", stage.group)
    assert says(await stage.tap(sara, "catch", stage.group), "refused-no-room-now")


@staged
async def test_settings_changed_in_mid_game_are_for_the_next(stage):
    await stage.dealt(2)
    await stage.say(stage.boss, "/settings", stage.group)
    await stage.tap(stage.boss, "panel", stage.group)
    assert says(said(stage.boss.chat), "settings-next-game")


@staged
async def test_private_rules_promise_no_timer(stage):
    await stage.say(sara := stage.tg.person("سارا"), "/rules")
    assert says(said(sara.chat), "rules-goal") and not says(said(sara.chat), "rules-timer")


@staged
async def test_a_streak_won_alone_is_not_told_to_the_group_and_an_uncounted_hand_says_so(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7")

    async def on_a_roll(uow):
        (await uow.get(Person, sara.id)).stats.streak = 5

    await stage.services.db.transact(on_a_roll)
    await stage.tap(sara, "R1", wait=8)
    assert not says(said(stage.group), "highlight-streak") and not says(said(stage.group), "result-too-early")
    for person in (sara, mina):
        await stage.tap(person, "again")
    await stage.say(mina, "/leave", wait=20)
    assert says(said(stage.group), "result-too-early")


@staged
async def test_a_person_is_shown_as_we_last_saw_them_and_ties_share_a_rank(stage):
    sara, mina, _ = await stage.arranged("R5", "R2 R1", "R4 G7", "R6 G8")
    sara.name = "ساره"
    await stage.tap(sara, "R2")
    assert says(stage.screen(mina), "event-played", name="ساره", card=card_name("R2"))
    await stage.arrange("R5", "R1", "G7", "G8")
    await stage.tap(sara, "R1")
    mina.name = "مینو"
    await stage.say(mina, "/help")
    await stage.say(sara, "/top", stage.group, wait=15)
    assert all(says(said(stage.group), "top-line", rank=2, name=name) for name in ("مینو", "علی"))


@staged
async def test_someone_who_joins_between_hands_can_say_that_they_are_ready(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7", settings=["target/500"])
    await stage.tap(sara, "R1", wait=8)
    await stage.tap(stage.boss, "join", stage.group)
    for person in (sara, mina, stage.boss):
        await stage.tap(person, "next")
    assert stage.hand(stage.boss)


@staged
async def test_the_greeting_leads_to_english_which_reaches_the_menu_and_a_lesson_already_begun(stage):
    await stage.say(sara := stage.tg.person("سارا"), "/start")
    await stage.tap(sara, "learn")
    await stage.tap(sara, "language/en", wait=8)
    assert says(said(sara.chat), "hello", "en") and says(stage.screen(sara), "lesson-hand-0", "en")
    (menu,) = [call for call in stage.calls if call.method == "setMyCommands"]
    assert "Erase my data" in menu.params["commands"] and str(sara.id) in menu.params["scope"]


@pytest.mark.parametrize("command", ["/leave", "/end"])
@staged
async def test_commands_know_of_an_open_lesson(stage, command):
    await stage.say(sara := stage.tg.person("سارا"), "/learn")
    await stage.say(sara, "/start")
    assert stage.hand(sara) is sara.chat.messages[-1]
    await stage.say(sara, command)
    assert says(said(sara.chat), "lesson-paused") and not stage.hand(sara)


@staged
async def test_a_table_opened_in_a_posts_comments_stays_in_that_thread(stage):
    sara, mina = await stage.gather(2)
    stage.group.migrate()
    await stage.wait()
    post = stage.boss.say("پست", chat=stage.group)
    await stage.say(sara, "/new", stage.group, comment_on=post)
    for person, word in ((sara, "join"), (mina, "join"), (sara, "deal")):
        await stage.tap(person, word, stage.group, wait=5)
    await stage.say(sara, "/end", stage.group, comment_on=post)
    ours = [m for m in stage.group.messages if not m.sender and m.sent_at > post.sent_at]
    assert "again" in words_of(ours[-1]) and {message.thread for message in ours} == {post.id}


@staged
async def test_in_slow_mode_the_table_is_edited_when_it_cannot_be_posted_again(stage):
    stage.expected_refusals = ["Too Many Requests"]
    sara, mina = await stage.arranged("R5", "R1 R2 R3", "R4 R6 R7", settings=["timer/0"])
    stage.group.slow_mode = 900
    await stage.wait(130)
    for person, card in ((sara, "R1"), (mina, "R4")):
        await stage.tap(person, card, wait=8)
        assert says(stage.table().text, "table-top", card=card_name(card))


@staged
async def test_a_full_lobby_lists_its_seats_two_to_a_line(stage):
    await stage.lobby(10)
    seats = with_word(stage.group, "deal").text.split("\n\n")[1]
    assert [line.count(".") for line in seats.split("\n")] == [2] * 5


@staged
async def test_a_cup_with_the_official_rules_says_so(stage):
    (sara,) = await stage.gather(1)
    await stage.say(sara, "/cup", stage.group)
    text = with_word(stage.group, "deal").text
    assert says(text, "summary-rules", preset="official") and not says(text, "rule-play_on")


@pytest.mark.parametrize("card", ["R3", "R+2"])
@staged
async def test_a_hand_in_text_tells_the_last_two_moves(stage, card):
    sara, mina, ali, nima = await stage.arranged("R5 B1 B2 B3", "R1 G1 G2", "R2 G3 G4", f"{card} G5 G6", "G7")
    for person, played in ((sara, "R1"), (mina, "R2"), (ali, card)):
        await stage.tap(person, played, wait=5)
    assert says(stage.screen(nima), "event-played", name="مینا")
    assert not says(stage.screen(nima), "event-played", name="سارا")
