"""A table with no chat, behind a link; and the buttons that lead from one way of playing to another."""

import re
from urllib.parse import unquote

from telegram_bot.commands import controls, overview
from telegram_bot.storage.documents.game import Game
from tests.messages import says
from tests.scenery import NAMES, bare, said, staged, with_word, words_of


def link_in(message):
    return re.search(r"https://t\.me/\w+\?start=table-\w+", bare(message.text))[0]


async def gathered(stage, count=3):
    host, *friends = people = [stage.tg.person(name) for name in NAMES[:count]]
    await stage.say(host, "/start", wait=2)
    await stage.tap(host, "new/friends")
    stage.link = link_in(with_word(host.chat, "deal"))
    for friend in friends:
        friend.open(stage.link)
        await stage.wait(3)
    return people


def adds_to_a_group(message):
    return any("startgroup" in (key.url or "") for key in message.buttons)


@staged
async def test_the_host_sees_friends_arrive_deals_and_has_a_rematch_with_them(stage):
    sara, mina, ali = people = await gathered(stage)
    lobby = with_word(sara.chat, "deal")
    assert "مینا" in lobby.text and "علی" in lobby.text and not with_word(mina.chat, "deal")
    assert any(stage.link in unquote(key.url or "") for key in lobby.buttons)
    await stage.tap(sara, "deal")
    await stage.play_hand(people)
    result = with_word(mina.chat, "again")
    assert adds_to_a_group(result) and not says(result.text, "result-uncounted")
    await stage.tap(mina, "again")
    assert link_in(with_word(mina.chat, "deal")) == stage.link
    assert says(said(sara.chat), "invitation-rematch-no-group", name="مینا")
    await stage.tap(sara, "again")
    ali.open(stage.link)
    await stage.wait()
    assert set((await stage.game()).people) == {person.id for person in people}


@staged
async def test_the_host_is_rung_for_the_first_arrival_alone(stage):
    sara, *_ = await gathered(stage, 4)
    sent = [c for c in stage.calls if c.method == "sendMessage" and int(c.params["chat_id"]) == sara.id]
    assert len(sent) == 3  # the greeting, the lobby, and the lobby again


@staged
async def test_leaving_a_lobby_asks_first(stage):
    sara, mina = await gathered(stage, 2)
    await stage.tap(mina, "ask/leave")
    assert mina.id in (await stage.game()).people
    await stage.tap(mina, "which/leave")
    assert (await stage.game()).people == [sara.id] and "مینا" not in with_word(sara.chat, "deal").text


@staged
async def test_asking_again_brings_back_the_same_lobby(stage):
    (sara,) = await gathered(stage, 1)
    await stage.tap(sara, "new/friends")
    await stage.say(sara, "/friends")
    assert len(await stage.documents(Game)) == 1 and link_in(sara.chat.messages[-1]) == stage.link


@staged
async def test_someone_who_was_removed_cannot_use_the_link_again_even_for_a_rematch(stage):
    sara, mina, ali = await gathered(stage)
    await stage.say(sara, "/kick")
    await stage.tap(sara, f"kick/{ali.id}")
    await stage.say(sara, "/end")
    await stage.tap(mina, "again")
    ali.open(stage.link)
    await stage.wait()
    assert says(said(ali.chat), "removed-for-good") and ali.id not in (await stage.game()).people


@staged
async def test_a_friend_who_comes_an_hour_late_can_open_the_table_again_and_its_host_is_told(stage):
    (sara,) = await gathered(stage, 1)
    await stage.wait(3600)
    (mina := stage.tg.person("مینا")).open(stage.link)
    await stage.wait()
    assert says(said(mina.chat), "link-between-games")
    await stage.tap(mina, "again")
    assert says(said(mina.chat), "last-players-invited")
    assert says(said(sara.chat), "invitation-rematch-no-group", name="مینا")
    await stage.wait(3600)
    await stage.skip_to(stage.wall_time() + 3 * 24 * 3600)
    mina.open(stage.link)
    await stage.wait()
    assert says(said(mina.chat), "link-table-closed") and with_word(mina.chat, "new/friends")


@staged
async def test_the_hosts_settings_hold_for_their_next_table_and_not_for_games_alone(stage):
    sara, mina = await gathered(stage, 2)
    await stage.tap(sara, "settings")
    assert "set/group" not in words_of(with_word(sara.chat, "set/rules"))
    await stage.tap(sara, "set/main/target/200")
    assert says(
        await stage.tap_on(mina, mina.chat.messages[-1], f"{(await stage.game()).id}:0:target/0"), "host-only"
    )
    await stage.say(sara, "/end")
    await stage.say(sara, "/friends")
    assert (await stage.state()).options.target == 200
    await stage.say(sara, "/new")
    assert (await stage.state()).options.target == 0


@staged
async def test_a_person_opens_five_tables_at_once_and_then_one_every_40_seconds(stage):
    sara = stage.tg.person("سارا")
    for _ in range(7):
        await stage.say(sara, "/friends", wait=0.5)
        await stage.say(sara, "/leave", wait=0.5)
    await stage.wait(40)
    assert len(await stage.documents(Game)) == 5 and says(said(sara.chat), "opening-waits")
    await stage.say(sara, "/friends")
    assert len(await stage.documents(Game)) == 6


@staged
async def test_those_left_out_of_a_full_table_get_one_that_obeys_the_groups_bans(stage):
    people = await stage.gather(13, names=[*NAMES, "شیدا", "آرش"])
    await stage.say(people[0], "/new", stage.group)
    await stage.say(people[10], "/new", stage.group)
    assert not with_word(stage.group, "new/friends")
    for person in people[:10]:
        await stage.tap(person, "join", stage.group, wait=1)
    host, friend, banned = people[10:]
    await stage.say(stage.boss, "/ban", stage.group, reply_to=banned.say("سلام", chat=stage.group))
    await stage.say(host, "/new", stage.group)
    assert says(await stage.tap(banned, "new/friends", stage.group), "banned-here")
    await stage.tap(host, "new/friends", stage.group, wait=8)
    (link,) = (
        key.url for message in stage.group.messages for key in message.buttons if "table-" in (key.url or "")
    )
    for person in (friend, banned):
        person.open(link)
    await stage.wait()
    assert (await stage.game()).people == [host.id, friend.id] and says(said(banned.chat), "banned-here")
    await stage.say(stage.boss, "/ban", stage.group, reply_to=friend.say("سلام", chat=stage.group))
    assert all(friend.id not in game.people for game in await stage.documents(Game))
    await stage.say(stage.boss, "/unban", stage.group, reply_to=friend.say("سلام", chat=stage.group))
    friend.open(link)
    await stage.wait()
    assert (await stage.game()).people == [host.id, friend.id]


@staged
async def test_during_a_cup_another_table_is_offered_to_whoever_may_open_one(stage):
    sara, *_ = await stage.gather(3)
    await stage.say(stage.boss, "/cup", stage.group)
    await stage.say(sara, "/new", stage.group)
    await stage.say(stage.boss, "/settings", stage.group)
    await stage.tap(stage.boss, "panel", stage.group)
    await stage.tap(stage.boss, "set/group")
    await stage.tap(stage.boss, "set/group/admins_open/1")
    assert says(await stage.tap(sara, "new/friends", stage.group), "admins-open")
    await stage.tap(stage.boss, "new/friends", stage.group)
    assert (await stage.game()).people == [stage.boss.id]


@staged
async def test_a_command_that_needs_a_group_comes_with_the_button_to_add_it(stage):
    sara = stage.tg.person("سارا")
    for command in ("/top", "/cup", "/notify", "/ban", "/unban", "/kick"):
        await stage.say(sara, command)
        assert adds_to_a_group(sara.chat.messages[-1]), command


@staged
async def test_a_groups_result_offers_a_friend_in_private_and_not_in_the_group(stage):
    sara, _ = await stage.arranged("R5", "R1", "G1")
    await stage.tap(sara, "R1", wait=8)
    assert "new/friends" in words_of(with_word(sara.chat, "again")) and not with_word(
        stage.group, "new/friends"
    )


@staged
async def test_a_follower_whose_first_join_cannot_be_checked_is_led_back_to_the_table(stage):
    (sara,) = await stage.gather(1)
    stage.group.migrate()
    post = sara.say("پست", chat=stage.group)
    await stage.say(sara, "/new", stage.group, comment_on=post)
    follower = stage.tg.person("مینا")
    await stage.tap(follower, "join", stage.group)
    (way_back,) = follower.chat.messages[-1].buttons
    assert says(said(follower.chat), "tap-once-more")
    assert way_back.url.endswith(f"/{with_word(stage.group, 'join').id}?thread={post.id}")
    await stage.tap(follower, "join", stage.group)
    assert follower.id in (await stage.game()).people


@staged
async def test_the_bots_host_sees_reaches_and_blocks_people_at_these_tables(stage):
    sara, mina = await gathered(stage, 2)
    await stage.say(stage.tg.person("علی"), "/random")
    db = stage.services.db
    found = await overview.status(db)
    assert (found["kinds"]["link"], found["kinds"]["strangers"], found["groups"]) == (1, 1, 0)
    assert "by a link: 1" in overview.status_in_words(found)
    assert (
        len(
            [
                line
                for line in await overview.games(db, "")
                if "by a link" in line or "among strangers" in line
            ]
        )
        == 2
    )
    assert (await controls.announce("سلام", db)).endswith("3")
    await db.transact(lambda uow: controls.block(stage.services.runner, str(sara.id), uow))
    await stage.wait()
    assert says(said(mina.chat), "from-the-host") and with_word(mina.chat, "deal")
