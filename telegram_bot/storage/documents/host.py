"""What the bot's host sets, and the counts that they see."""

from typing import NamedTuple

from msgspec import Struct

from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import Document


class Blocked(Document):
    """It exists, or it doesn't. It is apart from a person's own data, so /forget doesn't lift it."""

    KIND = "blocked"

    id: int  # a person's or a chat's


class Maintenance(Document):
    """While it exists, no table is opened."""

    KIND = "maintenance"

    id: str = "bot"


class OpenTable(NamedTuple):
    circle: int | None
    people: list[int]


class OpenTables(Document):
    """One of a few shares of the list of open tables, so that counting them needs no scan."""

    KIND, MIGRATIONS = "open", (migrations.open_tables_2,)

    id: int
    tables: dict[str, OpenTable] = {}  # by game


class Day(Struct, omit_defaults=True, array_like=True):
    hands: int = 0
    groups: int = 0
    people: int = 0


class Usage(Document):
    """Counts alone, with no id in them."""

    KIND = "usage"

    id: str = "bot"
    days: dict[str, Day] = {}  # by ISO date in Tehran
    is_listed: bool = False  # the tables that were open before there was a list have been put on it
