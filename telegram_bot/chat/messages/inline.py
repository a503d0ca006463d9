"""An inline message. It is the offer of a table, and then its lobby, its live table and its result.

It may have become a photo for good, so every screen here fits a caption.
"""

from collections.abc import Iterable, Sequence

from msgspec import structs

from core.actions import JOIN
from core.table.view import BetweenHandsView, ClosedView, HandView, LobbyView, PausedView, TableView
from locales import Words, words
from telegram_bot.api import links
from telegram_bot.chat.messages.lobby import lobby
from telegram_bot.chat.messages.pictures import top_card_picture
from telegram_bot.chat.messages.result import onward
from telegram_bot.chat.messages.screen import Button, Screen, button, buttons, illustrated, screen
from telegram_bot.chat.messages.table import table
from telegram_bot.pictures.subjects import CoverPicture
from telegram_bot.screens import result
from telegram_bot.screens.content import action
from telegram_bot.screens.names import isolated
from telegram_bot.screens.pause import paused
from telegram_bot.storage.documents.game import Display

_RESULT_LINES = 12


def offer(t: Words, name: str, subject: str, host: int) -> Screen:
    heading = t("lobby", name=isolated(name)) if name else t("inline-offer")
    return screen(
        t, [heading, t("inline-offer-how")], [buttons(t, subject, host, [action(t, JOIN, "primary")])]
    )


def message(view: TableView, display: Display, told_from: int, bot: str, pictures: bool) -> Screen:
    t = words(display.looks.language)
    menu = [button(t, t("button-menu"), url=links.start(bot, links.MENU, view.id))]
    match view:
        case LobbyView():
            return lobby(t, view, menu)
        case PausedView():
            content = paused(t, view)
            return _short(t, [content.paragraphs], [menu, buttons(t, view.id, view.step, content.actions)])
        case HandView():
            news = view.log[-max(1, view.logged - told_from) :]
            shown = table(t, view, news, bot, display, top_card_picture(t, view), menu)
            return shown if pictures else structs.replace(shown, picture=None)
    assert isinstance(view, BetweenHandsView | ClosedView)
    return _ended(t, view, display, menu)


def _ended(t: Words, view: BetweenHandsView | ClosedView, display: Display, menu: list[Button]) -> Screen:
    if hand := view.result:
        told, match = result.result(t, view, hand, {}, display.earned, display.wins), hand.standings
        texts = [[result.brief(t, view, hand, told, _RESULT_LINES)], [told.heading, told.ending]]
        return _short(t, texts, [menu, *onward(t, view, match.step, match.number, match.over)])
    assert isinstance(view, ClosedView) and view.closing
    paragraphs, standings = result.stopped(t, view, view.closing, display.wins), view.closing.standings
    rows = onward(t, view, view.step, standings.number if standings else None, over=True)
    return _short(t, [paragraphs, paragraphs[:2]], [menu, *rows])


def _short(t: Words, texts: Sequence[Iterable[str]], rows: Iterable[Sequence[Button]]) -> Screen:
    """With the first of these texts that a caption would hold."""
    return structs.replace(illustrated(t, screen(t, texts[-1], rows), CoverPicture(), texts), picture=None)
