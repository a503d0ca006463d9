"""The one check on every way to a seat in a group: a button, a link, a rematch or an invitation."""

from core.table import rights
from core.table.denials import Denied
from telegram_bot.actions.admins import actor_in, plain_actor
from telegram_bot.actions.request import InGroup, InPrivate, OnPage, Request
from telegram_bot.games import allowance
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked, Maintenance
from telegram_bot.storage.documents.person import GroupVisit
from telegram_bot.storage.unit_of_work import UnitOfWork

_TAP_PROVES_FOR = 15 * 60


async def admit(request: Request, group: Group) -> None:
    """Ids get around in links and can be forged into any button, so only the group itself proves anything."""
    person, now = request.person, request.uow.now
    await require_welcome(request.uow, group, person.id)
    match request.origin:
        case InGroup(chat) if chat in (group.chat, group.id):
            if not person.reachable:  # They are about to be sent to the private chat.
                person.tapped_in = GroupVisit(group.id, now)
        case InPrivate() | OnPage():
            has_just_tapped = (
                person.tapped_in.group == group.id and now - person.tapped_in.at < _TAP_PROVES_FOR
            )
            is_member = await request.services.members.is_member(group.chat, person.id)
            if not (has_just_tapped if is_member is None else is_member):
                raise Denied("tap-in-group")
            person.tapped_in = GroupVisit()  # It is good for one seat.
        case _:
            raise Denied("tap-in-group")


async def admit_host(request: Request, group: Group) -> None:
    """Whether this person may open a table or a cup in this group."""
    await admit(request, group)
    await require_no_maintenance(request)
    actor = await actor_in(request, group.id) if group.admins_open else plain_actor(request)
    rights.require_may_open(actor, group.admins_open)
    if not await allowance.take(request.uow, group.chat, request.person.id):
        raise Denied("opening-waits")


async def require_welcome(uow: UnitOfWork, group: Group, person: int) -> None:
    if await uow.find(Blocked, group.id):
        raise Denied("blocked")
    if person in group.banned:
        raise Denied("banned-here")


async def require_no_maintenance(request: Request) -> None:
    if await request.uow.find(Maintenance, Maintenance().id):
        raise Denied("maintenance")
