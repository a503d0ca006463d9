"""The messages that explain: the greeting, the commands and the rules."""

from collections.abc import Callable

from core.rules import Rule
from locales import Words
from telegram_bot import links
from telegram_bot.documents.group import Options
from telegram_bot.screens.lobby import summary
from telegram_bot.screens.screen import Screen, button, lines, screen

GROUP_MENU = ("new", "table", "leave", "end", "kick", "settings", "top", "stats", "notify", "rules", "help")
PRIVATE_MENU = ("start", "new", "learn", "leave", "end", "settings", "stats", "rules", "help", "forget")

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


def hello(t: Words, bot: str) -> Screen:
    add = button(t, t("button-add-to-group"), url=links.add_to_group(bot), style="primary")
    return screen(
        t,
        [t("hello")],
        [
            [button(t, t("button-learn"), "", 0, "learn")],
            [button(t, t("button-play-alone"), "", 0, "new")],
            [add],
        ],
    )


def commands(t: Words, private: bool, written: Callable[[str], str]) -> Screen:
    menu = PRIVATE_MENU if private else GROUP_MENU
    listed = (t("help-line", command=written(name), what=description(t, name, private)) for name in menu)
    return screen(t, [t("help"), lines(*listed)])


def description(t: Words, command: str, private: bool) -> str:
    return t(f"command-{command}", chat="private" if private else "group")


def rules(t: Words, options: Options) -> Screen:
    official = [
        t(f"rules-{name}-bent" if options.rules.intersection(benders) else f"rules-{name}")
        for name, benders in _PARAGRAPHS.items()
    ]
    house = [
        t("rules-house-line", name=t(f"rule-{r}"), about=t(f"rule-{r}-about"))
        for r in Rule
        if r in options.rules
    ]
    timer = t("rules-timer", seconds=options.timer) if options.timer else ""
    ending = lines(t("rules-house"), *house) if house else t("rules-no-stacking")
    return screen(t, [lines(t("rules"), summary(t, options)), *official, ending, timer])
