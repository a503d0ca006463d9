import asyncio

import pytest

from tests.messages import says, times_said, wording
from tests.scenery import bare, data_for, said, staged, with_word, words_of


@staged
async def test_the_welcome_comes_once_and_its_button_opens_a_table(stage):
    sara = stage.tg.person("سارا")
    stage.group = group = stage.tg.group("دورهمی", [sara])
    group.add_bot(by=sara, start="play")
    await stage.wait()
    assert times_said(said(group), "welcome") == 1
    assert len(with_word(group, "new").text.splitlines()) == 2
    await stage.tap(sara, "new", group, wait=8)
    assert wording("lobby-seat", number=1, name="سارا") + " 👑" in said(group)


@staged
async def test_a_newcomer_is_seated_only_once_they_have_started_the_bot(stage):
    sara, _ = await stage.gather(2)
    await stage.say(sara, "/new", stage.group)
    lobby = with_word(stage.group, "join")
    answer = await sara.tap(lobby, data_for(lobby, "join"))
    assert answer.url.startswith("https://t.me/unobaz_bot?start=") and not answer.text
    assert not (await stage.state()).players
    sara.open(answer.url)
    await stage.wait()
    assert says(said(sara.chat), "seated")
    assert wording("lobby-seat", number=1, name="سارا") + " 👑" in bare(lobby.text)


@staged
async def test_someone_who_has_started_the_bot_sits_down_with_one_tap(stage):
    sara, mina = await stage.gather(2)
    for person in (sara, mina):
        await stage.say(person, "/start")
    await stage.say(sara, "/new", stage.group)
    assert says(await stage.tap(mina, "join", stage.group), "joined")
    assert says(await stage.tap(mina, "join", stage.group), "already-seated")
    assert list((await stage.state()).players) == [sara.id, mina.id]


@staged
async def test_a_forwarded_join_link_seats_nobody_else(stage):
    sara, mina = await stage.gather(2)
    await stage.say(sara, "/new", stage.group)
    lobby = with_word(stage.group, "join")
    mina.open((await sara.tap(lobby, data_for(lobby, "join"))).url)
    await stage.wait()
    assert says(said(mina.chat), "link-not-yours")
    assert not (await stage.state()).players


@staged
async def test_ten_who_join_at_once_all_get_a_seat_and_the_eleventh_hears_why_not(stage):
    *people, late = await stage.gather(11)
    for person in (*people, late):
        person.say("/start")
    await stage.say(people[0], "/new", stage.group)
    lobby = with_word(stage.group, "join")
    await asyncio.gather(*(person.tap(lobby, data_for(lobby, "join")) for person in people))
    assert says(await stage.tap(late, "join", stage.group, wait=8), "refused-table-full")
    assert all(person.name in lobby.text for person in people)


@staged
async def test_one_player_cannot_be_dealt_a_hand(stage):
    (sara,) = await stage.lobby(1)
    assert says(await stage.tap(sara, "deal", stage.group), "refused-too-few")


@staged
async def test_the_lobby_becomes_the_table(stage):
    sara, _ = await stage.lobby(2)
    lobby = with_word(stage.group, "deal")
    await stage.tap(sara, "deal", stage.group, wait=5)
    assert stage.table() is lobby
    assert words_of(lobby) == ["here", "join", "catch"]


@pytest.mark.parametrize("count", [2, 3, 4, 10])
@staged
async def test_a_table_plays_to_the_end(stage, count):
    people = await stage.dealt(count)
    await stage.play_hand(people)
    for chat in (stage.group, *(person.chat for person in people)):
        assert says(with_word(chat, "again").text, "result-won")
    assert not stage.table()


@staged
async def test_a_match_runs_to_500_points(stage):
    people = await stage.lobby(4)
    await stage.tap(people[0], "target/500", stage.group, wait=5)
    assert wording("summary-target", target=500) + wording("list-comma") in said(stage.group)
    await stage.tap(people[0], "deal", stage.group)
    await stage.play_hand(people)
    while not (await stage.state()).closed:
        for person in people:
            await stage.tap(person, "next")
        await stage.play_hand(people)
    match = await stage.match()
    assert match.number > 1 and sorted(match.scores.values())[-1] >= 500 > sorted(match.scores.values())[-2]
    assert says(with_word(stage.group, "again").text, "result-champion")


@staged
async def test_the_next_hand_is_dealt_thirty_seconds_after_the_first_is_ready(stage):
    sara, mina = await stage.arranged("R5", "R1", "G2", settings=["target/500"])
    await stage.tap(sara, "R1", wait=5)
    assert says(await stage.tap(sara, "next", stage.group, wait=28), "ready", name="مینا")
    assert not stage.hand(mina)
    await stage.wait(6)
    assert stage.hand(mina) and says(stage.table().text, "table-match", number=2)
    assert says(await stage.tap(mina, "next"), "already-dealt-here")


@staged
async def test_again_opens_a_lobby_and_the_evenings_scores_run_on(stage):
    sara, mina = await stage.arranged("R5", "R1", "G2", settings=["timer/60"])
    await stage.tap(sara, "R1", wait=5)
    await stage.tap(mina, "again", wait=8)
    lobby = bare(with_word(stage.group, "deal").text)
    first = wording("lobby-seat", number=1, name="مینا")
    assert f"{first} 👑" in lobby and says(lobby, "summary-timer", seconds=60)
    await stage.tap(sara, "again", stage.group, wait=8)
    assert (await stage.game()).people == [mina.id, sara.id]
    await stage.arrange("R5", "R1", "G7")
    await stage.tap(mina, "R1", wait=8)
    first = wording("standings-line", rank=1, name="مینا", points=7)
    second = wording("standings-line", rank=2, name="سارا", points=2)
    assert f"{first}\n{second}" in bare(with_word(stage.group, "again").text)


@staged
async def test_table_posts_the_table_afresh_and_silently(stage):
    sara, _ = await stage.dealt(2)
    old = stage.table()
    await stage.say(sara, "/table", stage.group)
    assert stage.group.messages[-1] is stage.table() and stage.table().silent
    assert old not in stage.group.messages


@staged
async def test_my_cards_brings_the_hand_to_the_bottom(stage):
    sara, _ = await stage.dealt(2)
    old = stage.hand(sara)
    sara.open(next(button.url for button in stage.table().buttons if button.url))
    await stage.wait(4)
    assert sara.chat.messages[-1] is stage.hand(sara)
    assert old not in sara.chat.messages


@staged
async def test_help_writes_commands_so_that_they_reach_the_bot(stage):
    (sara,) = await stage.gather(1)
    await stage.say(sara, "/HELP@Unobaz_Bot", stage.group)
    assert "/new@unobaz_bot" in said(stage.group) and said(stage.group).count("@unobaz_bot") == 7
    await stage.say(sara, "سلام")
    assert "/help" in said(sara.chat)


@staged
async def test_commands_for_other_bots_are_ignored(stage):
    (sara,) = await stage.gather(1)
    before = len(stage.calls)
    await stage.say(sara, "/new@other_bot", stage.group, reply_to=stage.group.messages[0])
    sara.say("/weather", chat=stage.group)
    await stage.wait()
    assert len(stage.calls) == before
    await stage.say(sara, "/join", stage.group)
    assert says(said(stage.group), "join-is-a-button")


@staged
async def test_a_groups_chatter_and_newcomers_store_nothing(stage):
    (sara,) = await stage.gather(1)
    before = await stage.stored()
    await stage.say(sara, "سلام به همه", stage.group, reply_to=stage.group.messages[-1])
    stage.group.add(stage.tg.person("تازه‌وارد"))
    await stage.wait()
    assert await stage.stored() == before
