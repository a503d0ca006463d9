"""/new and a rematch, and what a chat shows when a table is open already."""

from core.table.denials import Denial, Denied
from core.table.pause import MakeWay
from core.table.view import view
from telegram_bot.actions import opening
from telegram_bot.actions.opening import Found
from telegram_bot.actions.request import InGroup
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import hand
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import dismiss, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.room import occupant
from telegram_bot.storage.documents.game import Game

_SECOND_TAP_WITHIN = 10


async def new(request: ChatRequest) -> None:
    if request.is_anonymous:
        await show(request, menus.unmask(request.t))
    elif isinstance(request.origin, InGroup):
        await _show(
            request, await opening.open_in_group(request, await request.titled_group(), request.thread)
        )
    else:
        await _show(request, await opening.open_alone(request))


async def again(request: ChatRequest) -> None:
    """In a group, the button of a cup or of a game that is no longer stored opens a table as /new does."""
    if (last := await request.uow.find(Game, request.subject)) and not last.table.cup:
        await _show(request, await opening.again(request, last))
    elif isinstance(request.origin, InGroup):
        await new(request)
    else:
        raise Denied(Denial.CLOSED)


async def restart(request: ChatRequest, game: Game) -> None:
    """Give up a game alone for a new one."""
    if game.table.terms.is_shared or game.table.host != request.person.id:
        raise Denied(Denial.UNKNOWN_COMMAND)
    await request.run(game, MakeWay())
    dismiss(request)
    await opening.open_alone(request)


async def _show(request: ChatRequest, found: Found) -> None:
    uow, game = request.uow, request.contest
    assert isinstance(game, Game)
    if found is Found.IDLE_LOBBY:
        game.display.resend_at = uow.now
        schedule.redraw_table(uow, game)
    elif found is Found.BUSY and not game.table.terms.is_shared:
        if request.is_tap and uow.now - game.display.chosen_at < _SECOND_TAP_WITHIN:
            return
        request.answer = None
        if game.table.play:
            await show(request, menus.restart_confirmation(request.t, view(game.table, request.person.id)))
        await hand.bring_hands(request, game.id)
    elif found is Found.BUSY and not request.is_tap:
        slow_is_free = not await occupant(uow, await request.group(), game.topic, slow=True)
        await show(
            request, menus.table_is_open(request.t, view(game.table), request.command("table"), slow_is_free)
        )
