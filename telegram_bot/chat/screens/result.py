"""The end of a hand, and of a game."""

from collections.abc import Mapping, Sequence

from core.actions import JOIN
from core.table.results import Ending, HandResult, Holding, Standings, ranks
from core.table.view import TableView
from locales import Words
from telegram_bot.chat.announcements import Stopped
from telegram_bot.chat.screens.cards import card_name, labels
from telegram_bot.chat.screens.names import isolated, names_of, shown
from telegram_bot.chat.screens.pictures import result_picture
from telegram_bot.chat.screens.screen import Button, Screen, button, illustrated, lines, screen

_CARDS_LISTED = 15
_BIG_PILE = 12
_STREAK = 2

Names = dict[int, str]


def result(
    t: Words,
    view: TableView,
    hand: HandResult,
    streaks: dict[int, int],
    pictures: bool,
    badges: Mapping[int, list[str]] = {},
    lists_cards: bool = True,
) -> Screen:
    """All cards are public once the hand is over."""
    names, match = names_of(t, view), hand.standings
    winners = t.listed([names[player] for player in hand.winners])
    places = _places(t, hand, names)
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
    if not match.over:
        ending = t("result-next")
    else:
        ending = lines(
            t("result-uneven") if hand.uneven_teams else "", _champions(t, match, names) * bool(match.target)
        )
    if not hand.contested and not view.alone:
        ending = lines(t("result-uncounted"), ending)
    earned = (line for id, new in badges.items() for line in badge_lines(t, names[id], new))
    highlights, standings = lines(*_highlights(t, hand, streaks, names), *earned), _standings(t, match, names)
    paragraphs = [
        _title(t, view),
        heading,
        places * lists_cards,
        leftovers * lists_cards,
        highlights,
        standings,
        ending,
    ]
    text = screen(t, paragraphs, onward(t, view, match.step, match.number, match.over))
    # One picture is enough to forward; ten more would hold up the next hand.
    if hand.walkover or not pictures or (view.viewer is not None and not view.alone):
        return text
    captions = [
        [heading, places, highlights, standings, ending],
        [heading, highlights, standings, ending],
        [heading, ending],
    ]
    return illustrated(t, text, result_picture(t, view, hand), captions)


def stopped(t: Words, view: TableView, news: Stopped) -> Screen:
    """For a game that stops before its match is won."""
    names, match = names_of(t, view), news.standings
    paragraphs = [_title(t, view), t(f"closed-{news.why}", name=shown(t, news.by))]
    if match:
        paragraphs += [_standings(t, match, names), _champions(t, match, names)]
    if news.why in (Ending.REMOVED, Ending.REPLACED):
        return screen(t, paragraphs)
    return screen(t, paragraphs, onward(t, view, news.step, match.number if match else None, over=True))


def onward(t: Words, view: TableView, step: int, number: int | None, over: bool) -> list[Sequence[Button]]:
    """The buttons after the hand of that number, or after a lobby."""
    word = "again" if over else "next"
    row = [button(t, t(f"button-{word}"), view.id, step, word, style="success")]
    if number:
        row.append(button(t, t("button-record"), view.id, step, f"record/{number}"))
    return [row] if over or view.viewer else [row, [button(t, t("button-join"), view.id, step, JOIN)]]


def badge_lines(t: Words, name: str, badges: list[str]) -> list[str]:
    return [t("badge-earned", name=name, badge=t(f"badge-{badge}")) for badge in badges]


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


def ranking(t: Words, scores: dict[int, int], names: Names) -> list[str]:
    rank = ranks(scores)
    return [
        t("standings-line", rank=rank[id], name=names[id], points=score)
        for id, score in sorted(scores.items(), key=lambda item: -item[1])[:10]
    ]


def _champions(t: Words, match: Standings, names: Names) -> str:
    leaders = [names[player] for player in match.leaders]
    return t("result-champion", names=t.listed(leaders), count=len(leaders)) if leaders else ""


def _highlights(t: Words, hand: HandResult, streaks: dict[int, int], names: Names) -> list[str]:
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
