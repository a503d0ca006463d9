"""The table's limits, the house rules, and every reason to refuse a move."""

from enum import StrEnum, auto

MIN_PLAYERS, MAX_PLAYERS = 2, 10
HAND_SIZE = 7


class Rule(StrEnum):
    """A house rule. Each is a few lines in `hand.py` or `referee.py`, beside the rule it bends."""

    STACKING = auto()
    NO_BLUFF = auto()
    DRAW_TO_MATCH = auto()
    FORCE_PLAY = auto()
    SEVEN_ZERO = auto()
    JUMP_IN = auto()
    TEAMS = auto()
    STACK_ANY = auto()
    PLAY_ON = auto()


class Reason(StrEnum):
    HAND_OVER = auto()
    NOT_SEATED = auto()
    NOT_YOUR_TURN = auto()
    NOT_HELD = auto()
    NO_MATCH = auto()
    WRONG_COLOR = auto()
    NAME_COLOR_FIRST = auto()
    COLOR_NAMED = auto()
    ANSWER_PENALTY = auto()
    NO_PENALTY = auto()
    NO_CHALLENGE = auto()
    ONLY_DRAWN = auto()
    DRAW_FIRST = auto()
    MUST_PLAY = auto()
    NO_BLUFFING = auto()
    NEEDS_COLOR = auto()
    NEEDS_SEAT = auto()
    NO_SWAP = auto()
    ALREADY_CALLED = auto()
    NO_CALL = auto()
    NOBODY_TO_CATCH = auto()
    WRONG_SEAT = auto()
    TABLE_FULL = auto()
    NO_ROOM_NOW = auto()
    TOO_FEW = auto()
    UNEVEN_TEAMS = auto()
    OUT = auto()


class Refused(Exception):
    """The rules don't allow this. Nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.value)
        self.reason = reason


def stacks(rules: frozenset[Rule]) -> bool:
    """Whether a penalty can be answered."""
    return Rule.STACKING in rules or Rule.STACK_ANY in rules


def plays_on(rules: frozenset[Rule]) -> bool:
    """Whether `play_on` is in effect."""
    return Rule.PLAY_ON in rules and Rule.TEAMS not in rules


def team_of(rules: frozenset[Rule], seat: int) -> int | None:
    """0 or 1, on alternate seats. None where there are no teams."""
    return seat % 2 if Rule.TEAMS in rules else None


def opposed(rules: frozenset[Rule], seat: int, other: int) -> bool:
    team = team_of(rules, seat)
    return seat != other and (team is None or team != team_of(rules, other))


def seating_fault(players: int, rules: frozenset[Rule]) -> Reason | None:
    """Why this many players can't be dealt a hand, if they can't."""
    if players < MIN_PLAYERS:
        return Reason.TOO_FEW
    if players > MAX_PLAYERS:
        return Reason.TABLE_FULL
    if Rule.TEAMS in rules and (players % 2 or players < 4):
        return Reason.UNEVEN_TEAMS
    return None
