"""No tap does what wasn't meant: a second tap costs nothing, and nor does one aimed at a call."""

import msgspec
import pytest

from telegram_bot.storage.documents.game import Lesson
from tests.bot.places import CALLS, places, tap_twice, under, word_of
from tests.bot.walk import Walk
from tests.scenery import (
    BLANK_PICTURE,
    sensible,
    staged,
    turn_words,
    with_word,
    words_of,
)

APP = "https://bot.example/app/"
PILE = "R5 B1 B2 B3 B4 B6 B7 B8"


@pytest.fixture(autouse=True)
def readable_pictures(monkeypatch):
    """A picture carries its subject instead of a drawing."""

    async def draw(_, picture):
        return BLANK_PICTURE + msgspec.json.encode(picture)

    monkeypatch.setattr("tests.scenery.inline", draw)


async def speak_english(stage, person):
    await stage.say(person, "/settings")
    await stage.tap(person, "language/en")


# The rules, the sizes of the hands, and what the walk must meet.
TABLES = {
    "official": ("", (9, 8), "card, pick, wild, draw, pass, back, open/more, why"),
    "long hands": ("draw_to_match", (44, 26), "long hand, card, wild, draw, pass"),
    "stacking": ("stacking force_play", (12, 9, 11), "card, wild, draw, accept, challenge"),
    "party": ("seven_zero jump_in", (14, 13, 12), "swap, jump, card"),
    "teams": ("teams", (5, 4, 6, 5), "card, draw"),
    "six": ("stacking seven_zero", (2, 3, 5, 7, 1, 9), "card, draw"),
}


@pytest.mark.parametrize("name", TABLES)
def test_at_a_table(name):
    number, (rules, sizes, wanted) = list(TABLES).index(name), TABLES[name]
    has_app = number % 2 == 1

    @staged(seed=number, table_pictures=True, mini_app_url=APP if has_app else None)
    async def play(stage):
        settings = ["timer/0", *(f"{rule}/1" for rule in rules.split())]
        people = await stage.arranged(PILE, *["R1 G1"] * len(sizes), settings=settings)
        await speak_english(stage, people[1])
        walk = Walk(stage, people, number)
        await walk.deal(*sizes)
        await walk.run(140 // len(sizes))
        walk.assert_met(f"{wanted}, picture, fa, en, call" + ", beside the app" * has_app)

    play()


@staged(table_pictures=True)
async def test_with_hands_inside_the_group(stage):
    people = await stage.arranged(PILE, "R1 G1", "R2 G2", settings=["timer/0"])
    walk = Walk(stage, people, 1)
    await walk.deal(8, 9)
    for _ in range(6):
        for person in people:
            await walk.tap_last(person, "here", chat=stage.group)
        await walk.run(5)
    walk.assert_met("in group, here, card, draw, picture")


@pytest.mark.parametrize(("app", "delay"), [(None, 2), (APP, 0)])
def test_alone_with_hints(app, delay):
    @staged(table_pictures=True, mini_app_url=app, computer_delay_sec=delay)
    async def play(stage):
        sara = stage.tg.person("سارا")
        walk = Walk(stage, [sara], 1)
        await stage.say(sara, "/new")
        await walk.tap_last(sara, "addbot", "deal")
        await walk.deal(12, *[9] * (len((await stage.state()).players) - 1))
        await walk.run(45)
        walk.assert_met("hint, card, draw, wild, open/more, picture")

    play()


@pytest.mark.parametrize("english", [False, True])
@staged(table_pictures=True)
async def test_in_the_lesson(stage, english):
    sara = stage.tg.person("سارا")
    if english:
        await speak_english(stage, sara)
    walk = Walk(stage, [sara], 1)
    await stage.say(sara, "/learn")
    await walk.tap_last(sara, "lesson/pause", "learn")
    for part in (
        "R5 G7 R2 Bskip G3 uno Grev G4",
        "draw",
        "Y+2",
        "pick/W back pick/W W/G",
        "pick/W+4 W+4/B",
        "challenge",
        "catch",
        "Rskip",
    ):
        await walk.tap_last(sara, *part.split(), "lesson/next")
    assert [lesson.finished for lesson in await stage.documents(Lesson)] == [True] and not stage.hand(sara)
    walk.assert_met("picture, call, call replaced")


@pytest.mark.parametrize("target", [0, 500])
@pytest.mark.parametrize("app", [None, APP])
def test_from_the_lobby_through_a_pause_and_a_result_to_the_next_hand(app, target):
    @staged(table_pictures=True, mini_app_url=app)
    async def play(stage):
        sara, mina, ali = people = await stage.gather(3)
        walk = Walk(stage, people, 1)
        await stage.say(sara, "/new", stage.group)
        for person in people:
            await walk.tap_last(person, "join", chat=stage.group)
        await walk.tap_last(sara, "team/on", "addbot", "dropbot", chat=stage.group)
        await stage.configure(sara, "teams/1")
        await walk.tap_last(sara, "team/1", "team/off", chat=stage.group)
        await stage.configure(sara, "teams/0", f"target/{target}")
        await walk.tap_last(sara, "deal")
        await stage.arrange(PILE, "R1", "G1 G2", "Y1 Y2")
        await stage.forge(sara, "open/")  # The second tap on Deal has opened her panel.
        await walk.tap_last(ali, "open/more", "open/leaving", "open/")
        await walk.tap_last(sara, "open/more", "pause", "resume")
        await stage.wait()
        await walk.tap_last(sara, "R1")
        await stage.wait()
        await walk.check_calls()
        for person in (mina, ali):
            await walk.tap_last(person, "next" if target else "again")
        walk.assert_met("call replaced")

    play()


@staged(table_pictures=True)
async def test_someone_who_was_stood_in_for(stage):
    people = await stage.arranged(PILE + " Y1 Y2 Y3 Y4", "G1 G2 G3 G4 G6", "G7 G8 G9", settings=["timer/30"])
    walk, (sara, mina) = Walk(stage, people, 1), people
    await walk.deal(15, 15)
    for _ in range(200):
        if with_word(sara.chat, "return"):
            break
        if turn_words(hand := stage.hand(mina)):
            await walk.tap(mina, hand, sensible(hand, walk.rng))
        await stage.wait(3)
        await walk.check_calls()
    await walk.tap_last(sara, "return")
    await stage.wait()
    assert not with_word(sara.chat, "return")


@pytest.mark.parametrize(
    ("pile", "cards", "moves"),
    [("R5 R1", "G1 G2", ["draw"]), (PILE, "W+4 G2", ["pick/W+4", "W+4/G"]), (PILE, "R1 R2 R3 R4", [])],
)
@staged(table_pictures=True)
async def test_asking_for_a_hand_in_the_group_twice(stage, pile, cards, moves):
    people = await stage.arranged(pile, cards, "Y1 Y2", settings=["timer/0"])
    for word in moves:
        await stage.tap(people[0], word)
    walk = Walk(stage, people, 1)
    for person in people * 2:
        await walk.tap_last(person, "here", chat=stage.group)
    walk.assert_met("in group")


async def second_tap(stage, person, word):
    hand = stage.hand(person)
    place = next(place for place, button in places(hand.rows) if word_of(button) == word)
    seconds = await tap_twice(stage, person, hand, place)
    await stage.wait(2)
    return seconds


@staged
async def test_a_double_tap_on_a_drawn_wild_names_no_color(stage):
    sara, _ = await stage.arranged("R5 W", "G1 G2", "Y1 Y2")
    await stage.tap(sara, "draw")
    assert await second_tap(stage, sara, "pick/W")
    assert "W/R" in words_of(stage.hand(sara)) and (await stage.match()).moves == ["0 draw"]


@staged
async def test_a_double_tap_on_back_draws_no_card(stage):
    sara, _ = await stage.arranged(PILE, "W G2", "Y1 Y2")
    await stage.tap(sara, "pick/W")
    assert await second_tap(stage, sara, "back")
    assert "draw" in words_of(stage.hand(sara)) and not (await stage.match()).moves


@staged
async def test_a_double_tap_on_the_menu_pauses_nothing(stage):
    sara, _ = await stage.arranged(PILE, "R1 R2", "Y1 Y2")
    assert await second_tap(stage, sara, "open/more") == ["open/"]
    assert not (await stage.state()).is_paused


@staged
async def test_a_double_tap_that_closes_the_panel_plays_no_card(stage):
    sara, _ = await stage.arranged(PILE, "R1 R2 R3 R4 R6 R7 R8", "Y1 Y2")
    await stage.tap(sara, "open/more")
    assert await second_tap(stage, sara, "open/") == ["open/more"]
    assert not (await stage.match()).moves


@pytest.mark.parametrize(
    ("mover", "words", "arrives"), [(0, ["pick/W+4", "W+4/G"], "challenge"), (1, ["R1", "pick/W"], "W/R")]
)
@staged
async def test_neither_a_challenge_nor_a_color_arrives_where_a_call_was(stage, mover, words, arrives):
    sara, mina = people = await stage.arranged(PILE, "W+4 R1", "W Y1 Y2")
    calls = [(place, word_of(key)) for place, key in places(stage.hand(mina).rows) if word_of(key) in CALLS]
    await stage.tap(sara, words[0])
    await stage.tap(people[mover], words[1], wait=8)
    hand = stage.hand(mina)
    assert arrives in words_of(hand) and len(calls) == 2
    assert all([word_of(key) for key in under(place, hand.rows)] == [call] for place, call in calls)


@staged
async def test_a_vote_to_pause_does_not_arrive_where_a_call_was(stage):
    people = await stage.arranged(PILE, "R1 R2", "Y1 Y2", "G1 G2", "B1 B2")
    walk = Walk(stage, people, 1)
    await walk.check_calls()
    await stage.forge(people[1], "pause", wait=8)
    await walk.check_calls()
