"""What one seat may see. Screens and computer players get this and nothing else."""

from msgspec import Struct, structs

from core.actions import Action
from core.cards import Card, Color, in_order
from core.referee import is_bluff, legal_actions
from core.rules import Rule
from core.state import Hand, Look


class View(Struct, frozen=True):
    rules: frozenset[Rule]
    top: Card
    color: Color | None
    direction: int
    turn: int | None  # None once the hand is won
    counts: dict[int, int]  # cards held, by occupied seat; 0 for one that is out
    called: tuple[int, ...]
    exposed: int | None
    penalty: int
    challengeable: int | None  # the seat whose Wild Draw Four awaits an answer
    color_before: Color | None  # the color that they claim to lack
    # The rest is the seat's own, and empty for an onlooker.
    seat: int | None = None
    cards: tuple[Card, ...] = ()
    legal: tuple[Action, ...] = ()
    drawn: Card | None = None
    called_early: bool = False
    look: Look | None = None
    # Everyone's again.
    places: tuple[int, ...] = ()

    @property
    def active(self) -> list[int]:
        """The seats that still hold cards."""
        return [seat for seat, count in self.counts.items() if count]

    @property
    def four_is_bluff(self) -> bool:
        """Whether a Wild Draw Four from this seat would be a bluff."""
        return is_bluff(self.cards, self.color, self.penalty)


def view(hand: Hand, seat: int | None = None) -> View:
    """The hand as `seat` sees it, or as an onlooker does."""
    counts = {other: len(hand.cards[other]) for other in hand.seats}
    called, on_turn = hand.called, seat == hand.turn
    if hand.untold and not on_turn:
        counts[hand.turn] -= hand.untold[-1].count
        if hand.had_called:
            called += (hand.turn,)
    public = View(
        rules=hand.rules,
        top=hand.top,
        color=hand.color,
        direction=hand.direction,
        turn=hand.turn if hand.winner is None else None,
        counts=counts,
        called=tuple(sorted(called)),
        exposed=hand.exposed,
        penalty=hand.penalty,
        challengeable=hand.four.seat if hand.four else None,
        color_before=hand.four.color if hand.four else None,
        places=hand.places,
    )
    if seat is None:
        return public
    return structs.replace(
        public,
        seat=seat,
        cards=tuple(in_order(hand.cards[seat])),
        legal=tuple(legal_actions(hand, seat)),
        drawn=hand.drawn if on_turn else None,
        called_early=on_turn and hand.called_early,
        look=next((look for look in hand.looks if look.challenger == seat), None),
    )
