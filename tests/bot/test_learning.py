import json
from pathlib import Path

import pytest

from locales import LANGUAGES, words
from telegram_bot.course import PARTS
from tests.scenery import bare, data_for, said, staged, with_word, words_of

HAND = ["R5", "G7", "R2", "Bskip", "G3", "uno", "Grev", "G4"]
PUZZLES = [["draw"], ["Y+2"], ["pick/W", "W/G"], ["pick/W+4", "W+4/B"], ["challenge"], ["catch"]]


async def learner(stage):
    nima = stage.tg.person("نیما")
    await stage.say(nima, "/start")
    await stage.tap(nima, "learn")
    return nima


def test_the_lesson_is_the_worked_hand():
    case = json.loads((Path(__file__).parents[1] / "core/cases/worked-hand.json").read_text("utf-8"))
    part = PARTS[0]
    assert [cards.split() for cards in part.hands] == case["hands"] and part.pile.split() == case["pile"]
    assert [f"{seat} {action}" for seat, action in part.script] == case["moves"]


@pytest.mark.parametrize("language", LANGUAGES)
@staged
async def test_the_lesson_runs_from_the_red_six_to_a_button_that_adds_the_bot(stage, language):
    nima = stage.tg.person("نیما")
    await stage.say(nima, "/settings")
    await stage.tap(nima, f"language/{language}")
    await stage.say(nima, "/learn")
    for word in HAND:
        assert await stage.tap(nima, word) == ""
    assert words(language).digits(34) in said(nima.chat)
    for puzzle in PUZZLES:
        await stage.tap(nima, "lesson/next")
        for word in puzzle:
            assert await stage.tap(nima, word) == ""
        assert "✅" in nima.chat.messages[-1].text
    await stage.tap(nima, "lesson/next", wait=4)
    assert "startgroup=" in nima.chat.messages[-1].buttons[0].url and not with_word(nima.chat, "lesson/pause")
    await stage.say(nima, "/learn")
    assert len(stage.cards(nima)) == 7


@staged
async def test_a_wrong_tap_is_explained_and_a_legal_one_is_acknowledged(stage):
    nima = await learner(stage)
    assert "نه رنگش می‌خوره" in await stage.tap(nima, "why/G7")
    assert "لازم نیست" in await stage.tap(nima, "uno")
    for word in ("R2", "draw"):
        assert "مجازه 👌 ولی این بار: 🟥 ۵ قرمز رو بذار" in await stage.tap(nima, word)
    assert len(stage.cards(nima)) == 7
    assert "سر این میز نیستی" in await stage.tap_on(
        stage.tg.person("x"), None, data_for(stage.hand(nima), "R5")
    )


@staged
async def test_the_lesson_can_be_left_and_resumed(stage):
    nima = await learner(stage)
    await stage.tap(nima, "R5")
    await stage.tap(nima, "lesson/pause", wait=3600)
    assert not stage.hand(nima)
    await stage.say(nima, "/learn")
    assert "G7" in words_of(stage.hand(nima)) and len(stage.cards(nima)) == 6


@staged
async def test_the_lesson_does_not_disturb_a_real_game(stage):
    sara, mina = await stage.arranged("R5", "R1 R2 R3", "R4 R6", settings=["timer/0"])
    await stage.wait(20)
    real, before = stage.hand(sara), (await stage.game()).match
    await stage.say(sara, "/learn")
    for word in HAND:
        await stage.tap(sara, word)
    assert (await stage.game()).match == before
    await stage.tap_on(sara, real, data_for(real, "R1"))
    await stage.say(sara, "/stats")
    assert "نوبت توئه" in stage.screen(mina) and "هنوز هیچ دستی" in said(sara.chat)


@staged
async def test_a_newcomer_gets_three_lines_of_rules_and_each_tip_once(stage):
    sara, mina = await stage.lobby(2)
    assert len(said(mina.chat).partition("💡")[2].splitlines()) == 3
    await stage.tap(sara, "deal")
    game = await stage.game()
    seen = set(game.players[mina.id].showing)  # The random deal may have brought one up.
    await stage.arrange("R5", "R1 R2 R3 R4 R6", "R7 Rskip R8 R9 Gskip")
    shown = []
    for mine, hers in (("R1", "R7"), ("R2", "R8"), ("R3", "R9"), ("R4", "Rskip")):
        await stage.tap(sara, mine)
        shown.append(stage.screen(mina))
        await stage.tap(mina, hers)
    assert "💡 کارتی بذار" in shown[0] and "💡" not in shown[1] + shown[2]
    assert "💡 دو تا کارت داری" in shown[3] and ("💡 🚫" in shown[0] or seen & {"special", "four"})


@staged
async def test_the_first_wild_draw_four_gets_its_tip_in_a_later_game_too(stage):
    sara, mina = await stage.lobby(2)
    await stage.say(sara, "/end", stage.group)
    for person in (sara, mina):
        await stage.tap(person, "again")
    assert "💡" not in bare(mina.chat.messages[-1].text)
    assert (await stage.game()).players[mina.id].tips == ["uno", "four", "special"]
    await stage.tap(sara, "deal")
    await stage.arrange("R5", "R1 R2 R3", "W+4 G1 G2")
    await stage.tap(sara, "R1")
    assert "💡 «چهار تا»" in stage.screen(mina)


@staged
async def test_leave_during_the_lesson_asks_before_it_gives_up_a_real_game(stage):
    sara, _ = await stage.dealt(2)
    await stage.say(sara, "/learn")
    await stage.say(sara, "/leave")
    assert "کدوم میز" in said(sara.chat) and stage.table()


@staged
async def test_the_tips_outlast_getting_up_and_sitting_down_again(stage):
    _, mina = await stage.lobby(2)
    for word in ("leave", "join"):
        await stage.tap(mina, word, stage.group)
    assert (await stage.game()).players[mina.id].tips == ["uno", "four", "special"]


@staged
async def test_a_learner_called_ali_is_not_mistaken_for_the_lessons_ali(stage):
    ali = stage.tg.person("علی")
    await stage.say(ali, "/learn")
    assert "👈 علی (خودت) · ۷ کارت\nمینا · ۷ کارت\nعلی · ۷ کارت" in stage.screen(ali)
