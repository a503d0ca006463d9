"""The group and the games of the chat in which a request was made."""

from telegram_bot.chat.request import Request
from telegram_bot.chat.screens.names import cleaned
from telegram_bot.games.directory import games_at, group_of
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group


async def group(request: Request) -> Group:
    return await group_of(request.uow, request.chat)


async def titled_group(request: Request) -> Group:
    """The group, with its title brought up to date."""
    found = await group(request)
    found.title = cleaned(request.message.chat.title) if request.message else found.title
    return found


async def games(request: Request) -> list[Game]:
    return await games_at(request.uow, await group(request), request.topic or 0)
