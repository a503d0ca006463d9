"""A lobby on the page: its seats, and what it will be played with."""

from core.actions import JOIN, LEAVE
from core.computer import Level
from core.rules import MAX_PLAYERS, Rule
from core.table.state import Options
from core.table.strangers import SEATS
from core.table.view import LobbyView
from locales import Words
from telegram_bot.screens import lobby
from telegram_bot.screens.content import Action, action, plain
from telegram_bot.screens.names import host_of, plain_names
from telegram_bot.storage.documents.group import PRESETS, TARGETS, TIMERS, preset_of
from telegram_bot.web.buttons import SHARE, Json, button_of, buttons_of
from telegram_bot.web.sheet_state import chair, sheet, status, texts


def of_lobby(t: Words, view: LobbyView) -> Json:
    shown, names, is_seated = lobby.lobby(t, view), plain_names(t, view), view.is_seated(view.viewer)
    is_host, sides = view.viewer == view.host, view.sides if shown.sides else {}
    computers = sum(bool(player.computer) for player in view.present)
    has_room = len(view.present) < MAX_PLAYERS
    may_add = (is_seated or is_host) and has_room and computers < view.terms.most_computers
    seats = {
        "chairs": [
            chair(
                names[player.id],
                me=player.id == view.viewer,
                host=player.id == view.host,
                computer=bool(player.computer),
                team=sides.get(player.id),
            )
            for player in view.present
        ],
        "has_room": has_room and view.terms.is_shared,
        "add": button_of(shown.add_computer) if may_add else None,
        "drop": button_of(shown.computers[0]) if computers and is_host else None,
        "sides": [
            _choice(side.word, side.label, side.word == f"team/{sides.get(view.viewer or 0, 0)}")
            for side in shown.sides
            if is_seated
        ],
    }
    deal = shown.deal if is_host and is_seated else action(t, "deal")
    waits = t("page-host-deals", name=host_of(t, view)) if is_seated and not is_host else ""
    share = [action(t, SHARE, "primary")] if view.terms.has_link else []
    return sheet(
        "lobby",
        shown.paragraphs,
        [[*share, deal] if is_seated else [action(t, JOIN, "primary"), deal]],
        headline=texts(shown.paragraphs[:1]),
        seats=seats,
        terms=terms(t, view.options, view.terms.is_shared),
        settings=_settings(t, view, computers > 0),
        status=status(waits),
    ) | {"more": leaving(t, is_seated and view.terms.is_shared)}


def of_waiting(t: Words, view: LobbyView) -> Json:
    """Among strangers there is nothing to choose."""
    names, (paragraphs, (_, give_up)) = plain_names(t, view), lobby.waiting_for_strangers(t, view)
    chairs = [chair(names[player.id], me=player.id == view.viewer, host=False) for player in view.present]
    return sheet(
        "lobby",
        paragraphs,
        [],
        headline=texts([t("page-strangers-waiting")]),
        seats={"chairs": chairs, "has_room": True, "most": SEATS, "add": None, "drop": None, "sides": []},
        terms=terms(t, view.options),
        status=status(
            t("page-strangers-found" if len(chairs) > 1 else "page-strangers-deal"), until=view.deals_at
        ),
    ) | {"buttons": [[button_of(give_up, confirm=t("page-give-up-waiting"))]]}


def leaving(t: Words, is_seated: bool) -> list[list[Json]]:
    """It goes in the menu, so that it never comes under a second tap on Join or Again."""
    return [buttons_of([action(t, LEAVE, "danger")])] if is_seated else []


def terms(t: Words, options: Options, is_timed: bool = True) -> list[str]:
    """What is in force, in a few words each."""
    rules = [t(f"rule-{rule}") for rule in Rule if rule in options.rules]
    return texts(
        [
            t("page-timer", time=t("choice-timer", seconds=options.timer)) if is_timed else "",
            t("summary-target", target=options.target),
            *(rules or [t("summary-rules", preset="official")]),
        ]
    )


def _settings(t: Words, view: LobbyView, has_computers: bool) -> list[Json]:
    """Anyone is offered them, since only a tap finds out who is an admin."""
    options = view.options
    groups = {
        "timer": [
            _choice(f"timer/{seconds}", t("choice-timer", seconds=seconds), seconds == options.timer)
            for seconds in TIMERS
            if view.terms.is_shared
        ],
        "target": [
            _choice(f"target/{target}", t("choice-target", target=target), target == options.target)
            for target in TARGETS
        ],
        "level": [
            _choice(f"level/{level}", t(f"button-{level}"), level is options.level)
            for level in Level
            if has_computers
        ],
        "presets": [
            _choice(f"rules/{name}", t("summary-rules", preset=name), name == preset_of(options))
            for name in PRESETS
        ],
        "rules": [_switch(t, rule, rule in options.rules) for rule in Rule],
    }
    return [
        {"title": t(f"page-settings-{name}"), "choices": choices}
        for name, choices in groups.items()
        if choices
    ]


def _switch(t: Words, rule: Rule, is_on: bool) -> Json:
    """Its word names the other state."""
    word = f"team/{'off' if is_on else 'on'}" if rule is Rule.TEAMS else f"rule/{rule}/{int(not is_on)}"
    return _choice(word, t(f"rule-{rule}"), is_on) | {"about": plain(t(f"rule-{rule}-about"))}


def _choice(word: str, label: str, is_on: bool) -> Json:
    return button_of(Action(word, label)) | {"on": is_on}
