"""The short messages: a sentence or two, and perhaps a row of buttons."""

from core.table.results import ANONYMOUS
from core.table.view import BetweenHandsView, ClosedView, TableView
from locales import Words
from telegram_bot.chat.messages import ways
from telegram_bot.chat.messages.result import onward
from telegram_bot.chat.messages.screen import Button, Screen, button, buttons, in_rows, screen
from telegram_bot.screens.content import Action, action, lines
from telegram_bot.screens.names import host_of, isolated, names_of, table_name, told_apart_by_id

_MOST_LISTED = 40


def sentence(t: Words, message: str, /, **arguments: str | int) -> Screen:
    return screen(t, [t(message, **arguments)])


def welcome(t: Words) -> Screen:
    return _offer_a_table(t, "welcome")


def unmask(t: Words) -> Screen:
    """An anonymous admin's tap, unlike their message, tells who they are."""
    return _offer_a_table(t, "new-masked")


def between_hands(t: Words, view: BetweenHandsView) -> Screen:
    text = lines(t("result-title", title=table_name(t, view)), t("table-between-hands"))
    return screen(t, [text], onward(t, view, view.step, view.number, over=False))


def table_is_open(t: Words, view: TableView, command: str, slow_is_free: bool, is_full: bool) -> Screen:
    slow = [button(t, t("button-new-slow"), "", 0, "new/slow")] if slow_is_free else []
    return screen(
        t,
        [t("table-is-open", name=table_name(t, view), table=command)],
        [[another_table(t)] if is_full else [], slow],
    )


def another_table(t: Words) -> Button:
    """For those in a group who are left out of its table or its cup."""
    return ways.with_friends(t, "button-another-table")


def another_table_is_open(t: Words, view: TableView, link: str) -> Screen:
    join = button(t, t("button-join"), url=link, style="primary")
    return screen(t, [t("another-table", name=host_of(t, view))], [[join]])


def of_table(t: Words, view: TableView, asker: int) -> Screen:
    """What a group does with commands. The last row asks first, and a question's last row is its way out."""
    is_open = not isinstance(view, ClosedView)
    reading = [Action("which/rules", t("button-rules"))] if is_open else []
    reading += [action(t, "top")] if view.terms.has_leaderboard else []
    grave = (
        [Action("which/kick", t("button-kick")), Action("ask/end", t("button-end"))]
        if asker == view.host
        else []
    )
    grave += [Action("ask/leave", t("button-leave-table"))] if view.is_seated(asker) else []
    rows = [
        buttons(t, view.id, view.step, reading),
        way_out(t, asker),
        buttons(t, view.id, view.step, grave if is_open else []),
    ]
    return screen(t, [t("result-title", title=table_name(t, view))], rows)


def whom_to_kick(t: Words, view: TableView, players: list[int], asker: int) -> Screen:
    names = names_of(t, view)
    keys = [button(t, names[id], view.id, view.step, f"kick/{id}") for id in players]
    return screen(t, [t("kick-whom", table=table_name(t, view))], [*in_rows(keys, 2), way_out(t, asker)])


def whom(
    t: Words, message: str, group: int, word: str, names: dict[int, str], asker: int, everyone: bool = False
) -> Screen:
    labels = list(told_apart_by_id(t, names).items())[:_MOST_LISTED]
    keys = [button(t, isolated(name), group, 0, f"{word}/{id}") for id, name in labels]
    last = [button(t, t("button-everyone"), group, 0, f"{word}/all")] if everyone else []
    return screen(t, [t(message)], [*in_rows(keys, 2), last + way_out(t, asker)])


def clear_confirmation(t: Words, group: int, asker: int) -> Screen:
    yes = button(t, t("button-forget-yes"), group, 0, "clear/everyone", style="danger")
    return screen(t, [t("clear-all")], [[yes], way_out(t, asker)])


def restart_confirmation(t: Words, view: TableView) -> Screen:
    restart = button(t, t("button-restart"), view.id, view.step, "restart", style="danger")
    cost = t("leaving-is-a-loss") if view.leaving_is_a_loss else ""
    return screen(
        t, [lines(t("game-alone-is-open"), cost)], [[restart], way_out(t, view.viewer or ANONYMOUS)]
    )


def start_confirmation(t: Words, cup: str, question: str, asker: int, step: int) -> Screen:
    start = button(t, t("button-start-now"), cup, step, "deal/now", style="danger")
    return screen(t, [question], [[start], way_out(t, asker, step)])


def way_out(t: Words, asker: int, step: int = 0) -> list[Button]:
    """Its subject makes the whole menu the asker's own. An anonymous admin's is open to any admin."""
    return [button(t, t("button-cancel"), "" if asker == ANONYMOUS else asker, step, "cancel")]


def notify_on(t: Words, name: str, command: str, link: str | None, group: int) -> Screen:
    if link:
        return in_private(t, "notify-needs-start", link, name=name)
    always = button(t, t("button-notify-always"), group, 0, "notify/always")
    return screen(t, [t("notify-on", name=name, command=command)], [[always]])


def in_private(t: Words, message: str, link: str, /, **arguments: str) -> Screen:
    return screen(t, [t(message, **arguments)], [[button(t, t("button-to-private"), url=link)]])


def forget_confirmation(t: Words, person: int) -> Screen:
    yes = button(t, t("button-forget-yes"), person, 0, "forget/yes", style="danger")
    return screen(t, [t("forget")], [[yes, button(t, t("button-forget-no"), person, 0, "forget/no")]])


def _offer_a_table(t: Words, message: str) -> Screen:
    return screen(t, [t(message)], [[button(t, t("button-new"), "", 0, "new", style="primary")]])
