"""The lesson: the real hand screen, with a teacher's voice."""

from locales import DEFAULT, Words, words
from telegram_bot.api import links
from telegram_bot.chat.lesson import PARTS, Position
from telegram_bot.chat.messages.hand import hand_screen
from telegram_bot.chat.messages.keyboard import Keyboard
from telegram_bot.chat.messages.pictures import top_card_picture
from telegram_bot.chat.messages.screen import Screen, button, illustrated, screen
from telegram_bot.screens.content import lines
from telegram_bot.screens.names import names_of
from telegram_bot.screens.table import top
from telegram_bot.storage.documents.game import Lesson


def lesson_screen(lesson: Lesson, position: Position) -> Screen:
    t, view, following = words(lesson.hand.language or DEFAULT), position.view, lesson.part + 1
    _, mina, ali = names_of(t, view).values()
    message = f"lesson-{PARTS[lesson.part].name}-{len(lesson.moves)}"
    has_heading = lesson.part > 0  # The steps of the whole hand need all three lines.
    coach = lines(
        t("lesson-part", number=lesson.part, puzzles=len(PARTS) - 1) if has_heading else "",
        t(message, mina=mina, ali=ali, points=position.hand.points),
    )
    row = [button(t, t("button-lesson-pause"), view.id, view.step, "lesson/pause")]
    if position.wanted:
        return hand_screen(t, view, lesson.hand, coach=coach, middle=row)
    label = t("button-lesson-next" if following < len(PARTS) else "button-lesson-finish", number=following)
    onward = button(t, label, view.id, view.step, "lesson/next", style="success")
    # Pausing keeps its place, so that it comes under neither a call nor a second tap on going on.
    text = screen(t, [top(t, view), coach], [[onward, *row, Keyboard(t, view).gap()]])
    if lesson.hand.preferences.text_only:
        return text
    return illustrated(t, text, top_card_picture(t, view), [[top(t, view), coach]])


def paused(t: Words, lesson: Lesson, step: int, learn: str) -> Screen:
    """Going on is the bottom row, where a second tap on the pause button would land."""
    rows = [
        [button(t, t("button-lesson-restart"), lesson.id, step, "lesson/restart")],
        [button(t, t("button-lesson-resume"), lesson.id, step, "learn", style="primary")],
    ]
    return screen(t, [t("lesson-paused", learn=learn)], rows)


def farewell(t: Words, bot: str) -> Screen:
    rows = [
        [button(t, t("button-add-to-group"), url=links.add_to_group(bot), style="primary")],
        [button(t, t("button-play-alone"), "", 0, "new")],
    ]
    return screen(t, [t("lesson-farewell")], rows)
