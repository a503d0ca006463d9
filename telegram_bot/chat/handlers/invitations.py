"""/notify: one private message when the group next opens a table."""

from telegram_bot.chat import here, links
from telegram_bot.chat.announcements import Invitation
from telegram_bot.chat.delivery.jobs import Notice, Priority, notice_job
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens.names import shown
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person


async def notify(request: Request) -> None:
    if request.is_private or request.is_anonymous:
        raise Decline("groups-only" if request.is_private else "masked")
    t, group, person = request.t, await here.group(request), request.person
    name = shown(t, request.name)
    if person.id in group.subscribers:
        group.subscribers.remove(person.id)
        reply = menus.sentence(t, "notify-off", name=name)
    else:
        group.subscribers.append(person.id)
        person.remember(group.id)
        link = None if person.reachable else links.start(request.bot, links.NOTIFY)
        reply = menus.notify_on(t, name, request.command("notify"), link)
    await show(request, reply, f"notify{person.id}")


async def invite_subscribers(request: Request, group: Group, game: Game) -> None:
    """The host keeps their wish for another time, and so does whoever can't be written to yet."""
    uow = request.uow
    await uow.fetch(*map(Person.key, group.subscribers))
    for id in group.subscribers[:]:
        person = await uow.get(Person, id)
        if person.reachable and id != game.table.host:
            group.subscribers.remove(id)
            news = Invitation(person.language, links.personal(request.services.bot, id, links.JOIN, game.id))
            notice = Notice(uow.now, None, news, Priority.BACKGROUND, game=game.id)
            uow.schedule(notice_job(id, f"invitation:{group.id}", notice))
