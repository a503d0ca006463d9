"""How many of a group's scarce writes one person may cause."""

from telegram_bot.chat.token_bucket import TokenBucket
from telegram_bot.storage.documents.chat import is_private
from telegram_bot.storage.documents.person import Allowance
from telegram_bot.storage.unit_of_work import UnitOfWork

# Each has a share of its own, so that reading doesn't use up the right to play.
REPLIES, PLAY, LOBBY = "", "play", "lobby"

_SHARE = TokenBucket(burst=6, gap=20)
_WARNED_FOR = 120


async def take(uow: UnitOfWork, chat: int, person: int, kind: str, spend: bool = True) -> bool:
    """Count one write against this person. False if they have had their share."""
    if is_private(chat):
        return True
    allowance = await uow.get(Allowance, f"{chat}:{person}{kind}")
    if _SHARE.opens_at(allowance.full_at) > uow.now:
        return False
    if spend:
        allowance.full_at = _SHARE.taken(allowance.full_at, uow.now)
    return True


async def is_due_a_warning(uow: UnitOfWork, chat: int, person: int) -> bool:
    allowance = await uow.get(Allowance, f"{chat}:{person}{REPLIES}")
    if is_due := uow.now - allowance.warned_at > _WARNED_FOR:
        allowance.warned_at = uow.now
    return is_due
