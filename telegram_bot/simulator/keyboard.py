"""Inline keyboards."""

import msgspec

from .calls import Json, Params, bad_request
from .links import bot_link, is_secure
from .markup import clean

_MAX_IN_ROW = 8
_MAX_IN_ALL = 100
_MAX_DATA_BYTES = 64


class _WebApp(msgspec.Struct, frozen=True, gc=False):
    url: str


class Button(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    text: str
    data: str | None = msgspec.field(default=None, name="callback_data")
    url: str | None = None
    style: str | None = None
    _web_app: _WebApp | None = msgspec.field(default=None, name="web_app")
    switch_inline_query: str | None = None  # The empty string is a query too.
    switch_inline_query_current_chat: str | None = None

    @property
    def web_app(self) -> str | None:
        """The URL of the Mini App that it opens."""
        return self._web_app.url if self._web_app else None


class _Markup(msgspec.Struct):
    inline_keyboard: list[list[Button]] = []


def parse_keyboard(params: Params, username: str, private: bool) -> list[list[Button]]:
    markup = params.json("reply_markup", _Markup)
    rows = [row for row in markup.inline_keyboard if row] if markup else []
    if any(len(row) > _MAX_IN_ROW for row in rows) or sum(map(len, rows)) > _MAX_IN_ALL:
        raise bad_request("reply markup is too long")
    return [[_checked(button, username, private) for button in row] for row in rows]


def keyboard_json(rows: list[list[Button]]) -> Json:
    return {"inline_keyboard": msgspec.to_builtins(rows)}


def _checked(button: Button, username: str, private: bool) -> Button:
    switches = (button.switch_inline_query, button.switch_inline_query_current_chat)
    actions = [
        action for action in (button.data, button.url, button.web_app, *switches) if action is not None
    ]
    if not button.text or len(actions) != 1:
        raise bad_request("can't parse inline keyboard button: it needs text and exactly one action")
    if button.style not in (None, "primary", "success", "danger"):
        raise bad_request("can't parse inline keyboard button: invalid button style specified")
    if button.data is not None and not 0 < len(button.data.encode()) <= _MAX_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    if button.url is not None:
        link = bot_link(button.url, username)
        if not (link.valid if link else button.url.startswith(("https://", "http://", "tg://"))):
            raise bad_request("BUTTON_URL_INVALID")
    if (app := button.web_app) is not None:
        if not is_secure(app):
            raise bad_request(
                f"inline keyboard button Web App URL '{app}' is invalid: Only HTTPS links are allowed"
            )
        if not private:
            raise bad_request("BUTTON_TYPE_INVALID")
    text = clean(button.text)
    return button if text == button.text else msgspec.structs.replace(button, text=text)
