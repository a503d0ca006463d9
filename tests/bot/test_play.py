import asyncio

import pytest

from core.cards import DECK
from tests.messages import card_name, says, wording
from tests.scenery import bare, data_for, said, staged, turn_words, words_of


@staged
async def test_a_hand_marks_what_can_be_played_and_says_why_the_rest_cannot(stage):
    sara, mina = await stage.arranged("R5", "B5 W R8 Y2", "G1 G2")
    assert [bare(button.text) for button in stage.hand(sara).rows[0]] == ["✅🌈", "✅💧 ۵", "☀️ ۲", "✅🍎 ۸"]
    assert words_of(stage.hand(sara)) == [
        "pick/W",
        "B5",
        "why/Y2",
        "R8",
        "gap",
        "draw",
        "catch",
        "open/more",
        "uno",
    ]
    assert says(await stage.tap(sara, "why/Y2"), "refused-no-match")
    assert says(await stage.tap(mina, "why/G1"), "refused-not-your-turn", name="سارا")


@pytest.mark.parametrize(
    ("who", "word", "step", "reason"),
    [
        (0, "Y2", None, "refused-no-match"),
        (0, "R9", None, "refused-not-held"),
        (0, "W", None, "refused-needs-color"),
        (0, "pass", None, "refused-draw-first"),
        (0, "challenge", None, "refused-no-penalty"),
        (0, "R8", 0, "old-screen"),
        (0, "R8", 999, "old-screen"),
        (1, "R1", None, "refused-not-your-turn"),
        (0, "R55", None, "unknown-button"),
        (0, "pick/draw", None, "unknown-button"),
        (0, "kick/x", None, "unknown-button"),
        (0, "record/1", None, "record-gone"),
        (0, "set/main/timer/30", None, "settings-not-yours"),
        (2, "R8", None, "not-seated"),
        (2, "catch", None, "not-seated"),
    ],
)
@staged
async def test_a_wrong_tap_changes_nothing_and_gets_a_reason(stage, who, word, step, reason):
    people = await stage.arranged("R5", "W R8 Y2", "R1 G2")
    before = await stage.match()
    assert says(await stage.forge([*people, stage.boss][who], word, step), reason)
    assert (await stage.match()) == before


@pytest.mark.parametrize("data", ["", ":", "a:b:c", "x:1:draw", "۱:۱:draw", "::::", "x" * 64, "x:-1:uno"])
@staged
async def test_made_up_data_gets_a_short_answer(stage, data):
    sara, _ = await stage.dealt(2)
    assert 0 < len(await stage.tap_on(sara, None, data)) < 40


@staged
async def test_four_quick_taps_on_draw_draw_one_card(stage):
    sara, _ = await stage.arranged("R5 B1", "G1 G2", "Y1")
    hand = stage.hand(sara)
    answers = await asyncio.gather(*[sara.tap(hand, data_for(hand, "draw")) for _ in range(4)])
    await stage.wait()
    assert stage.cards(sara) == ["B1", "G1", "G2"]
    assert [says(answer.text, "counted") for answer in answers] == [False, True, True, True]


@staged
async def test_a_second_tap_cannot_play_a_twin(stage):
    sara, _ = await stage.arranged("R5", "Rskip Rskip G1", "Y1")
    data = data_for(stage.hand(sara), "Rskip")
    await stage.tap_on(sara, stage.hand(sara), data)
    assert says(await stage.tap_on(sara, stage.hand(sara), data), "counted")
    assert stage.cards(sara) == ["G1", "Rskip"]


@staged
async def test_a_second_tap_on_the_winning_card_hears_that_it_counted(stage):
    sara, _ = await stage.arranged("R5", "R1", "Y1")
    hand = stage.hand(sara)
    data = data_for(hand, "R1")
    await stage.tap_on(sara, hand, data)
    assert says(await stage.tap_on(sara, hand, data), "counted")


@staged
async def test_the_color_chooser_survives_a_redraw_and_has_a_way_back(stage):
    sara, mina = await stage.arranged("R5", "W G1 G2", "Y1 G5")
    await stage.tap(sara, "pick/W")
    await stage.say(sara, "/start")
    assert set(turn_words(stage.hand(sara))) == {"W/R", "W/Y", "W/G", "W/B"}
    await stage.tap(sara, "back")
    await stage.tap(sara, "pick/W")
    await stage.tap(sara, "W/G")
    assert says(stage.screen(mina), "table-top-wild", color="🍀 " + wording("color", color="G"))
    assert turn_words(stage.hand(mina)) == ["G5", "draw"]


@staged
async def test_a_first_card_wild_asks_for_its_color(stage):
    sara, _ = await stage.arranged("W", "G1 R2", "Y1")
    assert set(turn_words(stage.hand(sara))) == {"color/R", "color/Y", "color/G", "color/B"}
    await stage.tap(sara, "color/G")
    assert turn_words(stage.hand(sara)) == ["G1", "draw"]


@staged
async def test_only_the_challenger_sees_the_hand_and_until_their_next_move(stage):
    sara, mina, ali = await stage.arranged("R5 B1 B2 B3 B4", "W+4 R9 G3", "Y3 Y4", "G7 G8")
    await stage.tap(sara, "pick/W+4")
    assert says(stage.screen(sara), "ask-color-bluff")
    await stage.tap(sara, "W+4/Y")
    assert says(stage.screen(mina), "ask-challenge")
    await stage.tap(mina, "challenge", wait=5)
    assert says(stage.screen(mina), "hand-look", cards=wording("list-comma").join(["🍎 ۹", "🍀 ۳"]))
    assert "🍎 ۹" not in said(stage.group) + said(ali.chat)
    assert len(stage.cards(sara)) == 6
    await stage.tap(mina, "Y3")
    assert "🍎 ۹" not in stage.screen(mina)


@staged
async def test_the_others_see_nothing_of_a_draw_until_the_turn_ends(stage):
    sara, mina = await stage.arranged("R5 R1", "G1", "R5 Y2", settings=["jump_in/1"])
    before = len(stage.calls)
    assert says(await stage.tap(sara, "draw", wait=4), "drew", count=1, card=card_name("R1"))
    await stage.tap(sara, "uno", wait=1)
    assert {call.chat_id for call in stage.calls[before:]} <= {sara.id, None}
    await stage.tap(sara, "pass")
    assert says(stage.screen(mina), "event-drew", name="سارا", count=1)


@staged
async def test_a_catch_is_taken_from_three_seconds_after_the_card(stage):
    sara, mina, ali = await stage.arranged("R5 B1 B2", "R1 G1", "Y1 R2", "Y3 Y4")
    prompt_step = (await stage.state()).step + 1
    await stage.tap(sara, "R1", wait=2)
    assert says(await stage.tap(ali, "catch", stage.group, wait=3), "catch-kept")
    assert says(await stage.tap(ali, "catch"), "counted")
    assert stage.cards(sara) == ["B1", "B2", "G1"]
    assert await stage.forge(mina, "R2", prompt_step) == ""


@staged
async def test_a_wrong_catch_rests_that_persons_button_for_five_seconds(stage):
    sara, mina = await stage.arranged("R5", "R1 G1", "Y1 Y2")
    assert says(await stage.tap(mina, "catch", wait=0), "catch-wrong", seconds=5)
    await stage.tap(sara, "R1", wait=3.5)
    assert says(await stage.tap(mina, "catch", wait=2), "catch-rests")
    assert says(await stage.tap(mina, "catch"), "caught")


@pytest.mark.parametrize("taps", [["uno", "R1"], ["R1", "uno"]])
@staged
async def test_a_call_before_or_after_the_card_is_in_time(stage, taps):
    sara, mina = await stage.arranged("R5", "R1 G1", "Y1 Y2")
    for word in taps:
        await stage.tap(sara, word)
    await stage.wait(5)
    assert says(await stage.tap(mina, "catch"), "catch-wrong")
    state = wording("list-comma").join([wording("seat-cards", count=1), wording("seat-called")])
    assert says(stage.table().text, "seat", name="سارا", state=state)


@staged
async def test_above_forty_cards_twins_share_a_button(stage):
    sara, _ = await stage.arranged("B9", " ".join(card for card in DECK if card not in ("B9", "B0")), "B0")
    assert len(stage.cards(sara)) == 52
    assert "✅🌈 ×۴" in [bare(button.text) for button in stage.hand(sara).buttons]


@staged
async def test_the_result_shows_the_leftovers_and_their_points(stage):
    sara, *_ = await stage.arranged("R5 W Bskip", "R+2", "Y3", "G7")
    await stage.tap(sara, "R+2", wait=8)
    assert says(said(stage.group), "result-won", names="سارا", count=1, points=80)
    cards = wording("list-comma").join(["☀️ ۳", "💧🚫", "🌈"])
    minas = wording("result-leftover", name="مینا", points=73, cards=cards)
    alis = wording("result-leftover", name="علی", points=7, cards="🍀 ۷")
    assert f"{minas}\n{alis}" in said(stage.group)
