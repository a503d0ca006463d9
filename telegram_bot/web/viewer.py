"""Which table a page follows, and whether its person may see it."""

from typing import NamedTuple

from core.table.view import view
from locales import DEFAULT, words
from telegram_bot.chat.services import Services
from telegram_bot.chat.views import view_by_the_wall_clock
from telegram_bot.games.directory import games_of
from telegram_bot.storage.documents.game import CupGame, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork
from telegram_bot.web import state

_MEMBERSHIP_KEEPS = 60


class Unwelcome(Exception):
    """Its argument is the text to show."""


class Shown(NamedTuple):
    state: state.Json
    game: Game | None
    watches: str  # the game or the cup


class Viewer:
    def __init__(self, services: Services, person: int, subject: str) -> None:
        self._services, self.person, self.subject = services, person, subject
        self.t = words(DEFAULT)
        self._member_of = (0, 0.0)  # a group, and when Telegram said so

    async def look(self) -> Shown:
        """Raises `Unwelcome`."""
        uow = UnitOfWork(self._services.db)
        await uow.fetch(Game.key(self.subject), Person.key(self.person), Blocked.key(self.person))
        person = await uow.get(Person, self.person)
        self.t = words(person.language or self.t.language)
        if await uow.find(Blocked, person.id):
            raise Unwelcome(self.t("blocked"))
        found = await self._follow(uow, person)
        self.subject, self.t = found.id, words(person.language or found.display.looks.language)
        await self._admit(uow, found)
        if isinstance(found, CupGame):
            tables = [await uow.find(Game, table.game) for table in found.cup.tables]
            views = {game.id: view(game.table) for game in tables if game}
            shown = state.of_cup(self.t, found, views, person.id, self._services.bot.username)
            return Shown(shown, None, found.id)
        seen = view_by_the_wall_clock(
            self._services, found, person.id if found.table.human(person.id) else None
        )
        return Shown(state.of_game(self.t, found, seen), found, found.id)

    async def _follow(self, uow: UnitOfWork, person: Person) -> Game | CupGame:
        """From a cup to one's table and back, and from a finished game to the rematch that one sits at."""
        game = await uow.find(Game, self.subject)
        cup_id = game.table.cup.cup if game and game.table.cup and not game.is_open else self.subject
        if stored := await uow.find(CupGame, cup_id):
            table = stored.cup.tables[0] if stored.cup.is_at_final else stored.cup.table_of(person.id)
            game = await uow.find(Game, table.game) if table else None
            return game if game and game.is_open else stored
        if not game or not game.is_open:
            later = [
                g for g in await games_of(uow, person) if not self.subject or (game and g.group == game.group)
            ]
            game = next(
                (g for g in reversed(later) if not game or g.table.active_at >= game.table.active_at), game
            )
        if not game:
            raise Unwelcome(self.t("game-over" if self.subject else "sitting-nowhere"))
        return game

    async def _admit(self, uow: UnitOfWork, found: Game | CupGame) -> None:
        """A link gets forwarded, so anyone without a seat must be known to belong to the group."""
        if (
            self.person in found.cup.entrants
            if isinstance(found, CupGame)
            else found.table.human(self.person)
        ):
            return
        await uow.fetch(Group.key(found.group), Blocked.key(found.group))
        group = await uow.get(Group, found.group)
        if self.person in group.banned or await uow.find(Blocked, group.id):
            raise Unwelcome(self.t("banned-here" if self.person in group.banned else "blocked"))
        if self._member_of[0] == group.id and uow.now - self._member_of[1] < _MEMBERSHIP_KEEPS:
            return
        if group.is_private or not await self._services.members.is_member(group.chat, self.person):
            raise Unwelcome(self.t("page-not-a-member"))
        self._member_of = (group.id, uow.now)
