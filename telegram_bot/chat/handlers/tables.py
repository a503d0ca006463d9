"""Commands about a table or a cup. A chat can hold several, so each first finds out which is meant.

That is the one whose message it replies to, or else the only one that would take it from this person.
Otherwise it asks, and the answer comes back as the button `which/COMMAND`.
"""

from core.rules import Refused
from core.table import rights
from core.table.denials import Denial, Denied
from core.table.endings import End
from core.table.pause import Pause, Resume
from core.table.removal import Kick
from core.table.seating import Leave
from core.table.transition import Command
from core.table.view import BetweenHandsView, view
from telegram_bot.actions import leaving as shared_leaving
from telegram_bot.actions import pausing, words
from telegram_bot.actions.admins import actor_in
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import cup, leaving, lesson
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import dismiss, show, within_allowance
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import cup_at, cups_of, games_in
from telegram_bot.storage.documents.game import Contest, CupGame, Game

_FOR_A_WHOLE_CUP = ("table", "end", "leave")  # The others are for one of its tables.
_FOR_THE_GROUP = ("table", "kick")


async def command(request: ChatRequest) -> None:
    word = request.word
    if word == "leave":
        request.require_own_name()
    if word == "kick":
        request.require_group()
    if word == "table" and request.is_private:
        if not await lesson.bring_with_hands(request):
            raise Denied("sitting-nowhere")
        return
    near = await _near(request, word)
    in_lesson = await lesson.view_of(request) if word in ("leave", "end") else None
    meant = [contest for contest in near if contest.id == request.replied_subject]
    if not meant and len(near) > 1:
        meant = [contest for contest in near if await _would_take(request, word, contest)]
    meant = meant or near[:1]  # If none would take it, the first says why.
    if in_lesson and not meant:
        await lesson.pause(request)
    elif len(meant) > 1 or (meant and in_lesson):
        await show(
            request,
            menus.which_table(request.t, word, meant, in_lesson, request.is_private, request.person.id),
        )
    elif meant:
        await _run(request, word, meant[0])
    elif request.is_private:
        raise Denied("no-game-alone" if word == "end" else "sitting-nowhere")
    elif await cup_at(request.uow, await request.group(), request.thread.topic):
        raise Denied("cup-is-open", cup=request.command("cup"))
    else:
        raise Denied("no-table", new=request.command("new"))


async def chosen(request: ChatRequest) -> None:
    words.require_open(contest := await words.subject_of(request))
    is_in_its_group = contest.place and request.chat == contest.place.chat
    if not is_in_its_group and (request.argument in _FOR_THE_GROUP or not request.is_private):
        raise Denied("tap-in-group")
    await _run(request, request.argument, contest)
    dismiss(request)


async def _near(request: ChatRequest, word: str) -> list[Contest]:
    uow, group = request.uow, await request.group()
    if request.is_private and word == "end":  # A group's table is ended in the group.
        return list(await games_in(uow, group))
    games = await request.games()
    if word not in _FOR_A_WHOLE_CUP:
        return list(games)
    cups = (
        await cups_of(uow, request.person)
        if request.is_private
        else [await cup_at(uow, group, request.thread.topic)]
    )
    return [*filter(None, cups), *(game for game in games if not game.table.cup)]


async def _would_take(request: ChatRequest, word: str, contest: Contest) -> bool:
    game = contest if isinstance(contest, Game) else None
    if word in _FOR_THE_GROUP and game and game.table.is_paused:
        return False
    if word == "table":
        return True
    actor, target = await actor_in(request, contest.circle), request.replied_to
    commands: dict[str, Command] = {
        "end": End(actor),
        "leave": Leave(actor.id),
        "pause": Pause(actor),
        "resume": Resume(actor),
    }
    try:
        if word in commands:
            request.services.runner.check(request.uow, contest, commands[word])
        elif target:
            request.services.runner.check(request.uow, contest, Kick(actor, target.id))
        elif game:
            rights.require_host_or_admin(actor, game.table.host)
    except (Denied, Refused):
        return False
    return True


async def _run(request: ChatRequest, word: str, contest: Contest) -> None:
    request.contest = contest
    match word, contest:
        case "leave", _:
            await leaving.leave(request, contest)
        case "end", Game(table=table) if table.cup:
            raise Denied(Denial.UNKNOWN_COMMAND)
        case "end", _:
            await shared_leaving.end(request, contest)
        case "table", CupGame() as stored:
            await cup.repost(request, stored)
        case "table", Game() as game:
            await _repost(request, game)
        case "kick", Game() as game:
            await leaving.kick_command(request, game)
        case "pause", Game() as game:
            await pausing.pause(request, game)
        case "resume", Game() as game:
            await pausing.resume(request, game)
        case _:
            raise Denied(Denial.UNKNOWN_COMMAND)


async def _repost(request: ChatRequest, game: Game) -> None:
    if isinstance(seen := view(game.table), BetweenHandsView):
        await show(request, menus.between_hands(request.t, seen))
    elif game.place and await within_allowance(request):
        game.display.resend_at, game.place.thread = request.uow.now, request.thread
        schedule.redraw_table(request.uow, game)
