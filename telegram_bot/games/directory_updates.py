"""Keeps each group's, venue's and person's list of games up to date, from the events."""

from core.table.events import Closed, Dealt, Kicked, Moved, Opened, Seated, TableEvent
from core.table.results import ANONYMOUS
from telegram_bot.games.directory import host_of
from telegram_bot.storage.documents.game import Contest, CupGame, Game
from telegram_bot.storage.documents.group import Group, OpenGame
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.unit_of_work import UnitOfWork


async def listen(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
    for event in events:
        for id in _named_by(contest, event):
            if id is not None and id != ANONYMOUS:
                (await uow.get(Person, id)).note_game(contest.id, uow.now)
        if isinstance(event, Opened | Dealt | Closed) and contest.listed_in:
            _update(await uow.get(Group, contest.listed_in), contest, event)
        elif isinstance(event, Opened | Kicked | Closed) and isinstance(contest, Game) and contest.venue:
            venue = await uow.get(Venue, contest.venue)
            venue.game, venue.is_open, venue.removed = contest.id, contest.is_open, list(contest.table.kicked)


def _named_by(contest: Contest, event: TableEvent) -> list[int | None]:
    """Even if they never take a seat, /forget must find their names here."""
    match event, contest:
        case Opened(), Game(table=table):
            return [table.host, *table.absent]
        case Opened(), _:
            return [host_of(contest)]
        case Seated(person), _:
            return [person]
        case Kicked(by=by), _:
            return [by.id]
        case Closed(), CupGame(cup=cup):
            return [cup.stopped_by]
        case Closed(), Game(table=table) if table.closing and table.closing.by.id not in table.players:
            return [table.closing.by.id]
        case Moved(player), Game(table=table) if table.options.is_slow and table.human(player):
            return [player]  # A slow game may outlast the month for which it would be listed.
    return []


def _update(group: Group, contest: Contest, event: TableEvent) -> None:
    match event, contest:
        case Opened(), Game():
            group.tables.append(OpenGame(contest.topic, contest.id))
        case Opened(), CupGame():
            group.cups[contest.topic] = contest.id
        case Dealt(number=1), Game(table=table) if table.host:
            group.last_games[contest.topic] = contest.id
        case Closed(), _:
            group.tables = [game for game in group.tables if game.id != contest.id]
            group.cups = {topic: id for topic, id in group.cups.items() if id != contest.id}
