"""Which table a page follows, and whether its person may see it."""

import asyncio
from dataclasses import dataclass, field
from typing import NamedTuple

import msgspec

from core.cup.view import view as cup_view
from core.table.denials import Denial, Denied
from core.table.view import TableView, view
from locales import DEFAULT, words
from telegram_bot.actions import gate
from telegram_bot.games.directory import games_of, home_of, latest_at, seat_among_strangers
from telegram_bot.games.room import running
from telegram_bot.games.views import view_by_the_wall_clock
from telegram_bot.services import Services
from telegram_bot.storage.documents.game import Contest, CupGame, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import GroupVisit, Person
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.unit_of_work import UnitOfWork
from telegram_bot.web import state
from telegram_bot.web.buttons import Json

_MEMBERSHIP_KEEPS = 55


class Shown(NamedTuple):
    state: Json
    message: bytes  # the state as it is sent, with the time
    watches: str  # the id whose changes may change it
    is_seated: bool  # at an open table


@dataclass
class Reading:
    """The store as it was read once. Watchers share one, and with it each state that is worked out."""

    uow: UnitOfWork
    number: int  # A later reading has a higher one.
    shown: dict[tuple[str, str, int | None], Shown] = field(default_factory=dict)  # by id, language, viewer
    cup_tables: dict[str, TableView] = field(default_factory=dict)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


def next_table_of(game: Game) -> str:
    """What changes when a table opens where this one was."""
    return f"in{game.listed_in or game.venue or game.id}"


class Viewer:
    def __init__(self, services: Services, person: int, subject: str) -> None:
        self._services, self.person, self.subject = services, person, subject
        self.t = words(DEFAULT)
        self._known_member = GroupVisit()  # as Telegram last said
        self._stored_person = Person(person)  # as of their last look of their own
        self._reading = -1  # the number of the latest that they have seen

    async def look(self, reading: Reading) -> Shown:
        """With a reading of their own. Raises `Denied`."""
        uow = reading.uow
        await uow.fetch(Game.key(self.subject), Person.key(self.person), Blocked.key(self.person))
        self._stored_person = await uow.get(Person, self.person)
        self.t = words(self._stored_person.language or self.t.language)
        if await uow.find(Blocked, self.person):
            raise Denied("blocked")
        found = await self._find(reading)
        await self._require_membership(uow, found)
        return await self._shown(reading, found)

    async def look_with_others(self, reading: Reading) -> Shown | None:
        """None if they have seen something newer. Their membership and a block wait for their own look."""
        if reading.number <= self._reading:
            return None
        async with reading.lock:  # The first reads the store and words the state, and the rest find both.
            return await self._shown(reading, await self._find(reading))

    async def _find(self, reading: Reading) -> Contest:
        uow, person = reading.uow, self._stored_person
        self._reading, found = reading.number, await self._follow(uow, person)
        self.subject, self.t = found.id, words(person.language or found.display.looks.language)
        if person.id in found.people:
            return found
        if found.circle:
            await uow.fetch(Group.key(found.circle), Blocked.key(found.circle))
            await gate.require_welcome(uow, await uow.get(Group, found.circle), person.id)
        elif isinstance(found, Game) and found.venue:
            await gate.require_welcome_at(uow, await uow.get(Venue, found.venue), person.id)
        else:
            raise Denied(Denial.NOT_OPEN_TO_JOIN)
        return found

    async def _shown(self, reading: Reading, found: Contest) -> Shown:
        is_known = (
            self.person in found.cup.names if isinstance(found, CupGame) else found.table.human(self.person)
        )
        viewer = self.person if is_known else None
        if (key := (found.id, self.t.language, viewer)) not in reading.shown:
            reading.shown[key] = await self._worked_out(reading, found, viewer)
        return reading.shown[key]

    async def _worked_out(self, reading: Reading, found: Contest, viewer: int | None) -> Shown:
        clock, watches, is_seated = self._services.db.clock, found.id, False
        if isinstance(found, CupGame):
            shown = state.of_cup(
                self.t,
                cup_view(found.cup),
                cup_view(found.cup, viewer),
                await _tables_of(reading, found),
                found.is_first_cup,
                clock.ahead,
            )
        else:
            table, is_seated = found.table, viewer is not None and found.is_open
            shown = state.of_game(self.t, found, view_by_the_wall_clock(clock, found, viewer))
            shown["seated"] = is_seated
            if table.play and table.awaited and table.awaited.id == viewer:
                shown["turn"] = table.play.clock.turn
            watches = found.id if found.is_open else next_table_of(found)
        return Shown(shown, msgspec.json.encode(shown | {"now": round(clock.wall(), 2)}), watches, is_seated)

    async def _follow(self, uow: UnitOfWork, person: Person) -> Contest:
        """From a cup to one's table and back, and from a finished game to its rematch."""
        game = await uow.find(Game, self.subject)
        cup_id = game.table.cup.cup if game and game.table.cup and not game.is_open else self.subject
        if stored := await uow.find(CupGame, cup_id):
            table = stored.cup.tables[0] if stored.cup.is_at_final else stored.cup.table_of(person.id)
            game = await uow.find(Game, table.game) if table else None
            return game if game and game.is_open else stored
        if not self.subject:
            if not (games := await games_of(uow, person)):
                raise Denied("sitting-nowhere")
            return games[-1]
        if not game:
            raise Denied(Denial.CLOSED)
        return game if game.is_open else await _rematch_of(uow, game, person) or game

    async def _require_membership(self, uow: UnitOfWork, found: Contest) -> None:
        """A link gets forwarded, so anyone without a seat must be known to belong to the group."""
        if self.person in found.people or not found.circle:
            return
        group = await uow.get(Group, found.circle)
        if self._known_member.group == group.id and uow.now - self._known_member.at < _MEMBERSHIP_KEEPS:
            return
        if not await self._services.members.is_member(group.chat, self.person):
            raise Denied("page-not-a-member")
        self._known_member = GroupVisit(group.id, uow.now)


async def _rematch_of(uow: UnitOfWork, game: Game, person: Person) -> Game | None:
    """The table of its kind that has opened in its place since."""
    if game.table.terms.among_strangers:
        return await seat_among_strangers(uow, person)
    if game.venue:
        return await latest_at(uow, game.venue)
    there = await running(uow, await home_of(uow, game), game.topic, game.table.options.is_slow)
    return there if there and there.table.active_at >= game.table.active_at else None


async def _tables_of(reading: Reading, stored: CupGame) -> dict[str, TableView]:
    if not reading.cup_tables:
        await reading.uow.fetch(*(Game.key(table.game) for table in stored.cup.tables))
        games = [await reading.uow.find(Game, table.game) for table in stored.cup.tables]
        reading.cup_tables = {game.id: view(game.table) for game in games if game}
    return reading.cup_tables
