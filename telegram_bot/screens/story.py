"""Events, told in sentences."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import structs

from core.events import Event, Kind
from core.table.view import HandView
from locales import Words
from telegram_bot.screens.cards import card_name, marked_color
from telegram_bot.screens.names import remover, seat_names

# These follow from the move before them, and share its line.
_SEQUELS = {Kind.SKIPPED, Kind.REVERSED, Kind.PENALIZED, Kind.SWAPPED, Kind.ROTATED}
# These come between a card and its effect.
_ASIDES = {Kind.CALLED, Kind.RESHUFFLED, Kind.WENT_OUT}
_PARTS_OF_A_MOVE = _SEQUELS | _ASIDES


def told_at(t: Words, view: HandView, events: Iterable[Event]) -> list[str]:
    removed = {player.id: player.removed_by for player in view.players if player.removed_by}
    removers = {seat: remover(t, removed[id]) for seat, id in enumerate(view.seats) if id in removed}
    return story(t, (_with_place(view, event) for event in events), seat_names(t, view), removers)


def _with_place(view: HandView, event: Event) -> Event:
    """The place that the table gives someone who went out, which is 0 if a computer did it for them."""
    if event.kind is not Kind.WENT_OUT:
        return event
    return structs.replace(
        event, count=0 if event.seat in view.out_by_computer else view.place_of(event.seat) or 0
    )


def last_told(t: Words, view: HandView, count: int) -> list[str]:
    """The last lines of the hand's story."""
    moves = [place for place, event in enumerate(view.log) if event.kind not in _PARTS_OF_A_MOVE]
    return told_at(t, view, view.log[moves[-count] if len(moves) >= count else 0 :])[-count:]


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
            if event.kind not in _ASIDES:
                last_move = len(told)
            told.append(_sentence(t, event, names))
    return told


def _sentence(t: Words, event: Event, names: Sequence[str]) -> str:
    if event.kind is Kind.WENT_OUT and not event.count:
        return t("event-went-out-by-computer", name=names[event.seat])
    kind = "played-wild" if event.card and event.color else event.kind.replace("_", "-")
    return t(
        f"event-{kind}",
        name=names[event.seat],
        other="" if event.other is None else names[event.other],
        card=card_name(t, event.card) if event.card else "",
        color=marked_color(t, event.color) if event.color else "",
        count=event.count,
    )
