"""The settings panel, and the choice of one's own language."""

from collections.abc import Sequence

from core.rules import Rule
from locales import LANGUAGES, Words, words
from telegram_bot.chat.messages.screen import Button, Screen, button, in_rows, screen
from telegram_bot.screens.content import lines
from telegram_bot.screens.lobby import summary
from telegram_bot.screens.names import isolated
from telegram_bot.storage.documents.group import PRESETS, TARGETS, TIMERS, Choices, Group, preset_of
from telegram_bot.storage.documents.person import Person, Preferences

PAGES = ("main", "rules", "group")


def overview(t: Words, group: Group, topic: int) -> Screen:
    """What the group sees of /settings."""
    locked = t("settings-locked") if group.locked else ""
    row = [button(t, t("button-change-settings"), group.id, topic, "panel")]
    return screen(t, [lines(t("settings"), summary(t, group.options)), locked], [row])


def panel(
    t: Words,
    group: Group,
    chosen: Choices,
    topic: int,
    page: str,
    is_playing: bool,
    own: bool,
    in_lobby: bool,
    alone: bool,
) -> Screen:
    """`own` is for a host whose choices aren't the group's, and `alone` for a person's games alone."""
    options, looks = chosen.options, chosen.looks
    later = t("settings-next-game") if is_playing else ""

    def key(label: str, setting: str) -> Button:
        return button(t, label, group.id, topic, f"set/{setting}")

    def choice(label: str, name: str, value: object, chosen: object) -> Button:
        return key(_ticked(label, value == chosen), f"{page}/{name}/{value}")

    def switches(prefix: str, states: dict[str, bool]) -> tuple[list[str], list[Sequence[Button]]]:
        signs = {name: "✅" if on else "⬜" for name, on in states.items()}
        labels = {name: t(f"{prefix}-{name}") for name in states}
        told = [lines(f"{signs[n]} <b>{labels[n]}</b>", t(f"{prefix}-{n}-about")) for n in states]
        return told, in_rows(
            [key(f"{signs[n]} {labels[n]}", f"{page}/{n}/{int(not on)}") for n, on in states.items()], 2
        )

    back = [key(t("button-back"), "main")]
    if page == "rules":
        told, rows = switches(
            "rule",
            {
                rule.value: rule in options.rules
                for rule in Rule
                if rule is not Rule.TEAMS or rule in group.options.rules
            },
        )
        return screen(t, [t("settings-rules"), *told, later], [*rows, back])
    if page == "group":
        states = {"pictures": looks.pictures, "reactions": looks.reactions, "quiet": looks.quiet}
        told, rows = switches("switch", states | {"locked": group.locked, "admins_open": group.admins_open})
        return screen(t, [t("settings-group"), *told], [*rows, back])
    tongues = [choice(words(code)("language-name"), "language", code, looks.language) for code in LANGUAGES]
    in_teams = Rule.TEAMS in options.rules
    teams = key(_ticked(t("button-teams"), in_teams), f"main/{Rule.TEAMS}/{int(not in_teams)}")
    rows = [
        [choice(t("preset", preset=name), "rules", name, preset_of(options)) for name in PRESETS],
        [choice(t("choice-target", target=target), "target", target, options.target) for target in TARGETS],
        *in_rows(
            [choice(t("choice-timer", seconds=s), "timer", s, options.timer) for s in TIMERS if not alone], 4
        ),
        *in_rows(([teams] if in_lobby else []) + ([] if alone else tongues), 4),
        [
            key(t("button-house-rules"), "rules"),
            *([] if alone else [key(t("button-group-settings"), "group")]),
        ],
    ]
    heading = t("settings-of", title=isolated(group.title)) if group.title else t("settings")
    about = lines(t("settings-about"), "" if alone else t("settings-about-group"))
    return screen(
        t,
        [
            lines(heading, summary(t, options)),
            about,
            later or t("settings-saved-own" if own else "settings-saved"),
        ],
        rows,
    )


def personal(t: Words, person: Person) -> Screen:
    names = {code: words(code)("language-name") for code in LANGUAGES} | {"auto": t("language-auto")}
    chosen = person.language or "auto"
    keys = [
        button(t, _ticked(name, code == chosen), "", 0, f"language/{code}") for code, name in names.items()
    ]
    rows = [*in_rows(keys, 3), *in_rows(preference_keys(t, person.preferences, "", 0), 1)]
    return screen(t, [t("choose-language"), t("choose-preferences")], rows)


def preference_keys(
    t: Words, chosen: Preferences, subject: str, step: int, alone: bool = False
) -> list[Button]:
    """The hand in the group is turned on from the group's table."""
    states = {"text_only": chosen.text_only}
    if not alone:
        states |= {"always_ring": chosen.always_ring} | ({"here": True} if chosen.here else {})
    return [
        button(t, _ticked(t(f"prefer-{name}"), on), subject, step, f"prefer/{name}/{int(not on)}")
        for name, on in states.items()
    ]


def _ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
