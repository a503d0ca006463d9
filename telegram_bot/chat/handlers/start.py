"""/start, with or without a link's payload, and the other commands that only explain."""

from core.table.seating import require_room
from telegram_bot.chat import links, this_chat, tips
from telegram_bot.chat.handlers import cup, lesson, membership, privacy, records, seating, settings
from telegram_bot.chat.replies import say, show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import guide
from telegram_bot.games.directory import games_of
from telegram_bot.storage.documents.game import CupGame, Game


async def start(request: Request) -> None:
    if not request.is_private:
        await membership.welcome(request.uow, request.chat, request.thread)
        return
    kind, _, rest = request.argument.partition("-")
    personal = {links.JOIN: _join, links.SETTINGS: settings.open_panel, links.RECORD: records.send}
    if kind in personal:
        subject = links.subject_of(request.services.bot, request.person.id, kind, rest)
        if subject is None:
            raise Decline("link-not-yours")
        await personal[kind](request, subject)
    elif kind == links.LEARN:
        await lesson.learn(request)
    elif kind == links.FORGET:
        await privacy.forget(request)
    elif kind == links.NOTIFY:
        await say(request, "notify-ready")
    elif kind == links.HAND and rest.startswith(CupGame.PREFIX):
        if not await seating.bring_hands(request):
            raise Decline("cup-not-playing")
    elif kind == links.HAND:
        if not await seating.bring_hands(request, rest):
            request.game = await request.uow.find(Game, rest)
            if not request.game:
                raise Decline("game-over")
            require_room(request.game.table, request.person.id)
            raise Decline("no-hand-there")
    elif not await lesson.bring_with_hands(request):
        await show(request, guide.hello(request.t, request.bot))


async def help(request: Request) -> None:
    await show(
        request,
        guide.commands(
            request.t, request.is_private, request.command, request.services.settings.support_contact
        ),
    )


async def rules(request: Request) -> None:
    """The rules in force at this table; in private, at the last one where they sat down."""
    games = (
        await games_of(request.uow, request.person) if request.is_private else await this_chat.games(request)
    )
    options = games[-1].table.options if games else (await this_chat.group(request)).options_for_a_table()
    await show(request, guide.rules(request.t, options))


async def _join(request: Request, game_id: str) -> None:
    if stored := await request.uow.find(CupGame, game_id):
        await cup.join(request, stored)
        return
    game, person = await request.uow.find(Game, game_id), request.person
    if not game or game.table.closed:
        raise Decline("game-over")
    request.local_language = game.display.looks.language
    if not person.briefed and not person.stats.hands:
        person.briefed, person.tips = True, list(tips.FOR_NEWCOMERS)
    await seating.join(request, game)
