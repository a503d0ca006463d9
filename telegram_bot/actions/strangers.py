"""Waiting for a table among strangers."""

from core.table import strangers
from core.table.denials import Denied
from core.table.kinds import TableKind
from core.table.state import Table
from locales import DEFAULT, words
from telegram_bot.actions import gate
from telegram_bot.actions.request import Request
from telegram_bot.api import links
from telegram_bot.games.directory import new_id, seat_among_strangers
from telegram_bot.storage.documents.game import Display, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.venue import WaitingStrangers


async def wait(request: Request) -> Game | None:
    """A person has one such seat at a time. Returns the table at which they had it already, if any."""
    uow, person = request.uow, request.person
    if seated := await seat_among_strangers(uow, person):
        request.confirm("already-seated")
        return seated
    if not request.services.settings.random_tables:
        raise Denied("strangers-off")
    if not person.reachable:
        request.receipt.url = links.start(request.bot, links.RANDOM)
        return None
    await gate.admit_opener(request)
    waiting = await uow.get(WaitingStrangers, WaitingStrangers().id)
    game = await uow.find(Game, waiting.game)
    if not game or not game.table.in_lobby or uow.now > strangers.deals_at(game.table):
        waiting.game = id = new_id(uow.random)
        table = Table(id, None, strangers.OPTIONS, kind=TableKind.STRANGERS)
        game = uow.add(Game(id, table, Display(looks=(await uow.get(Group, person.id)).looks)))
    nicknames = [name.strip() for name in words(DEFAULT)("nicknames").split("|")]
    await request.run(game, strangers.Wait(person.id, nicknames))
    return None
