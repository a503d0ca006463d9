"""Sitting down at a table, or signing up for a cup."""

from core.cup import entrants
from core.table import seating
from core.table.denials import Denial, Denied
from core.table.view import HandView, LobbyView, view
from telegram_bot.actions import gate
from telegram_bot.actions.request import Request
from telegram_bot.api import links
from telegram_bot.games import allowance
from telegram_bot.storage.documents.game import Contest, CupGame, Game


async def join(request: Request, contest: Contest) -> None:
    person = request.person
    is_new = person.id not in contest.people
    if is_new:
        await gate.admit_to(request, contest)
        _require_room(contest, person.id)
    if not person.reachable:  # Nobody is dealt cards that they can't receive.
        request.send_to_private(links.JOIN, contest.id)
        return
    if is_new and isinstance(contest, Game):
        await _pay_for_returning(request, contest)
    await request.run(contest, seating.Join(person.id, request.name))
    if isinstance(contest, CupGame):
        request.confirm("cup-joined" if is_new else "cup-already-in")
    elif not is_new:
        request.confirm("already-seated")
    elif contest.table.terms.is_shared:
        seen = view(contest.table, person.id)
        has_cards = isinstance(seen, HandView) and seen.hand.seat is not None
        request.confirm(
            "joined" if isinstance(seen, LobbyView) else "joined-hand" if has_cards else "joined-next"
        )


def _require_room(contest: Contest, person: int) -> None:
    if isinstance(contest, CupGame):
        entrants.require_room(contest.cup)
    else:
        seating.require_room(contest.table, person)


async def _pay_for_returning(request: Request, game: Game) -> None:
    """Otherwise leaving and joining in turn could use up the group's writes."""
    id = request.person.id
    if not game.place or id not in game.table.players:
        return
    if not await allowance.take(request.uow, allowance.chat_of(game.place), id):
        raise Denied(Denial.TOO_OFTEN)
