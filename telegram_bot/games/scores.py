"""Keeping score. It goes into the same commit as the winning move, so a result counts exactly once."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from core.table.events import Credit, Forfeited, HandWon, TableEvent
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Score, Scores
from telegram_bot.storage.documents.person import Person, Stats
from telegram_bot.storage.unit_of_work import UnitOfWork

_TEHRAN = ZoneInfo("Asia/Tehran")
_SATURDAY = 5


class Scored(TableEvent, frozen=True):
    """A won hand has been added to everyone's figures."""

    hand: HandWon
    streaks: dict[int, int]  # wins in a row, by person


async def listen(uow: UnitOfWork, game: Game, events: list[TableEvent]) -> None:
    for at, event in enumerate(events):
        if isinstance(event, HandWon):
            events.insert(
                at + 1, Scored(event, await count_hand(uow, game, event.credits, event.result.contested))
            )
        elif isinstance(event, Forfeited):
            await count_hand(uow, game, [event.credit], event.contested)


async def count_hand(uow: UnitOfWork, game: Game, credits: list[Credit], contested: bool) -> dict[int, int]:
    await uow.fetch(Scores.key(game.group), *(Person.key(credit.person) for credit in credits))
    streaks = {}
    for credit in credits:
        person = await uow.get(Person, credit.person)
        person.sit(game.id, uow.now)
        _add(person.stats, credit)
        if game.table.alone:
            streaks[person.id] = person.stats.streak
        elif contested:
            stats = person.stats
            streaks[person.id] = stats.streak_against_people = (stats.streak_against_people + 1) * credit.won
            person.remember(game.group)
            board = await board_of(uow, game.group)
            for scores in (board.weekly, board.total):
                old = scores.get(person.id, Score())
                scores[person.id] = Score(
                    credit.name, old.hands + 1, old.wins + credit.won, old.points + credit.points
                )
    return streaks


async def board_of(uow: UnitOfWork, group: int) -> Scores:
    board, week = await uow.get(Scores, group), week_of(uow.wall_time).isoformat()
    if board.week < week:
        board.week, board.weekly = week, {}
    return board


def week_of(now: float) -> date:
    """The Saturday on which this week began in Tehran."""
    today = datetime.fromtimestamp(now, _TEHRAN).date()
    return today - timedelta((today.weekday() - _SATURDAY) % 7)


def _add(stats: Stats, credit: Credit) -> None:
    stats.hands += 1
    stats.wins += credit.won
    stats.points += credit.points
    stats.streak = (stats.streak + 1) * credit.won
    stats.best_streak = max(stats.best_streak, stats.streak)
    stats.bluffs += credit.tally.bluffs
    stats.bluffs_exposed += len(credit.tally.exposed)
    stats.catches += credit.tally.catches
