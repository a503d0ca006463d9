"""Telling people that a table has opened: those who asked with /notify, and the last game's players."""

from collections.abc import Iterable

from telegram_bot.chat import gate, links, this_chat
from telegram_bot.chat.announcements import Invitation
from telegram_bot.chat.delivery.jobs import Notice, Priority, notice_job
from telegram_bot.chat.replies import say, show
from telegram_bot.chat.request import Decline, Request, number
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens.names import shown
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import CupGame, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person

MOST_A_DAY = 3


async def notify(request: Request) -> None:
    if request.is_private or request.is_anonymous:
        raise Decline("groups-only" if request.is_private else "masked")
    t, group, person = request.t, await this_chat.group(request), request.person
    name = shown(t, request.name)
    if person.id in group.subscribers:
        group.unsubscribe(person.id)
        reply = menus.sentence(t, "notify-off", name=name)
    else:
        _subscribe(group, person)
        link = None if person.reachable else links.start(request.bot, links.NOTIFY)
        reply = menus.notify_on(t, name, request.command("notify"), link, group.id)
    await show(request, reply, f"notify{person.id}")


async def button(request: Request) -> None:
    """`notify/always` and `notify/off`. The subject is the group."""
    group, person = await request.uow.get(Group, number(request.subject)), request.person
    if request.argument == "off":
        group.unsubscribe(person.id)
        await say(request, "notify-off", name=shown(request.t, request.name))
    elif request.argument == "always":
        await gate.admit(request, group)
        _subscribe(group, person)
        group.always_notified = sorted({*group.always_notified, person.id})
        await say(request, "notify-always", most=MOST_A_DAY)
    else:
        raise Decline("unknown-button")


async def invite_subscribers(request: Request, group: Group, table: Game | CupGame) -> None:
    """A wish for one table is spent, and comes back if that lobby closes undealt."""
    uow = request.uow
    await uow.fetch(*map(Person.key, group.subscribers))
    for id in group.subscribers[:]:
        person = await uow.get(Person, id)
        lately = [at for at in person.invited_at if uow.now - at < DAY]
        if person.reachable and id != request.person.id and len(lately) < MOST_A_DAY:
            person.invited_at = [*lately, uow.now]
            if id not in group.always_notified:
                group.subscribers.remove(id)
                table.display.invited.append(id)
            _invite(
                request,
                person,
                table,
                "always" if id in group.always_notified else "once",
                Priority.BACKGROUND,
            )


async def invite_to_rematch(request: Request, group: Group, game: Game, people: Iterable[int]) -> None:
    for id in people:
        person = await request.uow.get(Person, id)
        if person.reachable and id != request.person.id and id not in group.banned:
            _invite(request, person, game, "rematch", Priority.AWAITED)


def _subscribe(group: Group, person: Person) -> None:
    if person.id in group.banned:
        raise Decline("banned-here")
    if person.id not in group.subscribers:
        group.subscribers.append(person.id)
    person.remember(group.id)


def _invite(request: Request, person: Person, table: Game | CupGame, why: str, priority: Priority) -> None:
    link = links.personal(request.services.bot, person.id, links.JOIN, table.id)
    notice = Notice(
        request.uow.now, None, Invitation(person.language, link, why, table.group), priority, game=table.id
    )
    request.uow.schedule(notice_job(person.id, f"invitation:{table.group}", notice))
