import pytest

from core.record import replay
from core.rules import Rule
from telegram_bot.storage.documents.group import Scores
from tests.messages import card_name, says, wording
from tests.scenery import said, staged, turn_words, words_of


def computer(number):
    return wording("computer", name=wording("computer-name", number=number))


async def alone(stage, *hands):
    nima = stage.tg.person("نیما")
    await stage.say(nima, "/new")
    if hands:
        await stage.tap(nima, "deal", wait=0.1)
        await stage.arrange(*hands)
    return nima


@staged
async def test_each_tap_seats_one_computer_and_only_the_host_removes_it(stage):
    sara, mina = await stage.lobby(2)
    for person in (sara, mina):
        await stage.tap(person, "addbot", stage.group, wait=4)
    seats = [wording("lobby-seat", number=2 + number, name=computer(number)) for number in (1, 2)]
    assert "\n".join(seats) in said(stage.group)
    assert says(await stage.tap(stage.boss, "addbot", stage.group), "not-seated")
    assert says(await stage.tap(mina, "dropbot", stage.group), "host-or-admin-only")
    await stage.tap(sara, "dropbot", stage.group)
    await stage.tap(sara, "level/easy", stage.group, wait=4)
    assert computer(2) not in said(stage.group) and says(said(stage.group), "summary-level", level="easy")


@staged
async def test_a_computer_gives_up_its_seat_to_a_person(stage):
    (sara,) = await stage.lobby(1)
    for _ in range(10):
        answer = await stage.tap(sara, "addbot", stage.group, wait=0)
    assert says(answer, "refused-table-full")
    await stage.tap(stage.boss, "join", stage.group)
    assert len((await stage.state()).computers) == 8 and (await stage.state()).human(stage.boss.id)


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize("rules", [[], list(Rule)])
@staged
async def test_two_friends_and_two_computers_finish_a_hand(stage, level, rules):
    people = await stage.lobby(2)
    await stage.configure(people[0], f"level/{level}", *(f"{rule}/1" for rule in rules))
    for side, person in enumerate(people if rules else (), 1):
        await stage.tap(person, f"team/{side}", stage.group)
    for word in ("addbot", "addbot", "deal"):
        await stage.tap(people[0], word, stage.group)
    await stage.play_hand(people)
    (board,) = await stage.documents(Scores)
    assert says(said(stage.group), "result-won") and set(board.total) == {person.id for person in people}


@staged
async def test_new_in_private_is_a_game_against_one_to_three(stage):
    nima = await alone(stage)
    assert computer(1) in said(nima.chat)
    answers = [await stage.tap(nima, "addbot") for _ in range(3)]
    assert says(answers[2], "enough-computers")
    await stage.tap(nima, "deal")
    await stage.say(nima, "/new")
    assert says(said(nima.chat), "game-alone-is-open") and "tg-time" not in stage.hand(nima).html
    await stage.play_hand([nima])
    await stage.tap(nima, "again")
    assert len((await stage.state()).computers) == 3 and stage.hand(nima)
    await stage.say(nima, "/end")
    assert not stage.hand(nima)


@staged
async def test_a_win_against_computers_alone_is_not_on_the_leaderboard(stage):
    (sara,) = await stage.lobby(1)
    await stage.tap(sara, "addbot", stage.group)
    await stage.tap(sara, "deal", stage.group, wait=0.1)
    await stage.arrange("R5", "R1", "G2")
    await stage.tap(sara, "R1")
    await stage.say(sara, "/top", stage.group, wait=12)
    assert says(said(stage.group), "result-won", names="سارا", count=1)
    assert says(said(stage.group), "top-empty")


@staged
async def test_a_win_against_a_stand_in_counts_in_the_stats_but_not_on_the_leaderboard(stage):
    sara, mina = await stage.arranged("R5", "R1", "G2")
    mina.block()
    await stage.wait()
    await stage.tap(sara, "R1")
    for command in ("/top", "/stats"):
        await stage.say(sara, command, stage.group, wait=12)
    assert says(said(stage.group), "top-empty") and says(said(stage.group), "stats", wins=1, hands=1)


@staged
async def test_a_computer_pauses_and_its_move_survives_a_restart(stage):
    nima = await alone(stage, "R5", "R1 G1 G2", "R2 Y3 Y4")
    await stage.tap(nima, "R1", wait=1.5)
    assert not turn_words(stage.hand(nima))
    await stage.crash()
    await stage.start()
    await stage.wait(2)
    assert says(stage.screen(nima), "event-played", name=computer(1), card=card_name("R2"))


@pytest.mark.parametrize(("calls", "cards"), [(True, 1), (False, 3)])
@staged
async def test_a_computer_leaves_a_fair_moment_before_it_catches(stage, calls, cards):
    nima = await alone(stage, "R5", "R1 G1", "R2 Y3 Y4")
    await stage.tap(nima, "R1", wait=5)
    assert len(stage.cards(nima)) == 1 and not turn_words(stage.hand(nima))
    if calls:
        await stage.tap(nima, "uno", wait=0)
    await stage.wait(5)
    assert len(stage.cards(nima)) == cards and turn_words(stage.hand(nima))


@staged
async def test_the_hint_gives_a_move_and_its_reason_in_games_alone_only(stage):
    nima = await alone(stage, "R5", "R1 G1 G2", "R2 Y3 Y4")
    assert says(await stage.tap(nima, "hint"), "hint", move=wording("move-card", card=card_name("R1")))
    sara, _ = await stage.arranged("R5", "R1 G1", "R2")
    assert "hint" not in words_of(stage.hand(sara))
    assert says(await stage.forge(sara, "hint"), "hints-alone-only")


@staged
async def test_after_two_time_outs_a_computer_plays_and_one_tap_takes_the_seat_back(stage):
    sara, mina = await stage.arranged("R5 B1 B2 B3 B4", "R1 R2 R3 G1", "R7 Y5 Y4 Y6", settings=["timer/30"])
    await stage.tap(sara, "R1", wait=36)
    await stage.tap(sara, "R2", wait=42)
    assert says(stage.table().text, "seat-stood-in")
    assert says(stage.screen(sara), "event-played", name="مینا", card=card_name("R7"))
    await stage.tap(mina, "return")
    await stage.tap(sara, "R3", wait=10)
    assert says(stage.screen(mina), "hand-turn") and says(stage.screen(sara), "event-came-back", name="مینا")


@staged
async def test_a_move_between_two_time_outs_starts_the_count_again(stage):
    sara, mina = await stage.arranged("R5 B1 B9 B8", "R1 R2 R3 R4 G1", "R7 Y2 Y4 Y6", settings=["timer/30"])
    await stage.tap(sara, "R1", wait=36)
    await stage.tap(sara, "R2")
    await stage.tap(mina, "R7")
    await stage.tap(sara, "R3", wait=38)
    assert "return" not in words_of(stage.hand(mina)) and turn_words(stage.hand(sara))


@pytest.mark.parametrize("taps", [[], ["pick/W"], ["W+4/G"]], ids=["on turn", "choosing", "challenged"])
@staged
async def test_someone_who_blocks_the_bot_is_stood_in_for_until_start(stage, taps):
    sara, mina = await stage.arranged("R5", "W W+4 R1 R2 G5", "G1 Y2 Y4 R6 B6")
    for word in taps:
        await stage.forge(sara, word)
    blocker, other = (mina, sara) if "W+4/G" in taps else (sara, mina)
    step = (await stage.state()).step
    blocker.block()
    await stage.wait(12)
    assert (await stage.state()).step > step and turn_words(stage.hand(other))
    assert says(said(stage.group), "out-of-reach")
    blocker.open(next(b.url for m in reversed(stage.group.messages) for b in m.buttons if b.url))
    await stage.wait(4)
    assert blocker.chat.messages[-1] is stage.hand(blocker) and stage.cards(blocker)


@staged
async def test_a_hand_with_no_person_left_in_it_ends(stage):
    await stage.arranged("R5 B1 B2 B3 B4", "G7 G8 G9", "Y7 Y8 Y9", settings=["timer/30"])
    await stage.wait(4 * 36 + 10)
    assert (await stage.state()).closed and says(said(stage.group), "closed-unattended")


@staged
async def test_an_arranged_hand_has_its_own_history(stage):
    sara, _ = await stage.arranged("R5 B1", "R1 G1", "R2 G2")
    await stage.tap(sara, "R1")
    match = await stage.match()
    assert replay(match.record(["", ""])).hand == match.hand
