"""How many of a group's scarce writes one person may cause. Each person has one allowance in each group."""

from core.table.events import Closed, TableEvent
from core.table.results import Ending
from telegram_bot.games.directory import host_of, is_unvisited
from telegram_bot.storage.documents.chat import inline_chat_id
from telegram_bot.storage.documents.game import Contest
from telegram_bot.storage.documents.person import Allowance
from telegram_bot.storage.documents.place import Place
from telegram_bot.storage.unit_of_work import UnitOfWork
from telegram_bot.token_bucket import TokenBucket

KEPT_FOR_PLAYING = 4  # writes that replies must leave, so that reading doesn't use up the right to play
LOBBY_CHANGE = 0.5  # of a write, since changes that come close together share one

_BUCKET = TokenBucket(burst=10, gap=20)
_ABANDONED_TABLE_COSTS = 4
_WARNED_FOR = 120
_WITH_NO_GROUP, _OPENING_COSTS = "anywhere", 2  # five tables at once, and then one every 40 s


async def take(uow: UnitOfWork, chat: int | str, person: int, writes: float = 1, leaving: int = 0) -> bool:
    """Count these writes against this person. False if that wouldn't leave them so many more."""
    if _BUCKET.opens_at((await _of(uow, chat, person)).full_at, leaving) > uow.now:
        return False
    await _charge(uow, chat, person, writes)
    return True


async def take_a_table(uow: UnitOfWork, person: int) -> bool:
    """For the tables that belong to no group, each person has one more allowance."""
    return await take(uow, _WITH_NO_GROUP, person, _OPENING_COSTS, leaving=_OPENING_COSTS - 1)


def chat_of(place: Place) -> int | str:
    """An inline message's chat has no id of its own."""
    return inline_chat_id(place.inline.chat) if place.inline else place.chat


async def is_due_a_warning(uow: UnitOfWork, chat: int, person: int) -> bool:
    allowance = await _of(uow, chat, person)
    if is_due := uow.now - allowance.warned_at > _WARNED_FOR:
        allowance.warned_at = uow.now
    return is_due


async def listen(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
    """Someone who calls the group to a table, and closes it before anyone has come, pays extra."""
    is_abandoned = any(isinstance(e, Closed) and e.why in (Ending.EMPTY, Ending.ENDED) for e in events)
    if is_abandoned and contest.place and is_unvisited(contest) and (host := host_of(contest)):
        await _charge(uow, chat_of(contest.place), host, _ABANDONED_TABLE_COSTS)


async def _charge(uow: UnitOfWork, chat: int | str, person: int, writes: float) -> None:
    allowance = await _of(uow, chat, person)
    allowance.full_at = max(allowance.full_at, uow.now) + writes * _BUCKET.gap


async def _of(uow: UnitOfWork, chat: int | str, person: int) -> Allowance:
    return await uow.get(Allowance, f"{chat}:{person}")
