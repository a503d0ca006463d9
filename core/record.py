"""A hand written down: how it began and every move. docs/records.md has the format."""

from collections import Counter

import msgspec
from msgspec import Struct

from core.actions import Action, is_action, is_seat
from core.cards import DECK, KINDS, WILD_FOUR, Card
from core.events import Event
from core.hand import deal, play, start
from core.rules import MAX_PLAYERS, MIN_PLAYERS, Reason, Refused, Rule, seating_fault
from core.shuffle import SEED_BYTES, fingerprint
from core.state import Hand

FORMAT = 1


class BadRecord(ValueError):
    """The record is malformed; the message names the cause."""


class Record(Struct, kw_only=True):
    format: int = FORMAT
    players: list[str]
    dealer: int
    rules: list[str] = []
    seed: str | None = None
    fingerprint: str | None = None
    hands: list[list[Card]]
    pile: list[Card]
    moves: list[str]


class Step(Struct, frozen=True):
    seat: int
    action: Action
    events: list[Event]
    refusal: Reason | None = None


class Replay(Struct, frozen=True):
    hand: Hand
    opening: list[Event]
    steps: list[Step]

    @property
    def history(self) -> list[Event]:
        return [*self.opening, *(event for step in self.steps for event in step.events)]


def written(players: list[str], dealer: int, rules: frozenset[Rule], seed: bytes, moves: list[str]) -> Record:
    """The record of a hand that was dealt from this seed."""
    hands, pile = deal(len(players), seed)
    return Record(
        players=players,
        dealer=dealer,
        rules=sorted(rule.value for rule in rules),
        seed=seed.hex(),
        fingerprint=fingerprint(seed),
        hands=hands,
        pile=pile,
        moves=moves,
    )


def parse(data: object) -> Record:
    """A record from decoded JSON."""
    if isinstance(data, dict) and isinstance(found := data.get("format"), int) and found > FORMAT:
        raise BadRecord(f"it has format {found}, from a newer unobaz; this one reads format {FORMAT}")
    try:
        return msgspec.convert(data, Record)
    except msgspec.ValidationError as error:
        raise BadRecord(str(error)) from None


def replay(record: Record) -> Replay:
    """Play the record through the engine. A refused move is noted, and the replay goes on."""
    rules = _rules(record)
    _check_table(record, rules)
    _check_cards(record)
    hand, opening = start(record.hands, record.pile, record.dealer, rules, _seed(record))
    steps = []
    for index, move in enumerate(record.moves):
        seat, action = _move(index, move)
        try:
            hand, events = play(hand, seat, action)
            steps.append(Step(seat, action, events))
        except Refused as refused:
            steps.append(Step(seat, action, [], refused.reason))
    return Replay(hand, opening, steps)


def _rules(record: Record) -> frozenset[Rule]:
    for name in record.rules:
        if name not in list(Rule):
            raise BadRecord(f"unknown rule {name[:40]!r}; the rules are {', '.join(Rule)}")
    return frozenset(map(Rule, record.rules))


def _check_table(record: Record, rules: frozenset[Rule]) -> None:
    count = len(record.players)
    if fault := seating_fault(count, rules):
        allowed = "4, 6, 8 or 10" if fault is Reason.UNEVEN_TEAMS else f"{MIN_PLAYERS} to {MAX_PLAYERS}"
        raise BadRecord(f"this game takes {allowed} players, not {count}")
    if len(record.hands) != count:
        raise BadRecord(f"{count} players but {len(record.hands)} hands")
    if not 0 <= record.dealer < count:
        raise BadRecord(f"the dealer is {record.dealer}, but the seats are 0 to {count - 1}")
    if not all(record.hands):
        raise BadRecord(f"seat {record.hands.index([])} has no cards")


def _check_cards(record: Record) -> None:
    held = Counter(card for cards in record.hands for card in cards)
    for card, count in (held + Counter(record.pile)).items():
        if card not in KINDS:
            raise BadRecord(f"unknown card {card[:40]!r}")
        if count > DECK.count(card):
            raise BadRecord(f"{card} appears {count} times, but the deck has {DECK.count(card)}")
    if not record.pile or set(Counter(DECK) - held) == {WILD_FOUR}:
        raise BadRecord("the pile has no card to turn up")


def _seed(record: Record) -> bytes:
    """The seed, once it is shown to give the fingerprint and the deal. An arranged hand has zeros."""
    if record.seed is None:
        if record.fingerprint is not None:
            raise BadRecord("it has a fingerprint but no seed to check it against")
        return bytes(SEED_BYTES)
    try:
        seed = bytes.fromhex(record.seed)
    except ValueError:
        seed = b""
    if len(seed) != SEED_BYTES:
        raise BadRecord(f"the seed must be {SEED_BYTES * 2} hex digits")
    if record.fingerprint not in (None, fingerprint(seed)):
        raise BadRecord(f"the seed does not match the fingerprint: it gives {fingerprint(seed)}")
    if deal(len(record.players), seed) != (record.hands, record.pile):
        raise BadRecord("the hands and the pile are not the ones that the seed deals")
    return seed


def _move(index: int, move: str) -> tuple[int, Action]:
    seat, _, action = move.partition(" ")
    if not is_seat(seat.removeprefix("-")) or not action:
        raise BadRecord(f'move {index} is {move[:40]!r}, not "SEAT ACTION"')
    if not is_action(action):
        raise BadRecord(f"move {index} has the unknown action {action[:40]!r}")
    return int(seat), action
