"""How many tables a group, or one topic of a forum, has room for."""

from core.table.pause import can_wait
from core.table.state import Table
from telegram_bot.games.directory import cup_at, games_at, home_of
from telegram_bot.storage.documents.game import Contest, CupGame, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.unit_of_work import UnitOfWork

MOST_PAUSED = 5


async def quick_game(uow: UnitOfWork, group: Group, topic: int) -> Game | None:
    return await running(uow, group, topic, slow=False)


async def occupant(uow: UnitOfWork, group: Group, topic: int, slow: bool) -> Contest | None:
    """A topic has room for one quick table or cup, and for one slow table. Paused ones take none."""
    stored = None if slow else await cup_at(uow, group, topic)
    return stored if stored and stored.cup.holds_the_group else await running(uow, group, topic, slow)


async def table_in_the_way(uow: UnitOfWork, stored: CupGame) -> Game | None:
    return await quick_game(uow, await uow.get(Group, stored.circle), stored.topic)


def makes_way_for_a_cup(table: Table) -> bool:
    """A lobby closes and a match pauses. A single hand may finish."""
    return table.in_lobby or can_wait(table)


async def has_room_to_pause(uow: UnitOfWork, game: Game) -> bool:
    neighbors = await games_at(uow, await home_of(uow, game), game.topic)
    return sum(other.table.is_paused for other in neighbors if other is not game) < MOST_PAUSED


async def running(uow: UnitOfWork, group: Group, topic: int, slow: bool) -> Game | None:
    """The topic's slow or quick table, unless it is paused or a cup's."""
    games = (game for game in await games_at(uow, group, topic) if not game.table.is_paused)
    return next((game for game in games if game.table.options.is_slow == slow and not game.table.cup), None)
