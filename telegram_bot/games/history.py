"""What is kept of a table's events: each hand's record, the log and the metrics."""

import logging
from functools import partial

from core.table.events import Closed, Moved, Opened, SeedRevealed, TableEvent
from telegram_bot.monitoring import metrics
from telegram_bot.storage.documents.game import Contest, Game, PlayedHand
from telegram_bot.storage.unit_of_work import UnitOfWork

log = logging.getLogger(__name__)


async def listen(uow: UnitOfWork, game: Contest, events: list[TableEvent]) -> None:
    if not isinstance(game, Game):
        return
    for event in events:
        match event:
            case Opened():
                uow.afterwards(metrics.GAMES.labels("opened").inc)
                where = f"in chat {game.place.chat}" if game.place and game.circle else f"({game.table.kind})"
                uow.afterwards(partial(log.info, "game %s: opened %s", game.id, where))
            case Moved():
                uow.afterwards(metrics.MOVES.inc)
                uow.afterwards(partial(log.debug, "game %s: a move, now step %s", game.id, game.table.step))
            case SeedRevealed(played):
                id, hand = f"{game.id}-{played.number}", played.hand
                uow.add(
                    PlayedHand(
                        id, played.seats, played.dealt, played.dealer, hand.rules, hand.seed, played.moves
                    )
                )
            case Closed(why):
                uow.afterwards(metrics.GAMES.labels("closed").inc)
                uow.afterwards(partial(log.info, "game %s: closed (%s)", game.id, why))
