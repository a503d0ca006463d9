"""Who gets a seat, who may send whom away, and what one person can do to a group."""

import pytest

from telegram_bot.simulator import Fault
from telegram_bot.storage.documents.group import Scores
from tests.messages import says, times_said
from tests.scenery import data_for, said, staged, with_word, words_of


async def won(stage):
    sara, mina = await stage.arranged("R5", "R1", "G7")
    await stage.tap(sara, "R1", wait=8)
    return sara, mina


@pytest.mark.parametrize("word", ["again", "join"])
@staged
async def test_a_button_sent_from_another_group_gives_no_seat(stage, word):
    sara, _ = await won(stage)
    if word == "join":
        await stage.tap(sara, "again")
    stranger = stage.tg.person("غریبه")
    other = stage.tg.group("دیگر", [stranger])
    other.add_bot(by=stranger)
    await stage.say(stranger, "/start")
    data = f"{(await stage.state()).id}:0:{word}"
    assert says(await stage.tap_on(stranger, with_word(other, "new"), data), "tap-in-group")


@staged
async def test_where_members_are_hidden_it_takes_a_tap_in_the_group(stage):
    stage.expected_refusals = ["CHAT_ADMIN_REQUIRED"]
    sara, _ = await won(stage)
    stage.group.members_hidden = True
    await stage.wait(15)
    assert says(await stage.tap(sara, "again"), "tap-in-group") and not with_word(stage.group, "deal")
    await stage.tap(sara, "again", stage.group, wait=5)
    await stage.tap(stage.boss, "join", stage.group)
    assert (await stage.state()).human(stage.boss.id)


@staged
async def test_a_full_table_says_so_before_anyone_is_sent_to_press_start(stage):
    await stage.dealt(10)
    table = stage.table()
    answer = await stage.boss.tap(table, data_for(table, "join"))
    assert not answer.url and says(answer.text, "refused-table-full")


@staged
async def test_a_ban_lasts_through_forget_until_it_is_lifted(stage):
    sara, mina, _ = await stage.dealt(3)
    await stage.say(sara, "/ban", stage.group, reply_to=(hers := mina.say("سلام", chat=stage.group)))
    assert says(said(stage.group), "admins-only")
    await stage.say(stage.boss, "/ban", stage.group, reply_to=hers)
    assert not stage.hand(mina)
    await stage.say(mina, "/forget")
    await stage.tap(mina, "forget/yes")
    await stage.say(sara, "/end", stage.group)
    assert "مینا".encode() not in b"".join(
        value for key, value in await stage.stored() if key.startswith("group")
    )
    assert says(await stage.tap(mina, "again", stage.group), "banned-here")
    await stage.say(stage.boss, "/unban", stage.group)
    await stage.tap(stage.boss, f"unban/{mina.id}", stage.group)
    await stage.tap(mina, "again", stage.group)
    assert (await stage.state()).human(mina.id)


@staged
async def test_an_admin_clears_a_person_and_then_everyone_from_the_leaderboard(stage):
    sara, mina = await won(stage)
    await stage.say(sara, "/top", stage.group)
    assert says(await stage.tap(mina, "clear/", stage.group), "admins-only")
    for words, left in (([f"clear/{sara.id}"], [mina.id]), (["clear/all", "clear/everyone"], [])):
        for word in ("clear/", *words):
            await stage.tap(stage.boss, word, stage.group, wait=8)
        assert [list(board.total) for board in await stage.documents(Scores)] == [left]


@staged
async def test_the_kick_menu_omits_the_kicker_has_a_way_out_and_the_group_hears_who_removed_whom(stage):
    sara, mina, ali = await stage.dealt(3)
    await stage.say(sara, "/kick", stage.group)
    assert set(words_of(with_word(stage.group, "cancel"))) == {f"kick/{mina.id}", f"kick/{ali.id}", "cancel"}
    assert says(await stage.tap(mina, "cancel", stage.group), "menu-not-yours")
    await stage.tap(sara, f"kick/{mina.id}", stage.group, wait=15)
    assert says(said(stage.group), "event-removed", name="مینا", other="سارا")
    assert says(said(mina.chat), "you-were-kicked", name="سارا") and not with_word(stage.group, "cancel")


@staged
async def test_an_anonymous_admin_can_use_their_menu_or_else_vouch_for_their_taps(stage):
    _, mina, ali = await stage.dealt(3)
    stage.group.hidden_admins = {stage.boss.id}
    await stage.say(stage.boss, "/kick", stage.group, anonymous=True)
    await stage.tap(stage.boss, f"kick/{ali.id}", stage.group, wait=15)
    assert not stage.hand(ali)
    unknown = Fault(400, "Bad Request: CHAT_ADMIN_REQUIRED")
    stage.tg.fault = lambda method, _: unknown if method == "getChatMember" else None
    await stage.say(stage.boss, "/kick", stage.group, anonymous=True)
    code = (await stage.tap(stage.boss, f"kick/{mina.id}", stage.group)).split()[-1]
    await stage.say(mina, f"/settings {code}", stage.group)
    await stage.tap(stage.boss, f"kick/{mina.id}", stage.group)
    assert stage.hand(mina)
    await stage.say(stage.boss, f"/settings {code}", stage.group, anonymous=True)
    await stage.tap(stage.boss, f"kick/{mina.id}", stage.group, wait=5)
    assert not stage.hand(mina)


@staged
async def test_tables_that_nobody_else_sat_at_leave_no_message_and_use_up_their_hosts_allowance(stage):
    sara, _ = await stage.gather(2)
    await stage.say(sara, "/start")
    for _ in range(30):
        await stage.say(sara, "/new", stage.group, wait=5)
        if with_word(stage.group, "leave"):
            await stage.tap(sara, "leave", stage.group, wait=5)
    loud = [c for c in stage.calls if c.chat_id == stage.group.id and c.method == "sendMessage"]
    assert sum(not call.params.flag("disable_notification") for call in loud) == 1 + 4
    assert not says(said(stage.group), "closed-empty") and says(said(stage.group), "too-many-commands")
    await stage.wait(100)
    await stage.say(sara, "/new", stage.group)
    assert with_word(stage.group, "deal")


@staged
async def test_reading_does_not_use_up_the_right_to_play_and_the_limit_says_so_once(stage):
    sara, _ = await stage.gather(2)
    for command in ("/help", "/rules", "/settings", "/top", "/stats", "/notify", "/help", "/rules", "/new"):
        await stage.say(sara, command, stage.group, wait=0.3)
    await stage.wait(30)
    assert with_word(stage.group, "deal") and times_said(said(stage.group), "too-many-commands") == 1


@staged
async def test_a_forged_way_out_deletes_neither_a_result_nor_anothers_menu(stage):
    sara, mina = await stage.arranged("R5", "R1", "G1 G2")
    await stage.tap(sara, "R1", wait=8)
    await stage.say(stage.boss, "/ban", stage.group)
    for message in (with_word(stage.group, "again"), with_word(stage.group, "cancel")):
        await stage.tap_on(mina, message, f"{mina.id}:0:cancel", wait=8)
        assert message in stage.group.messages


@staged
async def test_a_second_tap_on_a_name_to_ban_opens_no_other_menu(stage):
    _, mina, _ = await stage.lobby()
    await stage.say(stage.boss, "/ban", stage.group)
    menu = with_word(stage.group, f"ban/{mina.id}")
    data = data_for(menu, f"ban/{mina.id}")
    await stage.tap_on(stage.boss, menu, data, wait=8)
    assert says(await stage.tap_on(stage.boss, menu, data, wait=8), "old-screen")
    assert not with_word(stage.group, "cancel")
