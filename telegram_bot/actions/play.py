"""What a player does with their hand."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import TypeVar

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
from telegram_bot.actions.answers import explain, wording
from telegram_bot.actions.request import Request
from telegram_bot.screens.advice import advice
from telegram_bot.screens.cards import card_name
from telegram_bot.screens.names import seat_names
from telegram_bot.storage.documents.game import Game

R = TypeVar("R", bound=Request)


def on_a_hand(action: Callable[[R, Game], Awaitable[None]]) -> Callable[[R, Game], Awaitable[None]]:
    """Any tap on a hand shows that the person is here. That isn't undone if the tap is then turned down."""

    @wraps(action)
    async def run(request: R, game: Game) -> None:
        person = request.person
        if game.table.on_turn and game.table.human(person.id):
            await request.run(game, Appear(person.id, person.reachable))
        try:
            await action(request, game)
        except (Denied, Refused) as no:
            explain(request, no)

    return run


@on_a_hand
async def move(request: Request, game: Game) -> None:
    for event in await request.run(game, Move(request.person.id, request.step, request.word)):
        if event in (MoveHeld(request.person.id), MoveDropped(request.person.id)):
            request.say("move-held" if isinstance(event, MoveHeld) else "move-dropped")
        elif isinstance(event, Moved) and event.action == actions.DRAW and event.player == request.person.id:
            with wording():
                card = card_name(request.t, event.drawn[-1]) if event.drawn else ""
                request.say("drew", count=len(event.drawn), card=card)


@on_a_hand
async def call(request: Request, game: Game) -> None:
    events = await request.run(game, Call(request.person.id))
    request.say("move-dropped" if MoveDropped(request.person.id) in events else "called")


@on_a_hand
async def catch(request: Request, game: Game) -> None:
    events = await request.run(game, Catch(id := request.person.id))
    if CaughtWrongly(id) in events:
        request.say("catch-wrong", seconds=WRONG_CATCH_BARS_FOR)
    elif CatchKept(id) in events:
        request.say("catch-kept")
    else:
        won = any(isinstance(event, Moved) and event.player == id for event in events)
        request.say("caught" if won else "catch-too-late")


@on_a_hand
async def why(request: Request, game: Game) -> None:
    say_why_not(
        request, own_view(request, game), objection_to(game.table, request.person.id, card_named(request))
    )


@on_a_hand
async def come_back(request: Request, game: Game) -> None:
    """The tap itself has given them their seat back."""
    require_cards(game.table, request.person.id)


@on_a_hand
async def react(request: Request, game: Game) -> None:
    if request.argument not in reactions.NAMES:
        raise Denied(Denial.UNKNOWN_COMMAND)
    if not game.display.looks.reactions:
        raise Denied("reactions-off")
    await request.run(game, reactions.React(request.person.id, request.argument))
    request.say("reaction-sent", what=request.t(f"reaction-{request.argument}"))


async def hint(request: Request, game: Game) -> None:
    found = computers.hint(game.table, request.person.id)
    request.receipt.alert, request.advised = True, found.action
    request.say("hint", **advice(request.t, found, seat_names(request.t, own_view(request, game))))


def say_why_not(request: Request, seen: HandView, reason: Reason | None) -> None:
    """If the card can be played after all, their screen is an old one."""
    is_playable = reason is None or reason in (Reason.NEEDS_COLOR, Reason.NEEDS_SEAT)
    explain(request, Refused(reason) if reason and not is_playable else Denied(Denial.STALE_STEP), seen)


def card_named(request: Request) -> Card:
    if request.argument not in KINDS:
        raise Denied(Denial.UNKNOWN_COMMAND)
    return request.argument


def own_view(request: Request, game: Game) -> HandView:
    _, play, _ = require_cards(game.table, request.person.id)
    return hand_view(game.table, play, request.person.id)
