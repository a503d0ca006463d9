"""What a button can be about: a table, a cup or a lesson, each with the state of the chats that show it."""

from typing import NamedTuple

from msgspec import Struct, field

from core.cards import Card
from core.cup.state import Cup
from core.rules import Rule
from core.table.kinds import TableKind
from core.table.state import Table
from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.chat import inline_chat_id
from telegram_bot.storage.documents.daily import DailyStanding
from telegram_bot.storage.documents.format import DAY, Document
from telegram_bot.storage.documents.group import Looks
from telegram_bot.storage.documents.person import Preferences
from telegram_bot.storage.documents.place import Place

KEPT_AFTER_CLOSING = 2 * DAY


class LastTap(NamedTuple):
    message: int = 0
    at: float = 0


class GroupTap(Struct, frozen=True, array_like=True):
    """The tap in whose name a hand is posted inside the group."""

    id: str
    at: float
    awaits_answer: bool


SECOND_TAP_WITHIN = 2  # seconds


class Spot(NamedTuple):
    """A button's place on a keyboard."""

    row: int  # from the bottom
    column: int  # from the left
    columns: int

    def overlaps(self, column: int, columns: int) -> bool:
        """Whether that button of a row of so many shares any of this place."""
        starts_before_our_end = column * self.columns < (self.column + 1) * columns
        return starts_before_our_end and self.column * columns < (column + 1) * self.columns


class Finger(NamedTuple):
    """Where a tap that has changed the hand may have been, and the step that it led to."""

    step: int
    spots: tuple[Spot, ...]
    at: float = 0


class Invited(NamedTuple):
    why: str  # "once" or "always", by their wish; "rematch"; or "regular"
    language: str | None


class HandMessage(Struct, omit_defaults=True):
    """The state of one person's private screen."""

    language: str | None = None  # None follows the table's
    tapped: LastTap = LastTap()
    resend_at: float = 0  # when it was last wanted at the bottom of the chat
    chooser: Card | None = None  # the card for which they are choosing a color or a seat
    tips: list[str] = []  # still to be shown
    showing: list[str] = []  # tips, until their next move
    preferences: Preferences = Preferences()
    finger: Finger | None = None
    panel: str = ""  # what is open over the cards
    rings: bool = False  # they have needed a reminder, so each prompt is a new message
    is_called: bool = False  # its latest new message is one that rings even those who want less of that
    buried: bool = False  # other messages have pushed it up, so the next prompt is a new one
    group_tap: GroupTap | None = None
    on_page: bool = False  # they were last seen playing in the Mini App


class Display(Struct, omit_defaults=True):
    """How Telegram's chats show a table or a cup."""

    looks: Looks = field(default_factory=Looks)
    hands: dict[int, HandMessage] = {}  # by person
    resend_at: float = 0  # when the table was last wanted at the bottom of the group
    muted: bool = False  # the players have been told that the group can't be written to
    no_group_hands: bool = False
    chosen_at: float = 0  # when its options and looks were last changed
    invited: list[int] = []  # who were notified of this lobby, which used up their one-time request
    invitations: dict[int, Invited] = {}  # that are standing in private chats, by person
    mentions: bool = False  # the group is telling someone that it is their turn
    shows_vote: bool = False
    earned: dict[int, list[str]] = {}  # the badges of the last hand that ended, by person
    wins: dict[int, int] = {}  # of its people in an inline message's chat, as of that hand
    opened_at: float = 0
    has_regulars: bool = False  # so its lobby offers to call them
    called: int | None = None  # how many of them it reached, once it has
    daily: DailyStanding | None = None  # when the day's hand ended

    def language_in(self, chat: int) -> str:
        return (chat in self.hands and self.hands[chat].language) or self.looks.language


class Subject(Document):
    """Its id is a button's first field. The three kinds share their keys and their version."""

    KIND, MIGRATIONS = "game", (migrations.subject_2, migrations.subject_3)

    id: str


class Game(Subject, tag="table"):
    table: Table
    display: Display
    place: Place | None = None
    circle: int | None = None  # the `Group` whose leaderboard, settings and bans apply
    venue: str = ""  # the `Venue` of a table on an inline message or behind a link

    @property
    def is_open(self) -> bool:
        return not self.table.closed

    @property
    def people(self) -> list[int]:
        return [human.id for human in self.table.people]

    @property
    def listed_in(self) -> int | None:
        """The id of a `Group`: its circle's or, for a game alone, its host's own."""
        return self.table.host if self.table.kind is TableKind.SOLO else self.circle

    @property
    def leaderboard(self) -> int | str | None:
        """The id of its `Scores`."""
        return inline_chat_id(self.place.inline.chat) if self.place and self.place.inline else self.circle

    @property
    def topic(self) -> int:
        return self.place.thread.topic if self.place else 0

    def ttl(self) -> float | None:
        return None if self.is_open else KEPT_AFTER_CLOSING


class CupGame(Subject, tag="cup"):
    cup: Cup
    display: Display
    place: Place
    circle: int
    ended_at: float = 0  # by the clock on the wall
    is_first_cup: bool = False  # for its champion

    @property
    def is_open(self) -> bool:
        return not self.cup.closed

    @property
    def people(self) -> list[int]:
        return self.cup.entrants

    @property
    def listed_in(self) -> int:
        return self.circle

    @property
    def topic(self) -> int:
        return self.place.thread.topic

    def ttl(self) -> float | None:
        return None if self.is_open else KEPT_AFTER_CLOSING


Contest = Game | CupGame  # what takes commands


class Lesson(Subject, tag="lesson"):
    """How far someone is in the lesson."""

    person: int
    name: str = ""
    hand: HandMessage = field(default_factory=HandMessage)
    part: int = 0
    first_step: int = 1  # of this part
    moves: list[str] = []  # the learner's, in this part
    paused: bool = False
    finished: bool = False

    @classmethod
    def id_for(cls, person: int) -> str:
        return f"L{person}"

    def ttl(self) -> float | None:
        return KEPT_AFTER_CLOSING if self.finished else 30 * DAY


class PlayedHand(Document):
    """Enough to write a finished hand's record. The names stay with the game, where /forget finds them."""

    KIND, TTL = "hand", KEPT_AFTER_CLOSING

    id: str  # "GAME-NUMBER"
    seats: list[int]
    dealt: int  # how many of them were there at the deal
    dealer: int
    rules: frozenset[Rule]
    seed: bytes
    moves: list[str]
