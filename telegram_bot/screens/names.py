"""Names are strangers' text: made safe once as they come in, and set apart wherever they are shown."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from core.table.results import ANONYMOUS, Signature
from core.table.view import HandView, PlayerView, TableView
from locales import Words
from telegram_bot.user_input import fold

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


def table_name(t: Words, view: TableView) -> str:
    """What a table is called in its group: by its host and its kind."""
    if view.terms.is_daily:
        return t("table-name-daily")
    if not view.terms.is_shared:
        return isolated(view.title) if view.title else t("title-alone")
    if view.terms.among_strangers:
        return t("table-name-strangers")
    if view.cup:
        return t("table-name-final") if view.cup.is_final else t("table-name-cup", number=view.cup.number)
    return t("table-name", kind="slow" if view.options.is_slow else "quick", name=host_of(t, view))


def title_of(t: Words, view: TableView) -> str:
    """What it is called anywhere else: with its group's title."""
    name = table_name(t, view)
    return (
        t("table-title", table=name, group=isolated(view.title))
        if view.terms.is_shared and view.title
        else name
    )


def name_for_viewer(t: Words, view: TableView) -> str:
    return table_name(t, view) if view.viewer is None else title_of(t, view)


def group_title(t: Words, title: str) -> str:
    return isolated(title) if title else t("title-nameless")


def host_of(t: Words, view: TableView) -> str:
    return (view.host and names_of(t, view).get(view.host)) or shown(t, view.host_name)


def remover(t: Words, by: Signature) -> str:
    return t("an-admin") if by.id == ANONYMOUS else shown(t, by.name)


def told_apart(t: Words, names: Iterable[str]) -> list[str]:
    """The names as plain text, with a number after each that would read like an earlier one."""
    result: dict[str, str] = {}
    numbers: dict[str, int] = {}  # the last one that each name was given
    for given in names:
        name = base = given or t("nameless")
        key = base_key = _as_read(base)
        while key in result:
            numbers[base_key] = numbers.get(base_key, 1) + 1
            name = f"{base} ({t.digits(numbers[base_key])})"
            key = _as_read(name)
        result[key] = name
    return list(result.values())


def told_apart_by_id(t: Words, names: dict[int, str]) -> dict[int, str]:
    return dict(zip(names, told_apart(t, names.values()), strict=True))


def _as_read(name: str) -> str:
    return fold(unicodedata.normalize("NFKC", name)).casefold().replace("\u200c", "")


def plain_names(t: Words, view: TableView) -> dict[int, str]:
    """Each player's name as text. Don't change the result: it is shared."""
    return _names(t, view.players, _nicknamed_viewer(view)).plain


def names_of(t: Words, view: TableView) -> dict[int, str]:
    """The same as HTML, with a mark on the computers."""
    return _names(t, view.players, _nicknamed_viewer(view)).marked


def seat_names(t: Words, view: HandView) -> list[str]:
    names = names_of(t, view)
    return [names[player] for player in view.seats]


def _nicknamed_viewer(view: TableView) -> int | None:
    """Nobody knows themselves by a nickname, so theirs is marked."""
    return view.viewer if view.terms.among_strangers else None


class _Names(NamedTuple):
    plain: dict[int, str]
    marked: dict[int, str]


@lru_cache(maxsize=2048)
def _names(t: Words, players: tuple[PlayerView, ...], you: int | None) -> _Names:
    given = {p.id: t("computer-name", number=p.computer) if p.computer else p.name for p in players}
    plain = told_apart_by_id(t, given)
    if you is not None and you in plain:
        plain[you] = t("name-of-viewer", name=plain[you])
    marked = {
        p.id: t("computer", name=isolated(plain[p.id])) if p.computer else isolated(plain[p.id])
        for p in players
    }
    return _Names(plain, marked)
