"""Getting up from a table, and being sent away."""

from core.table.seating import Kick, Leave
from core.table.view import view
from telegram_bot.chat.permissions import require_host_or_admin
from telegram_bot.chat.replies import dismiss, say, show
from telegram_bot.chat.request import Decline, Request, number
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens.names import shown, title_of
from telegram_bot.storage.documents.game import CupGame, Game


async def leave(request: Request, game: Game) -> None:
    table = game.table
    table_shows_it, was_dealt = table.on_turn or table.in_lobby, bool(table.play)
    await request.run(game, Leave(request.person.id))
    if table.cup and (stored := await request.uow.find(CupGame, table.cup.cup)):
        await request.services.cups.withdraw(request.uow, stored, request.person.id)
    if table.alone:
        return
    if request.is_tap or request.is_private:
        title = title_of(request.t, view(table))
        await say(request, "left", title=title)
        if request.is_tap and request.is_private and was_dealt:  # Their hand is about to vanish.
            await show(request, menus.sentence(request.t, "left", title=title))
    elif not table_shows_it:
        await say(request, "has-left", name=shown(request.t, request.name))


async def kick_command(request: Request, game: Game) -> None:
    """As a reply to someone's message it sends them away, and alone it asks whom."""
    await require_host_or_admin(request, game)
    if not request.is_tap and (replied := request.replied_to):
        await send_away(request, game, replied.id)
    elif others := [player.id for player in game.table.present if player.id != request.person.id]:
        await show(request, menus.whom_to_kick(request.t, view(game.table), others))
    else:
        raise Decline("nobody-at-table")


async def kick(request: Request, game: Game) -> None:
    await require_host_or_admin(request, game)
    await send_away(request, game, number(request.argument))
    await dismiss(request)


async def send_away(request: Request, game: Game, player: int) -> None:
    """The table says by whom, so /forget must find it."""
    if request.is_anonymous:
        await request.run(game, Kick(player))
    else:
        await request.run(game, Kick(player, request.person.id, request.name))
        request.person.note_game(game.id, request.uow.now)
