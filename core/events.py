"""What happened, as everyone at the table may hear it."""

from enum import StrEnum, auto

from msgspec import Struct

from core.cards import Card, Color


class Kind(StrEnum):
    TURNED_UP = auto()  # `seat` dealt; `card` is the first card
    PLAYED = auto()  # with the `color` that a wild named
    JUMPED_IN = auto()
    NAMED_COLOR = auto()
    DREW = auto()  # a kept card and an unplayable one read the same
    SKIPPED = auto()
    REVERSED = auto()
    PENALIZED = auto()
    BLUFF_EXPOSED = auto()  # `seat` challenged `other`, who draws `count`
    CHALLENGE_FAILED = auto()  # `seat` challenged `other`, and draws `count`
    CALLED = auto()
    CAUGHT = auto()  # `seat` caught `other`, who draws `count`
    SWAPPED = auto()
    ROTATED = auto()  # `count` is the direction
    RESHUFFLED = auto()
    LEFT = auto()
    JOINED = auto()
    WENT_OUT = auto()  # under `play_on`; `count` is the place, from 1
    WON = auto()  # `count` is the points
    # Told by whoever runs the table, not by the rules.
    TIMED_OUT = auto()
    STOOD_IN = auto()  # a computer plays this seat for now
    CAME_BACK = auto()
    NOW_HOSTS = auto()


class Event(Struct, frozen=True, omit_defaults=True, array_like=True):
    """Never holds a hidden card: `card` is always one that lies face up."""

    kind: Kind
    seat: int
    card: Card | None = None
    color: Color | None = None
    other: int | None = None
    count: int = 0
