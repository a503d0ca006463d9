"""A cup as one viewer is shown it. A screen reads this and nothing else of the cup."""

from msgspec import Struct

from core.cup.state import Cup, CupTable, Stage
from core.table.results import Ending
from core.table.state import Options


class CupView(Struct, frozen=True):
    id: str
    viewer: int | None  # None for an onlooker
    title: str
    stage: Stage
    host: int | None
    options: Options
    names: dict[int, str]
    entrants: tuple[int, ...]
    started_with: int
    rounds: tuple[tuple[CupTable, ...], ...]
    due_at: float | None  # when the round or the break ends
    set_for: float
    is_for_later: bool
    champion: int | None
    ending: Ending | None
    stopped_by: int | None
    is_weekly: bool
    has_a_next_week: bool  # once it is over

    @property
    def tables(self) -> tuple[CupTable, ...]:
        return self.rounds[-1] if self.rounds else ()

    @property
    def is_at_final(self) -> bool:
        return len(self.tables) == 1

    def has_played(self, person: int) -> bool:
        return any(person in table.players for tables in self.rounds for table in tables)


def view(cup: Cup, viewer: int | None = None) -> CupView:
    """During the sign-up an entrant's view leaves out the others, so that an arrival changes only two."""
    is_own_sign_up = cup.stage is Stage.SIGN_UP and viewer in cup.entrants
    shown = [viewer, cup.host] if is_own_sign_up else cup.names
    return CupView(
        id=cup.id,
        viewer=viewer,
        title=cup.title,
        stage=cup.stage,
        host=cup.host,
        options=cup.options,
        names={id: name for id, name in cup.names.items() if id in shown},
        entrants=tuple(id for id in cup.entrants if id in shown),
        started_with=cup.started_with,
        rounds=tuple(map(tuple, cup.rounds)),
        due_at=cup.due_at if cup.rounds else None,
        set_for=cup.set_for,
        is_for_later=cup.is_for_later,
        champion=cup.champion,
        ending=cup.ending,
        stopped_by=cup.stopped_by,
        is_weekly=bool(cup.weekly),
        has_a_next_week=bool(cup.next_week),
    )
