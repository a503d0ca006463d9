"""Whose figures a hand changes. Once everyone has had three turns, there is no way out of losing it."""

from itertools import combinations

from core.table.events import Credit, Forfeited
from core.table.results import Tally
from core.table.state import Human, Play, Table
from core.table.transition import Transition

TURNS_THAT_BIND = 3


def is_binding(play: Play) -> bool:
    match = play.match
    dealt = [id for id in match.seated if id in match.seats[: match.dealt]]
    return bool(play.quitters) or all(play.tallies.get(id, Tally()).turns >= TURNS_THAT_BIND for id in dealt)


def forfeit(tx: Transition, play: Play, human: Human) -> None:
    """Call it while they still hold their cards."""
    if (
        play.match.playing
        and human.id in play.match.seated
        and human.id not in play.quitters
        and human.id not in play.last_cards
        and is_binding(play)
    ):
        tx.emit(Forfeited(credit(play, human, won=False), is_contested(tx.table, play)))
        play.quitters.append(human.id)


def is_contested(table: Table, play: Play) -> bool:
    """Whether people played against each other."""
    match = play.match
    gone = [
        *play.quitters,
        *(id for id in play.last_cards if isinstance(table.players[id], Human) and table.players[id].left),
    ]
    people = [human.id for human in table.people] if is_binding(play) else table.attending
    seats = [match.seats.index(id) for id in {*people, *gone} if id in match.seats]
    seats = [seat for seat in seats if seat in match.hand.seats or match.seats[seat] in gone]
    return any(match.hand.opposed(*pair) for pair in combinations(seats, 2))


def credits_of(table: Table, play: Play) -> list[Credit]:
    """For a hand that has been won. Being left alone is a win only over those who quit."""
    match = play.match
    opponents = [
        id for seat, id in enumerate(match.seats) if match.hand.opposed(seat, match.hand.winner or 0)
    ]
    if match.hand.walkover and (not set(opponents) & set(play.quitters) or play.ended_by_kick):
        return []
    winners = set(match.hand_winners) - set(play.played_out_for)
    # Whoever has gone out has played the hand, even if they haven't stayed for its end.
    humans = (player for player in table.players.values() if isinstance(player, Human))
    people = (h for h in humans if h.id in match.seated or (h.id in play.last_cards and not h.removed_by))
    return [credit(play, human, human.id in winners and not human.stood_in) for human in people]


def credit(play: Play, human: Human, won: bool) -> Credit:
    match = play.match
    exposed = sum(tally.exposed.count(human.id) for tally in play.tallies.values())
    last_card = play.last_cards.get(human.id) if won else None
    tally = play.tallies.get(human.id, Tally())
    points = (match.hand.points or match.hand.earned) if won else 0
    return Credit(human.id, human.name, won, points, tally, exposed, last_card)
