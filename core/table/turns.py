"""How play moves on, whoever or whatever made the move."""

from msgspec import structs

from core import actions
from core.actions import Action
from core.cards import WILD_FOUR
from core.events import Event, Kind
from core.match import Match
from core.referee import legal_actions, objection
from core.rules import Rule
from core.shuffle import SEED_BYTES
from core.table import cup_table, endings, teams
from core.table.events import Dealt, Moved, TurnBegan
from core.table.results import Ending, Tally
from core.table.state import Clock, Play, Table
from core.table.transition import Transition

ABSENT_AFTER = 30  # seconds since a person was last seen
CATCH_OPENS_AFTER = 3  # so that the fastest connection doesn't win
COMPUTERS_CATCH_AFTER = 2 * CATCH_OPENS_AFTER  # Until then no computer catches, or ends the chance to.
_QUICK_TURN = 2.5


def deal(tx: Transition) -> None:
    """The first hand, or the next. Raises `Refused` if these players can't be dealt one."""
    table, options, seed = tx.table, tx.table.options, tx.random.randbytes(SEED_BYTES)
    if table.days_deal:
        seed = table.days_deal.seed
    if last := table.play:
        match, events = last.match, last.match.deal_next(seed)
    else:
        if Rule.TEAMS in options.rules:
            teams.seat_partners(tx)
        # The day's hand is dealt by its last seat, so that its person is first to play.
        dealer = (
            len(table.players) - 1 if table.terms.is_daily else tx.random.randrange(len(table.players) or 1)
        )
        match, events = Match.begin(list(table.players), dealer, options.rules, options.target, seed)
    table.stage = play = Play(match, logged=last.logged, clock=last.clock) if last else Play(match)
    play.tell(*events)
    tx.emit(Dealt(match.number))
    begin_turn(tx, play)
    wake_computers(tx, play)


def move(tx: Transition, play: Play, player: int, action: Action) -> None:
    """Raises `Refused`, having changed nothing, if the rules don't allow it."""
    match = play.match
    before, step, was_playing = match.hand, match.step, match.playing
    events = match.act(player, action)
    hand = match.hand
    _tally(tx.table, play, player, action, events, match.step != step)
    if before.exposed is not None and hand.exposed != before.exposed:
        play.catches.closed_at = tx.now
    play.tell(*events)
    if action not in actions.ANY_TIME and hand.exposed is not None:
        play.catches.exposed_at = tx.now
    if action == actions.DRAW or not hand.untold:
        play.catches.exposed_before_draw = before.exposed if hand.untold else None
    drawn = hand.cards[before.turn][len(before.cards[before.turn]) :] if action == actions.DRAW else []
    tx.emit(Moved(player, action, drawn, tx.now - play.clock.start < _QUICK_TURN and hand.exposed is None))
    if (card := actions.card_of(action)) and not hand.cards[match.seats.index(player)]:
        play.last_cards[player] = card
        if player not in tx.table.attending:
            play.played_out_for.append(player)
    if cup_table.is_decided(tx.table, play):
        endings.close(tx, Ending.CUP_TABLE)
    elif was_playing and not match.playing:
        endings.finish_hand(tx, play)
    elif match.over:
        endings.close(tx, Ending.UNEVEN if len(match.scores) > 1 else Ending.DESERTED)
    elif match.step != step or action.startswith((actions.CHALLENGE, actions.COLOR)):
        begin_turn(tx, play)  # After those two the same player may go on, and gets a whole turn for it.
    wake_computers(tx, play)


def move_if_legal(tx: Transition, play: Play, player: int, step: int, action: Action) -> bool:
    match = play.match
    seat = match.seat_of(player)
    is_current = match.playing and match.step == step
    if is_legal := is_current and seat is not None and not objection(match.hand, seat, action):
        move(tx, play, player, action)
    return is_legal


def begin_turn(tx: Transition, play: Play) -> None:
    play.clock, human = Clock(play.clock.turn + 1, tx.now), tx.table.awaited
    tx.emit(TurnBegan(bool(human and tx.now - human.seen_at >= ABSENT_AFTER)))


def announce(table: Table, player: int, kind: Kind) -> None:
    """Tell the others something about a player, if that player holds cards."""
    if table.play and table.on_turn and (seat := table.play.match.seat_of(player)) is not None:
        table.play.tell(Event(kind, seat))


def wake_computers(tx: Transition, play: Play) -> None:
    play.think_at, hand = None, play.match.hand
    if computers_that_can_act(tx.table, play):
        # A pause after a draw would tell that the card is playable.
        play.think_at = tx.now + (0 if hand.untold else tx.computer_delay)
        if hand.exposed is not None:
            play.think_at = max(play.think_at, play.catches.exposed_at + COMPUTERS_CATCH_AFTER)


def computers_that_can_act(table: Table, play: Play) -> list[int]:
    """Their seats, stand-ins' too. The one on turn is last, since its move would end the others' chance."""
    if not table.on_turn:
        return []
    hand, attending = play.match.hand, table.attending
    driven = (seat for seat in hand.seats if play.match.seats[seat] not in attending)
    able = (seat for seat in driven if set(legal_actions(hand, seat)) - {actions.LEAVE})
    return sorted(able, key=lambda seat: seat == hand.turn)


def _tally(
    table: Table, play: Play, player: int, action: Action, events: list[Event], ends_turn: bool
) -> None:
    hand, seats, own = play.match.hand, play.match.seats, play.tallies.get(player, Tally())
    bluffed = actions.card_of(action) == WILD_FOUR and hand.four is not None and not hand.four.honest
    exposed = (seats[e.other] for e in events if e.kind is Kind.BLUFF_EXPOSED and e.other is not None)
    play.tallies[player] = Tally(
        bluffs=own.bluffs + int(bluffed),
        exposed=(*own.exposed, *exposed),
        catches=own.catches + int(action == actions.CATCH),
        most_cards=own.most_cards,
        turns=own.turns + int(ends_turn),
        cards=own.cards + int(bool(actions.card_of(action)) and player in table.attending),
    )
    for id, cards in zip(seats, hand.cards, strict=True):
        if len(cards) > (tally := play.tallies.get(id, Tally())).most_cards:
            play.tallies[id] = structs.replace(tally, most_cards=len(cards))
