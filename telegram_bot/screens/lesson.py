"""The lesson: the real hand screen, with a teacher's voice."""

from locales import Words
from telegram_bot import links
from telegram_bot.course import PARTS
from telegram_bot.documents.game import Game, Player
from telegram_bot.screens.hand import hand
from telegram_bot.screens.names import names_of
from telegram_bot.screens.scene import scene_of
from telegram_bot.screens.screen import Screen, button, lines, screen
from telegram_bot.screens.table import top


def lesson(t: Words, game: Game, player: Player) -> Screen | None:
    assert game.lesson and game.match
    if game.lesson.paused:
        return None
    part, played = PARTS[game.lesson.part], len(game.match.moves)
    _, mina, ali = names_of(t, game).values()
    words = t(f"lesson-{part.name}-{part.step(played)}", mina=mina, ali=ali, points=game.match.hand.points)
    coach = lines(t("lesson-part", number=game.lesson.part, puzzles=len(PARTS) - 1), words)
    scene = scene_of(t, game, 0)
    row = [button(t, t("button-lesson-pause"), game.id, game.step, "lesson/pause")]
    if played < len(part.script):
        return hand(t, scene, player, extra=row, coach=coach)
    label = t(
        "button-lesson-next" if game.lesson.part + 1 < len(PARTS) else "button-lesson-finish",
        number=game.lesson.part + 1,
    )
    onward = button(t, label, game.id, game.step, "lesson/next", style="success")
    return screen(t, [top(t, scene), coach], [[onward, *row]])


def farewell(t: Words, bot: str) -> Screen:
    rows = [
        [button(t, t("button-add-to-group"), url=links.add_to_group(bot), style="primary")],
        [button(t, t("button-play-alone"), "", 0, "new")],
    ]
    return screen(t, [t("lesson-farewell")], rows)
