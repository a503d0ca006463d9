"""Today's worker takes over what format 1 left: from a backup, from SQLite and from Redis.

`1.stages.backup` holds a game at each stage, and `1.stages.chats.json` what the chats showed at that moment.
"""

import json

import pytest

from tests.formats import released, stores
from tests.formats.released import finish, take_over, top
from tests.helping import play_hand
from tests.messages import says, times_said, wording
from tests.scenery import data_for, said, staged, turn_words, with_word, words_of

FIRST = released.Release("1")
chat_of, upgrade, tap_old = FIRST.chat_of, FIRST.upgrade, FIRST.tap_old


@staged
async def test_a_lobby_keeps_its_seats_and_options_and_is_dealt(stage, source):
    sara, mina, ali = await upgrade(stage, source, "lobby")
    assert says(await tap_old(stage, ali, "join", stage.group), "kicked-from-table")
    assert says(await tap_old(stage, mina, "deal", stage.group), "host-deals", name="سارا")
    await tap_old(stage, sara, "deal", wait=5)
    assert says(stage.screen(mina), "table-match", number=1, target=200)
    assert says(stage.screen(mina), "computer")
    await play_hand(stage, [sara, mina])
    assert says(said(stage.group), "standings-match", target=200)


@staged
async def test_a_catch_that_was_open_can_be_made_and_the_hand_ends(stage, source):
    sara, mina, ali, nima = await upgrade(stage, source, "catch")
    assert says(await tap_old(stage, mina, "catch"), "caught")
    assert len(stage.cards(ali)) == 3
    assert stage.cards(sara) == ["B2", "B6", "B9", "Rrev", "Y2"]
    await tap_old(stage, sara, "draw")
    assert len(stage.cards(sara)) == 6
    await finish(stage, [sara, mina, ali])
    assert not nima.chat.messages  # He had left.
    assert times_said(await top(stage, sara), "top-line", hands=1) == 3


@staged
async def test_a_move_that_format_1_counted_does_not_count_twice(stage, source):
    sara, *_ = await upgrade(stage, source, "catch")
    data = data_for(stage.hand(sara), "draw").replace(":39:", ":36:")
    assert says(await stage.tap_on(sara, stage.hand(sara), data), "counted")
    assert len(stage.cards(sara)) == 5


@staged
async def test_teams_go_on_from_an_open_chooser_with_a_stand_in(stage, source):
    sara, mina, ali = await upgrade(stage, source, "teams")
    assert says(await tap_old(stage, sara, "catch", wait=0), "catch-rests")
    await tap_old(stage, mina, "W/R")  # After a restore, a redraw has just used her chat's budget.
    assert "W" not in stage.cards(mina)
    assert says(stage.screen(mina), "seat-partner", name=wording("computer", name="رستم"))
    assert says(stage.screen(mina), "computer")
    await finish(stage, [sara, mina])
    assert says(said(stage.group), "result-partner")
    assert not [call for call in stage.calls if call.chat_id == ali.id]


@staged
async def test_the_computer_makes_its_move_in_a_game_alone(stage, source):
    (nima,) = await upgrade(stage, source, "alone")
    await stage.wait()
    assert turn_words(stage.hand(nima))
    assert says(await tap_old(stage, nima, "uno"), "refused-no-call")
    await finish(stage, [nima])


@staged
async def test_a_match_between_hands_deals_the_next_and_keeps_its_scores(stage, source):
    people = sara, mina = await upgrade(stage, source, "between")
    assert says(await top(stage, sara), "top-line", name="سارا", wins=1, hands=1, points=11)
    assert not stage.hand(sara)
    await tap_old(stage, mina, "next", wait=5)  # Sara had tapped it already.
    assert says(stage.screen(sara), "table-match", number=2, target=500)
    assert says(stage.screen(sara), "seat-points", count=11)
    await finish(stage, people, then="next")
    assert times_said(await top(stage, sara), "top-line", hands=2) == 2


@staged
async def test_the_next_hand_is_dealt_by_its_timer(stage, source):
    sara, _ = await upgrade(stage, source, "between")
    await stage.wait(20)
    assert not stage.hand(sara)
    await stage.wait(10)
    assert says(stage.screen(sara), "table-match", number=2)


@staged
async def test_a_closed_game_gives_its_record_and_a_rematch(stage, source):
    people = sara, mina = await upgrade(stage, source, "closed")
    await tap_old(stage, sara, "record/1")
    assert len(json.loads(sara.chat.messages[-1].document.data)["moves"]) == 21
    await stage.wait()
    await tap_old(stage, mina, "again", wait=8)
    await stage.tap(sara, "join", stage.group, wait=8)  # Both are back, so it deals by itself.
    await finish(stage, people)
    assert times_said(await top(stage, sara), "top-line", hands=2) == 2


@staged
async def test_an_english_table_goes_on_in_english(stage, source):
    sara, _, ali = await upgrade(stage, source, "english")
    await tap_old(stage, ali, "Rrev")
    assert stage.cards(ali) == ["G+2", "G5", "G5", "Rrev", "Y4", "Y9"]
    await finish(stage, [sara, ali])
    assert says(said(stage.group), "result-leftovers", language="en")


@pytest.mark.parametrize("down_for", [1, 3600])
@staged
async def test_a_turn_runs_out_but_not_for_the_time_of_the_upgrade(stage, source, down_for):
    sara, *_ = await upgrade(stage, source, "english", down_for)
    await stage.wait(15)
    assert not says(stage.screen(sara), "event-timed-out", language="en")
    await stage.wait(55)
    assert says(stage.screen(sara), "event-timed-out", language="en", name="علی")


@staged
async def test_a_table_that_nobody_comes_back_to_is_closed(stage):
    await upgrade(stage, stores.from_backup, "lobby")
    await stage.wait(25 * 60)
    assert with_word(stage.group, "deal")
    await stage.wait(6 * 60)
    assert says(said(stage.group), "closed-idle-lobby")


@staged(table_pictures=True)
async def test_waiting_jobs_are_done_once(stage, source):
    await upgrade(stage, source, "closed", whole=True)
    closed, english, lobby, catch = (chat_of(stage, g) for g in ("closed", "english", "lobby", "catch"))
    await stage.wait(20)
    _, result = closed.messages  # The table has been deleted.
    assert result.photo
    assert words_of(result) == ["record/1", "again"]
    assert said(english).count("it's your turn!") == 1  # as the fixture words it
    assert says(said(english), "out-of-reach", language="en", name="مینا")
    assert not lobby.find(3)
    assert not catch.find(3).buttons
    assert [call.method for call in stage.calls if call.chat_id == 7000000023] == ["editMessageText"]


@staged
async def test_old_panels_show_the_same_settings_when_they_are_drawn_again(stage, source):
    def ticked(panel):
        return {button.data for button in panel.buttons if "✓" in button.text}

    def switched_on(panel):
        return {word.split("/")[2] for word in words_of(panel) if word.endswith("/0")}

    await upgrade(stage, source, "lobby", whole=True)
    for game, switches in {
        "between": {"pictures"},
        "teams": {"teams", "stacking"},
        "lobby": {"pictures"},
        "english": {"quiet", "locked"},
    }.items():
        (boss,) = chat_of(stage, game).admins
        (panel,) = boss.chat.messages
        before, found = ticked(panel), set()
        for page in ("rules", "group"):
            await tap_old(stage, boss, f"set/{page}")
            found |= switched_on(panel)
        assert found >= switches
        assert not found & ({"pictures", "quiet", "locked", "teams", "stacking"} - switches)
        await stage.tap(boss, "set/main")
        assert before
        assert {data.rpartition(":")[2] for data in before} <= {
            data.rpartition(":")[2] for data in ticked(panel)
        }


@staged
async def test_a_puzzle_is_solved_from_its_open_chooser(stage, source):
    (mina,) = await upgrade(stage, source, "puzzle")
    await tap_old(stage, mina, "W/G")
    assert says(said(mina.chat), "table-top-wild")
    await stage.tap(mina, "lesson/next")
    assert stage.cards(mina) == ["B1", "B7", "G5", "W+4"]


@staged
async def test_a_paused_lesson_goes_on_from_its_place(stage, source):
    (mina,) = await upgrade(stage, source, "paused")
    await stage.say(mina, "/learn")
    assert stage.cards(mina) == ["B8", "G3", "Y+2", "Y7"]
    await stage.tap(mina, "Y+2")
    assert with_word(mina.chat, "lesson/next")


@staged
async def test_a_match_in_a_supergroup_a_lesson_and_a_waiting_reply_go_on(stage, source):
    """`1.backup` comes without its screens, so everyone asks for their cards again."""
    people = sara, mina, _ = await stage.gather(3)  # The simulator gives them the ids that they had.
    stage.group.migrate()
    for person in (*people, stage.boss):
        await stage.say(person, "/start", wait=120)
    await stage.crash()
    stage.expected_refusals = ["not found", "can't be"]
    await take_over(stage, source, "1.backup")
    for person in people:
        await stage.say(person, "/start", wait=2)
    assert says(stage.screen(sara), "table-match", number=2, target=500)
    assert says(stage.screen(mina), "table-match", language="en", number=2)
    await play_hand(stage, people)
    assert any("از ۱ دست" in call.params.text("text") for call in stage.calls)  # as the fixture words it
    assert says(await top(stage, sara), "top-line", hands=2)
    await stage.say(stage.boss, "/learn")
    assert len(stage.cards(stage.boss)) == 6
