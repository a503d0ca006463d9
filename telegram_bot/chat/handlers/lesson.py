"""/learn: a table of its own in the private chat, which follows a script and counts for nothing."""

from core import actions
from core.referee import objection
from core.rules import Refused
from core.table.denials import Denial, Denied
from core.table.view import TableView
from telegram_bot.actions.answers import explain
from telegram_bot.actions.play import card_named
from telegram_bot.api import links
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import hand
from telegram_bot.chat.lesson import PARTS, Position, position_of
from telegram_bot.chat.messages import lesson as screens
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.screens.advice import move_name
from telegram_bot.storage.documents.game import Lesson


async def typed(request: ChatRequest, word: str) -> bool:
    """Text has buried the lesson, and may be the move that it wants. False if it isn't on the screen."""
    if not await is_on_screen(request):
        return False
    lesson = await request.uow.get(Lesson, Lesson.id_for(request.person.id))
    if word == position_of(lesson).wanted:
        lesson.moves.append(word)
    await learn(request)
    return True


async def is_on_screen(request: ChatRequest) -> bool:
    lesson = await request.uow.find(Lesson, Lesson.id_for(request.person.id)) if request.is_private else None
    return bool(lesson and not lesson.paused and not lesson.finished)


async def view_of(request: ChatRequest) -> TableView | None:
    if not await is_on_screen(request):
        return None
    return position_of(await request.uow.get(Lesson, Lesson.id_for(request.person.id))).view


async def pause(request: ChatRequest) -> None:
    lesson = await request.uow.get(Lesson, Lesson.id_for(request.person.id))
    lesson.paused = True
    schedule.redraw(request.uow, lesson.person, lesson.id)
    await show(request, menus.sentence(request.t, "lesson-paused", learn=request.command("learn")), "lesson")


async def learn(request: ChatRequest) -> None:
    """Start the lesson, or go on from where it was left."""
    t, uow = request.t, request.uow
    if not request.is_private:
        await show(request, menus.in_private(t, "lesson-in-private", links.start(request.bot, links.LEARN)))
        return
    lesson = await uow.find(Lesson, id := Lesson.id_for(request.person.id))
    if not lesson or lesson.finished:
        last_step = position_of(lesson).view.step if lesson else 0
        lesson = uow.add(Lesson(id, request.person.id, request.name, first_step=last_step + 1))
    lesson.paused, lesson.hand.language, lesson.hand.resend_at = False, t.language, uow.now
    lesson.hand.preferences = request.person.preferences
    schedule.redraw(uow, lesson.person, id)


async def tap(request: ChatRequest, lesson: Lesson) -> None:
    if request.person.id != lesson.person:
        raise Denied("not-seated")
    position, word = position_of(lesson), request.word
    schedule.redraw(request.uow, lesson.person, lesson.id)
    hand.note_tap(request, lesson.hand)
    lesson.name = request.name
    if lesson.finished or request.step != position.view.step:
        request.say("old-screen")
    elif word == "lesson/pause":
        await pause(request)
    elif not position.wanted and word == "lesson/next":
        await _go_on(request, lesson, position)
    elif not position.wanted:
        request.say("lesson-solved")
    elif word in ("back", "gap"):
        lesson.hand.chooser = None
    elif request.head in ("pick", "why"):
        reason = objection(position.hand, 0, card_named(request))
        hand.look_at_card(request, position.view, lesson.hand, reason)
    else:
        _move(request, lesson, position, position.wanted)


def _move(request: ChatRequest, lesson: Lesson, position: Position, wanted: str) -> None:
    word = request.word
    if not actions.is_action(word):
        raise Denied(Denial.UNKNOWN_COMMAND)
    if reason := objection(position.hand, 0, word):
        explain(request, Refused(reason), position.view)
    elif wanted in (word, word.partition("/")[0] + "/"):
        lesson.hand.chooser = None
        lesson.moves.append(word)
        hand.note_finger(request, lesson.hand, position_of(lesson).view.step)
    else:
        request.say("lesson-legal", wanted=move_name(request.t, wanted))


async def _go_on(request: ChatRequest, lesson: Lesson, position: Position) -> None:
    if lesson.part + 1 < len(PARTS):
        lesson.part, lesson.first_step, lesson.moves = lesson.part + 1, position.view.step + 1, []
    else:
        lesson.finished = True
        await show(request, screens.farewell(request.t, request.bot), "lesson")


async def bring_with_hands(request: ChatRequest) -> bool:
    """Send their lesson and all their hands anew. False if they have none."""
    in_lesson = await typed(request, "")
    return await hand.bring_hands(request) or in_lesson
