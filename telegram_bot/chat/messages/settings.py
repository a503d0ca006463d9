"""The settings panel, and the choice of one's own language."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.cup.state import LONGEST_TURN
from core.rules import Rule
from core.table.state import SLOW_TIMER, Options
from locales import LANGUAGES, Words, words
from telegram_bot.chat.messages.screen import Button, Screen, button, in_rows, screen
from telegram_bot.screens.content import lines, switch
from telegram_bot.screens.lobby import summary
from telegram_bot.screens.names import isolated
from telegram_bot.storage.documents.group import NO_GROUP, PRESETS, TARGETS, TIMERS, Group, Looks, preset_of
from telegram_bot.storage.documents.person import Person, Preferences

PAGES = ("main", "rules", "group")


def overview(t: Words, group: Group, topic: int) -> Screen:
    """What the group sees of /settings."""
    locked = t("settings-locked") if group.locked else ""
    row = [button(t, t("button-change-settings"), group.id, topic, "panel")]
    return screen(t, [lines(t("settings"), summary(t, group.options)), locked], [row])


@dataclass(frozen=True, kw_only=True)
class Panel:
    """What a panel shows: a group's defaults, or one lobby's or sign-up's own settings."""

    group: Group
    topic: int
    options: Options
    looks: Looks
    lobby: str = ""  # its id
    name: str = ""  # of the lobby
    is_cup: bool = False
    is_alone: bool = False  # they are a person's settings for games alone
    is_playing: bool = False  # a game is under way that they won't change
    is_admin: bool = False
    way_back: str | None = None  # a link to the lobby


def panel(t: Words, shown: Panel, page: str) -> Screen:
    group, options, looks, alone = shown.group, shown.options, shown.looks, shown.is_alone
    later = t("settings-next-game") if shown.is_playing else ""

    def key(label: str, setting: str, style: str | None = None) -> Button:
        return button(t, label, shown.lobby or group.id, shown.topic, f"set/{setting}", style=style)

    def choice(label: str, name: str, value: object, chosen: object) -> Button:
        is_chosen = value == chosen
        return key(_ticked(label, is_chosen), f"{page}/{name}/{value}", "success" if is_chosen else None)

    def switches(prefix: str, states: dict[str, bool]) -> tuple[list[str], list[Sequence[Button]]]:
        labels = {name: t(f"{prefix}-{name}") for name in states}
        told = [
            lines(switch(f"<b>{labels[n]}</b>", on), t(f"{prefix}-{n}-about")) for n, on in states.items()
        ]
        return told, in_rows(
            [key(switch(labels[n], on), f"{page}/{n}/{int(not on)}") for n, on in states.items()], 2
        )

    pages = [name for name in PAGES if name != "group" or not (alone or group.id == NO_GROUP)]
    tabs = [key(t("settings-page", page=name), name, "primary" if name == page else None) for name in pages]
    if shown.way_back:
        done = button(t, t("button-back-to-game"), url=shown.way_back)
    else:
        done = button(t, t("button-back-to-game"), shown.lobby, 0, "done")
    footer = [[done], tabs]  # In the last row, a second tap on it would land on a lobby's Leave.
    if page == "rules":
        told, rows = switches(
            "rule",
            {
                rule.value: rule in options.rules
                for rule in Rule
                if not (shown.is_cup and rule in (Rule.TEAMS, Rule.PLAY_ON))
                and (rule is not Rule.TEAMS or rule in group.options.rules)
            },
        )
        return screen(t, [t("settings-rules"), *told, later], [*rows, *footer])
    if page == "group":
        states = {"pictures": looks.pictures, "reactions": looks.reactions, "quiet": looks.quiet}
        told, rows = switches(
            "switch",
            states
            | {"locked": group.locked, "admins_open": group.admins_open, "weekly_post": group.weekly_post},
        )
        return screen(t, [t("settings-group"), *told], [*rows, *footer])
    tongues = [choice(words(code)("language-name"), "language", code, looks.language) for code in LANGUAGES]
    in_teams = Rule.TEAMS in options.rules
    teams = key(switch(t("button-teams"), in_teams), f"main/{Rule.TEAMS}/{int(not in_teams)}")
    # A cup always plays on for places, and has no target.
    presets = [name for name, rules in PRESETS.items() if not (shown.is_cup and Rule.PLAY_ON in rules)]
    rows = [
        [choice(t("preset", preset=name), "rules", name, preset_of(options)) for name in presets],
        [
            choice(t("choice-target", target=target), "target", target, options.target)
            for target in TARGETS
            if not shown.is_cup
        ],
        *in_rows(
            [choice(t("choice-timer", seconds=s), "timer", s, options.timer) for s in _timers(shown)], 3
        ),
        *in_rows(([teams] if shown.lobby and not shown.is_cup else []) + ([] if alone else tongues), 4),
        *footer,
    ]
    heading = t("settings-of", title=isolated(group.title)) if group.title else t("settings")
    if shown.name:
        heading = t("settings-of-table", title=shown.name)
    saved = (
        "settings-saved-cup" if shown.is_cup else "settings-saved" if shown.is_admin else "settings-saved-own"
    )
    about = lines(t("settings-about"), "" if shown.is_cup else t("settings-about-table"))
    how_long = t("settings-slow-here" if shown.lobby and options.is_slow else saved)
    return screen(t, [lines(heading, summary(t, options)), about, later or how_long], rows)


def _timers(shown: Panel) -> list[int]:
    """A slow game is a choice for one table, and never a default."""
    if shown.is_alone:
        return []
    if shown.is_cup:
        return [timer for timer in TIMERS if 0 < timer <= LONGEST_TURN]
    return [timer for timer in TIMERS if shown.lobby or timer < SLOW_TIMER]


def personal(t: Words, person: Person) -> Screen:
    names = {code: words(code)("language-name") for code in LANGUAGES} | {"auto": t("language-auto")}
    chosen = person.language or "auto"
    keys = [
        button(t, _ticked(name, code == chosen), "", 0, f"language/{code}") for code, name in names.items()
    ]
    rows = [*in_rows(keys, 3), *in_rows(preference_keys(t, person.preferences, "", 0), 2)]
    return screen(t, [t("choose-language"), t("choose-preferences")], rows)


def preference_keys(
    t: Words, chosen: Preferences, subject: str, step: int, alone: bool = False
) -> list[Button]:
    """The hand in the group is turned on from the group's table."""
    names = ["text_only"] if alone else ["text_only", "ring_less", "always_ring"]
    names += ["here"] if chosen.here and not alone else []
    names += [] if subject and "here" in names else ["fingerprints"]  # Over a hand there is room for four.
    states = {name: getattr(chosen, name) for name in names}
    return [
        button(t, switch(t(f"prefer-{name}"), on), subject, step, f"prefer/{name}/{int(not on)}")
        for name, on in states.items()
    ]


def _ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
