"""Which games a group and a person have, kept up to date from the tables' events."""

import contextlib

from core.table.events import Closed, Dealt, Opened, Seated, TableEvent
from core.table.results import Ending
from telegram_bot.storage.documents.format import NewerFormat
from telegram_bot.storage.documents.game import Game, topic_of
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork


async def listen(uow: UnitOfWork, game: Game, events: list[TableEvent]) -> None:
    for event in events:
        match event:
            case Opened():
                (await uow.get(Group, game.group)).tables[game.display.topic] = game.id
                # Even if they never take a seat, /forget must find their names here.
                for id in (game.table.host, *game.table.absent):
                    (await uow.get(Person, id)).sit(game.id, uow.now)
            case Seated(person):
                (await uow.get(Person, person)).sit(game.id, uow.now)
            case Dealt(1):
                (await uow.get(Group, game.group)).last_games[game.display.topic] = game.id
            case Closed(why):
                if is_unvisited(game) and why in (Ending.EMPTY, Ending.ENDED):
                    host = await uow.get(Person, game.table.host)
                    host.empty_tables = [*host.empty_tables[-2:], uow.now]
                group = await uow.get(Group, game.group)
                group.tables = {topic: id for topic, id in group.tables.items() if id != game.id}


def is_unvisited(game: Game) -> bool:
    """A group's lobby at which nobody but its host has sat."""
    return not (game.table.had_company or game.table.play or game.table.alone)


async def group_of(uow: UnitOfWork, chat: int) -> Group:
    group = await uow.get(Group, chat)
    return await uow.get(Group, group.moved_from) if group.moved_from else group


async def games_of(uow: UnitOfWork, person: Person) -> list[Game]:
    """The open games in which this person sits. One that waits for a newer worker holds up no other."""
    await uow.fetch(*map(Game.key, person.games))
    found = []
    for id in person.games:
        with contextlib.suppress(NewerFormat):
            found.append(await uow.find(Game, id))
    return [game for game in found if game and not game.table.closed and game.table.human(person.id)]


async def games_in(uow: UnitOfWork, group: Group) -> list[Game]:
    found = [await game_in(uow, group, topic) for topic in group.tables]
    return [game for game in found if game]


async def game_in(uow: UnitOfWork, group: Group, topic: int | None) -> Game | None:
    """The open game there. After a restore from a running bot, the group may name one that isn't."""
    id = group.tables.get(topic_of(topic))
    game = await uow.find(Game, id) if id else None
    return game if game and not game.table.closed else None
