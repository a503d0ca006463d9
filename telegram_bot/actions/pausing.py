"""A break, and its end."""

from core.table.denials import Denied
from core.table.events import TableEvent, Voted
from core.table.lobby import is_replaceable
from core.table.pause import MakeWay, Pause, Resume
from telegram_bot.actions.admins import actor_in
from telegram_bot.actions.request import Request
from telegram_bot.games.directory import home_of
from telegram_bot.games.room import MOST_PAUSED, has_room_to_pause, occupant
from telegram_bot.storage.documents.game import Game


async def pause(request: Request, game: Game) -> None:
    if not game.table.is_paused and not await has_room_to_pause(request.uow, game):
        raise Denied("too-many-paused", most=MOST_PAUSED)
    _answer(request, await request.run(game, Pause(await actor_in(request, game.circle))))


async def resume(request: Request, game: Game) -> None:
    uow, group = request.uow, await home_of(request.uow, game)
    other = await occupant(uow, group, game.topic, game.table.options.is_slow)
    events = await request.run(game, Resume(await actor_in(request, game.circle)))
    if other and not (isinstance(other, Game) and is_replaceable(other.table, uow.now)):
        raise Denied("resume-no-room")
    if other and not game.table.is_paused:
        await request.services.runner.run(uow, other, MakeWay())
    _answer(request, events)


def _answer(request: Request, events: list[TableEvent]) -> None:
    for event in events:
        if isinstance(event, Voted):
            request.say("voted", missing=event.missing)
