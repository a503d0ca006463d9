"""What people are told when a hand or a cup ends in an unusual way."""

import pytest

from telegram_bot.commands import controls
from telegram_bot.storage.documents.game import Game
from tests.bot.test_cup import cup_of, play, signed_up
from tests.bot.test_one_outcome import read, subject_for_a_picture, subject_of
from tests.messages import says
from tests.scenery import data_for, said, staged, with_word, words_of

PILE = "R5 " + "B1 B2 B3 B4 B6 B7 B8 B9 Y1 Y2 Y3 Y4 " * 2


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr("core.hand.HAND_SIZE", 2)
    monkeypatch.setattr("tests.scenery.inline", subject_for_a_picture)


async def three_rounds(stage, people):
    for person in people * 3:
        await stage.tap(person, "draw")


async def counted_hand(stage, players=2):
    people = await stage.arranged(PILE, *("R1", "G2", "G3")[:players])
    await three_rounds(stage, people)
    return people


async def page(stage):
    state = await stage.page(stage.boss, (await stage.game()).id)
    return state | {"text": "\n".join(state["paragraphs"])}


async def top(stage):
    """Each person's wins, hands and points, the best first."""
    await stage.say(stage.boss, "/top", stage.group)
    lines = read(stage.group.messages[-1].text, "top-line", "rank", "name", "wins", "hands", "points")
    return {name: tuple(figures) for _, name, *figures in lines}


def result(stage):
    return with_word(stage.group, "again")


@staged
async def test_a_last_card_that_a_computer_plays_wins_nothing_on_any_screen(stage):
    stage.expected_refusals = ["blocked"]
    sara, *_ = await stage.arranged(PILE, "R1", "G9", "G8")
    sara.block()
    await stage.wait(15)
    shown = await page(stage)
    for text in (result(stage).text, shown["text"]):
        assert says(text, "result-by-computer", names=sara.name) and not says(text, "result-won")
    assert not any(row["won"] or row["earned"] for row in shown["holdings"])
    assert (await top(stage))[sara.name] == (0, 1, 0)


@staged(table_pictures=True)
async def test_a_winner_who_has_left_keeps_the_gold_and_the_points_are_explained(stage):
    sara, mina, ali = await stage.arranged(
        PILE, "R1", "Rskip", "G7 G9", settings=["rules/party", "target/500"]
    )
    await stage.tap(sara, "R1")
    await stage.say(sara, "/leave")
    await stage.tap(mina, "Rskip", wait=10)
    message = with_word(stage.group, "next")
    assert says(message.text, "result-won", names=sara.name, points=36, count=1)
    assert says(message.text, "result-points-then") and says(message.text, "place", place=1, name=sara.name)
    lines = subject_of(message).standings
    assert [(line.who.name, line.won, line.place, line.points, line.score) for line in lines] == [
        (sara.name, True, 1, None, 36),
        (mina.name, False, 2, None, 0),
        (ali.name, False, 3, None, 0),
    ]
    rows = (await page(stage))["holdings"]
    assert [(row["won"], row["earned"], row["points"]) for row in rows] == [
        (True, 36, 0),
        (False, 0, 0),
        (False, 0, 16),
    ]


@staged
async def test_after_a_kick_the_page_crowns_nobody(stage):
    sara, mina = await counted_hand(stage)
    await stage.say(sara, "/kick", stage.group, reply_to=mina.say("سلام", chat=stage.group))
    shown = await page(stage)
    assert says(shown["text"], "result-by-kick") and says(result(stage).text, "result-by-kick")
    assert not any(row["won"] for row in shown["holdings"]) and await top(stage) == {}


@staged
async def test_after_an_end_the_page_has_the_standings(stage):
    sara, _ = await stage.arranged(PILE, "R1", "G9", settings=["target/500"])
    await stage.tap(sara, "R1", wait=8)
    await stage.say(sara, "/end", stage.group)
    for text in ((await page(stage))["text"], result(stage).text):
        assert says(text, "standings-line", rank=1, name=sara.name, points=9)
        assert says(text, "closed-ended", name=sara.name) and says(text, "result-champion", names=sara.name)


@staged
async def test_a_partner_who_comes_back_is_told_that_the_match_is_ending(stage):
    _, mina, *_ = await stage.arranged(PILE, "R1", "G2", "G3", "G4", settings=["teams/1", "target/500"])
    await stage.say(mina, "/leave")
    table = stage.table()
    assert says(
        await stage.tap_on(mina, table, data_for(table, "catch").replace("catch", "join")), "last-hand"
    )


@staged
async def test_the_question_before_leaving_says_what_it_costs(stage):
    sara, mina = await stage.arranged(PILE, "R1", "G2")
    for word in ("open/more", "open/leaving"):
        await stage.tap(mina, word)
    assert says(said(mina.chat), "ask-leave")
    await stage.tap(mina, "open/")
    await three_rounds(stage, [sara, mina])
    for word in ("open/more", "open/leaving"):
        await stage.tap(mina, word)
    assert says(said(mina.chat), "ask-leave-loss")
    await stage.tap(mina, "leave", wait=8)
    assert says(said(mina.chat), "left-and-lost")
    assert await top(stage) == {sara.name: (1, 1, 0), mina.name: (0, 1, 0)}


@staged
async def test_a_losing_host_who_ends_the_table_loses(stage):
    sara, mina = await counted_hand(stage)
    await stage.say(sara, "/end", stage.group)
    text = result(stage).text
    assert says(text, "result-quitters", names=sara.name) and says(text, "result-walkover", names=mina.name)
    assert await top(stage) == {mina.name: (1, 1, 0), sara.name: (0, 1, 0)}


@staged
async def test_a_new_game_alone_warns_of_the_loss_and_records_it(stage):
    nima = stage.tg.person("نیما")
    await stage.say(nima, "/new")
    await stage.tap(nima, "deal", wait=0.1)
    await stage.arrange(PILE, "R1", *["G2"] * (len((await stage.state()).players) - 1))
    for _ in range(3):
        await stage.tap(nima, "draw", wait=8)
    await stage.say(nima, "/new")
    assert says(with_word(nima.chat, "restart").text, "leaving-is-a-loss")
    await stage.tap(nima, "restart")
    await stage.say(nima, "/stats")
    assert says(said(nima.chat), "stats", wins=0, hands=1)


@staged
async def test_an_admin_who_ends_a_table_is_named_and_it_counts_for_nobody(stage):
    await counted_hand(stage)
    await stage.say(stage.boss, "/end", stage.group)
    text = result(stage).text
    assert says(text, "closed-ended", name=stage.boss.name) and says(text, "closed-hand-void")
    assert await top(stage) == {}


@staged
async def test_the_opponent_resumes_and_a_paused_game_is_ended_only_after_a_question(stage):
    sara, mina = await counted_hand(stage)
    await stage.say(sara, "/pause", stage.group)
    await stage.say(sara, "/end", stage.group)
    assert says(with_word(stage.group, "which/end").text, "ask-end") and not result(stage)
    await stage.say(mina, "/resume", stage.group)
    assert stage.hand(sara) and stage.hand(mina)


@staged
async def test_a_slow_game_is_ended_only_after_a_question(stage):
    sara, _ = await stage.arranged(PILE, "R1", "G2", settings=["timer/86400"])
    await stage.say(sara, "/end", stage.group)
    question = with_word(stage.group, "which/end").text
    assert says(question, "ask-end") and says(question, "table-name", kind="slow", name=sara.name)
    assert not result(stage)
    await stage.tap(sara, "which/end", stage.group, wait=8)
    assert says(result(stage).text, "closed-ended", name=sara.name)


@staged
async def test_whoever_is_left_when_six_of_seven_leave_at_the_deal_is_no_champion(stage):
    last, *others = await signed_up(stage, 7)
    await stage.tap(last, "deal", stage.group, wait=8)
    for person in others:
        await stage.say(person, "/leave", wait=2)
    await stage.wait(60)
    assert says(said(stage.group), "cup-stopped", why="deserted") and (await cup_of(stage)).champion is None
    assert says(said(last.chat), "cup-uncounted") and await top(stage) == {}


@staged
async def test_a_cup_that_is_set_for_later_is_ended_only_after_a_question(stage):
    sara, *_ = await signed_up(stage, 3)
    await stage.tap(stage.boss, "when/", stage.group, wait=5)
    for part in ("day/", "at/"):
        word = max(word for word in words_of(stage.group.messages[-1]) if part in word)
        await stage.tap(stage.boss, word, stage.group, wait=5)
    await stage.say(stage.boss, "/end", stage.group)
    question = with_word(stage.group, "which/end").text
    assert says(question, "ask-end") and says(question, "cup-name", name=sara.name)
    assert len((await cup_of(stage)).entrants) == 3 and not (await cup_of(stage)).closed


@staged
async def test_a_qualifier_withdraws_only_after_a_question_and_the_board_follows(stage):
    host, *_ = people = await signed_up(stage, 7)
    await stage.tap(host, "deal", stage.group, wait=8)
    first = [p for p in people if p.id in (await cup_of(stage)).tables[0].players]
    await play(stage, first, lambda: all(says(said(p.chat), "cup-rank-through") for p in first))
    await stage.wait(5)
    leaver, other = [p for p in first if says(said(p.chat), "cup-went-through")]
    assert all(with_word(person.chat, "record/1") for person in first)
    await stage.tap(leaver, "open/leaving")
    assert says(said(leaver.chat), "ask-leave-cup") and leaver.id in (await cup_of(stage)).entrants
    await stage.tap(leaver, "leave", wait=15)
    (through,) = [line for line in said(stage.group).splitlines() if says(line, "cup-through")]
    assert other.name in through and leaver.name not in through
    await stage.say(host, "/leave")
    await stage.say(host, "/end", stage.group)
    assert says(said(stage.group), "admins-only") and not (await cup_of(stage)).closed


@staged
async def test_after_a_cup_its_finalists_rank_above_those_who_went_out_first(stage):
    people = await signed_up(stage, 7)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    await play(stage, people, lambda: result(stage))
    finalists = {person.name for person in people if says(said(person.chat), "cup-went-through")}
    assert set(list(await top(stage))[:4]) == finalists
    await stage.tap(people[0], "record/1")
    assert people[0].chat.messages[-1].document


@staged
async def test_a_table_that_the_bots_host_closes_ends_its_cup_without_a_champion(stage):
    people = await signed_up(stage, 7)
    await stage.tap(people[0], "deal", stage.group, wait=8)
    table, _ = await stage.documents(Game)
    await stage.services.db.transact(lambda uow: controls.close(stage.services.runner, table.id, uow))
    await stage.wait(20)
    assert says(said(stage.group), "cup-stopped", why="by-the-bots-host") and not any(map(stage.hand, people))
    assert await top(stage) == {}


@staged
async def test_in_a_cup_nobody_is_congratulated_on_a_place_that_a_computer_took(stage):
    stage.expected_refusals = ["blocked"]
    host, *_ = await signed_up(stage, 7)
    await stage.tap(host, "deal", stage.group, wait=8)
    first, *rest = [stage.tg.people[id] for id in (await stage.match()).seats]
    await stage.arrange(PILE, "R1", *["G2 G3", "G4 G6", "G7 G8"][: len(rest)])
    first.block()
    await stage.wait(10)
    first.unblock()
    await stage.say(first, "/start")
    assert says(said(first.chat), "hand-out-by-computer") and not says(said(first.chat), "hand-out")
