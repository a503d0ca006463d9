"""Getting up, sending someone away, and ending a table or a cup."""

from core.table.endings import End
from core.table.events import Forfeited
from core.table.removal import Kick
from core.table.seating import Leave
from core.table.view import view
from telegram_bot.actions.admins import actor_in
from telegram_bot.actions.request import Request
from telegram_bot.screens.names import title_of
from telegram_bot.storage.documents.game import Contest, CupGame, Game


async def leave(request: Request, contest: Contest) -> None:
    events = await request.run(contest, Leave(request.person.id))
    if isinstance(contest, CupGame):
        request.say("cup-left")
    elif contest.table.terms.is_shared:
        has_lost = any(isinstance(e, Forfeited) and e.credit.person == request.person.id for e in events)
        request.say("left-and-lost" if has_lost else "left", title=title_of(request.t, view(contest.table)))


async def kick(request: Request, game: Game, player: int) -> None:
    await request.run(game, Kick(await actor_in(request, game.circle), player))


async def end(request: Request, contest: Contest) -> None:
    await request.run(contest, End(await actor_in(request, contest.circle)))
