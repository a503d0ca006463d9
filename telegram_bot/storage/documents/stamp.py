"""The mark that keeps an older unobaz from starting on a newer one's data."""

import contextlib

from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import Document, Unreadable, decode
from telegram_bot.storage.port import Store


class Stamp(Document):
    """It holds nothing. Its version rises only when older workers can't share the store at all."""

    KIND, MIGRATIONS = "format", (migrations.unchanged,)

    id: str = "stamp"


STAMP = Stamp().write()


async def check_format(store: Store) -> bytes | None:
    """The store's stamp, if it has one. Raises NewerFormat."""
    (found,) = await store.read([STAMP.key])
    with contextlib.suppress(Unreadable):
        decode(found or b"", Stamp)
    return found


async def stamp(store: Store) -> None:
    """Mark the store with our own format, unless it has a newer one."""
    while (found := await check_format(store)) != STAMP.value:
        await store.commit({STAMP.key: found}, [STAMP])
