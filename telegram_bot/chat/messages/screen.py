"""A message as it should look."""

import itertools
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from locales import Words
from telegram_bot.pictures.subjects import Picture
from telegram_bot.screens.content import Action, plain

_CAPTION_LENGTH = 1024


class Button(Struct, frozen=True, omit_defaults=True):
    """Its fields are the Bot API's."""

    text: str
    callback_data: str | None = None
    url: str | None = None
    style: str | None = None
    web_app: dict[str, str] | None = None
    switch_inline_query: str | None = None


class Screen(Struct, omit_defaults=True):
    text: str  # HTML
    rows: list[list[Button]] = []
    file: tuple[str, str] | None = None  # its name and content; the text becomes its caption
    picture: Picture | None = None  # where it is allowed, it goes with `caption` instead of `text`
    caption: str = ""
    stock: Picture | None = None  # one that Telegram likely has, for when there is no time to upload


def button(t: Words, label: str, *data: object, url: str | None = None, style: str | None = None) -> Button:
    return Button(_button_text(t, label), None if url else ":".join(map(str, data)), url, style)


def buttons(t: Words, subject: str, step: int, actions: Iterable[Action]) -> list[Button]:
    return [button(t, each.label, subject, step, each.word, style=each.style) for each in actions]


@lru_cache(maxsize=1024)
def _button_text(t: Words, label: str) -> str:
    return t.directed(plain(label))


def screen(t: Words, paragraphs: Iterable[str], rows: Iterable[Sequence[Button]] = ()) -> Screen:
    """Rows are given in reading order. Telegram lays them out from the left, whatever the language."""
    order = -1 if t.direction == "rtl" else 1
    return Screen(t.directed("\n\n".join(filter(None, paragraphs))), [list(r[::order]) for r in rows if r])


def illustrated(t: Words, plain_form: Screen, picture: Picture, captions: Iterable[Iterable[str]]) -> Screen:
    """With the first of these captions that Telegram would take, or as it is if they are all too long."""
    for paragraphs in captions:
        caption = screen(t, paragraphs).text
        if len(plain(caption).encode("utf-16-le")) <= 2 * _CAPTION_LENGTH:
            return Screen(plain_form.text, plain_form.rows, picture=picture, caption=caption)
    return plain_form


def in_rows(buttons: Sequence[Button], most: int) -> list[Sequence[Button]]:
    """As few rows as will hold them, of nearly equal length."""
    count = math.ceil(len(buttons) / most)
    edges = [math.ceil(row * len(buttons) / count) for row in range(count)] + [len(buttons)]
    return [buttons[start:end] for start, end in itertools.pairwise(edges)]
