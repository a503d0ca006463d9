"""Seating a table, and starting its hands or a cup."""

from core.table import lobby, rights
from core.table.denials import Denial, Denied, require_lobby
from core.table.teams import SIDES, ChooseSide
from core.table.view import BetweenHandsView, view
from telegram_bot.actions import gate, options, seating
from telegram_bot.actions.admins import actor_in, plain_actor
from telegram_bot.actions.request import Request, number
from telegram_bot.games.directory import has_begun
from telegram_bot.games.regulars import RegularsCalled
from telegram_bot.games.room import table_in_the_way
from telegram_bot.screens.names import names_of
from telegram_bot.storage.documents.game import Contest, CupGame, Game


async def add_computer(request: Request, game: Game) -> None:
    await request.run(game, lobby.AddComputer(request.person.id))


async def drop_computer(request: Request, game: Game) -> None:
    await request.run(game, lobby.DropComputer(await actor_in(request, game.circle)))


async def deal(request: Request, contest: Contest) -> None:
    if isinstance(contest, CupGame):
        await _start_cup(request, contest)
    else:
        await _deal_table(request, contest)
    if has_begun(contest):
        request.say("dealt")


async def _deal_table(request: Request, game: Game) -> None:
    try:  # The host's deal needn't wait for Telegram to say who the admins are.
        await request.run(game, lobby.Deal(plain_actor(request)))
    except Denied as no:
        if no.why is Denial.ALREADY_DEALT:
            raise
        actor = await actor_in(request, game.circle)
        if no.why is Denial.NOT_SEATED and actor.id == game.table.host and not actor.is_admin:
            await seating.join(request, game)  # Posting an inline message seats nobody.
            if not (game.table.human(actor.id) and game.table.in_lobby):
                return
        await request.run(game, lobby.Deal(actor))


async def _start_cup(request: Request, stored: CupGame) -> None:
    """If it is meant for later, or another table is playing, it takes an admin's `deal/now`."""
    uow = request.uow
    await gate.require_no_maintenance(request)
    command = lobby.Deal(await actor_in(request, stored.circle), early=request.argument == "now")
    other = await table_in_the_way(uow, stored)
    is_busy = other and not lobby.is_replaceable(other.table, uow.now)
    if (is_busy or stored.cup.is_for_later) and not command.early:
        # Nobody is asked a question whose answer would be refused.
        request.services.runner.check(uow, stored, lobby.Deal(command.actor, early=True))
        raise Denied(Denial.CUP_NOT_DUE)
    await request.run(stored, command)


async def call_regulars(request: Request, game: Game) -> None:
    """Whoever sits in a group's lobby or hosts it can, once."""
    require_lobby(game.table)
    if not game.circle:
        raise Denied(Denial.UNKNOWN_COMMAND)
    rights.require_host_or_seated(request.person.id, game.table)
    if game.display.called is not None:
        raise Denied("regulars-called-already")
    await request.services.runner.tell(request.uow, game, [RegularsCalled()])
    request.say("regulars-called", count=game.display.called or 0)


async def ready(request: Request, game: Game) -> None:
    await request.run(game, lobby.Ready(request.person.id, request.step))
    if isinstance(seen := view(game.table), BetweenHandsView) and seen.next_hand_at:
        name, seconds = names_of(request.t, seen)[seen.unready[0]], round(seen.next_hand_at - request.uow.now)
        request.say("ready", name=name, others=len(seen.unready) - 1, seconds=seconds)


async def choose_team(request: Request, game: Game) -> None:
    """`team/on` and `team/off` are the host's; `team/1`, `team/2` and `team/0`, to be drawn, anyone's."""
    if request.argument in ("on", "off"):
        await options.switch_teams(request, game, request.argument == "on")
    elif (side := number(request.argument)) in (0, *SIDES):
        await request.run(game, ChooseSide(request.person.id, side))
    else:
        raise Denied(Denial.UNKNOWN_COMMAND)
    request.say("saved")
