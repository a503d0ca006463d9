import pytest

from core.rules import Rule
from tests.messages import says, times_said, wording
from tests.scenery import bare, data_for, said, staged, turn_words, with_word, words_of


async def admin_sets(stage, *settings):
    await stage.say(stage.boss, "/settings", stage.group)
    await stage.tap(stage.boss, "panel", stage.group)
    await stage.tap(stage.boss, "set/group")
    for setting in settings:
        await stage.tap(stage.boss, f"set/group/{setting}")


@staged
async def test_the_host_sets_the_lobby_from_a_private_panel_and_only_their_own_tables_remember(stage):
    sara, mina = await stage.lobby(2)
    await stage.tap(sara, "settings", stage.group)
    for word in ("set/main/rules/friendly", "set/main/timer/30", "set/main/target/200"):
        await stage.tap(sara, word)
    await stage.wait()
    length, rules = wording("summary-target", target=200), wording("summary-rules", preset="friendly")
    summary = wording("list-comma").join([length, rules, wording("summary-timer", seconds=30)])
    assert summary in bare(with_word(stage.group, "deal").text)
    await stage.say(sara, "/end", stage.group)
    await stage.say(mina, "/new", stage.group)
    assert says(with_word(stage.group, "deal").text, "summary-rules", preset="official")
    assert says(await stage.tap(sara, "set/main/timer/60"), "settings-not-yours")
    await stage.say(mina, "/end", stage.group)
    await stage.say(sara, "/new", stage.group)
    assert summary in bare(with_word(stage.group, "deal").text)
    await stage.configure(stage.boss, "timer/60")
    await stage.say(sara, "/end", stage.group)
    await stage.say(mina, "/new", stage.group)
    assert says(with_word(stage.group, "deal").text, "summary-timer", seconds=60)


@staged
async def test_each_house_rule_is_a_button_with_its_explanation(stage):
    sara, _ = await stage.lobby(2)
    await stage.tap(sara, "settings", stage.group)
    await stage.tap(sara, "set/rules")
    panel = sara.chat.messages[-1]
    await stage.tap(sara, "team/on", stage.group)
    for rule in set(Rule) - {Rule.TEAMS}:
        assert says(panel.text, f"rule-{rule}-about")
        data = data_for(panel, f"set/rules/{rule}/1")
        await stage.tap_on(sara, panel, data)
        await stage.tap_on(sara, panel, data)
    assert (await stage.state()).options.rules == set(Rule)
    assert says(await stage.tap(sara, "deal", stage.group), "refused-uneven-teams")


@staged
async def test_others_cannot_change_the_settings(stage):
    _, mina = await stage.lobby(2)
    for word in ("settings", "target/500"):
        assert says(await stage.tap(mina, word, stage.group), "settings-not-yours")
    assert (await stage.state()).options.target == 0


@staged
async def test_an_admin_can_lock_the_settings(stage):
    sara, _ = await stage.lobby(2)
    await stage.configure(sara, "locked/1", "quiet/1")
    assert "✅" not in bare(sara.chat.messages[-1].text) and not (await stage.game()).display.looks.quiet
    await admin_sets(stage, "locked/1")
    assert says(await stage.tap(sara, "target/500", stage.group), "settings-locked")
    assert says(await stage.tap(sara, "set/main/timer/30"), "settings-locked")


@staged
async def test_an_admin_can_keep_opening_tables_to_admins(stage):
    (sara,) = await stage.gather(1)
    await admin_sets(stage, "admins_open/1")
    assert says(await stage.tap(sara, "new", stage.group), "admins-open")
    await stage.say(stage.boss, "/new", stage.group)
    assert with_word(stage.group, "deal")


@staged(table_pictures=True)
async def test_a_quiet_table_is_text_and_is_never_reposted(stage):
    people = await stage.lobby(4)
    await admin_sets(stage, "quiet/1")
    await stage.tap(people[0], "target/500", stage.group)
    lobby = with_word(stage.group, "deal")
    await stage.tap(people[0], "deal", stage.group)
    await stage.play_hand(people, pause=5)
    await stage.tap(people[0], "next", wait=40)
    assert stage.table() is lobby and not any(message.photo for message in stage.group.messages)


@staged
async def test_a_game_under_way_keeps_its_rules_and_rules_tells_them(stage):
    sara, _ = await stage.arranged("R5", "R1", "G1", settings=["no_bluff/1"])
    await admin_sets(stage)
    await stage.tap(stage.boss, "set/main")
    await stage.tap(stage.boss, "set/main/rules/friendly")
    await stage.say(sara, "/rules", stage.group)
    told = bare(stage.group.messages[-1].text)
    assert says(told, "rule-no_bluff") and not says(told, "rules-four")
    assert not says(told, "rule-stacking-about")


@staged
async def test_stacking(stage):
    sara, mina, ali = await stage.arranged("R5", "R+2 G1", "B+2 G2", "G3", settings=["rules/friendly"])
    await stage.tap(sara, "R+2")
    assert turn_words(stage.hand(mina)) == ["B+2", "accept"]
    await stage.tap(mina, "B+2")
    assert len(stage.cards(ali)) == 5


@staged
async def test_no_bluff_says_why_the_four_cannot_be_played(stage):
    sara, _ = await stage.arranged("R5", "W+4 R1", "G2", settings=["no_bluff/1"])
    assert says(await stage.tap(sara, "why/W+4"), "refused-no-bluffing", color=wording("color", color="R"))


@staged
async def test_draw_to_match_and_force_play(stage):
    sara, mina = await stage.arranged(
        "R5 B1 B2 R9", "G1", "R2 G2", settings=["draw_to_match/1", "force_play/1"]
    )
    assert says(await stage.tap(sara, "draw"), "drew", count=3)
    assert turn_words(stage.hand(sara)) == ["R9"]
    await stage.tap(sara, "R9")
    assert turn_words(stage.hand(mina)) == ["R2"]


@staged
async def test_a_seven_asks_whom_to_swap_with(stage):
    sara, _, ali = await stage.arranged("R5", "R7 G1 G2", "Y1", "B1 B2 B3", settings=["seven_zero/1"])
    await stage.tap(sara, "pick/R7")
    swaps = [wording("button-swap", name="علی", count=3), wording("button-swap", name="مینا", count=1)]
    assert [bare(button.text) for button in stage.hand(sara).rows[0]] == swaps
    await stage.tap(sara, "R7/2")
    assert (stage.cards(sara), stage.cards(ali)) == (["B1", "B2", "B3"], ["G1", "G2"])


@staged
async def test_whoever_can_jump_in_is_shown_at_once(stage):
    sara, mina, ali = await stage.arranged("R5", "R7 G1 G2", "R1 Y1", "R7 B2 B3", settings=["jump_in/1"])
    await stage.tap(sara, "R7", wait=0.3)
    overtaken = data_for(stage.hand(mina), "R1")
    await stage.tap(ali, "R7")
    assert says(await stage.tap_on(mina, stage.hand(mina), overtaken), "old-screen")
    assert "draw" in words_of(stage.hand(sara))


@staged
async def test_partners_win_together(stage):
    sara, *_ = await stage.arranged("R5", "R1", "Y3", "W", "G7", settings=["teams/1"])
    assert says(stage.screen(sara), "seat-partner", name="علی")
    assert times_said(stage.screen(sara), "seat-partner") == 1
    assert says(stage.table().text, "seat-team", name="مینا", team=2)
    await stage.tap(sara, "R1", wait=8)
    winners = wording("list-and", firsts="سارا", last="علی")
    assert says(said(stage.group), "result-won", names=winners, count=2, points=10)


@pytest.mark.parametrize("rules", [list(Rule), list(Rule)[::2], list(Rule)[1::2]])
@staged
async def test_house_rules_play_to_the_end_from_the_buttons(stage, rules):
    people = await stage.lobby(4)
    await stage.configure(people[0], *(f"{rule}/1" for rule in rules))
    await stage.tap(people[0], "deal", stage.group)
    await stage.play_hand(people)
    assert says(said(stage.group), "result-won")


@staged
async def test_one_topics_rules_stay_out_of_another_topics_lobby(stage):
    sara, mina = await stage.gather(2, forum=True)
    lobbies = []
    for host in (sara, mina):
        await stage.say(host, "/new", stage.group, thread=stage.group.open_topic())
        lobbies.append(with_word(stage.group, "deal"))
    await stage.configure(mina, "teams/1")
    assert says(said(mina.chat), "settings-of-table", title="میز مینا، دورهمی")
    await stage.tap_on(sara, lobbies[0], data_for(lobbies[0], "target/500"), wait=8)
    assert [says(lobby.text, "rule-teams") for lobby in lobbies] == [False, True]
    assert says(lobbies[0].text, "summary-target", target=500)


@staged
async def test_a_host_who_has_used_the_panel_still_gets_replies(stage):
    sara, _ = await stage.lobby(2)
    await stage.configure(sara, *(f"{rule}/1" for rule in Rule))
    await stage.say(sara, "/rules", stage.group)
    assert says(said(stage.group), "rules-of")


@pytest.mark.parametrize("data", [":0:language/en", "{person}:0:forget/no", "{game}:0:kick/{other}"])
@staged
async def test_forged_data_cannot_turn_the_lobby_into_a_menu(stage, data):
    sara, mina = await stage.lobby(2)
    lobby = with_word(stage.group, "deal")
    await stage.tap_on(
        sara, lobby, data.format(person=sara.id, game=(await stage.state()).id, other=mina.id), 15
    )
    assert with_word(stage.group, "deal") is lobby and says(lobby.text, "lobby")


@staged
async def test_a_lock_covers_the_teams_too(stage):
    sara, _ = await stage.lobby(2)
    await stage.say(stage.boss, "/start")
    await stage.configure(stage.boss, "locked/1")
    lobby = with_word(stage.group, "deal")
    answer = await stage.tap_on(sara, lobby, data_for(lobby, "deal").replace("deal", "team/on"))
    assert says(answer, "settings-locked") and not (await stage.state()).options.rules
