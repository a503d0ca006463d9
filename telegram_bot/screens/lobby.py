"""The lobby, in the group and in the private chats of those who have sat down."""

from core.actions import JOIN, LEAVE
from core.computer import Level
from core.rules import Rule
from locales import Words
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import Options
from telegram_bot.screens.names import names_of, shown, title_of
from telegram_bot.screens.screen import Button, Screen, button, lines, screen
from telegram_bot.screens.table import with_team


def lobby(t: Words, game: Game) -> Screen:
    def key(label: str, word: str, style: str | None = None) -> Button:
        return button(t, t(label), game.id, game.step, word, style=style)

    options, host = game.options, game.player(game.host)
    seating = [key("button-join", JOIN, "primary"), key("button-leave", LEAVE)]
    length = key("button-one-hand", "target/0") if options.target else key("button-to-500", "target/500")
    other_level = Level.EASY if options.level is Level.STRONG else Level.STRONG
    computers = [key("button-drop-computer", "dropbot"), key(f"button-{other_level}", f"level/{other_level}")]
    rows = [
        [] if game.is_private else seating,
        [key("button-add-computer", "addbot"), *(computers if game.computers else ())],
        [length, key("button-settings", "settings")],
        [key("button-deal", "deal", "success")],
    ]
    host_name = names_of(t, game)[host.id] if host else shown(t, game.host_name)
    heading = t("lobby-alone") if game.is_private else t("lobby", name=host_name)
    level = t("summary-level", level=options.level.value) if game.computers else ""
    hint = "" if host else t("lobby-host-unseated", name=host_name)
    return screen(t, [heading, lines(_seats(t, game), hint), lines(summary(t, options), level)], rows)


def waiting_room(t: Words, game: Game, person: int, aside: str) -> Screen:
    """What a seated person sees in private until they are dealt cards."""
    title = title_of(t, game)
    leave = button(t, t("button-leave"), game.id, game.step, LEAVE)
    if game.match:
        return screen(t, [t("seated-for-next", title=title), aside], [[leave]])
    deal = button(t, t("button-deal"), game.id, game.step, "deal", style="success")
    paragraphs = [t("seated", title=title), _seats(t, game), summary(t, game.options), aside]
    return screen(t, paragraphs, [[deal, leave] if person == game.host else [leave]])


def summary(t: Words, options: Options) -> str:
    rules = [t(f"rule-{rule}") for rule in Rule if rule in options.rules]
    return lines(
        " · ".join(
            (
                t("summary-target", target=options.target),
                t("summary-rules", preset=options.preset),
                t("summary-timer", seconds=options.timer),
            )
        ),
        t("summary-house-rules", rules=t.listed(rules)) if rules else "",
    )


def _seats(t: Words, game: Game) -> str:
    names = names_of(t, game)
    return lines(
        *(
            t("lobby-seat", number=seat + 1, name=with_team(t, game.options.rules, seat, names[id]))
            + (" 👑" if id == game.host else "")
            for seat, id in enumerate(game.players)
        )
    )
