"""What everyone may know of a hand or a match that has ended. The table can move on, and these stay true."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from msgspec import Struct, structs

from core.cards import Card, in_order, points_of
from core.rules import Rule, team_of
from core.table.state import Play, Table, Tally


class Ending(StrEnum):
    """Why a table closed."""

    WON = "won"
    ENDED = "ended"  # by someone whom we can name
    ENDED_BY_ADMIN = "ended-by-admin"
    EMPTY = "empty"  # the host left a lobby with nobody else in it
    DESERTED = "deserted"  # too few are left for another hand
    UNEVEN = "uneven"  # someone's leaving has made the teams so
    UNATTENDED = "unattended"  # only computers and stand-ins are left
    CUP_TABLE = "cup-table"  # its qualifiers are known
    CUP_STOPPED = "cup-stopped"
    BY_THE_BOTS_HOST = "by-the-bots-host"
    EXPIRED = "expired"  # paused, and never resumed
    IDLE = "idle"
    REPLACED = "replaced"  # by a newer table
    REMOVED = "removed"  # the place where it stood is gone
    FORGOTTEN = "forgotten"  # its only person had their data erased


class Standings(Struct, frozen=True):
    number: int  # of the hand
    step: int
    target: int
    over: bool
    scores: dict[int, int]  # in the match, of everyone who is still in it
    evening: dict[int, int]  # of those and of whoever sits this one out
    leaders: list[int]


class Holding(Struct, frozen=True):
    """What one player was left with."""

    player: int
    seat: int
    team: int | None
    stood_in: bool
    cards: list[Card]
    points: int
    place: int | None = None  # None in teams
    last: bool = False


class HandResult(Struct, frozen=True):
    winners: list[int]  # one player, or a team
    points: int
    top: Card
    walkover: bool
    uneven_teams: bool  # which is why the match ends short of its target
    holdings: list[Holding]
    tallies: dict[int, Tally]
    standings: Standings
    contested: bool  # people played against each other, so it counts on the group's leaderboard
    by_kick: bool = False  # the walkover was


def ranks(merits: Mapping[int, Any]) -> dict[int, int]:
    """From 1 for the greatest. Equals share a rank."""
    return {id: 1 + sum(other > merit for other in merits.values()) for id, merit in merits.items()}


def standings_of(table: Table, play: Play) -> Standings:
    match = play.match
    evening = {player: table.evening.get(player, 0) for player in match.scores}
    evening |= {
        id: points for id, points in table.evening.items() if id in table.players or id in table.absent
    }
    is_unearned = table.paused_at is not None or (
        play.ended_by_kick and (match.hand.walkover or len(match.scores) < 2)
    )
    leaders = [] if is_unearned else match.leaders
    return Standings(match.number, match.step, match.target, match.over, dict(match.scores), evening, leaders)


def result_of(table: Table, play: Play, contested: bool = False) -> HandResult:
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
        standings=standings_of(table, play),
        contested=contested,
        by_kick=hand.walkover and play.ended_by_kick,
    )
