"""Typed text that is no command."""

from core.actions import UNO
from core.rules import Refused
from core.table.denials import Denied
from core.table.moves import Call, may_call
from telegram_bot.chat import schedule, this_chat
from telegram_bot.chat.handlers import lesson, seating
from telegram_bot.chat.replies import explain, say
from telegram_bot.chat.request import Decline, Request
from telegram_bot.games.directory import games_of


async def call(request: Request) -> None:
    """«اونو» is also "that one", so in a group it gets no answer unless it is a call."""
    id = request.person.id
    games = (
        await games_of(request.uow, request.person) if request.is_private else await this_chat.games(request)
    )
    playing = [game for game in games if game.table.on_turn]
    for game in playing:
        if not request.is_anonymous and may_call(game.table, id):
            await request.run(game, Call(id))
            if request.is_private:
                schedule.resend_hand(request.uow, game, id)
            return
    if request.is_private and not await lesson.typed(request, UNO):
        await other(request)
        if playing:
            try:
                await request.run(playing[-1], Call(id))
            except (Denied, Refused) as no:
                await explain(request, no)


async def other(request: Request) -> None:
    """It has pushed their hand up, so the hand comes down again."""
    if not await seating.bring_hands(request) and not await lesson.typed(request, ""):
        raise Decline("not-a-command", help=request.command("help"))


async def unknown_command(request: Request) -> None:
    new, help = request.command("new"), request.command("help")
    await say(
        request, "join-is-a-button" if request.argument == "join" else "unknown-command", new=new, help=help
    )


async def note_buried(request: Request) -> None:
    """After a command and its reply, the next prompt comes as a new message."""
    for game in await games_of(request.uow, request.person):
        message = game.display.hands[request.person.id]
        message.buried = message.resend_at != request.uow.now
