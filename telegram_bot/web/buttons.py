"""A page's buttons, as JSON."""

from typing import Any

from core import actions
from core.table.view import TableView
from locales import Words
from telegram_bot.screens import hand
from telegram_bot.screens.content import Action, plain

Json = dict[str, Any]

SHARE = "share"  # a word that only a page has


def leave_button(t: Words, view: TableView) -> Json:
    question = plain(hand.leaving_question(t, view))
    return button_of(Action(actions.LEAVE, t("button-leave-table"), "danger"), confirm=question)


def buttons_of(offered: list[Action]) -> list[Json]:
    return [button_of(each) for each in offered]


def button_of(offered: Action, confirm: str | None = None) -> Json:
    return {"word": offered.word, "label": plain(offered.label), "style": offered.style, "confirm": confirm}
