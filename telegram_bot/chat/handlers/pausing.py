"""/pause and /resume, and their buttons."""

from core.table.events import TableEvent, Voted
from core.table.lobby import is_replaceable
from core.table.pause import MakeWay, Pause, Resume
from telegram_bot.chat import permissions
from telegram_bot.chat.replies import say
from telegram_bot.chat.request import Decline, Request
from telegram_bot.games.room import MOST_PAUSED, has_room_to_pause, occupant
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group


async def pause(request: Request, game: Game) -> None:
    group = await request.uow.get(Group, game.group)
    if not game.table.is_paused and not await has_room_to_pause(request.uow, group, game.display.topic):
        raise Decline("too-many-paused", most=MOST_PAUSED)
    await _answer(request, await request.run(game, Pause(request.person.id, await _as_admin(request, game))))


async def resume(request: Request, game: Game) -> None:
    uow, group = request.uow, await request.uow.get(Group, game.group)
    other = await occupant(uow, group, game.display.topic, game.table.options.is_slow)
    events = await request.run(game, Resume(request.person.id, await _as_admin(request, game)))
    if other and not (isinstance(other, Game) and is_replaceable(other.table, uow.now)):
        raise Decline("resume-no-room")
    if isinstance(other, Game) and not game.table.is_paused:
        await request.services.runner.run(uow, other, MakeWay())
    await _answer(request, events)


async def _as_admin(request: Request, game: Game) -> bool:
    if game.table.is_run_by(request.person.id) or game.table.alone:
        return False
    return await permissions.is_known_admin(request, game.display.chat)


async def _answer(request: Request, events: list[TableEvent]) -> None:
    vote = next((event for event in events if isinstance(event, Voted)), None)
    if vote and (request.is_tap or request.is_private or not vote.is_new):
        await say(request, "voted", missing=vote.missing)
