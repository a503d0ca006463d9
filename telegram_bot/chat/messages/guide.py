"""The messages that explain: the greeting, the commands and the rules."""

import html
from collections.abc import Callable

from core.rules import Rule
from core.table.state import Options
from locales import LANGUAGES, Words, words
from telegram_bot.chat.messages import ways
from telegram_bot.chat.messages.screen import Screen, button, screen
from telegram_bot.screens.content import lines
from telegram_bot.screens.lobby import summary

GREETING = "hello"  # the subject of its buttons
GROUP_MENU = (
    "new",
    "cup",
    "table",
    "pause",
    "resume",
    "leave",
    "end",
    "kick",
    "ban",
    "unban",
    "settings",
    "top",
    "stats",
    "notify",
    "rules",
    "help",
)
PRIVATE_MENU = (
    "start",
    "friends",
    "random",
    "daily",
    "new",
    "learn",
    "leave",
    "end",
    "settings",
    "stats",
    "rules",
    "help",
    "forget",
)
_HELP_IN_A_GROUP = ("new", "table", "leave", "end", "cup", "top", "rules")

# Each paragraph of the official rules, and the house rules that put another in its place.
_PARAGRAPHS: dict[str, tuple[Rule, ...]] = {
    "goal": (),
    "play": (),
    "draw": (Rule.DRAW_TO_MATCH, Rule.FORCE_PLAY),
    "cards": (),
    "four": (Rule.NO_BLUFF,),
    "uno": (),
    "points": (),
}


def hello(t: Words, bot: str, has_inline_mode: bool, seats_strangers: bool) -> Screen:
    languages = [
        button(t, f"🌐 {words(code)('language-name')}", GREETING, 0, f"language/{code}")
        for code in LANGUAGES
        if code != t.language
    ]
    return screen(
        t,
        [t("hello")],
        [
            [ways.with_friends(t), *([ways.with_strangers(t)] if seats_strangers else [])],
            [ways.in_a_group(t, bot), *([ways.in_any_chat(t)] if has_inline_mode else [])],
            [ways.daily(t), button(t, t("button-play-alone"), "", 0, "new")],
            [button(t, t("button-learn"), "", 0, "learn"), *languages],
        ],
    )


def commands(
    t: Words,
    private: bool,
    written: Callable[[str], str],
    contact: str | None = None,
    seats_strangers: bool = True,
) -> Screen:
    listed = (
        t("help-line", command=written(name), what=what)
        for name, what in menu(t, private, seats_strangers)
        if name != "help" and (private or name in _HELP_IN_A_GROUP)
    )
    return screen(
        t,
        [
            t("help"),
            lines(*listed, "" if private else t("help-more")),
            t("help-contact", contact=f"\u2068{html.escape(contact)}\u2069") if contact else "",
        ],
    )


def menu(t: Words, private: bool, seats_strangers: bool = True) -> list[tuple[str, str]]:
    """Each command, with what it does."""
    chat, names = ("private", PRIVATE_MENU) if private else ("group", GROUP_MENU)
    return [(name, t(f"command-{name}", chat=chat)) for name in names if name != "random" or seats_strangers]


def rules(t: Words, options: Options, table: str = "") -> Screen:
    official = [
        t(f"rules-{name}-bent" if options.rules.intersection(benders) else f"rules-{name}")
        for name, benders in _PARAGRAPHS.items()
    ]
    house = [
        t("rules-house-line", name=t(f"rule-{r}"), about=t(f"rule-{r}-about"))
        for r in Rule
        if r in options.rules
    ]
    timer = t("rules-timer", time=t("choice-timer", seconds=options.timer)) if options.timer else ""
    ending = lines(t("rules-house"), *house) if house else t("rules-no-stacking")
    return screen(
        t,
        [
            lines(t("rules-of", table=table) if table else t("rules"), summary(t, options)),
            *official,
            ending,
            timer,
        ],
    )
