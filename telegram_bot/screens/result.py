"""The end of a hand, and of a game."""

from collections.abc import Mapping
from typing import NamedTuple

from core.table.results import Ending, HandResult, Holding, Standings, ranks
from core.table.view import TableView
from locales import Words
from telegram_bot.screens.cards import card_name, labels
from telegram_bot.screens.content import Action, action, lines
from telegram_bot.screens.names import isolated, names_of, shown

_CARDS_LISTED = 15
_BIG_PILE = 12
_STREAK = 2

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
) -> Result:
    names, match = names_of(t, view), hand.standings
    winners = t.listed([names[player] for player in hand.winners])
    if hand.walkover:
        heading, leftovers = t("result-by-kick") if hand.by_kick else t("result-walkover", names=winners), ""
    else:
        heading = lines(
            t("result-won", names=winners, count=len(hand.winners), points=hand.points),
            t("result-last-card", card=card_name(t, hand.top)),
        )
        leftovers = lines(
            t("result-leftovers"), *(_leftover(t, held, hand, names) for held in hand.holdings if held.cards)
        )
    ending = lines(
        t("result-uncounted") if view.terms.is_shared and not hand.contested else "",
        t("result-uneven") if hand.uneven_teams else "",
        _champions(t, match, names) if match.over and match.target else "",
        "" if match.over else t("result-next"),
    )
    earned = (line for id, new in badges.items() for line in badge_lines(t, names[id], new))
    return Result(
        title=_title(t, view),
        heading=heading,
        places=_places(t, hand, names),
        leftovers=leftovers,
        highlights=lines(*_highlights(t, hand, streaks, names), *earned),
        standings=_standings(t, match, names),
        ending=ending,
    )


def stopped(t: Words, view: TableView, why: Ending, by: str, match: Standings | None) -> list[str]:
    """The paragraphs for a game that stops before its match is won."""
    names = names_of(t, view)
    paragraphs = [_title(t, view), t(f"closed-{why}", name=shown(t, by))]
    return [*paragraphs, _standings(t, match, names), _champions(t, match, names)] if match else paragraphs


def onward(t: Words, over: bool) -> Action:
    return action(t, "again" if over else "next", "success")


def badge_lines(t: Words, name: str, badges: list[str]) -> list[str]:
    return [t("badge-earned", name=name, badge=t(f"badge-{badge}")) for badge in badges]


def ranking(t: Words, scores: dict[int, int], names: Names) -> list[str]:
    rank = ranks(scores)
    return [
        t("standings-line", rank=rank[id], name=names[id], points=scores[id])
        for id in sorted(scores, key=rank.__getitem__)[:10]
    ]


def _places(t: Words, hand: HandResult, names: Names) -> str:
    placed = sorted((held for held in hand.holdings if held.place), key=lambda held: held.place or 0)
    told = (
        t("place-last" if held.last else "place", place=held.place or 0, name=names[held.player])
        for held in placed
    )
    return t("list-comma").join(told) if len(placed) > 2 else ""


def _title(t: Words, view: TableView) -> str:
    return t("result-title", title=isolated(view.title)) if view.viewer and view.title else ""


def _leftover(t: Words, held: Holding, hand: HandResult, names: Names) -> str:
    listed = labels(t, held.cards[:_CARDS_LISTED])
    if len(held.cards) > _CARDS_LISTED:
        listed = t("result-more-cards", cards=listed, count=len(held.cards) - _CARDS_LISTED)
    message = "result-partner" if held.player in hand.winners else "result-leftover"
    return t(message, name=names[held.player], cards=listed, points=held.points)


def _standings(t: Words, match: Standings, names: Names) -> str:
    """The match's scores, or for single hands the evening's."""
    tables = {"match": match.scores} if match.target else {}
    if not match.target or (match.over and match.evening != match.scores):
        tables["evening"] = match.evening
    return "\n\n".join(
        lines(t(f"standings-{kind}", target=match.target), *ranking(t, scores, names))
        for kind, scores in tables.items()
        if any(scores.values())
    )


def _champions(t: Words, match: Standings, names: Names) -> str:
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
