"""What matters about a move, as numbers. `weights.py` says how much each one counts."""

from typing import NamedTuple

from core import rules
from core.actions import DRAW, PASS, Action, card_of
from core.cards import COLORS, DRAW_TWO, REVERSE, SKIP, WILD, WILD_FOUR, Card, Color, face_of, is_wild
from core.computer.cardsets import WILDS, matching, share
from core.computer.reading import Reading
from core.view import View

STOPPERS = (SKIP, DRAW_TWO, WILD_FOUR)


class Features(NamedTuple):
    # What the move spends.
    draws: float
    keeps_drawn: float
    wild: float
    wild_four: float
    draw_two: float
    skip: float
    reverse: float
    bluff_risk: float  # the chance of being challenged, if it is a bluff
    # The hand that it leaves.
    holds_color: float  # whether the color in force is still held
    color_share: float
    colors: float
    bridges: float  # faces held in more than one color
    only_wilds: float
    wild_cover: float  # wilds for each colored card
    led_stoppers: float  # action cards with a number of their color to follow them
    color_stoppers: float  # action cards of the color in force
    one_turn_left: float  # at most one card that would give up the turn
    reach: float  # the share of unseen cards that the hand could be played on
    # What comes next.
    goes_on: float  # the turn comes straight back, and a colored card is ready
    stalls: float  # the turn comes straight back, and none is
    next_stuck: float  # the chance that the next to move has nothing to play
    stuck_and_ready: float
    ready_for_reply: float  # the chance of holding a match for the card that they play
    color_unseen: float
    next_wins: float  # the chance that they play their last card
    next_is_short: float
    leader_stuck: float  # the chance that the opponent with the fewest cards has no match
    hits_short: float  # a penalty for a player with few cards


def after(view: View, seat: int, direction: int) -> int:
    seats = view.active
    return seats[(seats.index(seat) + direction) % len(seats)]


def opposed(view: View, other: int) -> bool:
    assert view.seat is not None
    return rules.opposed(view.rules, view.seat, other)


def rivals(view: View) -> list[int]:
    return [seat for seat in view.active if opposed(view, seat)]


def is_bluff(view: View, action: Action) -> bool:
    return action.startswith(WILD_FOUR) and view.four_is_bluff


def outcome(view: View, action: Action) -> tuple[Card, Color | None, list[Card]]:
    """The top card, the color in force and the cards still held, any drawn card aside."""
    card, choice, rest = card_of(action), action.partition("/")[2], list(view.cards)
    if card is None:
        return view.top, choice or view.color, rest
    rest.remove(card)
    return card, choice if is_wild(card) else card[0], rest


def features(view: View, reading: Reading, action: Action) -> Features:
    assert view.seat is not None
    top, color, rest = outcome(view, action)
    face = face_of(top) if card_of(action) else None
    direction = -view.direction if face == REVERSE else view.direction
    neighbor = after(view, view.seat, direction)
    stops = face in STOPPERS or (face == REVERSE and len(view.active) == 2)
    mover = after(view, neighbor, direction) if stops else neighbor
    again = mover == view.seat

    colored = [card for card in rest if not is_wild(card)]
    suits = [card[0] for card in colored]
    numbered = {card[0] for card in colored if card[1].isdigit()}
    reach = 0
    for card in colored:
        reach |= matching(card, card[0])
    ready = color in suits or any(card[1:] == top[1:] for card in colored if not is_wild(top))

    matches = matching(top, color)
    replier = neighbor if again else mover
    side = 1 if opposed(view, replier) else -1
    stuck = reading.chance_of_none(replier, matches | WILDS)
    leader = min(rivals(view), key=view.counts.__getitem__)
    replies = reading.possible[replier][-1] & matches
    hands_over = not (again and ready)
    return Features(
        draws=action == DRAW,
        keeps_drawn=action == PASS,
        wild=face == WILD,
        wild_four=face == WILD_FOUR,
        draw_two=face == DRAW_TWO,
        skip=face == SKIP,
        reverse=face == REVERSE,
        bluff_risk=reading.memory.challenges[neighbor].rate if is_bluff(view, action) else 0,
        holds_color=color in suits,
        color_share=sum(suit == color for suit in suits) / (len(suits) or 1),
        colors=sum(suit in suits for suit in COLORS),
        bridges=len(set(colored)) - len({card[1:] for card in colored}),
        only_wilds=not colored,
        wild_cover=min(1, (len(rest) - len(colored)) / (len(colored) or 1)),
        led_stoppers=sum(not card[1].isdigit() and card[0] in numbered for card in colored),
        color_stoppers=sum(not card[1].isdigit() and card[0] == color for card in colored),
        one_turn_left=sum(card == WILD or card[1].isdigit() for card in rest) <= 1,
        reach=share(reach, reading.unseen),
        goes_on=again and ready,
        stalls=again and not ready,
        next_stuck=side * stuck * hands_over,
        stuck_and_ready=stuck * ready * hands_over,
        ready_for_reply=(1 - stuck) * share(reach, replies) * hands_over,
        color_unseen=share(matches, reading.unseen),
        next_wins=side * (1 - stuck) * (view.counts[replier] == 1 and not again),
        next_is_short=side / view.counts[replier] * (not again),
        leader_stuck=reading.chance_of_none(leader, matches) / view.counts[leader],
        hits_short=(face in (DRAW_TWO, WILD_FOUR) and opposed(view, neighbor)) / view.counts[neighbor],
    )
