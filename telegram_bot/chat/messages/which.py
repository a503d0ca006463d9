"""The menu that asks which table a command is for, or whether it is for the one that it names."""

from core.cup.view import CupView
from core.table.view import LobbyView, PausedView, TableView
from locales import Words
from telegram_bot.chat.messages.menus import way_out
from telegram_bot.chat.messages.screen import Screen, button, screen
from telegram_bot.screens import cup, dates
from telegram_bot.screens.content import lines
from telegram_bot.screens.names import group_title, host_of, names_of, table_name, title_of

_MOST_LISTED, _MOST_NAMES = 12, 4
_QUESTIONS = {
    "end": "ask-end",
    "pause": "ask-pause",
    "kick": "ask-kick",
    "leave": "ask-leave-table",
}  # for a menu of one table


def which(
    t: Words,
    command: str,
    views: list[TableView | CupView],
    lesson: TableView | None,
    private: bool,
    asker: int,
) -> Screen:
    """The views are the asker's own, so that each line can say what the command would cost them."""
    views = views[-_MOST_LISTED:]
    names = _numbered(t, [_name(t, view, private) for view in views])
    if command in _QUESTIONS and len(views) == 1 and not lesson:
        heading = t(_QUESTIONS[command], table=names[0])
    else:
        heading = t("which-table", command=command)
    rows = [
        [button(t, t("button-which", command=command, table=name), view.id, 0, f"which/{command}")]
        for view, name in zip(views, names, strict=True)
    ]
    if lesson:
        rows.append([button(t, t("lesson-title"), lesson.id, lesson.step, "lesson/pause")])
    described = lines(*(_line(t, command, view, name) for view, name in zip(views, names, strict=True)))
    return screen(t, [heading, described], [*rows, way_out(t, asker)])


def _name(t: Words, view: TableView | CupView, private: bool) -> str:
    if isinstance(view, TableView):
        return title_of(t, view) if private else table_name(t, view)
    name = cup.name(t, view)
    return t("table-title", table=name, group=group_title(t, view.title)) if private else name


def _numbered(t: Words, names: list[str]) -> list[str]:
    """One host may have several paused tables."""
    return [
        f"{name} ({t.digits(names[: index + 1].count(name))})" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


def _line(t: Words, command: str, view: TableView | CupView, name: str) -> str:
    if isinstance(view, CupView):
        when = (
            t("cup-set-for", when=dates.day_and_hour(t, view.set_for))
            if view.set_for and not view.rounds
            else ""
        )
        return lines(t("which-line-cup", table=name, count=len(view.entrants)), when)
    state = (
        "paused" if isinstance(view, PausedView) else "lobby" if isinstance(view, LobbyView) else "playing"
    )
    players = [names_of(t, view)[player.id] for player in view.present[:_MOST_NAMES]] or [host_of(t, view)]
    cost = t("leaving-is-a-loss") if command in ("end", "leave") and view.leaving_is_a_loss else ""
    if command in ("end", "leave") and view.terms.is_daily:
        cost = lines(cost, t("leaving-ends-the-try"))
    names, more = t("list-comma").join(players), len(view.present) - len(players)
    if more > 0:
        names = t("list-and-more", names=names, count=more)
    return lines(t("which-line", state=state, table=name, names=names), cost)
