"""The lesson's script: a whole hand, and then one-move puzzles for what it doesn't show.

The learner has seat 0. Their words for step N of a part are `lesson-PART-N` in locales/*/lesson.ftl.
"""

from typing import NamedTuple

from core.actions import DRAW, Action
from core.hand import start
from core.match import ONE_HAND, Match
from core.shuffle import SEED_BYTES
from core.state import Hand
from core.table.kinds import TableKind
from core.table.state import Human, Options, Play, Table
from core.table.view import HandView, hand_view
from locales import DEFAULT, words
from telegram_bot.storage.documents.game import Lesson
from telegram_bot.user_input import fold


class Part(NamedTuple):
    name: str
    pile: str
    hands: tuple[str, ...]
    moves: str
    dealer: int = 1

    @property
    def script(self) -> list[tuple[int, Action]]:
        return [(int(seat), action) for seat, action in map(str.split, self.moves.split(","))]


PARTS = (
    Part(
        "hand",
        "R6",
        ("R5 G7 R2 Bskip G3 Grev G4", "B5 G9 Y2 Gskip G6 Y9 R9", "G5 R9 B2 B3 G4 R8 Y8"),
        "0 R5, 1 B5, 2 G5, 0 G7, 1 G9, 2 R9, 0 R2, 1 Y2, 2 B2, 0 Bskip, 2 B3, 0 G3, 1 Gskip,"
        "0 uno, 0 Grev, 2 G4, 1 G6, 0 G4",
        dealer=2,
    ),
    Part("draw", "R5 B9", ("Y1 G3 B8", "Y4 Y6 G2"), "0 draw"),
    Part("two", "Y4", ("Y7 Y+2 G3 B8", "Y9"), "0 Y+2"),
    Part("wild", "B2", ("G1 G6 G8 W", "B4 B6 Y3"), "0 W/G"),
    Part("four", "R5", ("G5 B1 B7 W+4", "R2 Y8"), "0 W+4/B"),
    Part("challenge", "R5", ("G2 G9 B4", "W+4 R8 Y1"), "1 W+4/Y, 0 challenge", dealer=0),
    Part("catch", "G7", ("R3 Y6 G1", "G4 B2"), "1 G4, 0 catch", dealer=0),
    Part("symbol", "Bskip", ("Rskip", "W G+2 Y7"), "0 Rskip", dealer=0),
)

# By the move that a step wants: its other legal moves, each with the REASON of `lesson-worse-REASON`.
_WORSE = {
    "R5": {"R2": "points"},
    "G7": {"G3": "points", "G4": "points", "Grev": "early"},
    "uno": {"G4": "silent", "Grev": "silent"},
    "Grev": {"G4": "costly"},
    "G4": {DRAW: "last-card"},
    "Y+2": {"Y7": "lets-win", DRAW: "lets-win"},
    "W/G": dict.fromkeys(("W/R", "W/Y", "W/B"), "no-color"),
    "W+4/B": {"G5": "mild", "W+4/R": "no-color", "W+4/Y": "no-color", "W+4/G": "short-color"},
    "challenge": {"accept": "accept"},
    "catch": {"G1": "too-late", DRAW: "too-late"},
    "Rskip": {DRAW: "last-card"},
}


def why_worse(action: Action, wanted: Action) -> str | None:
    """The message that says why this legal move isn't the wanted one. None if no step offers it."""
    reason = ({DRAW: "draw"} | _WORSE.get(wanted, {})).get(action)
    return reason and f"lesson-worse-{reason}"


class Position(NamedTuple):
    hand: Hand
    view: HandView  # the learner's
    wanted: Action | None  # from the learner now; None once the part is solved


def position_of(lesson: Lesson) -> Position:
    """Play the script as far as the learner's own moves go."""
    part, t = PARTS[lesson.part], words(lesson.hand.language or DEFAULT)
    _, *others = t("sample-people").split()
    name = t("lesson-namesake", name=lesson.name) if fold(lesson.name) in others else lesson.name
    players = [Human(lesson.person, name), *(Human(-seat, other) for seat, other in enumerate(others, 1))]
    seats = [player.id for player in players[: len(part.hands)]]
    hands = [cards.split() for cards in part.hands]
    hand, opening = start(hands, part.pile.split(), part.dealer, frozenset(), bytes(SEED_BYTES))
    scores = dict.fromkeys(seats, 0)
    play = Play(
        Match(ONE_HAND, hand, seats, len(seats), part.dealer, scores, earlier_turns=lesson.first_step)
    )
    play.tell(*opening)
    own, wanted = iter(lesson.moves), None
    for seat, scripted in part.script:
        if (action := next(own, None) if seat == 0 else scripted) is None:
            wanted = scripted
            break
        play.tell(*play.match.act(seats[seat], action))
    by_id = {player.id: player for player in players}
    table = Table(
        lesson.id,
        lesson.person,
        Options(timer=0),
        t("lesson-title"),
        kind=TableKind.SOLO,
        players=dict(by_id),
        stage=play,
    )
    return Position(play.match.hand, hand_view(table, play, lesson.person), wanted)
