"""What a screen is made of.

A sentence is a message of `locales/`, with its few marks such as bold. `plain` takes them out.
"""

import html
import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from locales import Words

_TAG = re.compile(r"<[^>]*>")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u2066-\u2069]")
_A_PHONES_LINE = 35  # characters that are sure to fit under a picture, 360 pixels wide


class Action(NamedTuple):
    """Something that the viewer can do. A front end makes a button of it, and sends back its word."""

    word: str
    label: str
    style: str | None = None  # "primary", "success" or "danger"


class Content(NamedTuple):
    paragraphs: list[str]  # A front end skips the empty ones.
    actions: list[Action]


def switch(label: str, is_on: bool) -> str:
    return f"{'✅' if is_on else '⬜'} {label}"


def action(t: Words, word: str, style: str | None = None) -> Action:
    """One whose label is the message `button-WORD`."""
    return Action(word, t(f"button-{word}"), style)


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def plain(text: str) -> str:
    return html.unescape(_TAG.sub("", text)) if "<" in text or "&" in text else text


def in_lines(t: Words, items: Sequence[str], a_line: int) -> str:
    """A list that doesn't run together into a paragraph."""
    return lines(
        *(t("list-comma").join(items[first : first + a_line]) for first in range(0, len(items), a_line))
    )


class Part(NamedTuple):
    """Some lines of a text that has little room."""

    text: str
    rank: int = 0  # The highest is left out first, and 0 never.


def fitted(parts: Sequence[Part], most_lines: int, most_wrapped: float = math.inf) -> str:
    """`most_wrapped` counts lines as a small phone breaks them."""
    kept = [part for part in parts if part.text]
    for part in sorted(kept, key=lambda part: -part.rank):
        written = [line for each in kept for line in each.text.split("\n")]
        if not part.rank or (len(written) <= most_lines and sum(map(_wrapped, written)) <= most_wrapped):
            break
        kept.remove(part)
    return lines(*(part.text for part in kept))


def _wrapped(line: str) -> int:
    return math.ceil(len(_DIRECTION_MARKS.sub("", plain(line))) / _A_PHONES_LINE)
