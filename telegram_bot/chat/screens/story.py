"""Events, told in sentences."""

from collections.abc import Iterable, Sequence

from core.events import Event, Kind
from locales import Words
from telegram_bot.chat.screens.cards import card_name, marked_color

# These follow from the move before them, and share its line.
_SEQUELS = {Kind.SKIPPED, Kind.REVERSED, Kind.PENALIZED, Kind.SWAPPED, Kind.ROTATED}


def story(t: Words, events: Iterable[Event], names: Sequence[str]) -> list[str]:
    """A line for each move. `names` go by seat."""
    told: list[str] = []
    last_move = -1
    for event in events:
        if told and event.kind in _SEQUELS:
            told[last_move] += " " + sentence(t, event, names)
        else:
            if event.kind not in (Kind.CALLED, Kind.RESHUFFLED):  # These come between a card and its effect.
                last_move = len(told)
            told.append(sentence(t, event, names))
    return told


def sentence(t: Words, event: Event, names: Sequence[str]) -> str:
    kind = "played-wild" if event.card and event.color else event.kind.replace("_", "-")
    return t(
        f"event-{kind}",
        name=names[event.seat],
        other="" if event.other is None else names[event.other],
        card=card_name(t, event.card) if event.card else "",
        color=marked_color(t, event.color) if event.color else "",
        count=event.count,
    )
