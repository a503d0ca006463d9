"""What each hint's sentence claims, checked in the engine with every card in sight."""

import random
from collections import defaultdict
from functools import cache

import pytest

from core.actions import ANY_TIME, card_of
from core.computer import Hint, Level, Why, choose, hint
from core.hand import deal, play, start
from core.referee import legal_actions
from core.rules import Rule
from core.view import view
from locales import LANGUAGES, words
from telegram_bot.screens.cards import card_name
from tests.core.arranged import sampled_rules
from tests.core.test_computer import decisions, position


def moves(hand, seat):
    return [action for action in legal_actions(hand, seat) if action not in ANY_TIME]


def plays(hand, seat):
    return [action for action in moves(hand, seat) if card_of(action)]


def fitting(hand, seat):
    """The kinds of card that match, even if a draw has ruled them out."""
    held = set(hand.cards[seat])
    if Rule.NO_BLUFF in hand.rules and any(card[0] == hand.color for card in held):
        held.discard("W+4")
    face = None if hand.top[0] == "W" else hand.top[1:]
    return {card for card in held if card[0] in ("W", hand.color) or card[1:] == face}


def runs_out(hand, seat):
    """Whether this seat goes out before any other can play a card, however they answer a penalty."""
    if hand.winner is not None:
        return not hand.cards[seat]
    if any(plays(hand, other) for other in hand.seats if other != seat):
        return False
    if hand.turn == seat:
        return any(runs_out(play(hand, seat, move)[0], seat) for move in plays(hand, seat))
    answers = moves(hand, hand.turn)
    return hand.penalty and all(runs_out(play(hand, hand.turn, one)[0], seat) for one in answers)


class Advised:
    """A position, the advised move, and what comes of it. Each `Why` has a method for its claim."""

    def __init__(self, hand, move):
        self.hand, self.seat, self.move, self.card = hand, hand.turn, move, card_of(move)
        self.held, self.next = hand.cards[self.seat], hand.after(self.seat)
        self.then = self.after(move)
        self.left = self.then.cards[self.seat]
        # The same, once a waiting penalty has been accepted.
        self.paid = play(self.then, self.then.turn, "accept")[0] if self.then.penalty else self.then

    def after(self, move):
        return play(self.hand, self.seat, move)[0]

    def catch(self):
        other = self.hand.exposed
        counts = len(self.hand.cards[other]), len(self.then.cards[other])
        return self.hand.opposed(self.seat, other) and counts == (1, 3)

    def call(self):
        silent = [self.hand, *map(self.after, plays(self.hand, self.seat))]
        return self.move == "uno" and any(hand.exposed == self.seat for hand in silent)

    def call_anyway(self):
        return self.move == "uno" and len(self.held) == 2 and self.left == self.held

    def challenge(self):
        return self.move == "challenge" and self.hand.opposed(self.seat, self.hand.four.seat)

    def accept(self):
        doubted = self.after("challenge")
        extra = len(doubted.cards[self.seat]) - len(self.left)
        none_left = not doubted.pile and len(doubted.discards) == 1
        return self.move == "accept" and (extra == 2 or none_left or not self.hand.four.honest)

    def no_answer(self):
        return moves(self.hand, self.seat) == ["accept"]

    def nothing_fits(self):
        return not fitting(self.hand, self.seat)

    def would_bluff(self):
        bluffs = [Advised(self.hand, move) for move in plays(self.hand, self.seat)]
        return not self.card and bluffs and all(one.card == "W+4" and one.bluff() for one in bluffs)

    def bad_swap(self):
        sizes = [len(self.after(move).cards[self.seat]) for move in plays(self.hand, self.seat)]
        return not self.card and min(sizes) > len(self.held) - 1

    def last_card(self):
        return self.then.winner == self.seat or self.then.places == (self.seat,)

    def take_place(self):
        return not self.left and self.seat in self.then.places[1:]

    def run_out(self):
        return runs_out(self.then, self.seat)

    def pass_it_on(self):
        taken = len(self.paid.cards[self.next]) - len(self.hand.cards[self.next])
        none_left = not self.paid.pile and len(self.paid.discards) == 1
        return self.hand.penalty and taken > (0 if none_left else self.hand.penalty)

    def smaller_hand(self):
        return len(self.left) < len(self.held) - 1

    def bluff(self):
        return len(play(self.then, self.next, "challenge")[0].cards[self.seat]) == len(self.left) + 4

    def stop_them(self):
        short = self.hand.opposed(self.seat, self.next) and len(self.hand.cards[self.next]) <= 2
        return short and self.paid.turn != self.next

    def play_again(self):
        return self.paid.turn == self.seat and plays(self.paid, self.seat)

    def only_card(self):
        return fitting(self.hand, self.seat) == {self.card}

    def they_lack(self):
        return self.card and self.hand.opposed(self.seat, self.paid.turn)

    def long_color(self):
        return self.keeps_hand() and any(card[0] == self.then.color for card in self.left)

    def save_wild(self):
        return self.card and self.keeps_hand() and "W" in self.left

    def save_four(self):
        return self.card and self.keeps_hand() and "W+4" in self.left

    def best_left(self):
        return len(moves(self.hand, self.seat)) > 1

    def keeps_hand(self):
        return sorted(self.held) == sorted(filter(None, [*self.left, self.card]))


@cache
def hints():
    found = defaultdict(list)
    for hand, history, seat, _, _ in decisions():
        if seat == hand.turn:
            advice = hint(view(hand, seat), history)
            found[advice.why].append(Advised(hand, advice.action))
    return found


def random_turns(seed, rules):
    """Any legal move, so there are draws by choice and hands that no computer would have."""
    rng = random.Random(seed)
    secret = rng.randbytes(32)
    hand, history = start(*deal(4 if Rule.TEAMS in rules else rng.randint(2, 5), secret), 0, rules, secret)
    for _ in range(150):
        if hand.winner is not None:
            return
        yield hand, history
        hand, events = play(hand, hand.turn, rng.choice(moves(hand, hand.turn)))
        history = history + events


def test_a_hint_passes_over_a_playable_card_only_for_a_true_and_concrete_reason():
    reasons, cards_instead = set(), 0
    for seed, rules in enumerate(sampled_rules(100)):
        for hand, history in random_turns(seed, rules):
            if not plays(hand, hand.turn):
                continue
            seen = view(hand, hand.turn)
            advice = hint(seen, history)
            if advice.action in ("draw", "pass"):
                reasons.add(advice.why)
            elif choose(seen, history, Level.STRONG, random.Random(0)) in ("draw", "pass"):
                cards_instead += 1
            else:
                continue
            assert getattr(Advised(hand, advice.action), advice.why)(), (seed, advice, seen)
    assert reasons == {Why.BAD_SWAP, Why.WOULD_BLUFF} and cards_instead


def test_a_drawn_four_that_would_be_a_bluff_is_kept_for_that_reason():
    table = "R5 W+4", "R1 G2 G3", "B1 B2 B3 B4 B6 B7 B8"
    assert hint(*position(*table, moves="0 draw")) == Hint("pass", Why.WOULD_BLUFF)


def test_no_hint_says_only_that_a_card_will_be_useful_later():
    assert not hints()[Why.HOLD_BACK]


@pytest.mark.parametrize("why", [why for why in Why if why not in (Why.HOLD_BACK, Why.WOULD_BLUFF)])
def test_what_a_reason_claims_is_true_of_the_position(why):
    # The engine itself pays a penalty that has no answer.
    assert hints()[why] or why is Why.NO_ANSWER
    for one in hints()[why]:
        assert getattr(one, why)(), (one.move, view(one.hand, one.seat))


def test_an_opponent_who_probably_has_nothing_mostly_has_nothing():
    stuck = [not fitting(one.paid, one.paid.turn) for one in hints()[Why.THEY_LACK]]
    assert sum(stuck) > len(stuck) / 2


def test_a_run_is_not_promised_where_an_opponent_can_jump_into_it():
    table = "R5", "Rskip Gskip G1", "Rskip B2 B3"
    assert hint(*position(*table)).why is Why.RUN_OUT
    assert hint(*position(*table, rules="jump_in")).why is Why.PLAY_AGAIN


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_card_to_save_is_called_by_its_name(language):
    t = words(language)
    for message, card in (("hint-save-wild", "W"), ("hint-save-four", "W+4")):
        assert " ".join(card_name(t, card).split()[1:]) in t(message)
