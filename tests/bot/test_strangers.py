"""A table among strangers."""

import asyncio
import json

import msgspec

from core.table.state import Options
from telegram_bot.api.updates import Update
from telegram_bot.chat.router import handle
from telegram_bot.storage.documents.game import Game
from tests.messages import says
from tests.scenery import NAMES, said, staged, with_word, words_of


async def waiting(stage, count):
    people = [stage.tg.person(name) for name in NAMES[:count]]
    for person in people:
        await stage.say(person, "/random", wait=1)
    return people


@staged
async def test_four_are_dealt_at_once_and_the_fifth_waits_at_the_next_table(stage):
    *four, fifth = await waiting(stage, 5)
    await stage.wait(3)
    assert all(stage.hand(person) for person in four) and says(said(fifth.chat), "strangers-waiting")
    for game in await stage.documents(Game):
        assert game.table.host is None and game.table.options == Options(timer=30)


@staged
async def test_someone_alone_has_cards_within_30_seconds_against_computers(stage):
    (sara,) = await waiting(stage, 1)
    await stage.wait(20)
    assert not stage.hand(sara)
    await stage.wait(9)
    assert says(stage.screen(sara), "computer-name") and len((await stage.state()).computers) == 2


@staged
async def test_two_play_each_other_with_no_computer_and_again_waits_for_a_new_table(stage):
    sara, mina = people = await waiting(stage, 2)
    await stage.wait(3)
    assert says(said(sara.chat), "strangers-found")
    await stage.wait(30)
    assert not (await stage.state()).computers
    own = (await stage.state()).players[sara.id].name
    assert says(
        str(await stage.page(sara, (await stage.game()).id)).replace("\\u200c", "\u200c"),
        "name-of-viewer",
        name=own,
    )
    await stage.play_hand(people)
    assert "new/friends" in words_of(with_word(sara.chat, "again"))
    await stage.tap(sara, "again")
    await stage.tap(sara, "again")
    assert (await stage.game()).people == [sara.id] and (await stage.state()).in_lobby
    assert not says(said(mina.chat), "invitation-rematch-no-group")


@staged
async def test_giving_up_leaves_nothing_and_nobody_is_dealt(stage):
    (sara,) = await waiting(stage, 1)
    await stage.tap(sara, "leave", wait=60)
    assert (await stage.state()).closed and not said(sara.chat)


@staged
async def test_nobody_hosts_and_nobody_else_can_sit_down(stage):
    sara, mina = await waiting(stage, 2)
    id, message = (await stage.game()).id, sara.chat.messages[-1]
    refusals = {
        "deal": "deals-by-itself",
        "timer/0": "nobody-hosts",
        f"kick/{mina.id}": "nobody-hosts",
        "addbot": "enough-computers",
    }
    for word, why in refusals.items():
        assert says(await stage.tap_on(sara, message, f"{id}:0:{word}", wait=1), why), word
    await stage.say(ali := stage.tg.person("علی"), "/start", wait=1)
    assert says(await stage.tap_on(ali, ali.chat.messages[-1], f"{id}:0:join"), "refused-not-seated")
    await stage.wait(30)
    await stage.say(sara, "/end")
    assert says(said(sara.chat), "nobody-hosts") and says(await stage.forge(sara, "pause"), "cannot-pause")


@staged(mini_app_url="https://bot.example/app/")
async def test_no_name_or_id_reaches_another_player_in_a_chat_a_page_or_a_record(stage):
    sara, mina = people = await waiting(stage, 2)
    id, seen = (await stage.game()).id, []
    seen.append(await stage.page(sara, id))
    await stage.wait(30)
    mina.name = "مینا خانم"
    await stage.say(mina, "شماره‌م رو بگیر", wait=1)
    await stage.forge(mina, "react/bravo")
    seen.append(await stage.page(sara, id))
    await stage.play_hand(people)
    seen.append(await stage.page(sara, id))
    await stage.tap(sara, "record/1")
    seen.append(sara.chat.messages[-1].file.upload.data.decode())
    seen += [str(call.params) for call in stage.calls if str(call.params.get("chat_id")) == str(sara.id)]
    text, nickname = json.dumps(seen, ensure_ascii=False), (await stage.state()).players[mina.id].name
    assert nickname in text and not any(secret in text for secret in ("مینا", str(mina.id), "شماره‌م"))
    assert "مینا".encode() not in msgspec.json.encode(await stage.game())  # so no picture can have it


@staged
async def test_two_workers_that_seat_the_same_people_at_once_seat_each_once(stage):
    people = [stage.tg.person(name) for name in NAMES[:7]]

    def ask(number, person):
        message = {"message_id": 1, "chat": {"id": person.id}, "from": {"id": person.id}, "text": "/random"}
        update = msgspec.convert({"update_id": number, "message": message}, Update)

        async def slowly(uow):
            receipt = await handle(stage.services, update, uow)
            await asyncio.sleep(stage.rng.uniform(0, 0.01))
            return receipt

        return stage.services.db.transact(slowly)

    for person in people:
        await stage.say(person, "/start", wait=1)
    await asyncio.gather(*(ask(number, person) for number, person in enumerate(people * 2, 10**8)))
    seats = sorted((game.people for game in await stage.documents(Game)), key=len)
    assert [len(each) for each in seats] == [3, 4]
    assert sorted(seats[0] + seats[1]) == [person.id for person in people]


@staged
async def test_after_a_long_outage_nobody_is_dealt_a_hand_that_they_stopped_waiting_for(stage):
    (sara,) = await waiting(stage, 1)
    await stage.crash()
    await stage.wait(600)
    await stage.start()
    await stage.wait(20)
    assert not stage.hand(sara) and with_word(sara.chat, "again")


@staged(random_tables=False)
async def test_the_bots_host_can_turn_it_off(stage):
    (sara,) = await waiting(stage, 1)
    await stage.say(sara, "/start")
    await stage.say(sara, "/help")
    assert says(said(sara.chat), "strangers-off") and not with_word(sara.chat, "new/random")
    assert "/random" not in said(sara.chat) and not await stage.documents(Game)
