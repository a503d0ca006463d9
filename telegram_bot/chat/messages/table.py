"""The group's live message during a hand."""

from collections.abc import Sequence

from core.actions import CATCH, JOIN
from core.events import Event
from core.table.view import HandView
from locales import Words
from telegram_bot.api import links
from telegram_bot.chat.messages.screen import Button, Screen, button, buttons, illustrated, screen
from telegram_bot.pictures.subjects import Picture
from telegram_bot.screens.content import action, lines
from telegram_bot.screens.names import table_name
from telegram_bot.screens.story import told_at
from telegram_bot.screens.table import (
    counts,
    deadline,
    fingerprint,
    in_cup,
    progress,
    reactions,
    seat_line,
    seats,
    top,
    waiting,
)
from telegram_bot.storage.documents.game import Display

MOST_MOVES = 12


def table(
    t: Words,
    view: HandView,
    news: Sequence[Event],
    bot: str,
    display: Display,
    picture: Picture | None,
    more: Sequence[Button] = (),
) -> Screen:
    """`news` is what has happened since the group last saw the table."""
    here = [] if display.no_group_hands else [button(t, t("button-here"), view.id, view.step, "here")]
    open_to_all = [CATCH, JOIN] if view.terms.takes_newcomers else [CATCH]
    rows = [
        [
            button(t, t("button-my-cards"), url=links.start(bot, links.HAND, view.id), style="primary"),
            *here,
            *more,
        ],
        buttons(t, view.id, view.step, [action(t, word) for word in open_to_all]),
    ]
    moves = told_at(t, view, news)
    heading = lines(in_cup(t, view) or t("table-host", table=table_name(t, view)), top(t, view))
    footer = lines(reactions(t, view) if display.looks.reactions else "", progress(t, view))
    text = screen(
        t, [heading, seats(t, view), recent(t, moves, MOST_MOVES), lines(footer, fingerprint(t, view))], rows
    )
    if not picture:
        return text
    on_turn, *others = view.order
    now = lines(heading, seat_line(t, view, on_turn), counts(t, view, others), deadline(t, view))
    captions = (
        [now, lines(recent(t, moves, most), waiting(t, view), footer)] for most in range(MOST_MOVES, 1, -1)
    )
    return illustrated(t, text, picture, captions)


def recent(t: Words, moves: list[str], most: int) -> str:
    if len(moves) <= most:
        return lines(*moves)
    return lines(t("table-earlier"), *moves[len(moves) - most + 1 :])
