"""Playing a game out in few moves: at each table, everyone helps whoever holds the fewest cards."""

from core.actions import card_of
from core.cards import face_of, is_wild
from tests.scenery import cards_in, data_for, turn_words

_PAUSE = 1.2


async def play(stage, people, until):
    for _ in range(1000):
        if until():
            return
        hands = {person: hand for person in people if (hand := stage.hand(person))}
        for person, hand in hands.items():
            if turn_words(hand):
                person.tap(hand, data_for(hand, helpful(hand, hands.values())))
        await stage.wait(_PAUSE)
    raise AssertionError("the game never got there")


async def play_hand(stage, people):
    """Until no hand is left on any screen."""
    await play(stage, people, lambda: not any(map(stage.hand, people)))
    await stage.wait()


def helpful(hand, others):
    """The word to tap in this hand. `others` has its table's hands, itself among them."""
    table = [other for other in others if _game(other) == _game(hand)]
    leader = min(table, key=lambda other: len(cards_in(other)) or 200)
    return max(turn_words(hand), key=_worth(cards_in(leader), hand is leader))


def _game(hand):
    return data_for(hand, "uno").partition(":")[0]


def _worth(leaders_cards, is_leader):
    def worth(word):
        card = card_of(word.removeprefix("pick/"))
        if not card and not word.startswith("color/"):
            return -1 if word == "challenge" else 0
        color = card[0] if card and not is_wild(card) else word.rpartition("/")[2]
        fits = sum(held[0] == color for held in leaders_cards)
        if is_leader:  # A wild is best kept for last.
            return 1 + fits
        if card and "+" in card:
            return 0.5
        return 1 + (fits or any(card and face_of(held) == face_of(card) for held in leaders_cards))

    return worth
