"""What is kept about one person."""

from typing import NamedTuple

from msgspec import Struct, field

from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.daily import DailyRecord
from telegram_bot.storage.documents.format import DAY, Document
from telegram_bot.storage.documents.group import Choices


class Stats(Struct, omit_defaults=True, array_like=True):
    hands: int = 0
    wins: int = 0
    points: int = 0
    streak: int = 0
    best_streak: int = 0
    bluffs: int = 0
    bluffs_exposed: int = 0  # other people's, by a challenge
    catches: int = 0
    streak_against_people: int = 0
    cups: int = 0


class Preferences(Struct, frozen=True, omit_defaults=True):
    text_only: bool = False
    always_ring: bool = False
    here: bool = False  # they play from a hand inside the group
    ring_less: bool = False  # only when they are late
    fingerprints: bool = False  # each shuffle's comes as a message of its own


class GroupVisit(NamedTuple):
    """A moment at which someone was seen to belong to a group."""

    group: int = 0
    at: float = 0


class Person(Document, array_like=True):
    KIND, MIGRATIONS = "person", (migrations.unchanged, migrations.person_3)

    id: int
    reachable: bool = False  # has started the bot and not blocked it
    reached_at: float = 0
    language: str | None = None  # None follows each table's
    games: dict[str, float] = {}  # where they have lately sat, and when
    groups: list[int] = []  # where they have a score or await a table
    briefed: bool = False  # has been given the newcomer's tips
    tips: list[str] = []  # still to be shown
    stats: Stats = field(default_factory=Stats)
    preferences: Preferences = Preferences()
    name: str = ""  # as we last saw it
    tapped_in: GroupVisit = GroupVisit()  # the last that sent them to press Start
    hosting: dict[int, Choices] = {}  # what they last chose for their own table, by group or `NO_GROUP`
    badges: list[str] = []
    invited_at: list[float] = []  # in the last day
    played_on: str = ""  # the day of their last hand
    inline_chats: list[str] = []  # where they have a score
    uninvited: list[int] = []  # the groups from which they want no invitation; `NO_GROUP` for other tables
    daily: DailyRecord = field(default_factory=DailyRecord)

    def note_game(self, game: str, now: float) -> None:
        """Games that they haven't played in for a month have closed and expired long since."""
        self.games = {id: at for id, at in self.games.items() if now - at < 30 * DAY} | {game: now}

    def remember(self, group: int) -> None:
        if group not in self.groups:
            self.groups.append(group)

    def remember_leaderboard(self, id: int | str) -> None:
        if isinstance(id, int):
            self.remember(id)
        elif id not in self.inline_chats:
            self.inline_chats.append(id)


class Allowance(Document, array_like=True):
    """How much of a group's budget one person has lately used."""

    KIND, TTL, MIGRATIONS = "allowance", 5 * 60, (migrations.unchanged,)  # by then it is whole again

    id: str  # "CHAT:PERSON"
    full_at: float = 0
    warned_at: float = 0


class Receipt(Document, array_like=True):
    """Shows that an update has been handled, and what the answer was."""

    KIND, TTL, MIGRATIONS = "update", DAY, (migrations.unchanged,)

    id: int | str  # Telegram's for the update, or a name for a page's tap
    text: str = ""
    url: str = ""
    alert: bool = False  # the text stays until it is dismissed
    answered_later: bool = False  # by delivery
