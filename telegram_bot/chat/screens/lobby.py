"""The lobby, in the group and in the private chats of those who have sat down."""

from functools import partial

from core.actions import JOIN, LEAVE
from core.computer import Level
from core.rules import Rule
from core.table.state import Options
from core.table.teams import SIDES
from core.table.view import BetweenHandsView, LobbyView, TableView
from locales import Words
from telegram_bot.chat.screens.names import host_of, names_of, title_of
from telegram_bot.chat.screens.screen import Button, Screen, button, lines, screen
from telegram_bot.storage.documents.group import preset_of

_MOST_IN_A_COLUMN = 5


def lobby(t: Words, view: LobbyView) -> Screen:
    key, options, host = partial(_key, t, view), view.options, host_of(t, view)
    has_computers = any(player.computer for player in view.players)
    add, settings = key("button-add-computer", "addbot"), key("button-settings", "settings")
    other_level = Level.EASY if options.level is Level.STRONG else Level.STRONG
    computers = [key("button-drop-computer", "dropbot"), key(f"button-{other_level}", f"level/{other_level}")]
    rows = [
        [] if view.alone else [key("button-join", JOIN, "primary"), key("button-leave", LEAVE)],
        [
            button(t, t("button-side", side=side), view.id, view.step, f"team/{side}")
            for side in (*SIDES, 0)
            if Rule.TEAMS in options.rules
        ],
        _shortcuts(t, view),
        *([[add, *computers], [settings]] if has_computers else [[add, settings]]),
        [key("button-deal", "deal", "success")],
    ]
    heading = t("lobby-alone") if view.alone else t("lobby", name=host)
    level = t("summary-level", level=options.level.value) if has_computers else ""
    hint = (
        "" if any(player.id == view.host for player in view.present) else t("lobby-host-unseated", name=host)
    )
    return screen(t, [heading, lines(_seats(t, view), hint), lines(summary(t, options), level)], rows)


def _shortcuts(t: Words, view: LobbyView) -> list[Button]:
    key, options = partial(_key, t, view), view.options
    is_party, in_teams = preset_of(options) == "party", Rule.TEAMS in options.rules
    return [
        key("button-one-hand", "target/0") if options.target else key("button-to-500", "target/500"),
        key("button-official", "rules/official") if is_party else key("button-party", "rules/party"),
        key("button-no-teams", "team/off") if in_teams else key("button-teams", "team/on"),
    ]


def seated_in_lobby(t: Words, view: LobbyView, tips: str) -> Screen:
    """What a seated person sees in private until the deal."""
    deal = button(t, t("button-deal"), view.id, view.step, "deal", style="success")
    leave = button(t, t("button-leave"), view.id, view.step, LEAVE)
    paragraphs = [t("seated", title=title_of(t, view)), _seats(t, view), summary(t, view.options), tips]
    return screen(t, paragraphs, [[deal, leave] if view.viewer == view.host else [leave]])


def seated_for_next(t: Words, view: TableView, tips: str) -> Screen:
    leave = button(t, t("button-leave"), view.id, view.step, LEAVE)
    is_awaited = isinstance(view, BetweenHandsView) and view.viewer in view.unready
    ready = [button(t, t("button-next"), view.id, view.step, "next", style="success")] * is_awaited
    return screen(t, [t("seated-for-next", title=title_of(t, view)), tips], [[*ready, leave]])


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


def _seats(t: Words, view: LobbyView) -> str:
    names, sides = names_of(t, view), view.sides if Rule.TEAMS in view.options.rules else {}
    separator = "\n" if len(view.present) <= _MOST_IN_A_COLUMN else t("list-comma")
    return separator.join(
        (
            t(
                "lobby-seat",
                number=number,
                name=t("seat-team", name=names[id], team=sides[id]) if id in sides else names[id],
            )
            + (" 👑" if id == view.host else "")
            for number, id in enumerate((player.id for player in view.present), 1)
        )
    )


def _key(t: Words, view: LobbyView, label: str, word: str, style: str | None = None) -> Button:
    return button(t, t(label), view.id, view.step, word, style=style)
