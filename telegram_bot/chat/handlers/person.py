"""What every request tells us of its sender, and whether they are served."""

from core.table.absence import Rename
from telegram_bot.chat.request import Request
from telegram_bot.games.directory import cups_of, games_of
from telegram_bot.storage.documents.host import Blocked


async def note_name(request: Request) -> None:
    """Whatever is shown of a person is as we last saw it. A passer-by leaves no name."""
    person = request.person
    if (person.games or person.groups) and person.name != request.name and not request.is_anonymous:
        person.name = request.name
        for game in await games_of(request.uow, person):
            await request.services.runner.run(request.uow, game, Rename(person.id, person.name))
        for stored in await cups_of(request.uow, person):
            stored.cup.names[person.id] = person.name


def note_presence(request: Request) -> None:
    """A private message proves that we may write there. A tap doesn't: it works while we are blocked."""
    if request.is_private and not request.is_tap:
        request.person.reachable, request.person.reached_at = True, request.uow.now


async def is_blocked(request: Request) -> bool:
    """By the bot's host. Such a person can still have their data erased."""
    return any([await request.uow.find(Blocked, id) for id in {request.person.id, request.chat}])
