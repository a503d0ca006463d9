import pytest

from telegram_bot.simulator import Fault
from tests import virtual
from tests.messages import says, times_said
from tests.scenery import said, staged, turn_words, with_word, words_of

HANDS = ("R5 B1 B2 B3 B4", "R1 G1 G3", "R4 G2 G4")


async def turn_begun(stage, *hands, settings=()):
    """Sara has just played a red 1, so Mina's clock starts now."""
    people = await stage.arranged(*hands or HANDS, settings=settings)
    await stage.tap(people[0], "R1", wait=0)
    return people


@staged
async def test_a_slow_player_gets_a_ring_then_one_mention_then_the_mildest_move(stage):
    _, mina = await turn_begun(stage)
    began = virtual.now()
    await stage.wait(14)
    first = stage.hand(mina)
    assert f'unix="{round(began + 90)}"' in first.html and f'unix="{round(began + 90)}"' in stage.table().html
    await stage.wait(3)
    assert stage.hand(mina) is not first and not stage.hand(mina).silent
    await stage.wait(75)
    assert times_said(said(stage.group), "mention", name="مینا") == 1
    assert f"tg://user?id={mina.id}" in stage.group.messages[-1].html
    assert "R4" in words_of(stage.hand(mina))  # 92 seconds in: the grace
    await stage.wait(5)
    assert stage.cards(mina) == ["B1", "G2", "G4", "R4"]
    assert says(stage.table().text, "event-timed-out", name="مینا")


@staged
async def test_the_ring_keeps_its_time_when_its_prompt_is_reported_together_with_an_earlier_one(stage):
    sara, mina = await turn_begun(stage)
    await stage.wait(8)
    await stage.tap(mina, "R4", wait=2)
    first = stage.hand(sara)
    await stage.wait(12)
    assert stage.hand(sara) is first
    await stage.wait(2)
    assert stage.hand(sara) is not first and not stage.hand(sara).silent


@pytest.mark.parametrize(
    ("pile", "cards", "settings", "taps", "left"),
    [
        ("R5 R9", "G2 G4", [], [], "G2 G4 R9"),
        ("R5 B1", "W G4", [], ["pick/W"], "B1 G4 W"),
        ("R5", "W R+2 R4", ["force_play/1"], [], "R+2 W"),
        ("R5 R9", "G2", ["force_play/1"], [], "G2"),
    ],
)
@staged
async def test_the_mildest_move(stage, pile, cards, settings, taps, left):
    sara, mina = await turn_begun(stage, pile, "R1 G1 G3", cards, settings=["timer/30", *settings])
    await stage.wait(2)
    for word in taps:
        await stage.tap(mina, word, wait=0)
    await stage.wait(36)
    assert stage.cards(mina) == left.split() and turn_words(stage.hand(sara))


@staged
async def test_an_unanswered_challenge_is_accepted(stage):
    sara, mina = await stage.arranged("R5", "W+4 R1 R2", "G2", settings=["timer/30"])
    await stage.forge(sara, "W+4/G", wait=38)
    assert len(stage.cards(mina)) == 5


@staged
async def test_the_clock_starts_when_the_prompt_has_been_delivered(stage):
    sara, mina = await stage.arranged(*HANDS, settings=["timer/30"])
    held = [Fault(429, "Too Many Requests: retry after 25", retry_after=25)]
    stage.tg.fault = lambda _, fields: held.pop() if held and fields.get("chat_id") == str(mina.id) else None
    await stage.tap(sara, "R1", wait=25 + 32)
    assert "R4" in words_of(stage.hand(mina))
    await stage.wait(6)
    assert len(stage.cards(mina)) == 4


@pytest.mark.parametrize("outage", [20, 3 * 3600])
@staged
async def test_our_outage_adds_its_own_length_to_the_clock(stage, outage):
    _, mina = await turn_begun(stage)
    await stage.wait(80)
    await stage.crash()
    await stage.wait(outage)
    await stage.start()
    await stage.wait(12)
    assert "R4" in words_of(stage.hand(mina))
    await stage.wait(8)
    assert len(stage.cards(mina)) == 4


@staged
async def test_nobody_is_timed_out_while_telegram_cannot_hand_us_their_tap(stage):
    _, mina = await turn_begun(stage)
    await stage.wait(70)
    post = stage.tg.post

    async def cut(*_):
        raise ConnectionRefusedError

    stage.tg.post = cut
    mina.say("/start")
    await stage.wait(40)
    stage.tg.post = post
    assert "R4" in words_of(stage.hand(mina))


@staged
async def test_with_the_timer_off_nobody_is_timed_out_but_an_abandoned_hand_closes(stage):
    sara, mina = await turn_begun(stage, settings=["timer/0"])
    await stage.wait(29 * 60)
    assert "R4" in words_of(stage.hand(mina)) and "tg-time" not in stage.hand(mina).html
    await stage.wait(80)
    assert says(said(stage.group), "closed-idle") and says(said(sara.chat), "closed-idle")
    assert not stage.table() and not stage.hand(mina)
    assert (await stage.store.claim(virtual.now(), 0, "", 0))[1] is None


@pytest.mark.parametrize("between_hands", [False, True])
@staged
async def test_an_abandoned_lobby_closes_and_a_match_pauses(stage, between_hands):
    if between_hands:
        await turn_begun(stage, "R5", "R1", "G2", settings=["target/500"])
    else:
        await stage.lobby(2)
    await stage.wait(31 * 60)
    assert (await stage.state()).closed != between_hands and not with_word(stage.group, "deal")
    assert says(said(stage.group), "paused") == between_hands


@staged
async def test_a_new_game_replaces_only_one_that_has_stood_still_for_ten_minutes(stage):
    _, mina = await turn_begun(stage, settings=["timer/0"])
    await stage.wait(9 * 60)
    await stage.say(stage.boss, "/new", stage.group, wait=61)
    assert says(said(stage.group), "table-is-open") and stage.hand(mina)
    await stage.say(stage.boss, "/new", stage.group, wait=15)
    assert says(said(stage.group), "lobby", name="مدیر") and not stage.hand(mina) and not stage.table()


@pytest.mark.parametrize(("pile", "taps"), [("R5", ["W+4/G", "challenge"]), ("W", ["color/G"])])
@staged
async def test_whoever_has_answered_gets_a_whole_turn_for_their_card(stage, pile, taps):
    people = await stage.arranged(pile, "W+4 R1 G1", "G2 G3", settings=["timer/30"])
    for person, word in zip(people, taps, strict=False):
        await stage.wait(22)
        await stage.forge(person, word)
    await stage.wait(25)
    assert "draw" in words_of(stage.hand(person))


@staged
async def test_a_mention_goes_when_the_turn_has_passed(stage):
    await turn_begun(stage, settings=["timer/0"])
    await stage.wait(65)
    assert says(said(stage.group), "mention", name="مینا")
    mina = stage.people[1]
    while offered := turn_words(stage.hand(mina)):
        await stage.tap(mina, offered[0], wait=5)
    assert not says(said(stage.group), "mention")
