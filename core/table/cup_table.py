"""How one table of a cup ends: when its qualifiers are out, or its time is up."""

import math

from msgspec import structs

from core.table import credits, outcome
from core.table.events import CupTableEnded
from core.table.results import Counts, Holding
from core.table.state import CupOutcome, Play, Table
from core.table.transition import Transition


def time_is_up_at(table: Table) -> float:
    return table.cup.ends_at if table.cup and table.cup.ends_at else math.inf


def extend(table: Table, seconds: float) -> None:
    if table.cup and table.cup.ends_at:
        table.cup = structs.replace(table.cup, ends_at=table.cup.ends_at + seconds)


def is_decided(table: Table, play: Play) -> bool:
    """Only the cards of people who are there can still change who goes through."""
    if not table.cup:
        return False
    match, own = play.match, _playing_their_own(table, play)
    if not match.playing:
        return True
    out = [seat for seat in match.hand.places if match.seats[seat] in own]
    return len(out) >= table.cup.qualifiers or all(match.seats[seat] not in own for seat in match.hand.active)


def conclude(tx: Transition, play: Play) -> None:
    """Everyone who goes through has won this hand, unless a computer finished it for them."""
    table, hand, own = tx.table, play.match.hand, _playing_their_own(tx.table, play)
    assert table.cup
    ranked = sorted(
        outcome.holdings_of(table, play), key=lambda held: (_merit(play, held), tx.random.random())
    )
    staying = [held for held in ranked if table.human(held.player)]
    passing, failing = staying[: table.cup.qualifiers], staying[table.cup.qualifiers :]
    through = [held.player for held in passing if held.player in own or not table.cup.is_final]
    counts = _counts(table, play)
    if counts.is_void and table.cup.is_final and table.cup.round == 1:  # Nobody has played for the title.
        through = []

    first_out = [held.player for held in ranked if held.seat in hand.places[:1] and not held.cards]
    winners = [h.player for h in ranked if h.player in (*through, *first_out) and not h.stood_in]
    holdings = [
        structs.replace(held, place=place, earned=hand.points or hand.earned)
        if held.player in first_out and held.player in winners
        else structs.replace(held, place=place)
        for place, held in enumerate(ranked, 1)
    ]
    winners = [] if counts.is_void else winners
    by_lot = bool(through and failing) and _merit(play, passing[-1]) == _merit(play, failing[0])
    result = outcome.result_of(
        table, play, holdings, winners, counts, outcome.standings(table, play, winners, True)
    )
    play.result = result = structs.replace(result, by_lot=by_lot)
    table.cup_outcome = CupOutcome(
        ranking=[held.player for held in ranked],
        through=through,
        points=result.points,
        played=tuple(id for id, tally in play.tallies.items() if tally.cards),
        stood_in=tuple(held.player for held in ranked if held.stood_in),
        on_points=bool(through and failing and passing[-1].cards)
        and passing[-1].stood_in == failing[0].stood_in,
        by_lot=by_lot,
        uncounted=counts is not Counts.FULLY,
    )
    tx.emit(CupTableEnded(result, credits.credits_of(table, play, result)))


def _merit(play: Play, held: Holding) -> tuple[bool, int, int, int]:
    """The least is best: people before stand-ins, the order of going out, then points and cards held."""
    places = play.match.hand.places
    went_out = places.index(held.seat) if held.seat in places else len(play.match.seats)
    return held.stood_in, went_out, held.points, len(held.cards)


def _counts(table: Table, play: Play) -> Counts:
    """As at any table, except that the clock can end this hand before it counts."""
    counts = outcome.counts_of(table, play)
    return counts if counts.is_void or credits.is_binding(play) else Counts.TOO_EARLY


def _playing_their_own(table: Table, play: Play) -> set[int]:
    return {human.id for human in table.people} - outcome.finished_by_computer(table, play)
