"""What a screen is made of.

A sentence is a message of `locales/`, with its few marks such as bold. `plain` takes them out.
"""

import html
import re
from typing import NamedTuple

from locales import Words

_TAG = re.compile(r"<[^>]*>")


class Action(NamedTuple):
    """Something that the viewer can do. A front end makes a button of it, and sends back its word."""

    word: str
    label: str
    style: str | None = None  # "primary", "success" or "danger"


class Content(NamedTuple):
    paragraphs: list[str]  # A front end skips the empty ones.
    actions: list[Action]


def action(t: Words, word: str, style: str | None = None) -> Action:
    """One whose label is the message `button-WORD`."""
    return Action(word, t(f"button-{word}"), style)


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def plain(text: str) -> str:
    return html.unescape(_TAG.sub("", text)) if "<" in text or "&" in text else text
