"""The mark that keeps an older unobaz from starting on a newer one's data."""

from telegram_bot.documents.format import Document, decode
from telegram_bot.store.port import Store


class Stamp(Document):
    """It holds nothing: its envelope names the newest format that has run on this store."""

    KIND = "format"

    id: str = "stamp"


async def stamp(store: Store) -> None:
    """Raises NewerFormat, or else marks the store with our own format."""
    ours = Stamp().write()
    while (found := (await store.read([ours.key]))[0]) != ours.value:
        if found:
            decode(found, Stamp)
        await store.commit({ours.key: found}, [ours])
