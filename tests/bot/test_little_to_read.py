"""Results and lists fit a phone, phones ring no more than was asked, and an evening leaves nothing over."""

import pytest

from locales import words
from telegram_bot.chat.messages import scores
from telegram_bot.screens.content import Part, fitted
from telegram_bot.storage.documents.group import Champion, Score, Scores
from tests.messages import says, times_said, wording
from tests.scenery import bare, data_for, said, staged, turn_words, with_word, words_of

LONG_HANDS = ("R5 " + "R1 R2 R3 " * 20, *["R4 R6 R7 R8 R9 " * 2] * 2)


def lines_of(message):
    return bare(message.text).split("\n")


def label(message, word):
    return next(bare(button.text) for button in message.buttons if (button.data or "").endswith(f":{word}"))


@pytest.mark.parametrize("settings", [[], ["target/500"], ["rules/party"], ["rules/party", "target/500"]])
@pytest.mark.parametrize("players", [2, 6, 10])
@staged(table_pictures=True)
async def test_a_result_with_a_picture_has_at_most_ten_lines(stage, players, settings):
    people = await stage.arranged("R5 R1 R2", *["R1"] * players, settings=settings)
    await stage.play_hand(people, pause=4)
    result = with_word(stage.group, "record/1")
    assert result.photo and len(lines_of(result)) <= 10
    assert "سارا" in lines_of(result)[1] + lines_of(result)[0]


def test_the_leaderboard_of_a_big_group_fits_one_screen():
    total = {id: Score(f"P{id}", 50, id, 0) for id in range(1, 40)}
    weekly = {id: Score(f"P{id}", 5, id % 5, 0) for id in range(1, 40)}
    board = Scores(-1, "2026-12-19", weekly, total, last_weeks_best=[1, 2, 3])
    board.champions = [Champion(id, f"P{id}", 1_798_200_000) for id in range(1, 9)]
    text = scores.top(words("fa"), board, scores.listed(board, asker=1), "/new", asker=1).text
    assert text.count("\n") + 1 <= 18 and times_said(bare(text), "top-asker") == 2


@staged(table_pictures=True)
async def test_after_an_evening_a_private_chat_holds_one_result_for_each_hand(stage):
    people = sara, mina, ali = await stage.arranged("R5", "R1", "G7", "G8")
    for hand in range(3):
        first = (await stage.state()).on_turn.id
        await stage.tap(next(person for person in people if person.id == first), "R1", wait=10)
        if hand < 2:
            await stage.tap(sara, "again", stage.group, wait=5)
            for person in (mina, ali):
                await stage.tap(person, "join", stage.group)
            await stage.wait()
            await stage.arrange("R5", "R1", "G7", "G8")
    await stage.wait(600)
    for person in people:
        left = [message for message in person.chat.messages if message.sender is None]
        assert len(left) == 3 and all("record/1" in words_of(message) for message in left), said(person.chat)


@staged
async def test_the_fingerprint_stands_under_the_menu(stage):
    sara, _ = await stage.dealt(2)
    assert not says(said(sara.chat), "table-fingerprint")
    await stage.tap(sara, "open/more")
    assert says(stage.screen(sara), "table-fingerprint")


@staged
async def test_someone_who_wants_less_ringing_is_rung_only_when_late(stage):
    sara, mina = await stage.arranged(*LONG_HANDS)
    await stage.tap(mina, "open/more")
    await stage.tap(mina, "prefer/ring_less/1")

    def rings(person):
        sends = (call for call in stage.calls if call.chat_id == person.id and call.method == "sendMessage")
        return sum(str(call.params.get("disable_notification")).lower() != "true" for call in sends)

    before = rings(sara), rings(mina)
    for card in ("R4", "R6", "R7"):
        await stage.say(mina, "/help", wait=40)  # It buries her hand, which comes down without a sound.
        before = before[0], before[1] + 1  # the reply
        await stage.tap(sara, card, wait=5)
        assert stage.hand(mina) is mina.chat.messages[-1]
        await stage.tap(mina, card, wait=1)
    assert rings(sara) > before[0] and rings(mina) == before[1]
    await stage.tap(sara, "R8", wait=80)
    assert rings(mina) == before[1] + 1 and turn_words(stage.hand(mina))


@staged
async def test_the_lobby_s_switches_show_what_is_in_force(stage):
    sara, _ = await stage.lobby(2)
    lobby = with_word(stage.group, "deal")
    switches = [b for b in lobby.buttons if bare(b.text).startswith(("⬜", "✅"))]
    assert len(switches) >= 3 and all(bare(button.text).startswith("⬜") for button in switches)
    friendly = next(b for b in switches if wording("preset", preset="friendly") in b.text)
    await stage.tap_on(sara, lobby, friendly.data, wait=8)
    lobby = with_word(stage.group, "deal")
    (on,) = [bare(button.text) for button in lobby.buttons if "✅" in button.text]
    assert wording("preset", preset="friendly") in on and says(lobby.text, "summary-rules", preset="friendly")


@staged
async def test_the_settings_have_named_pages_and_a_way_back(stage):
    sara, _ = await stage.lobby(2)
    await stage.tap(sara, "settings", stage.group)
    for page in ("rules", "group", "main"):
        await stage.tap(sara, f"set/{page}")
        panel = with_word(sara.chat, "set/rules")
        assert label(panel, f"set/{page}") == wording("settings-page", page=page)
        assert bare(panel.rows[-2][0].text) == wording("button-back-to-game")
    if "done" in words_of(panel):
        await stage.tap_on(sara, panel, data_for(panel, "done"))
        assert not with_word(sara.chat, "set/rules")
    else:
        assert panel.rows[-2][0].url.startswith("https://t.me/")


@staged
async def test_a_hand_says_that_it_counts_cards_and_how_a_match_stands(stage):
    sara, _ = await stage.arranged(*LONG_HANDS, settings=["target/500"])
    assert "مینا: ۱۰ کارت" in stage.screen(sara) and "۵۰۰" in stage.screen(sara)


def test_a_caption_leaves_out_the_least_needed_of_lines_that_wrap():
    parts = [Part("a" * 60), Part("b" * 80, rank=2), Part("<b>c</b>" * 30, rank=1), Part("d", rank=3)]
    assert [line[-1] for line in fitted(parts, 4, most_wrapped=7).split("\n")] == ["a", "b", ">", "d"]
    assert [line[-1] for line in fitted(parts, 4, most_wrapped=5).split("\n")] == ["a", ">"]


@staged(table_pictures=True)
async def test_partners_share_a_line_and_a_private_result_of_six_is_short(stage):
    sara, *_ = await stage.arranged("R5", "R1", *["G7 G8"] * 5, settings=["teams/1", "target/500"])
    await stage.tap(sara, "R1", wait=8)
    for chat in (stage.group, sara.chat):
        assert times_said(with_word(chat, "record/1").text, "standings-line") == 2
    assert len(lines_of(with_word(sara.chat, "record/1"))) <= 16


@staged
async def test_a_settings_panel_that_is_left_open_goes(stage):
    sara, _ = await stage.lobby(2)
    await stage.configure(sara, "timer/60")
    await stage.wait(31 * 60)
    assert not with_word(sara.chat, "set/rules")


@staged
async def test_the_menu_closes_when_one_s_turn_comes(stage):
    sara, mina = await stage.arranged(*LONG_HANDS)
    await stage.tap(mina, "open/more")
    await stage.tap(sara, "R4")
    assert "open/more" in words_of(stage.hand(mina))
