"""How hands and games end."""

import logging
from functools import partial

from telegram_bot import metrics
from telegram_bot.change import Change
from telegram_bot.delivery.jobs import Need
from telegram_bot.documents.game import Game, PlayedHand
from telegram_bot.documents.group import Group
from telegram_bot.handlers import due, scores, tips
from telegram_bot.screens.result import closing, result

log = logging.getLogger(__name__)


async def hand_won(change: Change, game: Game) -> None:
    """The scores go into the same commit as the winning move, so a result counts exactly once."""
    match = game.match
    assert match
    for winner in match.hand_winners:
        game.evening[winner] = game.evening.get(winner, 0) + match.hand.points
    streaks = await scores.count_hand(change, game)
    _keep_record(change, game)
    name = f"result{match.number}"
    due.to_group(change, game, name, partial(result, streaks=streaks, private=False), Need.RESULT)
    due.to_players(change, game, name, partial(result, streaks=streaks, private=True), Need.RESULT)
    if match.over:
        await close(change, game, "won")


async def stop(change: Change, game: Game, why: str, by: str = "") -> None:
    """End a game before its match is won, and tell everyone why."""
    if game.match and game.match.playing:
        _keep_record(change, game)
    if why != "removed":
        due.to_group(change, game, "closed", partial(closing, why=why, by=by, private=False), Need.RESULT)
    due.to_players(change, game, "closed", partial(closing, why=why, by=by, private=True))
    await close(change, game, why)


async def close(change: Change, game: Game, why: str) -> None:
    game.closed = True
    group = await change.get(Group, game.group)
    group.tables = {topic: id for topic, id in group.tables.items() if id != game.id}
    for player in game.people:
        await tips.hand_back(change, player)
    due.everything(change, game)
    change.afterwards(metrics.GAMES.labels("closed").inc)
    change.afterwards(lambda: log.info("game %s: closed (%s)", game.id, why))


def _keep_record(change: Change, game: Game) -> None:
    match = game.match
    assert match
    hand, id = match.hand, f"{game.id}-{match.number}"
    change.add(PlayedHand(id, match.seats, match.dealt, match.dealer, hand.rules, hand.seed, match.moves))
