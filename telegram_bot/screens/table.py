"""The table: the group's live message, and the middle of every private hand."""

from collections.abc import Sequence

from core.actions import CATCH, JOIN
from core.cards import is_wild
from core.events import Event
from core.rules import Rule
from locales import Words
from telegram_bot import links
from telegram_bot.pictures.subjects import TablePicture
from telegram_bot.screens.cards import card_name, marked_color
from telegram_bot.screens.names import copyable
from telegram_bot.screens.scene import Scene
from telegram_bot.screens.screen import Screen, button, illustrated, lines, screen
from telegram_bot.screens.story import story

MOST_MOVES = 12


def table(t: Words, scene: Scene, news: Sequence[Event], bot: str, picture: TablePicture | None) -> Screen:
    """`news` is what has happened since the group last saw the table."""
    rows = [
        [button(t, t("button-my-cards"), url=links.start(bot, links.HAND, scene.game), style="primary")],
        [
            button(t, t("button-catch"), scene.game, scene.step, CATCH),
            button(t, t("button-join"), scene.game, scene.step, JOIN),
        ],
    ]
    moves = story(t, news, scene.names)
    footer = lines(progress(t, scene), fingerprint(t, scene))
    text = screen(t, [top(t, scene), seats(t, scene), recent(t, moves, MOST_MOVES), footer], rows)
    if not picture:
        return text
    on_turn, *others = scene.order
    counts = (t("seat-brief", name=scene.names[seat], count=scene.view.counts[seat]) for seat in others)
    now = lines(top(t, scene), _seat(t, scene, on_turn), t("list-comma").join(counts), deadline(t, scene))
    captions = (
        [now, recent(t, moves, most), lines(waiting(t, scene), footer)] for most in range(MOST_MOVES, 1, -1)
    )
    return illustrated(t, text, picture, captions)


def top(t: Words, scene: Scene) -> str:
    view = scene.view
    card, on_turn = card_name(t, view.top), scene.names[view.turn or 0]
    if view.color is None:
        return t("table-top-unnamed", card=card, name=on_turn)
    color = marked_color(t, view.color)
    return lines(
        t("table-top-wild", card=card, color=color) if is_wild(view.top) else t("table-top", card=card),
        t("table-penalty", name=on_turn, count=view.penalty) if view.penalty else "",
    )


def seats(t: Words, scene: Scene) -> str:
    return lines(*(_seat(t, scene, seat) for seat in scene.order), waiting(t, scene), deadline(t, scene))


def waiting(t: Words, scene: Scene) -> str:
    return t("table-waiting", names=t.listed(scene.waiting[:3])) if scene.waiting else ""


def deadline(t: Words, scene: Scene) -> str:
    return t("table-deadline", unix=str(scene.deadline), seconds=scene.timer) if scene.deadline else ""


def recent(t: Words, moves: list[str], most: int) -> str:
    if len(moves) <= most:
        return lines(*moves)
    return lines(t("table-earlier"), *moves[len(moves) - most + 1 :])


def progress(t: Words, scene: Scene) -> str:
    return t("table-match", number=scene.number, target=scene.target) if scene.target else ""


def fingerprint(t: Words, scene: Scene) -> str:
    return t("table-fingerprint", fingerprint=copyable(scene.fingerprint))


def with_team(t: Words, rules: frozenset[Rule], seat: int, name: str) -> str:
    return t("seat-team", name=name, team=seat % 2 + 1) if Rule.TEAMS in rules else name


def _seat(t: Words, scene: Scene, seat: int) -> str:
    view = scene.view
    name = with_team(t, view.rules, seat, scene.names[seat])
    parts = (
        t("seat-on-turn", name=name) if seat == view.turn else name,
        t("seat-cards", count=view.counts[seat]),
        t("seat-points", count=scene.scores[seat]) if scene.scores[seat] else "",
        t("seat-called") if seat in view.called else "",
        t("seat-stood-in") if seat in scene.stood_in else "",
    )
    return " · ".join(filter(None, parts))
