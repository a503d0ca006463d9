"""Computer players: seating them, their moves, and the hint that they give."""

import random

from core import computer
from core.actions import UNO, Action
from core.computer import Hint, Level
from core.events import Event
from core.match import Match
from core.record import replay
from core.rules import MAX_PLAYERS
from core.view import view
from telegram_bot.change import Change
from telegram_bot.documents.game import Game, Player
from telegram_bot.handlers import flow, seating
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens.advice import advice
from telegram_bot.screens.names import names_of

MOST_WHEN_ALONE = 3


async def add(ask: Ask, game: Game) -> None:
    if game.match:
        raise Decline("already-dealt")
    if ask.person.id != game.host:
        ask.seat_in(game)
    if game.is_private and len(game.computers) >= MOST_WHEN_ALONE:
        raise Decline("enough-computers")
    if len(game.players) >= MAX_PLAYERS or len(game.computers) >= MAX_PLAYERS - 1:
        raise Decline("refused-table-full")
    seat(game)
    await seating.lobby_changed(ask, game)


async def drop(ask: Ask, game: Game) -> None:
    if game.match:
        raise Decline("already-dealt")
    await ask.must_run(game)
    if not game.computers:
        raise Decline("not-at-table")
    del game.players[game.computers[-1].id]
    await seating.lobby_changed(ask, game)


def seat(game: Game) -> None:
    """Its number gives its name."""
    id = next(-number for number in range(1, MAX_PLAYERS + 1) if -number not in game.players)
    game.players[id] = Player(id)


async def think(change: Change, game: Game) -> None:
    """The first computer that wants to do something does it. Its move sets the time for the next."""
    game.think_at, match, world = None, game.match, change.world
    assert match
    for seat in game.computers_that_can_act():
        player = game.players[match.seats[seat]]
        level = game.options.level if player.is_computer else Level.STRONG
        action = await world.offload(_decide, match, seat, level, world.random.getrandbits(64))
        if action:
            await flow.move(change, game, player, action)
            if action == UNO and match.hand.called_early:  # The card follows the call at once.
                game.think_at = change.now
            return


async def hint(ask: Ask, game: Game) -> None:
    player = ask.seat_in(game)
    if not game.is_private:
        raise Decline("hints-alone-only")
    if game.on_turn is not player or not game.match:
        raise Decline("hint-wait")
    found = await ask.change.world.offload(_hint, game.match)
    names = [names_of(ask.t, game)[id] for id in game.match.seats]
    ask.receipt.alert = True
    await ask.say("hint", **advice(ask.t, found, names))


def _decide(match: Match, seat: int, level: Level, seed: int) -> Action | None:
    return computer.choose(view(match.hand, seat), _history(match), level, random.Random(seed))


def _hint(match: Match) -> Hint:
    return computer.hint(view(match.hand, match.hand.turn), _history(match))


def _history(match: Match) -> list[Event]:
    """Replaying the hand is cheaper than storing its events with every move."""
    return replay(match.record([""] * match.dealt)).history
