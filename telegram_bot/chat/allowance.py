"""How many of a group's scarce writes one person may cause."""

from telegram_bot.chat.token_bucket import TokenBucket
from telegram_bot.storage.documents.chat import is_private
from telegram_bot.storage.documents.person import Allowance
from telegram_bot.storage.unit_of_work import UnitOfWork

_SHARE = TokenBucket(burst=6, gap=20)


async def take(uow: UnitOfWork, chat: int, person: int, kind: str = "", spend: bool = True) -> bool:
    """Count one write against this person. False if they have had their share. Each `kind` has its own."""
    if is_private(chat):
        return True
    allowance = await uow.get(Allowance, f"{chat}:{person}{kind}")
    if _SHARE.opens_at(allowance.full_at) > uow.now:
        return False
    if spend:
        allowance.full_at = _SHARE.taken(allowance.full_at, uow.now)
    return True
