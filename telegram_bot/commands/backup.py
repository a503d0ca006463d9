"""`unobaz backup` and `restore`: all of a store as one file, which fits either kind of store.

The file is JSON lines: a header, a line for each document and job, and the SHA-256 of all before it.
"""

import contextlib
import hashlib
import io
import json
import logging
import os
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import BinaryIO, cast

import msgspec
from msgspec import Raw, Struct

from telegram_bot.chat import parked
from telegram_bot.chat.delivery.jobs import CHAT_LANE, IS_PROMPT, REPORT_LANE, Notice, Report
from telegram_bot.chat.listeners import weekly
from telegram_bot.commands import stores
from telegram_bot.commands.resuming import resumed
from telegram_bot.games import census, ticks, timers
from telegram_bot.storage.documents import damaged
from telegram_bot.storage.documents.format import NewerFormat, Stored, Unreadable, decode
from telegram_bot.storage.documents.game import CupGame, Game, Subject
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.documents.stamp import STAMP, check_format, stamp
from telegram_bot.storage.port import Job, Store, Write

log = logging.getLogger(__name__)

FORMAT = 2  # of the file
STREAM = Path("-")  # standard output or input
_PAYLOADS: dict[str, type[Stored]] = {
    CHAT_LANE: Notice,
    REPORT_LANE: Report,
    ticks.LANE: timers.Shown,
    parked.LANE: parked.Parked,
    census.LANE: census.Played,
    weekly.LANE: weekly.LastPlayed,
}
_BATCH = 200
_LONGEST_LINE = 16 * 1024 * 1024

Progress = Callable[[int, int | None], None]  # items done, and how many there are if that is known


class BadBackup(Exception):
    """Nothing has been changed. The message names the cause."""


class _Header(Struct, tag="unobaz-backup"):
    format: int


class _Document(Struct, tag="document"):
    key: str
    ttl: float | None  # what was left of it
    value: Raw


class _Job(Struct, tag="job"):
    lane: str
    name: str
    at: float
    payload: Raw


class _End(Struct, tag="end"):
    sha256: str


_decoder = msgspec.json.Decoder(_Header | _Document | _Job | _End)


async def backup(store: Store, path: Path, force: bool, progress: Progress) -> int:
    """Returns the number of items."""
    if path == STREAM and sys.stdout.isatty():
        raise BadBackup("it holds hidden cards, so send it to a file or a pipe, not to the terminal")
    if path != STREAM and path.exists() and not (force and path.is_file()):
        raise BadBackup(
            "it exists already; choose another name" + (", or pass --force" if path.is_file() else "")
        )
    await check_format(store)
    digest, count = hashlib.sha256(), 0
    try:
        with _writing(path) as file:

            def put(entry: Struct) -> None:
                # A stored value may have line breaks, which in JSON can only be spacing.
                line = msgspec.json.encode(entry).translate(None, b"\r\n") + b"\n"
                digest.update(line)
                file.write(line)

            put(_Header(FORMAT))
            async for found in _exported(store):
                try:
                    items = _checked(found)
                except NewerFormat:  # A newer unobaz can restore it.
                    items = [found]
                for item in items:
                    put(_entry(item))
                    progress(count := count + 1, None)
            put(_End(digest.hexdigest()))
            file.flush()
    except OSError as error:
        raise BadBackup(error.strerror or str(error)) from None
    return count


async def restore(store: Store, path: Path, force: bool, progress: Progress) -> int:
    """The whole file is checked before the store is touched. Returns the number of items."""
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if path == STREAM else path.open("rb") as file:
            saved = [item for found in _items(_lines(file)) for item in _checked(found)]
    except UnicodeError:
        raise BadBackup("it is damaged: its text is cut short, or is not Unicode") from None
    except OSError as error:
        raise BadBackup(error.strerror or str(error)) from None
    except NewerFormat as error:
        raise BadBackup(str(error)) from None
    items = resumed(saved)
    await check_format(store)
    if not force and await stores.has_data(store):
        raise BadBackup("the store has data already; pass --force to replace all of it")
    await stores.require_no_worker(store)
    await store.clear()
    await stamp(store)
    for start in range(0, len(items), _BATCH):
        batch = items[start : start + _BATCH]
        writes = [item for item in batch if isinstance(item, Write) and item.key != STAMP.key]
        await store.commit({}, writes, [item for item in batch if isinstance(item, Job)])
        if start < len(saved):
            progress(min(start + _BATCH, len(saved)), len(saved))
    return len(saved)


@contextlib.contextmanager
def _writing(path: Path) -> Iterator[BinaryIO]:
    """A file appears whole or not at all, and only its owner can read it."""
    if path == STREAM:
        yield sys.stdout.buffer
        return
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unobaz-") as folder:
        draft = Path(folder, "backup")
        draft.touch(0o600)
        with draft.open("wb") as file:
            yield file
            os.fsync(file.fileno())
        draft.replace(path)


async def _exported(store: Store) -> AsyncIterator[Write | Job]:
    """Redis is listed while play goes on, so each open cup is read again, at one moment with its tables."""
    games: dict[str, Write] = {}
    async for item in store.export():
        if isinstance(item, Write) and kind_of(item.key) is Subject:
            games[item.key] = item
        else:
            yield item
    for key in list(games):
        with contextlib.suppress(Unreadable, NewerFormat):
            games |= await _cup_with_tables(store, games[key])
    for game in games.values():
        yield game


async def _cup_with_tables(store: Store, cup: Write) -> dict[str, Write]:
    found: dict[str, Write] = {}
    if not isinstance(stored := decode(cup.value or b"", Subject), CupGame):
        return found
    while stored.is_open or found:
        keys = [cup.key, *(Game.key(table.game) for table in stored.cup.tables)]
        if found.keys() >= set(keys):
            break
        keys = list({*keys, *found})
        found = {key: Write(key, value) for key, value in zip(keys, await store.read(keys), strict=True)}
        stored = decode(found[cup.key].value or b"", CupGame)
    return {key: write._replace(ttl=_ttl(write)) for key, write in found.items() if write.value}


def _ttl(game: Write) -> float | None:
    with contextlib.suppress(Unreadable, NewerFormat):
        return decode(game.value or b"", Subject).ttl()
    return None


def _entry(item: Write | Job) -> Struct:
    if isinstance(item, Write):
        return _Document(item.key, item.ttl, Raw(item.value or b"null"))
    return _Job(item.lane, item.name, item.at, Raw(item.payload.removeprefix(IS_PROMPT) or b"null"))


def _lines(file: BinaryIO) -> Iterator[bytes]:
    """In UTF-8, as they were written, even if an editor has saved the file as UTF-16 or with a BOM."""
    buffered = io.BufferedReader(cast(io.RawIOBase, file))
    text = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), "surrogateescape", newline="\n")
    while line := text.readline(_LONGEST_LINE):
        yield line.encode(errors="surrogateescape")


def _items(lines: Iterator[bytes]) -> list[Write | Job]:
    """Under a right checksum, a line that can't be read holds what was already damaged in the store."""
    digest, number = hashlib.sha256(), 0
    items: list[Write | Job] = []
    unreadable: list[str] = []
    for number, line in enumerate(lines, 1):
        try:
            entry = _decoder.decode(line)
        except (ValueError, RecursionError):
            entry = None
        if number == 1 and not isinstance(entry, _Header):
            raise BadBackup("it is not a unobaz backup")
        match entry:
            case _Header(format) if format > FORMAT:
                raise NewerFormat(format, FORMAT)
            case _Document(key, ttl, value):
                items.append(Write(key, bytes(value), ttl))
            case _Job(lane, name, at, payload):
                items.append(Job(lane, name, at, b"" if bytes(payload) == b"null" else bytes(payload)))
            case _End(sha256):
                if sha256 != digest.hexdigest() or any(map(bytes.strip, islice(lines, 100))):
                    raise BadBackup("it is damaged: the checksum does not match")
                for which in unreadable:
                    log.warning("%s is damaged, and is left out", which)
                return items
            case None:
                unreadable.append(f"line {number}, which begins {line[:50].decode(errors='replace')!r},")
        digest.update(line.rstrip(b"\r\n") + b"\n")  # A transfer may have changed the line ends.
    raise BadBackup("it is damaged, or cut short" if number else "it is empty")


def _checked(item: Write | Job) -> list[Write | Job]:
    """The item or, if it is damaged, what a worker would leave in its place. Raises NewerFormat."""
    if isinstance(item, Job):
        try:
            if payload := item.payload.removeprefix(IS_PROMPT):
                decode(payload, _PAYLOADS.get(item.lane.partition(":")[0], Notice))
        except Unreadable as error:
            log.warning("the job %r in %r is damaged (%s), and is left out", item.name, item.lane, error)
            return []
        return [item]
    try:
        if not (kind := kind_of(item.key)):
            raise Unreadable("an unknown kind of document")
        if isinstance(kept := decode(item.value or b"", kind), damaged.Damaged):
            log.warning("%r is damaged (%s), and is kept as %r", kept.id, kept.why, item.key)
    except Unreadable as error:
        aside = damaged.Damaged(item.key, time.time(), str(error), item.value or b"")
        return [*_checked(aside.write()), Job(f"{damaged.LANE}:{item.key}", "tell", 0)]
    return [item]
