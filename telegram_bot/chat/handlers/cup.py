"""/cup: its sign-up, its hour, and its start."""

from collections.abc import Awaitable, Callable

from core.table import cup as rules
from core.table.cup import Stage
from core.table.lobby import is_replaceable
from core.table.pause import MakeWay
from core.table.results import Ending
from core.table.seating import Leave
from telegram_bot.chat import gate, links, permissions, schedule, this_chat
from telegram_bot.chat.handlers import group_hand, invitations
from telegram_bot.chat.replies import replace, say, send_to_private, show, within_allowance
from telegram_bot.chat.request import Decline, Request, number
from telegram_bot.chat.screens import cup_time, dates, menus
from telegram_bot.games.calendar import in_tehran
from telegram_bot.games.directory import cup_at, new_id
from telegram_bot.games.room import quick_game
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import CupGame, Display, Game
from telegram_bot.storage.documents.group import Group


async def command(request: Request) -> None:
    if request.is_private or request.is_anonymous:
        raise Decline("groups-only" if request.is_private else "masked")
    uow, host, group = request.uow, request.person, await this_chat.titled_group(request)
    if stored := await cup_at(uow, group, request.topic or 0):
        await repost(request, stored)
        return
    await gate.admit_host(request, group)
    if game := await quick_game(uow, group, request.topic or 0):
        if not is_replaceable(game.table, uow.now):
            raise Decline("table-is-open", table=request.command("table"))
        await request.run(game, MakeWay())
    id = CupGame.PREFIX + new_id(request.services.db.random)
    cup = rules.new(id, host.id, request.name, group.title, group.options, uow.now)
    display = Display(
        group.chat, request.thread, group.looks, no_group_hands=uow.now < group.no_group_hands_until
    )
    stored = uow.add(CupGame(id, group.id, cup, display))
    group.cups[display.topic] = id
    host.note_game(id, uow.now)
    request.services.cups.changed(uow, stored)
    await invitations.invite_subscribers(request, group, stored)


async def tap(request: Request, stored: CupGame) -> None:
    request.local_language = stored.display.looks.language
    if stored.cup.stage is Stage.OVER:
        raise Decline("game-over")
    if not (handler := _BUTTONS.get(request.word.partition("/")[0])):
        raise Decline("unknown-button")
    await handler(request, stored)


async def join(request: Request, stored: CupGame) -> None:
    person, cup = request.person, stored.cup
    if person.id in cup.entrants:
        await say(request, "cup-already-in")
        return
    await gate.admit(request, await request.uow.get(Group, stored.group))
    rules.require_room(cup)
    if not person.reachable:
        send_to_private(request, links.JOIN, cup.id)
        return
    rules.sign_up(cup, person.id, request.name, request.uow.now)
    person.note_game(cup.id, request.uow.now)
    request.services.cups.changed(request.uow, stored)
    if request.is_tap:
        await say(request, "cup-joined")


async def leave(request: Request, stored: CupGame) -> None:
    id = request.person.id
    if id not in stored.cup.entrants:
        raise Decline("cup-not-in")
    if (game := await _game_of(request, stored)) and game.table.human(id):
        await request.run(game, Leave(id))
    await request.services.cups.withdraw(request.uow, stored, id)
    await say(request, "cup-left")


async def deal(request: Request, stored: CupGame) -> None:
    cup, id, uow = stored.cup, request.person.id, request.uow
    rules.require_sign_up(cup)
    if not cup.may_start(id, uow.now):
        await _require_admin(request, stored)
    await gate.require_no_maintenance(request)
    rules.require_entrants(cup)
    await request.services.cups.begin_round(uow, stored)
    request.services.cups.changed(uow, stored)
    await say(request, "dealt")


async def set_time(request: Request, stored: CupGame) -> None:
    """`when/` opens the days, `when/day/DAY` that day's hours, and `when/at/MOMENT` sets it."""
    cup, uow, t = stored.cup, request.uow, request.t
    await permissions.require_admin(request, stored.display.chat)
    rules.require_sign_up(cup)
    await gate.require_no_maintenance(request)
    page, _, value = request.argument.partition("/")
    if page in ("", "days"):
        await (replace if page else show)(request, cup_time.days(t, cup, uow.wall_time))
    elif page == "day" and abs(number(value) - in_tehran(uow.wall_time).toordinal()) <= cup_time.DAYS_AHEAD:
        await replace(request, cup_time.hours(t, cup, number(value), uow.wall_time))
    elif page == "at" and 0 < (wait := number(value) - uow.wall_time) < (cup_time.DAYS_AHEAD + 1) * DAY:
        rules.set_hour(cup, uow.now + wait)
        stored.has_rung, stored.set_for = False, number(value)
        request.services.cups.changed(uow, stored)
        for id in cup.entrants:
            schedule.redraw(uow, id, cup.id)
        await replace(request, menus.sentence(t, "cup-set-for", when=dates.day_and_hour(t, stored.set_for)))
    else:
        raise Decline("old-screen")


async def end(request: Request, stored: CupGame) -> None:
    if not stored.cup.is_run_by(request.person.id):
        await _require_admin(request, stored)
    why = Ending.ENDED_BY_ADMIN if request.is_anonymous else Ending.ENDED
    await request.services.cups.stop(request.uow, stored, why, request.name)
    request.person.note_game(stored.id, request.uow.now)


async def repost(request: Request, stored: CupGame) -> None:
    final = await request.uow.find(Game, stored.cup.tables[0].game) if stored.cup.is_at_final else None
    if await within_allowance(request):
        (final or stored).display.resend_at = request.uow.now
        schedule.redraw(request.uow, stored.display.chat, (final or stored).id)


async def show_here(request: Request, stored: CupGame) -> None:
    if not (game := await _game_of(request, stored)):
        raise Decline("cup-not-playing")
    await group_hand.show(request, game)


async def _require_admin(request: Request, stored: CupGame) -> None:
    otherwise = "admins-only" if stored.cup.is_scheduled else "host-or-admin-only"
    await permissions.require_admin(request, stored.display.chat, otherwise)


async def _game_of(request: Request, stored: CupGame) -> Game | None:
    table = stored.cup.table_of(request.person.id)
    game = await request.uow.find(Game, table.game) if table else None
    return game if game and not game.table.closed else None


_BUTTONS: dict[str, Callable[[Request, CupGame], Awaitable[None]]] = {
    "join": join,
    "leave": leave,
    "deal": deal,
    "when": set_time,
    "here": show_here,
}
