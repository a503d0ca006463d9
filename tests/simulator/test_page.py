import json

import pytest
from aiohttp.test_utils import TestClient, TestServer

from telegram_bot.simulator.page import page_app
from telegram_bot.simulator.page.scene import MAX_PEOPLE

WORDS = {"demo-title": "اونوباز", "demo-friend-names": "نیما رضا"}


@pytest.fixture
async def client(tg, group, sara, mina):
    async with TestClient(TestServer(page_app(tg, group, [sara, mina], WORDS))) as client:
        yield client


async def next_event(stream):
    return json.loads((await stream.content.readuntil(b"\n\n")).partition(b"data: ")[2])


async def test_the_page_comes_with_its_policy_and_font(client):
    assert "default-src 'self'" in (await client.get("/")).headers["Content-Security-Policy"]
    assert (await client.get("/static/Vazirmatn-Regular.ttf")).content_type == "font/ttf"


@pytest.mark.parametrize(
    "headers",
    [{"Host": "other.example"}, {"Origin": "https://other.example"}, {"Sec-Fetch-Site": "cross-site"}],
)
async def test_other_sites_are_refused(client, tg, headers):
    for path in ("/events", f"/bot{tg.token}/getMe"):
        assert (await client.get(path, headers=headers)).status == 403


async def test_the_feed_sends_everything_and_then_what_changed(client, group, send):
    stream = await client.get("/events")
    assert await next_event(stream) == WORDS
    assert len((await next_event(stream))["chats"]) == 3
    await send(group, "سلام")
    (chat,) = (await next_event(stream))["chats"]
    assert (chat["id"], chat["messages"][0]["text"]) == (group.id, "سلام")


async def test_bad_requests_change_nothing(client, group, sara, mina):
    assert (await client.post("/say", data="{")).status == 400
    assert (await client.post("/say", json={"person": sara.id, "chat": group.id, "text": " "})).status == 400
    assert (await client.post("/say", json={"person": sara.id, "chat": mina.id, "text": "x"})).status == 404
    assert (await client.post("/open", json={"person": mina.id, "url": "t.me/other_bot"})).status == 400
    assert (await client.get("/files/nothing")).status == 404
    assert group.messages == mina.chat.messages == []


async def test_a_startgroup_link_starts_the_bot_in_the_group(client, group, sara):
    await client.post("/open", json={"person": sara.id, "url": "https://t.me/unobaz_bot?startgroup=go"})
    assert group.messages[-1].text == "/start@unobaz_bot go"


async def test_people_can_be_added_until_the_page_is_full(client, group):
    statuses = [(await client.post("/add-person", json={"name": "علی"})).status for _ in range(MAX_PEOPLE)]
    assert (statuses[-1], len(group.members)) == (409, MAX_PEOPLE)


async def test_the_friends_come_in_once(client, group):
    assert [(await client.post("/add-friends")).status for _ in range(2)] == [200, 409]
    assert [member.name for member in group.members[2:]] == ["نیما", "رضا"]


async def test_only_an_offered_result_is_posted_and_only_a_share_link_is_shared(client, group, sara):
    where = {"person": sara.id, "chat": group.id}
    assert (await client.post("/inline", json=where | {"query": ""})).status == 409
    assert (await client.post("/post", json=where | {"query": "", "result": "table"})).status == 404
    assert (await client.post("/share", json=where | {"url": "https://t.me/unobaz_bot"})).status == 400
    assert (await client.post("/delete", json=where | {"message": 1})).status == 404
    assert group.messages == []


async def test_a_picture_can_still_be_fetched_just_after_its_message_has_gone(client, group, ok, picture):
    sent = await ok("sendPhoto", chat_id=group.id, photo=picture)
    await ok("deleteMessage", chat_id=group.id, message_id=sent["message_id"])
    assert (await client.get(f"/files/{sent['photo'][-1]['file_id']}")).status == 200
