"""The buttons that lead to another way of playing."""

from locales import Words
from telegram_bot.api import links
from telegram_bot.chat.messages.screen import Button, button


def with_friends(t: Words, label: str = "button-friends") -> Button:
    return button(t, t(label), "", 0, "new/friends")


def with_strangers(t: Words) -> Button:
    return button(t, t("button-strangers"), "", 0, "new/random")


def in_any_chat(t: Words) -> Button:
    """Only for a bot whose inline mode is on."""
    return Button(t.directed(t("button-any-chat")), switch_inline_query="")


def in_a_group(t: Words, bot: str) -> Button:
    return button(t, t("button-add-to-group"), url=links.add_to_group(bot))


def daily(t: Words) -> Button:
    return button(t, t("button-daily"), "", 0, "daily")
