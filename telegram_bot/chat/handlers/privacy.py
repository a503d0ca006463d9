"""/forget: erasing what is kept about a person."""

from core.table.cup import erase_name
from core.table.seating import Forget
from telegram_bot.chat import links, schedule
from telegram_bot.chat.replies import replace, show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import menus
from telegram_bot.storage.documents.game import CupGame, Game, Lesson
from telegram_bot.storage.documents.group import Group, Scores


async def forget(request: Request) -> None:
    t = request.t
    if request.is_private:
        await show(request, menus.forget_confirmation(t, request.person.id), "forget")
    else:
        await show(request, menus.in_private(t, "forget-in-private", links.start(request.bot, links.FORGET)))


async def confirm(request: Request) -> None:
    uow, person = request.uow, request.person
    if not request.is_private or request.subject != str(person.id) or request.argument not in ("yes", "no"):
        raise Decline("unknown-button")
    await replace(request, menus.sentence(request.t, f"forget-{request.argument}"))
    if request.argument == "no":
        return
    for id in person.games:
        if game := await uow.find(Game, id):
            await request.run(game, Forget(person.id))
            game.display.hands.pop(person.id, None)
        elif stored := await uow.find(CupGame, id):
            await request.services.cups.withdraw(uow, stored, person.id)
            schedule.redraw(uow, person.id, id)
            erase_name(stored.cup, person.id)
            stored.stopped_by = "" if stored.stopped_by == person.name else stored.stopped_by
    for group_id in person.groups[:]:
        group, board = await uow.get(Group, group_id), await uow.get(Scores, group_id)
        group.unsubscribe(person.id)
        if person.id in group.banned:  # The ban stays.
            group.banned[person.id] = ""
        board.erase(person.id)
    if lesson := await uow.find(Lesson, Lesson.id_for(person.id)):
        schedule.redraw(uow, person.id, lesson.id)
        uow.delete(lesson)
    uow.delete(await uow.get(Group, person.id))
    uow.delete(person)
