"""The day's hand: its deal, each person's one try, and the ranking."""

import hmac
from datetime import date, timedelta

from core.cards import points_of
from core.shuffle import SEED_BYTES
from core.table.results import Ending
from core.table.state import DaysDeal, Table
from telegram_bot.games.calendar import day_of, start_of
from telegram_bot.storage.documents.daily import DailyStanding, DaysScores, DaysSecret, Try
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork

UNFINISHED = -10_000  # A win scores 1 and its points, and a loss minus the points left in hand.


def today(uow: UnitOfWork) -> str:
    return day_of(uow.wall_time).isoformat()


async def take_try(uow: UnitOfWork, person: Person) -> DaysDeal | None:
    """None if they have had today's."""
    day, secret = day_of(uow.wall_time), await uow.get(DaysSecret, today(uow))
    if not secret.seed:
        secret.seed, secret.salt = uow.random.randbytes(SEED_BYTES), uow.random.randbytes(SEED_BYTES)
    mark = hmac.digest(secret.salt, str(person.id).encode(), "sha256").hex()[:24]
    if await uow.find(Try, mark):
        return None
    uow.add(Try(mark, lasts=max(1, start_of(day + timedelta(1)) - uow.wall_time)))
    record = person.daily
    record.streak = record.streak + 1 if record.day == (day - timedelta(1)).isoformat() else 1
    record.day, record.score = secret.id, None
    return DaysDeal(secret.id, secret.seed)


async def count(uow: UnitOfWork, game: Game, why: Ending) -> None:
    """Call it when the table of a day's hand closes."""
    table = game.table
    if not table.days_deal or not table.host or why is Ending.FORGOTTEN:
        return
    person, scores = await uow.get(Person, table.host), await uow.get(DaysScores, table.days_deal.day)
    person.daily.score = score = _score(table) if why is Ending.WON else UNFINISHED
    scores.people[score] = scores.people.get(score, 0) + 1
    game.display.daily = await standing_of(uow, person)


async def standing_of(uow: UnitOfWork, person: Person) -> DailyStanding | None:
    """Among those who have finished the hand that this person last tried."""
    record = person.daily
    if record.score is None:
        return None
    people = (await uow.get(DaysScores, record.day)).people
    ahead = sum(count for score, count in people.items() if score > record.score)
    players = sum(people.values())
    rank = players if record.score == UNFINISHED else ahead + 1  # Giving up never comes first.
    return DailyStanding(record.day, record.score, rank, players, record.streak)


async def erase(uow: UnitOfWork, person: Person) -> None:
    score, scores = person.daily.score, await uow.find(DaysScores, person.daily.day)
    if scores and score is not None and score in scores.people:
        scores.people[score] -= 1
        scores.people = {score: count for score, count in scores.people.items() if count}


def days_since_a_try(person: Person, day: date) -> int | None:
    return (day - date.fromisoformat(person.daily.day)).days if person.daily.day else None


def _score(table: Table) -> int:
    assert table.play and table.play.result
    own = next(held for held in table.play.result.holdings if held.player == table.host)
    return 1 + own.earned if own.player in table.play.result.winners else -points_of(own.cards)
