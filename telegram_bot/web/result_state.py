"""A result or a pause on the page: the standings as a podium, and the cards that were left."""

from collections import Counter
from collections.abc import Mapping

from core import actions
from core.rules import Rule
from core.table.results import Ending, HandResult, Holding, Standings
from core.table.view import BetweenHandsView, ClosedView, PausedView, TableView
from locales import Words
from telegram_bot.screens import daily, pause, result
from telegram_bot.screens.cards import card_name
from telegram_bot.screens.content import Action, action, plain
from telegram_bot.screens.names import names_of, plain_names
from telegram_bot.storage.documents.daily import DailyStanding
from telegram_bot.web.buttons import SHARE, Json, leave_button
from telegram_bot.web.sheet_state import sheet, status, step, texts

_UNTOLD = (Ending.WON, Ending.FORGOTTEN, Ending.CUP_TABLE, Ending.CUP_STOPPED)  # These have no sentence.
_MOST_AWAITED = 3  # who are named


def of_pause(t: Words, view: PausedView) -> Json:
    content = pause.paused(t, view)
    heading, _, how = content.paragraphs
    scores = view.scores if view.options.target else {}
    return sheet(
        "paused",
        content.paragraphs,
        [content.actions],
        headline=texts([heading]),
        podium=_podium(t, view, scores),
        status=status(t("page-resume-votes", missing=view.vote.missing) if view.vote else how),
    ) | {"more": [[leave_button(t, view)]] if view.is_seated(view.viewer) else []}


def of_daily(t: Words, standing: DailyStanding) -> Json:
    told = [
        daily.title(t, standing),
        daily.outcome(t, standing),
        *daily.among_others(t, standing).splitlines(),
    ]
    return sheet(
        "result",
        told,
        [[Action(SHARE, t("button-share-card"), "primary")]],
        headline=texts(told[1:2]),
        notes=texts(told[2:]),
    )


def of_result(
    t: Words,
    view: BetweenHandsView | ClosedView,
    earned: Mapping[int, list[str]],
    wins: Mapping[int, int] = {},
) -> Json:
    """`earned` has the new badges of the last hand that ended."""
    closing = view.closing if isinstance(view, ClosedView) else None
    over, is_seated = isinstance(view, ClosedView), view.is_seated(view.viewer)
    if view.result:
        paragraphs, drawn = _ended(t, view, view.result, earned, wins)
    elif closing and closing.why not in _UNTOLD:
        paragraphs = result.stopped(t, view, closing, wins)
        drawn = {"headline": texts([*paragraphs[1:2], *paragraphs[3:]])}
        drawn |= _standings(t, view, closing.standings) if closing.standings else {}
    else:
        paragraphs = [t("game-over" if over else "table-between-hands")]
        drawn = {"headline": texts(paragraphs)}
    onward = [result.onward(t, over) if over or is_seated else action(t, actions.JOIN, "primary")]
    if isinstance(view, BetweenHandsView):
        drawn["status"] = waiting = _waiting(t, view)
        paragraphs += [waiting["text"]] if waiting else []
        if _is_ready(view):
            onward = []
    return sheet("result", paragraphs, [onward], **drawn) | {
        "more": [[leave_button(t, view)]] if is_seated and not over else [],
        "holdings": _holdings(t, view, view.result) if view.result else [],
    }


def _ended(
    t: Words, view: TableView, hand: HandResult, earned: Mapping[int, list[str]], wins: Mapping[int, int]
) -> tuple[list[str], Json]:
    told, names = result.result(t, view, hand, wins=wins), names_of(t, view)
    badges = [line for id in earned if id in names for line in result.badge_lines(t, names[id], earned[id])]
    heading, ending = told.heading.splitlines(), told.ending.splitlines()
    asides = (t("result-last-card", card=card_name(t, hand.top)), t("result-points-then"))
    champions = result.champions(t, hand.standings, names)
    headline = [line for line in ending if line == champions] + [
        line for line in heading if line not in asides
    ]
    notes = [line for line in (*heading, *told.highlights.splitlines(), *ending) if line not in headline]
    drawn = {"headline": texts(headline), "badges": texts(badges), "notes": texts(notes)}
    paragraphs = [told.title, told.heading, *badges, told.highlights, told.standings, told.ending]
    return paragraphs, drawn | _standings(t, view, hand.standings, hand)


def _standings(t: Words, view: TableView, match: Standings, hand: HandResult | None = None) -> Json:
    """The match's scores, or for single hands the evening's."""
    kind, scores = ("match", match.scores) if match.target else ("evening", match.evening)
    podium = _podium(t, view, scores, hand)
    return {"podium": podium, "caption": plain(t(f"standings-{kind}", target=match.target)) if podium else ""}


def _podium(t: Words, view: TableView, scores: dict[int, int], hand: HandResult | None = None) -> list[Json]:
    if not any(scores.values()):
        return []
    names, holdings = plain_names(t, view), hand.holdings if hand else []
    gains, places = {held.player: held.earned for held in holdings}, _in_order(holdings)
    order = {held.player: place for place, held in enumerate(places)}  # among equal scores
    scores = dict(sorted(scores.items(), key=lambda item: order.get(item[0], len(order))))
    teams = {held.player: held.team for held in holdings} or _teams_by_score(view, scores)
    computers = {player.id for player in view.players if player.computer}
    return [
        step(
            rank,
            [(names[id], id in computers) for id in side],
            me=view.viewer in side,
            score=scores[side[0]],
            gain=gains.get(side[0], 0),
        )
        for rank, side in result.ranked_sides(scores, teams)
    ]


def _teams_by_score(view: TableView, scores: dict[int, int]) -> Mapping[int, int | None]:
    """A paused or stopped match has no holdings to name its teams, but partners share their score."""
    sizes = list(Counter(scores.values()).values())
    is_clear = len(sizes) == 2 and sizes[0] == sizes[1]
    return scores if is_clear and view.options.target and Rule.TEAMS in view.options.rules else {}


def _is_ready(view: BetweenHandsView) -> bool:
    """Nobody waits for a person whom a computer stands in for, but their tap brings them back."""
    is_here = any(player.id == view.viewer and not player.stood_in for player in view.present)
    return is_here and bool(view.next_hand_at) and view.viewer not in view.unready


def _waiting(t: Words, view: BetweenHandsView) -> Json | None:
    mine = ""
    if _is_ready(view):
        mine = t("page-you-are-ready")
    elif view.is_seated(view.viewer) and view.viewer not in view.seated:
        mine = t("page-seat-is-kept")
    if not (view.next_hand_at and view.unready):
        return status(mine)
    names = [names_of(t, view)[id] for id in view.unready]
    awaited = (
        t("page-awaits", names=t.listed(names))
        if len(names) <= _MOST_AWAITED
        else t("page-awaits-many", name=names[0], count=len(names) - 1)
    )
    return status(mine, awaited, until=view.next_hand_at)


def _holdings(t: Words, view: TableView, hand: HandResult) -> list[Json]:
    names = plain_names(t, view)
    return [
        {
            "name": names[held.player],
            "won": held.player in hand.winners,
            "place": held.place,
            "last": held.last,
            "cards": held.cards,
            "points": held.points,
            "earned": held.earned,
            "stood_in": held.stood_in,
        }
        for held in _in_order(hand.holdings)
    ]


def _in_order(holdings: list[Holding]) -> list[Holding]:
    return sorted(holdings, key=lambda held: (held.place or 0, held.points))
