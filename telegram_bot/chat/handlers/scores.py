"""/top and /stats."""

from telegram_bot.chat import this_chat
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import scores as screens
from telegram_bot.games.scores import board_of
from telegram_bot.storage.documents.person import Person


async def top(request: Request) -> None:
    if request.is_private:
        raise Decline("groups-only")
    uow = request.uow
    board = await board_of(uow, (await this_chat.group(request)).id)
    listed = screens.listed(board, request.person.id)
    await uow.fetch(*map(Person.key, listed))
    names = {id: (await uow.get(Person, id)).name or name for id, name in listed.items()}
    await show(request, screens.top(request.t, board, names, request.command("new"), request.person.id))


async def stats(request: Request) -> None:
    if request.is_anonymous:
        raise Decline("masked")
    await show(request, screens.stats(request.t, request.name, request.person), f"stats{request.person.id}")
