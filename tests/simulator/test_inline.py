import asyncio

import pytest

from telegram_bot.simulator import Fault, Limits
from tests.simulator import reference

APP = {"web_app": {"url": "https://example.org/app"}}


def keyboard(**action):
    return {"inline_keyboard": [[{"text": "بازی", **action}]]}


def article(**changes):
    content = {"message_text": "<b>میز</b>", "parse_mode": "HTML"}
    result = {"type": "article", "id": "table", "title": "میز", "input_message_content": content}
    return result | {"reply_markup": keyboard(callback_data="join")} | changes


@pytest.fixture
def pair(tg, sara, mina):
    tg.inline_mode = tg.guest_mode = True
    return tg.friends(sara, mina)


@pytest.fixture
def ask(pair, clock, updates):
    async def ask(person, chat=pair, text=""):
        """The results to come, and the query, if the bot got one."""
        results = asyncio.create_task(person.inline(chat, text))
        await clock.advance()
        return results, next(
            (reference.types().Update(**update).inline_query for update in await updates()), None
        )

    return ask


async def test_both_modes_are_off_until_they_are_set(tg, sara, group, ok, error, updates):
    async def modes():
        me = await ok("getMe")
        return me["supports_inline_queries"], me["supports_guest_queries"]

    assert await modes() == (False, False)
    with pytest.raises(ValueError, match="off"):
        await sara.inline(group)
    sara.say("@unobaz_bot", chat=tg.group("بی ربات", [sara]))
    assert await updates() == []
    await ok("setMySettings", supports_inline_queries=True, inline_query_placeholder="میز")
    assert await modes() == (True, False)
    await ok("setMySettings", supports_guest_queries=True)
    assert (await modes(), tg.profile.inline_placeholder) == ((True, True), "میز")
    tg.knows_settings = False
    assert "404" in await error("setMySettings", supports_guest_queries=False)
    assert tg.guest_mode


async def test_a_query_tells_the_type_of_its_chat(tg, pair, group, sara, mina, ask, ok):
    three = tg.friends(sara, mina, tg.person("علی"))
    for chat, kind in ((pair, "private"), (three, "group"), (group, "group"), (sara.chat, "sender")):
        results, query = await ask(sara, chat, "اونو")
        assert (query.chat_type, query.query, query.from_user.id) == (kind, "اونو", sara.id)
        await ok("answerInlineQuery", inline_query_id=query.id, results=[article()], cache_time=0)
        assert await results == [article()]
        assert (await tg.call("answerInlineQuery", {"inline_query_id": query.id}))[0] == 400


async def test_a_query_waits_ten_seconds(sara, ask, error, clock):
    results, query = await ask(sara)
    await clock.advance(9.5)
    assert not results.done()
    await clock.advance(1)
    assert await results == []
    assert "too old" in await error("answerInlineQuery", inline_query_id=query.id, results=[article()])


@pytest.mark.parametrize(("options", "seconds"), [({}, 300), ({"is_personal": True, "cache_time": 5}, 5)])
async def test_an_answer_is_cached_for_everyone_unless_personal(sara, mina, ask, ok, clock, options, seconds):
    _, query = await ask(sara)
    await ok("answerInlineQuery", inline_query_id=query.id, results=[article()], **options)
    clock.now += seconds - 1
    results, query = await ask(sara)
    assert (await results, query) == ([article()], None)
    assert (await ask(sara, text="دیگه"))[1]
    assert bool((await ask(mina))[1]) == ("is_personal" in options)
    clock.now += 1
    assert (await ask(sara))[1]


@pytest.mark.parametrize(
    ("results", "why"),
    [
        ([article(type="game")], "unsupported"),
        ([article(id="x" * 65)], "RESULT_ID_INVALID"),
        ([article(), article()], "RESULT_ID_DUPLICATE"),
        ([article(id=str(number)) for number in range(51)], "RESULTS_TOO_MUCH"),
        ([article(title="")], "ARTICLE_TITLE_EMPTY"),
        ([article(input_message_content=None)], "text is empty"),
        ([article(input_message_content={"message_text": "<b>", "parse_mode": "HTML"})], "entities"),
        ([article(reply_markup=keyboard(callback_data="x" * 65))], "BUTTON_DATA_INVALID"),
        ([article(reply_markup=keyboard(**APP))], "BUTTON_TYPE_INVALID"),
    ],
)
async def test_bad_results_are_refused(sara, ask, error, results, why):
    _, query = await ask(sara)
    assert why in await error("answerInlineQuery", inline_query_id=query.id, results=results)


async def test_a_tap_tells_only_the_inline_id_and_the_chat_instance(tg, pair, sara, mina, updates):
    messages = [sara.post(chat, article()) for chat in (pair, pair, tg.friends(sara, mina))]
    assert pair.messages == messages[:2]
    assert (messages[0].sender, messages[0].via, messages[0].text) == (None, sara, "میز")
    for message in messages:
        mina.tap(message, "join")
    taps = [reference.types().Update(**update).callback_query for update in await updates()]
    assert [(tap.message, tap.inline_message_id) for tap in taps] == [
        (None, message.inline_message_id) for message in messages
    ]
    assert len({tap.inline_message_id for tap in taps}) == 3
    assert taps[0].chat_instance == taps[1].chat_instance != taps[2].chat_instance
    assert all(-(2**63) <= int(tap.chat_instance) < 2**63 for tap in taps)


async def test_in_its_own_group_the_bot_hears_of_an_inline_message_but_does_not_own_it(
    group, sara, send, error, updates
):
    message = sara.post(group, article())
    (heard,) = [reference.types().Update(**update).message for update in await updates()]
    assert (heard.from_user.id, heard.via_bot.username) == (sara.id, "unobaz_bot")
    where = {"chat_id": group.id, "message_id": message.id}
    assert "can't be edited" in await error("editMessageText", **where, text="x")
    assert "can't be deleted" in await error("deleteMessage", **where)
    sara.tap(message, "join")
    sara.tap(await send(group), "join")
    assert [tap["callback_query"]["chat_instance"] for tap in await updates()] == [group.chat_instance] * 2


async def test_an_inline_message_takes_only_a_known_picture_and_stays_one(pair, sara, ok, error, picture):
    message = sara.post(pair, article())
    where = {"inline_message_id": message.inline_message_id}
    assert await ok("editMessageText", **where, text="نو") is True
    assert (message.text, message.buttons) == ("نو", [])
    assert "not modified" in await error("editMessageText", **where, text="نو")
    assert "BUTTON_TYPE_INVALID" in await error(
        "editMessageReplyMarkup", **where, reply_markup=keyboard(**APP)
    )
    upload = {"media": {"type": "photo", "media": "attach://file"}, "file": picture}
    assert "no upload" in await error("editMessageMedia", **where, **upload)
    file_id = (await ok("sendPhoto", chat_id=sara.id, photo=picture))["photo"][0]["file_id"]
    assert await ok("editMessageMedia", **where, media={"type": "photo", "media": file_id}) is True
    assert await ok("editMessageCaption", **where, caption="عکس") is True
    assert await ok("editMessageReplyMarkup", **where, reply_markup=keyboard(callback_data="x")) is True
    assert (message.photo, message.text, message.buttons[0].data) == (picture.data, "عکس", "x")
    assert "no text" in await error("editMessageText", **where, text="x")


async def test_a_deleted_or_unknown_inline_message_is_invalid(pair, sara, error):
    pair.delete(message := sara.post(pair, article()))
    for key in (message.inline_message_id, "unknown"):
        assert "400 Bad Request: MESSAGE_ID_INVALID" in await error(
            "editMessageText", inline_message_id=key, text="x"
        )


async def test_the_inline_messages_of_one_chat_share_a_groups_budget(tg, pair, sara, mina, ok, error, clock):
    keys = [sara.post(chat, article()).inline_message_id for chat in (pair, pair, tg.friends(sara, mina))]
    for number in range(20):
        await ok("editMessageText", inline_message_id=keys[number % 2], text=str(number))
    assert '{"retry_after": 60}' in await error("editMessageText", inline_message_id=keys[0], text="x")
    await ok("editMessageText", inline_message_id=keys[2], text="x")
    tg.budgets.limits = Limits(sits_out=8)
    clock.now += 55
    held = asyncio.create_task(ok("editMessageText", inline_message_id=keys[0], text="x"))
    await clock.advance(5)
    assert await held is True


async def test_an_injected_429_holds_an_inline_messages_chat(tg, pair, sara, error):
    edit = {"inline_message_id": sara.post(pair, article()).inline_message_id, "text": "x"}
    tg.fault = lambda method, params: Fault(429, "Too Many Requests", retry_after=7)
    await error("editMessageText", **edit)
    tg.fault = None
    assert '{"retry_after": 7}' in await error("editMessageText", **edit)


async def test_a_guest_answers_once_and_cannot_write_to_the_chat(pair, sara, mina, ok, error, updates):
    sara.say("سلام @Unobaz_bot", chat=pair)
    (mention,) = [reference.types().Update(**update).guest_message for update in await updates()]
    answer = {"guest_query_id": mention.guest_query_id, "result": article()}
    assert await ok("answerGuestQuery", **answer) == {"inline_message_id": pair.messages[1].inline_message_id}
    assert "too old" in await error("answerGuestQuery", **answer)
    assert "403" in await error("sendMessage", chat_id=mention.chat.id, text="x")
    assert (len(pair.messages), pair.messages[1].via) == (2, sara)
    mina.say("منم", chat=pair, reply_to=pair.messages[1])
    assert [update["guest_message"]["text"] for update in await updates()] == ["منم"]


async def test_a_guest_cannot_answer_late(pair, sara, error, updates, clock):
    sara.say("@unobaz_bot", chat=pair)
    query_id = (await updates())[0]["guest_message"]["guest_query_id"]
    clock.now += 11
    assert "too old" in await error("answerGuestQuery", guest_query_id=query_id, result=article())


async def test_only_a_mention_in_a_chat_without_the_bot_calls_a_guest(pair, group, sara, updates):
    for text in ("سلام", "@unobaz_bot2", "/new@unobaz_bot"):
        sara.say(text, chat=pair)
    sara.say("منم", chat=pair, reply_to=sara.post(pair, article()))
    sara.say("@unobaz_bot", chat=group)
    assert await updates() == []


async def test_allowed_updates_must_name_both_kinds(pair, sara, ask, ok, updates):
    await ok("getUpdates", allowed_updates=["message", "callback_query"])
    sara.say("@unobaz_bot", chat=pair)
    assert await updates() == []
    assert (await ask(sara))[1] is None


@pytest.mark.parametrize("kind", ["switch_inline_query", "switch_inline_query_current_chat"])
async def test_an_empty_inline_query_is_a_buttons_one_action(sara, ok, error, kind):
    markup = keyboard(**{kind: ""})
    assert (await ok("sendMessage", chat_id=sara.id, text="x", reply_markup=markup))["reply_markup"] == markup
    assert getattr(sara.chat.messages[-1].buttons[0], kind) == ""
    both = keyboard(callback_data="x", **{kind: ""})
    assert "exactly one" in await error("sendMessage", chat_id=sara.id, text="x", reply_markup=both)


async def test_a_share_link_fills_in_its_link_and_text(pair, sara, send):
    url = "https://t.me/share/url?url=https%3A%2F%2Ft.me%2Funobaz_bot%3Fstart%3Dx&text=a%20b"
    (button,) = (await send(sara.chat, reply_markup=keyboard(url=url))).buttons
    assert sara.share(button.url, pair).text == "https://t.me/unobaz_bot?start=x\na b"
    with pytest.raises(ValueError, match="shares"):
        sara.share("https://t.me/share/url?text=x", pair)
