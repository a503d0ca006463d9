"""Starting a table's hands, showing it again, and ending it."""

from core.table import lobby
from core.table.endings import Close
from core.table.results import Ending
from core.table.view import BetweenHandsView, view
from telegram_bot.chat import here, permissions, schedule
from telegram_bot.chat.handlers import lesson, seating
from telegram_bot.chat.replies import say, show, within_allowance
from telegram_bot.chat.request import Decline, Request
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
    await request.run(game, lobby.Deal(request.person.id))
    await say(request, "dealt-here" if request.is_private else "dealt")


async def ready(request: Request, game: Game) -> None:
    await request.run(game, lobby.Ready(request.person.id, request.step))
    if isinstance(seen := view(game.table), BetweenHandsView) and seen.next_hand_at:
        name, seconds = names_of(request.t, seen)[seen.unready[0]], round(seen.next_hand_at - request.uow.now)
        await say(request, "ready", name=name, others=len(seen.unready) - 1, seconds=seconds)


async def repost(request: Request) -> None:
    """/table: the table at the bottom of the group, or in private one's hands."""
    if request.is_private:
        if not await lesson.typed(request, "") | await seating.bring_hands(request):
            raise Decline("sitting-nowhere")
        return
    game = await here.require_game(request)
    if isinstance(seen := view(game.table), BetweenHandsView):
        await show(request, menus.between_hands(request.t, seen))
    elif await within_allowance(request):
        game.display.resend_at, game.display.thread = request.uow.now, request.thread
        schedule.redraw_table(request.uow, game)


async def end(request: Request) -> None:
    if await lesson.is_on_screen(request) and not await here.game(request):
        await lesson.pause(request)
        return
    game = await here.require_game(request)
    await permissions.require_host_or_admin(request, game)
    await request.run(
        game, Close(Ending.ENDED_BY_ADMIN if request.is_anonymous else Ending.ENDED, request.name)
    )
