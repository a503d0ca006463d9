"""The strong level's move: a sure win if there is one, else the move whose features weigh the most."""

from operator import mul

from core import referee
from core.actions import ACCEPT, ANY_TIME, CHALLENGE, PASS, Action, card_of
from core.cards import COLORS, REVERSE, SKIP, WILD_FOUR, Card, Color, face_of, is_wild
from core.computer.cardsets import COPIES, WILDS, matching
from core.computer.features import STOPPERS, after, features, is_bluff, opposed, outcome, rivals
from core.computer.reading import Reading
from core.computer.weights import CROWD, DUEL
from core.rules import HAND_SIZE, Rule, stacks
from core.view import View

# A challenge risks 2 cards to move 4 across the table, so it pays well before a bluff is likely.
CHALLENGE_ABOVE = 0.3
NO_BLUFF_ABOVE = 0.5  # the next player's rate of challenging
PER_CARD_SWAPPED = 10  # about half of what it costs to spend a wild early
LONGEST_RUN = 6  # bounds the search for a sure win


def best(view: View, reading: Reading) -> Action:
    # Only a drawn card can leave no move but a bluff, and that card can be kept.
    moves = [move for move in candidates(view, reading) if not reckless(view, reading, move)] or [PASS]
    return best_of(view, reading, moves)


def best_of(view: View, reading: Reading, moves: list[Action]) -> Action:
    if len(moves) == 1:
        return moves[0]
    pressures = pressure(view)
    weights = [sum(map(mul, row, pressures)) for row in (DUEL if len(view.active) == 2 else CROWD).values()]

    def score(move: Action) -> float:
        weighed: float = sum(map(mul, weights, features(view, reading, move)))
        return weighed + PER_CARD_SWAPPED * swap_gain(view, move)

    return max(moves, key=score)


def pressure(view: View) -> tuple[float, float, float]:
    """What the three weights of a feature are multiplied by."""
    return 1, 2 / max(2, len(view.cards)), 1 / min(view.counts[seat] for seat in rivals(view))


def candidates(view: View, reading: Reading) -> list[Action]:
    """The moves worth weighing."""
    moves = [action for action in view.legal if action not in ANY_TIME]
    plays = [action for action in moves if card_of(action)]
    if plays and len(view.cards) == 1:
        return plays[:1]
    if view.penalty:
        return plays or [CHALLENGE if worth_challenging(view, reading) else ACCEPT]
    if winning := [play for play in plays if runs_out(view, play)]:
        return winning[:1]
    return plays if plays and not may_hold_back(view, reading, plays) else moves


def may_hold_back(view: View, reading: Reading, plays: list[Action]) -> bool:
    """It draws by choice only to save a wild or dodge a bad swap, and never where that could go on."""
    if not all(is_wild(play) or swap_gain(view, play) < 0 for play in plays):
        return False
    in_pile = reading.unseen.bit_count() - (sum(view.counts.values()) - len(view.cards))
    return len(view.cards) <= HAND_SIZE and in_pile > 0 and Rule.DRAW_TO_MATCH not in view.rules


def reckless(view: View, reading: Reading, move: Action) -> bool:
    """Whether this is a bluff on someone who has been seen to challenge."""
    assert view.seat is not None
    if not is_bluff(view, move):
        return False
    return reading.memory.challenges[after(view, view.seat, view.direction)].rate > NO_BLUFF_ABOVE


def worth_challenging(view: View, reading: Reading) -> bool:
    seat, denied = view.challengeable, view.color_before
    if seat is None or denied is None or not opposed(view, seat):
        return False
    return reading.chance_of_bluff(seat, denied) > CHALLENGE_ABOVE


def runs_out(view: View, play: Action) -> bool:
    """Whether this starts a run to the last card, in which a lone opponent never gets a turn to play."""
    if len(view.active) > 2 or len(view.cards) > LONGEST_RUN or is_bluff(view, play):
        return False
    stoppers = (SKIP, REVERSE) if stacks(view.rules) else (*STOPPERS, REVERSE)

    def goes_on(top: Card, color: Color | None, rest: list[Card]) -> bool:
        if not rest:
            return True
        if face_of(top) not in stoppers:
            return False
        for index, card in enumerate(rest):
            honest = card != WILD_FOUR or not referee.is_bluff(rest, color)
            if honest and COPIES[card] & (matching(top, color) | WILDS):
                others = rest[:index] + rest[index + 1 :]
                if any(goes_on(card, named, others) for named in (COLORS if is_wild(card) else card[0])):
                    return True
        return False

    return goes_on(*outcome(view, play))


def swaps(view: View, move: Action) -> bool:
    """Whether this gives the hand away, under `seven_zero`."""
    card = card_of(move)
    return (
        Rule.SEVEN_ZERO in view.rules and card is not None and card[1:] in ("7", "0") and len(view.cards) > 1
    )


def swap_gain(view: View, move: Action) -> float:
    """How many cards fewer this leaves in the hand under `seven_zero`. A partner's cards count as its own."""
    if not swaps(view, move):
        return 0
    assert view.seat is not None
    giver = int(move.partition("/")[2]) if move[1] == "7" else after(view, view.seat, -view.direction)
    return len(view.cards) - 1 - view.counts[giver] if opposed(view, giver) else 0
