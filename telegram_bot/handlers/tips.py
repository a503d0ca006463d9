"""Three lines of rules and three one-time tips, for someone who arrives by a join link."""

from core.cards import WILD_FOUR, face_of
from core.referee import against_card
from telegram_bot.change import Change
from telegram_bot.documents.game import Game, Player
from telegram_bot.documents.person import Person

BASICS = "basics"
FOR_NEWCOMERS = (BASICS, "uno", "four", "special")  # the most pressing first


def hand_over(person: Person, player: Player) -> None:
    """The tips travel with the seat, so that two tables can't both show one."""
    player.showing = [tip for tip in person.tips if tip == BASICS]
    player.tips, person.tips = [tip for tip in person.tips if tip != BASICS], []


def offer(game: Game) -> None:
    """Show the player on turn one tip that has come up, until their next move."""
    player = game.on_turn
    if not game.match or not player or not player.tips or set(player.showing) - {BASICS}:
        return
    hand = game.match.hand
    held = hand.cards[hand.turn]
    playable = [card for card in held if not against_card(hand, hand.turn, card)]
    applies = {
        "uno": len(held) == 2,
        "four": WILD_FOUR in playable or hand.four is not None,
        "special": any(card != WILD_FOUR and not face_of(card).isdigit() for card in playable),
    }
    if tip := next((tip for tip in player.tips if applies[tip]), None):
        player.tips.remove(tip)
        player.showing.append(tip)


async def hand_back(change: Change, player: Player) -> None:
    """When they leave the table, the person keeps those that never came up."""
    if player.tips:
        (await change.get(Person, player.id)).tips, player.tips = player.tips, []
