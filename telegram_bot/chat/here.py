"""The group and the game of the chat in which a request was made."""

from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens.names import cleaned
from telegram_bot.games.directory import game_in, group_of
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group


async def group(request: Request) -> Group:
    return await group_of(request.uow, request.chat)


async def titled_group(request: Request) -> Group:
    """The group, with its title brought up to date."""
    found = await group(request)
    found.title = cleaned(request.message.chat.title) if request.message else found.title
    return found


async def game(request: Request) -> Game | None:
    return await game_in(request.uow, await group(request), request.topic)


async def require_game(request: Request) -> Game:
    if found := await game(request):
        return found
    raise Decline("no-game-alone") if request.is_private else Decline("no-table", new=request.command("new"))
