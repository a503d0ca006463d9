"""Over random evenings, a result's text, its picture, the page, /top and /stats tell the same story.

Every expectation is read from a screen. Nothing here asks the table who won.
"""

import itertools
import random
from collections import Counter

from telegram_bot.pictures.subjects import ChampionPicture
from tests.bot.outcomes.evening import KINDS, Evening, Game
from tests.bot.outcomes.reading import ENDINGS, names_in, read, subject_for_a_picture, subject_of
from tests.messages import says
from tests.scenery import (
    bare,
    staged,
    with_word,
    words_of,
)

SEED, EVENINGS = 0, 4
MISHAPS = ("nothing", "leave", "block", "kick", "end", "admin-ends", "leave-in-pause")
MOST_EVENINGS = 24  # More are played until every ending has been met.
OTHER_ENDINGS = {"partners win", "picture", "the winner has left", "ended with places taken", "cup quitter"}
# The game that is likeliest to end in a rare way.
BRINGS_ABOUT = {"result-by-kick": ("single", "kick"), "result-partner-away": ("teams", "block")}


def ranking_in(message):
    return next(part for part in bare(message.text).split("\n\n") if read(part, "cup-rank", "rank", "name"))


async def play_cup(evening, draws_before_leaving):
    stage, people, rng = evening.stage, evening.stage.people, evening.stage.rng
    await stage.say(people[0], "/cup", stage.group)
    for person in people:
        await stage.tap(person, "join", stage.group, wait=0.5)
    cup = with_word(stage.group, "deal").buttons[0].data.partition(":")[0]
    began = stage.wall_time()
    await stage.tap(people[0], "deal", stage.group, wait=8)

    def news(chat):
        return [m for m in chat.messages if m.sent_at >= began and "record/1" in words_of(m)]

    for _ in range(draws_before_leaving):
        await evening.move(people, only_draw=True)
    leaver, absent = rng.sample([person for person in people if stage.hand(person)], 2)
    has_lost = await evening.leave(leaver)
    evening.block(absent)
    for _ in range(2000):
        if news(stage.group):
            break
        await evening.move(people)
    await stage.wait(10)
    await evening.welcome_back()

    (ending,) = news(stage.group)
    rankings = {ranking_in(message) for person in people for message in news(person.chat)}
    assert len(rankings) == 3 and ranking_in(ending) in rankings
    for ranking in rankings:
        evening.note_endings(ranking)
        through = names_in(
            (name,) for _, name in read(ranking, "cup-rank-through", "rank", "name") if "🤖" not in name
        )
        earned = dict(read(ranking, "cup-points", "name", "points"))
        for name in names_in((name,) for _, name in read(ranking, "cup-rank", "rank", "name")):
            if name != leaver.name and not says(ranking, "cup-uncounted"):
                evening.enter(name, name in through, earned.get(name, 0))
    if has_lost:
        evening.enter(leaver.name)
        evening.met["cup quitter"] += 1

    evening.note_endings(ending.text)
    order = [name.removeprefix("🤖 ") for _, name in read(ending.text, "cup-rank", "rank", "name")]
    picture, page = subject_of(ending), await evening.page(cup)
    assert says(ending.text, "cup-champion", name=order[0]) and isinstance(picture, ChampionPicture)
    assert [picture.name, *picture.runners_up] == order
    assert bare("\n\n".join(page["paragraphs"])) == bare(ending.text)
    await evening.check_figures(people)
    assert says(stage.group.messages[-1].text, "top-cup", name=order[0], count=1)


async def spend_evening(stage, met, games, has_cup):
    stage.expected_refusals = ["blocked", "not modified", "not found"]
    stage.tg.budgets.limits = None
    evening = Evening(stage, met)
    for person in await stage.gather(7):
        await stage.say(person, "/start", wait=0.1)
    for kind, mishap in games:
        await (game := Game(evening, kind, mishap)).play()
        await stage.wait(20)
        await evening.check_figures(game.dealt)
    if has_cup:
        await play_cup(evening, 0 if met["cup quitter"] else 16)


def test_every_screen_tells_the_same_outcome(monkeypatch):
    monkeypatch.setattr("core.hand.HAND_SIZE", 2)
    monkeypatch.setattr("core.cup.rounds.ROUND_LASTS", 70)
    monkeypatch.setattr("tests.scenery.inline", subject_for_a_picture)
    unlimited = dict.fromkeys(("group_rate_per_min", "chat_rate_per_min"), 10**6)
    rng, met, games = random.Random(SEED), Counter(), list(itertools.product(KINDS, MISHAPS))
    rng.shuffle(games)
    for number in range(MOST_EVENINGS):
        missing = (ENDINGS | OTHER_ENDINGS) - met.keys()
        if number >= EVENINGS and not missing:
            break
        evening = staged(spend_evening, seed=rng.random(), table_pictures=True, **unlimited)
        has_cup = number < 2 or (number >= EVENINGS and any(name.startswith("cup") for name in missing))
        planned = games[number % EVENINGS :: EVENINGS]
        if number >= EVENINGS and missing <= BRINGS_ABOUT.keys():
            planned = [BRINGS_ABOUT[ending] for ending in sorted(missing)]
        evening(met=met, games=planned, has_cup=has_cup)
    assert sorted((ENDINGS | OTHER_ENDINGS) - met.keys()) == [], f"only these endings were met: {met}"
