"""/top and /stats."""

from telegram_bot.chat.messages import scores as screens
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.scores import board_of
from telegram_bot.storage.documents.person import Person


async def top(request: ChatRequest) -> None:
    for game in await request.games() if request.is_private else ():
        if game.leaderboard and not game.circle:  # An inline message's chat takes no commands.
            await show_board(request, game.leaderboard)
            return
    request.require_group()
    await show_board(request, (await request.group()).id)


async def show_board(request: ChatRequest, board_id: int | str) -> None:
    uow = request.uow
    board = await board_of(uow, board_id)
    listed = screens.listed(board, request.person.id)
    await uow.fetch(*map(Person.key, listed))
    names = {id: (await uow.get(Person, id)).name or name for id, name in listed.items()}
    await show(request, screens.top(request.t, board, names, request.command("new"), request.person.id))


async def stats(request: ChatRequest) -> None:
    request.require_own_name()
    await show(request, screens.stats(request.t, request.name, request.person), f"stats{request.person.id}")
