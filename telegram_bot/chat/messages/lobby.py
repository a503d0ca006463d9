"""The lobby's message: where everyone sees it, and in the private chats of a table that has no group."""

from collections.abc import Sequence

from core.table.view import LobbyView
from locales import Words
from telegram_bot.api import links
from telegram_bot.chat.messages.screen import Button, Screen, button, buttons, screen
from telegram_bot.screens import lobby as screens
from telegram_bot.screens.content import Action, action, lines


def lobby(t: Words, view: LobbyView, more: Sequence[Button] = (), on_top: Sequence[Action] = ()) -> Screen:
    shown, settings = screens.lobby(t, view), action(t, "settings")
    seats = screens.seat_actions(t) if view.terms.is_shared else []
    # The rows that come and go are on top, so that no other button moves under a finger.
    rows = [
        on_top,
        shown.computers,
        shown.sides,
        seats,
        shown.options[:2],
        shown.options[2:],
        [shown.add_computer, settings],
        [shown.deal],
    ]
    *upper, setting_up, deal = (buttons(t, view.id, view.step, row) for row in rows)
    return screen(t, shown.paragraphs, [*upper, [*setting_up, *more], deal])


def private_lobby(t: Words, view: LobbyView, link: str | None, tips: str, has_invited: bool) -> Screen:
    """`link` takes a seat at this table, if it is one that has a link."""
    shown, (paragraphs, (first, leave)) = screens.lobby(t, view), screens.seated_in_lobby(t, view)
    is_host, invite = view.viewer == view.host, []
    if link:
        heading = t("link-lobby") if is_host else paragraphs[0]
        paragraphs = [lines(heading, f"\u2068{link}\u2069" if is_host else ""), *paragraphs[1:]]
        invite = [button(t, t("button-share"), url=links.share(link, t("share-text")), style="primary")]
    invited = t("last-players-invited") if has_invited else ""
    rows = [
        shown.computers if is_host else [],
        shown.sides,
        [*([shown.add_computer, action(t, "settings")] if is_host else []), action(t, "menu")],
        [
            first,
            leave._replace(word="ask/leave"),
        ],  # Menus close over this row, so a second tap may land here.
    ]
    *upper, setting_up, last = (buttons(t, view.id, view.step, row) for row in rows)
    return screen(t, [*paragraphs, invited, tips], [*upper, invite, setting_up, last])
