"""Several tables in one chat: each command, menu and setting reaches the one that was meant."""

import pytest

from core.rules import Rule
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group
from tests.bot.test_cup import signed_up
from tests.messages import says, times_said, wording
from tests.scenery import bare, data_for, said, staged, with_word, words_of

HOUR = 3600


def name_of(host, kind="quick"):
    return wording("table-name", kind=kind, name=host.name)


def last(chat):
    return chat.messages[-1].text


async def press(stage, person, message, word, wait=5):
    return await stage.tap_on(person, message, data_for(message, word), wait)


async def table_of(stage, host):
    games = [game for game in await stage.documents(Game) if game.table.host == host.id]
    return max(games, key=lambda game: game.is_open).table


async def defaults(stage):
    return next(group for group in await stage.documents(Group) if group.chat == stage.group.id).options


async def outage(stage, seconds):
    await stage.crash()
    await stage.wait(seconds)
    await stage.start()
    await stage.wait(90)


async def two_lobbies(stage):
    """Sara hosts a quick table and Mina a slow one. All three people sit at both."""
    sara, mina, ali = await stage.lobby(3)
    quick = with_word(stage.group, "deal")
    await stage.say(mina, "/new", stage.group)
    await stage.tap(mina, "new/slow", stage.group, wait=5)
    slow = with_word(stage.group, "deal")
    for person in (sara, ali):
        await press(stage, person, slow, "join")
    return quick, slow


async def panel_of(stage, person, lobby):
    await press(stage, person, lobby, "settings")
    return with_word(person.chat, "set/rules")


@staged
async def test_a_table_is_named_by_its_host_and_its_kind(stage):
    quick, slow = await two_lobbies(stage)
    sara, mina, ali = stage.people
    assert says(slow.text, "lobby-slow", name=mina.name) and says(quick.text, "lobby", name=sara.name)
    for name in (name_of(sara), name_of(mina, "slow")):
        assert says(said(ali.chat), "seated", title=wording("table-title", table=name, group="دورهمی"))
    await press(stage, mina, slow, "deal")
    assert says(stage.table().text, "table-host", table=name_of(mina, "slow"))
    await stage.say(mina, "/kick", stage.group)
    await stage.tap(mina, "which/kick", stage.group, wait=5)
    assert says(last(stage.group), "kick-whom", table=name_of(mina, "slow"))


@staged
async def test_each_lobbys_panel_changes_that_lobby(stage):
    quick, slow = await two_lobbies(stage)
    sara, mina, _ = stage.people
    for lobby, target, name in ((slow, 200, name_of(mina, "slow")), (quick, 500, name_of(sara))):
        panel = await panel_of(stage, stage.boss, lobby)
        await press(stage, stage.boss, panel, f"set/main/target/{target}")
        assert says(panel.text, "settings-of-table", title=wording("table-title", table=name, group="دورهمی"))
    hers, minas = (await table_of(stage, sara)).options, (await table_of(stage, mina)).options
    assert (hers.target, hers.is_slow, minas.target, minas.timer) == (500, False, 200, DAY)
    assert says(await press(stage, sara, slow, "settings"), "settings-not-yours")


@staged
async def test_a_panel_that_outlives_its_lobby_leaves_the_other_lobby_alone(stage):
    quick, _ = await two_lobbies(stage)
    sara, mina, _ = stage.people
    panel = await panel_of(stage, stage.boss, quick)
    await press(stage, sara, quick, "deal")
    for target in (200, 300):
        await press(stage, stage.boss, panel, f"set/main/target/{target}")
    assert (await table_of(stage, mina)).options.target == 0


@staged
async def test_rules_answers_for_the_table_that_was_meant(stage):
    quick, slow = await two_lobbies(stage)
    sara, mina, ali = stage.people
    await stage.say(sara, "/rules", stage.group, reply_to=slow)
    assert says(last(stage.group), "rules-of", table=name_of(mina, "slow"))
    await stage.say(mina, "/rules", stage.group)
    assert says(last(stage.group), "which-table", command="rules")
    await stage.tap(mina, "which/rules", stage.group, wait=5)
    assert says(last(stage.group), "rules-of", table=name_of(sara))
    await press(stage, ali, quick, "leave")
    await stage.say(ali, "/rules", stage.group)
    assert says(last(stage.group), "rules-of", table=name_of(mina, "slow"))


@staged
async def test_people_who_ask_at_once_each_get_the_rules_of_their_table(stage):
    quick, slow = await two_lobbies(stage)
    sara, mina, ali = stage.people
    await stage.say(ali, "/help", stage.group, wait=0.2)
    await stage.say(sara, "/rules", stage.group, reply_to=quick, wait=0)
    await stage.say(mina, "/rules", stage.group, reply_to=slow, wait=20)
    assert says(said(stage.group), "rules-of", table=name_of(sara))
    assert says(said(stage.group), "rules-of", table=name_of(mina, "slow"))


@staged
async def test_end_asks_before_it_closes_a_slow_game_and_only_its_asker_can_answer(stage):
    quick, slow = await two_lobbies(stage)
    sara, mina, ali = stage.people
    await press(stage, sara, quick, "deal")
    await press(stage, mina, slow, "deal")
    await stage.say(mina, "/end", stage.group)
    menu, name = with_word(stage.group, "which/end"), name_of(mina, "slow")
    assert says(menu.text, "ask-end", table=name)
    assert says(menu.buttons[0].text, "button-which", command="end", table=name)
    for person, word in ((ali, "which/end"), (ali, "cancel"), (stage.boss, "which/end")):
        assert says(await press(stage, person, menu, word), "menu-not-yours")
    assert not (await table_of(stage, mina)).closed
    await press(stage, mina, menu, "which/end", wait=0)
    await press(stage, mina, menu, "which/end", wait=10)
    assert (await table_of(stage, mina)).closed and not (await table_of(stage, sara)).closed
    assert menu not in stage.group.messages and name in bare(with_word(stage.group, "again").text)


@staged
async def test_leave_asks_which_table_and_leaves_only_that_one(stage):
    await two_lobbies(stage)
    sara, mina, ali = stage.people
    await stage.say(ali, "/leave", stage.group)
    menu = with_word(stage.group, "which/leave")
    assert says(menu.text, "which-table", command="leave")
    key = next(key for key in menu.buttons if name_of(mina, "slow") in bare(key.text))
    await stage.tap_on(ali, menu, key.data)
    assert (await table_of(stage, sara)).human(ali.id) and not (await table_of(stage, mina)).human(ali.id)


@staged
async def test_pause_does_not_ask_about_a_lobby(stage):
    quick, _ = await two_lobbies(stage)
    sara, mina, _ = stage.people
    await press(stage, sara, quick, "deal")
    await stage.say(mina, "/pause", stage.group)
    assert says(last(stage.group), "asks-to-pause") and not with_word(stage.group, "which/pause")


@staged
async def test_a_menu_of_one_table_is_a_question_about_it(stage):
    await two_lobbies(stage)
    _, mina, _ = stage.people
    await stage.say(mina, "/kick", stage.group)
    assert says(last(stage.group), "ask-kick", table=name_of(mina, "slow"))


@staged
async def test_a_table_that_is_in_the_way_is_named(stage):
    await two_lobbies(stage)
    await stage.say(stage.boss, "/new", stage.group)
    assert says(last(stage.group), "table-is-open", name=name_of(stage.people[0]))


@staged
async def test_pause_in_a_cup_is_refused_without_a_menu(stage):
    sara, *_ = await signed_up(stage, 7)
    await stage.tap(sara, "deal", stage.group, wait=8)
    for person in (sara, stage.boss):
        await stage.say(person, "/pause", stage.group)
        assert says(last(stage.group), "cannot-pause") and not with_word(stage.group, "which/pause")


@pytest.mark.parametrize("by_an_admin", [True, False])
@staged
async def test_any_lobby_can_be_made_slow_and_the_next_table_is_quick(stage, by_an_admin):
    sara, _ = await stage.lobby(2)
    chooser, before = stage.boss if by_an_admin else sara, await defaults(stage)
    panel = await panel_of(stage, chooser, with_word(stage.group, "deal"))
    await press(stage, chooser, panel, f"set/main/timer/{DAY}")
    assert (await stage.state()).options.timer == DAY and says(panel.text, "settings-slow-here")
    await press(stage, chooser, panel, "set/main/target/0")
    assert await defaults(stage) == before
    await stage.say(sara, "/end", stage.group)
    await stage.tap(sara, "which/end", stage.group)
    await stage.say(sara, "/new", stage.group)
    assert (await stage.state()).options == before


@staged
async def test_a_slow_tables_rematch_is_slow_whatever_an_admin_has_chosen_since(stage):
    sara, _ = await stage.arranged("R5 G2 G3", "R1", "B1 B2", settings=[f"timer/{DAY}"])
    await stage.say(stage.boss, "/settings", stage.group)
    await stage.tap(stage.boss, "panel", stage.group)
    await stage.tap(stage.boss, "set/main/rules/friendly")
    await stage.tap(sara, "R1", wait=10)
    await stage.tap(sara, "again", stage.group)
    table = await stage.state()
    assert table.in_lobby and table.options.timer == DAY and Rule.STACKING in table.options.rules


@staged
async def test_a_slow_lobby_says_truly_when_anyone_can_deal(stage):
    sara, mina = await stage.lobby(2)
    await stage.configure(sara, f"timer/{6 * HOUR}")
    await stage.wait(130)
    assert says(await stage.tap(mina, "deal", stage.group), "host-deals", name=sara.name, hours=6)
    await outage(stage, 6 * HOUR)
    await stage.tap(mina, "deal", stage.group, wait=5)
    assert stage.hand(mina)


@staged
async def test_a_pause_vote_keeps_count_and_goes_when_it_is_decided(stage):
    sara, mina, ali, nima = await stage.dealt(4)
    await stage.say(mina, "/pause", stage.group)
    vote = with_word(stage.group, "pause")
    assert says(vote.text, "asks-to-pause", name=mina.name, missing=2) and name_of(sara) in bare(vote.text)
    for _ in range(2):
        await press(stage, ali, vote, "pause")
        assert says(vote.text, "asks-to-pause", missing=1)
    await press(stage, nima, vote, "pause", wait=10)
    assert not with_word(stage.group, "pause") and says(said(stage.group), "paused", title=name_of(sara))


@pytest.mark.parametrize("why", ["lapsed", "ended"])
@staged
async def test_an_undecided_pause_vote_leaves_no_button(stage, why):
    sara, mina, _ = await stage.arranged("R5 G2 G3", "R1 R2", "B1 B2", "Y1 Y2", settings=["timer/0"])
    await stage.say(mina, "/pause", stage.group)
    assert with_word(stage.group, "pause")
    await (stage.wait(5 * 60) if why == "lapsed" else stage.say(sara, "/end", stage.group, wait=15))
    assert not with_word(stage.group, "pause") and not says(said(stage.group), "asks-to-pause")


@pytest.mark.parametrize(("later", "carried"), [(HOUR, 3), (DAY, 0)])
@staged
async def test_a_rematch_carries_points_over_only_on_the_same_evening(stage, later, carried):
    sara, _ = await stage.arranged("R5 G2 G3", "R1", "B1 B2")
    await stage.tap(sara, "R1", wait=10)
    await outage(stage, later)
    await stage.tap(sara, "again", stage.group)
    table = await stage.state()
    assert table.in_lobby and table.evening.get(sara.id, 0) == carried


@pytest.mark.parametrize("away", [60, 4 * DAY])
@staged
async def test_whoever_blocks_the_bot_in_mid_hand_comes_back_to_no_dead_prompt(stage, away):
    stage.expected_refusals = ["blocked", "can't be deleted"]
    sara, mina = await stage.arranged("R5 G2 G3", "R1 R2", "B1 B2", settings=[f"timer/{DAY}"])
    await stage.say(sara, "/new", stage.group)
    await stage.tap(mina, "join", stage.group)
    await stage.tap(sara, "deal", stage.group, wait=5)
    await stage.arrange("R5 G2 G3", "R1 R2", "B1 B2")
    assert times_said(said(sara.chat), "hand-turn") == 2
    sara.block()
    await stage.wait()
    for _ in range(2):
        await stage.say(stage.boss, "/end", stage.group)
        if with_word(stage.group, "which/end"):
            await stage.tap(stage.boss, "which/end", stage.group, wait=10)
    assert not any(game.is_open for game in await stage.documents(Game))
    await outage(stage, away)
    sara.unblock()
    await stage.say(sara, "/start", wait=20)
    assert not any("uno" in words_of(message) for message in sara.chat.messages)
    assert not says(said(sara.chat), "hand-turn")
