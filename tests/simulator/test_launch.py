from urllib.parse import parse_qs

import pytest

from tests.simulator import reference

APP = "https://uno.example/app/"


def keyboard(**action):
    return {"inline_keyboard": [[{"text": "میز", **action}]]}


def launched(tg, url):
    address, _, fragment = url.partition("#")
    return address, reference.web_app().safe_parse_webapp_init_data(
        tg.token, parse_qs(fragment)["tgWebAppData"][0]
    )


async def test_launch_data_passes_an_independent_checker(tg, clock):
    person = tg.person("سارا & مینا+۱")
    signed = person.launch_data("t-1", age=60)
    data = reference.web_app().safe_parse_webapp_init_data(tg.token, signed)
    assert (data.user.id, data.user.first_name, data.start_param) == (person.id, person.name, "t-1")
    assert data.auth_date.timestamp() == clock.now - 60
    assert "&signature=" in signed
    assert not reference.web_app().check_webapp_signature("123456:OTHER", signed)


@pytest.mark.parametrize("url", [APP + "?table=1", "http://127.0.0.1:8080/app/"])
async def test_a_web_app_button_opens_its_url(tg, sara, send, url):
    message = await send(sara.chat, reply_markup=keyboard(web_app={"url": url}))
    assert message.to_json()["reply_markup"] == keyboard(web_app={"url": url})
    address, data = launched(tg, sara.open_app(message.buttons[0]))
    assert (address, data.user.id, data.start_param) == (url, sara.id, None)


async def test_a_web_app_button_needs_a_private_chat_and_https(sara, group, error):
    for chat, url, why in ((group, APP, "BUTTON_TYPE_INVALID"), (sara.chat, "http://uno.example/", "HTTPS")):
        markup = keyboard(web_app={"url": url})
        assert why in await error("sendMessage", chat_id=chat.id, text="سلام", reply_markup=markup)


@pytest.mark.parametrize("mode", ["", "&mode=compact"])
async def test_a_link_opens_the_main_app_if_there_is_one(tg, sara, group, send, ok, mode):
    message = await send(group, reply_markup=keyboard(url=f"https://t.me/{tg.username}?startapp=t-1{mode}"))
    assert not (await ok("getMe"))["has_main_web_app"]
    with pytest.raises(ValueError, match="Mini App"):
        sara.open_app(message.buttons[0])
    tg.main_app = APP
    assert (await ok("getMe"))["has_main_web_app"]
    address, data = launched(tg, sara.open_app(message.buttons[0]))
    assert (address, data.start_param) == (APP + "?tgWebAppStartParam=t-1", "t-1")
