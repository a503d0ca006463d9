import json
from pathlib import Path

import pytest

from core.referee import legal_actions
from locales import LANGUAGES, words
from telegram_bot.chat.lesson import PARTS, position_of, why_worse
from telegram_bot.chat.messages import guide
from telegram_bot.storage.documents.game import Lesson
from telegram_bot.storage.documents.group import Group, Looks
from tests.messages import card_name, says, wording
from tests.scenery import bare, data_for, said, staged, with_word, words_of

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


@pytest.mark.parametrize("language", LANGUAGES)
@staged
async def test_every_legal_but_worse_answer_is_told_why(stage, language):
    nima, told = stage.tg.person("نیما"), {}
    await stage.say(nima, "/settings")
    await stage.tap(nima, f"language/{language}")
    await stage.say(nima, "/learn")
    for word in (*HAND, *(word for puzzle in PUZZLES for word in ("lesson/next", *puzzle))):
        (lesson,) = await stage.documents(Lesson)
        position = position_of(lesson)
        others = set(legal_actions(position.hand, 0)) - {word, "leave"} if word == position.wanted else ()
        for other in sorted(others):
            data = f"{lesson.id}:{position.view.step}:{other}"
            answer, told[word, other] = (
                await stage.tap_on(nima, stage.hand(nima), data),
                why_worse(other, word),
            )
            assert says(answer, "lesson-legal", language, why=wording(told[word, other], language))
        assert await stage.tap(nima, word) == ""
    assert set(told.values()) == {id for id in words(language).ids if id.startswith("lesson-worse-")}
    assert told["W+4/B", "W+4/R"] == told["W/G", "W/B"] == "lesson-worse-no-color"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_step_takes_three_lines_of_a_small_phone_and_the_first_explains_the_mark(language):
    t = words(language)
    _, mina, ali = t("sample-people").split()
    for number, part in enumerate(PARTS):
        for step in range(1 + sum(seat == 0 for seat, _ in part.script)):
            lines = bare(t(f"lesson-{part.name}-{step}", mina=mina, ali=ali, points=77)).splitlines()
            assert len(lines) <= (2 if number else 3), lines
            assert all(len(line.replace("\u200c", "")) <= 42 for line in lines), lines
    assert "✅" in wording("lesson-hand-0", language)


@pytest.mark.parametrize(
    "commands", ["/help", "/rules", "/stats", "/top", "/nonsense", "/help /rules /stats"]
)
@staged
async def test_the_lesson_is_posted_again_under_the_reply_to_a_command(stage, commands):
    nima = await learner(stage)
    await stage.tap(nima, "R5")
    for command in commands.split():
        await stage.say(nima, command, wait=0.5)
    await stage.wait(15)
    *_, reply, last = nima.chat.messages
    assert reply.sender is None and says(last.text, "lesson-hand-1")
    assert [message for message in nima.chat.messages if "lesson/pause" in words_of(message)] == [last]


@pytest.mark.parametrize("command", ["/settings", "/forget", "/new"])
@staged
async def test_a_question_stays_at_the_bottom_until_the_lessons_next_step(stage, command):
    nima = await learner(stage)
    await stage.say(nima, command)
    assert nima.chat.messages[-1].buttons and "lesson/pause" not in words_of(nima.chat.messages[-1])
    await stage.tap(nima, "R5")
    assert says(nima.chat.messages[-1].text, "lesson-hand-1")


@staged
async def test_a_paused_lesson_offers_to_go_on_or_to_start_over(stage):
    nima = await learner(stage)
    await stage.tap(nima, "R5")
    for word, step in (("learn", "lesson-hand-1"), ("lesson/restart", "lesson-hand-0")):
        await stage.tap(nima, "lesson/pause", wait=8)
        note = nima.chat.messages[-1]
        assert await stage.tap(nima, word, wait=8) == ""
        assert says(nima.chat.messages[-1].text, step) and not says(said(nima.chat), "lesson-paused")
    await stage.tap(nima, "R5")
    assert says(await stage.tap_on(nima, stage.hand(nima), data_for(note, "lesson/restart")), "old-screen")
    assert says(stage.screen(nima), "lesson-hand-1")


@staged
async def test_the_lessons_answers_are_in_its_language_when_that_is_the_chats(stage):
    """As `demo --lang en` sets it."""
    nima = stage.tg.person("Nima")

    async def choose(uow):
        (await uow.get(Group, nima.id)).looks = Looks(language="en")

    await stage.services.db.transact(choose)
    await stage.say(nima, "/learn")
    assert says(await stage.tap(nima, "why/G7"), "refused-no-match", "en")
    assert says(await stage.tap(nima, "R2"), "lesson-legal", "en")
    await stage.tap(nima, "lesson/pause")
    assert says(said(nima.chat), "lesson-paused", "en")


@staged
async def test_forgetting_someones_language_puts_their_command_menu_back(stage):
    nima = await learner(stage)
    for word, language in (("language/en", "en"), ("forget/yes", "fa")):
        await stage.say(nima, "/forget")
        await stage.tap(nima, word, wait=8)
        menu = [(each["command"], each["description"]) for each in stage.tg.profile.menu(nima.id)]
        assert menu == guide.menu(words(language), private=True)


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
