"""The end of a hand, and of a game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.table.results import Closing, Counts, Ending, HandResult, Holding, Standings, ranks
from core.table.view import ClosedView, TableView
from locales import Words
from telegram_bot.screens.cards import card_name, labels
from telegram_bot.screens.content import Action, Part, action, fitted, in_lines, lines
from telegram_bot.screens.names import name_for_viewer, names_of, shown

_CARDS_LISTED = 15
_BIG_PILE = 12
_STREAK = 2
_PLACES_A_LINE = 3
_MOST_WINS_SHOWN = 4
_VOID = {Counts.TOO_EARLY: "result-too-early", Counts.KICK: "result-by-kick", Counts.PAUSE: "result-in-pause"}

Names = dict[int, str]


class Result(NamedTuple):
    """A front end leaves out the parts that it draws instead."""

    title: str
    heading: str
    places: str
    leftovers: str  # All cards are public once the hand is over.
    highlights: str
    standings: str
    ending: str


def result(
    t: Words,
    view: TableView,
    hand: HandResult,
    streaks: Mapping[int, int] = {},
    badges: Mapping[int, list[str]] = {},
    wins: Mapping[int, int] = {},
) -> Result:
    names, match = names_of(t, view), hand.standings
    closing = view.closing if isinstance(view, ClosedView) and view.result == hand else None
    heading = lines(
        _closed(t, closing) if closing and closing.why is not Ending.WON else "",
        _won(t, hand, names),
        _quitters(t, hand.quitters, names),
    )
    held = [_leftover(t, held, hand, names) for held in hand.holdings if held.cards and not hand.walkover]
    leftovers = lines(t("result-leftovers"), *held) if held else ""
    ending = lines(
        _wins(t, wins, names),
        t("result-uncounted")
        if view.terms.has_leaderboard and hand.counts is Counts.AGAINST_COMPUTERS
        else "",
        t("result-uneven") if hand.uneven_teams else "",
        champions(t, match, names) if match.over and match.target else "",
        "" if match.over else t("result-next"),
    )
    earned = (line for id, new in badges.items() for line in badge_lines(t, names[id], new))
    teams = {held.player: held.team for held in hand.holdings}
    return Result(
        title=_title(t, view),
        heading=heading,
        places=_places(t, hand, names),
        leftovers=leftovers,
        highlights=lines(*earned, *_highlights(t, hand, streaks, names)),
        standings="" if view.terms.among_strangers else _standings(t, match, names, teams),
        ending=ending,
    )


def brief(t: Words, view: TableView, hand: HandResult, told: Result, most_lines: int) -> str:
    """For under a picture that shows every player and the last card."""
    names = names_of(t, view)
    last_card = t("result-last-card", card=card_name(t, hand.top))
    highlight, *_ = told.highlights.splitlines() or [""]
    heading, *ranked = told.standings.split("\n\n")[0].splitlines() or [""]
    return fitted(
        [
            Part(told.title),
            Part(lines(*(line for line in told.heading.splitlines() if line != last_card))),
            Part(_places(t, hand, names, only_the_ends=True), rank=1),
            Part(highlight, rank=3),
            Part(lines(heading, *ranked[:1]), rank=2),
            *(Part(line, rank) for rank, line in enumerate(ranked[1:], 4)),
            Part(told.ending),
        ],
        most_lines,
    )


def stopped(t: Words, view: TableView, closing: Closing, wins: Mapping[int, int] = {}) -> list[str]:
    """The paragraphs for a game that stops without a result for its last hand."""
    names, match = names_of(t, view), closing.standings
    cost = _quitters(t, closing.losers, names) or (t("closed-hand-void") if closing.in_mid_hand else "")
    paragraphs = [_title(t, view), lines(_closed(t, closing), cost)]
    if not match:
        return paragraphs
    return [
        *paragraphs,
        _standings(t, match, names),
        lines(champions(t, match, names), _wins(t, wins, names)),
    ]


def points_are_in_hands(hand: HandResult) -> bool:
    """In play for places they aren't: the winner earned what the others held at that moment."""
    if not any(held.place for held in hand.holdings):  # in teams
        return True
    return hand.points in (
        0,
        sum(
            held.points
            for held in hand.holdings
            if held.player not in (*hand.winners, *hand.stand_in_winners)
        ),
    )


def onward(t: Words, over: bool) -> Action:
    return action(t, "again" if over else "next", "success")


def badge_lines(t: Words, name: str, badges: list[str]) -> list[str]:
    return [t("badge-earned", name=name, badge=t(f"badge-{badge}")) for badge in badges]


def ranking(
    t: Words, scores: dict[int, int], names: Names, teams: Mapping[int, int | None] = {}
) -> list[str]:
    """Partners with the same score share a line."""
    return [
        t("standings-line", rank=rank, name=t.listed([names[id] for id in side]), points=scores[side[0]])
        for rank, side in ranked_sides(scores, teams)
    ]


def ranked_sides(scores: dict[int, int], teams: Mapping[int, int | None]) -> list[tuple[int, list[int]]]:
    """The best ten, each with its rank. A side is a player, or partners with the same score."""
    sides: dict[int, list[int]] = {}  # by their first player
    for id, score in scores.items():
        partners = (first for first in sides if teams.get(id) is not None and teams.get(first) == teams[id])
        sides.setdefault(next((first for first in partners if scores[first] == score), id), []).append(id)
    rank = ranks({first: scores[first] for first in sides})
    return [(rank[id], sides[id]) for id in sorted(sides, key=rank.__getitem__)[:10]]


def _wins(t: Words, wins: Mapping[int, int], names: Names) -> str:
    """Of all the hands in an inline message's chat."""
    best = sorted(wins, key=lambda id: -wins[id])[:_MOST_WINS_SHOWN]
    told = (t("wins-of", name=names[id], count=wins[id]) for id in best)
    return t("result-wins", wins=" – ".join(told)) if len(best) > 1 else ""


def _closed(t: Words, closing: Closing) -> str:
    if closing.why is Ending.IDLE and not closing.standings:
        return t("closed-idle-lobby")
    return t(f"closed-{closing.why}", name=shown(t, closing.by.name))


def _won(t: Words, hand: HandResult, names: Names) -> str:
    if hand.counts.is_void:
        return t(_VOID[hand.counts])
    away = t.listed([names[id] for id in hand.stand_in_winners]) if hand.stand_in_winners else ""
    if not hand.winners:
        return t("result-by-computer", names=away)
    winners = t.listed([names[id] for id in hand.winners])
    if hand.walkover:
        return t("result-walkover", names=winners)
    return lines(
        t("result-won", names=winners, count=len(hand.winners), points=hand.points),
        t("result-partner-away", names=away) if away else "",
        t("result-last-card", card=card_name(t, hand.top)),
        "" if points_are_in_hands(hand) else t("result-points-then"),
    )


def _quitters(t: Words, quitters: Sequence[int], names: Names) -> str:
    return (
        t("result-quitters", names=t.listed([names[id] for id in quitters]), count=len(quitters))
        if quitters
        else ""
    )


def _places(t: Words, hand: HandResult, names: Names, only_the_ends: bool = False) -> str:
    placed = sorted((held for held in hand.holdings if held.place), key=lambda held: held.place or 0)
    if only_the_ends and len(placed) > _PLACES_A_LINE + 1:
        placed = [*placed[:_PLACES_A_LINE], placed[-1]]
    told = (
        t(
            "place-last" if held.last else "place",
            place=held.place or 0,
            name=t("computer", name=names[held.player]) if held.stood_in else names[held.player],
        )
        for held in placed
    )
    return (
        in_lines(t, list(told), _PLACES_A_LINE + 1 if only_the_ends else _PLACES_A_LINE)
        if len(placed) > 2
        else ""
    )


def _title(t: Words, view: TableView) -> str:
    return t("result-title", title=name_for_viewer(t, view)) if view.terms.is_shared else ""


def _leftover(t: Words, held: Holding, hand: HandResult, names: Names) -> str:
    listed = labels(t, held.cards[:_CARDS_LISTED])
    if len(held.cards) > _CARDS_LISTED:
        listed = t("result-more-cards", cards=listed, count=len(held.cards) - _CARDS_LISTED)
    message = (
        "result-partner" if held.player in (*hand.winners, *hand.stand_in_winners) else "result-leftover"
    )
    return t(message, name=names[held.player], cards=listed, points=held.points)


def _standings(t: Words, match: Standings, names: Names, teams: Mapping[int, int | None] = {}) -> str:
    """The match's scores, or for single hands the evening's."""
    tables = {"match": match.scores} if match.target else {}
    if not match.target or (match.over and match.evening != match.scores):
        tables["evening"] = match.evening
    return "\n\n".join(
        lines(t(f"standings-{kind}", target=match.target), *ranking(t, scores, names, teams))
        for kind, scores in tables.items()
        if any(scores.values())
    )


def champions(t: Words, match: Standings, names: Names) -> str:
    leaders = [names[player] for player in match.leaders]
    return t("result-champion", names=t.listed(leaders), count=len(leaders)) if leaders else ""


def _highlights(t: Words, hand: HandResult, streaks: Mapping[int, int], names: Names) -> list[str]:
    tallies = hand.tallies
    found = [t("highlight-streak", name=names[id], count=n) for id, n in streaks.items() if n >= _STREAK][:1]
    found += [
        t("highlight-bluff", name=names[id], other=names[bluffer])
        for id, tally in tallies.items()
        for bluffer in tally.exposed
    ][:1]
    hoarder = max(tallies, key=lambda id: tallies[id].most_cards)
    if tallies[hoarder].most_cards >= _BIG_PILE:
        found.append(t("highlight-pile", name=names[hoarder], count=tallies[hoarder].most_cards))
    found += [t("highlight-catch", name=names[id], count=n.catches) for id, n in tallies.items() if n.catches]
    return found[:2]
