"""Keeps each group's and each person's list of games up to date, from the tables' events."""

from core.table.events import Closed, Dealt, Moved, Opened, Seated, TableEvent
from core.table.results import Ending
from telegram_bot.games.ticks import tick_job
from telegram_bot.storage.documents.game import Display, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork


async def listen(uow: UnitOfWork, game: Game, events: list[TableEvent]) -> None:
    for event in events:
        match event:
            case Opened():
                (await uow.get(Group, game.group)).tables.append((game.display.topic, game.id))
                # Even if they never take a seat, /forget must find their names here.
                for id in (game.table.host, *game.table.absent):
                    (await uow.get(Person, id)).note_game(game.id, uow.now)
            case Seated(person):
                (await uow.get(Person, person)).note_game(game.id, uow.now)
            case Moved(player) if game.table.options.is_slow and game.table.human(player):
                (await uow.get(Person, player)).note_game(game.id, uow.now)
            case Dealt(1) if not game.table.cup:
                (await uow.get(Group, game.group)).last_games[game.display.topic] = game.id
            case Closed(why):
                if is_unvisited(game) and why in (Ending.EMPTY, Ending.ENDED):
                    await note_empty_table(uow, game.table.host)
                group = await uow.get(Group, game.group)
                group.tables = [entry for entry in group.tables if entry[1] != game.id]
                if not game.table.play:
                    await restore_subscriptions(uow, group, game.display)
                if game.table.cup:
                    uow.schedule(tick_job(game.table.cup.cup, uow.now))


async def note_empty_table(uow: UnitOfWork, id: int) -> None:
    host = await uow.get(Person, id)
    host.empty_tables = [*host.empty_tables[-2:], uow.now]


async def restore_subscriptions(uow: UnitOfWork, group: Group, display: Display) -> None:
    """To those who were told of a table that was never dealt, unless they have since been forgotten."""
    for id in sorted(set(display.invited) - {*group.subscribers, *group.banned}):
        if group.id in (await uow.get(Person, id)).groups:
            group.subscribers.append(id)


def is_unvisited(game: Game) -> bool:
    """A group's lobby at which nobody but its host has sat."""
    return not (game.table.had_company or game.table.play or game.table.alone)
