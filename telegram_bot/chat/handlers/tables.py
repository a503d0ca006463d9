"""Commands about a table. A chat can hold several, so each first finds out which is meant.

That is the one whose message it replies to, or else the only one that it could apply to for this person.
Otherwise it asks, and the answer comes back as the button `which/COMMAND`.
"""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from telegram_bot.chat import permissions, this_chat
from telegram_bot.chat.handlers import cup, leaving, lesson, lobby, pausing
from telegram_bot.chat.replies import dismiss, show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import menus
from telegram_bot.games.directory import cup_at, cups_of, game_or_cup, games_at, games_of
from telegram_bot.storage.documents.game import CupGame, Game

Subject = Game | CupGame


class _Command(NamedTuple):
    on_a_game: Callable[[Request, Game], Awaitable[None]]
    on_a_cup: Callable[[Request, CupGame], Awaitable[None]] | None
    needs: tuple[str, ...]  # any of these roles: "seat", "host", "admin"
    paused: bool | None = None  # if it matters


_COMMANDS = {
    "table": _Command(lobby.repost, cup.repost, (), paused=False),
    "end": _Command(lobby.end, cup.end, ("host", "admin")),
    "leave": _Command(leaving.leave, cup.leave, ("seat",)),
    "kick": _Command(leaving.kick_command, None, ("host", "admin"), paused=False),
    "pause": _Command(pausing.pause, None, ("seat", "host", "admin"), paused=False),
    "resume": _Command(pausing.resume, None, ("seat", "host", "admin"), paused=True),
}


async def command(request: Request) -> None:
    word, wanted = request.word, _COMMANDS[request.word]
    if word == "leave" and request.is_anonymous:
        raise Decline("masked")
    if word == "kick" and request.is_private:
        raise Decline("groups-only")
    if word == "table" and request.is_private:
        if not await lesson.bring_with_hands(request):
            raise Decline("sitting-nowhere")
        return
    near = await _near(request, wanted)
    in_lesson = await lesson.view_of(request) if word in ("leave", "end") else None
    meant = [subject for subject in near if subject.id == request.replied_subject]
    meant = meant or (
        near if len(near) < 2 else [s for s in near if await _applies(request, wanted, s)] or near[:1]
    )
    if in_lesson and not meant:
        await lesson.pause(request)
    elif len(meant) + bool(in_lesson) > 1:
        await show(
            request,
            menus.which_table(request.t, word, meant, in_lesson, request.is_private, request.person.id),
        )
    elif meant:
        await _run(request, wanted, meant[0])
    elif request.is_private:
        raise Decline("no-game-alone" if word == "end" else "sitting-nowhere")
    elif await cup_at(request.uow, await this_chat.group(request), request.topic or 0):
        raise Decline("cup-is-open", cup=request.command("cup"))
    else:
        raise Decline("no-table", new=request.command("new"))


async def chosen(request: Request) -> None:
    wanted, uow = _COMMANDS.get(request.argument), request.uow
    if not wanted:
        raise Decline("unknown-button")
    subject = await game_or_cup(uow, request.subject)
    if not subject or not subject.is_open:
        raise Decline("game-over")
    is_for_the_group = request.argument in ("table", "kick")
    if request.chat != subject.display.chat and (is_for_the_group or not request.is_private):
        raise Decline("tap-in-group")
    await _run(request, wanted, subject)
    await dismiss(request)


async def _near(request: Request, wanted: _Command) -> list[Subject]:
    """A cup stands for its tables, where the command has a meaning for a cup."""
    uow, group, topic = request.uow, await this_chat.group(request), request.topic or 0
    if request.is_private and request.word != "end":
        games, cups = await games_of(uow, request.person), await cups_of(uow, request.person)
    else:
        games, cups = await games_at(uow, group, topic), list(filter(None, [await cup_at(uow, group, topic)]))
    if not wanted.on_a_cup:
        return list(games)
    return [*cups, *(game for game in games if not game.table.cup)]


async def _applies(request: Request, wanted: _Command, subject: Subject) -> bool:
    id = request.person.id
    if isinstance(subject, CupGame):
        is_seated, host = id in subject.cup.entrants, subject.cup.host
    else:
        table, target = subject.table, request.replied_to if request.word == "kick" else None
        if wanted.paused not in (None, table.is_paused) or (target and not table.human(target.id)):
            return False
        is_seated, host = bool(table.human(id)), table.host
    return (
        not wanted.needs
        or ("seat" in wanted.needs and is_seated)
        or ("host" in wanted.needs and id == host)
        or ("admin" in wanted.needs and await permissions.is_admin(request, subject.display.chat))
    )


async def _run(request: Request, wanted: _Command, subject: Subject) -> None:
    if isinstance(subject, Game):
        request.game = subject
        await wanted.on_a_game(request, subject)
    elif wanted.on_a_cup:
        await wanted.on_a_cup(request, subject)
