"""What a chat adds to leaving, and its menu for a kick."""

from core.table import rights
from core.table.denials import Denied
from core.table.view import view
from telegram_bot.actions import leaving
from telegram_bot.actions.admins import actor_in
from telegram_bot.actions.request import number
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import dismiss, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.screens.names import shown, table_name
from telegram_bot.storage.documents.game import Contest, Game


async def leave(request: ChatRequest, contest: Contest) -> None:
    table = contest.table if isinstance(contest, Game) else None
    table_shows_it = table and (table.on_turn or table.in_lobby)
    await leaving.leave(request, contest)
    if not table or not (said := request.answer):
        return
    if request.is_tap and request.is_private and table.play:  # Their hand is about to vanish.
        await show(request, menus.sentence(request.t, said.message, **said.arguments))
    elif not request.is_tap and not request.is_private:
        request.answer = None
        if not table_shows_it:
            request.say(
                "has-left", name=shown(request.t, request.name), table=table_name(request.t, view(table))
            )


async def kick_command(request: ChatRequest, game: Game) -> None:
    """As a reply to someone's message it sends them away, and alone it asks whom."""
    if replied := request.replied_to:
        await leaving.kick(request, game, replied.id)
        return
    rights.require_host_or_admin(await actor_in(request, game.circle), game.table.host)
    if not (others := [player.id for player in game.table.present if player.id != request.person.id]):
        raise Denied("nobody-at-table")
    await show(request, menus.whom_to_kick(request.t, view(game.table), others, request.asker))


async def kick(request: ChatRequest, game: Game) -> None:
    await leaving.kick(request, game, number(request.argument))
    dismiss(request)
