"""Opening a table: /new, the welcome's button, and a rematch."""

import string

from core.table import lobby
from core.table.endings import Close
from core.table.results import Ending
from core.table.state import Table
from core.table.view import view
from telegram_bot.chat import allowance, gate, here, permissions, schedule
from telegram_bot.chat.handlers import invitations, seating
from telegram_bot.chat.replies import dismiss, say, show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import menus
from telegram_bot.games.directory import game_in
from telegram_bot.storage.documents.game import Display, Game
from telegram_bot.storage.documents.group import Choices, Group

_ID_LETTERS = string.ascii_lowercase + string.digits
_EMPTY_TABLES, _REST = 3, 10 * 60


async def new(request: Request) -> None:
    if request.is_anonymous:
        await show(request, menus.unmask(request.t))
    else:
        await _open_or_join(request, await here.titled_group(request), request.thread, None)


async def again(request: Request) -> None:
    """The first tap opens a lobby, and later ones take a seat there."""
    if last := await request.uow.find(Game, request.subject):
        request.local_language = last.display.looks.language
        await _open_or_join(request, await request.uow.get(Group, last.group), last.display.thread, last)
    elif request.is_private:
        raise Decline("game-over")
    else:
        await new(request)


async def restart(request: Request, game: Game) -> None:
    """Give up a game alone for a new one."""
    if not game.table.alone or game.table.host != request.person.id:
        raise Decline("unknown-button")
    await request.run(game, Close(Ending.REPLACED))
    await dismiss(request)
    await _open(request, await request.uow.get(Group, game.group), None, None)


async def _open_or_join(request: Request, group: Group, thread: int | None, last: Game | None) -> None:
    await gate.admit(request, group)
    game, now = await game_in(request.uow, group, thread), request.uow.now
    is_idle = game and lobby.is_replaceable(game.table, now)
    if not game:
        await _open(request, group, thread, last)
    elif game.table.alone:
        if game.table.play:
            await show(request, menus.restart_confirmation(request.t, view(game.table)))
        await seating.bring_hands(request, game.id)
    elif game.table.in_lobby and game.table.people and (request.is_tap or is_idle):
        await seating.join(request, game)
        if is_idle:
            game.display.resend_at = now
            schedule.redraw_table(request.uow, game)
    elif is_idle:
        await request.run(game, Close(Ending.REPLACED))
        await _open(request, group, thread, last)
    elif request.is_tap and (last or game.table.in_lobby):
        await seating.join(request, game)
    else:
        raise Decline("table-is-open", table=request.command("table"))


async def _open(request: Request, group: Group, thread: int | None, last: Game | None) -> None:
    uow, host = request.uow, request.person
    if group.admins_open:
        await permissions.require_admin(request, group.chat, "admins-open")
    left_at = host.empty_tables[-_EMPTY_TABLES:]
    if (
        len(left_at) == _EMPTY_TABLES
        and left_at[-1] - left_at[0] < _REST > uow.now - left_at[-1]
        and not group.is_private
    ):
        raise Decline("opening-rests", minutes=int(left_at[-1] + _REST - uow.now) // 60 + 1)
    if not await allowance.take(uow, group.chat, host.id, allowance.PLAY):
        raise Decline("slow-down")
    id = "".join(request.services.db.random.choices(_ID_LETTERS, k=10))
    chosen = group.choices_for(
        Choices(last.table.options, last.display.looks, last.display.chosen_at)
        if last
        else host.hosting.get(group.id)
    )
    table = Table(id, host.id, chosen.options, group.title, request.name, group.is_private)
    display = Display(group.chat, thread, chosen.looks, chosen_at=uow.now)
    display.no_group_hands = uow.now < group.no_group_hands_until
    game = uow.add(Game(id, group.id, table, display))
    # The button may be an older result's, and the evening has gone on since.
    latest = last and (await uow.find(Game, group.last_games.get(display.topic, last.id)) or last)
    await request.run(game, lobby.Open(host_sits=host.reachable, last=latest.table if latest else None))
    if request.is_tap and not host.reachable:
        await seating.join(request, game)
    elif request.is_tap and not table.alone:
        await say(request, "joined")
    await invitations.invite_subscribers(request, group, game)
