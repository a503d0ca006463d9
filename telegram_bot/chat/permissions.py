"""Who runs a group, which only Telegram can tell."""

import hmac

from telegram_bot.chat.request import Decline, Request
from telegram_bot.games.directory import group_of
from telegram_bot.storage.documents.chat import is_private
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group

_MENU_LASTS, _VOUCHED_FOR = 10 * 60, 7 * DAY


async def is_admin(request: Request, chat: int) -> bool:
    if is_private(chat):
        return chat == request.person.id
    if request.is_anonymous:
        return bool(
            request.message and request.message.sender_chat and request.message.sender_chat.id == chat
        )
    if (await group_of(request.uow, chat)).vouched.get(_code(request, chat), 0) > request.uow.now:
        return True
    if (answer := await request.services.members.is_admin(chat, request.person.id)) is None:
        raise Decline("admins-unknown")
    return answer


async def is_known_admin(request: Request, chat: int) -> bool:
    """For where someone who is no admin can go on too, so that Telegram's silence stops nobody."""
    try:
        return await is_admin(request, chat)
    except Decline:
        return False


async def require_admin(request: Request, chat: int, otherwise: str = "admins-only") -> None:
    if await is_admin(request, chat):
        return
    if (
        request.is_tap
        and request.uow.now - (await group_of(request.uow, chat)).anonymous_admin_at < _MENU_LASTS
    ):
        request.receipt.alert = True
        command = f"\u2068/settings@{request.bot} {_code(request, chat)}\u2069"
        raise Decline("admins-only-or-vouch", command=command)
    raise Decline(otherwise)


async def require_host_or_admin(request: Request, game: Game) -> None:
    if not game.table.is_run_by(request.person.id):
        await require_admin(
            request, game.display.chat, "admins-only" if game.table.cup else "host-or-admin-only"
        )


async def require_may_set_up(request: Request, game: Game) -> None:
    """A lobby's options are its host's to change, unless the group's admins have locked them."""
    group = await request.uow.get(Group, game.group)
    if group.locked or not game.table.is_run_by(request.person.id):
        await require_admin(request, group.chat, "settings-locked" if group.locked else "settings-not-yours")


async def note_anonymous_admin(request: Request, group: Group) -> bool:
    """Their taps carry their own id, which Telegram may not list. True if this vouches for such an id."""
    if not request.is_anonymous or not await is_admin(request, request.chat):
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
