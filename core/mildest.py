"""The move that is made for a player whose time has run out."""

from core.actions import ACCEPT, COLOR, DRAW, PASS, UNO, Action, card_of
from core.cards import COLORS, WILD_FOUR, points_of
from core.view import View


def mildest(view: View) -> Action:
    """Does the least to anyone: it plays a card only where the rules force one, and then the plainest."""
    for word in (ACCEPT, PASS, DRAW):
        if word in view.legal:
            return word
    held = [card[0] for card in view.cards]
    best = max(COLORS, key=held.count)
    if view.color is None:
        return f"{COLOR}/{best}"
    if UNO in view.legal:
        return UNO
    plays = {action: card for action in view.legal if (card := card_of(action))}
    return min(plays, key=lambda play: (plays[play] == WILD_FOUR, points_of([plays[play]]), play[-1] != best))
