"""/notify: asking to be told when a table opens."""

from core.table.denials import Denial, Denied
from telegram_bot.actions import gate
from telegram_bot.actions.request import number
from telegram_bot.api import links
from telegram_bot.chat.listeners.invitations import MOST_A_DAY, withdraw
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import find_contest
from telegram_bot.screens.names import shown
from telegram_bot.storage.documents.group import NO_GROUP, Group
from telegram_bot.storage.documents.person import Person


async def notify(request: ChatRequest) -> None:
    request.require_group()
    request.require_own_name()
    t, group, person = request.t, await request.group(), request.person
    name = shown(t, request.name)
    if person.id in group.subscribers:
        _stop(group, person)
        reply = menus.sentence(t, "notify-off", name=name)
    else:
        _subscribe(group, person)
        link = None if person.reachable else links.start(request.bot, links.NOTIFY)
        reply = menus.notify_on(t, name, request.command("notify"), link, group.id)
    await show(request, reply, f"notify{person.id}")


async def button(request: ChatRequest) -> None:
    """`notify/once` under a group's result. For `notify/always` and `notify/off` the subject is the group."""
    if request.argument == "once":
        await _once(request)
        return
    group, person = await request.uow.get(Group, number(request.subject)), request.person
    invited_to = await find_contest(request.uow, request.subject_of_button("join") or "")
    if request.argument == "off":
        _stop(group, person)
        if invited_to:
            withdraw(request.uow, invited_to, [person.id])
        request.say("notify-off", name=shown(request.t, request.name))
    elif request.argument == "always":
        invited = invited_to.display.invitations if invited_to and invited_to.circle == group.id else {}
        await gate.admit(request, group, is_invited=person.id in invited)
        _subscribe(group, person)
        group.always_notified = sorted({*group.always_notified, person.id})
        request.say("notify-always", most=MOST_A_DAY)
    else:
        raise Denied(Denial.UNKNOWN_COMMAND)


async def _once(request: ChatRequest) -> None:
    request.require_group()
    _subscribe(await request.group(), request.person)
    if request.person.reachable:
        request.say("notify-on", name=shown(request.t, request.name), command=request.command("notify"))
    else:
        request.receipt.url = links.start(request.bot, links.NOTIFY)


def _stop(group: Group, person: Person) -> None:
    """Every kind of invitation from this group."""
    group.unsubscribe(person.id)
    if group.id not in person.uninvited and (group.id in person.groups or group.id == NO_GROUP):
        person.uninvited.append(group.id)


def _subscribe(group: Group, person: Person) -> None:
    if person.id in group.banned:
        raise Denied("banned-here")
    if person.id not in group.subscribers:
        group.subscribers.append(person.id)
    person.uninvited = [id for id in person.uninvited if id != group.id]
    person.remember(group.id)
