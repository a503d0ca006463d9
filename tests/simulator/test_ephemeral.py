import pytest

from telegram_bot.simulator import Limits, Rate
from tests.simulator import reference


@pytest.fixture
async def table(group, send):
    return await send(group, "میز")


@pytest.fixture
def tapped(table, updates):
    """The fields of an ephemeral send in answer to a new tap."""

    async def tapped(person):
        person.tap(table, "here")
        tap = (await updates())[-1]["callback_query"]["id"]
        parameters = {"receiver_user_id": person.id, "callback_query_id": tap}
        return {"chat_id": table.chat.id, "text": "…", "ephemeral_message_parameters": parameters}

    return tapped


@pytest.fixture
async def hand(group, sara, tapped, ok):
    await ok("sendMessage", **await tapped(sara))
    return group.ephemerals[-1]


def address(message):
    return {
        "chat_id": message.chat.id,
        "receiver_user_id": message.receiver,
        "ephemeral_message_id": message.ephemeral_id,
    }


async def test_only_the_receiver_sees_it_and_taps_it(group, sara, mina, table, hand, updates):
    chatter = mina.say("سلام", chat=group)
    assert group.seen_by(sara) == [table, hand, chatter]
    assert group.seen_by(mina) == group.messages == [table, chatter]
    with pytest.raises(ValueError, match="receiver"):
        mina.tap(hand, "draw")
    sara.tap(hand, "draw")
    (update,) = map(reference.types().Update.model_validate, await updates())
    assert not update.callback_query.message.model_extra
    tap = update.callback_query
    assert (tap.chat_instance, tap.message.message_id) == ("0", 0)
    assert (tap.message.receiver_user.id, tap.message.ephemeral_message_id) == (sara.id, hand.ephemeral_id)


async def test_edits_return_true_even_when_they_change_nothing(tg, group, sara, hand, ok, picture):
    watched = []
    tg.watchers.append(lambda call, message: watched.append(message))
    for _ in range(2):
        assert await ok("editEphemeralMessageText", **address(hand), text="دست") is True
    media = {"type": "photo", "media": "attach://file"}
    assert await ok("editEphemeralMessageMedia", **address(hand), media=media, file=picture) is True
    assert await ok("editEphemeralMessageCaption", **address(hand), caption="نوبت توئه") is True
    markup = {"inline_keyboard": [[{"text": "بکش", "callback_data": "draw"}]]}
    assert await ok("editEphemeralMessageReplyMarkup", **address(hand), reply_markup=markup) is True
    assert (hand.photo, hand.text, hand.buttons[0].data) == (picture.data, "نوبت توئه", "draw")
    assert watched == [hand] * 5
    assert await ok("deleteEphemeralMessage", **address(hand)) is True
    assert hand not in group.seen_by(sara)


async def test_a_send_needs_a_members_own_recent_tap(group, sara, mina, tapped, error, clock):
    fields = await tapped(mina)
    own = fields["ephemeral_message_parameters"]

    async def refusal(**changes):
        return await error("sendMessage", **fields | {"ephemeral_message_parameters": own | changes})

    assert "BOT_NOT_ADMIN" in await refusal(callback_query_id=None)
    assert "RECEIVER_ID_INVALID" in await refusal(receiver_user_id=sara.id)
    assert "too long" in await error("sendMessage", **fields | {"text": "ی" * 1025})
    group.remove(mina)
    assert "USER_NOT_PARTICIPANT" in await refusal()
    await clock.advance(15.5)
    assert "query is too old" in await refusal()
    assert group.ephemerals == []


async def test_an_id_is_reused_but_never_reaches_another_persons_message(
    group, mina, hand, tapped, ok, error
):
    await ok("deleteEphemeralMessage", **address(hand))
    sent = await ok("sendMessage", **await tapped(mina))
    assert (sent["message_id"], sent["ephemeral_message_id"]) == (0, hand.ephemeral_id)
    assert "MESSAGE_NOT_FOUND" in await error("editEphemeralMessageText", **address(hand), text="دست")


@pytest.mark.parametrize(("tells_gone", "status"), [(True, 400), (False, 200)])
async def test_it_vanishes_when_the_app_restarts(tg, group, sara, table, hand, tells_gone, status):
    tg.ephemeral.tells_gone = tells_gone
    sara.restart_app()
    assert (await tg.call("editEphemeralMessageText", address(hand) | {"text": "دست"}))[0] == status
    assert group.seen_by(sara) == [table]


async def test_success_says_nothing_of_delivery(tg, group, sara, table, tapped, ok):
    tg.ephemeral.arrives = False
    await ok("sendMessage", **await tapped(sara))
    await ok("editEphemeralMessageText", **address(group.ephemerals[0]), text="دست")
    assert group.seen_by(sara) == [table]


async def test_an_old_server_posts_to_the_whole_group(tg, group, sara, mina, hand, tapped, ok, error):
    tg.ephemeral.known = False
    sent = await ok("sendMessage", **await tapped(sara))
    assert sent["message_id"] == group.seen_by(mina)[-1].id > 0
    assert (await error("deleteEphemeralMessage", **address(hand))).startswith("404")


@pytest.mark.parametrize(
    ("counts", "limits", "passed"),
    [(True, Limits(), 19), (False, Limits(), 30), (False, Limits(whole_bot=(Rate(25, 1),)), 25)],
)
async def test_which_limits_they_count_against(tg, hand, counts, limits, passed):
    tg.ephemeral.counts, tg.budgets.limits = counts, limits
    edits = [await tg.call("editEphemeralMessageText", address(hand) | {"text": "دست"}) for _ in range(30)]
    assert [status for status, _ in edits] == [200] * passed + [429] * (30 - passed)
