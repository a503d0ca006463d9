"""Taps by their place on the screen, and what they cost whoever made them."""

from fractions import Fraction
from typing import NamedTuple

from telegram_bot.storage.documents.game import Game, Lesson
from tests.messages import says
from tests.scenery import bare

CALLS = ("uno", "catch")
_GLANCE = 0.1
_LONGEST_REDRAW = 2.4


class Place(NamedTuple):
    row: int  # from the bottom
    left: Fraction
    right: Fraction


def word_of(button):
    return (button.data or "link").rpartition(":")[2]


def step_of(button):
    return (button.data or "").rpartition(":")[0]


def places(rows):
    return [
        (Place(number, Fraction(column, len(row)), Fraction(column + 1, len(row))), button)
        for number, row in enumerate(reversed(rows))
        for column, button in enumerate(row)
    ]


def under(place, rows):
    """The buttons that share any of this place."""
    return [
        button
        for other, button in places(rows)
        if other.row == place.row and other.left < place.right and place.left < other.right
    ]


def drawn(rows):
    return "\n".join(" | ".join(map(word_of, row)) for row in rows)


def bottom(person, chat):
    return next(reversed(chat.seen_by(person)), None)


async def stakes(stage, person, subject):
    """What a tap could take from this person: their moves so far, play going on, and their seat."""

    async def read(uow):
        if lesson := await uow.find(Lesson, subject):
            return lesson.part, [move for move in lesson.moves if move not in CALLS], lesson.paused, True
        if not (game := await uow.find(Game, subject)):
            return None, [], False, False
        table, play = game.table, game.table.play
        is_seated = bool(table.human(person.id)) and not table.closed
        if not play:
            return None, [], False, is_seated
        seat = str(play.match.seat_of(person.id))
        moves = [move for by, move in map(str.split, play.match.moves) if by == seat and move not in CALLS]
        return play.match.hand.seed, moves, table.is_paused or person.id in play.votes, is_seated

    return await stage.services.db.transact(read)


async def cost_of(stage, person, message, button):
    """Tap it, and name what that has cost. Empty if nothing."""
    if not button.data:
        return ""
    subject = button.data.partition(":")[0]
    hand, moves, was_paused, was_seated = await stakes(stage, person, subject)
    answer = bare((await person.tap(message, button.data)).text)
    same_hand, moves_now, is_paused, is_seated = await stakes(stage, person, subject)
    if was_seated and not is_seated:
        return "a seat"
    if is_paused and not was_paused:
        return "a pause"
    was_taken_for_a_move = says(answer, "move-held") or says(answer, "lesson-legal")
    return "a move" if (hand == same_hand and moves_now != moves) or was_taken_for_a_move else ""


async def tap_twice(stage, person, message, place):
    """The second tap comes as soon as the screen has changed, on every button that is then in that place.

    Returns the words of those buttons.
    """
    chat, rows = message.chat, message.rows
    last, (first,) = bottom(person, chat), under(place, rows)
    if url := (await person.tap(message, first.data)).url:
        person.open(url)
    for _ in range(round(_LONGEST_REDRAW / _GLANCE)):
        await stage.wait(_GLANCE)
        if message.rows != rows:
            break
        if bottom(person, chat) is not last:
            await stage.wait(3 * _GLANCE)  # A message that is replaced goes and comes in two calls.
            break
    shown = [message] if message in chat.seen_by(person) else []
    if (newest := bottom(person, chat)) not in (None, last, message):
        shown.append(newest)
    seconds = [(each, each.rows, button) for each in shown for button in under(place, each.rows)]
    if word_of(first).startswith("why/"):  # It moves nothing, so a later step is someone else's doing.
        seconds = [found for found in seconds if step_of(found[-1]) == step_of(first)]
    for each, rows_now, second in seconds:
        cost = await cost_of(stage, person, each, second)
        assert not cost, (
            f"{word_of(first)}, then {word_of(second)}, cost {cost}:\n{drawn(rows)}\n\n{drawn(rows_now)}"
        )
    return [word_of(second) for *_, second in seconds]
