"""One hand of UNO: (state, action) -> (state, events)."""

from collections import Counter
from collections.abc import Sequence

from core import actions
from core.actions import Action
from core.cards import DECK, DRAW_TWO, REVERSE, SKIP, WILD_FOUR, Card, color_of, face_of, is_wild, points_of
from core.events import Event, Kind
from core.referee import against_card, answers, ends_by_going_out, is_honest, objection
from core.rules import HAND_SIZE, Refused, Rule, plays_on
from core.shuffle import shuffled
from core.state import Four, Hand, Look

CATCH_PENALTY = 2
FAILED_CHALLENGE_EXTRA = 2


def deal(players: int, seed: bytes) -> tuple[list[list[Card]], list[Card]]:
    """The hands and the pile, from its top, that this seed gives: seven cards to each seat in turn."""
    deck = shuffled(DECK, seed, 0)
    hands = [deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(players)]
    return hands, deck[players * HAND_SIZE :]


def start(
    hands: Sequence[Sequence[Card]], pile: Sequence[Card], dealer: int, rules: frozenset[Rule], seed: bytes
) -> tuple[Hand, list[Event]]:
    """Turn up the first card. Whatever of the deck isn't named lies under `pile`."""
    rest = Counter(DECK) - Counter(card for cards in (*hands, pile) for card in cards)
    move = _Move(
        Hand(rules, seed, [list(held) for held in hands], [*pile, *rest.elements()][::-1], [], dealer)
    )
    move.turn_up(dealer)
    return move.hand, move.events


def play(hand: Hand, seat: int, action: Action) -> tuple[Hand, list[Event]]:
    """Make one move, or raise `Refused`. Raises ValueError for a word that is no action at all."""
    if not actions.is_action(action):
        raise ValueError(f"unknown action {action!r}")
    if reason := objection(hand, seat, action):
        raise Refused(reason)
    move = _Move(hand.copy())
    move.make(seat, action)
    return move.hand, move.events


class _Move:
    """Carries out an allowed action on a private copy of the hand."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.events: list[Event] = []

    def turn_up(self, dealer: int) -> None:
        hand = self.hand
        while (card := hand.pile.pop()) == WILD_FOUR:
            hand.pile.insert(0, card)
        hand.discards.append(card)
        hand.color = color_of(card)
        self.events.append(Event(Kind.TURNED_UP, dealer, card))
        if face_of(card) == REVERSE:
            self._reverse(dealer)
            return
        hand.turn = hand.after(dealer)
        if face_of(card) == SKIP:
            self._skip()
        elif face_of(card) == DRAW_TWO:
            hand.penalty = 2
            self._pay()

    def make(self, seat: int, action: Action) -> None:
        hand = self.hand
        word, _, choice = action.partition("/")
        if word not in actions.ANY_TIME:
            hand.exposed = None
            hand.looks = tuple(look for look in hand.looks if look.challenger != seat)
            self._tell_draw()
        match word:
            case actions.DRAW:
                self._draw(seat)
            case actions.PASS:
                self._end_turn(seat)
            case actions.COLOR:
                hand.color = choice
                self.events.append(Event(Kind.NAMED_COLOR, seat, color=choice))
            case actions.ACCEPT:
                self._pay()
            case actions.CHALLENGE:
                self._challenge(seat)
            case actions.UNO if seat == hand.exposed:
                self._call(seat)
            case actions.UNO:
                # Told when the card lands: sooner, it could give away that a drawn card is playable.
                hand.called_early = True
            case actions.CATCH:
                assert hand.exposed is not None
                count = self._take(hand.exposed, CATCH_PENALTY)
                self.events.append(Event(Kind.CAUGHT, seat, other=hand.exposed, count=count))
                hand.exposed = None
            case actions.LEAVE:
                self._leave(seat)
            case actions.JOIN:
                hand.cards.append([])
                self.events.append(Event(Kind.JOINED, seat, count=self._take(seat, HAND_SIZE)))
            case card:
                self._lay(seat, card, choice)

    def _lay(self, seat: int, card: Card, choice: str) -> None:
        hand, held, face = self.hand, self.hand.cards[seat], face_of(card)
        on_turn = seat == hand.turn
        skips = face == SKIP or (face == REVERSE and len(hand.active) == 2)
        ends = len(held) == 1 and ends_by_going_out(hand)
        held.remove(card)
        challengeable = card == WILD_FOUR and not hand.penalty and Rule.NO_BLUFF not in hand.rules
        hand.four = Four(seat, hand.color, is_honest(hand, seat), tuple(held)) if challengeable else None
        hand.penalty += {DRAW_TWO: 2, WILD_FOUR: 4}.get(face, 0)
        hand.discards.append(card)
        hand.color = (choice or None) if is_wild(card) else card[0]
        named = hand.color if is_wild(card) else None
        self.events.append(Event(Kind.PLAYED if on_turn else Kind.JUMPED_IN, seat, card, named))

        if held and face in ("7", "0") and Rule.SEVEN_ZERO in hand.rules:
            self._move_hands(seat, int(choice) if choice else None)
        elif len(held) == 1 and on_turn and hand.called_early:
            self._call(seat)
        elif len(held) == 1:
            hand.exposed = seat
        elif not held and plays_on(hand.rules):
            hand.places += (seat,)
            self._forget_call(seat)
            self.events.append(Event(Kind.WENT_OUT, seat, count=len(hand.places)))

        if face == REVERSE:
            self._reverse(seat)
        self._end_turn(seat)
        if not held and hand.penalty:
            self._pay()
        if not held and len(hand.places) <= 1:
            leftovers = (cards for other, cards in enumerate(hand.cards) if hand.opposed(seat, other))
            hand.earned = sum(map(points_of, leftovers))
        if ends:
            self._end_hand(seat)
        elif skips:
            self._skip()
        elif hand.penalty:
            self._pay_unless_answerable()

    def _move_hands(self, seat: int, other: int | None) -> None:
        hand = self.hand
        hand.called = ()
        if other is None:
            passed = {hand.after(giver): hand.cards[giver] for giver in hand.active}
            hand.cards = [passed.get(taker, []) for taker in range(len(hand.cards))]
            self.events.append(Event(Kind.ROTATED, seat, count=hand.direction))
        else:
            hand.cards[seat], hand.cards[other] = hand.cards[other], hand.cards[seat]
            self.events.append(Event(Kind.SWAPPED, seat, other=other))

    def _draw(self, seat: int) -> None:
        hand, told, count, playable = self.hand, len(self.events), 0, False
        hand.called_early, hand.had_called = False, seat in hand.called
        while self._take(seat, 1):
            count += 1
            playable = not against_card(hand, seat, hand.cards[seat][-1])
            if playable or Rule.DRAW_TO_MATCH not in hand.rules:
                break
        self.events.append(Event(Kind.DREW, seat, count=count))
        if playable:
            hand.drawn = hand.cards[seat][-1]
            hand.untold = tuple(self.events[told:])
            del self.events[told:]
        else:
            self._end_turn(seat)

    def _tell_draw(self) -> None:
        self.events += self.hand.untold
        self.hand.untold, self.hand.drawn = (), None

    def _challenge(self, seat: int) -> None:
        hand, four = self.hand, self.hand.four
        assert four
        hand.looks += (Look(seat, four.seat, four.cards),)
        if four.honest:
            count = self._take(seat, hand.penalty + FAILED_CHALLENGE_EXTRA)
            self.events.append(Event(Kind.CHALLENGE_FAILED, seat, other=four.seat, count=count))
            self._end_turn(seat)
        else:
            count = self._take(four.seat, hand.penalty)
            self.events.append(Event(Kind.BLUFF_EXPOSED, seat, other=four.seat, count=count))
        hand.penalty, hand.four = 0, None

    def _pay_unless_answerable(self) -> None:
        hand = self.hand
        if not hand.four and not any(answers(hand, card) for card in hand.cards[hand.turn]):
            self._pay()

    def _pay(self) -> None:
        hand = self.hand
        self.events.append(Event(Kind.PENALIZED, hand.turn, count=self._take(hand.turn, hand.penalty)))
        hand.penalty, hand.four = 0, None
        self._end_turn(hand.turn)

    def _leave(self, seat: int) -> None:
        hand = self.hand
        if seat == hand.turn:
            self._tell_draw()
        hand.pile[:0], hand.cards[seat] = hand.cards[seat], []
        hand.gone += (seat,)
        self._forget_call(seat)
        if hand.exposed == seat:
            hand.exposed = None
        self.events.append(Event(Kind.LEFT, seat))
        first, *others = hand.active
        if not any(hand.opposed(first, other) for other in others):
            self._tell_draw()
            self._end_hand(first)
        elif seat == hand.turn:
            hand.penalty, hand.four = 0, None
            self._end_turn(seat)
        elif hand.four and hand.four.seat == seat:
            hand.four = None
            self._pay_unless_answerable()

    def _take(self, seat: int, wanted: int) -> int:
        """Give this seat cards from the pile, as many of `wanted` as there are."""
        hand = self.hand
        for taken in range(wanted):
            if not hand.pile and len(hand.discards) > 1:
                hand.reshuffles += 1
                hand.pile = shuffled(hand.discards[:-1], hand.seed, hand.reshuffles)[::-1]
                del hand.discards[:-1]
                self.events.append(Event(Kind.RESHUFFLED, seat))
            if not hand.pile:
                return taken
            hand.cards[seat].append(hand.pile.pop())
            self._forget_call(seat)
        return wanted

    def _call(self, seat: int) -> None:
        self.hand.exposed = None
        self.hand.called += (seat,)
        self.events.append(Event(Kind.CALLED, seat))

    def _forget_call(self, seat: int) -> None:
        self.hand.called = tuple(other for other in self.hand.called if other != seat)

    def _reverse(self, seat: int) -> None:
        self.hand.direction *= -1
        self.events.append(Event(Kind.REVERSED, seat))

    def _skip(self) -> None:
        self.events.append(Event(Kind.SKIPPED, self.hand.turn))
        self.hand.turn = self.hand.after(self.hand.turn)

    def _end_turn(self, seat: int) -> None:
        self.hand.turn = self.hand.after(seat)
        self.hand.turns += 1
        self.hand.called_early = False

    def _end_hand(self, seat: int) -> None:
        """This seat wins, unless another went out before."""
        hand = self.hand
        if plays_on(hand.rules):
            hand.places += tuple(hand.active)
            seat = hand.places[0]
        hand.winner, hand.points, hand.earned = seat, hand.earned, 0
        hand.penalty, hand.four, hand.exposed = 0, None, None
        self.events.append(Event(Kind.WON, seat, count=hand.points))
