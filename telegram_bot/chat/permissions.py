"""What only Telegram can tell of a person: whether they belong to a group, or run it."""

from telegram_bot.chat.request import Decline, Request
from telegram_bot.storage.documents.chat import is_private
from telegram_bot.storage.documents.game import Game


async def is_admin(request: Request, chat: int) -> bool:
    if is_private(chat):
        return chat == request.person.id
    if request.is_anonymous:
        return bool(
            request.message and request.message.sender_chat and request.message.sender_chat.id == chat
        )
    if (answer := await request.services.members.is_admin(chat, request.person.id)) is None:
        raise Decline("admins-unknown")
    return answer


async def require_member(request: Request, chat: int) -> None:
    """A button in a private chat outlasts its owner's membership of the group."""
    from_outside = request.is_private and not is_private(chat)
    if from_outside and await request.services.members.has_left(chat, request.person.id):
        raise Decline("tap-in-group")


async def require_host_or_admin(request: Request, game: Game) -> None:
    if request.person.id != game.table.host and not await is_admin(request, game.display.chat):
        raise Decline("host-or-admin-only")
