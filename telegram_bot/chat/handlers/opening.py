"""/new, /friends, /random and a rematch, and what a chat shows when a table is open already."""

from core.rules import MAX_PLAYERS, Refused
from core.table.denials import Denial, Denied
from core.table.kinds import TableKind
from core.table.pause import MakeWay
from core.table.results import ANONYMOUS
from core.table.seating import require_room
from core.table.view import view
from locales import words
from telegram_bot.actions import opening, strangers, venues
from telegram_bot.actions.opening import Found
from telegram_bot.actions.request import InGroup, OnInlineMessage
from telegram_bot.api import links
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import hand, inline
from telegram_bot.chat.listeners import tips
from telegram_bot.chat.messages import menus
from telegram_bot.chat.replies import dismiss, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.room import occupant
from telegram_bot.storage.documents.game import Game

_JUST_OPENED_FOR = 10


async def new(request: ChatRequest) -> None:
    if request.is_anonymous:
        await show(request, menus.unmask(request.t))
    elif isinstance(request.origin, InGroup):
        await _new_in_group(request)
    else:
        await _show(request, await opening.open_alone(request))


async def _new_in_group(request: ChatRequest) -> None:
    try:
        found = await opening.open_in_group(request, await request.titled_group(), request.thread)
    except Denied as no:
        if no.why is Denial.CUP_IS_OPEN:
            request.way_on = menus.another_table(request.t)
        raise
    await _show(request, found)


async def friends(request: ChatRequest) -> None:
    """In a group, its link is posted there for those who are left out."""
    request.require_own_name()
    group = await request.titled_group() if isinstance(request.origin, InGroup) else None
    game = await venues.open_by_link(request, group)
    if group:
        link = links.start(request.bot, links.TABLE, game.venue)
        offer = menus.another_table_is_open(words(group.looks.language), view(game.table), link)
        if game.display.opened_at == request.uow.now or not request.is_tap:  # A second tap posts nothing.
            await show(request, offer, f"friends{request.person.id}", lasts=game.table.terms.idle_limit)
    elif game.table.human(request.person.id):
        request.answer = None
        schedule.resend_hand(request.uow, game, request.person.id)


async def random(request: ChatRequest) -> None:
    if isinstance(request.origin, InGroup) and request.services.settings.random_tables:
        link = links.start(request.bot, links.RANDOM)
        await show(request, menus.in_private(request.t, "strangers-in-private", link))
        return
    tips.brief(request.person)
    if (seated := await strangers.wait(request)) and not request.is_tap:
        await hand.bring_hands(request, seated.id)


async def again(request: ChatRequest) -> None:
    """In a group, the button of a cup or of a game that is no longer stored opens a table as /new does."""
    if (last := await request.uow.find(Game, request.subject)) and not last.table.cup:
        await _show(request, await opening.again(request, last))
    elif isinstance(request.origin, InGroup):
        await new(request)
    elif isinstance(request.origin, OnInlineMessage):
        await inline.again(request, request.origin.message)
    else:
        raise Denied(Denial.CLOSED)


async def restart(request: ChatRequest, game: Game) -> None:
    """Give up a game alone for a new one."""
    if game.table.kind is not TableKind.SOLO or game.table.host != request.person.id:
        raise Denied(Denial.UNKNOWN_COMMAND)
    await request.run(game, MakeWay())
    dismiss(request)
    await opening.open_alone(request)


async def _show(request: ChatRequest, found: Found) -> None:
    uow, game = request.uow, request.contest
    assert isinstance(game, Game)
    if found is Found.IDLE_LOBBY:
        game.display.resend_at = uow.now
        schedule.redraw_table(uow, game)
    elif found is Found.BUSY and not game.table.terms.is_shared:
        if request.is_tap and uow.now - game.display.opened_at < _JUST_OPENED_FOR:
            return
        request.answer = None
        if game.table.play:
            await show(request, menus.restart_confirmation(request.t, view(game.table, request.person.id)))
        await hand.bring_hands(request, game.id)
    elif found is Found.BUSY and not request.is_tap:
        slow_is_free = not await occupant(uow, await request.group(), game.topic, slow=True)
        await show(
            request,
            menus.table_is_open(
                request.t, view(game.table), request.command("table"), slow_is_free, _is_full(game)
            ),
        )


def _is_full(game: Game) -> bool:
    try:
        require_room(game.table, ANONYMOUS)
    except (Denied, Refused):
        return True
    return len(game.table.people) >= MAX_PLAYERS
