"""Finding out whether someone is a group's admin, which only Telegram can tell."""

import hmac

from core.table.denials import Denied
from core.table.rights import Actor
from telegram_bot.actions.request import InGroup, Request
from telegram_bot.storage.documents.chat import is_private
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.group import Group

_MENU_LASTS, _VOUCHED_FOR = 10 * 60, 7 * DAY


def plain_actor(request: Request) -> Actor:
    """The sender, without asking Telegram whether they are an admin."""
    return Actor() if request.is_anonymous else Actor(request.person.id, request.name)


async def actor_in(request: Request, circle: int | None) -> Actor:
    """If Telegram won't say, they count as no admin, so that its silence stops nobody else."""
    is_admin = circle is not None and await _is_admin(request, await request.uow.get(Group, circle))
    return plain_actor(request)._replace(is_admin=is_admin)


async def _is_admin(request: Request, group: Group) -> bool:
    now = request.uow.now
    if is_private(group.chat):
        return group.chat == request.person.id
    if isinstance(request.origin, InGroup) and request.is_anonymous:
        return request.origin.sent_as == group.chat
    if group.vouched.get(code := _code(request, group.chat), 0) > now:
        return True
    answer = await request.services.members.is_admin(group.chat, request.person.id)
    if answer is None:
        request.admin_doubt = Denied("admins-unknown")
    elif not answer and request.is_tap and now - group.anonymous_admin_at < _MENU_LASTS:
        request.admin_doubt = Denied(
            "admins-only-or-vouch", command=f"\u2068/settings@{request.bot} {code}\u2069"
        )
    return bool(answer)


async def note_anonymous_admin(request: Request, group: Group) -> bool:
    """An anonymous admin's taps carry their own id, which Telegram may not list among the admins.

    Such a tap is answered with a code. Sent back anonymously, it vouches for that id, and this returns True.
    """
    if not request.is_anonymous or not await _is_admin(request, group):
        return False
    group.anonymous_admin_at = now = request.uow.now
    if vouches := request.word == "settings" and request.argument.isdigit() and len(request.argument) == 6:
        kept = {code: until for code, until in group.vouched.items() if until > now}
        group.vouched = kept | {request.argument: now + _VOUCHED_FOR}
    return vouches


def _code(request: Request, chat: int) -> str:
    digest = hmac.digest(
        request.services.bot.token.encode(), f"vouch:{chat}:{request.person.id}".encode(), "sha256"
    )
    return f"{int.from_bytes(digest) % 10**6:06}"
