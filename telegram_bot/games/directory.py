"""Finding the games and cups of a group or a person."""

import contextlib
import string
from random import Random

from telegram_bot.storage.documents.format import NewerFormat
from telegram_bot.storage.documents.game import CupGame, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork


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


async def cups_of(uow: UnitOfWork, person: Person) -> list[CupGame]:
    """Those that this person is still in."""
    found = [await uow.find(CupGame, id) for id in person.games]
    return [stored for stored in found if stored and stored.is_open and person.id in stored.cup.entrants]


async def games_in(uow: UnitOfWork, group: Group) -> list[Game]:
    return await games_at(uow, group, None)


async def games_at(uow: UnitOfWork, group: Group, topic: int | None) -> list[Game]:
    """The open games of one topic, or of all. After a restore, the group may name one that isn't open."""
    ids = [id for where, id in group.tables if topic in (where, None)]
    await uow.fetch(*map(Game.key, ids))
    return [game for game in [await uow.find(Game, id) for id in ids] if game and game.is_open]


async def cups_in(uow: UnitOfWork, group: Group) -> list[CupGame]:
    return list(filter(None, [await cup_at(uow, group, topic) for topic in group.cups]))


async def cup_at(uow: UnitOfWork, group: Group, topic: int) -> CupGame | None:
    stored = await uow.find(CupGame, group.cups[topic]) if topic in group.cups else None
    return stored if stored and stored.is_open else None


async def game_or_cup(uow: UnitOfWork, id: str) -> Game | CupGame | None:
    return await uow.find(Game, id) or await uow.find(CupGame, id)


def new_id(random: Random) -> str:
    return "".join(random.choices(string.ascii_lowercase + string.digits, k=10))
