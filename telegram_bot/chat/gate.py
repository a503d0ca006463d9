"""The one check on every way to a seat in a group: a button, a link, a rematch or an invitation."""

from telegram_bot.chat import allowance, permissions
from telegram_bot.chat.request import Decline, Request
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked, Maintenance

_TAP_PROVES_FOR = 15 * 60
_EMPTY_TABLES, _REST = 3, 10 * 60


async def admit(request: Request, group: Group) -> None:
    """Ids get around in links and can be forged into any button, so only the group itself proves anything."""
    person, now = request.person, request.uow.now
    if await request.uow.find(Blocked, group.id):
        raise Decline("blocked")
    if person.id in group.banned:
        raise Decline("banned-here")
    if request.message and request.chat in (group.chat, group.id):
        if not person.reachable:  # They are about to be sent to the private chat.
            person.tapped_in = (group.id, now)
        return
    if not request.is_private or group.is_private:
        raise Decline("tap-in-group")
    has_just_tapped = person.tapped_in[0] == group.id and now - person.tapped_in[1] < _TAP_PROVES_FOR
    is_member = await request.services.members.is_member(group.chat, person.id)
    if not (has_just_tapped if is_member is None else is_member):
        raise Decline("tap-in-group")
    person.tapped_in = (0, 0)  # It is good for one seat.


async def admit_host(request: Request, group: Group) -> None:
    """Whether this person may open a table or a cup here."""
    await admit(request, group)
    uow, left_at = request.uow, request.person.empty_tables[-_EMPTY_TABLES:]
    await require_no_maintenance(request)
    if group.admins_open:
        await permissions.require_admin(request, group.chat, "admins-open")
    left_too_many = len(left_at) == _EMPTY_TABLES and left_at[-1] - left_at[0] < _REST
    if left_too_many and uow.now - left_at[-1] < _REST and not group.is_private:
        raise Decline("opening-rests", minutes=int(left_at[-1] + _REST - uow.now) // 60 + 1)
    if not await allowance.take(uow, group.chat, request.person.id, allowance.PLAY):
        raise Decline("slow-down")


async def require_no_maintenance(request: Request) -> None:
    if await request.uow.find(Maintenance, Maintenance().id):
        raise Decline("maintenance")
