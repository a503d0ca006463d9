"""`unobaz backup` and `restore`: all of a store as one file, which fits either kind of store.

The file is JSON lines: a header, a line for each document and job, and the SHA-256 of all before it.
"""

import hashlib
import os
import tempfile
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from telegram_bot.chat import parked
from telegram_bot.chat.delivery.jobs import CHAT_LANE, IS_PROMPT, REPORT_LANE, Notice, Report
from telegram_bot.games import census, ticks, timers
from telegram_bot.storage.documents.format import NewerFormat, Stored, decode
from telegram_bot.storage.documents.game import CupGame, Game
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.documents.stamp import STAMP, check_format, stamp
from telegram_bot.storage.port import Job, Store, Write

FORMAT = 2  # of the file
_PAYLOADS: dict[str, type[Stored]] = {
    CHAT_LANE: Notice,
    REPORT_LANE: Report,
    ticks.LANE: timers.Shown,
    parked.LANE: parked.Parked,
    census.LANE: census.Played,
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
    """Returns the number of items. The file appears whole or not at all, and only its owner can read it."""
    if path.exists() and not (force and path.is_file()):
        raise BadBackup("it exists already; choose another name" + ", or pass --force" * path.is_file())
    await check_format(store)
    digest, count = hashlib.sha256(), 0
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unobaz-") as folder:
            draft = Path(folder, "backup")
            draft.touch(0o600)
            with draft.open("wb") as file:

                def put(entry: Struct) -> None:
                    line = msgspec.json.encode(entry) + b"\n"
                    digest.update(line)
                    file.write(line)

                put(_Header(FORMAT))
                async for item in store.export():
                    put(_entry(item))
                    progress(count := count + 1, None)
                put(_End(digest.hexdigest()))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise BadBackup(error.strerror or str(error)) from None
    return count


async def restore(store: Store, path: Path, force: bool, progress: Progress) -> int:
    """The whole file is checked before the store is touched. Returns the number of items."""
    total = sum(1 for _ in _items(path))
    await check_format(store)
    if not force and await _has_data(store):
        raise BadBackup("the store has data already; pass --force to replace all of it")
    await store.clear()
    await stamp(store)
    items, done = _items(path), 0
    while batch := list(islice(items, _BATCH)):
        writes = [item for item in batch if isinstance(item, Write) and item.key != STAMP.key]
        await store.commit(
            {}, writes, [*(item for item in batch if isinstance(item, Job)), *_wakings(writes)]
        )
        progress(done := done + len(batch), total)
    return total


async def _has_data(store: Store) -> bool:
    async for item in store.export():
        if isinstance(item, Job) or item.key != STAMP.key:
            return True
    return False


def _wakings(writes: list[Write]) -> Iterator[Job]:
    """A backup of a running bot may have missed a game's timer, without which it would never close."""
    for write in writes:
        if kind_of(write.key) in (Game, CupGame):
            yield ticks.tick_job(write.key.partition(":")[2], 0)


def _entry(item: Write | Job) -> Struct:
    if isinstance(item, Write):
        return _Document(item.key, item.ttl, Raw(item.value or b"null"))
    return _Job(item.lane, item.name, item.at, Raw(item.payload.removeprefix(IS_PROMPT) or b"null"))


def _items(path: Path) -> Iterator[Write | Job]:
    digest, number = hashlib.sha256(), 0
    try:
        with path.open("rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
                entry = _decoder.decode(line)
                if isinstance(entry, _Header) != (number == 1):
                    raise ValueError("the header is not where it should be")
                if isinstance(entry, _End):
                    if entry.sha256 != digest.hexdigest() or file.read(4096).strip():
                        raise BadBackup("it is damaged: the checksum does not match")
                    return
                digest.update(line.rstrip(b"\r\n") + b"\n")  # A transfer may have changed the line ends.
                if not isinstance(entry, _Header):
                    yield _checked(entry)
                elif entry.format > FORMAT:
                    raise NewerFormat(entry.format, FORMAT)
    except OSError as error:
        raise BadBackup(error.strerror or str(error)) from None
    except NewerFormat as error:
        raise BadBackup(str(error)) from None
    except (ValueError, RecursionError) as error:
        raise BadBackup(
            f"line {number} is damaged: {error}" if number > 1 else "it is not a unobaz backup"
        ) from None
    raise BadBackup("it is cut short" if number else "it is empty")


def _checked(entry: _Document | _Job) -> Write | Job:
    if isinstance(entry, _Job):
        payload = b"" if bytes(entry.payload) == b"null" else bytes(entry.payload)
        if payload:
            decode(payload, _PAYLOADS.get(entry.lane.partition(":")[0], Notice))
        return Job(entry.lane, entry.name, entry.at, payload)
    kind = kind_of(entry.key)
    if not kind:
        raise ValueError(f"unknown kind of document {entry.key[:40]!r}")
    decode(bytes(entry.value), kind)
    return Write(entry.key, bytes(entry.value), entry.ttl)
