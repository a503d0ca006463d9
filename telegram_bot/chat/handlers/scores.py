"""/top and /stats."""

from collections.abc import Sequence

from telegram_bot.chat.messages import scores as screens
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games import daily, rivals
from telegram_bot.games.scores import board_of
from telegram_bot.screens.names import cleaned
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork

_MOST_LOOKED_AT = 200


async def top(request: ChatRequest) -> None:
    for game in await request.games() if request.is_private else ():
        if game.leaderboard and not game.circle:  # An inline message's chat takes no commands.
            await show_board(request, game.leaderboard)
            return
    request.require_group()
    group = await request.group()
    await show_board(request, group.id, await _finished_today(request, group))


async def show_board(request: ChatRequest, board_id: int | str, today: Sequence[Person] = ()) -> None:
    uow = request.uow
    board = await board_of(uow, board_id)
    listed = screens.listed(board, request.person.id)
    await uow.fetch(*map(Person.key, listed))
    names = {id: (await uow.get(Person, id)).name or name for id, name in listed.items()}
    await show(
        request, screens.top(request.t, board, names, request.command("new"), request.person.id, today)
    )


async def _finished_today(request: ChatRequest, group: Group) -> list[Person]:
    """A bot can't list a group's members, so these are from those whom it has seen play there."""
    uow, board = UnitOfWork(request.services.db), await board_of(request.uow, group.id)  # It only reads.
    ids = {*group.regulars, *list(board.total)[-_MOST_LOOKED_AT:], request.person.id} - set(group.banned)
    await uow.fetch(*map(Person.key, ids))
    people = [await uow.get(Person, id) for id in sorted(ids)]
    return [each for each in people if each.daily.day == daily.today(uow) and each.daily.score is not None]


async def stats(request: ChatRequest) -> None:
    """In reply to someone else in a group, it is the two people's record against each other."""
    request.require_own_name()
    own, other = request.person.id, None if request.is_private else request.replied_to
    if other and other.id != own:
        uow, group = request.uow, (await request.group()).id
        wins = (await rivals.of(uow, group, own)).beaten.get(other.id, 0)
        losses = (await rivals.of(uow, group, other.id)).beaten.get(own, 0)
        await show(
            request,
            screens.duel(request.t, (request.name, cleaned(other.first_name)), (wins, losses)),
            f"stats{own}",
        )
        return
    await show(request, screens.stats(request.t, request.name, request.person), f"stats{request.person.id}")
