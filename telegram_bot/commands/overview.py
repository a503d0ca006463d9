"""`unobaz status`, `games`, `groups` and `blocks`: what the host can see. None shows a hidden card."""

import contextlib
from datetime import timedelta
from typing import Any

from msgspec import structs

from core.table.kinds import TableKind
from core.table.state import Human
from telegram_bot.games import census
from telegram_bot.games.calendar import day_of
from telegram_bot.games.directory import group_of, host_of
from telegram_bot.storage.documents.chat import Chat, inline_chat_id, is_private
from telegram_bot.storage.documents.format import NewerFormat, Unreadable, decode
from telegram_bot.storage.documents.game import CupGame, Game
from telegram_bot.storage.documents.host import Blocked, Day, Maintenance, Usage
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import Database, UnitOfWork
from telegram_bot.user_input import fold

_READ_AT_ONCE = 1000
_KINDS: dict[str, str] = {
    TableKind.FRIENDS: "in a group",
    TableKind.CUP: "in a cup",
    TableKind.SOLO: "alone",
    TableKind.DAILY: "the day's hand",
    TableKind.INLINE: "on an inline message",
    TableKind.LINK: "by a link",
    TableKind.STRANGERS: "among strangers",
}


async def status(db: Database) -> dict[str, Any]:
    uow = UnitOfWork(db)
    usage, today = await uow.get(Usage, Usage().id), day_of(uow.wall_time)
    days = [(today - timedelta(ago)).isoformat() for ago in range(census.DAYS)]
    entries, kinds = [], dict.fromkeys(map(str, TableKind), 0)
    async for game in census.open_games(db.store):
        entries.append(census.entry(game))
        kinds[game.table.kind] += 1
    return census.count(entries)._asdict() | {
        "kinds": kinds,
        "maintenance": bool(await uow.find(Maintenance, Maintenance().id)),
        "days": [{"date": day, **structs.asdict(usage.days.get(day, Day()))} for day in days],
    }


def status_in_words(found: dict[str, Any]) -> str:
    played = [day for day in found["days"] if day["hands"]]
    return "\n".join(
        [
            f"Open tables: {found['games']}",
            *(f"  {_KINDS[kind]}: {count}" for kind, count in found["kinds"].items() if count),
            "Groups: {groups}\nPlayers: {players}".format(**found),
            *(["Maintenance is on: no new table opens."] if found["maintenance"] else []),
            f"\n{'Day (Tehran)':<12} {'Hands':>7} {'Groups':>7} {'People':>7}",
            *("{date:<12} {hands:>7} {groups:>7} {people:>7}".format(**day) for day in played),
            f"Days of the last {census.DAYS} with no hand: {census.DAYS - len(played)}",
        ]
    )


async def games(db: Database, text: str) -> list[str]:
    """A line or two for each open cup and table whose group's title or id, or own id, holds this text."""
    cups, tables = [], []
    async for found in census.open_contests(db.store):
        title = found.cup.title if isinstance(found, CupGame) else found.table.title
        chat = found.place.chat if found.place and found.circle else host_of(found) or "-"
        if not _holds(text, title, chat, found.circle or "", found.id):
            continue
        where = _KINDS[found.table.kind] if isinstance(found, Game) and not found.circle else _quoted(title)
        start = f"{found.id}  {chat}  {where}"
        if isinstance(found, CupGame):
            cups.append(f"{start}  cup, {found.cup.stage.replace('_', '-')}, {len(found.people)} in it")
        else:
            tables.append((f"{start}  {_state(found, db.clock())}", _chats_of(found)))
    errors = await _last_errors(db, {chat for _, chats in tables for chat in chats})
    return cups + [
        line + _error([errors[c] for c in chats if c in errors], db.clock()) for line, chats in tables
    ]


async def groups(db: Database, text: str) -> list[str]:
    """The latest to play come first."""
    blocked = {each.id async for each in census.all_of(db.store, Blocked)}
    found = [
        group async for group in census.groups(db.store) if _holds(text, group.title, group.id, group.chat)
    ]
    return [
        f"{group.chat}  {group.played_on or 'no hand yet'}  {_quoted(group.title)}"
        + ("  blocked" if group.id in blocked else "")
        for group in sorted(found, key=lambda group: group.played_on, reverse=True)
    ]


async def blocks(db: Database) -> list[str]:
    uow, found = UnitOfWork(db), []
    for id in sorted([each.id async for each in census.all_of(db.store, Blocked)]):
        if is_private(id):
            found.append(f"{id}  person  {_quoted((await uow.get(Person, id)).name)}")
        elif (group := await group_of(uow, id)).chat == id:  # A group's earlier id is blocked with it.
            found.append(f"{id}  group  {_quoted(group.title)}")
    return found


def _holds(text: str, *fields: object) -> bool:
    return fold(text).strip().casefold() in fold("\n".join(map(str, fields))).casefold()


def _state(game: Game, now: float) -> str:
    table, player = game.table, game.table.on_turn
    if table.paused_at is not None:
        return f"paused for {_span(now - table.paused_at)}"
    if not table.play or not player:
        return f"{'between hands' if table.play else 'lobby'}, quiet for {_span(now - table.active_at)}"
    who = (
        f"\u2068{_printable(player.name)}\u2069 ({player.id})" if isinstance(player, Human) else "a computer"
    )
    unseen = (
        ", who has not been shown it"
        if table.awaited and table.terms.is_shared and _is_unshown(game, now)
        else ""
    )
    return f"turn of {who} for {_span(now - table.play.clock.start)}{unseen}"


def _is_unshown(game: Game, now: float) -> bool:
    """A prompt's report reaches the table only with the first reminder."""
    play = game.table.play
    return bool(play and not play.clock.shown and now - play.clock.start > 20)


def _chats_of(game: Game) -> list[int | str]:
    if not (place := game.place):
        return [*game.people]
    return [inline_chat_id(place.inline.chat) if place.inline else place.chat, *game.people]


async def _last_errors(db: Database, ids: set[int | str]) -> dict[int | str, Chat]:
    """The chats that have one."""
    found, keys = {}, list(map(Chat.key, ids))
    for start in range(0, len(keys), _READ_AT_ONCE):
        for stored in filter(None, await db.store.read(keys[start : start + _READ_AT_ONCE])):
            with contextlib.suppress(Unreadable, NewerFormat):
                if (chat := decode(stored, Chat)).last_error:
                    found[chat.id] = chat
    return found


def _error(chats: list[Chat], now: float) -> str:
    if not (errors := [(*chat.last_error, str(chat.id)) for chat in chats if chat.last_error]):
        return ""
    at, why, chat = max(errors)
    return f"\n  last delivery error, {_span(now - at)} ago, to chat {chat}: {_printable(why)}"


def _quoted(text: str) -> str:
    return f"\u2068{_printable(text)}\u2069"


def _span(seconds: float) -> str:
    return str(timedelta(seconds=max(0, round(seconds))))


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() or char == "\u200c" else " " for char in text)
