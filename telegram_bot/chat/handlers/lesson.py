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
from telegram_bot.chat.lesson import PARTS, Position, position_of, why_worse
from telegram_bot.chat.messages import lesson as screens
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import dismiss, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.screens.advice import move_name
from telegram_bot.storage.documents.game import SECOND_TAP_WITHIN, Lesson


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


async def note_buried(request: ChatRequest, comes_down: bool) -> None:
    """A command's reply pushes the lesson up. Unless it `comes_down` now, it does with its next step."""
    if not await is_on_screen(request):
        return
    uow = request.uow
    lesson = await uow.get(Lesson, Lesson.id_for(request.person.id))
    if lesson.hand.resend_at == uow.now:  # The command itself has brought it.
        return
    if comes_down:
        _post_again(request, lesson)
    else:
        lesson.hand.buried = True


def _post_again(request: ChatRequest, lesson: Lesson) -> None:
    lesson.hand.resend_at, lesson.hand.buried = request.uow.now, False
    schedule.redraw(request.uow, lesson.person, lesson.id)


async def view_of(request: ChatRequest) -> TableView | None:
    if not await is_on_screen(request):
        return None
    return position_of(await request.uow.get(Lesson, Lesson.id_for(request.person.id))).view


async def pause(request: ChatRequest) -> None:
    lesson = await request.uow.get(Lesson, Lesson.id_for(request.person.id))
    lesson.paused = True
    schedule.redraw(request.uow, lesson.person, lesson.id)
    step = position_of(lesson).view.step
    await show(request, screens.paused(request.t, lesson, step, request.command("learn")), "lesson")


async def learn(request: ChatRequest, restart: bool = False) -> None:
    """Start the lesson, or go on from where it was left."""
    t, uow = request.t, request.uow
    if not request.is_private:
        await show(request, menus.in_private(t, "lesson-in-private", links.start(request.bot, links.LEARN)))
        return
    lesson = await uow.find(Lesson, id := Lesson.id_for(request.person.id))
    if not lesson or lesson.finished or restart:
        last_step = position_of(lesson).view.step if lesson else 0
        lesson = uow.add(Lesson(id, request.person.id, request.name, first_step=last_step + 1))
    lesson.paused, lesson.hand.language = False, t.language
    lesson.hand.preferences = request.person.preferences
    _post_again(request, lesson)
    if request.subject == id:  # The note that it was paused has served.
        dismiss(request)


async def tap(request: ChatRequest, lesson: Lesson) -> None:
    request.local_language = lesson.hand.language or request.local_language
    if request.person.id != lesson.person:
        raise Denied("not-seated")
    if request.word == "lesson/restart":
        await _restart(request, lesson)
        return
    position, word = position_of(lesson), request.word
    schedule.redraw(request.uow, lesson.person, lesson.id)
    hand.note_tap(request, lesson.hand)
    lesson.name = request.name
    if lesson.finished or request.step != position.view.step:
        request.say("old-screen")
    elif word == "lesson/pause":
        if not _may_be_a_second_tap(request, lesson):
            await pause(request)
    elif not position.wanted and word == "lesson/next":
        await _go_on(request, lesson, position)
    elif not position.wanted:
        request.say("lesson-solved")
    elif word in ("back", "gap"):
        lesson.hand.chooser = None
        hand.note_finger(request, lesson.hand, position.view.step)
    elif request.head in ("pick", "why"):
        reason = objection(position.hand, 0, card_named(request))
        hand.look_at_card(request, position.view, lesson.hand, reason)
        hand.note_finger(request, lesson.hand, position.view.step)
    else:
        _move(request, lesson, position, position.wanted)
    if lesson.hand.buried and position_of(lesson).wanted != position.wanted:
        _post_again(request, lesson)


def _may_be_a_second_tap(request: ChatRequest, lesson: Lesson) -> bool:
    """Pausing comes to where Go on and Back were."""
    tapped_at = lesson.hand.finger.at if lesson.hand.finger else 0
    return request.uow.now - max(lesson.hand.resend_at, tapped_at) < SECOND_TAP_WITHIN


async def _restart(request: ChatRequest, lesson: Lesson) -> None:
    """Its button isn't on the lesson's own message, so the tap says nothing about where that is."""
    if request.step != position_of(lesson).view.step:
        raise Denied("old-screen")
    await learn(request, restart=True)


def _move(request: ChatRequest, lesson: Lesson, position: Position, wanted: str) -> None:
    word = request.word
    if not actions.is_action(word):
        raise Denied(Denial.UNKNOWN_COMMAND)
    if reason := objection(position.hand, 0, word):
        explain(request, Refused(reason), position.view)
    elif word == wanted:
        lesson.hand.chooser = None
        lesson.moves.append(word)
        hand.note_finger(request, lesson.hand, position_of(lesson).view.step)
    elif why := why_worse(word, wanted):
        request.say("lesson-legal", why=request.t(why), wanted=move_name(request.t, wanted))
        request.receipt.alert = True  # A toast would be gone before it was read.
    else:
        raise Denied(Denial.UNKNOWN_COMMAND)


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
