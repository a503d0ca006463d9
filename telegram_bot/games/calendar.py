"""Days and weeks as they are in Tehran."""

import zlib
from datetime import date, datetime, time, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

# From the pinned package: a system's own zone files may predate 2022, when Iran gave up summer time.
with files("tzdata").joinpath("zoneinfo", "Asia", "Tehran").open("rb") as _file:
    TEHRAN = ZoneInfo.from_file(_file, "Asia/Tehran")

_SATURDAY = 5
_NIGHT_ENDS = timedelta(hours=5)


def in_tehran(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, TEHRAN)


def day_of(moment: float) -> date:
    return in_tehran(moment).date()


def start_of(day: date) -> float:
    return datetime.combine(day, time(), TEHRAN).timestamp()


def spread_over(hours: range, day: date, id: int) -> float:
    """A moment in those hours of that day. It differs from id to id, so that many jobs don't come at once."""
    return start_of(day) + 3600 * (hours.start + len(hours) * zlib.crc32(str(id).encode()) / 2**32)


def week_of(moment: float) -> date:
    """The Saturday on which this week began. It turns over at 05:00, so that a Friday night stays whole."""
    today = (in_tehran(moment) - _NIGHT_ENDS).date()
    return today - timedelta((today.weekday() - _SATURDAY) % 7)
