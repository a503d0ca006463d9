"""The Mini App's stream: who may look, what it says and when, and how it shares a table with the chat."""

import json

import pytest

from telegram_bot.web import launch
from tests.messages import says
from tests.scenery import turn_words, with_word
from tests.web.rig import web_stage

HANDS = ("R5 R9 B1 B2", "R1 R2 G1", "R4 Y6 Y7")


@pytest.fixture
async def stage():
    async with web_stage() as stage:
        yield stage


def cards(state):
    return [card["card"] for card in state["table"]["cards"]]


async def refusal(client):
    message = await client.until(lambda message: message["type"] == "refused")
    assert not client.states
    return message["text"]


async def test_a_page_and_a_chat_play_one_table_and_the_page_gets_no_writes(stage):
    sara, mina = await stage.arranged(*HANDS)
    game = (await stage.state()).id
    assert [button.web_app for button in stage.hand(sara).buttons if button.web_app] == [
        f"{stage.settings.mini_app_url}?game={game}"
    ]
    page = await stage.connect(sara, game)
    assert says((await page.tap("why/G1"))["text"], "refused-no-match")
    before = len(stage.calls)
    await page.tap("R1")
    await stage.wait()
    await stage.tap(mina, "R4", wait=8)
    await page.until(
        lambda state: state.get("table") and state["table"]["top"] == "R4" and state["table"]["my_turn"]
    )
    assert sara.id not in [call.chat_id for call in stage.calls[before:]]
    old = stage.hand(sara)
    page.confirms = False
    await page.socket.send_json({"type": "hidden"})
    await stage.wait(20)
    assert stage.hand(sara) is not old and "R2" in turn_words(stage.hand(sara))


async def test_nobody_hears_of_a_hidden_card_or_of_the_moment_of_a_playable_draw(stage):
    sara, mina = await stage.arranged(*HANDS)
    game = (await stage.state()).id
    own, other, onlooker = [await stage.connect(person, game) for person in (sara, mina, stage.boss)]
    await stage.wait(20)
    await own.tap("draw")
    await own.until(lambda state: state.get("table") and "R9" in cards(state))
    await stage.wait(20)
    assert len(other.states) == len(onlooker.states) == 1
    assert not any(
        f'"{card}"' in json.dumps(other.heard + onlooker.heard) for card in ("R1", "R2", "G1", "R9")
    )
    assert cards(onlooker.states[0]) == [] and onlooker.states[0]["buttons"][0][0]["word"] == "join"


async def test_a_tap_that_is_sent_again_after_a_cut_counts_once(stage):
    sara, _ = await stage.lobby(2)
    for _ in range(2):
        page = await stage.connect(sara, (await stage.state()).id)
        await page.tap("addbot", id="the same")
        await page.socket.close()
    assert len((await stage.state()).computers) == 1


async def test_a_page_follows_its_table_from_the_result_into_the_rematch(stage):
    sara, _ = await stage.arranged("R5", "R1", "G7")
    page = await stage.connect(sara, (await stage.state()).id)
    await page.tap("R1")
    result = await page.until(lambda state: state.get("stage") == "result")
    assert [held["cards"] for held in result["holdings"]] == [[], ["G7"]]
    await page.tap("again")
    assert (await page.until(lambda state: state.get("stage") == "lobby"))["game"] == (await stage.state()).id


async def test_a_page_follows_a_cup_to_its_own_table(stage):
    people = await stage.gather(7)
    await stage.say(people[0], "/cup", stage.group)
    for person in people:
        await stage.tap(person, "join", stage.group)
    page = await stage.connect(people[0], with_word(stage.group, "deal").buttons[0].data.partition(":")[0])
    await page.tap("deal")
    assert len(cards(await page.until(lambda state: state.get("stage") == "hand"))) >= 7


async def test_a_forged_or_old_launch_and_a_forwarded_link_get_nothing(stage):
    sara, mina = await stage.arranged(*HANDS)
    game, stranger = (await stage.state()).id, stage.tg.person("غریبه")
    forged = mina.launch_data().replace(str(mina.id), str(sara.id))
    for data in (forged, sara.launch_data(age=launch.GOOD_FOR + 60), "", "hash=\u06f1"):
        assert says(await refusal(await stage.connect(sara, game, launch=data)), "page-open-again")
    assert says(await refusal(await stage.connect(stranger, game)), "page-not-a-member")
    stage.group.add(hidden := stage.tg.person("پنهان"))
    stage.group.members_hidden = True
    assert says(await refusal(await stage.connect(hidden, game)), "page-not-a-member")


async def test_a_ban_ends_an_open_page(stage):
    _, mina, _ = await stage.dealt(3)
    page = await stage.connect(mina, (await stage.state()).id)
    await stage.say(stage.boss, "/ban", stage.group, reply_to=mina.say("سلام", chat=stage.group))
    assert says((await page.until(lambda message: message["type"] == "refused"))["text"], "banned-here")


async def test_the_page_is_served_under_a_strict_policy_and_the_group_gets_a_button_only_with_a_main_app(
    stage,
):
    async with stage.session.get(stage.settings.mini_app_url) as response:
        assert response.status == 200 and "default-src 'none'" in response.headers["Content-Security-Policy"]
    sara, _ = await stage.arranged(*HANDS)
    assert not any("startapp" in (button.url or "") for button in stage.table().buttons)
    stage.tg.main_app = stage.settings.mini_app_url
    await stage.services.bot.get_me()
    await stage.tap(sara, "R1", wait=8)
    assert any((button.url or "").endswith("&mode=compact") for button in stage.table().buttons)


async def test_a_lobby_offers_a_seat_to_those_without_one_and_a_way_out_to_the_others(stage):
    sara, _ = await stage.lobby(2)
    for person, main, more in ((sara, ["deal"], ["leave"]), (stage.boss, ["join", "deal"], [])):
        page = await stage.connect(person, (await stage.state()).id)
        state = await page.until(lambda message: message["type"] == "state")
        assert [key["word"] for key in state["buttons"][0]] == main
        assert [key["word"] for row in state["more"] for key in row] == more


async def test_a_rematch_alone_on_the_page_is_dealt_at_once_in_the_chat_too(stage):
    (sara,) = await stage.gather(1)
    await stage.say(sara, "/new")
    await stage.tap(sara, "deal")
    await stage.arrange("R5", "R1", "G7")
    page = await stage.connect(sara, first := (await stage.state()).id)
    await page.tap("R1")
    await page.until(lambda state: state.get("stage") == "result")
    assert not (await page.tap("again"))["text"]
    assert len(cards(await page.until(lambda state: state.get("table") and state["game"] != first))) >= 7
    await page.socket.close()
    await stage.wait(20)
    assert len(stage.cards(sara)) >= 7
