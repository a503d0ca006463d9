"""How a game moves on, whoever or whatever made the move."""

import logging
from functools import partial

from core import actions
from core.actions import Action
from core.cards import WILD_FOUR
from core.events import Event, Kind
from core.match import Match
from core.shuffle import SEED_BYTES
from telegram_bot import metrics
from telegram_bot.change import Change
from telegram_bot.documents.game import Clock, Game, Player, Tally
from telegram_bot.handlers import due, endings, tips

log = logging.getLogger(__name__)

RING_IF_IDLE_FOR = 30
CATCH_OPENS_AFTER = 3  # so that the fastest connection doesn't win
FAIR_MOMENT = 2 * CATCH_OPENS_AFTER  # before a computer catches someone, or ends the chance to
_LOG_LENGTH = 20
_QUICK_TURN = 2.5


async def move(change: Change, game: Game, player: Player, action: Action) -> None:
    """Raises `Refused`, having changed nothing, if the rules don't allow it."""
    match = game.match
    assert match
    step, was_playing, quick = match.step, match.playing, change.now - game.clock.start < _QUICK_TURN
    events = match.act(player.id, action)
    change.afterwards(partial(_count, game.id, match.step, events))
    _tally(game, player, action, events)
    tell(game, *events)
    if action not in actions.ANY_TIME:
        player.chooser, player.showing = None, []
        if match.hand.exposed is not None:
            game.exposed_at = change.now
    if was_playing and not match.playing:
        await endings.hand_won(change, game)
    elif match.over:
        await endings.stop(change, game, "deserted")
    elif match.step != step or action.startswith((actions.CHALLENGE, actions.COLOR)):  # Play follows those.
        begin_turn(change, game)
    tips.offer(game)
    wake_computers(change, game)
    if match.hand.untold and not events and action != actions.JOIN:
        due.hand(change, game, player)  # Any edit elsewhere would tell that the drawn card is playable.
        due.timer(change, game)
    else:
        due.everything(change, game, player, more_to_come=quick and match.hand.exposed is None)


def deal(change: Change, game: Game) -> None:
    """The first hand, or the next. Raises `Refused` if these players can't be dealt one."""
    random, options = change.world.random, game.options
    seed = random.randbytes(SEED_BYTES)
    if game.match:
        events = game.match.deal_next(seed)
    else:
        dealer = random.randrange(len(game.players) or 1)
        game.match, events = Match.begin(list(game.players), dealer, options.rules, options.target, seed)
    game.log, game.ready, game.next_at = [], [], None
    if game.match.number > 1 and not options.quiet:
        game.anew_at = change.now
    for player in game.present:
        player.tally, player.counted = Tally(), []
        due.hand_anew(change, game, player)
    tell(game, *events)
    begin_turn(change, game)
    tips.offer(game)
    wake_computers(change, game)
    due.everything(change, game)


def begin_turn(change: Change, game: Game) -> None:
    game.clock = Clock(change.now)
    for other in game.players.values():
        other.chooser = None
    player = game.on_turn
    if player and player.is_person_playing and change.now - player.seen_at >= RING_IF_IDLE_FOR:
        due.hand_anew(change, game, player)


def wake_computers(change: Change, game: Game) -> None:
    game.think_at = None
    if game.match and game.computers_that_can_act():
        hand = game.match.hand
        # A pause after a draw would tell that the card is playable.
        game.think_at = change.now + (0 if hand.untold else change.world.settings.computer_delay_sec)
        if hand.exposed is not None:
            game.think_at = max(game.think_at, game.exposed_at + FAIR_MOMENT)


def tell(game: Game, *events: Event) -> None:
    game.log = [*game.log, *events][-_LOG_LENGTH:]
    game.logged += len(events)


def tell_of(game: Game, player: Player, kind: Kind) -> None:
    if game.on_turn and game.match and (seat := game.match.seat_of(player.id)) is not None:
        tell(game, Event(kind, seat))


def _tally(game: Game, player: Player, action: Action, events: list[Event]) -> None:
    assert game.match
    hand, seats = game.match.hand, game.match.seats
    if actions.card_of(action) == WILD_FOUR and hand.four and not hand.four.honest:
        player.tally.bluffs += 1
    for event in events:
        if event.kind is Kind.CAUGHT:
            player.tally.catches += 1
        elif event.kind is Kind.BLUFF_EXPOSED and event.other is not None:
            player.tally.exposed.append(seats[event.other])
    for id, cards in zip(seats, hand.cards, strict=True):
        tally = game.players[id].tally
        tally.most_cards = max(tally.most_cards, len(cards))


def _count(game: str, step: int, events: list[Event]) -> None:
    metrics.MOVES.inc()
    if log.isEnabledFor(logging.DEBUG):
        log.debug("game %s: step %s: %s", game, step, ", ".join(event.kind for event in events))
