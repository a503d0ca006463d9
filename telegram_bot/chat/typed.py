"""What a typed message asks for: one of our commands, or a word that stands for one."""

import re
from collections.abc import Container
from functools import cache

from locales import LANGUAGES, words
from telegram_bot.user_input import fold

UNKNOWN = "?"

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.ASCII | re.DOTALL)
_LONGEST_WORD = 40
_PREFIX = "typed-"


def command_in(text: str, bot: str, commands: Container[str], private: bool) -> tuple[str, str] | None:
    """Its name and its argument."""
    found = _COMMAND.fullmatch(fold(text).strip())
    if not found:
        name = _names().get(_letters(text)) if len(text) <= _LONGEST_WORD else None
        return (name, "") if name else None
    if (found[2] or bot).lower() != bot.lower():
        return None
    if found[1].lower() in commands:
        return found[1].lower(), found[3] or ""
    return (UNKNOWN, found[1].lower()) if found[2] or private else None  # A bare one may be another bot's.


@cache
def _names() -> dict[str, str]:
    return {
        _letters(word): id.removeprefix(_PREFIX)
        for t in map(words, LANGUAGES)
        for id in t.ids
        if id.startswith(_PREFIX)
        for word in t(id).split("|")
    }


def _letters(text: str) -> str:
    """So that «اونوووو!!» and «اونـو 📣» are «اونو»."""
    return re.sub(r"(.)\1+", r"\1", "".join(filter(str.isalnum, fold(text).casefold().replace("ـ", ""))))
