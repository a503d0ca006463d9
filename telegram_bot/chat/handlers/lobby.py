"""Starting a table's hands, showing it again, and ending it."""

from core.rules import Rule
from core.table import lobby
from core.table.denials import require_lobby
from core.table.endings import Close
from core.table.results import Ending
from core.table.teams import SIDES, ChooseSide
from core.table.view import BetweenHandsView, view
from telegram_bot.chat import permissions, schedule
from telegram_bot.chat.replies import say, show, within_allowance
from telegram_bot.chat.request import Decline, Request, number
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens.names import names_of
from telegram_bot.storage.documents.game import Game


async def add_computer(request: Request, game: Game) -> None:
    await request.run(game, lobby.AddComputer(request.person.id))


async def drop_computer(request: Request, game: Game) -> None:
    if game.table.in_lobby:
        await permissions.require_host_or_admin(request, game)
    await request.run(game, lobby.DropComputer(request.person.id))


async def deal(request: Request, game: Game) -> None:
    id, table = request.person.id, game.table
    is_seated_host = id == table.host and table.human(id)
    as_admin = (
        table.in_lobby and not is_seated_host and await permissions.is_known_admin(request, game.display.chat)
    )
    await request.run(game, lobby.Deal(id, as_admin))
    await say(request, "dealt-here" if request.is_private else "dealt")


async def ready(request: Request, game: Game) -> None:
    await request.run(game, lobby.Ready(request.person.id, request.step))
    if isinstance(seen := view(game.table), BetweenHandsView) and seen.next_hand_at:
        name, seconds = names_of(request.t, seen)[seen.unready[0]], round(seen.next_hand_at - request.uow.now)
        await say(request, "ready", name=name, others=len(seen.unready) - 1, seconds=seconds)


async def choose_team(request: Request, game: Game) -> None:
    """`team/on` and `team/off` are the host's; `team/1`, `team/2` and `team/0`, to be drawn, anyone's."""
    if request.argument in ("on", "off"):
        require_lobby(game.table)
        await permissions.require_may_set_up(request, game)
        options = game.table.options.with_rule(Rule.TEAMS, request.argument == "on")
        await request.run(game, lobby.Configure(request.person.id, options))
    elif (side := number(request.argument)) in (0, *SIDES):
        await request.run(game, ChooseSide(request.person.id, side))
    else:
        raise Decline("unknown-button")
    await say(request, "saved")


async def repost(request: Request, game: Game) -> None:
    if isinstance(seen := view(game.table), BetweenHandsView):
        await show(request, menus.between_hands(request.t, seen))
    elif await within_allowance(request):
        game.display.resend_at, game.display.thread = request.uow.now, request.thread
        schedule.redraw_table(request.uow, game)


async def end(request: Request, game: Game) -> None:
    if game.table.cup:
        raise Decline("unknown-button")
    await permissions.require_host_or_admin(request, game)
    await request.run(
        game, Close(Ending.ENDED_BY_ADMIN if request.is_anonymous else Ending.ENDED, request.name)
    )
