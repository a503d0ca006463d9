"""/forget: erasing what is kept about a person."""

from core.table.denials import Denial, Denied
from core.table.removal import Removal, Remove
from telegram_bot.api import links
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import MENU, chat_job
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import replace, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games import daily, rivals
from telegram_bot.games.directory import contests_of
from telegram_bot.games.removal import remove_everywhere
from telegram_bot.storage.documents.game import Lesson
from telegram_bot.storage.documents.group import Group, Scores


async def forget(request: ChatRequest) -> None:
    t = request.t
    if request.is_private:
        await show(request, menus.forget_confirmation(t, request.person.id), "forget")
    else:
        await show(request, menus.in_private(t, "forget-in-private", links.start(request.bot, links.FORGET)))


async def confirm(request: ChatRequest) -> None:
    uow, person = request.uow, request.person
    if not request.is_private or request.subject != str(person.id) or request.argument not in ("yes", "no"):
        raise Denied(Denial.UNKNOWN_COMMAND)
    await replace(request, menus.sentence(request.t, f"forget-{request.argument}"))
    if request.argument == "no":
        return
    await remove_everywhere(request.services.runner, uow, Remove(person.id, Removal.FORGOTTEN))
    for contest in await contests_of(uow, person):
        for kept in (contest.display.hands, contest.display.earned, contest.display.wins):
            kept.pop(person.id, None)
    for chat in person.inline_chats:
        (await uow.get(Scores, chat)).erase(person.id)
    for group_id in person.groups[:]:
        group, board = await uow.get(Group, group_id), await uow.get(Scores, group_id)
        group.unsubscribe(person.id)
        if person.id in group.banned:  # The ban stays.
            group.banned[person.id] = ""
        group.regulars.pop(person.id, None)
        board.erase(person.id)
        await rivals.erase(uow, group_id, person.id)
    await daily.erase(uow, person)
    if lesson := await uow.find(Lesson, Lesson.id_for(person.id)):
        schedule.redraw(uow, person.id, lesson.id)
        uow.delete(lesson)
    uow.delete(await uow.get(Group, person.id))
    uow.delete(person)
    uow.schedule(chat_job(person.id, MENU, "", uow.now))  # It was in the language that is now forgotten.
