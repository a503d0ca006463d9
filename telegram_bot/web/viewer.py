"""Which table a page follows, and whether its person may see it."""

from typing import NamedTuple

from core.cup.view import view as cup_view
from core.table.denials import Denial, Denied
from core.table.view import view
from locales import DEFAULT, words
from telegram_bot.actions import gate
from telegram_bot.games.directory import games_of
from telegram_bot.games.views import view_by_the_wall_clock
from telegram_bot.services import Services
from telegram_bot.storage.documents.game import Contest, CupGame, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import GroupVisit, Person
from telegram_bot.storage.unit_of_work import UnitOfWork
from telegram_bot.web import state
from telegram_bot.web.buttons import Json

_MEMBERSHIP_KEEPS = 60


class Shown(NamedTuple):
    state: Json
    game: Game | None
    watches: str  # the game or the cup


class Viewer:
    def __init__(self, services: Services, person: int, subject: str) -> None:
        self._services, self.person, self.subject = services, person, subject
        self.t = words(DEFAULT)
        self._known_member = GroupVisit()  # as Telegram last said

    async def look(self) -> Shown:
        """Raises `Denied`."""
        uow = UnitOfWork(self._services.db)
        await uow.fetch(Game.key(self.subject), Person.key(self.person), Blocked.key(self.person))
        person = await uow.get(Person, self.person)
        self.t = words(person.language or self.t.language)
        if await uow.find(Blocked, person.id):
            raise Denied("blocked")
        found = await self._follow(uow, person)
        self.subject, self.t = found.id, words(person.language or found.display.looks.language)
        await self._admit(uow, found)
        if isinstance(found, CupGame):
            tables = [await uow.find(Game, table.game) for table in found.cup.tables]
            views = {game.id: view(game.table) for game in tables if game}
            shown = state.of_cup(
                self.t, cup_view(found.cup), cup_view(found.cup, person.id), views, found.is_first_cup
            )
            return Shown(shown, None, found.id)
        seen = view_by_the_wall_clock(
            self._services.db.clock, found, person.id if found.table.human(person.id) else None
        )
        return Shown(state.of_game(self.t, found, seen), found, found.id)

    async def _follow(self, uow: UnitOfWork, person: Person) -> Contest:
        """From a cup to one's table and back, and from a finished game to the rematch that one sits at."""
        game = await uow.find(Game, self.subject)
        cup_id = game.table.cup.cup if game and game.table.cup and not game.is_open else self.subject
        if stored := await uow.find(CupGame, cup_id):
            table = stored.cup.tables[0] if stored.cup.is_at_final else stored.cup.table_of(person.id)
            game = await uow.find(Game, table.game) if table else None
            return game if game and game.is_open else stored
        if not game or not game.is_open:
            later = [
                g
                for g in await games_of(uow, person)
                if not self.subject or (game and g.listed_in == game.listed_in)
            ]
            game = next(
                (g for g in reversed(later) if not game or g.table.active_at >= game.table.active_at), game
            )
        if not game:
            raise Denied(Denial.CLOSED if self.subject else "sitting-nowhere")
        return game

    async def _admit(self, uow: UnitOfWork, found: Contest) -> None:
        """A link gets forwarded, so anyone without a seat must be known to belong to the group."""
        if self.person in found.people:
            return
        if not found.circle:
            raise Denied("page-not-a-member")
        await uow.fetch(Group.key(found.circle), Blocked.key(found.circle))
        group = await uow.get(Group, found.circle)
        await gate.require_welcome(uow, group, self.person)
        if self._known_member.group == group.id and uow.now - self._known_member.at < _MEMBERSHIP_KEEPS:
            return
        if not await self._services.members.is_member(group.chat, self.person):
            raise Denied("page-not-a-member")
        self._known_member = GroupVisit(group.id, uow.now)
