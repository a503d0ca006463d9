"""The private hand: its picture, where its buttons stand, when it rings, and what can be typed under it."""

import pytest

from core.actions import card_of
from core.cards import in_order
from telegram_bot.simulator import Delay
from tests.bot.places import places, under, word_of
from tests.bot.test_bad_link import afflict, uploads
from tests.messages import card_name, says, wording
from tests.scenery import bare, data_for, said, sensible, staged, turn_words, with_word, words_of

PILE = "R5 B1 B2 B3 B4 B6 B7 B8"
HANDS = (PILE, "R1 R2 R3 G1 Y1 B9 W", "R4 R6 R7 G2 G3")


def grid(message):
    return [[(button.data or "link").rpartition(":")[2] for button in row] for row in message.rows]


@staged(table_pictures=True)
async def test_every_hand_has_a_picture_a_few_lines_and_four_rows(stage):
    people = await stage.dealt(4)
    for hand in map(stage.hand, people):
        assert hand.photo and len(hand.text.splitlines()) <= 4
        assert len(hand.rows) == 4 or len(words_of(hand)) > 11
    waiting = {stage.hand(person).photo for person in people if not turn_words(stage.hand(person))}
    assert len(waiting) == 1


@staged(table_pictures=True)
async def test_uploads_stay_within_100_kb_a_move(stage):
    people = await stage.dealt(4)
    uploaded, moves = stage.tg.network.uploaded, 0
    while moves < 40 and (hands := [(p, h) for p in people if (h := stage.hand(p)) and turn_words(h)]):
        person, hand = hands[0]
        word = sensible(hand, stage.rng)
        moves += not word.startswith("pick")
        assert hand.photo
        await stage.tap_on(person, hand, data_for(hand, word), wait=4)
    assert moves > 20 and (stage.tg.network.uploaded - uploaded) / moves < 100_000


@pytest.mark.parametrize("command", ["/new", "/learn"])
@staged(table_pictures=True)
async def test_a_game_alone_and_the_lesson_have_pictures_unless_one_chooses_text(stage, command):
    sara = stage.tg.person("سارا")
    await stage.say(sara, command)
    if command == "/new":
        await stage.tap(sara, "deal", wait=8)
    assert stage.hand(sara).photo
    await stage.say(sara, "/settings")
    await stage.tap(sara, "prefer/text_only/1", wait=8)
    assert stage.hand(sara) and not any(message.photo for message in sara.chat.messages)


@pytest.mark.parametrize("rung", [False, True])
@pytest.mark.parametrize("delay", [Delay(before=15), Delay(after=15)])
@staged(table_pictures=True)
async def test_a_prompt_waits_three_seconds_for_its_upload_and_leaves_no_second_hand(stage, delay, rung):
    stage.expected_refusals = ["not found", "not modified"]
    sara, mina = await stage.arranged(*HANDS, settings=["timer/0"])
    if rung:
        await stage.forge(mina, "prefer/always_ring/1")
    afflict(stage, mina.chat, delay, uploads)
    await stage.tap(sara, "R1", wait=4.5)
    assert "R4" in turn_words(stage.hand(mina))
    await stage.tap(mina, "R4", wait=20)
    (hand,) = [message for message in mina.chat.messages if message.buttons]
    assert says(hand.text, "table-top", card=card_name("R4"))


@staged
async def test_no_two_colors_share_a_sign(stage):
    sara, _ = await stage.arranged("R5", "R1 G1 Y1 B1", "R4")
    labels = {bare(button.text).strip("✅") for button in stage.hand(sara).rows[0]}
    assert len(labels) == 4 and not set("".join(labels)) & set("🟥🟨🟩🟦🔴🟡🟢🔵")


@staged
async def test_the_cards_stay_sorted_when_one_is_drawn_or_played(stage):
    sara, mina = await stage.arranged("R5 B3 R9", "Y1 R2 G7 B9 R1", "R4 R6")
    for person, word in ((sara, "draw"), (mina, "R4"), (sara, "R2")):
        await stage.tap(person, word)
        words = [word for row in grid(stage.hand(sara)) for word in reversed(row)]
        cards = list(filter(None, (card_of(word.removeprefix("why/")) for word in words)))
        assert cards == list(in_order((await stage.match()).hand.cards[0]))


@pytest.mark.parametrize(
    ("pile", "cards", "word"),
    [
        *(
            ("R5 R1", " ".join(f"G{n}" for n in (1, 2, 3, 4, 6, 7, 8, 9)[:count]), "draw")
            for count in (1, 4, 7, 8)
        ),
        ("R5", "W G1 G2 G3 G4", "pick/W"),
        ("R5", "Rskip R1 R2 R3 R4", "Rskip"),
        ("W", "R1 G1", "color/R"),
    ],
)
@staged
async def test_a_second_tap_on_the_same_spot_never_ends_the_turn(stage, pile, cards, word):
    sara, _ = await stage.arranged(pile, cards, "Y1 Y2")
    place = next(place for place, button in places(stage.hand(sara).rows) if word_of(button) == word)
    await stage.tap(sara, word)
    ending = turn_words(stage.hand(sara))
    assert ending and not set(map(word_of, under(place, stage.hand(sara).rows))) & set(ending)


@staged
async def test_whoever_needed_the_late_ring_is_rung_at_once_from_then_on(stage):
    sara, mina = await stage.arranged(*HANDS)
    await stage.tap(sara, "R1", wait=17)
    for hers, mine in (("R4", "R2"), ("R6", "R3")):
        saras = stage.hand(sara)
        await stage.tap(mina, hers)
        minas = stage.hand(mina)
        assert stage.hand(sara) is saras
        await stage.tap(sara, mine, wait=1)
        assert stage.hand(mina) is not minas and not stage.hand(mina).silent


@staged
async def test_a_person_can_be_rung_every_turn_in_later_games_too(stage):
    sara, mina = await stage.arranged(*HANDS)
    for word in ("open/more", "prefer/always_ring/1"):
        await stage.tap(mina, word)
    await stage.say(sara, "/end", stage.group)
    assert (await stage.game()).display.hands[mina.id].preferences.always_ring
    for person in (sara, mina):
        await stage.tap(person, "again")
    await stage.arrange(*HANDS)
    old = stage.hand(mina)
    await stage.tap(sara, "R1", wait=1)
    assert stage.hand(mina) is not old


@staged
async def test_one_tap_leads_to_a_supergroups_table_and_a_basic_group_has_no_such_button(stage):
    stage.expected_refusals = ["can't be", "upgraded"]
    sara, _ = await stage.arranged(*HANDS)
    await stage.tap(sara, "R1")
    assert not any(button.url for button in stage.hand(sara).buttons)
    stage.group.migrate()
    await stage.wait()
    await stage.say(sara, "/table")
    link = f"https://t.me/c/{str(stage.group.id).removeprefix('-100')}/{stage.table().id}"
    assert [button.url for button in stage.hand(sara).buttons if button.url] == [link]


@staged
async def test_leaving_from_the_hand_asks_first_and_says_so(stage):
    sara, *_ = await stage.arranged(*HANDS, "Y5")
    for word in ("open/more", "open/leaving"):
        await stage.tap(sara, word)
    assert says(stage.screen(sara), "ask-leave") and (await stage.state()).human(sara.id)
    await stage.tap(sara, "leave", wait=5)
    assert not stage.hand(sara) and says(said(sara.chat), "left", title="میز مینا، دورهمی")


@staged
async def test_a_reaction_shows_without_waiting_for_a_move_and_is_limited(stage):
    sara, mina = await stage.arranged(*HANDS)
    await stage.tap(mina, "open/more")
    assert says(await stage.tap(mina, "react/traitor"), "reaction-sent")
    assert "react/bravo" not in words_of(stage.hand(mina))
    await stage.tap(mina, "open/more", wait=1.2)
    assert says(await stage.tap(mina, "react/bravo"), "slow-down")
    for shown in (stage.table(), stage.hand(sara)):
        assert says(shown.text, "reacted", name="مینا", what=wording("reaction-traitor"))


@staged
async def test_a_group_can_turn_reactions_off(stage):
    sara, _ = await stage.arranged(*HANDS, settings=["reactions/0"])
    await stage.tap(sara, "open/more")
    assert "react/bravo" not in words_of(stage.hand(sara))
    assert says(await stage.forge(sara, "react/bravo"), "reactions-off")


@pytest.mark.parametrize("in_group", [False, True])
@pytest.mark.parametrize("text", ["اونو", "اونوووو!!", "\u200fاونـو 📣", "UNO"])
@staged
async def test_typing_uno_is_a_call(stage, text, in_group):
    sara, mina = await stage.arranged("R5", "R1 R2", "R4 R6")
    last = stage.group.messages[-1]
    await stage.tap(sara, "R1", wait=0.5)
    for person in (mina, stage.boss, sara) if in_group else (sara,):
        person.say(
            text, chat=stage.group if in_group else person.chat, reply_to=stage.table() if in_group else None
        )
    await stage.wait()
    assert "0 uno" in (await stage.match()).moves and stage.hand(sara) is sara.chat.messages[-1]
    assert [message for message in stage.group.messages if not message.sender][-1] is last


@staged
async def test_plain_words_do_what_they_say(stage):
    sara, _ = await stage.gather(2)
    await stage.say(sara, "راهنما")
    assert says(said(sara.chat), "help")
    sara.say("بازي", chat=stage.group, reply_to=with_word(stage.group, "new"))
    await stage.wait()
    assert with_word(stage.group, "deal")


@staged
async def test_neither_text_nor_a_reply_leaves_the_hand_buried(stage):
    sara, mina = await stage.arranged(*HANDS)
    await stage.say(sara, "سلام چطوری", wait=3)
    await stage.say(mina, "/rules", wait=3)
    assert stage.hand(sara) is sara.chat.messages[-1]
    await stage.tap(sara, "R1")
    assert stage.hand(mina) is mina.chat.messages[-1]


@staged
async def test_a_call_has_its_own_line_and_the_effect_stays_with_its_card(stage):
    sara, _, ali = await stage.arranged("R5", "Rskip R2", "R4", "R6")
    for word in ("uno", "Rskip"):
        await stage.tap(sara, word)
    lines = stage.screen(ali).splitlines()
    assert wording("event-called", name="سارا") in lines
    assert any(says(line, "event-played", name="سارا") and says(line, "event-skipped") for line in lines)
