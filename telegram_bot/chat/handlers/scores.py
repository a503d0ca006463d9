"""/top and /stats."""

from telegram_bot.chat import here
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import scores as screens
from telegram_bot.games.scores import board_of


async def top(request: Request) -> None:
    if request.is_private:
        raise Decline("groups-only")
    board = await board_of(request.uow, (await here.group(request)).id)
    await show(request, screens.top(request.t, board, request.command("new")))


async def stats(request: Request) -> None:
    if request.is_anonymous:
        raise Decline("masked")
    await show(
        request, screens.stats(request.t, request.name, request.person.stats), f"stats{request.person.id}"
    )
