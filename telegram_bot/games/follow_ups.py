"""The commands that one table's or cup's events call for at another. The runner applies each in turn."""

from collections.abc import AsyncIterator

from msgspec import structs

from core.cup.state import Weekly, following
from core.cup.transition import RoundDrawn
from core.table.endings import Close
from core.table.events import Closed, Kicked, Paused, TableEvent, Unseated
from core.table.kinds import TableKind
from core.table.lobby import Open, OpenCupTable
from core.table.pause import MakeWay
from core.table.results import Ending
from core.table.seating import Leave
from core.table.state import CupPlace, Table
from core.table.transition import Command
from telegram_bot.games.directory import cup_game_of, new_id
from telegram_bot.games.room import has_room_to_pause, makes_way_for_a_cup, quick_game
from telegram_bot.storage.documents.game import Contest, CupGame, Display, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.unit_of_work import UnitOfWork

FollowUps = AsyncIterator[tuple[Contest, Command]]


def follow_ups(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> FollowUps:
    return (
        _of_a_cup(uow, contest, events) if isinstance(contest, CupGame) else _of_a_table(uow, contest, events)
    )


async def _of_a_table(uow: UnitOfWork, game: Game, events: list[TableEvent]) -> FollowUps:
    for event in events:
        match event:
            case Unseated(person) if game.table.cup:
                stored = await uow.find(CupGame, game.table.cup.cup)
                if stored and stored.is_open and person in stored.people:
                    yield stored, Leave(person)
            case Closed(Ending.BY_THE_BOTS_HOST) if game.table.cup:
                stored = await uow.find(CupGame, game.table.cup.cup)
                if stored and stored.is_open:
                    yield stored, Close(Ending.BY_THE_BOTS_HOST)
            case Paused() if not await has_room_to_pause(uow, game):
                yield game, Close(Ending.NO_ROOM)


async def _of_a_cup(uow: UnitOfWork, stored: CupGame, events: list[TableEvent]) -> FollowUps:
    cup = stored.cup
    for event in events:
        match event:
            case RoundDrawn(places):
                group = await uow.get(Group, stored.circle)
                other = await quick_game(uow, group, stored.topic) if len(cup.rounds) == 1 else None
                if other and makes_way_for_a_cup(other.table):
                    yield other, MakeWay()
                for table in cup.tables:
                    game = _new_table(stored, table.game, places[table.game])
                    game.display.no_group_hands = uow.now < group.no_group_hands_until
                    yield uow.add(game), OpenCupTable({id: cup.names[id] for id in table.players})
            case Unseated(person) if not any(isinstance(other, Kicked) for other in events):
                # A removal goes to their table too, with its own reason.
                if seat := await cup_game_of(uow, stored, person):
                    yield seat, Leave(person)
            case Closed():
                for table in cup.tables:
                    if (playing := await uow.find(Game, table.game)) and playing.is_open:
                        yield playing, Close(Ending.CUP_STOPPED)
                if weekly := cup.next_week:
                    yield uow.add(_next_weeks(uow, stored, weekly)), Open(host_sits=False)


def _next_weeks(uow: UnitOfWork, last: CupGame, weekly: Weekly) -> CupGame:
    cup = following(last.cup, weekly, new_id(uow.random), uow.now, uow.wall_time)
    display = Display(looks=last.display.looks, no_group_hands=last.display.no_group_hands)
    return CupGame(cup.id, cup, display, structs.replace(last.place, message=0), last.circle)


def _new_table(stored: CupGame, id: str, in_cup: CupPlace) -> Game:
    """The group sees the final as a table, and the others on the cup's board."""
    table = Table(id, None, stored.cup.options, stored.cup.title, kind=TableKind.CUP, cup=in_cup)
    place = structs.replace(stored.place, board="" if in_cup.is_final else stored.id)
    return Game(id, table, Display(looks=stored.display.looks), place, stored.circle)
