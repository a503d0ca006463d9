"""The lesson's script: a whole hand, and then one-move puzzles for what it doesn't show.

The learner has seat 0. Their words for step N of a part are `lesson-PART-N` in locales/*/lesson.ftl.
"""

from typing import NamedTuple

from core.actions import Action


class Part(NamedTuple):
    name: str
    pile: str
    hands: tuple[str, ...]
    moves: str  # a learner's move that ends in "/" takes any color
    dealer: int = 1

    @property
    def script(self) -> list[tuple[int, Action]]:
        return [(int(seat), action) for seat, action in map(str.split, self.moves.split(","))]

    def step(self, played: int) -> int:
        """How many of the first `played` moves were the learner's."""
        return sum(seat == 0 for seat, _ in self.script[:played])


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
    Part("four", "R5", ("G5 B1 B7 W+4", "R2 Y8"), "0 W+4/"),
    Part("challenge", "R5", ("G2 G9 B4", "W+4 R8 Y1"), "1 W+4/Y, 0 challenge", dealer=0),
    Part("catch", "G7", ("R3 Y6 G1", "G4 B2"), "1 G4, 0 catch", dealer=0),
)
