"""Taps on a hand."""

from collections.abc import Awaitable, Callable
from functools import wraps

from core import actions
from core.cards import KINDS, Card
from core.rules import Reason, Refused
from core.table import computers, reactions
from core.table.absence import Appear
from core.table.catches import WRONG_CATCH_BARS_FOR, Catch
from core.table.denials import Denial, Denied, require_cards
from core.table.events import CatchKept, CaughtWrongly, Moved, MoveDropped, MoveHeld
from core.table.moves import Call, Move, objection_to
from core.table.view import HandView, hand_view
from telegram_bot.chat import schedule
from telegram_bot.chat.replies import explain, say, wording
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens.advice import advice
from telegram_bot.chat.screens.cards import card_name
from telegram_bot.chat.screens.hand import LEAVING, MORE
from telegram_bot.chat.screens.names import seat_names
from telegram_bot.chat.screens.offers import choices_for
from telegram_bot.storage.documents.game import Game, HandMessage

Handler = Callable[[Request, Game], Awaitable[None]]

_NOTED_EVERY = 5  # Taps on one message are noted this often at most, so that they don't hold up real moves.


def _on_a_hand(handler: Handler) -> Handler:
    """Any tap on a hand shows that the person is here, even one that the table then turns down."""

    @wraps(handler)
    async def handle(request: Request, game: Game) -> None:
        person, table = request.person, game.table
        message = game.display.hands.get(person.id)
        if message and table.on_turn and table.human(person.id):
            await request.run(game, Appear(person.id, person.reachable))
            if note_tap(request, message):
                schedule.redraw_hand(request.uow, game, person.id)
        try:
            await handler(request, game)
        except (Denied, Refused) as no:
            if isinstance(no, Denied) and no.denial in (Denial.STALE_STEP, Denial.ALREADY_COUNTED):
                schedule.redraw_hand(request.uow, game, person.id)
            await explain(request, no)

    return handle


@_on_a_hand
async def move(request: Request, game: Game) -> None:
    for event in await request.run(game, Move(request.person.id, request.step, request.word)):
        if event in (MoveHeld(request.person.id), MoveDropped(request.person.id)):
            await say(request, "move-held" if isinstance(event, MoveHeld) else "move-dropped")
        elif isinstance(event, Moved) and event.action == actions.DRAW and event.player == request.person.id:
            with wording():
                card = card_name(request.t, event.drawn[-1]) if event.drawn else ""
                await say(request, "drew", count=len(event.drawn), card=card)


@_on_a_hand
async def call(request: Request, game: Game) -> None:
    events = await request.run(game, Call(request.person.id))
    await say(request, "move-dropped" if MoveDropped(request.person.id) in events else "called")


@_on_a_hand
async def catch(request: Request, game: Game) -> None:
    events = await request.run(game, Catch(id := request.person.id))
    if CaughtWrongly(id) in events:
        await say(request, "catch-wrong", seconds=WRONG_CATCH_BARS_FOR)
    elif CatchKept(id) in events:
        await say(request, "catch-kept")
    else:
        won = any(isinstance(event, Moved) and event.player == id for event in events)
        await say(request, "caught" if won else "catch-too-late")


@_on_a_hand
async def look(request: Request, game: Game) -> None:
    """`pick/CARD` and `why/CARD`."""
    id, seen = request.person.id, _view(request, game)
    if request.word.startswith("pick") and request.step != seen.step:
        raise Denied(Denial.STALE_STEP)
    reason = objection_to(game.table, id, card_named(request))
    if await look_at_card(request, seen, game.display.hands[id], reason):
        schedule.redraw_hand(request.uow, game, id)


@_on_a_hand
async def back(request: Request, game: Game) -> None:
    """Close the chooser, or take one's seat back from a computer."""
    if request.step == _view(request, game).step:
        game.display.hands[request.person.id].chooser = None
    schedule.redraw_hand(request.uow, game, request.person.id)


@_on_a_hand
async def open_panel(request: Request, game: Game) -> None:
    """`open/PANEL`, under the cards. With no name it closes."""
    if request.argument not in ("", MORE, LEAVING):
        raise Decline("unknown-button")
    require_cards(game.table, request.person.id)
    game.display.hands[request.person.id].panel = request.argument
    schedule.redraw_hand(request.uow, game, request.person.id)


@_on_a_hand
async def gap(request: Request, game: Game) -> None:
    """A button that only holds a place."""


@_on_a_hand
async def react(request: Request, game: Game) -> None:
    if request.argument not in reactions.NAMES:
        raise Decline("unknown-button")
    if not game.display.looks.reactions:
        raise Decline("reactions-off")
    await request.run(game, reactions.React(request.person.id, request.argument))
    await say(request, "reaction-sent", what=request.t(f"reaction-{request.argument}"))


async def hint(request: Request, game: Game) -> None:
    found = computers.hint(game.table, request.person.id)
    request.receipt.alert = True
    await say(request, "hint", **advice(request.t, found, seat_names(request.t, _view(request, game))))


async def look_at_card(request: Request, seen: HandView, message: HandMessage, reason: Reason | None) -> bool:
    """Open the card's chooser, or say why it can't be played. True if the screen needs drawing again."""
    if request.word.startswith("pick") and choices_for(seen.hand, request.argument):
        message.chooser = request.argument
    elif message.chooser and seen.is_my_turn:
        await say(request, "choose-first")
        return False
    elif reason is None or reason in (Reason.NEEDS_COLOR, Reason.NEEDS_SEAT):
        await say(request, "old-screen")
    else:
        await explain(request, Refused(reason), seen)
        return False
    return True


def note_tap(request: Request, message: HandMessage) -> bool:
    """Delivery takes the hand that they tap for the live one. True if this changed anything."""
    if not request.message or request.chat != request.person.id:
        return False
    tapped, now, message.on_page = request.message.message_id, request.uow.now, False
    if is_news := tapped != message.tapped[0] or now - message.tapped[1] >= _NOTED_EVERY:
        message.tapped = (tapped, now)
    return is_news


def card_named(request: Request) -> Card:
    if request.argument not in KINDS:
        raise Decline("unknown-button")
    return request.argument


def _view(request: Request, game: Game) -> HandView:
    _, play, _ = require_cards(game.table, request.person.id)
    return hand_view(game.table, play, request.person.id)
