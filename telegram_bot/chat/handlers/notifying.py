"""/notify: asking to be told when a table opens."""

from core.table.denials import Denial, Denied
from telegram_bot.actions import gate
from telegram_bot.actions.request import number
from telegram_bot.api import links
from telegram_bot.chat.listeners.invitations import MOST_A_DAY
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.screens.names import shown
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person


async def notify(request: ChatRequest) -> None:
    request.require_group()
    request.require_own_name()
    t, group, person = request.t, await request.group(), request.person
    name = shown(t, request.name)
    if person.id in group.subscribers:
        group.unsubscribe(person.id)
        reply = menus.sentence(t, "notify-off", name=name)
    else:
        _subscribe(group, person)
        link = None if person.reachable else links.start(request.bot, links.NOTIFY)
        reply = menus.notify_on(t, name, request.command("notify"), link, group.id)
    await show(request, reply, f"notify{person.id}")


async def button(request: ChatRequest) -> None:
    """`notify/always` and `notify/off`. The subject is the group."""
    group, person = await request.uow.get(Group, number(request.subject)), request.person
    if request.argument == "off":
        group.unsubscribe(person.id)
        request.say("notify-off", name=shown(request.t, request.name))
    elif request.argument == "always":
        await gate.admit(request, group)
        _subscribe(group, person)
        group.always_notified = sorted({*group.always_notified, person.id})
        request.say("notify-always", most=MOST_A_DAY)
    else:
        raise Denied(Denial.UNKNOWN_COMMAND)


def _subscribe(group: Group, person: Person) -> None:
    if person.id in group.banned:
        raise Denied("banned-here")
    if person.id not in group.subscribers:
        group.subscribers.append(person.id)
    person.remember(group.id)
