"""Names are strangers' text: made safe once as they come in, and set apart wherever they are shown."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from locales import Words
from telegram_bot.documents.game import Game
from telegram_bot.typed import fold

LONGEST = 20
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_TAPPABLE = re.compile(r"(?<![\w<])([/@#])(?=\w)")


@lru_cache(maxsize=4096)
def cleaned(name: str) -> str:
    """Without control and direction characters, and short. Empty if nothing of it can be seen."""
    spaced = (" " if char.isspace() or char in _BLANK_LETTERS else char for char in name)
    kept = (
        char for char in spaced if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    name = " ".join("".join(kept).split()).strip(_JOINERS + " ")
    if not any(
        unicodedata.category(char)[0] in "LNPS" or unicodedata.category(char) == "Cn" for char in name
    ):
        return ""
    return name if len(name) <= LONGEST else name[: LONGEST - 1].rstrip(_JOINERS + " ") + "…"


def isolated(text: str) -> str:
    """Someone else's text as HTML, which can't reorder the line around it or pass for a command."""
    inert = _TAPPABLE.sub("\\1\u2060", text)
    return f"\u2068{html.escape(inert, quote=False)}\u2069"


def copyable(text: str) -> str:
    """The isolates stay outside, or a tap would copy them along."""
    return f"\u2068<code>{html.escape(text)}</code>\u2069"


def shown(t: Words, name: str) -> str:
    return isolated(name or t("nameless"))


def title_of(t: Words, game: Game) -> str:
    return isolated(game.title) if game.title else t("title-alone" if game.is_private else "title-nameless")


def told_apart(t: Words, names: Iterable[str]) -> list[str]:
    """The names as plain text, with a number after each that would read like an earlier one."""
    result: dict[str, str] = {}
    for given in names:
        name = base = given or t("nameless")
        number = 1
        while (key := fold(unicodedata.normalize("NFKC", name)).casefold().replace("\u200c", "")) in result:
            number += 1
            name = f"{base} ({t.digits(number)})"
        result[key] = name
    return list(result.values())


def plain_names(t: Words, game: Game) -> dict[int, str]:
    return _plain_names(t, tuple((player.id, player.name) for player in game.players.values()))


def names_of(t: Words, game: Game) -> dict[int, str]:
    """Each player's name as HTML. Don't change the result: it is shared."""
    return _names_of(t, tuple((player.id, player.name) for player in game.players.values()))


def _plain_names(t: Words, players: tuple[tuple[int, str], ...]) -> dict[int, str]:
    given = (name or (t("computer-name", number=-id) if id < 0 else "") for id, name in players)
    return dict(zip((id for id, _ in players), told_apart(t, given), strict=True))


@lru_cache(maxsize=2048)
def _names_of(t: Words, players: tuple[tuple[int, str], ...]) -> dict[int, str]:
    computers = [id for id, name in players if id < 0 and not name]  # The lesson's players have names.
    return {
        id: t("computer", name=isolated(name)) if id in computers else isolated(name)
        for id, name in _plain_names(t, players).items()
    }
