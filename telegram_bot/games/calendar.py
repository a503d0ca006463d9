"""Days and weeks as they are in Tehran."""

from datetime import date, datetime, timedelta
from importlib.resources import files
from zoneinfo import ZoneInfo

# From the pinned package: a system's own zone files may predate 2022, when Iran gave up summer time.
with files("tzdata").joinpath("zoneinfo", "Asia", "Tehran").open("rb") as _file:
    TEHRAN = ZoneInfo.from_file(_file, "Asia/Tehran")

_SATURDAY = 5
_NIGHT_ENDS = timedelta(hours=5)


def in_tehran(moment: float) -> datetime:
    return datetime.fromtimestamp(moment, TEHRAN)


def week_of(moment: float) -> date:
    """The Saturday on which this week began. It turns over at 05:00, so that a Friday night stays whole."""
    today = (in_tehran(moment) - _NIGHT_ENDS).date()
    return today - timedelta((today.weekday() - _SATURDAY) % 7)
