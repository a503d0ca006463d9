"""Everything about one table. Commands change it in place."""

from typing import NamedTuple

from msgspec import Struct, field, structs

from core.computer import Level
from core.events import Event
from core.match import ONE_HAND, Match
from core.rules import Rule
from core.table.kinds import TERMS, TableKind, Terms
from core.table.results import Closing, Counts, HandResult, Signature, Tally

SLOW_TIMER = 60 * 60  # From this on, a game goes over days.
_LOG_LENGTH = 20
SHORTEST_TURN = 20


class Options(Struct, frozen=True, omit_defaults=True):
    """What a table is played with."""

    rules: frozenset[Rule] = frozenset()
    target: int = ONE_HAND
    timer: int = 90  # seconds for a turn; 0 for no limit
    level: Level = Level.STRONG  # of its computer players

    @property
    def is_slow(self) -> bool:
        return self.timer >= SLOW_TIMER

    def with_rule(self, rule: Rule, on: bool) -> "Options":
        return structs.replace(self, rules=self.rules | {rule} if on else self.rules - {rule})


class Human(Struct, tag="human", omit_defaults=True):
    id: int
    name: str = ""
    left: bool = False
    out_of_reach: bool = False  # no front end can show them anything
    stood_in: bool = False  # a computer plays their cards until they return
    misses: int = 0  # turns in a row that ran out
    seen_at: float = 0  # when they last did anything at this table
    time_penalty: int = 0  # two for each turn that ran out, less one for each that they played
    removed_by: Signature | None = None


class Computer(Struct, tag="computer", omit_defaults=True):
    id: int
    number: int  # from 1; it stands for a name
    left: bool = False


Player = Human | Computer


class Clock(Struct, omit_defaults=True, array_like=True):
    """The present turn's."""

    turn: int = 0  # counts the clocks of this table, so that a late report can't be taken for a newer one's
    start: float = 0
    shown: bool = False  # a front end has shown the player their prompt
    reminders: int = 0
    used: float = 0  # seconds of this turn that passed before a pause


class HeldMove(NamedTuple):
    person: int
    step: int
    action: str
    at: float


class Catches(Struct, omit_defaults=True):
    exposed_at: float = 0  # when someone last became open to a catch
    exposed_before_draw: int | None = None  # that seat, while the others haven't heard of the draw
    caught_at: dict[int, float] = {}  # each player's last right catch
    barred_until: dict[int, float] = {}  # after a wrong one
    closed_at: float = 0  # when a chance to catch last ended
    early: list[int] = []  # the catchers who wait for the three seconds to pass
    held: list[HeldMove] = []  # moves that wait until those catches have landed


class Reaction(Struct, frozen=True, array_like=True):
    player: int
    name: str
    step: int
    at: float


class CupPlace(Struct, frozen=True, array_like=True):
    """A table's place in a cup."""

    cup: str
    round: int
    number: int
    qualifiers: int
    ends_at: float | None  # The final has no limit.

    @property
    def is_final(self) -> bool:
        return self.ends_at is None


class CupOutcome(NamedTuple):
    ranking: list[int]
    through: list[int]
    points: int = 0  # that the first of them earned
    played: tuple[int, ...] = ()  # who played a card themselves
    stood_in: tuple[int, ...] = ()  # who rank last because a computer finished for them
    on_points: bool = False  # the cards in hand decided who goes through
    by_lot: bool = False
    uncounted: bool = False  # it isn't on the leaderboard


class DaysDeal(Struct, frozen=True, array_like=True):
    """What makes the day's hand the same for everyone."""

    day: str  # an ISO date
    seed: bytes


class Lobby(Struct, tag="lobby", omit_defaults=True):
    host_seen_at: float = 0
    deals_at: float | None = None  # among strangers
    last_players: tuple[int, ...] = ()  # of a rematch, which is dealt when they are all back


class Play(Struct, tag="play", omit_defaults=True):
    """A table that has been dealt."""

    match: Match
    log: tuple[Event, ...] = ()  # the last events of the present hand
    logged: int = 0  # how many events there have been in all
    clock: Clock = field(default_factory=Clock)
    catches: Catches = field(default_factory=Catches)
    tallies: dict[int, Tally] = {}
    recent: dict[int, list[str]] = {}  # each person's last moves, as "STEP:ACTION", to know a second tap
    think_at: float | None = None  # when the computers next look at the table
    ready: list[int] = []  # for the next hand
    next_hand_at: float | None = None
    reactions: tuple[Reaction, ...] = ()  # each person's last, the latest last
    quitters: list[int] = []  # who have lost this hand by leaving it
    void_exit: Counts | None = None  # set if the last player to go gives no win to whoever is left alone
    last_cards: dict[int, str] = {}  # of those who have gone out
    played_out_for: list[int] = []  # whose last card a stand-in has played
    votes: dict[int, float] = {}  # for a pause or for its end, and when each was cast

    paused_by: list[int] = []  # who asked for the present pause
    had_free_pause: bool = False  # this hand has had its one pause without a vote
    result: HandResult | None = None  # once the hand is over

    def tell(self, *events: Event) -> None:
        self.log = (*self.log, *events)[-_LOG_LENGTH:]
        self.logged += len(events)


class Table(Struct, omit_defaults=True):
    id: str
    host: int | None  # A cup's table has none, nor has one of strangers.
    options: Options
    title: str = ""
    host_name: str = ""  # shown while the host has no seat
    kind: TableKind = TableKind.FRIENDS
    players: dict[int, Player] = {}  # in the order of arrival; once dealt, leavers stay
    kicked: list[int] = []
    evening: dict[int, int] = {}  # points, carried into each rematch
    evening_began: str = ""  # the id of its first table, if that is another
    absent: dict[int, str] = {}  # the names of those with such points who haven't sat at this table
    kept_scores: dict[int, int] = {}  # of those who have left the match
    had_company: bool = False  # someone besides the host has sat down
    stage: Lobby | Play = field(default_factory=Lobby)
    active_at: float = 0  # when a person last did something that counted
    excused_until: float = 0  # outages up to this moment have been added to the clocks
    closed: bool = False
    closing: Closing | None = None  # why, unless an earlier release closed it
    paused_at: float | None = None
    sides: dict[int, int] = {}  # chosen or drawn
    cup: CupPlace | None = None
    cup_outcome: CupOutcome | None = None
    days_deal: DaysDeal | None = None

    @property
    def play(self) -> Play | None:
        return self.stage if isinstance(self.stage, Play) else None

    @property
    def in_lobby(self) -> bool:
        return not self.play and not self.closed

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    @property
    def terms(self) -> Terms:
        return TERMS[self.kind]

    @property
    def step(self) -> int:
        return play.match.step if (play := self.play) else 0

    @property
    def on_turn(self) -> Player | None:
        """None unless a hand is in play."""
        if not (play := self.play) or self.closed or self.is_paused:
            return None
        return None if (turn := play.match.on_turn) is None else self.players[turn]

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players.values() if not player.left]

    @property
    def people(self) -> list[Human]:
        return [player for player in self.present if isinstance(player, Human)]

    @property
    def computers(self) -> list[Computer]:
        return [player for player in self.present if isinstance(player, Computer)]

    @property
    def attending(self) -> dict[int, Human]:
        """The people who play their own cards."""
        return {human.id: human for human in self.people if not human.stood_in}

    @property
    def awaited(self) -> Human | None:
        """The person whose move everyone is waiting for, if it isn't a computer's."""
        player = self.on_turn
        return player if isinstance(player, Human) and not player.stood_in else None

    @property
    def time_limit(self) -> int:
        """For the present turn. It halves for someone who keeps missing theirs."""
        timer, penalty = self.options.timer, awaited.time_penalty if (awaited := self.awaited) else 0
        return max(timer >> max(0, penalty // 2 - 1), min(timer, SHORTEST_TURN))

    def human(self, id: int) -> Human | None:
        """This person, if they are at the table."""
        found = self.players.get(id)
        return found if isinstance(found, Human) and not found.left else None
