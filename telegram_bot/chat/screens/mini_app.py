"""The buttons that open the Mini App."""

from msgspec import structs

from locales import Words
from telegram_bot.chat.screens.screen import Button, Screen, button


def in_private(t: Words, shown: Screen | None, url: str | None, id: str) -> Screen | None:
    """It goes on top, so that no other button moves."""
    if not shown or not url:
        return shown
    key = Button(t.directed(t("button-page")), web_app={"url": f"{url}?game={id}"})
    return structs.replace(shown, rows=[[key], *shown.rows])


def in_group(t: Words, shown: Screen | None, bot: str | None, id: str) -> Screen | None:
    """`bot` is None unless it has a main app, which is the only way from a group."""
    if not shown or not bot or not shown.rows:
        return shown
    key = button(t, t("button-page"), url=f"https://t.me/{bot}?startapp={id}&mode=compact")
    return structs.replace(shown, rows=[*shown.rows, [key]])
