"""How one table of a cup ends: when its qualifiers are out, or its time is up."""

import math

from msgspec import structs

from core.cards import points_of
from core.table import credits
from core.table.events import CupTableEnded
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
    match, present = play.match, _present(table, play)
    if not match.playing:
        return True
    out = [seat for seat in match.hand.places if match.seats[seat] in present]
    return len(out) >= table.cup.qualifiers or all(
        match.seats[seat] not in present for seat in match.hand.active
    )


def conclude(tx: Transition, play: Play) -> None:
    """People rank ahead of stand-ins; then comes the order of going out, and then the points held."""
    table, match, present = tx.table, play.match, _present(tx.table, play)
    assert table.cup
    hand = match.hand

    def merit(seat: int) -> tuple[bool, int, int, int]:
        place = hand.places.index(seat) if seat in hand.places else len(hand.cards)
        return match.seats[seat] not in present, place, points_of(hand.cards[seat]), len(hand.cards[seat])

    ranking = [match.seats[seat] for seat in sorted(hand.seats, key=merit) if table.human(match.seats[seat])]
    through = [id for id in ranking[: table.cup.qualifiers] if id in present or not table.cup.is_final]
    is_played = bool(play.last_cards) or (
        credits.is_binding(play) and not (hand.walkover and play.ended_by_kick)
    )
    if not is_played and table.cup.is_final and table.cup.round == 1:  # Nobody has played for the title.
        through = []
    table.cup_outcome = CupOutcome(ranking, through)
    winner = ranking[0] if ranking and ranking[0] in present else None
    earned = [
        credits.credit(play, human, human.id == winner) for human in table.people if human.id in ranking
    ]
    tx.emit(CupTableEnded(earned if is_played else [], credits.is_contested(table, play)))


def _present(table: Table, play: Play) -> set[int]:
    return set(table.attending) - set(play.played_out_for)
