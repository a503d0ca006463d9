"""What a computer does when it is asked, on its turn or off it."""

import random
from collections.abc import Sequence
from enum import StrEnum

from core.actions import ACCEPT, ANY_TIME, CATCH, CHALLENGE, UNO, Action, card_of
from core.cards import COLORS
from core.computer.features import is_bluff, opposed
from core.computer.reading import Reading
from core.computer.strong import best, swap_gain, worth_challenging
from core.events import Event
from core.view import View

# How often the easy level does these.
FORGETS_CALL, MISSES_CHANCE, BLUFFS = 0.2, 0.5, 0.1


class Level(StrEnum):
    EASY = "easy"
    STRONG = "strong"


def choose(view: View, history: Sequence[Event], level: Level, rng: random.Random) -> Action | None:
    """On turn, always a legal action; after `catch` or `uno`, ask again. Off turn, often None."""
    if view.turn is None or not view.legal:
        return None
    strong = level == Level.STRONG
    alert = strong or rng.random() >= MISSES_CHANCE
    if alert and can_catch(view):
        return CATCH
    if strong and view.exposed == view.seat:
        return UNO
    if view.turn != view.seat:
        jumps = [action for action in view.legal if card_of(action) and swap_gain(view, action) >= 0]
        # Nobody can call ahead of a jump, and the easy level never calls afterwards.
        if not alert or not jumps or (not strong and len(view.cards) == 2):
            return None
        return max(jumps, key=lambda jump: swap_gain(view, jump))
    if strong:
        move = best(view, Reading(view, history))
        return UNO if call_is_due(view, move) else move
    move = _casual(view, history, rng)
    return UNO if call_is_due(view, move) and rng.random() >= FORGETS_CALL else move


def can_catch(view: View) -> bool:
    return view.exposed is not None and CATCH in view.legal and opposed(view, view.exposed)


def call_is_due(view: View, move: Action) -> bool:
    return UNO in view.legal and len(view.cards) == 2 and card_of(move) is not None


def _casual(view: View, history: Sequence[Event], rng: random.Random) -> Action:
    """Any playable card, with the color held most or the best seat to swap with."""
    moves = [action for action in view.legal if action not in ANY_TIME]
    daring = rng.random() < BLUFFS
    plays = [move for move in moves if card_of(move) and (daring or not is_bluff(view, move))]
    if plays:
        card = rng.choice([*dict.fromkeys(map(card_of, plays))])
        moves = [play for play in plays if card_of(play) == card]
    elif view.penalty:
        doubts = rng.random() >= MISSES_CHANCE and worth_challenging(view, Reading(view, history))
        return CHALLENGE if doubts else ACCEPT
    else:
        moves = [move for move in moves if not card_of(move)] or moves
    held = {color: sum(card[0] == color for card in view.cards) for color in COLORS}
    return max(moves, key=lambda move: held.get(move[-1], 0) + swap_gain(view, move))
