import json
from pathlib import Path

import pytest

from locales import LANGUAGES, words
from telegram_bot.chat.lesson import PARTS
from tests.messages import card_name, says, wording
from tests.scenery import data_for, said, staged, with_word, words_of

HAND = ["R5", "G7", "R2", "Bskip", "G3", "uno", "Grev", "G4"]
PUZZLES = [["draw"], ["Y+2"], ["pick/W", "W/G"], ["pick/W+4", "W+4/B"], ["challenge"], ["catch"], ["Rskip"]]
TIPS = ["tip-basics", "tip-special", "tip-four", "tip-uno"]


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
    for part, puzzle in zip(PARTS[1:], PUZZLES, strict=True):
        await stage.tap(nima, "lesson/next")
        for word in puzzle:
            assert await stage.tap(nima, word) == ""
        assert says(nima.chat.messages[-1].text, f"lesson-{part.name}-1", language)
    await stage.tap(nima, "lesson/next", wait=4)
    assert "startgroup=" in nima.chat.messages[-1].buttons[0].url and not with_word(nima.chat, "lesson/pause")
    await stage.say(nima, "/learn")
    assert len(stage.cards(nima)) == 7


@staged
async def test_a_wrong_tap_is_explained_and_a_legal_one_is_acknowledged(stage):
    nima = await learner(stage)
    assert says(await stage.tap(nima, "why/G7"), "refused-no-match")
    assert says(await stage.tap(nima, "uno"), "refused-no-call")
    wanted = wording("move-card", card=card_name("R5"))
    for word in ("R2", "draw"):
        assert says(await stage.tap(nima, word), "lesson-legal", wanted=wanted)
    assert len(stage.cards(nima)) == 7
    answer = await stage.tap_on(stage.tg.person("x"), None, data_for(stage.hand(nima), "R5"))
    assert says(answer, "not-seated")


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
    real, before = stage.hand(sara), (await stage.match())
    await stage.say(sara, "/learn")
    for word in HAND:
        await stage.tap(sara, word)
    assert (await stage.match()) == before
    await stage.tap_on(sara, real, data_for(real, "R1"))
    await stage.say(sara, "/stats")
    assert says(stage.screen(mina), "hand-turn") and says(said(sara.chat), "stats-empty")


@staged
async def test_a_newcomer_gets_three_lines_of_rules_and_each_tip_once(stage):
    sara, mina = await stage.lobby(2)
    basics = wording("tip-basics")
    assert said(mina.chat).endswith(basics) and len(basics.splitlines()) == 3
    await stage.tap(sara, "deal")
    game = await stage.game()
    seen = set(game.display.hands[mina.id].showing)  # The random deal may have brought one up.
    await stage.arrange("R5", "R1 R2 R3 R4 R6", "R7 Rskip R8 R9 Gskip")
    shown = []
    for mine, hers in (("R1", "R7"), ("R2", "R8"), ("R3", "R9"), ("R4", "Rskip")):
        await stage.tap(sara, mine)
        shown.append(stage.screen(mina))
        await stage.tap(mina, hers)
    assert not any(says(shown[1] + shown[2], tip) for tip in TIPS)
    assert says(shown[3], "tip-uno") and (says(shown[0], "tip-special") or seen & {"special", "four"})


@staged
async def test_the_first_wild_draw_four_gets_its_tip_in_a_later_game_too(stage):
    sara, mina = await stage.lobby(2)
    await stage.say(sara, "/end", stage.group)
    for person in (sara, mina):
        await stage.tap(person, "again")
    assert not any(says(mina.chat.messages[-1].text, tip) for tip in TIPS)
    assert (await stage.game()).display.hands[mina.id].tips == ["uno", "four", "special"]
    await stage.tap(sara, "deal")
    await stage.arrange("R5", "R1 R2 R3", "R4 W+4 G1 G2")
    for person, card in (
        (sara, "R1"),
        (mina, "R4"),
        (sara, "R2"),
    ):  # The random deal may bring up another first.
        await stage.tap(person, card)
    assert says(stage.screen(mina), "tip-four")


@staged
async def test_leave_during_the_lesson_asks_before_it_gives_up_a_real_game(stage):
    sara, _ = await stage.dealt(2)
    await stage.say(sara, "/learn")
    await stage.say(sara, "/leave")
    assert says(said(sara.chat), "which-table", command="leave") and stage.table()


@staged
async def test_the_tips_outlast_getting_up_and_sitting_down_again(stage):
    _, mina = await stage.lobby(2)
    for word in ("leave", "join"):
        await stage.tap(mina, word, stage.group)
    assert (await stage.game()).display.hands[mina.id].tips == ["uno", "four", "special"]


@staged
async def test_a_learner_called_ali_is_not_mistaken_for_the_lessons_ali(stage):
    _, *others = wording("sample-people").split()
    ali = stage.tg.person(others[-1])
    await stage.say(ali, "/learn")
    assert all(says(stage.screen(ali), "seat-brief", name=name, count=7) for name in others)
