"""A group: its settings, its open tables and its scores."""

from typing import NamedTuple

from msgspec import Struct, field, structs

from core.match import ONE_HAND
from core.rules import Rule
from core.table.state import Options
from locales import DEFAULT
from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import Document

TARGETS = (ONE_HAND, 200, 300, 500)
TIMERS = (0, 30, 60, 90, 120, 180, 6 * 3600, 24 * 3600)
PRESETS = {
    "official": frozenset[Rule](),
    "friendly": frozenset({Rule.STACKING}),
    "party": frozenset({Rule.STACK_ANY, Rule.PLAY_ON}),
}


class Looks(Struct, frozen=True, omit_defaults=True):
    """How a group's tables are shown."""

    language: str = DEFAULT
    pictures: bool = True
    quiet: bool = False
    reactions: bool = True

    @property
    def illustrated(self) -> bool:
        return self.pictures and not self.quiet


class Choices(Struct, frozen=True, array_like=True):
    options: Options
    looks: Looks
    at: float  # when they were made


def preset_of(options: Options) -> str:
    return next((name for name, rules in PRESETS.items() if rules == options.rules - {Rule.TEAMS}), "custom")


NO_GROUP = 0  # the id of a blank `Group` that is never stored


class OpenGame(NamedTuple):
    topic: int  # 0 outside a forum's topics
    id: str


class Regular(NamedTuple):
    played_at: float
    calls: int = 0  # since then, none of which they have answered


class Group(Document):
    """Its id is the chat's first one, and never changes.

    A person's id holds one too, with the settings and the list of their games alone.
    """

    KIND, MIGRATIONS = "group", (migrations.group_2, migrations.unchanged)

    id: int
    moved_from: int | None = None  # if set, this is a supergroup's id, and the data is under the old one
    moved_to: int | None = None
    title: str = ""
    options: Options = field(default_factory=Options)
    looks: Looks = field(default_factory=Looks)
    locked: bool = False  # only admins change the options
    admins_open: bool = False  # only admins open tables
    tables: list[OpenGame] = []
    cups: dict[int, str] = {}  # by topic
    last_games: dict[int, str] = {}  # the last that was dealt in each
    chosen_at: float = 0  # when an admin last changed the options or the looks
    banned: dict[int, str] = {}  # with their names
    anonymous_admin_at: float = 0  # when an anonymous admin last sent a command
    vouched: dict[str, float] = {}  # codes of the taps that count as such an admin's, and until when
    subscribers: list[int] = []
    always_notified: list[int] = []  # those of them who want every table
    played_on: str = ""  # the day of its last hand
    welcomed_at: float = 0
    no_group_hands_until: float = 0  # Telegram has shown that they don't work here
    regulars: dict[int, Regular] = {}  # who have lately played here, the latest last
    weekly_post: bool = True

    @property
    def chat(self) -> int:
        return self.moved_to or self.id

    def unsubscribe(self, person: int) -> None:
        self.subscribers = [id for id in self.subscribers if id != person]
        self.always_notified = [id for id in self.always_notified if id != person]

    def choices_for(self, earlier: Choices | None) -> Choices:
        """A host's own or a rematch's, unless an admin has chosen since or has locked them."""
        if earlier and earlier.at >= self.chosen_at and not self.locked:
            return structs.replace(earlier, looks=structs.replace(earlier.looks, quiet=self.looks.quiet))
        return Choices(self.options, self.looks, self.chosen_at)


class Score(Struct, omit_defaults=True, array_like=True):
    name: str = ""
    hands: int = 0
    wins: int = 0
    points: int = 0
    best_hand: int = 0  # its points
    catches: int = 0
    bluffs_exposed: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        return self.wins, self.points


class Champion(Struct, frozen=True, array_like=True):
    person: int
    name: str
    at: float


class Scores(Document):
    KIND, MIGRATIONS = "scores", (migrations.unchanged, migrations.unchanged)

    id: int | str  # a group's, or an inline message's chat's
    week: str = ""  # the Saturday on which `weekly` began, as an ISO date
    weekly: dict[int, Score] = {}
    total: dict[int, Score] = {}
    last_weeks_best: list[int] = []
    champions: list[Champion] = []  # of the cups, the latest last
    unposted: dict[int, Score] = {}  # last week's, until the group has been told of them

    def erase(self, person: int) -> None:
        self.unposted.pop(person, None)
        self.weekly.pop(person, None)
        self.total.pop(person, None)
        self.last_weeks_best = [id for id in self.last_weeks_best if id != person]
        self.champions = [champion for champion in self.champions if champion.person != person]


class Rivals(Document):
    """Whom one person has met in a group's hands. Each of those lists them too."""

    KIND = "rivals"

    id: str  # "GROUP:PERSON"
    beaten: dict[int, int] = {}  # how many hands they have won against each
