"""The buttons that open the Mini App."""

from msgspec import structs

from locales import Words
from telegram_bot.chat.messages.screen import Button, Screen, button

_SHARE_A_ROW = ("deal", "catch", "")  # The last is a link's.


def key(t: Words, url: str, id: str) -> Button:
    return Button(t.directed(t("button-page")), web_app={"url": f"{url}?game={id}"})


def in_private(t: Words, shown: Screen | None, url: str, id: str) -> Screen | None:
    """A hand places it itself. Where no row has room, it goes on top, so that no other button moves."""
    if not shown or any((each.callback_data or "").endswith(":uno") for row in shown.rows for each in row):
        return shown
    page = key(t, url, id)
    return structs.replace(shown, rows=_fitted_in(t, shown.rows, page) or [[page], *shown.rows])


def in_group(t: Words, shown: Screen | None, bot: str | None, id: str) -> Screen | None:
    """`bot` is None unless it has a main app, which is the only way from a group."""
    if not shown or not bot or not shown.rows:
        return shown
    page = button(t, t("button-page"), url=f"https://t.me/{bot}?startapp={id}&mode=compact")
    return structs.replace(shown, rows=_fitted_in(t, shown.rows, page) or [*shown.rows, [page]])


def _fitted_in(t: Words, rows: list[list[Button]], page: Button) -> list[list[Button]] | None:
    """Beside Deal or Catch: one more row would not fit a small phone."""
    for index, (first, *others) in reversed(list(enumerate(rows))):
        if not others and (first.callback_data or "").rpartition(":")[2] in _SHARE_A_ROW:
            return [
                *rows[:index],
                [page, first] if t.direction == "rtl" else [first, page],
                *rows[index + 1 :],
            ]
    return None
