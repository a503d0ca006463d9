import pytest

from core.cards import DECK
from telegram_bot.storage.documents.game import Game
from tests.messages import says, wording
from tests.scenery import data_for, said, staged, turn_words, with_word, words_of

THREE = ("R5 B1 B2 B3 B4", "W+4 R1 G1", "W R4 G2", "R6 G5 G6")


async def by_command(stage, person):
    await stage.say(person, "/leave", stage.group)


async def by_private_command(stage, person):
    await stage.say(person, "/leave")


async def by_kick(stage, person):
    await stage.say(stage.boss, "/kick", stage.group, reply_to=person.say("سلام", chat=stage.group))


async def by_kick_menu(stage, person):
    await stage.say(stage.boss, "/kick", stage.group, anonymous=True)
    await stage.tap(stage.boss, f"kick/{person.id}", stage.group, wait=8)


async def by_removal(stage, person):
    stage.group.remove(person, by=stage.boss)
    await stage.wait()


every_way_out = pytest.mark.parametrize(
    "go", [by_command, by_private_command, by_kick, by_kick_menu, by_removal]
)


async def all_cards_are_in_play(stage):
    hand = (await stage.match()).hand
    return sorted([*hand.pile, *hand.discards, *(card for held in hand.cards for card in held)]) == sorted(
        DECK
    )


@every_way_out
@pytest.mark.parametrize("taps", [[], ["pick/W+4"]])
@staged
async def test_the_host_goes_on_their_turn_and_the_next_player_has_both(stage, go, taps):
    sara, mina, _ = await stage.arranged(*THREE)
    for word in taps:
        await stage.tap(sara, word)
    await go(stage, sara)
    assert not stage.hand(sara) and "R4" in turn_words(stage.hand(mina))
    told = "event-left" if go in (by_command, by_private_command) else "event-removed"
    assert says(stage.table().text, told, name="سارا") and says(
        stage.table().text, "table-name", kind="quick", name="مینا"
    )
    assert await all_cards_are_in_play(stage)
    await stage.say(mina, "/end", stage.group)
    assert says(said(stage.group), "closed-ended", name="مینا")


@every_way_out
@staged
async def test_no_bystander_pays_the_penalty_of_someone_who_goes(stage, go):
    sara, mina, ali = await stage.arranged(*THREE)
    await stage.forge(sara, "W+4/G")
    await go(stage, mina)
    assert len(stage.cards(ali)) == 3 and "G5" in words_of(stage.hand(ali))
    assert await all_cards_are_in_play(stage)


@every_way_out
@staged
async def test_a_four_whose_player_goes_is_paid_without_a_challenge(stage, go):
    sara, mina, ali = await stage.arranged(*THREE)
    await stage.forge(sara, "W+4/G")
    await go(stage, sara)
    assert len(stage.cards(mina)) == 7 and turn_words(stage.hand(ali))


@every_way_out
@staged
async def test_when_the_last_but_one_goes_at_the_start_nobody_wins(stage, go):
    sara, mina = await stage.arranged(*THREE[:3], settings=["target/500"])
    await go(stage, sara)
    await stage.say(mina, "/top", stage.group, wait=15)
    told = "result-too-early" if go in (by_command, by_private_command) else "result-by-kick"
    assert says(said(stage.group), told) and says(said(stage.group), "top-empty")
    assert not says(said(stage.group), "result-champion")
    assert (await stage.state()).closed


@staged
async def test_someone_kicked_is_told_and_cannot_sit_down_again(stage):
    _, mina, _ = await stage.arranged(*THREE)
    await by_kick(stage, mina)
    assert says(said(mina.chat), "you-were-kicked")
    assert says(await stage.tap(mina, "join", stage.group), "kicked-from-table")


@staged
async def test_someone_who_blocks_the_bot_in_the_lobby_is_not_dealt_in(stage):
    sara, mina, ali = await stage.lobby(3)
    sara.block()
    await stage.wait()
    await stage.tap(mina, "deal", stage.group)
    assert (await stage.match()).seats == [mina.id, ali.id]
    await stage.tap(sara, "join", stage.group, wait=5)
    assert len(stage.cards(sara)) == 7


@staged
async def test_a_newcomer_draws_seven_and_spoils_nobodys_buttons(stage):
    sara, *_ = await stage.arranged(*THREE)
    data = data_for(stage.hand(sara), "R1")
    await stage.tap(stage.boss, "join", stage.group, wait=5)
    assert len(stage.cards(stage.boss)) == 7 and says(stage.table().text, "event-joined", name="مدیر")
    assert await stage.tap_on(sara, stage.hand(sara), data) == ""


@staged
async def test_a_newcomer_at_a_full_table_is_dealt_in_at_the_next_hand_with_room(stage):
    people = await stage.arranged("R5", "R1", *[f"G{n}" for n in range(1, 10)], settings=["target/500"])
    await stage.tap(stage.boss, "join", stage.group, wait=5)
    assert says(said(stage.boss.chat), "seated-for-next")
    assert says(stage.table().text, "table-waiting", names="مدیر")
    await stage.tap(people[0], "R1")
    await by_command(stage, people[1])
    await stage.tap(people[0], "next", wait=35)
    assert len(stage.cards(stage.boss)) >= 7


@staged
async def test_one_person_sits_in_two_groups(stage):
    sara, mina = await stage.arranged("R5", "R1 R2", "R3 R4")
    first, first_hand = stage.group, stage.hand(sara)
    stage.group = stage.tg.group("اداره", [sara, mina])
    stage.group.add_bot(by=sara)
    await stage.wait()
    await stage.tap(sara, "new", stage.group, wait=5)
    await stage.tap(mina, "join", stage.group)
    await stage.tap(sara, "deal", stage.group, wait=4)
    assert "اداره" in stage.screen(sara) and "دورهمی" in first_hand.text
    assert first_hand not in sara.chat.messages  # A ring has replaced it, but a tap on its way still counts.
    await stage.tap_on(sara, first_hand, data_for(first_hand, "R1"))
    await stage.say(sara, "/leave")
    menu = sara.chat.messages[-1]
    await stage.tap_on(sara, menu, menu.buttons[1].data, wait=8)
    assert not stage.table() and says(with_word(first, "catch").text, "seat-on-turn", name="مینا")


@staged
async def test_each_topic_of_a_forum_has_its_own_game(stage):
    people = await stage.gather(4, forum=True)
    pairs = {stage.group.open_topic(): people[:2], None: people[2:]}
    for topic, pair in pairs.items():
        await stage.say(pair[0], "/new", stage.group, thread=topic)
        for person in pair:
            await stage.tap(person, "join", stage.group)
        await stage.tap(pair[0], "deal", stage.group, wait=8)
    for topic, pair in pairs.items():
        await stage.play_hand(pair)
        result = with_word(stage.group, "again")
        assert result.thread == topic and all(person.name in result.text for person in pair)
    topic = next(iter(pairs))
    await stage.tap(people[0], "again", wait=8)
    assert with_word(stage.group, "deal").thread == topic


@staged
async def test_a_supergroup_keeps_the_game_the_settings_and_the_scores(stage):
    sara, mina = await stage.lobby(2)
    await stage.configure(stage.boss, "target/500", "stacking/1")
    await stage.tap(sara, "deal", stage.group, wait=5)
    await stage.arrange("R5", "R1", "G7")
    await stage.tap(sara, "R1")
    await stage.tap(sara, "next", wait=35)
    await stage.arrange("R5", "G2", "R1 G5")
    stage.group.migrate()
    await stage.wait()
    assert stage.table().chat_id == stage.group.id
    await stage.tap(sara, "draw", wait=5)
    for command in ("/top", "/settings", "/end"):
        await stage.say(sara, command, stage.group, wait=10)
    assert says(said(stage.group), "top-line", name="سارا", wins=1, hands=1)
    assert says(said(stage.group), "summary-rules", preset="friendly")
    assert not stage.hand(mina)


@staged
async def test_when_the_bot_is_removed_the_players_are_told(stage):
    sara, _ = await stage.dealt(2)
    stage.expected_refusals = ["kicked"]
    stage.group.remove_bot(by=stage.boss)
    await stage.wait()
    assert says(said(sara.chat), "closed-removed") and not stage.hand(sara)
    stage.group.add_bot(by=stage.boss)
    await stage.wait()
    await stage.tap(sara, "new", stage.group, wait=8)
    assert with_word(stage.group, "deal")


@staged
async def test_a_hand_is_finished_in_private_when_the_bot_may_not_post(stage):
    people = await stage.dealt(2)
    stage.expected_refusals = ["not enough rights"]
    stage.group.restrict_bot(stage.boss, text=False, photos=False)
    await stage.say(people[0], "/table", stage.group)
    await stage.play_hand(people)
    assert says(said(people[1].chat), "group-is-muted") and with_word(people[1].chat, "again")


@pytest.mark.parametrize("command", ["/new", "/end", "/kick"])
@pytest.mark.parametrize("who", [1, 2])
@staged
async def test_a_bystanders_command_harms_nothing(stage, command, who):
    people = [*await stage.dealt(2), stage.tg.person("رهگذر")]
    stage.group.add(people[2])
    before = await stage.game()
    await stage.say(people[who], command, stage.group)
    assert await stage.documents(Game) == [before]
    assert says(await stage.forge(people[who], f"kick/{people[0].id}"), "host-or-admin-only")


@pytest.mark.parametrize("anonymous", [False, True])
@staged
async def test_an_admin_can_end_a_game(stage, anonymous):
    sara, _ = await stage.dealt(2)
    stage.group.members_hidden = True
    await stage.say(stage.boss, "/end", stage.group, anonymous=anonymous)
    closed = wording("closed-ended-by-admin") if anonymous else wording("closed-ended", name="مدیر")
    assert closed in said(sara.chat)


@staged
async def test_an_anonymous_admin_opens_a_table_with_a_tap(stage):
    await stage.gather(1)
    await stage.say(stage.boss, "/new", stage.group, anonymous=True)
    await stage.tap(stage.boss, "new", stage.group, wait=8)
    assert wording("lobby-seat", number=1, name="مدیر") + " 👑" in said(stage.group)


@staged
async def test_a_seated_player_can_start_only_once_the_host_has_wandered_off(stage):
    _, mina = await stage.lobby(2)
    assert says(await stage.tap(mina, "deal", stage.group, wait=120), "host-deals", name="سارا")
    stage.group.add(passerby := stage.tg.person("رهگذر"))
    assert says(await stage.tap(passerby, "deal", stage.group), "not-seated")
    assert says(await stage.tap(mina, "deal", stage.group), "dealt")
    assert stage.hand(mina)


@staged
async def test_a_match_ended_between_hands_goes_to_the_leader(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7", settings=["target/500"])
    await stage.tap(sara, "R1")
    await stage.say(sara, "/end", stage.group)
    assert says(with_word(stage.group, "again").text, "result-champion", names="سارا", count=1)
    assert says(await stage.tap(mina, "next"), "game-over")


@staged
async def test_leaving_and_coming_back_is_no_way_to_a_fresh_hand(stage):
    sara, mina, _ = await stage.arranged(*THREE)
    await stage.forge(sara, "W+4/G")
    await by_command(stage, mina)
    assert says(await stage.tap(mina, "join", stage.group), "refused-no-room-now")
    await by_kick(stage, mina)
    assert says(await stage.tap(mina, "join", stage.group), "kicked-from-table")


@staged
async def test_someone_removed_from_the_group_cannot_get_back_in_from_their_private_chat(stage):
    sara, mina, ali = await stage.arranged("R5", "R1", "G1", "G2")
    await stage.tap(sara, "R1")
    link = next(message.text for message in ali.chat.messages if message.sender)
    await by_removal(stage, ali)
    assert says(await stage.tap(ali, "again"), "tap-in-group")
    await stage.tap(sara, "again")
    join = f"{(await stage.state()).id}:0:join"
    assert says(await stage.tap_on(ali, ali.chat.messages[-1], join), "tap-in-group")
    await stage.say(ali, link)
    await stage.tap(mina, "again")
    assert list((await stage.state()).players) == [sara.id, mina.id]


@staged
async def test_between_hands_people_can_join_and_nobody_waits_for_a_leaver(stage):
    sara, mina, ali = await stage.arranged("R5", "R1", "G1", "G2", settings=["target/500"])
    await stage.tap(sara, "R1", wait=8)
    await stage.tap(stage.boss, "join", stage.group)
    for person in (sara, mina, stage.boss):
        await stage.tap(person, "next", stage.group, wait=0)
    await by_command(stage, ali)
    assert says(said(stage.group), "has-left", name="علی") and stage.hand(stage.boss)


@staged
async def test_a_host_who_drops_out_passes_the_table_on(stage):
    sara, mina, _ = await stage.arranged(*THREE)
    sara.block()
    await stage.wait(1)
    await stage.say(mina, "/end", stage.group)
    assert (await stage.state()).closed


@staged
async def test_a_host_who_waited_alone_has_not_wandered_off(stage):
    await stage.lobby(1)
    await stage.wait(180)
    stage.group.add(mina := stage.tg.person("مینا"))
    await stage.tap(mina, "join", stage.group)
    assert says(await stage.tap(mina, "deal", stage.group), "host-deals", name="سارا")


@pytest.mark.parametrize("later", [11 * 60, 3 * 24 * 3600])
@staged
async def test_again_opens_a_table_however_long_afterwards(stage, later):
    sara, mina, _ = await stage.arranged("R5", "R1", "G1", "G2")
    await stage.tap(sara, "R1", wait=8)
    result = with_word(stage.group, "again")
    if later < 3600:
        await stage.tap(sara, "again")
    await stage.crash()
    await stage.wait(later)
    await stage.start()
    await stage.tap_on(mina, result, data_for(result, "again"), wait=15)
    assert says(with_word(stage.group, "deal").text, "lobby-seat", name="مینا")
