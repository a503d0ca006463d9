"""The buttons of an invitation, and what becomes of a wish to be told."""

import pytest

from telegram_bot.storage.documents.group import Group
from tests.bot.test_cup import cup_of
from tests.messages import says
from tests.scenery import staged, with_word


async def invited(stage, command="/new"):
    """Mina has asked to be told, and Sara opens something."""
    sara, mina = await stage.gather(2)
    await stage.say(mina, "/start")
    await stage.say(mina, "/notify", stage.group)
    await stage.say(sara, command, stage.group)
    assert with_word(mina.chat, "join")
    return sara, mina


@pytest.mark.parametrize("has_left", [False, True])
@staged
async def test_a_lapsed_lobby_gives_no_wish_back_to_someone_who_has_said_no_or_left(stage, has_left):
    sara, mina = await invited(stage)
    if has_left:
        stage.group.remove(mina)
        await stage.wait()
    else:
        await stage.tap(mina, "notify/off")
    await stage.say(sara, "/end", stage.group, wait=120)
    assert not (await stage.services.db.transact(lambda uow: uow.get(Group, stage.group.id))).subscribers


@staged
async def test_every_table_can_be_asked_for_where_telegram_hides_the_members(stage):
    _, mina = await invited(stage)
    stage.group.members_hidden, stage.expected_refusals = True, [""]
    assert says(await stage.tap(mina, "notify/always"), "notify-always")


@pytest.mark.parametrize(("word", "signs_up"), [("join", True), ("notify/off", False)])
@staged
async def test_either_button_of_a_cups_invitation_takes_it_away(stage, word, signs_up):
    _, mina = await invited(stage, "/cup")
    await stage.tap(mina, word, wait=8)
    assert not with_word(mina.chat, "notify/off")
    assert (mina.id in (await cup_of(stage)).entrants) == signs_up
