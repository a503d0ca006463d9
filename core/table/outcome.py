"""Working out a hand's one outcome: who won, the places, the points, and whether it counts."""

from msgspec import structs

from core.cards import in_order, points_of
from core.rules import Rule, team_of
from core.table import credits, teams
from core.table.results import Counts, HandResult, Holding, Standings, Tally, ranks
from core.table.state import Human, Play, Table


def finished_by_computer(table: Table, play: Play) -> set[int]:
    """The people for whom a stand-in has played the last card, or is holding the cards."""
    played_out = {id for id in play.played_out_for if isinstance(table.players[id], Human)}
    return played_out | {
        human.id for human in table.people if human.stood_in and human.id not in play.last_cards
    }


def settle(table: Table, play: Play, is_last: bool = False, ended_by: int | None = None) -> HandResult:
    """Award the points of a hand that is over, or is cut short after someone has gone out."""
    match, hand = play.match, play.match.hand
    counts, stood_in = counts_of(table, play), finished_by_computer(table, play)
    on_top = [] if counts.is_void else match.hand_winners or [match.seats[hand.places[0]]]
    winners = [id for id in on_top if id not in stood_in]
    points = (hand.points or hand.earned) if winners else 0
    _award(table, play, on_top, winners, points)
    cut_short = match.over and not hand.walkover and max(match.scores.values()) < match.target
    holdings = _with_places(play, holdings_of(table, play))
    if table.terms.is_daily:  # Others have yet to play against the cards that the computers are left with.
        holdings = [held for held in holdings if held.player == table.host or not held.cards]
    scored = standings(table, play, winners, is_last or match.over, ended_by)
    gone = {id: table.kept_scores[id] for id in winners if id in table.kept_scores}  # They keep their line.
    return result_of(
        table,
        play,
        [structs.replace(held, earned=points if held.player in winners else 0) for held in holdings],
        winners,
        counts,
        structs.replace(scored, scores=scored.scores | gone),
        uneven_teams=cut_short and Rule.TEAMS in hand.rules,
    )


def holdings_of(table: Table, play: Play) -> list[Holding]:
    match, hand, stood_in = play.match, play.match.hand, finished_by_computer(table, play)
    return [
        Holding(id, seat, team_of(hand.rules, seat), id in stood_in, in_order(cards), points_of(cards))
        for seat, (id, cards) in enumerate(zip(match.seats, hand.cards, strict=True))
        if seat in hand.seats or seat in hand.places
    ]


def result_of(
    table: Table,
    play: Play,
    holdings: list[Holding],
    winners: list[int],
    counts: Counts,
    standings: Standings,
    uneven_teams: bool = False,
) -> HandResult:
    match, hand = play.match, play.match.hand
    first = match.seats[hand.places[0] if hand.places else hand.winner or 0]
    on_top = [] if counts.is_void else match.hand_winners or [match.seats[seat] for seat in hand.places[:1]]
    return HandResult(
        winners=winners,
        points=max((held.earned for held in holdings), default=0),
        top=play.last_cards.get(first, hand.top),
        walkover=hand.walkover,
        uneven_teams=uneven_teams,
        holdings=holdings,
        tallies={held.player: play.tallies.get(held.player, Tally()) for held in holdings},
        standings=standings,
        counts=counts,
        quitters=tuple(play.quitters),
        stand_in_winners=tuple(held.player for held in holdings if held.stood_in and held.player in on_top),
    )


def standings(
    table: Table, play: Play, winners: list[int], over: bool, ended_by: int | None = None
) -> Standings:
    """`winners` are those of the present hand. Someone who has ended the table keeps their line."""
    match = play.match
    scores = {p.id: match.scores.get(p.id, table.kept_scores.get(p.id, 0)) for p in table.present}
    evening = {player: table.evening.get(player, 0) for player in scores}
    evening |= {
        id: points for id, points in table.evening.items() if id in table.players or id in table.absent
    }
    is_first_hand_void = match.number == 1 and match.hand.walkover and not winners
    leaders = _leaders(table, play, scores, ended_by) if match.target and not is_first_hand_void else winners
    return Standings(match.number, match.step, match.target, over, scores, evening, leaders)


def _leaders(table: Table, play: Play, scores: dict[int, int], ended_by: int | None) -> list[int]:
    """Who wins the match if it ends now. Nobody does in a pause, unless whoever asked for that ends it."""
    match = play.match
    if match.hand.walkover or len(match.scores) < 2:
        return [] if play.void_exit else match.leaders
    if table.is_paused and ended_by not in play.paused_by and max(match.scores.values()) < match.target:
        return []
    return [id for id in match.leaders if scores[id] == max(scores.values())]


def counts_of(table: Table, play: Play) -> Counts:
    """Being left alone is a win only over someone who has lost by leaving."""
    match, hand = play.match, play.match.hand
    if hand.walkover:
        opponents = {id for seat, id in enumerate(match.seats) if hand.opposed(seat, hand.winner or 0)}
        if play.void_exit or opponents.isdisjoint(play.quitters):
            return play.void_exit or Counts.TOO_EARLY
    return Counts.FULLY if credits.is_contested(table, play) else Counts.AGAINST_COMPUTERS


def _award(table: Table, play: Play, on_top: list[int], winners: list[int], points: int) -> None:
    """The rules have given a finished hand's points to the seats on top that remain. This corrects that."""
    match = play.match
    for id in on_top:
        if id in match.scores:
            match.scores[id] += points - match.hand.points
        elif id in play.last_cards and points:
            table.kept_scores[id] = table.kept_scores.get(id, 0) + points
        if id in winners and (id in match.scores or id in play.last_cards):
            table.evening[id] = table.evening.get(id, 0) + points
    if match.over and match.target and match.hand.points and not points:
        match.over = max(match.scores.values()) >= match.target or not teams.can_go_on(play)


def _with_places(play: Play, holdings: list[Holding]) -> list[Holding]:
    """Those who went out come in their order, and the others by what they hold."""
    hand = play.match.hand
    if Rule.TEAMS in hand.rules or hand.walkover:
        return holdings
    out = hand.places or (hand.winner,)
    place = ranks({h.player: (1, -out.index(h.seat)) if h.seat in out else (0, -h.points) for h in holdings})
    last = max(place.values()) if len(holdings) > 2 else None
    return [structs.replace(h, place=place[h.player], last=place[h.player] == last) for h in holdings]
