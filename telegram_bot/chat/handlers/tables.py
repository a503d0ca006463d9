"""Commands about a table or a cup. A chat can hold several, so each first finds out which is meant.

That is the one whose message it replies to, or else the only one that would take it from this person.
Otherwise it asks, as it does before it ends a cup, a slow game or a paused one. The answer
comes back as the button `which/COMMAND`.
"""

from collections.abc import Awaitable, Callable

from msgspec import structs

from core.cup.view import CupView
from core.cup.view import view as cup_view
from core.rules import Refused
from core.table import rights
from core.table.denials import Denial, Denied
from core.table.endings import End
from core.table.pause import Pause, Resume
from core.table.removal import Kick
from core.table.seating import Leave
from core.table.transition import Command
from core.table.view import BetweenHandsView, TableView, view
from telegram_bot.actions import leaving as shared_leaving
from telegram_bot.actions import pausing, words
from telegram_bot.actions.admins import actor_in
from telegram_bot.actions.request import Request
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import cup, leaving, lesson
from telegram_bot.chat.messages import guide, menus
from telegram_bot.chat.messages.which import which
from telegram_bot.chat.replies import dismiss, show, within_allowance
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import cup_at, cups_of, has_begun
from telegram_bot.screens import cup as cup_screens
from telegram_bot.screens.names import table_name
from telegram_bot.storage.documents.game import Contest, CupGame, Game

_FOR_A_WHOLE_CUP = ("table", "rules", "end", "leave")  # The others are for one of its tables.
_FOR_THE_GROUP = ("table", "kick")
_HARMLESS = ("table", "rules")


async def command(request: ChatRequest) -> None:
    word = request.word
    if word == "leave":
        request.require_own_name()
    if word == "kick" and not await _near(request, word):
        request.require_group()
    if word == "table" and request.is_private:
        if not await lesson.bring_with_hands(request):
            raise Denied("sitting-nowhere")
        return
    near = await _near(request, word)
    in_lesson = await lesson.view_of(request) if word in ("leave", "end") else None
    meant, is_sure = await _meant(request, word, near)
    if in_lesson and not meant:
        await lesson.pause(request)
    elif meant and (in_lesson or not is_sure):
        views = [_own_view(request, contest) for contest in meant]
        await show(
            request,
            which(request.t, word, views, in_lesson, request.is_private, request.asker),
            f"{word}{request.asker}",
        )
    elif meant:
        await _run(request, word, meant[0])
    elif word == "rules":
        options = (await request.group()).options
        await show(
            request,
            guide.rules(request.t, structs.replace(options, timer=0) if request.is_private else options),
        )
    elif request.is_private:
        raise Denied("no-game-alone" if word == "end" else "sitting-nowhere")
    elif await cup_at(request.uow, await request.group(), request.thread.topic):
        raise Denied(Denial.CUP_IS_OPEN, cup=request.command("cup"))
    else:
        raise Denied("no-table", new=request.command("new"))


async def chosen(request: ChatRequest) -> None:
    words.require_open(contest := await words.subject_of(request))
    is_in_its_group = contest.place and request.chat == contest.place.chat
    is_for_the_group = contest.circle and request.argument in _FOR_THE_GROUP
    if not is_in_its_group and (is_for_the_group or not request.is_private):
        raise Denied(Denial.TAP_IN_GROUP)
    await _run(request, request.argument, contest)
    dismiss(request)


async def _meant(request: ChatRequest, word: str, near: list[Contest]) -> tuple[list[Contest], bool]:
    """Those that they may mean, and whether it is safe to go ahead with the first without asking."""
    near = [contest for contest in near if contest.id == request.replied_subject] or near
    if word in _HARMLESS:
        near = [each for each in near if not _is_paused(each)] or near
        own = [each for each in near if request.person.id in each.people]
        meant = own if word == "rules" and own else near
        return meant, len(meant) == 1
    if len(near) < 2 and not (word == "end" and any(map(_is_hard_to_replace, near))):
        return near, True
    if not (takers := [contest for contest in near if await _would_take(request, word, contest)]):
        return sorted(near, key=lambda each: request.person.id not in each.people)[:1], True  # It says why.
    # Someone who is playing at a table that would refuse them probably means that one.
    is_playing_elsewhere = word != "resume" and any(
        request.person.id in each.people and each not in takers and _could_be_meant(word, each)
        for each in near
    )
    is_grave = word == "end" and _is_hard_to_replace(takers[0])
    return takers, len(takers) == 1 and not is_playing_elsewhere and not is_grave


def _could_be_meant(word: str, contest: Contest) -> bool:
    """Nobody asks to pause a lobby or a sign-up."""
    return not _is_paused(contest) and (word != "pause" or has_begun(contest))


def _is_paused(contest: Contest) -> bool:
    return isinstance(contest, Game) and contest.table.is_paused


def _is_hard_to_replace(contest: Contest) -> bool:
    if isinstance(contest, CupGame):
        return True
    return contest.table.options.is_slow or contest.table.is_paused or contest.table.terms.is_daily


def _own_view(request: ChatRequest, contest: Contest) -> TableView | CupView:
    return cup_view(contest.cup) if isinstance(contest, CupGame) else view(contest.table, request.asker)


async def _near(request: ChatRequest, word: str) -> list[Contest]:
    uow, group = request.uow, await request.group()
    games = await request.games()
    if request.is_private and word in ("end", "kick"):  # At a group's table these are typed in the group.
        return [game for game in games if not game.circle and (word == "end" or game.table.terms.is_shared)]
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
    if word == "kick" and _is_paused(contest):
        return False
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
        case "rules", CupGame(cup=state):
            name = cup_screens.name(request.t, cup_view(state))
            await show(request, guide.rules(request.t, state.options, name), f"rules{contest.id}")
        case "rules", Game(table=table):
            name = table_name(request.t, view(table))
            await show(request, guide.rules(request.t, table.options, name), f"rules{contest.id}")
        case "table", CupGame() as stored:
            await cup.repost(request, stored)
        case "table", Game() as game:
            await _repost(request, game)
        case "kick", Game() as game:
            await leaving.kick_command(request, game)
        case "pause" | "resume", Game() as game:
            await _vote(request, game, pausing.pause if word == "pause" else pausing.resume)
        case _:
            raise Denied(Denial.UNKNOWN_COMMAND)


async def _vote(request: ChatRequest, game: Game, action: Callable[[Request, Game], Awaitable[None]]) -> None:
    """The group is shown a new vote anyway, so one that was typed there needs no reply."""
    is_repeat = game.table.play and request.person.id in game.table.play.votes
    await action(request, game)
    if not (request.is_tap or request.is_private or is_repeat):
        request.answer = None


async def _repost(request: ChatRequest, game: Game) -> None:
    if isinstance(seen := view(game.table), BetweenHandsView):
        await show(request, menus.between_hands(request.t, seen))
    elif game.place and game.circle and await within_allowance(request):
        game.display.resend_at, game.place.thread = request.uow.now, request.thread
        schedule.redraw_table(request.uow, game)
