"""The one check on every way to a seat in a group: a button, a link, a rematch or an invitation."""

from telegram_bot.chat.request import Decline, Request
from telegram_bot.storage.documents.group import Group

_TAP_PROVES_FOR = 15 * 60


async def admit(request: Request, group: Group) -> None:
    """Ids get around in links and can be forged into any button, so only the group itself proves anything."""
    person, now = request.person, request.uow.now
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
