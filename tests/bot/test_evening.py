"""Places, pauses, slow games, partners, gathering and badges."""

from telegram_bot.storage.documents.game import Game
from tests.messages import says, times_said, times_sent, wording
from tests.scenery import data_for, said, staged, turn_words, with_word, words_of

HOUR, PILE = 3600, "R5 " + "B1 B2 B3 B4 B6 B7 B8 B9 " * 2
THREE = (PILE, "R1 R2 G1", "R3 R4 G2", "R6 R7 G3")


@staged(table_pictures=True)
async def test_the_lobbys_preset_plays_on_for_places_while_whoever_is_out_watches(stage):
    sara, mina, ali = await stage.lobby(3)
    for word in ("rules/party", "deal"):
        await stage.tap(sara, word, stage.group, wait=5)
    await stage.arrange("R5", "R1", "G1 G2", "G3")
    for person, card in ((sara, "R1"), (mina, "G1")):
        await stage.tap(person, card, wait=5)
    assert says(sara.chat.messages[-1].text, "hand-out", place=1) and says(
        sara.chat.messages[-1].text, "event-played", name="مینا"
    )
    await stage.tap(ali, "G3", wait=10)
    result = with_word(stage.group, "again").text
    assert says(result, "place", place=2, name="علی") and says(result, "place-last", name="مینا")
    assert says(result, "badge-earned", name="سارا", badge=wording("badge-first-win"))


@staged
async def test_most_of_the_players_pause_and_the_group_is_free_until_they_resume(stage):
    sara, mina, ali = await stage.arranged(*THREE, settings=["target/500"])
    first = (await stage.state()).id
    await stage.say(mina, "/pause", stage.group)
    assert stage.hand(sara) and says(said(stage.group), "asks-to-pause", name="مینا", missing=1)
    await stage.tap(ali, "pause", stage.group, wait=2 * HOUR)
    assert not stage.hand(sara) and says(said(sara.chat), "paused")
    await stage.say(ali, "/new", stage.group)
    assert says(await stage.tap(sara, "resume"), "resume-no-room")
    await stage.say(stage.boss, "/end", stage.group)
    assert len(with_word(stage.group, "which/end").buttons) == 3
    await stage.say(ali, "/end", stage.group)
    await stage.say(sara, "/resume", stage.group)
    assert (await stage.state()).id == first and "R1" in turn_words(stage.hand(sara))


@staged
async def test_a_match_that_everyone_leaves_pauses_for_a_week_and_crowns_nobody(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7", settings=["target/500"])
    await stage.tap(sara, "R1", wait=HOUR)
    assert with_word(stage.group, "resume") and with_word(mina.chat, "resume")
    await stage.crash()
    await stage.wait(7 * 24 * HOUR)
    stage.expected_refusals = ["can't be deleted"]
    await stage.start()
    await stage.wait(20)
    assert says(said(stage.group), "closed-expired") and not says(said(stage.group), "result-champion")
    for chat in (stage.group, sara.chat, mina.chat):
        assert not with_word(chat, "resume") and not says(said(chat), "paused")


@staged
async def test_a_slow_game_rings_once_reminds_once_and_lets_a_quick_one_be_played(stage):
    sara, mina, ali = await stage.arranged(*THREE, settings=["timer/21600"])
    slow, table, before = (await stage.state()).id, stage.table(), len(stage.calls)
    await stage.tap(sara, "R1", wait=5 * HOUR)
    sends = [call.chat_id for call in stage.calls[before:] if call.method == "sendMessage"]
    assert sends == [mina.id, mina.id]
    await stage.say(sara, "/new", stage.group)
    await stage.tap(mina, "R3", wait=8)
    assert with_word(stage.group, "deal") and stage.table() is table
    await stage.say(sara, "/end", stage.group, reply_to=with_word(stage.group, "deal"))
    assert [game.id for game in await stage.documents(Game) if game.is_open] == [slow] and turn_words(
        stage.hand(ali)
    )


@staged
async def test_partners_choose_or_are_drawn_and_stay_for_the_rematch_alone(stage):
    sara, mina, ali = await stage.lobby(3)
    for person, word in (
        (sara, "team/on"),
        (sara, "addbot"),
        (sara, "team/2"),
        (ali, "team/2"),
        (sara, "deal"),
    ):
        await stage.tap(person, word, stage.group, wait=4)
    assert (await stage.match()).seats[1::2] == [sara.id, ali.id]
    await stage.say(sara, "/end", stage.group)
    await stage.tap(mina, "again", stage.group, wait=8)
    for person in (ali, sara):
        invitation = person.chat.messages[-1]
        assert says(invitation.text, "invitation-rematch", name="مینا")
        await stage.tap(person, "join")
    assert set((await stage.match()).seats[1::2]) == {sara.id, ali.id}
    await stage.say(mina, "/end", stage.group)
    await stage.say(sara, "/new", stage.group)
    assert "team/on" in words_of(with_word(stage.group, "deal"))


async def open_and_close(stage, host):
    await stage.say(host, "/new", stage.group)
    await stage.say(host, "/end", stage.group, wait=700)


@staged
async def test_a_wish_is_not_spent_on_a_lobby_that_closed_is_limited_and_has_a_way_out(stage):
    sara, mina = await stage.gather(2)
    await stage.say(mina, "/start")
    await stage.say(mina, "/notify", stage.group)
    await open_and_close(stage, sara)
    for word in ("notify/always", "notify/off"):
        await stage.say(sara, "/new", stage.group)
        await stage.tap(mina, word)
        await stage.say(sara, "/end", stage.group, wait=700)
    assert times_sent(stage, mina.chat, "invitation") == 3
    await stage.crash()
    await stage.wait(24 * HOUR)
    await stage.start()
    await open_and_close(stage, sara)
    assert times_sent(stage, mina.chat, "invitation") == 3


@staged
async def test_nobody_gets_more_than_three_invitations_a_day_and_dead_ones_go(stage):
    sara, mina = await stage.gather(2)
    await stage.say(mina, "/start")
    await stage.say(mina, "/notify", stage.group)
    for _ in range(5):
        await open_and_close(stage, sara)
    assert times_sent(stage, mina.chat, "invitation") == 3
    assert not says(said(mina.chat), "invitation")


@staged
async def test_a_waiting_lobby_comes_down_silently_and_an_admin_deals_without_sitting(stage):
    sara, _ = await stage.lobby(2)
    old = with_word(stage.group, "deal")
    await stage.wait(200)
    lobby = with_word(stage.group, "deal")
    assert lobby is not old and lobby.silent and old not in stage.group.messages
    await stage.tap_on(stage.boss, lobby, data_for(lobby, "deal"), wait=5)
    assert stage.hand(sara) and not (await stage.state()).human(stage.boss.id)


@staged
async def test_a_badge_is_told_once_and_listed_and_top_names_last_weeks_champion(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7")
    await stage.tap(sara, "R1", wait=8)
    for person in (sara, mina):
        await stage.tap(person, "again")
    await stage.arrange("R5", "R1", "G7")
    await stage.tap(sara, "R1", wait=15)
    assert times_said(said(stage.group), "badge-earned", badge=wording("badge-first-win")) == 1
    await stage.crash()
    await stage.wait(24 * HOUR)
    await stage.start()
    await stage.say(sara, "/stats")
    await stage.say(mina, "/top", stage.group)
    assert says(said(sara.chat), "badge-first-win-about") and says(
        said(stage.group), "top-last-week", names="سارا"
    )


@staged
async def test_a_rematch_continues_its_own_evening_and_not_a_later_tables(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7")
    await stage.tap(sara, "R1", wait=8)
    first = with_word(sara.chat, "again")
    await stage.say(mina, "/new", stage.group)
    for word in ("addbot", "deal"):
        await stage.tap(mina, word, stage.group, wait=4)
    await stage.say(mina, "/end", stage.group)
    await stage.tap_on(sara, first, data_for(first, "again"))
    assert (await stage.state()).evening == {sara.id: 7}


@staged
async def test_whoever_is_asked_which_table_can_cancel_and_a_bystander_cannot(stage):
    sara, mina, ali = await stage.dealt(3)
    await stage.say(sara, "/new", stage.group)
    await stage.tap(sara, "new/slow", stage.group, wait=8)
    await stage.say(mina, "/table", stage.group, wait=12)
    assert says(await stage.tap(ali, "cancel", stage.group), "menu-not-yours")
    await stage.tap(mina, "cancel", stage.group, wait=8)
    assert not with_word(stage.group, "cancel")
