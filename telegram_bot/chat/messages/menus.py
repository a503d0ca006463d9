"""The short messages: a sentence or two, and perhaps a row of buttons."""

from core.table.view import BetweenHandsView, PausedView, TableView
from core.table.view import view as view_of
from locales import Words
from telegram_bot.chat.messages.result import onward
from telegram_bot.chat.messages.screen import Button, Screen, button, in_rows, screen
from telegram_bot.screens.names import host_of, isolated, names_of, title_of, told_apart_by_id
from telegram_bot.storage.documents.game import Contest, CupGame

_MOST_LISTED = 40


def sentence(t: Words, message: str, /, **arguments: str | int) -> Screen:
    return screen(t, [t(message, **arguments)])


def welcome(t: Words) -> Screen:
    return _offer_a_table(t, "welcome")


def unmask(t: Words) -> Screen:
    """An anonymous admin's tap, unlike their message, tells who they are."""
    return _offer_a_table(t, "new-masked")


def between_hands(t: Words, view: BetweenHandsView) -> Screen:
    return screen(t, [t("table-between-hands")], onward(t, view, view.step, view.number, over=False))


def which_table(
    t: Words,
    command: str,
    subjects: list[Contest],
    lesson: TableView | None,
    private: bool,
    asker: int,
) -> Screen:
    rows = [
        [button(t, _label(t, subject, private), subject.id, 0, f"which/{command}")]
        for subject in subjects[-20:]
    ]
    rows += [[button(t, t("lesson-title"), lesson.id, lesson.step, "lesson/pause")]] if lesson else []
    return screen(t, [t("leave-which" if command == "leave" else "which-table")], [*rows, _way_out(t, asker)])


def table_is_open(t: Words, table: str, slow_is_free: bool) -> Screen:
    slow = [button(t, t("button-new-slow"), "", 0, "new/slow")] if slow_is_free else []
    return screen(t, [t("table-is-open", table=table)], [slow])


def _label(t: Words, subject: Contest, private: bool) -> str:
    if isinstance(subject, CupGame):
        return t("label-cup", title=isolated(subject.cup.title))
    seen = view_of(subject.table)
    kind = "paused" if isinstance(seen, PausedView) else "slow" if seen.options.is_slow else "quick"
    name = (
        title_of(t, seen)
        if private
        else t.listed([names_of(t, seen)[p.id] for p in seen.present[:3]] or [host_of(t, seen)])
    )
    return t("label-table", kind=kind, name=name)


def whom_to_kick(t: Words, view: TableView, players: list[int]) -> Screen:
    names = names_of(t, view)
    keys = [button(t, names[id], view.id, view.step, f"kick/{id}") for id in players]
    return screen(t, [t("kick-whom")], [*in_rows(keys, 2), _way_out(t)])


def whom(
    t: Words, message: str, group: int, word: str, names: dict[int, str], everyone: bool = False
) -> Screen:
    labels = list(told_apart_by_id(t, names).items())[:_MOST_LISTED]
    keys = [button(t, isolated(name), group, 0, f"{word}/{id}") for id, name in labels]
    last = [button(t, t("button-everyone"), group, 0, f"{word}/all")] if everyone else []
    return screen(t, [t(message)], [*in_rows(keys, 2), last + _way_out(t)])


def clear_confirmation(t: Words, group: int) -> Screen:
    yes = button(t, t("button-forget-yes"), group, 0, "clear/everyone", style="danger")
    return screen(t, [t("clear-all")], [[yes], _way_out(t)])


def restart_confirmation(t: Words, view: TableView) -> Screen:
    restart = button(t, t("button-restart"), view.id, view.step, "restart", style="danger")
    return screen(t, [t("game-alone-is-open")], [[restart, *_way_out(t)]])


def _way_out(t: Words, asker: int | str = "") -> list[Button]:
    return [button(t, t("button-cancel"), asker, 0, "cancel")]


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
