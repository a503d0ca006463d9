"""`unobaz close`, `block`, `unblock`, `announce` and `maintenance`. Each only writes to the store."""

import html
from collections.abc import AsyncIterator
from datetime import timedelta

from core.table.endings import Close
from core.table.removal import Removal, Remove
from core.table.results import Ending
from locales import words
from telegram_bot.chat.delivery.jobs import Notice, Priority, notice_job
from telegram_bot.chat.messages.screen import screen
from telegram_bot.games import census
from telegram_bot.games.calendar import day_of
from telegram_bot.games.directory import find_contest, games_of, group_of, new_id, places_to_tell
from telegram_bot.games.removal import close_all, remove_everywhere
from telegram_bot.games.runner import Runner
from telegram_bot.storage.documents.chat import is_private
from telegram_bot.storage.documents.host import Blocked, Maintenance
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import Place, Thread
from telegram_bot.storage.unit_of_work import Database, UnitOfWork
from telegram_bot.user_input import fold, visible

LONGEST_ANNOUNCEMENT = 1500
_ANNOUNCED_A_SECOND, _JOBS_AT_ONCE = 20, 200


class BadArgument(Exception):
    """Nothing has changed. The message names the cause."""


async def close(runner: Runner, id: str, uow: UnitOfWork) -> str:
    id = fold(id).strip()
    if not (contest := await find_contest(uow, id)) or not contest.is_open:
        raise BadArgument(f"There is no open table {id[:40]!r}; `unobaz games` lists them")
    await runner.run(uow, contest, Close(Ending.BY_THE_BOTS_HOST))
    return f"Closed {id}. Its players are being told."


async def block(runner: Runner, text: str, uow: UnitOfWork) -> str:
    id = _id(text)
    for each in await _ids_of(uow, id):
        await uow.find(Blocked, each)
        uow.add(Blocked(each))
    if is_private(id):
        seats = len(await games_of(uow, await uow.get(Person, id)))
        await remove_everywhere(runner, uow, Remove(id, Removal.BLOCKED))
        return f"Blocked the person {id}. Tables that they have left: {seats}"
    closed = await close_all(runner, uow, await group_of(uow, id), Ending.BY_THE_BOTS_HOST)
    return f"Blocked the group {id}. Tables closed: {closed}"


async def unblock(text: str, uow: UnitOfWork) -> str:
    id = _id(text)
    found = list(filter(None, [await uow.find(Blocked, each) for each in await _ids_of(uow, id)]))
    for blocked in found:
        uow.delete(blocked)
    return f"Unblocked {id}" if found else f"{id} was not blocked"


async def maintenance(state: str, uow: UnitOfWork) -> str:
    if (state := fold(state).strip().lower()) not in ("on", "off"):
        raise BadArgument(f"maintenance takes on or off, not {state[:40]!r}")
    await uow.find(Maintenance, Maintenance().id)
    (uow.add if state == "on" else uow.delete)(Maintenance())
    return (
        "Maintenance is on: games can finish, and no new one opens."
        if state == "on"
        else "Maintenance is off."
    )


async def announce(text: str, db: Database, recent: bool = False) -> str:
    """`recent` adds the groups that have played in the last 30 days."""
    text = visible(text).encode(errors="replace").decode().strip()
    if not 0 < len(text) <= LONGEST_ANNOUNCEMENT:
        raise BadArgument(
            f"The text must have from 1 to {LONGEST_ANNOUNCEMENT} characters, and has {len(text)}"
        )
    chats = {
        (place.chat, place.thread.topic): (place, contest.display.language_in(place.chat))
        async for contest in census.open_contests(db.store)
        for place in places_to_tell(contest)
    }
    if recent:
        told = {chat for chat, _ in chats}
        chats |= {
            (p.chat, 0): (p, language) async for p, language in _recent_groups(db) if p.chat not in told
        }
    id, now, jobs = new_id(db.random), db.clock(), []
    for number, (place, language) in enumerate(chats.values()):
        t, at = words(language), now + number / _ANNOUNCED_A_SECOND
        shown = screen(t, [t("from-the-host"), html.escape(text, quote=False)])
        notice = Notice(at, shown, priority=Priority.BACKGROUND, thread=place.thread)
        jobs.append(notice_job(place.chat, f"announcement:{id}:{place.thread.topic}", notice))
    for start in range(0, len(jobs), _JOBS_AT_ONCE):
        await db.store.commit({}, jobs=jobs[start : start + _JOBS_AT_ONCE])
    db.wake_at(now)
    return f"Chats that it is on its way to: {len(chats)}"


async def _recent_groups(db: Database) -> AsyncIterator[tuple[Place, str]]:
    """Each with its language. In a forum, the place is a topic that has been played in."""
    since = (day_of(db.clock.wall()) - timedelta(census.DAYS)).isoformat()
    blocked = {each.id async for each in census.all_of(db.store, Blocked)}
    async for group in census.groups(db.store):
        if group.played_on >= since and group.id not in blocked:
            yield Place(group.chat, Thread(next(reversed(group.last_games), 0))), group.looks.language


async def _ids_of(uow: UnitOfWork, id: int) -> set[int]:
    """A group that has become a supergroup has two."""
    group = await group_of(uow, id)
    return {id, group.id, group.chat}


def _id(text: str) -> int:
    digits = fold(text).strip().replace("\u2212", "-")
    if (
        not digits.removeprefix("-").isascii()
        or not digits.removeprefix("-").isdigit()
        or len(digits) > 18
        or not int(digits)
    ):
        raise BadArgument(f"{text[:40]!r} is no id: give a person's number, or a group's, which is negative")
    return int(digits)
