"""Opening a table or a cup, and a rematch."""

from enum import Enum, auto

from msgspec import structs

from core.cup import state as cups
from core.cup.transition import BringForward
from core.rules import Rule, seating_fault
from core.table import lobby
from core.table.denials import Denial, Denied
from core.table.endings import Close
from core.table.kinds import TableKind
from core.table.pause import MakeWay
from core.table.results import Ending
from core.table.seating import Join
from core.table.state import Options, Table
from core.table.view import view
from telegram_bot.actions import gate, seating, strangers, venues
from telegram_bot.actions.admins import actor_in, plain_actor
from telegram_bot.actions.request import InGroup, Request
from telegram_bot.games.directory import games_in, new_id
from telegram_bot.games.room import occupant, quick_game, table_in_the_way
from telegram_bot.screens.names import table_name
from telegram_bot.storage.documents.game import CupGame, Display, Game
from telegram_bot.storage.documents.group import TIMERS, Choices, Group
from telegram_bot.storage.documents.place import Place, Thread


class Found(Enum):
    """What a request for a table came to. That table is then the request's `contest`."""

    NEW = auto()
    SEAT = auto()  # at one that was open already, or that belongs to no group
    IDLE_LOBBY = auto()  # They have joined it, but it may be far up in the chat.
    BUSY = auto()  # Another table is in the way.


async def again(request: Request, last: Game) -> Found:
    """The first tap opens a lobby, and later ones take a seat there. A game alone is dealt at once."""
    request.is_about(last)
    if last.table.terms.is_daily:
        raise Denied("daily-is-played")
    if last.table.terms.among_strangers:
        await strangers.wait(request)
        return Found.SEAT
    if last.venue:
        await venues.sit_at(request, last.venue, last.place)
        return Found.SEAT
    if last.place and last.circle:
        return await open_in_group(
            request, await request.uow.get(Group, last.circle), last.place.thread, last
        )
    if isinstance(request.origin, InGroup) or request.person.id != last.table.host:
        raise Denied(Denial.CLOSED)
    found = await open_alone(request, last)
    if found is Found.NEW and last.table.play and isinstance(game := request.contest, Game):
        table = game.table
        if table.people and not seating_fault(len(table.players), table.options.rules):
            await request.run(game, lobby.Deal(plain_actor(request)))
    return found


async def open_alone(request: Request, last: Game | None = None) -> Found:
    own = await request.uow.get(Group, request.person.id)
    if unfinished := await games_in(request.uow, own):
        request.contest = unfinished[0]
        request.confirm("already-seated")
        return Found.BUSY
    await gate.require_no_maintenance(request)
    chosen = _rematch_choices(own, last) if last else own.choices_for(None)
    options = structs.replace(chosen.options, timer=0)  # They keep nobody waiting.
    await _open(request, own, TableKind.SOLO, None, structs.replace(chosen, options=options), last)
    return Found.NEW


async def open_in_group(request: Request, group: Group, thread: Thread, last: Game | None = None) -> Found:
    chosen = await _choices(request, group, thread.topic, last)
    other = await occupant(request.uow, group, thread.topic, chosen.options.is_slow)
    if isinstance(other, CupGame):
        if not other.cup.is_replaceable(request.uow.now):
            raise Denied(Denial.CUP_IS_OPEN, cup=request.command("cup"))
        await request.run(other, Close(Ending.IDLE))
    elif other and (found := await _join_or_replace(request, other, is_rematch=bool(last))):
        return found
    await gate.admit_host(request, group)
    await _open(request, group, TableKind.FRIENDS, Place(group.chat, thread), chosen, last)
    return Found.NEW


async def open_cup(request: Request, group: Group, thread: Thread) -> CupGame:
    """While a table is playing, an admin can still open one for later."""
    uow, id = request.uow, new_id(request.services.db.random)
    await gate.admit_host(request, group)
    cup = cups.new(id, request.person.id, request.name, group.title, group.options, uow.now)
    if (game := await quick_game(uow, group, thread.topic)) and lobby.is_replaceable(game.table, uow.now):
        await request.run(game, MakeWay())
    elif game:
        if not (await actor_in(request, group.id)).is_admin:
            name = table_name(request.t, view(game.table))
            raise Denied("table-is-open", name=name, table=request.command("table"))
        cup.is_for_later = True
    display = Display(looks=group.looks, no_group_hands=uow.now < group.no_group_hands_until)
    stored = uow.add(CupGame(id, cup, display, Place(group.chat, thread), group.id))
    await request.run(stored, lobby.Open(host_sits=False))
    return stored


async def move_lobby_into(request: Request, stored: CupGame) -> None:
    """The cup takes the place of the lobby that was in its way, and that lobby's people are signed up."""
    await request.run(stored, BringForward(await actor_in(request, stored.circle)))
    if not (game := await table_in_the_way(request.uow, stored)) or not game.table.in_lobby:
        raise Denied(Denial.STALE_STEP)
    people = game.table.people
    await request.run(game, MakeWay())
    for human in people:
        await request.run(stored, Join(human.id, human.name))


async def _join_or_replace(request: Request, other: Game, is_rematch: bool) -> Found | None:
    """None if the other table has made way."""
    table, request.contest = other.table, other
    if lobby.is_replaceable(table, request.uow.now):
        if not (table.in_lobby and table.people):
            await request.run(other, MakeWay())
            return None
        await seating.join(request, other)
        return Found.IDLE_LOBBY
    if request.is_tap and (is_rematch or table.in_lobby):
        await seating.join(request, other)
        return Found.SEAT
    request.confirm("table-is-open", name=table_name(request.t, view(table)), table=request.command("table"))
    return Found.BUSY


async def _choices(request: Request, group: Group, topic: int, last: Game | None) -> Choices:
    """A slow game in play doesn't keep the group from a quick one."""
    chosen = (
        _rematch_choices(group, last) if last else group.choices_for(request.person.hosting.get(group.id))
    )
    options = chosen.options
    if request.word == "new/slow":
        options = structs.replace(options, timer=TIMERS[-1])
    elif options.is_slow:
        slow = await occupant(request.uow, group, topic, slow=True)
        if slow and not (request.is_tap and isinstance(slow, Game) and slow.table.in_lobby):
            options = structs.replace(options, timer=Options().timer)
    return structs.replace(chosen, options=options)


def _rematch_choices(group: Group, last: Game) -> Choices:
    """Partners stay partners and a slow table stays slow, whatever else an admin has chosen since."""
    chosen = group.choices_for(Choices(last.table.options, last.display.looks, last.display.chosen_at))
    options, before = chosen.options, last.table.options
    if Rule.TEAMS in before.rules:
        options = options.with_rule(Rule.TEAMS, True)
    if before.is_slow:
        options = structs.replace(options, timer=before.timer)
    return structs.replace(chosen, options=options)


async def _open(
    request: Request, group: Group, kind: TableKind, place: Place | None, chosen: Choices, last: Game | None
) -> None:
    uow, host, id = request.uow, request.person, new_id(request.services.db.random)
    table = Table(id, host.id, chosen.options, group.title, request.name, kind)
    display = Display(
        looks=chosen.looks, chosen_at=uow.now, no_group_hands=uow.now < group.no_group_hands_until
    )
    game = uow.add(Game(id, table, display, place, circle=group.id if place else None))
    latest = None
    if last:
        last_dealt = await uow.find(Game, group.last_games.get(game.topic, last.id)) or last
        latest = lobby.evening_to_continue(last.table, last_dealt.table)
    await request.run(game, lobby.Open(host_sits=host.reachable, last=latest))
    if not host.reachable:
        await seating.join(request, game)
    elif table.terms.is_shared:
        request.confirm("joined")
