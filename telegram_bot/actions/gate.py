"""The one check on every way to a seat: a button, a link, a rematch or an invitation."""

import hashlib

from core.table import rights
from core.table.denials import Denial, Denied
from telegram_bot.actions.admins import actor_in, plain_actor
from telegram_bot.actions.request import InGroup, InPrivate, OnInlineMessage, OnPage, Request
from telegram_bot.games import allowance
from telegram_bot.storage.documents.game import Contest, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked, Maintenance
from telegram_bot.storage.documents.person import GroupVisit
from telegram_bot.storage.documents.place import InlineMessage
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.unit_of_work import UnitOfWork

_TAP_PROVES_FOR = 15 * 60


async def admit_to(request: Request, contest: Contest) -> None:
    if contest.circle:
        is_invited = request.person.id in contest.display.invitations
        await admit(request, await request.uow.get(Group, contest.circle), is_invited)
    elif isinstance(contest, Game) and contest.venue:
        await admit_at(request, await request.uow.get(Venue, contest.venue))


async def admit_at(request: Request, venue: Venue) -> None:
    """Only those who have its message or its link know its ids. An inline message leads to no other table."""
    if isinstance(request.origin, OnInlineMessage) and venue_of(request.origin.message) != venue.id:
        raise Denied(Denial.UNKNOWN_COMMAND)
    await require_welcome_at(request.uow, venue, request.person.id)


def venue_of(message: InlineMessage) -> str:
    return hashlib.blake2b(message.id.encode(), digest_size=10).hexdigest()


async def admit(request: Request, group: Group, is_invited: bool = False) -> None:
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
            if is_member is None:  # Telegram won't say.
                is_member = has_just_tapped or is_invited
            if not is_member:
                raise Denied(Denial.TAP_IN_GROUP)
            person.tapped_in = GroupVisit()  # It is good for one seat.
        case _:
            raise Denied(Denial.TAP_IN_GROUP)


async def admit_host(request: Request, group: Group) -> None:
    """Whether this person may open a table or a cup in this group."""
    await admit(request, group)
    await require_no_maintenance(request)
    await require_may_open_in(request, group)
    if not await allowance.take(request.uow, group.chat, request.person.id):
        raise Denied("opening-waits")


async def admit_opener(request: Request) -> None:
    """Whether this person may open a table that belongs to no group, or wait for strangers."""
    await require_no_maintenance(request)
    if not await allowance.take_a_table(request.uow, request.person.id):
        raise Denied("opening-waits")


async def require_may_open_in(request: Request, group: Group) -> None:
    actor = await actor_in(request, group.id) if group.admins_open else plain_actor(request)
    rights.require_may_open(actor, group.admins_open)


async def require_welcome_at(uow: UnitOfWork, venue: Venue, person: int) -> None:
    if person in venue.removed:
        raise Denied("removed-for-good")
    if venue.group:
        await require_welcome(uow, await uow.get(Group, venue.group), person)


async def require_welcome(uow: UnitOfWork, group: Group, person: int) -> None:
    if await uow.find(Blocked, group.id):
        raise Denied("blocked")
    if person in group.banned:
        raise Denied("banned-here")


async def require_no_maintenance(request: Request) -> None:
    if await request.uow.find(Maintenance, Maintenance().id):
        raise Denied("maintenance")
