"""A game: its table, and beside it the state of the chats that show it."""

from msgspec import Struct, field

from core.cards import Card
from core.rules import Rule
from core.table.cup import Cup, Stage
from core.table.results import Ending
from core.table.state import Table
from telegram_bot.storage.documents import migrations
from telegram_bot.storage.documents.format import DAY, Document
from telegram_bot.storage.documents.group import Looks
from telegram_bot.storage.documents.person import Preferences

KEPT_AFTER_CLOSING = 2 * DAY


def topic_of(thread: int | None) -> int:
    return max(thread or 0, 0)


class GroupTap(Struct, frozen=True, array_like=True):
    """The tap in whose name a hand is posted inside the group."""

    id: str
    at: float
    awaits_answer: bool


class HandMessage(Struct, omit_defaults=True):
    """The state of one person's private screen."""

    language: str | None = None  # None follows the table's
    tapped: tuple[int, float] = (0, 0)  # the message that they last tapped, and when
    resend_at: float = 0  # when it was last wanted at the bottom of the chat
    chooser: Card | None = None  # the card for which they are choosing a color or a seat
    tips: list[str] = []  # still to be shown
    showing: list[str] = []  # tips, until their next move
    preferences: Preferences = Preferences()
    places: list[Card] = []  # the order of their buttons
    panel: str = ""  # what is open under them
    rings: bool = False  # they have needed a reminder, so each prompt is a new message
    buried: bool = False  # other messages have pushed it up, so the next prompt is a new one
    group_tap: GroupTap | None = None
    on_page: bool = False  # they were last seen playing in the Mini App


class Display(Struct, omit_defaults=True):
    """Where and how Telegram shows a table."""

    chat: int  # the group's, or the host's own for a game alone
    thread: int | None = None  # a forum's topic or, if negative, the message whose replies it is played in
    looks: Looks = field(default_factory=Looks)
    hands: dict[int, HandMessage] = {}  # by person
    resend_at: float = 0  # when the table was last wanted at the bottom of the group
    muted: bool = False  # the players have been told that the group can't be written to
    message: int = 0  # the table's latest in a supergroup, for links to it
    no_group_hands: bool = False
    chosen_at: float = 0  # when its options and looks were last changed
    invited: list[int] = []  # whose wish to hear of one table this lobby has used
    mentions: bool = False  # the group is telling someone that it is their turn

    @property
    def topic(self) -> int:
        return topic_of(self.thread)

    def language_in(self, chat: int) -> str:
        return (chat in self.hands and self.hands[chat].language) or self.looks.language


class Game(Document):
    KIND, MIGRATIONS = "game", (migrations.game_2,)

    id: str
    group: int  # the id of its `Group`
    table: Table
    display: Display

    @property
    def is_open(self) -> bool:
        return not self.table.closed

    def ttl(self) -> float | None:
        return KEPT_AFTER_CLOSING if self.table.closed else None


class CupGame(Document):
    """A cup, and the state of the chats that show it. Its id stands in buttons where a game's does."""

    KIND, PREFIX = "game", "C"

    id: str
    group: int
    cup: Cup
    display: Display
    set_for: float = 0  # by the clock on the wall
    has_rung: bool = False
    ending: Ending | None = None
    ended_at: float = 0
    stopped_by: str = ""
    is_first_cup: bool = False  # for its champion

    @property
    def is_open(self) -> bool:
        return self.cup.stage is not Stage.OVER

    def ttl(self) -> float | None:
        return None if self.is_open else KEPT_AFTER_CLOSING


class Lesson(Document):
    """How far someone is in the lesson. Its id stands in buttons where a game's does."""

    KIND, MIGRATIONS = "game", (migrations.lesson_2,)
    PREFIX = "L"  # No game's id has a capital.

    id: str  # the prefix and the person's id
    name: str = ""
    hand: HandMessage = field(default_factory=HandMessage)
    part: int = 0
    first_step: int = 1  # of this part
    moves: list[str] = []  # the learner's, in this part
    paused: bool = False
    finished: bool = False

    @classmethod
    def id_for(cls, person: int) -> str:
        return f"{cls.PREFIX}{person}"

    @property
    def person(self) -> int:
        return int(self.id.removeprefix(self.PREFIX))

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
