"""Who has lately played in each group."""

from core.table.events import Dealt, Opened, Seated, TableEvent
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Contest, Game
from telegram_bot.storage.documents.group import Group, Regular
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork

_COUNT_FOR = 14 * DAY
_MOST = 200
_MOST_IGNORED_CALLS = 3


class RegularsCalled(TableEvent, frozen=True):
    pass


async def listen(uow: UnitOfWork, game: Contest, events: list[TableEvent]) -> None:
    if not isinstance(game, Game) or not game.circle:
        return
    for event in (each for each in events if isinstance(each, Opened | Seated | Dealt)):
        group = await uow.get(Group, game.circle)
        if isinstance(event, Opened):
            game.display.has_regulars = bool(set(to_call(group, uow.now)) - {game.table.host})
        elif isinstance(event, Seated):
            if regular := group.regulars.get(event.person):
                group.regulars[event.person] = regular._replace(calls=0)
        else:
            others = [(id, each) for id, each in _lately(group, uow.now).items() if id not in game.people]
            group.regulars = dict([*others, *((id, Regular(uow.now)) for id in game.people)][-_MOST:])
            for id in game.people:
                (await uow.get(Person, id)).remember(group.id)


def to_call(group: Group, now: float) -> list[int]:
    return [id for id, regular in _lately(group, now).items() if regular.calls < _MOST_IGNORED_CALLS]


def note_call(group: Group, person: int) -> None:
    regular = group.regulars[person]
    group.regulars[person] = regular._replace(calls=regular.calls + 1)


def _lately(group: Group, now: float) -> dict[int, Regular]:
    return {id: regular for id, regular in group.regulars.items() if now - regular.played_at < _COUNT_FOR}
