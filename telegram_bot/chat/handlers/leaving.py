"""Getting up from a table, and being sent away."""

from core.table.seating import Kick, Leave
from core.table.view import view
from locales import words
from telegram_bot.chat import here
from telegram_bot.chat.handlers import lesson
from telegram_bot.chat.permissions import require_host_or_admin
from telegram_bot.chat.replies import replace, say, show
from telegram_bot.chat.request import Decline, Request, number
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens.names import names_of, shown, title_of
from telegram_bot.games.directory import games_of
from telegram_bot.storage.documents.game import Game


async def leave(request: Request, game: Game) -> None:
    table = game.table
    table_shows_it, was_dealt = table.on_turn or table.in_lobby, bool(table.play)
    await request.run(game, Leave(request.person.id))
    if table.alone:
        return
    if request.is_tap or request.is_private:
        title = title_of(request.t, view(table))
        await say(request, "left", title=title)
        if request.is_tap and request.is_private and was_dealt:  # Their hand is about to vanish.
            await show(request, menus.sentence(request.t, "left", title=title))
    elif not table_shows_it:
        await say(request, "kicked", name=shown(request.t, request.name))


async def leave_command(request: Request) -> None:
    if request.is_anonymous:
        raise Decline("masked")
    person = request.person
    games = await games_of(request.uow, person) if request.is_private else [await here.require_game(request)]
    games = [game for game in games if game.table.human(person.id)]
    if not games:
        raise Decline("sitting-nowhere")
    if len(games) > 1 or await lesson.is_on_screen(request):  # They may mean the lesson.
        await show(request, menus.which_table(request.t, [view(game.table) for game in games]))
    else:
        await leave(request, games[0])


async def kick_command(request: Request) -> None:
    """As a reply to someone's message it sends them away, and alone it asks whom."""
    if request.is_private:
        raise Decline("groups-only")
    game = await here.require_game(request)
    await require_host_or_admin(request, game)
    replied = request.message.reply_to_message if request.message else None
    # In a topic, every message counts as a reply to the one that opened it.
    if replied and replied.sender and not replied.sender.is_bot and replied.forum_topic_created is None:
        await say(request, "kicked", name=await _kick(request, game, replied.sender.id))
    elif game.table.present:
        await show(request, menus.whom_to_kick(request.t, view(game.table)))
    else:
        raise Decline("nobody-at-table")


async def kick(request: Request, game: Game) -> None:
    await require_host_or_admin(request, game)
    name = await _kick(request, game, number(request.argument))
    await replace(request, menus.sentence(words(game.display.looks.language), "kicked", name=name))


async def _kick(request: Request, game: Game, player: int) -> str:
    """Returns their name."""
    before = view(game.table)
    await request.run(game, Kick(player))
    return names_of(words(game.display.looks.language), before)[player]
