"""Reading an outcome back from what a screen shows."""

import re
from dataclasses import dataclass
from functools import cache

import msgspec

from telegram_bot.pictures.subjects import Picture
from tests.messages import wording
from tests.scenery import (
    BLANK_PICTURE,
    NAMES,
    bare,
)

ENDINGS = {
    *("result-won", "result-walkover", "result-by-computer", "result-partner-away", "result-quitters"),
    *("result-too-early", "result-by-kick", "result-in-pause", "result-points-then", "result-champion"),
    *("closed-ended", "closed-hand-void", "standings-match", "place-last"),
    *("cup-champion", "cup-stand-ins", "cup-on-points", "cup-points"),
}
_NAME = re.compile("|".join(NAMES))
_SLOTS = {"name": r"(?:🤖 )?\w+", "names": ".+?", "cards": ".+?", "title": ".+?"}  # Any other is a number.


async def subject_for_a_picture(_, subject):
    """In place of drawing. The subject travels in the file, so that it can be read from the chat."""
    return BLANK_PICTURE + msgspec.json.encode(subject)


def subject_of(message):
    return message.photo and msgspec.json.decode(message.photo[len(BLANK_PICTURE) :], type=Picture)


@cache
def _expression(message, *slots, **arguments):
    marks = {slot: chr(0xE001 + number) for number, slot in enumerate(slots)}
    expression = re.escape(wording(message, **marks, **arguments))
    for slot, mark in marks.items():
        expression = expression.replace(mark, f"(?P<{slot}>{_SLOTS.get(slot, '[۰-۹٬]+')})")
    return re.compile(expression)


def read(text, message, *slots, **arguments):
    """What stands in these slots, wherever the text has this message."""
    return [
        tuple(found[slot] if slot in _SLOTS else int(found[slot].replace("٬", "")) for slot in slots)
        for found in _expression(message, *slots, **arguments).finditer(bare(text))
    ]


def names_in(found):
    return {name for names, *_ in found for name in _NAME.findall(names)}


@dataclass
class Told:
    """What a result's text says."""

    winners: set
    points: int
    quitters: set
    places: dict
    last: set
    worth: dict
    scores: dict

    @classmethod
    def by(cls, text):
        won = [each for n in (1, 2) for each in read(text, "result-won", "names", "points", count=n)]
        places = {name: n for n in (1, 2, 3) for name in names_in(read(text, "place", "name", place=n))}
        return cls(
            winners=names_in(won + read(text, "result-walkover", "names")),
            points=won[0][1] if won else 0,
            quitters=names_in(f for n in (1, 2) for f in read(text, "result-quitters", "names", count=n)),
            places=places,
            last=names_in(read(text, "place-last", "name")),
            worth={name: n for name, _, n in read(text, "result-leftover", "name", "cards", "points")},
            scores=_first_standings(text),
        )


def _first_standings(text):
    parts = re.sub("، | و ", "_", bare(text)).split("\n\n")  # Partners share a line.
    tables = (read(part, "standings-line", "rank", "name", "points") for part in parts)
    return {name: points for _, side, points in next(filter(None, tables), []) for name in side.split("_")}
