"""The messages of the day's hand: its result, and its reminder."""

from collections.abc import Sequence

from core.table.view import view
from locales import Words
from telegram_bot.api import links
from telegram_bot.chat.messages import ways
from telegram_bot.chat.messages.screen import Button, Screen, button, screen
from telegram_bot.screens import daily
from telegram_bot.screens.content import lines
from telegram_bot.screens.names import names_of
from telegram_bot.screens.result import badge_lines
from telegram_bot.storage.documents.daily import DailyStanding
from telegram_bot.storage.documents.game import Game


def result(
    t: Words, standing: DailyStanding, bot: str, is_reminded: bool, game: str = "", badges: Sequence[str] = ()
) -> Screen:
    """`game` is the id of the hand, for its record."""
    card = links.share(links.start(bot, links.DAILY), daily.card(t, standing))
    record = [button(t, t("button-record-tomorrow"), game, 0, "record/1")] if game else []
    paragraphs = [
        lines(daily.title(t, standing), daily.outcome(t, standing)),
        daily.among_others(t, standing),
        *badges,
    ]
    share = button(t, t("button-share-card"), url=card, style="primary")
    return screen(
        t, paragraphs, [record, [_reminder_switch(t, is_reminded, game)], [share, ways.with_friends(t)]]
    )


def result_of(t: Words, game: Game, bot: str, is_reminded: bool) -> Screen:
    """As it stood when this hand ended."""
    display, person = game.display, game.table.host
    assert display.daily and person
    badges = badge_lines(t, names_of(t, view(game.table))[person], display.earned.get(person, []))
    return result(t, display.daily, bot, is_reminded, game.id, badges)


def reminder(t: Words) -> Screen:
    return screen(t, [t("daily-reminder")], [[ways.daily(t), _reminder_switch(t, is_on=True)]])


def _reminder_switch(t: Words, is_on: bool, game: str = "") -> Button:
    return button(
        t, t("button-remind-off" if is_on else "button-remind-on"), game, 0, f"remind/{int(not is_on)}"
    )
