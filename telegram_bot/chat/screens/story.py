"""Events, told in sentences."""

from collections.abc import Iterable, Mapping, Sequence

from core.events import Event, Kind
from core.table.view import HandView
from locales import Words
from telegram_bot.chat.screens.cards import card_name, marked_color
from telegram_bot.chat.screens.names import remover, seat_names

# These follow from the move before them, and share its line.
_SEQUELS = {Kind.SKIPPED, Kind.REVERSED, Kind.PENALIZED, Kind.SWAPPED, Kind.ROTATED}


def told_at(t: Words, view: HandView, events: Iterable[Event]) -> list[str]:
    players = enumerate(map(view.player_at, range(len(view.seats))))
    removers = {seat: remover(t, player.removed_by) for seat, player in players if player.removed_by}
    return story(t, events, seat_names(t, view), removers)


def story(
    t: Words, events: Iterable[Event], names: Sequence[str], removers: Mapping[int, str] = {}
) -> list[str]:
    """A line for each move. `names` go by seat."""
    told: list[str] = []
    last_move = -1
    for event in events:
        if told and event.kind in _SEQUELS:
            told[last_move] += " " + _sentence(t, event, names)
        elif event.kind is Kind.LEFT and event.seat in removers:
            told.append(t("event-removed", name=names[event.seat], other=removers[event.seat]))
        else:
            if event.kind not in (
                Kind.CALLED,
                Kind.RESHUFFLED,
                Kind.WENT_OUT,
            ):  # These come between a card and its effect.
                last_move = len(told)
            told.append(_sentence(t, event, names))
    return told


def _sentence(t: Words, event: Event, names: Sequence[str]) -> str:
    kind = "played-wild" if event.card and event.color else event.kind.replace("_", "-")
    return t(
        f"event-{kind}",
        name=names[event.seat],
        other="" if event.other is None else names[event.other],
        card=card_name(t, event.card) if event.card else "",
        color=marked_color(t, event.color) if event.color else "",
        count=event.count,
    )
