"""How hands and tables end."""

from dataclasses import dataclass

from msgspec import structs

from core.cards import in_order, points_of
from core.rules import Rule, team_of
from core.table import credits, cup_table, rights
from core.table.denials import require_open
from core.table.events import Closed, HandWon, SeedRevealed
from core.table.results import Ending, HandResult, Holding, Standings, Tally, ranks
from core.table.rights import Actor
from core.table.state import ANONYMOUS, Play, Table
from core.table.transition import Transition


@dataclass(frozen=True)
class End:
    """Someone ends the table before its match is won."""

    actor: Actor

    def run(self, tx: Transition) -> None:
        require_open(tx.table)
        rights.require_host_or_admin(self.actor, tx.table.host)
        close(tx, self.why, self.actor.name)

    @property
    def why(self) -> Ending:
        return Ending.ENDED_BY_ADMIN if self.actor.id == ANONYMOUS else Ending.ENDED


@dataclass(frozen=True)
class Close:
    """The bot itself ends the table."""

    why: Ending

    def run(self, tx: Transition) -> None:
        require_open(tx.table)
        close(tx, self.why)


def close(tx: Transition, why: Ending, by: str = "") -> None:
    table, play = tx.table, tx.table.play
    if play and table.cup and why not in (Ending.CUP_STOPPED, Ending.REMOVED):
        cup_table.conclude(tx, play)
        why = Ending.CUP_TABLE
    if play and (play.match.playing or table.cup):
        tx.emit(SeedRevealed(play.match))
    table.closed = True
    tx.emit(Closed(why, by, _standings(table, play) if play else None))


def finish_hand(tx: Transition, play: Play) -> None:
    table, match, hand = tx.table, play.match, play.match.hand
    for winner in match.hand_winners:
        table.evening[winner] = table.evening.get(winner, 0) + hand.points
    earned = credits.credits_of(table, play)
    play.result = _result(table, play, bool(earned) and credits.is_contested(table, play))
    tx.emit(HandWon(play.result, earned))
    tx.emit(SeedRevealed(match))
    if match.over:
        close(tx, Ending.WON)


def _standings(table: Table, play: Play) -> Standings:
    match = play.match
    evening = {player: table.evening.get(player, 0) for player in match.scores}
    evening |= {
        id: points for id, points in table.evening.items() if id in table.players or id in table.absent
    }
    is_unearned = table.is_paused or (play.ended_by_kick and (match.hand.walkover or len(match.scores) < 2))
    leaders = [] if is_unearned else match.leaders
    return Standings(match.number, match.step, match.target, match.over, dict(match.scores), evening, leaders)


def _result(table: Table, play: Play, contested: bool) -> HandResult:
    match, hand = play.match, play.match.hand
    stood_in = [human.id for human in table.people if human.stood_in]
    holdings = [
        Holding(id, seat, team_of(hand.rules, seat), id in stood_in, in_order(cards), points_of(cards))
        for seat, (id, cards) in enumerate(zip(match.seats, hand.cards, strict=True))
        if seat in hand.seats
    ]
    if Rule.TEAMS not in hand.rules and not hand.walkover:
        # Those who went out come in their order, and the others by what they hold.
        went_out = {seat: -place for place, seat in enumerate(hand.places or [hand.winner])}
        place = ranks({h.player: (h.seat in went_out, went_out.get(h.seat, -h.points)) for h in holdings})
        place |= {match.seats[seat]: number for number, seat in enumerate(hand.places, 1)}
        last = max(place.values(), default=0) if len(holdings) > 2 else None
        holdings = [structs.replace(h, place=place[h.player], last=place[h.player] == last) for h in holdings]
    cut_short = match.over and not hand.walkover and max(match.scores.values()) < match.target
    return HandResult(
        winners=match.hand_winners,
        points=hand.points,
        top=play.last_cards.get(match.seats[hand.winner or 0], hand.top),
        walkover=hand.walkover,
        uneven_teams=cut_short and Rule.TEAMS in hand.rules,
        holdings=holdings,
        tallies={player.id: play.tallies.get(player.id, Tally()) for player in table.present},
        standings=_standings(table, play),
        contested=contested,
        by_kick=hand.walkover and play.ended_by_kick,
    )
