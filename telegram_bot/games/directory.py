"""Which games a group and a person have, kept up to date from the tables' events."""

import contextlib
import string
from random import Random

from core.table.events import Closed, Dealt, Moved, Opened, Seated, TableEvent
from core.table.results import Ending
from telegram_bot.games.ticks import tick_job
from telegram_bot.storage.documents.format import NewerFormat
from telegram_bot.storage.documents.game import CupGame, Display, Game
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
                    (await uow.get(Person, id)).sit(game.id, uow.now)
            case Seated(person):
                (await uow.get(Person, person)).sit(game.id, uow.now)
            case Moved(player) if game.table.options.is_slow and game.table.human(player):
                (await uow.get(Person, player)).sit(game.id, uow.now)
            case Dealt(1) if not game.table.cup:
                (await uow.get(Group, game.group)).last_games[game.display.topic] = game.id
            case Closed(why):
                if is_unvisited(game) and why in (Ending.EMPTY, Ending.ENDED):
                    await note_empty_table(uow, game.table.host)
                group = await uow.get(Group, game.group)
                group.tables = [entry for entry in group.tables if entry[1] != game.id]
                if not game.table.play:
                    await give_back_wishes(uow, group, game.display)
                if game.table.cup:
                    uow.schedule(tick_job(game.table.cup.cup, uow.now))


async def note_empty_table(uow: UnitOfWork, id: int) -> None:
    host = await uow.get(Person, id)
    host.empty_tables = [*host.empty_tables[-2:], uow.now]


async def give_back_wishes(uow: UnitOfWork, group: Group, display: Display) -> None:
    """To those who were told of a table that was never dealt, unless they have since been forgotten."""
    for id in sorted(set(display.invited) - {*group.subscribers, *group.banned}):
        if group.id in (await uow.get(Person, id)).groups:
            group.subscribers.append(id)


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


async def quick_game(uow: UnitOfWork, group: Group, topic: int) -> Game | None:
    return await _running(uow, group, topic, slow=False)


async def occupant(uow: UnitOfWork, group: Group, topic: int, slow: bool) -> Game | CupGame | None:
    """A topic has room for one quick table or cup, and for one slow table. Paused ones take none."""
    stored = None if slow else await cup_at(uow, group, topic)
    return stored if stored and stored.cup.holds_the_group else await _running(uow, group, topic, slow)


def new_id(random: Random) -> str:
    return "".join(random.choices(string.ascii_lowercase + string.digits, k=10))


async def _running(uow: UnitOfWork, group: Group, topic: int, slow: bool) -> Game | None:
    games = (game for game in await games_at(uow, group, topic) if game.table.paused_at is None)
    return next((game for game in games if game.table.options.is_slow == slow and not game.table.cup), None)
