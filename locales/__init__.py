"""Every word that a player reads. Each folder of Fluent files here is a language."""

import re
from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import fluent_number
from fluent.syntax.ast import Message

DEFAULT = "fa"
LANGUAGES = tuple(
    sorted(
        (folder.name for folder in files(__name__).iterdir() if folder.joinpath("language.ftl").is_file()),
        key=lambda name: (name != DEFAULT, name),
    )
)

# The first strong character sets a line's direction in Telegram, so every line opens with one of these.
_MARKS = {"rtl": "\u200f", "ltr": "\u200e"}
_LINE_START = re.compile(r"^(?=.)", re.MULTILINE)

# Fluent prints numbers in Latin digits, so a message's digits are converted afterwards. Those of text
# arguments (a name, a link) must stay as they are: meanwhile they hide as surrogates, which no text holds.
_LATIN, _HIDDEN = "0123456789", "".join(map(chr, range(0xD800, 0xD80A)))
_HIDE, _REVEAL = str.maketrans(_LATIN, _HIDDEN), str.maketrans(_HIDDEN, _LATIN)


class Words:
    """One language. Call it with a message's id and arguments; texts are Telegram's HTML."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.ids: list[str] = []
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in sorted(files(__name__).joinpath(language).iterdir(), key=lambda file: file.name):
            if file.name.endswith(".ftl"):
                resource = FluentResource(file.read_text("utf-8"))
                self._bundle.add_resource(resource)
                self.ids += [entry.id.name for entry in resource.body if isinstance(entry, Message)]
        self._format = lru_cache(maxsize=8192)(self._resolve)
        self._digits: dict[int, int] = {}
        self.direction = self("language-direction")
        self._digits = str.maketrans(_LATIN, self("language-digits"))

    def __call__(self, message: str, /, **arguments: str | int) -> str:
        return self._format(message, **arguments)

    def digits(self, number: int | str) -> str:
        return str(number).translate(self._digits)

    def directed(self, text: str) -> str:
        """The text with this language's direction mark at the start of every line."""
        return _LINE_START.sub(_MARKS[self.direction], text)

    def listed(self, items: list[str]) -> str:
        *firsts, last = items
        return self("list-and", firsts=self("list-comma").join(firsts), last=last) if firsts else last

    def _resolve(self, message: str, /, **arguments: str | int) -> str:
        pattern = self._bundle.get_message(message).value
        assert pattern is not None
        values = {
            name: fluent_number(value, useGrouping=False)
            if isinstance(value, int)
            else value.translate(_HIDE)
            for name, value in arguments.items()
        }
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language}/{message}: {errors[0]}")
        return str(text).translate(self._digits).translate(_REVEAL)


@cache
def words(language: str) -> Words:
    """A language that has since been removed falls back to the default."""
    return Words(language) if language in LANGUAGES else words(DEFAULT)
