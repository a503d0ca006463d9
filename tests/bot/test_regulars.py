"""Calling a group's regulars, and what else brings people to its next table."""

from telegram_bot.storage.documents.format import DAY
from tests.messages import says, times_said
from tests.scenery import said, staged, with_word, words_of


async def after_a_game(stage, count=3):
    people = await stage.arranged("R5", "R1", *["G1 G2"] * (count - 1))
    await stage.tap(people[0], "R1", wait=8)
    return people


async def call(stage, host):
    await stage.say(host, "/new", stage.group)
    return await stage.tap(host, "invite", stage.group, wait=8)


async def call_and_give_up(stage, host):
    answer = await call(stage, host)
    await stage.say(host, "/end", stage.group, wait=120)
    return answer


@staged
async def test_one_tap_calls_them_once_and_one_tap_seats_them(stage):
    sara, mina, ali = await after_a_game(stage)
    assert says(await call(stage, sara), "regulars-called", count=2)
    assert says(await stage.tap(sara, "invite", stage.group), "regulars-called-already")
    assert times_said(said(mina.chat), "invitation-regular", name="سارا") == 1 and not said(stage.boss.chat)
    await stage.tap(mina, "join")
    assert (await stage.game()).people == [sara.id, mina.id] and not says(
        said(mina.chat), "invitation-regular"
    )
    await stage.say(sara, "/end", stage.group)
    assert not with_word(ali.chat, "join")


@staged
async def test_a_first_lobby_has_nobody_to_call_and_an_onlooker_cannot_call(stage):
    sara, _ = await stage.lobby(2)
    assert not with_word(stage.group, "invite")
    await stage.tap(sara, "deal", stage.group)
    await stage.say(sara, "/end", stage.group)
    await stage.say(sara, "/new", stage.group)
    assert says(await stage.tap(stage.boss, "invite", stage.group), "not-seated")


@staged
async def test_nobody_is_called_who_left_was_banned_was_forgotten_or_played_over_two_weeks_ago(stage):
    sara, mina, ali, nima, reza = await after_a_game(stage, 5)
    stage.group.remove(mina)
    await stage.say(stage.boss, "/ban", stage.group, reply_to=ali.say("سلام", chat=stage.group))
    await stage.say(nima, "/forget")
    await stage.tap(nima, "forget/yes")
    await stage.say(nima, "/start")
    assert says(await call(stage, sara), "regulars-called", count=1) and with_word(reza.chat, "join")
    await stage.say(sara, "/end", stage.group)
    await stage.skip_to(stage.wall_time() + 14 * DAY)
    await stage.say(sara, "/new", stage.group)
    assert not with_word(stage.group, "invite")


@staged
async def test_it_stops_for_someone_who_has_ignored_three_until_they_sit_down(stage):
    sara, mina, ali = await after_a_game(stage)
    for _ in range(3):
        await stage.skip_to(stage.wall_time() + DAY)
        assert says(await call(stage, sara), "regulars-called", count=2)
        await stage.tap(ali, "join")
        await stage.say(sara, "/end", stage.group)
    await stage.skip_to(stage.wall_time() + DAY)
    assert says(await call(stage, sara), "regulars-called", count=1) and not with_word(mina.chat, "join")
    await stage.tap(mina, "join", stage.group)
    await stage.say(sara, "/end", stage.group, wait=120)
    assert says(await call(stage, sara), "regulars-called", count=2)


@staged
async def test_it_shares_the_daily_limit_of_notify(stage):
    sara, mina = await after_a_game(stage, 2)
    for _ in range(2):
        await stage.say(mina, "/notify", stage.group)
        await stage.say(sara, "/new", stage.group)
        await stage.tap(mina, "join")
        await stage.tap(sara, "deal", stage.group)
        await stage.say(sara, "/end", stage.group, wait=120)
    assert says(await call_and_give_up(stage, sara), "regulars-called", count=1)
    assert says(await call_and_give_up(stage, sara), "regulars-called", count=0)


@staged
async def test_the_way_out_stops_calls_and_rematches_until_they_ask_to_be_told(stage):
    sara, mina = await after_a_game(stage, 2)
    await stage.tap(sara, "again", stage.group)
    await stage.tap(mina, "notify/off")
    assert not with_word(mina.chat, "join")
    await stage.say(sara, "/end", stage.group, wait=120)
    assert says(await call_and_give_up(stage, sara), "regulars-called", count=0)
    assert says(await stage.tap(mina, "notify/once", stage.group), "notify-on")
    await stage.say(sara, "/new", stage.group)
    assert says(said(mina.chat), "invitation", name="سارا")


@staged
async def test_an_invitation_seats_someone_where_telegram_hides_the_members(stage):
    sara, mina = await after_a_game(stage, 2)
    stage.group.members_hidden, stage.expected_refusals = True, [""]
    await call(stage, sara)
    await stage.tap(mina, "join")
    assert mina.id in (await stage.game()).people


@staged
async def test_a_lone_lobby_is_posted_again_once_and_its_host_is_told_when_it_lapses(stage):
    (sara,) = await stage.gather(1)
    await stage.say(sara, "/start")
    stage.calls.clear()
    await stage.say(sara, "/new", stage.group, wait=31 * 60)
    assert len([c for c in stage.calls if c.method == "sendMessage" and c.chat_id == stage.group.id]) == 2
    assert says(sara.chat.messages[-1].text, "closed-idle-lobby") and not with_word(stage.group, "join")


@staged
async def test_a_rematch_is_dealt_when_the_last_of_its_players_is_back(stage):
    sara, mina, ali = await after_a_game(stage)
    await stage.tap(mina, "again", stage.group)
    await stage.tap(stage.boss, "join", stage.group)
    await stage.tap(sara, "again")
    assert (await stage.state()).in_lobby and says(said(sara.chat), "lobby-deals-by-itself", count=1)
    await stage.tap(ali, "join")
    assert all(stage.hand(person) for person in (sara, mina, ali, stage.boss))


@staged
async def test_a_rematch_whose_teams_do_not_add_up_waits_for_its_host(stage):
    people = await stage.arranged("R5", "R1", "G1", "G2", "G3", settings=["teams/1"])
    await stage.tap(people[0], "R1", wait=8)
    for person in (people[0], stage.boss, *people[1:]):
        await stage.tap(person, "again", stage.group)
    assert len((await stage.game()).people) == 5 and "deal" in words_of(with_word(stage.group, "join"))
