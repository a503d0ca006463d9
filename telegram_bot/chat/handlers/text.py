"""Typed text that is no command."""

from core.actions import UNO
from core.rules import Refused
from core.table.denials import Denied
from core.table.moves import Call, may_call
from telegram_bot.actions.answers import explain
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import hand, lesson
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import games_of

# These may end in a question or a table, which the lesson must not push off the screen.
_AWAITS_A_TAP = ("start", "new", "friends", "random", "daily", "settings", "forget", "leave", "end")


async def call(request: ChatRequest) -> None:
    """«اونو» is also "that one", so in a group it gets no answer unless it is a call."""
    id = request.person.id
    games = await request.games()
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
                explain(request, no)


async def other(request: ChatRequest) -> None:
    """It has pushed their hand up, so the hand comes down again."""
    if not await hand.bring_hands(request) and not await lesson.typed(request, ""):
        raise Denied("not-a-command", help=request.command("help"))


async def unknown_command(request: ChatRequest) -> None:
    new, help = request.command("new"), request.command("help")
    request.say("join-is-a-button" if request.argument == "join" else "unknown-command", new=new, help=help)


async def note_buried(request: ChatRequest) -> None:
    """After a command and its reply, the next prompt comes as a new message, and so does the lesson."""
    games = await games_of(request.uow, request.person)
    pressing = hand.most_pressing(games, request.person.id)
    for game in (each for each in games if each.id in pressing):
        message = game.display.hands[request.person.id]
        message.buried = message.resend_at != request.uow.now
    is_awaited = any(game.table.awaited and game.table.awaited.id == request.person.id for game in games)
    await lesson.note_buried(request, comes_down=not is_awaited and request.word not in _AWAITS_A_TAP)
