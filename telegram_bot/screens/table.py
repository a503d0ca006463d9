"""A hand in play, as everyone may see it: one sentence or a few for each of its parts."""

from collections.abc import Sequence

from core.cards import is_wild
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.screens.cards import card_name, marked_color
from telegram_bot.screens.content import lines
from telegram_bot.screens.names import copyable, names_of, seat_names


def top(t: Words, view: HandView) -> str:
    hand = view.hand
    card, on_turn = card_name(t, hand.top), seat_names(t, view)[hand.turn or 0]
    if hand.color is None:
        return t("table-top-unnamed", card=card, name=on_turn)
    color = marked_color(t, hand.color)
    return lines(
        t("table-top-wild", card=card, color=color) if is_wild(hand.top) else t("table-top", card=card),
        t("table-penalty", name=on_turn, count=hand.penalty) if hand.penalty else "",
    )


def seats(t: Words, view: HandView) -> str:
    return lines(*(seat_line(t, view, seat) for seat in view.order), waiting(t, view), deadline(t, view))


def counts(t: Words, view: HandView, seats: Sequence[int]) -> str:
    """One line for the cards that these seats hold."""
    names, hand = seat_names(t, view), view.hand
    return t("list-comma").join(
        t(
            "seat-brief-out"
            if seat in hand.places
            else "seat-brief-called"
            if seat in hand.called
            else "seat-brief",
            name=with_team(
                t,
                view,
                seat,
                t("computer", name=names[seat]) if view.player_at(seat).stood_in else names[seat],
            ),
            count=hand.counts[seat],
        )
        for seat in seats
    )


def scores(t: Words, view: HandView) -> str:
    names = seat_names(t, view)
    told = [
        t("seat-score", name=names[seat], count=view.scores[seat]) for seat in view.order if view.scores[seat]
    ]
    return t("list-comma").join(told)


def reactions(t: Words, view: HandView) -> str:
    names = names_of(t, view)
    others = [reaction for reaction in view.reactions if reaction.player != view.viewer]
    return lines(*(t("reacted", name=names[r.player], what=t(f"reaction-{r.name}")) for r in others[-2:]))


def waiting(t: Words, view: HandView) -> str:
    names = [names_of(t, view)[player] for player in view.waiting[:3]]
    return t("table-waiting", names=t.listed(names)) if names else ""


def deadline(t: Words, view: HandView) -> str:
    if view.deadline and view.options.is_slow:
        return t("table-deadline-slow", unix=str(view.deadline), hours=max(1, view.time_limit // 3600))
    return t("table-deadline", unix=str(view.deadline), seconds=view.time_limit) if view.deadline else ""


def in_cup(t: Words, view: HandView) -> str:
    if not view.cup:
        return ""
    return (
        t("cup-final")
        if view.cup.is_final
        else t("cup-seat", number=view.cup.number, count=view.cup.qualifiers)
    )


def progress(t: Words, view: HandView) -> str:
    return t("table-match", number=view.number, target=view.options.target) if view.options.target else ""


def fingerprint(t: Words, view: HandView) -> str:
    return t("table-fingerprint", fingerprint=copyable(view.fingerprint))


def with_team(t: Words, view: TableView, seat: int, name: str) -> str:
    return name if (team := view.team(seat)) is None else t("seat-team", name=name, team=team + 1)


def seat_line(t: Words, view: HandView, seat: int) -> str:
    hand = view.hand
    name = with_team(t, view, seat, seat_names(t, view)[seat])
    parts = (
        _cards_or_place(t, view, seat),
        t("seat-points", count=view.scores[seat]) if view.scores[seat] else "",
        t("seat-called") if seat in hand.called else "",
        t("seat-stood-in") if view.player_at(seat).stood_in else "",
    )
    name = t("seat-on-turn", name=name) if seat == hand.turn else name
    return t("seat", name=name, state=t("list-comma").join(filter(None, parts)))


def _cards_or_place(t: Words, view: HandView, seat: int) -> str:
    if seat not in view.hand.places:
        return t("seat-cards", count=view.hand.counts[seat])
    return t("seat-out", place=place) if (place := view.place_of(seat)) else t("seat-out-by-computer")
