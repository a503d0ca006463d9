"""The lobby, and waiting for a hand."""

from typing import NamedTuple

from core.actions import JOIN, LEAVE
from core.computer import Level
from core.rules import Rule
from core.table.state import Options
from core.table.teams import SIDES
from core.table.view import BetweenHandsView, LobbyView, TableView
from locales import Words
from telegram_bot.screens.content import Action, Content, action, in_lines, lines, switch
from telegram_bot.screens.names import host_of, names_of, title_of
from telegram_bot.storage.documents.group import preset_of

_MOST_IN_A_COLUMN = 4


class Lobby(NamedTuple):
    paragraphs: list[str]
    sides: list[Action]
    options: list[Action]  # switches
    add_computer: Action
    computers: list[Action]  # for those that there are
    deal: Action


def lobby(t: Words, view: LobbyView) -> Lobby:
    options, host = view.options, host_of(t, view)
    has_computers = any(player.computer for player in view.players)
    computers = []
    if has_computers:
        other = Level.EASY if options.level is Level.STRONG else Level.STRONG
        computers = [
            Action("dropbot", t("button-drop-computer")),
            Action(f"level/{other}", t(f"button-{other}")),
        ]
    sides = (*SIDES, 0) if Rule.TEAMS in options.rules else ()
    heading = (
        t("lobby-slow" if options.is_slow else "lobby", name=host)
        if view.terms.is_shared
        else t("lobby-alone")
    )
    level = t("summary-level", level=options.level.value) if has_computers else ""
    hint = "" if view.is_seated(view.host) else t("lobby-host-unseated", name=host)
    return Lobby(
        paragraphs=[
            heading,
            lines(_seats(t, view), hint or _awaited(t, view)),
            lines(summary(t, options), level),
        ],
        sides=[Action(f"team/{side}", t("button-side", side=side)) for side in sides],
        options=_shortcuts(t, options),
        add_computer=Action("addbot", t("button-add-computer")),
        computers=computers,
        deal=action(t, "deal", "success"),
    )


def seat_actions(t: Words) -> list[Action]:
    """A screen that many people share has to offer both."""
    return [action(t, JOIN, "primary"), action(t, LEAVE)]


def seated_in_lobby(t: Words, view: LobbyView) -> Content:
    """What a seated person sees in private until the deal."""
    paragraphs = [
        t("seated", title=title_of(t, view)),
        lines(_seats(t, view), _awaited(t, view)),
        summary(t, view.options),
    ]
    # Leaving never has the whole row, or it would come under a second tap on Again.
    first = action(t, "deal", "success") if view.viewer == view.host else Action("gap", t("button-is-ready"))
    return Content(paragraphs, [first, action(t, LEAVE)])


def waiting_for_strangers(t: Words, view: LobbyView) -> Content:
    heading = t("strangers-found" if len(view.present) > 1 else "strangers-waiting")
    paragraphs = [heading, lines(_seats(t, view), t("strangers-nickname")), summary(t, view.options)]
    return Content(paragraphs, [Action("gap", t("button-looking")), Action(LEAVE, t("button-cancel"))])


def seated_for_next(t: Words, view: TableView) -> Content:
    is_awaited = isinstance(view, BetweenHandsView) and view.viewer in view.unready
    ready = [action(t, "next", "success")] if is_awaited else []
    if isinstance(view, BetweenHandsView) and not is_awaited:  # Or leaving would come under the finger.
        ready = [Action("gap", t("button-is-ready"))]
    is_odd = Rule.TEAMS in view.options.rules and len(view.present) % 2 == 1
    return Content(
        [t("seated-for-next", title=title_of(t, view)), t("seated-needs-pair") if is_odd else ""],
        [*ready, action(t, LEAVE)],
    )


def _shortcuts(t: Words, options: Options) -> list[Action]:
    """Each shows what is in force, and its word names the other state."""
    preset, in_teams, target = preset_of(options), Rule.TEAMS in options.rules, options.target
    presets = [
        Action(
            "rules/official" if preset == name else f"rules/{name}",
            switch(t(f"button-{name}"), preset == name),
        )
        for name in ("friendly", "party")
    ]
    return [
        *presets,
        Action(
            "target/0" if target else "target/500",
            switch(t("button-to-target", target=target or 500), bool(target)),
        ),
        Action("team/off" if in_teams else "team/on", switch(t("button-teams"), in_teams)),
    ]


def summary(t: Words, options: Options) -> str:
    rules = [t(f"rule-{rule}") for rule in Rule if rule in options.rules]
    return lines(
        t("list-comma").join(
            (
                t("summary-target", target=options.target),
                t("summary-rules", preset=preset_of(options)),
                t("summary-timer", seconds=options.timer),
            )
        ),
        t("summary-house-rules", rules=t.listed(rules)) if rules else "",
    )


def _awaited(t: Words, view: LobbyView) -> str:
    return t("lobby-deals-by-itself", count=len(view.awaited)) if view.awaited else ""


def _seats(t: Words, view: LobbyView) -> str:
    names, sides = names_of(t, view), view.sides if Rule.TEAMS in view.options.rules else {}
    seats = []
    for number, id in enumerate((player.id for player in view.present), 1):
        name = t("seat-team", name=names[id], team=sides[id]) if id in sides else names[id]
        seats.append(t("lobby-seat", number=number, name=name) + (" 👑" if id == view.host else ""))
    return in_lines(t, seats, 1 if len(seats) <= _MOST_IN_A_COLUMN else 2)
