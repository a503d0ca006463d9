"""One table, from its lobby to the end of its match."""

from msgspec import Struct, field

from core.actions import LEAVE
from core.cards import Card
from core.events import Event
from core.match import Match
from core.referee import against_card, legal_actions
from core.rules import Rule
from telegram_bot.documents.format import DAY, Document
from telegram_bot.documents.group import Options

KEPT_AFTER_CLOSING = 2 * DAY


class Tally(Struct, omit_defaults=True, array_like=True):
    """A player's deeds in the present hand."""

    bluffs: int = 0
    exposed: list[int] = []  # whose bluffs they challenged
    catches: int = 0
    most_cards: int = 0


class Player(Struct, omit_defaults=True, array_like=True):
    id: int  # Telegram's; a computer's is negative
    name: str = ""
    language: str | None = None
    left: bool = False
    out_of_reach: bool = False
    stood_in: bool = False  # a computer plays their cards until they return
    misses: int = 0  # turns in a row that ran out
    seen_at: float = 0  # their last tap
    tapped: tuple[int, float] = (0, 0)  # the hand message that they last tapped, and when
    anew_at: float = 0  # when their hand was last wanted at the bottom of the chat
    counted: list[str] = []  # their last moves, as "STEP:WORD", to know a second tap
    chooser: Card | None = None
    catch_rests_until: float = 0
    caught_at: float = 0
    tips: list[str] = []  # still to be shown
    showing: list[str] = []  # tips, until their next move
    tally: Tally = field(default_factory=Tally)

    def has_made(self, step: int, word: str) -> bool:
        return f"{step}:{word}" in self.counted

    @property
    def is_computer(self) -> bool:
        return self.id < 0

    @property
    def is_person_playing(self) -> bool:
        return not (self.is_computer or self.stood_in or self.left)


class Clock(Struct, omit_defaults=True, array_like=True):
    """The present turn's."""

    start: float = 0
    prompted: bool = False  # the prompt is known to have arrived, no later than `start`
    nudges: int = 0


class Lesson(Struct, omit_defaults=True):
    part: int = 0
    paused: bool = False


class Game(Document):
    KIND = "game"

    id: str
    group: int
    chat: int
    host: int
    options: Options
    thread: int | None = None
    title: str = ""
    host_name: str = ""
    players: dict[int, Player] = {}  # in the order of arrival; once dealt, leavers stay
    kicked: list[int] = []
    match: Match | None = None
    closed: bool = False
    log: list[Event] = []  # the last events of the present hand
    logged: int = 0  # how many events there have been in all
    clock: Clock = field(default_factory=Clock)
    exposed_at: float = 0  # when someone last became open to a catch
    think_at: float | None = None  # when the computers next look at the table
    ready: list[int] = []  # for the next hand
    next_at: float | None = None
    evening: dict[int, int] = {}  # points, carried from game to game by `again`
    active_at: float = 0  # when a person last did something that counted
    host_seen_at: float = 0
    anew_at: float = 0  # when the table was last wanted at the bottom of the group
    muted: bool = False  # the players have been told that the group can't be written to
    lesson: Lesson | None = None

    def ttl(self) -> float | None:
        return KEPT_AFTER_CLOSING if self.closed else 30 * DAY if self.lesson else None

    @property
    def is_private(self) -> bool:
        return self.chat > 0

    @property
    def in_lobby(self) -> bool:
        return self.match is None and not self.closed

    @property
    def between_hands(self) -> bool:
        return self.match is not None and not self.match.playing

    @property
    def unready(self) -> list[Player]:
        """Whom the next hand is waiting for."""
        return [player for player in self.people if player.is_person_playing and player.id not in self.ready]

    @property
    def step(self) -> int:
        return self.match.step if self.match else 0

    @property
    def on_turn(self) -> Player | None:
        turn = self.match.on_turn if self.match and not self.closed else None
        return None if turn is None else self.players[turn]

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players.values() if not player.left]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.present if not player.is_computer]

    @property
    def computers(self) -> list[Player]:
        return [player for player in self.present if player.is_computer]

    def computers_that_can_act(self) -> list[int]:
        """Their seats, with the one on turn last, since its move would end the others' chance."""
        if not self.match or not self.on_turn:
            return []
        hand, seats = self.match.hand, self.match.seats
        driven = (seat for seat in hand.seats if not self.players[seats[seat]].is_person_playing)
        able = (seat for seat in driven if legal_actions(hand, seat) != [LEAVE])
        return sorted(able, key=lambda seat: seat == hand.turn)

    def player(self, id: int) -> Player | None:
        """This person, if they are at the table."""
        found = self.players.get(id)
        return found if found and not found.left else None

    def can_jump_in(self, player: Player) -> bool:
        if not self.match or Rule.JUMP_IN not in self.options.rules:
            return False
        hand, seat = self.match.hand, self.match.seat_of(player.id)
        return seat is not None and not against_card(hand, seat, hand.top)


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
