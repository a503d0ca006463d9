"""Opening a table: /new, the welcome's button, and a rematch."""

from msgspec import structs

from core.rules import Rule
from core.table import lobby
from core.table.endings import Close
from core.table.pause import MakeWay
from core.table.results import Ending
from core.table.state import Options, Table
from core.table.view import view
from telegram_bot.chat import gate, schedule, this_chat
from telegram_bot.chat.handlers import invitations, seating
from telegram_bot.chat.replies import dismiss, say, show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import menus
from telegram_bot.games.directory import new_id
from telegram_bot.games.room import occupant, paused_beyond_the_limit
from telegram_bot.storage.documents.game import CupGame, Display, Game, topic_of
from telegram_bot.storage.documents.group import TIMERS, Choices, Group


async def new(request: Request) -> None:
    if request.is_anonymous:
        await show(request, menus.unmask(request.t))
    else:
        await _open_or_join(request, await this_chat.titled_group(request), request.thread, None)


async def again(request: Request) -> None:
    """The first tap opens a lobby, and later ones take a seat there."""
    if (last := await request.uow.find(Game, request.subject)) and not last.table.cup:
        request.local_language = last.display.looks.language
        await _open_or_join(request, await request.uow.get(Group, last.group), last.display.thread, last)
    elif request.is_private:
        raise Decline("game-over")
    else:
        await new(request)


async def restart(request: Request, game: Game) -> None:
    """Give up a game alone for a new one."""
    if not game.table.alone or game.table.host != request.person.id:
        raise Decline("unknown-button")
    await request.run(game, Close(Ending.REPLACED))
    await dismiss(request)
    group = await request.uow.get(Group, game.group)
    await _open(request, group, None, None, group.choices_for(None))


async def _open_or_join(request: Request, group: Group, thread: int | None, last: Game | None) -> None:
    uow, now, topic = request.uow, request.uow.now, topic_of(thread)
    chosen = await _choices(request, group, topic, last)
    game = await occupant(uow, group, topic, chosen.options.is_slow)
    if isinstance(game, CupGame):
        if not game.cup.is_replaceable(now):
            raise Decline("cup-is-open", cup=request.command("cup"))
        await request.services.cups.stop(uow, game, Ending.IDLE)
        game = None
    is_idle = game and lobby.is_replaceable(game.table, now)
    if not game:
        await _open(request, group, thread, last, chosen)
    elif game.table.alone:
        await gate.admit(request, group)
        if game.table.play:
            await show(request, menus.restart_confirmation(request.t, view(game.table)))
        await seating.bring_hands(request, game.id)
    elif game.table.in_lobby and game.table.people and (request.is_tap or is_idle):
        await seating.join(request, game)
        if is_idle:
            game.display.resend_at = now
            schedule.redraw_table(uow, game)
    elif is_idle:
        await request.run(game, MakeWay())
        await _open(request, group, thread, last, chosen)
    elif request.is_tap and (last or game.table.in_lobby):
        await seating.join(request, game)
    elif request.is_tap:
        raise Decline("table-is-open", table=request.command("table"))
    else:
        slow_is_free = not await occupant(uow, group, topic, slow=True)
        await show(request, menus.table_is_open(request.t, request.command("table"), slow_is_free))


async def _choices(request: Request, group: Group, topic: int, last: Game | None) -> Choices:
    """A slow game in play doesn't keep the group from a quick one."""
    if last:
        chosen = group.choices_for(Choices(last.table.options, last.display.looks, last.display.chosen_at))
        options = structs.replace(
            chosen.options, rules=chosen.options.rules | last.table.options.rules & {Rule.TEAMS}
        )
    else:
        options = (chosen := group.choices_for(request.person.hosting.get(group.id))).options
    if request.is_tap and request.word == "new/slow" and not group.is_private:
        options = structs.replace(options, timer=TIMERS[-1])
    elif options.is_slow:
        slow = await occupant(request.uow, group, topic, slow=True)
        if slow and not (request.is_tap and isinstance(slow, Game) and slow.table.in_lobby):
            options = structs.replace(options, timer=Options().timer)
    return structs.replace(chosen, options=options)


async def _open(
    request: Request, group: Group, thread: int | None, last: Game | None, chosen: Choices
) -> None:
    uow, host, id = request.uow, request.person, new_id(request.services.db.random)
    await gate.admit_host(request, group)
    table = Table(id, host.id, chosen.options, group.title, request.name, group.is_private)
    display = Display(group.chat, thread, chosen.looks, chosen_at=uow.now)
    display.no_group_hands = uow.now < group.no_group_hands_until
    for oldest in await paused_beyond_the_limit(uow, group, display.topic):
        await request.run(oldest, Close(Ending.REPLACED))
    game = uow.add(Game(id, group.id, table, display))
    latest = None
    if last:
        last_dealt = await uow.find(Game, group.last_games.get(display.topic, last.id)) or last
        latest = lobby.evening_to_continue(last.table, last_dealt.table)
    await request.run(game, lobby.Open(host_sits=host.reachable, last=latest))
    if request.is_tap and not host.reachable:
        await seating.join(request, game)
    elif request.is_tap and not table.alone:
        await say(request, "joined")
    await invitations.invite_subscribers(request, group, game)
    if latest and latest.play:
        await invitations.invite_to_rematch(request, group, game, [human.id for human in latest.people])
