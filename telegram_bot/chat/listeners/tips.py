"""Three lines of rules and three one-time tips, for someone who arrives by a join link."""

from core.actions import ANY_TIME, card_of
from core.cards import WILD_FOUR, face_of
from core.table.events import Closed, Dealt, Moved, Seated, TableEvent, TurnBegan, Unseated
from core.table.view import HandView, view
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork

BASICS = "basics"
FOR_NEWCOMERS = (BASICS, "uno", "four", "special")  # the most pressing first


def brief(person: Person) -> None:
    """A newcomer gets the tips at the next table that they sit at."""
    if not person.briefed and not person.stats.hands:
        person.briefed, person.tips = True, list(FOR_NEWCOMERS)


async def listen(uow: UnitOfWork, game: Game, events: list[TableEvent]) -> None:
    """The tips travel with the seat, so that two tables can't both show one."""
    hands = game.display.hands
    for event in events:
        match event:
            case Seated(id):
                person = await uow.get(Person, id)
                hands[id].showing = [tip for tip in person.tips if tip == BASICS]
                hands[id].tips, person.tips = [tip for tip in person.tips if tip != BASICS], []
            case Moved(id, action) if action not in ANY_TIME and id in hands:
                hands[id].showing = []
            case Dealt():  # They have read the basics in the lobby, and a hand has little room.
                for hand in hands.values():
                    hand.showing = []
            case Unseated(id):
                await _give_back(uow, game, id)
            case Closed():
                for id in hands:
                    await _give_back(uow, game, id)
    if any(isinstance(event, Moved | TurnBegan) for event in events):
        _offer(game)


def _offer(game: Game) -> None:
    """Show the player on turn one tip that has come up, until their next move."""
    player = game.table.on_turn
    message = game.display.hands.get(player.id) if player else None
    if not player or not message or not message.tips or set(message.showing) - {BASICS}:
        return
    if not isinstance(seen := view(game.table, player.id), HandView):
        return
    if seen.hand.penalty or seen.hand.drawn:  # That turn's own question needs the room.
        return
    playable = set(filter(None, map(card_of, seen.hand.legal)))
    applies = {
        "uno": len(seen.hand.cards) == 2,
        "four": WILD_FOUR in playable,
        "special": any(card != WILD_FOUR and not face_of(card).isdigit() for card in playable),
    }
    if tip := next((tip for tip in message.tips if applies[tip]), None):
        message.tips.remove(tip)
        message.showing.append(tip)


async def _give_back(uow: UnitOfWork, game: Game, id: int) -> None:
    """When they leave the table, the person keeps those that never came up."""
    if (message := game.display.hands.get(id)) and message.tips:
        (await uow.get(Person, id)).tips, message.tips = message.tips, []
