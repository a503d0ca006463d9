"""Opening a table, starting its hands, and ending it."""

import string

from core.table import lobby
from core.table.endings import Close
from core.table.results import Ending
from core.table.state import Table
from core.table.view import BetweenHandsView, view
from telegram_bot.chat import allowance, here, permissions, schedule
from telegram_bot.chat.handlers import invitations, seating
from telegram_bot.chat.replies import say, show, within_allowance
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens.names import names_of
from telegram_bot.games.directory import game_in
from telegram_bot.storage.documents.game import Display, Game
from telegram_bot.storage.documents.group import Group

_ID_LETTERS = string.ascii_lowercase + string.digits


async def new(request: Request) -> None:
    """/new, and the welcome's button."""
    if request.is_anonymous:
        await show(request, menus.unmask(request.t))
    else:
        await _open_or_join(request, await here.titled_group(request), request.topic, None)


async def again(request: Request) -> None:
    """The first tap opens a lobby, and later ones take a seat there."""
    if last := await request.uow.find(Game, request.subject):
        group = await request.uow.get(Group, last.group)
        request.local_language = last.display.looks.language
        await permissions.require_member(request, group.chat)
        await _open_or_join(request, group, last.display.thread, last.table)
    elif request.is_private:
        raise Decline("game-over")
    else:
        await new(request)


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
        if not await seating.bring_hands(request):
            raise Decline("sitting-nowhere")
        return
    game = await here.require_game(request)
    if isinstance(seen := view(game.table), BetweenHandsView):
        await show(request, menus.between_hands(request.t, seen))
    elif await within_allowance(request):
        game.display.resend_at = request.uow.now
        schedule.redraw_table(request.uow, game)


async def end(request: Request) -> None:
    game = await here.require_game(request)
    await permissions.require_host_or_admin(request, game)
    await request.run(
        game, Close(Ending.ENDED_BY_ADMIN if request.is_anonymous else Ending.ENDED, request.name)
    )


async def _open_or_join(request: Request, group: Group, topic: int | None, last: Table | None) -> None:
    game = await game_in(request.uow, group, topic)
    if not game or lobby.is_replaceable(game.table, request.uow.now):
        if game:
            await request.run(game, Close(Ending.REPLACED))
        await _open(request, group, topic, last)
    elif game.table.alone:
        await say(request, "game-alone-is-open", end=request.command("end"))
        await seating.bring_hands(request, game.id)
    elif request.is_tap:
        await seating.join(request, game)
    else:
        raise Decline("table-is-open", table=request.command("table"))


async def _open(request: Request, group: Group, topic: int | None, last: Table | None) -> None:
    uow, host = request.uow, request.person
    if group.admins_open and not await permissions.is_admin(request, group.chat):
        raise Decline("admins-open")
    if not await allowance.take(uow, group.chat, host.id):
        raise Decline("slow-down")
    id = "".join(request.services.db.random.choices(_ID_LETTERS, k=10))
    table = Table(id, host.id, group.options_for_a_table(), group.title, request.name, group.is_private)
    game = uow.add(Game(id, group.id, table, Display(group.chat, topic, group.looks)))
    game.display.no_group_hands = uow.now < group.no_group_hands_until
    await request.run(game, lobby.Open(host_sits=host.reachable, last=last))
    if request.is_tap and not host.reachable:
        await seating.join(request, game)
    elif request.is_tap and not table.alone:
        await say(request, "joined")
    await invitations.invite_subscribers(request, group, game)
