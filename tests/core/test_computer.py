import random
from functools import cache

import pytest
from msgspec.structs import replace

from benchmarks.strength import Computer, RandomPlayer, wins
from core.actions import card_of
from core.cards import COLORS, KINDS, is_wild
from core.computer import Hint, Level, Why, choose, hint
from core.computer.cardsets import COPIES, OF_COLOR, matching
from core.computer.features import Features
from core.computer.reading import Reading
from core.computer.weights import CROWD, DUEL
from core.events import Event, Kind
from core.hand import deal, play, start
from core.referee import against_card, legal_actions
from core.rules import Rule
from core.view import view
from locales import LANGUAGES, words
from tests.core.arranged import all_but, arranged, sampled_rules

LONGEST_HAND = 3000
SEEDS = range(100)


def position(pile, *hands, moves="", rules=""):
    """The view of the seat on turn, and the history. `moves` are separated by commas."""
    opening = arranged(pile, *hands, rules=rules)
    now = opening.after(*filter(None, moves.split(",")))
    return view(now.hand, now.turn), opening.events + now.events


def strong(seen, history):
    return choose(seen, history, Level.STRONG, random.Random(0))


def choices(seen, history, level):
    return [choose(seen, history, level, random.Random(seed)) for seed in SEEDS]


def computers_play(number, rules):
    """One hand seeded by its number. Now and then someone leaves or joins."""
    rng = random.Random(number)
    players = rng.choice((4, 4, 6, 10)) if Rule.TEAMS in rules else rng.choice((2, 2, 3, 4, 10))
    levels = rng.choice(([Level.STRONG] * 2, [Level.EASY] * 2, list(Level)))
    seed = rng.randbytes(32)
    hand, history = start(*deal(players, seed), rng.randrange(players), rules, seed)
    for _ in range(LONGEST_HAND):
        if hand.winner is not None:
            return
        if rng.random() < 0.004:
            seat = rng.choice([rng.choice(hand.seats), len(hand.cards)])
            action = next((word for word in legal_actions(hand, seat) if word in ("leave", "join")), None)
        else:
            seat = hand.turn if rng.random() < 0.7 else rng.choice(hand.seats)
            action = choose(view(hand, seat), history, levels[seat % 2], rng)
            yield hand, history, seat, levels[seat % 2], action
        if action:
            hand, events = play(hand, seat, action)
            history = history + events
    pytest.fail(f"hand {number} did not end")


@cache
def decisions():
    return [decision for game in enumerate(sampled_rules(100)) for decision in computers_play(*game)]


def test_every_hand_ends_under_any_rules_and_every_choice_is_legal():
    for hand, _, seat, _, action in decisions():
        assert action not in ("leave", "join")
        assert action in legal_actions(hand, seat) or (action is None and seat != hand.turn)


def test_shuffling_the_cards_it_cannot_see_never_changes_its_choice():
    rng = random.Random(0)
    for hand, history, seat, level, _ in decisions()[::7]:
        other = hand.copy()
        places = [other.pile, *(held for owner, held in enumerate(other.cards) if owner != seat)]
        hidden = [card for place in places for card in place]
        rng.shuffle(hidden)
        for place in places:
            place[:] = [hidden.pop() for _ in place]
        other.seed = b"another"
        if other.four:
            other.four = replace(other.four, honest=not other.four.honest, cards=())
        real, shuffled = (choose(view(one, seat), history, level, random.Random(1)) for one in (hand, other))
        assert real == shuffled


def test_the_hint_is_the_strong_move_or_a_card_in_place_of_a_draw_by_choice():
    asked = [one for one in decisions() if one[3] is Level.STRONG and one[2] == one[0].turn]
    for hand, history, seat, _, action in asked[::5]:
        seen = view(hand, seat)
        advice, plays = hint(seen, history), [move for move in seen.legal if card_of(move)]
        if action in ("draw", "pass") and plays and advice.why not in (Why.BAD_SWAP, Why.WOULD_BLUFF):
            assert advice.action in plays or (advice.action == "uno" and len(seen.cards) == 2)
        else:
            assert advice.action == action


def test_strong_always_calls_and_easy_forgets_now_and_then():
    seen, history = position("R5", "R1 G2", "B1 B2")
    assert set(choices(seen, history, Level.STRONG)) == {"uno"}
    assert 5 < choices(seen, history, Level.EASY).count("R1") < 40
    for hand, _, seat, level, action in decisions():
        if level is Level.STRONG and seat == hand.turn and len(hand.cards[seat]) == 2:
            assert play(hand, seat, action)[0].exposed != seat


def test_easy_does_not_call_once_it_has_forgotten_but_strong_calls_for_a_seat_it_takes_over():
    forgot = view(arranged("R5", "R1 G2", "B1 B2").after("0 R1").hand, 0)
    assert set(choices(forgot, [], Level.EASY)) == {None}
    assert strong(forgot, []) == "uno"


@pytest.mark.parametrize("seat", [1, 3])
def test_strong_always_catches_and_easy_misses_some(seat):
    seen = view(arranged("R5", "R1 G2", "B3 B4 B5", "Y1", "Y2").after("0 R1").hand, seat)
    assert set(choices(seen, [], Level.STRONG)) == {"catch"}
    assert 20 < choices(seen, [], Level.EASY).count("catch") < 80


@pytest.mark.parametrize("level", Level)
def test_it_never_catches_a_partner(level):
    hand = arranged("R5", "R1 G2", "B3", "Y1", "Y2", rules="teams").after("0 R1").hand
    assert set(choices(view(hand, 2), [], level)) == {None}


@pytest.mark.parametrize("level", Level)
def test_it_does_nothing_once_the_hand_is_won(level):
    assert set(choices(view(arranged("R5", "R1", "B3").after("0 R1").hand, 1), [], level)) == {None}


def test_it_jumps_in_unless_that_trades_its_hand_for_a_larger_one():
    for rules, expected in (("jump_in", "R7"), ("jump_in seven_zero", None)):
        assert strong(view(arranged("R7", "B1 B2 B3 B4", "R7 G1 G2", rules=rules).hand, 1), []) == expected


@pytest.mark.parametrize(
    ("table", "moves", "rules", "action", "why"),
    [
        ("R5, R1, B1 B2", "", "", "R1", Why.LAST_CARD),
        ("R5, R1 G2, B1 B2", "", "", "uno", Why.CALL),
        ("R5, R1 G2, B1 B2 B3", "0 R1", "", "catch", Why.CATCH),
        ("R5, G1 G2 G3, B1 B2", "", "", "draw", Why.NOTHING_FITS),
        ("R5, R1 G2 G3, B1 B2", "", "", "R1", Why.ONLY_CARD),
        ("R5, R1 W G2 G3 B4, B1 B2 Y3 Y4 Y6", "", "", "R1", Why.SAVE_WILD),
        ("R5, R1 Rskip Gskip G+2 R+2, B1 B2", "", "", "Rskip", Why.RUN_OUT),
        ("R5, R1 R+2 G3 B4, B1, Y1 Y2 Y3 Y4", "", "", "R+2", Why.STOP_THEM),
        ("W, G1 G2 G3 G4 B4, B1 B2 Y3 Y4 Y6", "", "", "color/G", Why.LONG_COLOR),
        ("R5, R+2 R1 R2, G+2 G1 G2", "0 R+2", "stacking", "G+2", Why.PASS_IT_ON),
        ("R5, R+2 R1 R2, W+4 G1 G2", "0 R+2", "stack_any", "W+4/G", Why.PASS_IT_ON),
        ("R5, R+2 R1 R2, W+4 G+2 G2", "0 R+2", "stack_any", "G+2", Why.PASS_IT_ON),
        ("R5, R1, W, B1, B2", "0 R1", "play_on", "W/R", Why.TAKE_PLACE),
        ("R5, R1, Rrev Grev G1, B1 B2", "0 R1", "play_on", "Rrev", Why.RUN_OUT),
        ("R5, R1, R0 R2 G3 G4, B1 B2 B3 B4, Y1", "0 R1", "play_on seven_zero", "R0", Why.SMALLER_HAND),
        ("R5, R7 R1 G2 G3 G4, B1 B2 B3, Y1, Y2 Y3", "", "seven_zero", "R7/2", Why.SMALLER_HAND),
        ("R5, R7 G1 G2 G3 G4, B1 B2, Y1, Y2 Y3 Y4", "", "seven_zero teams", "R7/1", Why.SMALLER_HAND),
        ("R5, R0 R1 R2 G3 G4, B1 B2 B3 B4, Y1", "", "seven_zero", "R0", Why.SMALLER_HAND),
        ("R5, R7 G1 G2, B1 B2 B3 B4 B5 B6 B7 B8", "", "seven_zero", "draw", Why.BAD_SWAP),
        ("R5, R1 W+4 G2 G3 B4, B1 B2 Y3 Y4 Y6", "", "", "R1", Why.SAVE_FOUR),
        ("R5, R7 G1, B1", "", "seven_zero", "uno", Why.CALL_ANYWAY),
        ("R5, W+4 G1 G2, B1 B2 B3", "0 W+4/G", "", "accept", Why.ACCEPT),
        ("R5, W+4 G1 G2 G3 G4 G5 G6 G7 G8 G9 Y1 Y2, B1 B2", "0 W+4/G", "", "challenge", Why.CHALLENGE),
    ],
)
def test_judgments_and_their_reasons(table, moves, rules, action, why):
    assert hint(*position(*table.split(","), moves=moves, rules=rules)) == Hint(action, why)


def test_it_names_the_color_that_an_opponent_has_shown_to_lack():
    for lacked in "RB":
        table = f"{lacked}5 Y9", f"{lacked}1 W R2 B2", "G7"
        seen, history = position(*table, moves=f"0 {lacked}1, 1 draw")
        reading = Reading(seen, history)
        assert [color for color in COLORS if reading.chance_of_none(1, OF_COLOR[color]) == 1] == [lacked]
        wilds = replace(seen, legal=("W/R", "W/B"))
        assert strong(wilds, history) == f"W/{lacked}"


def test_it_forgets_what_a_player_seemed_to_lack_when_they_drew_by_choice():
    moves = "0 R1, 1 draw, 0 R2, 1 R8"
    seen, history = position("R5 Y9", "R1 R2 G3 G4", "R8 R9 B7", moves=moves)
    assert Reading(seen, history).chance_of_none(1, OF_COLOR["R"]) < 0.7


def test_it_counts_the_cards_seen_and_counts_them_back_in_at_a_reshuffle():
    table = "R5", "R1 G1 G3", all_but("R5 R1 G1 G3")
    assert not Reading(*position(*table, moves="0 R1, 1 R5")).unseen & COPIES["R5"]
    seen, history = position(*table, moves="0 R1, 1 R5, 0 draw, 0 pass, 1 R2")
    assert Reading(seen, history).unseen.bit_count() == 108 - len(["R5", "R2", *seen.cards])


def test_it_does_not_challenge_a_player_who_has_shown_to_lack_the_color():
    table = "R5 Y9", "G1 G2 G3 G4 G6 G7 G8 G9 Y2 Y3 W+4", "R1 B2 B3"
    seen, history = position(*table, moves="0 draw, 1 R1, 0 W+4/G")
    assert strong(seen, history) == "accept"


def test_it_challenges_a_known_bluffer_where_it_would_trust_a_stranger():
    seen, history = position("R5", "W+4 G1 G2 G3 G4", "B1 B2 B3", moves="0 W+4/G")
    assert strong(seen, history) == "accept"
    assert strong(seen, [Event(Kind.BLUFF_EXPOSED, 1, other=0), *history]) == "challenge"


def test_it_notices_a_bluff_that_nobody_challenged():
    seen, history = position("R5", "W+4 R1 G2 G3", "B1 B2 B3", moves="0 W+4/R, 1 accept, 0 R1")
    assert Reading(seen, history).memory.bluffs[0].rate > Reading(seen, []).memory.bluffs[0].rate


def test_a_four_that_cannot_be_challenged_teaches_it_nothing_about_bluffs_or_challenges():
    answer = position("R5", "R+2 B1", "W+4 R1 G2", moves="0 R+2, 1 W+4/R, 1 R1", rules="stack_any")
    last = position("R5", "W+4", "B1", "B2", moves="0 W+4/R", rules="play_on")
    for memory in (Reading(*answer).memory, Reading(*last).memory):
        assert not memory.bluffs and not memory.challenges


def test_it_bluffs_to_stop_a_stranger_from_going_out_but_not_someone_who_challenges():
    seen, history = position("R5", "W+4 R1 G2 G3", "B1", "Y1 Y2 Y3 Y4 Y5")
    assert hint(seen, history) == Hint("W+4/G", Why.BLUFF)
    assert strong(seen, [Event(Kind.CHALLENGE_FAILED, 1, other=2), *history]) == "R1"


def test_it_does_not_bluff_without_need():
    assert strong(*position("R5", "W+4 R1 G2 G3 B4", "B1 B2 B3 Y4 Y5 Y6")) == "R1"


def test_it_keeps_a_drawn_card_rather_than_bluff_someone_who_challenges():
    seen, history = position("R5 W+4", "R1 G1 G2 G3 G4 G5 G6 G7", "B1", moves="0 draw")
    assert strong(seen, [Event(Kind.CHALLENGE_FAILED, 1, other=0), *history]) == "pass"


def test_its_idea_of_a_match_is_the_referees():
    hand = arranged("R5", " ".join(KINDS), "G1").hand
    for top in KINDS:
        for color in COLORS if is_wild(top) else top[0]:
            now = replace(hand, discards=[top], color=color)
            allowed = [card for card in KINDS if not is_wild(card) and not against_card(now, 0, card)]
            assert matching(top, color) == sum(COPIES[card] for card in allowed)


def test_the_weights_are_in_the_order_of_the_features():
    assert tuple(DUEL) == tuple(CROWD) == Features._fields


def test_strong_beats_random_play():
    assert sum(wins(Computer(Level.STRONG), RandomPlayer(), 2, number, "test") for number in range(300)) > 180


def test_a_hint_is_only_for_the_seat_on_turn():
    with pytest.raises(ValueError, match="seat on turn"):
        hint(view(arranged("R5", "R1", "B1").hand, 1), [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_sentence_that_leaves_room_in_a_toast(language):
    assert all(0 < len(words(language)(f"hint-{why.replace('_', '-')}")) <= 100 for why in Why)
