"""The strong level's move, with a reason that is true of it. A draw that it can't explain becomes a card."""

from collections.abc import Sequence
from enum import StrEnum, auto

from msgspec import Struct

from core.actions import ACCEPT, CATCH, CHALLENGE, DRAW, PASS, UNO, Action, card_of
from core.cards import REVERSE, WILD, WILD_FOUR, face_of, is_wild
from core.computer.features import STOPPERS, after, features, is_bluff, opposed, outcome
from core.computer.player import call_is_due, can_catch
from core.computer.reading import Reading
from core.computer.strong import best, best_of, reckless, runs_out, swap_gain, swaps
from core.events import Event
from core.rules import Rule
from core.view import View

FEW_CARDS = 2
PROBABLY = 0.6


class Why(StrEnum):
    CATCH = auto()
    CALL = auto()
    CHALLENGE = auto()
    ACCEPT = auto()
    NO_ANSWER = auto()
    NOTHING_FITS = auto()
    HOLD_BACK = auto()  # No hint gives it.
    LAST_CARD = auto()
    RUN_OUT = auto()
    PASS_IT_ON = auto()
    SMALLER_HAND = auto()
    BLUFF = auto()
    STOP_THEM = auto()
    PLAY_AGAIN = auto()
    ONLY_CARD = auto()
    THEY_LACK = auto()
    LONG_COLOR = auto()
    SAVE_WILD = auto()
    BEST_LEFT = auto()
    SAVE_FOUR = auto()
    BAD_SWAP = auto()
    CALL_ANYWAY = auto()  # Nobody can be caught after a swap.
    TAKE_PLACE = auto()  # A last card, when someone else has won already.
    WOULD_BLUFF = auto()  # The only card to play is a Wild Draw Four that a challenge would expose.


class Hint(Struct, frozen=True):
    action: Action
    why: Why


def hint(view: View, history: Sequence[Event]) -> Hint:
    """For the seat on turn. Raises ValueError for any other view."""
    if view.seat is None or view.seat != view.turn:
        raise ValueError("a hint is for the seat on turn")
    if can_catch(view):
        return Hint(CATCH, Why.CATCH)
    reading = Reading(view, history)
    move = best(view, reading)
    if move in (DRAW, PASS) and not _why_not_play(view):
        # The strong level also draws to save a wild, which nobody who asks for a hint would believe.
        plays = _plays(view)
        move = best_of(view, reading, [play for play in plays if not reckless(view, reading, play)] or plays)
    if view.exposed == view.seat or call_is_due(view, move):
        return Hint(UNO, Why.CALL_ANYWAY if swaps(view, move) else Why.CALL)
    return Hint(move, _why(view, view.seat, reading, move))


def _plays(view: View) -> list[Action]:
    return [action for action in view.legal if card_of(action)]


def _why_not_play(view: View) -> Why | None:
    """A reason to draw or keep, which holds against every card that could be played."""
    if not (plays := _plays(view)):
        return Why.NOTHING_FITS
    if all(swap_gain(view, play) < 0 for play in plays):
        return Why.BAD_SWAP
    return Why.WOULD_BLUFF if all(is_bluff(view, play) for play in plays) else None


def _why(view: View, seat: int, reading: Reading, move: Action) -> Why:
    """The first reason that holds, from the most pressing down."""
    playable = {card for action in view.legal if (card := card_of(action))}
    if move == CHALLENGE:
        return Why.CHALLENGE
    if move == ACCEPT:
        return Why.ACCEPT if CHALLENGE in view.legal else Why.NO_ANSWER
    if move in (DRAW, PASS) and (why := _why_not_play(view)):
        return why
    top, color, rest = outcome(view, move)
    facts, played = features(view, reading, move), card_of(move) is not None
    neighbor = after(view, seat, view.direction)
    threatens = opposed(view, neighbor) and view.counts[neighbor] <= FEW_CARDS
    suits = [card[0] for card in view.cards if not is_wild(card)]
    longest = color in suits and suits.count(color) == max(map(suits.count, suits))
    keeps_hand = not swaps(view, move)
    saves = keeps_hand and played and not is_wild(top)
    # After a draw by choice, other cards may fit although they can't be played.
    alone = len(playable) == 1 and (not view.drawn or Rule.FORCE_PLAY in view.rules)
    reasons = {
        Why.TAKE_PLACE: not rest and bool(view.places),
        Why.LAST_CARD: not rest,
        Why.PASS_IT_ON: view.penalty > 0,
        Why.RUN_OUT: played and Rule.JUMP_IN not in view.rules and runs_out(view, move),
        Why.SMALLER_HAND: swap_gain(view, move) > 0,
        Why.BLUFF: is_bluff(view, move),
        Why.STOP_THEM: played and threatens and face_of(top) in (*STOPPERS, REVERSE),
        Why.PLAY_AGAIN: facts.goes_on,
        Why.ONLY_CARD: alone and not is_wild(top),
        Why.THEY_LACK: keeps_hand and played and not facts.stalls and facts.next_stuck > PROBABLY,
        Why.LONG_COLOR: keeps_hand and longest and facts.holds_color,
        Why.SAVE_WILD: saves and WILD in playable,
        Why.SAVE_FOUR: saves and WILD_FOUR in playable,
    }
    return next((why for why, holds in reasons.items() if holds), Why.BEST_LEFT)
