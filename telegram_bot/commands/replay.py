"""`unobaz replay`: reading a record as people really save it, and telling its hand."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from core import computer
from core import record as records
from core.actions import DRAW, PASS, card_of
from core.cards import KINDS, in_order
from core.computer import Hint
from core.hand import play
from core.record import BadRecord, Record, Replay, Step
from core.rules import plays_on
from core.view import view
from locales import Words
from telegram_bot.screens.advice import advice
from telegram_bot.screens.cards import card_name, labels, marked_color
from telegram_bot.screens.content import plain
from telegram_bot.screens.names import cleaned, isolated, told_apart
from telegram_bot.screens.story import story
from telegram_bot.user_input import fold, read_text

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 20

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_SPELLINGS = {word.lower(): word for word in (*KINDS, *"RYGB")}


def load(path: Path) -> tuple[Record, Replay]:
    """Raises BadRecord."""
    try:
        text = read_text(path, MAX_BYTES)
        if not text.strip():
            raise ValueError("it is empty")
        _check_depth(text)
        data = json.loads(_latin_outside_strings(text), object_pairs_hook=_keys)
    except json.JSONDecodeError as error:
        where, rest = f"line {error.lineno}, column {error.colno}", error.doc[error.pos :][:12]
        raise BadRecord(f"bad JSON at {where}: {error.msg}" + (rest and f" (found {rest!r})")) from None
    except ValueError as error:
        raise BadRecord(str(error)) from None
    if not isinstance(data, dict):
        raise BadRecord("a record is a JSON object, {...}")
    known = {
        key: value for key, value in data.items() if key in Record.__struct_fields__ and value is not None
    }
    record = records.parse({key: v if key == "players" else _respelled(key, v) for key, v in known.items()})
    return record, records.replay(record)


def hint(replay: Replay) -> Hint | None:
    hand = replay.hand
    return computer.hint(view(hand, hand.turn), replay.history) if hand.winner is None else None


def outcome(replay: Replay, with_hint: bool) -> dict[str, Any]:
    hand, found = replay.hand, hint(replay) if with_hint else None
    return {
        "turn": hand.turn if hand.winner is None else None,
        "direction": hand.direction,
        "top": hand.top,
        "color": hand.color,
        "hands": [sorted(cards) for cards in hand.cards],
        "pile": len(hand.pile),
        "winner": hand.winner,
        "points": hand.points,
        **({"places": list(hand.places)} if plays_on(hand.rules) else {}),
        "refused": [index for index, step in enumerate(replay.steps) if step.refusal],
        **({"hint": found and found.action} if with_hint else {}),
    }


def retold(t: Words, record: Record, replay: Replay, with_hint: bool) -> str:
    hand = replay.hand
    newcomers = [t("replay-seat", seat=seat) for seat in range(len(record.players), len(hand.cards))]
    names = [isolated(name) for name in told_apart(t, [*map(cleaned, record.players), *newcomers])]

    def holdings(hands: list[list[str]]) -> list[str]:
        return [
            t("replay-holds", name=names[s], cards=labels(t, in_order(c))) for s, c in enumerate(hands) if c
        ]

    told = [t("replay-verified", fingerprint=isolated(record.fingerprint))] if record.fingerprint else []
    told += [*holdings(record.hands), "", *story(t, replay.opening, names)]
    for number, sentences in enumerate(_moves(t, record, replay, names), 1):
        told.append(t("replay-move", number=number, what=" ".join(sentences)))
    told += ["", *holdings(hand.cards)]
    told += [t("replay-place", place=place, name=names[seat]) for place, seat in enumerate(hand.places, 1)]
    if hand.winner is None:
        told.append(t("replay-turn", name=names[hand.turn]))
    if with_hint and (found := hint(replay)):
        told.append(t("hint", **advice(t, found, names)))
    return t.directed(plain("\n".join(told)))


def _moves(t: Words, record: Record, replay: Replay, names: list[str]) -> Iterator[list[str]]:
    """The sentences for each move. The table hears of a playable draw late; here it is told in its place."""
    hand = records.replay(replace(record, moves=[])).hand
    for step in replay.steps:
        if step.refusal:
            yield [_attempt(t, step, names), t("replay-because", reason=step.refusal.value)]
            continue
        told_already = hand.untold
        hand, events = play(hand, step.seat, step.action)
        if step.action == DRAW and hand.drawn:
            yield [*story(t, hand.untold, names), t("replay-playable", card=card_name(t, hand.drawn))]
        elif step.action == PASS:
            yield [t("replay-kept", name=names[step.seat])]
        else:
            news = [event for event in events if all(event is not old for old in told_already)]
            yield story(t, news, names) or [t("replay-called-early", name=names[step.seat])]


def _attempt(t: Words, step: Step, names: list[str]) -> str:
    def name(seat: int) -> str:
        return names[seat] if 0 <= seat < len(names) else t("replay-seat", seat=seat)

    kind, _, choice = step.action.partition("/")
    if card := card_of(step.action):
        kind = "swap" if choice.isdigit() else "wild" if choice else "card"
    return t(
        "replay-refused",
        kind=kind,
        name=name(step.seat),
        card=card_name(t, card) if card else "",
        color=marked_color(t, choice) if choice.isalpha() else "",
        other=name(int(choice)) if choice.isdigit() else "",
    )


def _check_depth(text: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")


def _latin_outside_strings(text: str) -> str:
    return re.sub(
        r'("(?:[^"\\]|\\.)*+"?)|[^"]+', lambda found: found[1] or fold(found[0]), text, flags=re.DOTALL
    )


def _keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for written, value in pairs:
        key = fold(written).strip().lower()
        if key in Record.__struct_fields__ and key in found and found[key] != value:
            raise ValueError(f"it has two different values for {key!r}")
        found[key] = value
    return found


def _respelled(key: str, value: Any) -> Any:
    """With the format's letter case, spaces and digits. What is unknown is left for the parser to name."""
    if isinstance(value, list):
        return [_respelled(key, item) for item in value]
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str):
        return value
    text = " ".join(fold(value).split()).lower()
    if key in ("dealer", "format"):
        return int(text) if text.isascii() and text.isdigit() and len(text) < 9 else value
    if key in ("hands", "pile", "moves"):
        return re.sub(r"[^ /]+", lambda word: _SPELLINGS.get(word[0], word[0]), text) if text else value
    return text
