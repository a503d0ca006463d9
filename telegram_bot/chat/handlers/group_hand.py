"""`here`: playing from a hand inside the group."""

from msgspec import structs

from core.table.absence import Appear
from core.table.denials import Denial, Denied, require_human
from telegram_bot.api import links
from telegram_bot.api.errors import Failure
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers.hand import note_finger
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import cup_game_of, cups_in, games_in, group_of
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Contest, CupGame, Game, GroupTap
from telegram_bot.storage.unit_of_work import UnitOfWork

_WITHDRAWN_FOR = {Failure.NOT_EPHEMERAL: 30 * DAY, Failure.SHARES_BUDGET: DAY}
_ONCE_IN = 2


async def show(request: ChatRequest, contest: Contest) -> None:
    person = request.person
    game = await cup_game_of(request.uow, contest, person.id) if isinstance(contest, CupGame) else contest
    if not game:
        raise Denied("cup-not-playing")
    display = game.display
    require_human(game.table, person.id)
    if not _is_in_its_group(request, game):
        raise Denied(Denial.TAP_IN_GROUP)
    if display.no_group_hands:
        request.receipt.url = links.start(request.bot, links.HAND, game.id)
        return
    if (last := display.hands[person.id].group_tap) and request.uow.now - last.at < _ONCE_IN:
        return
    await request.run(game, Appear(person.id, person.reachable))
    person.preferences = display.hands[person.id].preferences = structs.replace(person.preferences, here=True)
    note_finger(request, display.hands[person.id], game.table.step)
    request.receipt.answered_later = True
    _post(request, game, awaits_answer=True)


def bring_if_preferred(request: ChatRequest, game: Game) -> None:
    """Telegram takes such a message only in answer to a tap in the group, so any that starts play will do."""
    person, display = request.person, game.display
    if (
        person.preferences.here
        and _is_in_its_group(request, game)
        and game.table.human(person.id)
        and not display.no_group_hands
    ):
        _post(request, game, awaits_answer=False)


async def withdraw(uow: UnitOfWork, chat: int, why: Failure) -> None:
    """Those who played in the group are rung in private from now on."""
    group = await group_of(uow, chat)
    group.no_group_hands_until = uow.now + _WITHDRAWN_FOR[why]
    for stored in await cups_in(uow, group):
        stored.display.no_group_hands = True
        schedule.redraw_table(uow, stored)
    for game in await games_in(uow, group):
        if not game.display.no_group_hands:
            game.display.no_group_hands = True
            schedule.redraw_table(uow, game)
            for person, message in game.display.hands.items():
                if message.group_tap and game.table.human(person):
                    message.rings = True
                    schedule.resend_hand(uow, game, person)


def _is_in_its_group(request: ChatRequest, game: Game) -> bool:
    return bool(request.is_tap and game.place and request.chat == game.place.chat)


def _post(request: ChatRequest, game: Game, awaits_answer: bool) -> None:
    id = request.person.id
    game.display.hands[id].group_tap = GroupTap(request.tap_id, request.uow.now, awaits_answer)
    schedule.redraw_hand(request.uow, game, id)
