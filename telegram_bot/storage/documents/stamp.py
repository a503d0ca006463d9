"""The mark that says which unobaz last started on a store, and keeps an older one off a newer one's data."""

import contextlib

from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import Document, Unreadable, decode
from telegram_bot.storage.port import Store


class Stamp(Document):
    """Its version rises only when older workers can't share the store at all.

    A worker that doesn't know `versions` drops it, which then truly says that an older one has started.
    """

    KIND, MIGRATIONS = "format", (migrations.unchanged,)

    id: str = "stamp"
    versions: dict[str, int] = {}  # of each kind of document, as that unobaz writes it


STAMP = Stamp().write()  # as releases up to 1.1.0 wrote it


def own_stamp() -> Stamp:
    return Stamp(versions=dict(sorted((kind.KIND, kind.version()) for kind in Document.__subclasses__())))


async def check_format(store: Store) -> Stamp | None:
    """The store's stamp, if it has one. Raises NewerFormat."""
    (found,) = await store.read([STAMP.key])
    with contextlib.suppress(Unreadable):
        return decode(found or b"", Stamp)
    return None


def is_older(found: Stamp | None) -> bool:
    """Whether its workers could not read all that we write."""
    known = found.versions if found else {}
    return any(known.get(kind, 0) < version for kind, version in own_stamp().versions.items())


async def stamp(store: Store) -> None:
    """Mark the store with our own format, unless it has a newer one."""
    own = own_stamp().write()
    while (found := (await store.read([own.key]))[0]) != own.value:
        await check_format(store)
        await store.commit({own.key: found}, [own])
