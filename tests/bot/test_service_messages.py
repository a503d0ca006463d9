"""What Telegram itself says in a chat: an upgrade, the bot's arrival, a pin."""

from itertools import permutations
from unittest import mock

import pytest

from tests.messages import says, times_said
from tests.scenery import said, staged


def welcomes(group):
    return times_said(said(group), "welcome")


@pytest.mark.parametrize("gap", [0, 20])
@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
@staged
async def test_an_upgrade_posts_no_welcome(stage, order, gap):
    stage.expected_refusals = ["can't be edited", "can't be deleted", "upgraded"]
    await stage.dealt(2)
    await stage.wait(60)
    with mock.patch.object(stage.tg.updates, "add") as held:
        stage.group.migrate()
    for index in order:
        stage.tg.updates.add(*held.call_args_list[index].args)
        await stage.wait(gap)
    await stage.wait(40)
    assert welcomes(stage.group) == 1
    assert stage.table().chat_id == stage.group.id


@staged
async def test_an_upgraded_group_that_adds_the_bot_again_is_welcomed(stage):
    await stage.gather(2)
    stage.group.migrate()
    await stage.wait(5)
    stage.group.remove_bot(by=stage.boss)
    await stage.wait(5)
    stage.group.add_bot(by=stage.boss)
    await stage.wait(60)
    assert welcomes(stage.group) == 2


@pytest.mark.parametrize(("large", "start", "at_once"), [(False, None, 1), (True, "x", 1), (True, None, 0)])
@staged
async def test_a_supergroup_that_adds_the_bot_is_welcomed_once(stage, large, start, at_once):
    sara = stage.tg.person("سارا")
    group = stage.tg.group("انجمن", [sara], forum=True)
    group.members_hidden = large
    group.add_bot(by=sara, start=start)
    await stage.wait(1)
    assert welcomes(group) == at_once
    await stage.wait(60)
    assert welcomes(group) == 1


@staged
async def test_pinning_a_hand_gets_no_reply(stage):
    sara, _ = await stage.dealt(2)
    before = said(sara.chat)
    sara.chat.pin(stage.hand(sara), by=sara)
    await stage.wait(3)
    assert said(sara.chat) == before


@pytest.mark.parametrize(
    ("content", "answered"),
    [
        ({"text": "سلام"}, True),
        ({"sticker": {"file_id": "a"}}, True),
        ({"photo": [{"file_id": "a"}]}, True),
        ({"message_auto_delete_timer_changed": {"message_auto_delete_time": 86400}}, False),
        ({"chat_background_set": {"type": {"type": "chat_theme", "theme_name": "a"}}}, False),
        ({"a_kind_that_is_yet_to_come": {}}, False),
    ],
)
@staged
async def test_only_what_a_person_wrote_is_not_a_command(stage, content, answered):
    sara = stage.tg.person("سارا")
    await stage.say(sara, "/start")
    envelope = {"message_id": 99, "date": 1, "chat": sara.chat.to_json(), "from": sara.to_json()}
    stage.tg.updates.add("message", sara.id, envelope | content)
    await stage.wait()
    assert says(said(sara.chat), "not-a-command") == answered
