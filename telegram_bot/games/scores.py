"""Keeping score. It goes into the same commit as the winning move, so a result counts exactly once."""

from datetime import timedelta

from core.table.events import Closed, Credit, CupTableEnded, Forfeited, HandWon, TableEvent
from core.table.results import Counts, Tally
from telegram_bot.games import badges, daily, rivals
from telegram_bot.games.calendar import in_tehran, week_of
from telegram_bot.storage.documents.game import Contest, CupGame, Game
from telegram_bot.storage.documents.group import Champion, Score, Scores
from telegram_bot.storage.documents.person import Person, Stats
from telegram_bot.storage.unit_of_work import UnitOfWork

_CHAMPIONS_KEPT = 500


class Scored(TableEvent, frozen=True):
    """A hand has been added to everyone's figures."""

    hand: HandWon | CupTableEnded
    streaks: dict[int, int]  # wins in a row, by person
    badges: dict[int, list[str]]  # newly earned


async def counted(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> list[TableEvent]:
    """Adds what these events earn to everyone's figures. Returns them, with a `Scored` after each hand."""
    result = []
    for event in events:
        result.append(event)
        match event, contest:
            case Forfeited(credit, contested), Game() as game:
                await count_hand(uow, game, [credit], contested)
            case HandWon() | CupTableEnded() as hand, Game() as game:
                result.append(await _score(uow, game, hand))
            case Closed(why), Game() as game:
                await daily.count(uow, game, why)
            case Closed(), CupGame(cup=cup) as stored if cup.champion is not None:
                stored.ended_at = uow.wall_time
                stored.is_first_cup = await crown(uow, stored.circle, cup.champion, cup.names[cup.champion])
    return result


async def _score(uow: UnitOfWork, game: Game, hand: HandWon | CupTableEnded) -> Scored:
    contested = hand.result.counts is Counts.FULLY
    streaks, earned = await count_hand(uow, game, hand.credits, contested), {}
    for credit in hand.credits:
        person = await uow.get(Person, credit.person)
        facts = badges.Facts(credit, person.stats, in_tehran(uow.wall_time).hour)
        if new := badges.award(person.badges, facts):
            earned[person.id] = new
    game.display.earned = earned
    if contested and game.circle:
        await rivals.count(uow, game.circle, hand)
    return Scored(hand, streaks, earned)


async def count_hand(uow: UnitOfWork, game: Game, credits: list[Credit], contested: bool) -> dict[int, int]:
    await uow.fetch(Scores.key(game.leaderboard), *(Person.key(credit.person) for credit in credits))
    streaks = {}
    for credit in credits:
        person = await uow.get(Person, credit.person)
        person.note_game(game.id, uow.now)
        _add(stats := person.stats, credit)
        if not game.table.terms.is_shared:
            streaks[person.id] = stats.streak
        elif contested:
            stats.streak_against_people = stats.streak_against_people + 1 if credit.won else 0
            streaks[person.id] = stats.streak_against_people
            if game.leaderboard:
                person.remember_leaderboard(game.leaderboard)
                _enter(await board_of(uow, game.leaderboard), credit)
    if game.leaderboard and not game.circle:  # Its chat has no /top, so each result shows how they stand.
        total = (await board_of(uow, game.leaderboard)).total
        game.display.wins = {id: total[id].wins for id in game.table.players if id in total}
    return streaks


def _enter(board: Scores, credit: Credit) -> None:
    for scores in (board.weekly, board.total):
        score = scores.setdefault(credit.person, Score())
        score.name = credit.name
        score.hands += 1
        score.wins += int(credit.won)
        score.points += credit.points
        score.best_hand = max(score.best_hand, credit.points)
        score.catches += credit.tally.catches
        score.bluffs_exposed += len(credit.tally.exposed)


async def crown(uow: UnitOfWork, group: int, id: int, name: str) -> bool:
    """True if it is their first cup."""
    board, person = await board_of(uow, group), await uow.get(Person, id)
    board.champions = [*board.champions, Champion(id, name, uow.wall_time)][-_CHAMPIONS_KEPT:]
    person.remember(group)
    person.stats.cups += 1
    facts = badges.Facts(Credit(id, name, False, 0, Tally()), person.stats, in_tehran(uow.wall_time).hour)
    return bool(badges.award(person.badges, facts))


async def board_of(uow: UnitOfWork, id: int | str) -> Scores:
    board, week = await uow.get(Scores, id), week_of(uow.wall_time)
    if board.week < week.isoformat():
        was_last_week = board.week == (week - timedelta(7)).isoformat()
        best = max(
            (score.merit for score in board.weekly.values() if score.wins and was_last_week), default=None
        )
        board.last_weeks_best = [id for id, score in board.weekly.items() if score.merit == best]
        board.unposted = board.weekly if was_last_week and isinstance(id, int) else {}
        board.week, board.weekly = week.isoformat(), {}
    return board


def _add(stats: Stats, credit: Credit) -> None:
    stats.hands += 1
    stats.wins += credit.won
    stats.points += credit.points
    stats.streak = stats.streak + 1 if credit.won else 0
    stats.best_streak = max(stats.best_streak, stats.streak)
    stats.bluffs += credit.tally.bluffs
    stats.bluffs_exposed += len(credit.tally.exposed)
    stats.catches += credit.tally.catches
