"""Dealing the day's hand."""

from core.table import lobby
from core.table.endings import Close
from core.table.kinds import TableKind
from core.table.results import Ending
from core.table.state import Options, Table
from telegram_bot.actions import gate
from telegram_bot.actions.admins import plain_actor
from telegram_bot.actions.request import Request
from telegram_bot.games import daily
from telegram_bot.games.directory import games_of, new_id
from telegram_bot.storage.documents.game import Display, Game
from telegram_bot.storage.documents.group import Group


async def deal(request: Request) -> Game | None:
    """Their hand of today, new or under way. None if they have finished it. An earlier day's is given up."""
    uow, person = request.uow, request.person
    for game in await games_of(uow, person):
        if (earlier := game.table.days_deal) and earlier.day == daily.today(uow):
            return game
        if earlier:
            await request.run(game, Close(Ending.REPLACED))
    has_played_before = bool(person.daily.day)
    if not (days_deal := await daily.take_try(uow, person)):
        return None
    await gate.require_no_maintenance(request)
    id = new_id(uow.random)
    table = Table(id, person.id, Options(timer=0), kind=TableKind.DAILY, days_deal=days_deal)
    table.host_name = request.name
    game = uow.add(Game(id, table, Display(looks=(await uow.get(Group, person.id)).looks)))
    await request.run(game, lobby.Open(host_sits=True))
    await request.run(game, lobby.Deal(plain_actor(request)))
    game.display.hands[person.id].showing = [] if has_played_before else ["daily"]
    return game
