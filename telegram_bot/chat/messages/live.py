"""Which live message a table has in a chat. None where it has none now."""

from msgspec import structs

from core.table.view import BetweenHandsView, HandView, LobbyView, PausedView, TableView
from locales import Words, words
from telegram_bot.chat.messages.hand import hand_screen, watching
from telegram_bot.chat.messages.lobby import lobby, private_lobby
from telegram_bot.chat.messages.pictures import table_picture
from telegram_bot.chat.messages.screen import Button, Screen, button, buttons, illustrated, screen
from telegram_bot.chat.messages.table import table
from telegram_bot.pictures.subjects import CoverPicture, TopCardPicture
from telegram_bot.screens.content import Action, Content, action
from telegram_bot.screens.lobby import seated_for_next, seated_in_lobby, waiting_for_strangers
from telegram_bot.screens.pause import paused
from telegram_bot.screens.result import onward
from telegram_bot.storage.documents.game import Display, HandMessage


def in_group(
    view: TableView, display: Display, told_from: int, bot: str, pictures: bool, stays: bool = False
) -> Screen | None:
    """The lobby or the table, telling the events from number `told_from` on. In slow mode it `stays`."""
    t = words(display.looks.language)
    match view:
        case LobbyView():
            label = (
                t("button-invite") if display.called is None else t("button-invited", count=display.called)
            )
            return lobby(t, view, on_top=[Action("invite", label)] if display.has_regulars else [])
        case PausedView():
            return _laid_out(t, view, paused(t, view))
        case HandView():
            news = view.log[-max(1, view.logged - told_from) :]
            return table(t, view, news, bot, display, table_picture(t, view) if pictures else None)
        case BetweenHandsView() if stays or display.looks.quiet:  # It isn't posted again.
            text, stock = screen(t, [t("table-between-hands")]), TopCardPicture(t.language, view.top, None)
            return illustrated(t, text, stock, [[t("table-between-hands")]]) if pictures else text
    return None


def in_private(
    view: TableView,
    display: Display,
    way_back: str | None = None,
    side: Button | None = None,
    pictures: bool = True,
    link: str | None = None,
) -> Screen | None:
    """`way_back` is a link to the group, `side` is a button for the hand, and `link` is the table's own."""
    person = view.viewer or 0
    t, message = words(display.language_in(person)), display.hands.get(person) or HandMessage()
    tips = "\n\n".join(t(f"tip-{tip}") for tip in message.showing)
    match view:
        case LobbyView() if view.terms.among_strangers:
            return _laid_out(t, view, waiting_for_strangers(t, view), tips)
        case LobbyView() if view.terms.has_menu:
            text = private_lobby(t, view, link, tips, has_invited=bool(display.invitations))
            if link or not pictures or message.preferences.text_only:
                return text
            # An inline message can show only pictures that Telegram has, and this gives it the cover.
            return structs.replace(text, picture=CoverPicture(), caption=text.text)
        case LobbyView():
            return (
                _laid_out(t, view, seated_in_lobby(t, view), tips) if view.terms.is_shared else lobby(t, view)
            )
        case PausedView():
            return _laid_out(t, view, paused(t, view))
        case HandView() if view.hand.seat in view.hand.places:
            return watching(t, view, message, display.looks.reactions)
        case HandView() if view.hand.seat is not None:
            return hand_screen(
                t,
                view,
                message,
                reacts=display.looks.reactions,
                way_back=way_back,
                side=side,
                tip=tips,
                pictures=pictures,
            )
        case HandView():
            return _laid_out(t, view, seated_for_next(t, view), tips)
        case BetweenHandsView() if view.viewer not in view.seated:
            return _laid_out(t, view, seated_for_next(t, view), tips)
    return None


def inside_the_group(view: TableView, display: Display) -> Screen | None:
    """A hand that only its player sees. It stays between hands, since only a tap could post it again."""
    t = words(display.language_in(view.viewer or 0))
    down = button(t, t("button-bring-down"), view.id, view.step, "here")
    if isinstance(view, BetweenHandsView) and view.viewer in view.seated:
        ready = buttons(t, view.id, view.step, [onward(t, over=False)])
        text = screen(t, [t("table-between-hands")], [[*ready, down]])
        if display.hands[view.viewer].preferences.text_only:
            return text
        return illustrated(t, text, TopCardPicture(t.language, view.top, None), [[t("table-between-hands")]])
    return in_private(view, display, side=down)


def _laid_out(t: Words, view: TableView, content: Content, tips: str = "") -> Screen:
    menu = [action(t, "menu")] if view.terms.has_menu else []
    rows = [buttons(t, view.id, view.step, row) for row in (menu, content.actions)]
    return screen(t, [*content.paragraphs, tips], rows)
