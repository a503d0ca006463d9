"""Sitting down, and coming back to one's seat."""

from core.table.absence import Appear
from core.table.seating import Join, require_room
from core.table.view import BetweenHandsView, HandView, LobbyView, view
from telegram_bot.chat import allowance, gate, links, schedule
from telegram_bot.chat.replies import say, send_to_private, show
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens import menus
from telegram_bot.games.directory import cups_of, games_of
from telegram_bot.storage.documents.game import Game, HandMessage
from telegram_bot.storage.documents.group import Group


async def join(request: Request, game: Game) -> None:
    person, table = request.person, game.table
    seated = table.human(person.id)
    if not seated:
        await gate.admit(request, await request.uow.get(Group, game.group))
        require_room(table, person.id)
    if not person.reachable:  # Nobody is dealt cards that they can't receive.
        if request.is_tap:
            send_to_private(request, links.JOIN, game.id)
        return
    is_returning = not seated and person.id in table.players
    if is_returning and not await allowance.take(request.uow, game.display.chat, person.id, allowance.PLAY):
        raise Decline("slow-down")
    await request.run(game, Join(person.id, request.name))
    if not request.is_tap:
        schedule.resend_hand(request.uow, game, person.id)
    elif seated:
        await say(request, "already-seated")
    elif not table.alone:
        seen = view(table, person.id)
        has_cards = isinstance(seen, HandView) and seen.hand.seat is not None
        await say(
            request,
            "joined" if isinstance(seen, LobbyView) else "joined-hand" if has_cards else "joined-next",
        )


async def bring_hands(request: Request, only: str | None = None) -> bool:
    """Send this person's hands anew. False if they sit nowhere."""
    id = request.person.id
    games = [game for game in await games_of(request.uow, request.person) if only in (None, game.id)]
    for game in games:
        await request.run(game, Appear(id))
        if isinstance(seen := view(game.table, id), BetweenHandsView):
            await show(request, menus.between_hands(request.t, seen), f"between{game.id}")
        else:
            schedule.resend_hand(request.uow, game, id)
    cups = [] if only else await cups_of(request.uow, request.person)
    for stored in cups:
        stored.display.hands.setdefault(id, HandMessage()).resend_at = request.uow.now
        schedule.redraw(request.uow, id, stored.id)
    return bool(games or cups)
