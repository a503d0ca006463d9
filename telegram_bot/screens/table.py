"""A hand in play, as everyone may see it: one sentence or a few for each of its parts."""

from collections.abc import Sequence

from core.cards import is_wild
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.screens.cards import card_name, marked_color
from telegram_bot.screens.content import in_lines, lines
from telegram_bot.screens.names import copyable, names_of, seat_names

_COUNTS_A_LINE, _MOST_NEAREST = 3, 3


def top(t: Words, view: HandView) -> str:
    hand, on_turn = view.hand, seat_names(t, view)[view.hand.turn or 0]
    return lines(
        top_card(t, view), t("table-penalty", name=on_turn, count=hand.penalty) if hand.penalty else ""
    )


def top_card(t: Words, view: HandView) -> str:
    hand, card = view.hand, card_name(t, view.hand.top)
    if hand.color is None:
        return t("table-top-unnamed", card=card, name=seat_names(t, view)[hand.turn or 0])
    if is_wild(hand.top):
        return t("table-top-wild", card=card, color=marked_color(t, hand.color))
    return t("table-top", card=card)


def seats(t: Words, view: HandView) -> str:
    return lines(*(seat_line(t, view, seat) for seat in view.order), waiting(t, view), deadline(t, view))


def counts(t: Words, view: HandView, seats: Sequence[int]) -> str:
    """The cards that these seats hold, a few to a line."""
    return in_lines(t, _counts(t, view, seats), _COUNTS_A_LINE)


def nearest_counts(t: Words, view: HandView) -> str:
    """One line for a player: their partner, whoever is close to winning, and who comes next."""
    hand, own = view.hand, view.order.index(view.hand.seat or 0)
    others = view.order[own + 1 :] + view.order[:own]
    partner = next((seat for seat in others if _is_partner(view, seat)), None)
    by_urgency = sorted(
        others, key=lambda seat: (seat not in (others[0], partner), not 0 < hand.counts[seat] <= 2)
    )
    shown = [seat for seat in others if seat in by_urgency[:_MOST_NEAREST]]
    listed, unlisted = t("list-comma").join(_counts(t, view, shown)), len(others) - len(shown)
    return f"{listed} {t('seat-more', count=unlisted)}" if unlisted else listed


def _counts(t: Words, view: HandView, seats: Sequence[int]) -> list[str]:
    """The first number says that it counts cards."""
    names, hand, told = seat_names(t, view), view.hand, []
    first = next((seat for seat in seats if seat not in (*hand.places, *hand.called)), None)
    for seat in seats:
        name = t("computer", name=names[seat]) if view.player_at(seat).stood_in else names[seat]
        if hand.seat is None:
            name = with_team(t, view, seat, name)
        elif _is_partner(view, seat):
            name = t("seat-partner", name=name)
        if seat in hand.places:
            told.append(t("seat-brief-out", name=name))
        elif seat in hand.called:
            told.append(t("seat-brief-called", name=name))
        else:
            told.append(
                t("seat-brief-cards" if seat == first else "seat-brief", name=name, count=hand.counts[seat])
            )
    return told


def _is_partner(view: HandView, seat: int) -> bool:
    own = view.hand.seat
    return (
        own is not None and seat != own and view.team(seat) is not None and view.team(seat) == view.team(own)
    )


def own_score(t: Words, view: HandView) -> str:
    """In a match, a player's points beside those of their best opponent."""
    own, target = view.hand.seat or 0, view.options.target
    opponents = [seat for seat in view.order if seat != own and not _is_partner(view, seat)]
    if not target or not opponents:
        return ""
    best = max(opponents, key=lambda seat: view.scores[seat])
    message = "hand-score" if view.team(own) is None else "hand-score-teams"
    return t(
        message, own=view.scores[own], name=seat_names(t, view)[best], other=view.scores[best], target=target
    )


def scores(t: Words, view: HandView) -> str:
    names = seat_names(t, view)
    told = [
        t("seat-score", name=names[seat], count=view.scores[seat]) for seat in view.order if view.scores[seat]
    ]
    return in_lines(t, told, 2)


def reactions(t: Words, view: HandView) -> str:
    names = names_of(t, view)
    others = [reaction for reaction in view.reactions if reaction.player != view.viewer]
    return " ".join(t("reacted", name=names[r.player], what=t(f"reaction-{r.name}")) for r in others)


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
