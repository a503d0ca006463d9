"""Whose figures a hand changes. Once everyone has had three turns, there is no way out of losing it."""

from itertools import combinations

from core.table.events import Credit, Forfeited
from core.table.results import HandResult, Tally
from core.table.state import Human, Play, Table
from core.table.transition import Transition

TURNS_THAT_BIND = 3


def is_binding(play: Play) -> bool:
    match = play.match
    if play.quitters or (play.last_cards and match.hand.places):  # Someone has lost it, or taken a place.
        return True
    dealt = (id for id in match.seated if id in match.seats[: match.dealt])
    return all(play.tallies.get(id, Tally()).turns >= TURNS_THAT_BIND for id in dealt)


def leaving_is_a_loss(table: Table, play: Play, person: int) -> bool:
    holds_cards = play.match.playing and person in play.match.seated and person not in play.last_cards
    is_excused = table.is_paused and person not in play.paused_by
    return holds_cards and not is_excused and person not in play.quitters and is_binding(play)


def forfeit(tx: Transition, play: Play, human: Human) -> bool:
    """Count the hand as lost for someone who gives it up, if it is. Call it while they hold their cards."""
    if is_a_loss := leaving_is_a_loss(tx.table, play, human.id):
        tx.emit(Forfeited(_credit(play, human, won=False, points=0), is_contested(tx.table, play)))
        play.quitters.append(human.id)
    return is_a_loss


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


def credits_of(table: Table, play: Play, result: HandResult) -> list[Credit]:
    """For everyone in the result but the quitters, who have had theirs, and those who were forgotten."""
    found = []
    for held in [] if result.counts.is_void else result.holdings:
        human = table.players[held.player]
        is_known = not human.left or human.id in play.last_cards
        if isinstance(human, Human) and is_known and human.id not in result.quitters:
            found.append(_credit(play, human, human.id in result.winners, held.earned))
    return found


def _credit(play: Play, human: Human, won: bool, points: int) -> Credit:
    return Credit(
        person=human.id,
        name=human.name,
        won=won,
        points=points,
        tally=play.tallies.get(human.id, Tally()),
        times_exposed=sum(tally.exposed.count(human.id) for tally in play.tallies.values()),
        last_card=play.last_cards.get(human.id) if won else None,
    )
