"""What is allowed. The menu of legal actions is made by asking the judge, so the two can't disagree."""

from collections.abc import Iterable

from core.actions import ACCEPT, CATCH, CHALLENGE, COLOR, DRAW, JOIN, LEAVE, PASS, UNO, Action
from core.cards import COLORS, DRAW_TWO, KINDS, WILD_FOUR, Card, Color, face_of, in_order, is_wild
from core.rules import HAND_SIZE, MAX_PLAYERS, Reason, Rule, plays_on, stacks
from core.state import Hand

_TURN_WORDS = (DRAW, PASS, ACCEPT, CHALLENGE, *(f"{COLOR}/{color}" for color in COLORS))


def objection(hand: Hand, seat: int, action: Action) -> Reason | None:
    """Why the rules refuse this well-spelled action, or None if they allow it."""
    if hand.winner is not None:
        return Reason.HAND_OVER
    if seat in hand.places:
        return Reason.OUT
    if action == JOIN:
        return _against_joining(hand, seat)
    if not 0 <= seat < len(hand.cards) or seat in hand.gone:
        return Reason.NOT_SEATED
    word, _, choice = action.partition("/")
    if word in KINDS:
        return against_card(hand, seat, word) or _against_choice(hand, seat, word, choice)
    if word == LEAVE:
        return None
    if word == UNO:
        return _against_calling(hand, seat)
    if word == CATCH:
        return Reason.NOBODY_TO_CATCH if hand.exposed in (None, seat) else None
    return _against_word(hand, word) if seat == hand.turn else Reason.NOT_YOUR_TURN


def legal_actions(hand: Hand, seat: int) -> list[Action]:
    """Every action that would be accepted from this seat now."""
    candidates = [UNO, CATCH, LEAVE, JOIN]
    if 0 <= seat < len(hand.cards):
        if seat == hand.turn:
            candidates += _TURN_WORDS
        for card in in_order({card for card in hand.cards[seat] if not against_card(hand, seat, card)}):
            candidates += [card, *(f"{card}/{choice}" for choice in _choices(hand, seat, card))]
    return [action for action in candidates if not objection(hand, seat, action)]


def against_card(hand: Hand, seat: int, card: Card) -> Reason | None:
    """Why this card can't be played now, whatever color or seat is named with it."""
    if card not in hand.cards[seat]:
        return Reason.NOT_HELD
    if seat != hand.turn:
        choice_waits = hand.color is None or hand.drawn or hand.penalty
        twin = Rule.JUMP_IN in hand.rules and card == hand.top and not is_wild(card)
        return None if twin and not choice_waits else Reason.NOT_YOUR_TURN
    if hand.color is None:
        return Reason.NAME_COLOR_FIRST
    if hand.penalty:
        return None if answers(hand, card) else Reason.ANSWER_PENALTY
    if hand.drawn and card != hand.drawn:
        return Reason.ONLY_DRAWN
    if card == WILD_FOUR and Rule.NO_BLUFF in hand.rules and not is_honest(hand, seat):
        return Reason.NO_BLUFFING
    if is_wild(card) or card[0] == hand.color or card[1:] == face_of(hand.top):
        return None
    return Reason.WRONG_COLOR if is_wild(hand.top) else Reason.NO_MATCH


def answers(hand: Hand, card: Card) -> bool:
    """Whether this card passes the waiting penalty on."""
    if face_of(card) == face_of(hand.top):
        return stacks(hand.rules)
    return Rule.STACK_ANY in hand.rules and card in (WILD_FOUR, f"{hand.color}{DRAW_TWO}")


def ends_by_going_out(hand: Hand) -> bool:
    """Whether the hand ends if someone now plays their last card."""
    return not plays_on(hand.rules) or len(hand.active) == 2


def is_honest(hand: Hand, seat: int) -> bool:
    """Whether a Wild Draw Four from this seat would be honest."""
    return not is_bluff(hand.cards[seat], hand.color)


def is_bluff(held: Iterable[Card], color: Color | None, penalty: int = 0) -> bool:
    """Whether a Wild Draw Four from these cards would be a bluff. One that answers a penalty never is."""
    return not penalty and any(card[0] == color for card in held)


def _choices(hand: Hand, seat: int, card: Card) -> list[str]:
    if is_wild(card):
        return list(COLORS)
    if card[1:] == "7" and Rule.SEVEN_ZERO in hand.rules:
        return [str(other) for other in hand.active if other != seat]
    return []


def _against_choice(hand: Hand, seat: int, card: Card, choice: str) -> Reason | None:
    choices = _choices(hand, seat, card)
    if choice:
        return None if choice in choices else Reason.NO_SWAP
    last = len(hand.cards[seat]) == 1
    if is_wild(card):
        return None if last and ends_by_going_out(hand) else Reason.NEEDS_COLOR
    return Reason.NEEDS_SEAT if choices and not last else None


def _against_word(hand: Hand, word: str) -> Reason | None:
    if hand.color is None:
        return None if word == COLOR else Reason.NAME_COLOR_FIRST
    if word == COLOR:
        return Reason.COLOR_NAMED
    if word in (ACCEPT, CHALLENGE):
        if not hand.penalty:
            return Reason.NO_PENALTY
        return Reason.NO_CHALLENGE if word == CHALLENGE and not hand.four else None
    if hand.penalty:
        return Reason.ANSWER_PENALTY
    if word == DRAW and hand.drawn:
        return Reason.ONLY_DRAWN
    if word == PASS and not hand.drawn:
        return Reason.DRAW_FIRST
    # Whoever holds a dishonest Wild Draw Four also holds the color, so this forces nobody to bluff.
    if Rule.FORCE_PLAY in hand.rules and any(
        not against_card(hand, hand.turn, card) for card in hand.cards[hand.turn]
    ):
        return Reason.MUST_PLAY
    return None


def _against_calling(hand: Hand, seat: int) -> Reason | None:
    on_turn = seat == hand.turn
    if seat in hand.called or (on_turn and hand.called_early):
        return Reason.ALREADY_CALLED
    return None if seat == hand.exposed or (on_turn and len(hand.cards[seat]) == 2) else Reason.NO_CALL


def _against_joining(hand: Hand, seat: int) -> Reason | None:
    if seat != len(hand.cards):
        return Reason.WRONG_SEAT
    if len(hand.seats) >= MAX_PLAYERS:
        return Reason.TABLE_FULL
    if Rule.TEAMS in hand.rules or hand.places or len(hand.pile) + len(hand.discards) - 1 < HAND_SIZE:
        return Reason.NO_ROOM_NOW
    return None
