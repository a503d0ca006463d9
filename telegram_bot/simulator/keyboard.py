"""Inline keyboards."""

import msgspec

from .calls import Json, Params, bad_request
from .links import bot_link
from .markup import clean

_MAX_IN_ROW = 8
_MAX_IN_ALL = 100
_MAX_DATA_BYTES = 64


class Button(msgspec.Struct, frozen=True, omit_defaults=True, gc=False, rename={"data": "callback_data"}):
    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None


class _Markup(msgspec.Struct):
    inline_keyboard: list[list[Button]] = []


def parse_keyboard(params: Params, username: str) -> list[list[Button]]:
    markup = params.json("reply_markup", _Markup)
    rows = [row for row in markup.inline_keyboard if row] if markup else []
    if any(len(row) > _MAX_IN_ROW for row in rows) or sum(map(len, rows)) > _MAX_IN_ALL:
        raise bad_request("reply markup is too long")
    return [[_checked(button, username) for button in row] for row in rows]


def keyboard_json(rows: list[list[Button]]) -> Json:
    return {"inline_keyboard": msgspec.to_builtins(rows)}


def _checked(button: Button, username: str) -> Button:
    if not button.text or (button.data is None) == (button.url is None):
        raise bad_request("can't parse inline keyboard button: it needs text and exactly one action")
    if button.style not in (None, "primary", "success", "danger"):
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    if button.data is not None and not 0 < len(button.data.encode()) <= _MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url is not None:
        link = bot_link(button.url, username)
        if not (link.valid if link else button.url.startswith(("https://", "http://", "tg://"))):
            raise bad_request("BUTTON_URL_INVALID")
    text = clean(button.text)
    return button if text == button.text else msgspec.structs.replace(button, text=text)
