"""What must hold at every moment of any match. A sample of house rules gets one seeded match each."""

import random
from collections import Counter
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from core.actions import ANY_TIME, card_of
from core.cards import COLORS, DECK, KINDS
from core.events import Event, Kind
from core.hand import play
from core.match import ONE_HAND, Match
from core.record import parse, replay
from core.referee import legal_actions, objection
from core.rules import Refused, Rule, plays_on
from core.view import view
from tests.core.arranged import sampled_rules

MOVES = 120
WORDS = ["draw", "pass", "accept", "challenge", "uno", "catch", "leave", "join"]
COLOR_CHOICES = [f"{word}/{color}" for word in ("color", "W", "W+4") for color in COLORS]


class Moment(NamedTuple):
    before: Match
    seat: int | None
    action: str
    events: list[Event]
    after: Match


def snapshot(match):
    old = match.hand  # Not `Hand.copy`, which is among the things tested.
    hand = replace(old, cards=[held[:] for held in old.cards], pile=old.pile[:], discards=old.discards[:])
    return replace(match, hand=hand, seats=match.seats[:], scores=dict(match.scores), moves=match.moves[:])


def choose(match, rng, drawing):
    if rng.random() < (0.03 if match.playing else 0.5):
        player = rng.randrange(13)
        no_seat = player in match.seats or objection(match.hand, len(match.seats), "join")
        if player in match.scores or match.target != ONE_HAND or not no_seat:
            return player, "leave" if player in match.scores else "join"
    if not match.playing:
        return None, "deal"
    options = [
        (match.seats[seat], action)
        for seat in match.hand.seats
        for action in legal_actions(match.hand, seat)
        if action != "leave"
    ]
    assert any(action not in ANY_TIME for player, action in options if player == match.on_turn), "stuck"
    return rng.choices(options, [drawing if action == "draw" else 1 for _, action in options])[0]


def random_match(number, rules):
    rng = random.Random(number)
    players = rng.choice((4, 6, 8, 10)) if Rule.TEAMS in rules else rng.randint(2, 10)
    target, drawing = rng.choice((ONE_HAND, 200, 500)), rng.choice((0.02, 0.02, 3))
    match, _ = Match.begin(list(range(players)), rng.randrange(players), rules, target, rng.randbytes(32))
    after = snapshot(match)
    for _ in range(MOVES):
        player, action = choose(match, rng, drawing)
        seat = match.seat_of(player)
        events = match.deal_next(rng.randbytes(32)) if action == "deal" else match.act(player, action)
        before, after = after, snapshot(match)
        yield Moment(before, seat, action, events, after)
        if match.over:
            return


@cache
def moments():
    return [moment for game in enumerate(sampled_rules(128)) for moment in random_match(*game)]


def every_action(hand):
    swaps = [f"{color}7/{seat}" for color in COLORS for seat in range(len(hand.cards) + 1)]
    return [*WORDS, *KINDS, *COLOR_CHOICES, *swaps]


def test_the_matches_reach_every_table_size_and_every_event_of_the_rules():
    told_by_the_table = {Kind.TIMED_OUT, Kind.STOOD_IN, Kind.CAME_BACK, Kind.NOW_HOSTS}
    assert {event.kind for moment in moments() for event in moment.events} == set(Kind) - told_by_the_table
    assert {moment.after.dealt for moment in moments()} == set(range(2, 11))


def test_there_are_always_the_same_108_cards():
    deck = sorted(DECK)
    for hand in (moment.after.hand for moment in moments()):
        assert sorted(card for cards in (*hand.cards, hand.pile, hand.discards) for card in cards) == deck


def test_only_a_player_with_one_card_has_called_or_can_be_caught():
    for hand in (moment.after.hand for moment in moments() if moment.after.playing):
        assert all(len(hand.cards[seat]) == 1 for seat in {*hand.called, hand.exposed} - {None})
        assert hand.exposed not in hand.called


def test_whoever_is_out_keeps_their_place_and_gets_no_card_turn_or_action():
    later = [moment for moment in moments() if moment.before.playing and moment.before.hand.places]
    assert {"leave", "draw"} <= {moment.action for moment in later}
    for before, _, _, _, after in later:
        out, hand = before.hand.places, after.hand
        assert hand.places[: len(out)] == out and hand.turn not in out
        assert not any(hand.cards[seat] or legal_actions(hand, seat) for seat in out)
        assert hand.winner == (None if len(hand.active) > 1 else out[0])


def test_only_play_on_gives_places_and_in_the_end_one_to_everyone_who_stayed():
    for before, _, _, _, after in moments():
        hand = after.hand
        if not plays_on(hand.rules):
            assert not hand.places
        elif before.playing and not after.playing:
            assert sorted(hand.places) == sorted({*hand.seats, *before.hand.places})


def test_the_legal_actions_are_the_accepted_ones_and_neither_kind_touches_the_old_hand():
    rng = random.Random(0)
    for moment in moments()[::13]:
        hand = snapshot(moment.after).hand
        for seat in {hand.turn, rng.randint(-1, len(hand.cards))}:
            accepted = []
            for action in every_action(hand):
                with suppress(Refused):
                    play(hand, seat, action)
                    accepted.append(action)
            assert Counter(accepted) == Counter(legal_actions(hand, seat))
        assert hand == moment.after.hand


def test_a_refusal_leaves_the_match_as_it_was():
    rng = random.Random(0)
    for moment in moments()[::3]:
        match = snapshot(moment.after)
        try:
            match.act(
                rng.randrange(13), rng.choice(WORDS if rng.random() < 0.5 else every_action(match.hand))
            )
        except Refused:
            assert match == moment.after


def test_a_view_is_the_same_however_the_hidden_cards_lie():
    rng = random.Random(0)
    for moment in moments()[::5]:
        hand = snapshot(moment.after).hand
        seat = rng.choice([None, *hand.seats])
        places = [hand.pile, *(held for other, held in enumerate(hand.cards) if other != seat)]
        hidden = [card for place in places for card in place]
        rng.shuffle(hidden)
        for place in places:
            place[:] = [hidden.pop() for _ in place]
        hand.seed, hand.looks = b"another", tuple(look for look in hand.looks if look.challenger == seat)
        if hand.four:
            hand.four = replace(hand.four, honest=not hand.four.honest, cards=())
        if seat != hand.turn:
            hand.drawn, hand.called_early = hand.drawn and hand.cards[hand.turn][-1], False
        assert view(hand, seat) == view(moment.after.hand, seat)


def test_an_event_names_no_card_but_the_one_laid_face_up():
    for moment in moments():
        laid = moment.after.hand.top if moment.action == "deal" else card_of(moment.action)
        assert [event.card for event in moment.events if event.card] == ([laid] if laid else [])


def test_drawing_a_playable_card_shows_the_others_nothing_yet():
    """But for what the rules take from them: a draw ends the chance to catch, and holds off jumping in."""
    draws = [moment for moment in moments() if moment.action == "draw" and moment.after.hand.drawn]
    assert draws
    for before, drawer, _, events, after in draws:
        assert (events, after.step) == ([], before.step)
        for seat in {None, *before.hand.seats} - {drawer}:
            seen = view(before.hand, seat)
            legal = ("leave",) if seen.legal else ()
            assert view(after.hand, seat) == replace(seen, exposed=None, legal=legal)


def test_a_record_replays_to_the_same_hand():
    endings = [moment for moment in moments() if moment.before.playing and not moment.after.playing]
    for match in (moment.after for moment in endings + moments()[::60] if moment.before.playing):
        record = match.record([str(player) for player in match.seats])
        played = replay(parse(msgspec.json.decode(msgspec.json.encode(record))))
        unrecorded = match.hand.places  # Whoever is out leaves the match without a move.
        gone = tuple(seat for seat in match.hand.gone if seat not in unrecorded)
        assert played.hand == replace(match.hand, gone=gone)
        assert not any(step.refusal for step in played.steps)


def test_a_match_survives_being_stored_as_json():
    for match in (moment.after for moment in moments()):
        stored = msgspec.json.decode(msgspec.json.encode(match), type=Match)
        assert stored == match
        assert list(stored.scores) == list(match.scores)  # Their order is the queue of newcomers.
