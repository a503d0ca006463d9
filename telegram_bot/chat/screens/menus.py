"""The short messages: a sentence or two, and perhaps a row of buttons."""

from core.actions import LEAVE
from core.table.view import BetweenHandsView, TableView
from locales import Words
from telegram_bot.chat.screens.names import names_of, title_of
from telegram_bot.chat.screens.result import onward
from telegram_bot.chat.screens.screen import Screen, button, in_rows, screen


def sentence(t: Words, message: str, /, **arguments: str | int) -> Screen:
    return screen(t, [t(message, **arguments)])


def welcome(t: Words) -> Screen:
    return _offer_a_table(t, "welcome")


def unmask(t: Words) -> Screen:
    """An anonymous admin's tap, unlike their message, tells who they are."""
    return _offer_a_table(t, "new-masked")


def between_hands(t: Words, view: BetweenHandsView) -> Screen:
    return screen(t, [t("table-between-hands")], onward(t, view, view.step, view.number, over=False))


def which_table(t: Words, views: list[TableView]) -> Screen:
    rows = [[button(t, title_of(t, view), view.id, view.step, LEAVE)] for view in views[-20:]]
    return screen(t, [t("leave-which")], rows)


def whom_to_kick(t: Words, view: TableView) -> Screen:
    names = names_of(t, view)
    keys = [
        button(t, names[player.id], view.id, view.step, f"kick/{player.id}") for player in view.present[:30]
    ]
    return screen(t, [t("kick-whom")], in_rows(keys, 2))


def notify_on(t: Words, name: str, command: str, link: str | None) -> Screen:
    if link:
        return in_private(t, "notify-needs-start", link, name=name)
    return sentence(t, "notify-on", name=name, command=command)


def in_private(t: Words, message: str, link: str, /, **arguments: str) -> Screen:
    return screen(t, [t(message, **arguments)], [[button(t, t("button-to-private"), url=link)]])


def forget_confirmation(t: Words, person: int) -> Screen:
    yes = button(t, t("button-forget-yes"), person, 0, "forget/yes", style="danger")
    return screen(t, [t("forget")], [[yes, button(t, t("button-forget-no"), person, 0, "forget/no")]])


def _offer_a_table(t: Words, message: str) -> Screen:
    return screen(t, [t(message)], [[button(t, t("button-new"), "", 0, "new", style="primary")]])
