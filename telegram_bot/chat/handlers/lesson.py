"""/learn: a table of its own in the private chat, which follows a script and counts for nothing."""

from core import actions
from core.referee import objection
from core.rules import Refused
from core.table.view import TableView
from telegram_bot.chat import links, schedule
from telegram_bot.chat.handlers import play, seating
from telegram_bot.chat.lesson import PARTS, Position, position_of
from telegram_bot.chat.replies import explain, say, show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import lesson as screens
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens.advice import move_name
from telegram_bot.chat.screens.keyboard import arranged
from telegram_bot.storage.documents.game import Lesson


async def typed(request: Request, word: str) -> bool:
    """Text has buried the lesson, and may be the move that it wants. False if it isn't on the screen."""
    if not await is_on_screen(request):
        return False
    lesson = await request.uow.get(Lesson, Lesson.id_for(request.person.id))
    if word == position_of(lesson).wanted:
        lesson.moves.append(word)
    await learn(request)
    return True


async def is_on_screen(request: Request) -> bool:
    lesson = await request.uow.find(Lesson, Lesson.id_for(request.person.id)) if request.is_private else None
    return bool(lesson and not lesson.paused and not lesson.finished)


async def view_of(request: Request) -> TableView | None:
    if not await is_on_screen(request):
        return None
    return position_of(await request.uow.get(Lesson, Lesson.id_for(request.person.id))).view


async def pause(request: Request) -> None:
    lesson = await request.uow.get(Lesson, Lesson.id_for(request.person.id))
    lesson.paused = True
    schedule.redraw(request.uow, lesson.person, lesson.id)
    await show(request, menus.sentence(request.t, "lesson-paused", learn=request.command("learn")), "lesson")


async def learn(request: Request) -> None:
    """Start the lesson, or go on from where it was left."""
    t, uow = request.t, request.uow
    if not request.is_private:
        await show(request, menus.in_private(t, "lesson-in-private", links.start(request.bot, links.LEARN)))
        return
    lesson = await uow.find(Lesson, id := Lesson.id_for(request.person.id))
    if not lesson or lesson.finished:
        last_step = position_of(lesson).view.step if lesson else 0
        lesson = uow.add(Lesson(id, request.name, first_step=last_step + 1))
    lesson.paused, lesson.hand.language, lesson.hand.resend_at = False, t.language, uow.now
    lesson.hand.preferences = request.person.preferences
    schedule.redraw(uow, lesson.person, id)


async def tap(request: Request, lesson: Lesson) -> None:
    if request.person.id != lesson.person:
        raise Decline("not-seated")
    position, word = position_of(lesson), request.word
    schedule.redraw(request.uow, lesson.person, lesson.id)
    play.note_tap(request, lesson.hand)
    lesson.name = request.name
    if lesson.finished or request.step != position.view.step:
        await say(request, "old-screen")
    elif word == "lesson/pause":
        await pause(request)
    elif not position.wanted:
        await (_go_on(request, lesson, position) if word == "lesson/next" else say(request, "lesson-solved"))
    elif word in ("back", "gap"):
        lesson.hand.chooser = None
    elif word.partition("/")[0] in ("pick", "why"):
        reason = objection(position.hand, 0, play.card_named(request))
        await play.look_at_card(request, position.view, lesson.hand, reason)
    else:
        await _move(request, lesson, position, position.wanted)


async def _move(request: Request, lesson: Lesson, position: Position, wanted: str) -> None:
    word = request.word
    if not actions.is_action(word):
        raise Decline("unknown-button")
    if reason := objection(position.hand, 0, word):
        await explain(request, Refused(reason), position.view)
    elif wanted in (word, word.partition("/")[0] + "/"):
        lesson.hand.chooser = None
        lesson.hand.places = arranged(lesson.hand.places, position.view.hand.cards)
        lesson.moves.append(word)
    else:
        await say(request, "lesson-legal", wanted=move_name(request.t, wanted))


async def _go_on(request: Request, lesson: Lesson, position: Position) -> None:
    if lesson.part + 1 < len(PARTS):
        lesson.part, lesson.first_step, lesson.moves = lesson.part + 1, position.view.step + 1, []
        lesson.hand.places = []
    else:
        lesson.finished = True
        await show(request, screens.farewell(request.t, request.bot), "lesson")


async def bring_with_hands(request: Request) -> bool:
    """Send their lesson and all their hands anew. False if they have none."""
    in_lesson = await typed(request, "")
    return await seating.bring_hands(request) or in_lesson
