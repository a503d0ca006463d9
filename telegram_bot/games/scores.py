"""Keeping score. It goes into the same commit as the winning move, so a result counts exactly once."""

from datetime import timedelta

from core.table.events import Credit, CupTableEnded, Forfeited, HandWon, TableEvent
from core.table.results import Tally
from telegram_bot.games import badges
from telegram_bot.games.calendar import in_tehran, week_of
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Champion, Score, Scores
from telegram_bot.storage.documents.person import Person, Stats
from telegram_bot.storage.unit_of_work import UnitOfWork

_CHAMPIONS_KEPT = 500


class Scored(TableEvent, frozen=True):
    """A hand has been added to everyone's figures."""

    hand: HandWon | CupTableEnded
    streaks: dict[int, int]  # wins in a row, by person
    badges: dict[int, list[str]]  # newly earned


async def listen(uow: UnitOfWork, game: Game, events: list[TableEvent]) -> None:
    for event in list(events):
        if isinstance(event, Forfeited):
            await count_hand(uow, game, [event.credit], event.contested)
        elif isinstance(event, HandWon | CupTableEnded):
            contested = event.result.contested if isinstance(event, HandWon) else event.contested
            streaks, earned = await count_hand(uow, game, event.credits, contested), {}
            for credit in event.credits:
                person = await uow.get(Person, credit.person)
                facts = badges.Facts(credit, person.stats, in_tehran(uow.wall_time).hour)
                earned[person.id] = badges.award(person.badges, facts)
            events.insert(
                events.index(event) + 1,
                Scored(event, streaks, {id: new for id, new in earned.items() if new}),
            )


async def count_hand(uow: UnitOfWork, game: Game, credits: list[Credit], contested: bool) -> dict[int, int]:
    await uow.fetch(Scores.key(game.group), *(Person.key(credit.person) for credit in credits))
    streaks = {}
    for credit in credits:
        person = await uow.get(Person, credit.person)
        person.note_game(game.id, uow.now)
        _add(stats := person.stats, credit)
        if game.table.alone:
            streaks[person.id] = stats.streak
        elif contested:
            streaks[person.id] = stats.streak_against_people = (stats.streak_against_people + 1) * credit.won
            person.remember(game.group)
            board = await board_of(uow, game.group)
            for scores in (board.weekly, board.total):
                old = scores.get(person.id, Score())
                scores[person.id] = Score(
                    credit.name, old.hands + 1, old.wins + credit.won, old.points + credit.points
                )
    return streaks


async def crown(uow: UnitOfWork, group: int, id: int, name: str) -> bool:
    """True if it is their first cup."""
    board, person = await board_of(uow, group), await uow.get(Person, id)
    board.champions = [*board.champions, Champion(id, name, uow.wall_time)][-_CHAMPIONS_KEPT:]
    person.remember(group)
    person.stats.cups += 1
    facts = badges.Facts(Credit(id, name, False, 0, Tally()), person.stats, in_tehran(uow.wall_time).hour)
    return bool(badges.award(person.badges, facts))


async def board_of(uow: UnitOfWork, group: int) -> Scores:
    board, week = await uow.get(Scores, group), week_of(uow.wall_time)
    if board.week < week.isoformat():
        was_last_week = board.week == (week - timedelta(7)).isoformat()
        best = max(
            (score.merit for score in board.weekly.values() if score.wins and was_last_week), default=None
        )
        board.last_weeks_best = [id for id, score in board.weekly.items() if score.merit == best]
        board.week, board.weekly = week.isoformat(), {}
    return board


def _add(stats: Stats, credit: Credit) -> None:
    stats.hands += 1
    stats.wins += credit.won
    stats.points += credit.points
    stats.streak = (stats.streak + 1) * credit.won
    stats.best_streak = max(stats.best_streak, stats.streak)
    stats.bluffs += credit.tally.bluffs
    stats.bluffs_exposed += len(credit.tally.exposed)
    stats.catches += credit.tally.catches
