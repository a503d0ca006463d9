"""Whether a store takes writes. A full or read-only one still answers reads."""

from telegram_bot.storage.port import Store, Write


async def try_a_write(store: Store) -> None:
    """Raises StoreDown. The document is written and removed in one step, so nobody ever sees it."""
    await store.commit({}, [Write("probe", b"probe"), Write("probe", None)])
