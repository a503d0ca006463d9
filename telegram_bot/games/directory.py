"""Finding the games and cups of a group or a person."""

import contextlib
import string
from random import Random

from telegram_bot.storage.documents.format import NewerFormat
from telegram_bot.storage.documents.game import Contest, CupGame, Game, Subject
from telegram_bot.storage.documents.group import NO_GROUP, Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import Place
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.unit_of_work import UnitOfWork


async def group_of(uow: UnitOfWork, chat: int) -> Group:
    group = await uow.get(Group, chat)
    return await uow.get(Group, group.moved_from) if group.moved_from else group


async def home_of(uow: UnitOfWork, contest: Contest) -> Group:
    """The group that lists it. If none does, a blank one: it has no other tables, no locks and no admins."""
    return await uow.get(Group, contest.listed_in) if contest.listed_in else Group(NO_GROUP)


async def language_of(uow: UnitOfWork, person: int) -> str:
    """That of their private chat."""
    return (await uow.get(Person, person)).language or (await uow.get(Group, person)).looks.language


async def latest_at(uow: UnitOfWork, venue: str) -> Game | None:
    return await uow.find(Game, (await uow.get(Venue, venue)).game)


async def seat_among_strangers(uow: UnitOfWork, person: Person) -> Game | None:
    return next((game for game in await games_of(uow, person) if game.table.terms.among_strangers), None)


async def contests_of(uow: UnitOfWork, person: Person) -> list[Contest]:
    """All that this person has lately had a part in. One that waits for a newer worker holds up no other."""
    await uow.fetch(*map(Game.key, person.games))
    found = []
    for id in person.games:
        with contextlib.suppress(NewerFormat):
            found.append(await find_contest(uow, id))
    return [contest for contest in found if contest]


async def games_of(uow: UnitOfWork, person: Person) -> list[Game]:
    """The open games in which this person sits."""
    games = (each for each in await contests_of(uow, person) if isinstance(each, Game))
    return [game for game in games if game.is_open and game.table.human(person.id)]


async def cups_of(uow: UnitOfWork, person: Person) -> list[CupGame]:
    """Those that this person is still in."""
    cups = (each for each in await contests_of(uow, person) if isinstance(each, CupGame))
    return [stored for stored in cups if stored.is_open and person.id in stored.people]


async def contests_in(uow: UnitOfWork, group: Group) -> list[Contest]:
    """The open ones."""
    return [*await games_in(uow, group), *await cups_in(uow, group)]


async def games_in(uow: UnitOfWork, group: Group) -> list[Game]:
    return await games_at(uow, group, None)


async def games_at(uow: UnitOfWork, group: Group, topic: int | None) -> list[Game]:
    """The open games of one topic, or of all. After a restore, the group may name one that isn't open."""
    ids = [game.id for game in group.tables if topic in (game.topic, None)]
    await uow.fetch(*map(Game.key, ids))
    return [game for game in [await uow.find(Game, id) for id in ids] if game and game.is_open]


async def cups_in(uow: UnitOfWork, group: Group) -> list[CupGame]:
    return list(filter(None, [await cup_at(uow, group, topic) for topic in group.cups]))


async def cup_at(uow: UnitOfWork, group: Group, topic: int) -> CupGame | None:
    stored = await uow.find(CupGame, group.cups[topic]) if topic in group.cups else None
    return stored if stored and stored.is_open else None


async def cup_game_of(uow: UnitOfWork, stored: CupGame, person: int) -> Game | None:
    """The open table of this cup at which they sit."""
    table = stored.cup.table_of(person)
    game = await uow.find(Game, table.game) if table else None
    return game if game and game.is_open and game.table.human(person) else None


async def find_contest(uow: UnitOfWork, id: str) -> Contest | None:
    found = await uow.find(Subject, id)
    return found if isinstance(found, Contest) else None


def host_of(contest: Contest) -> int | None:
    return contest.table.host if isinstance(contest, Game) else contest.cup.host


def places_to_tell(contest: Contest) -> list[Place]:
    """Its group's chat or, where it has none, its people's private ones."""
    return [contest.place] if contest.place and contest.circle else [Place(id) for id in contest.people]


def has_begun(contest: Contest) -> bool:
    return bool(contest.table.play if isinstance(contest, Game) else contest.cup.rounds)


def is_unvisited(contest: Contest) -> bool:
    """Whether it was offered to others, and nobody but its host came."""
    if isinstance(contest, CupGame):
        return not contest.cup.had_company
    return contest.table.terms.is_shared and not contest.table.had_company and not has_begun(contest)


def new_id(random: Random) -> str:
    return "".join(random.choices(string.ascii_lowercase + string.digits, k=10))
