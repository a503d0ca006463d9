"""The way of every request, from either front end: one at a time for each person, all or nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from core.rules import Refused
from core.table.absence import Rename
from core.table.denials import Denied
from locales import DEFAULT, words
from telegram_bot.actions.answers import explain
from telegram_bot.actions.request import InGroup, InPrivate, Request
from telegram_bot.games.directory import contests_of
from telegram_bot.monitoring import metrics
from telegram_bot.services import Services
from telegram_bot.storage.documents.format import NewerFormat
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import Person, Receipt
from telegram_bot.storage.port import StoreDown
from telegram_bot.storage.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)


async def store(
    services: Services,
    person: int,
    id: int | str,
    game: str,
    work: Callable[[UnitOfWork], Awaitable[Receipt]],
) -> Receipt:
    """Commit this work. Raises StoreDown if the request must come again. `game` is for the log."""
    try:
        async with services.queues.setdefault(person, asyncio.Lock()):
            return await services.db.transact(work)
    except StoreDown as error:
        if not isinstance(error, NewerFormat):
            metrics.ERRORS.labels("store").inc()
        raise
    except Exception:  # It is answered all the same, or it would block the requests behind it.
        metrics.ERRORS.labels("bug").inc()
        log.exception("game %.16r: update %s failed", game, id)
        return Receipt(id, words(DEFAULT)("something-broke"))


async def attempt(request: Request, action: Callable[[], Awaitable[None]]) -> None:
    """If the action is turned down, all that it has changed is undone, and the answer says why."""
    try:
        await _note_sender(request)
        await action()
        await _note_sender(request)  # They may only now have sat down.
    except (Denied, Refused) as no:
        request.uow.undo()
        request.person = await request.uow.get(Person, request.person.id)
        await _note_sender(request)
        explain(request, no)


async def is_blocked(request: Request) -> bool:
    """By the bot's host: the person, or the group that they write in."""
    if await request.uow.find(Blocked, request.person.id):
        return True
    return isinstance(request.origin, InGroup) and bool(await request.uow.find(Blocked, request.origin.chat))


async def _note_sender(request: Request) -> None:
    person = request.person
    # A private message proves that we may write there. A tap doesn't: it works while we are blocked.
    if isinstance(request.origin, InPrivate) and not request.is_tap:
        person.reachable, person.reached_at = True, request.uow.now
    # We keep a name only for someone whom a game or a leaderboard may have to show.
    if (
        (person.games or person.groups or person.inline_chats)
        and person.name != request.name
        and not request.is_anonymous
    ):
        person.name = request.name
        for contest in await contests_of(request.uow, person):
            if contest.is_open:
                await request.services.runner.run(request.uow, contest, Rename(person.id, person.name))
