"""Keeping score, /top and /stats."""

from telegram_bot.change import Change
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import Score, Scores
from telegram_bot.documents.person import Person
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens import scores as screens


async def count_hand(change: Change, game: Game) -> dict[int, int]:
    """Add a finished hand to everyone's figures. Returns the winners' streaks."""
    match = game.match
    assert match
    if all(match.hand.cards[seat] for seat in match.hand.seats):  # Won because the others left.
        return {}
    people = [game.players[id] for id in match.seated if id > 0]
    await change.fetch(Scores.key(game.group), *(Person.key(player.id) for player in people))
    present = [seat for seat in match.hand.seats if game.players[match.seats[seat]].is_person_playing]
    people_competed = any(match.hand.opposed(present[0], seat) for seat in present)
    board = await _board(change, game.group) if people_competed else None
    streaks = {}
    for player in people:
        won = player.id in match.hand_winners and not player.stood_in
        points = match.hand.points * won
        person = await change.get(Person, player.id)
        person.sit(game.id, change.now)
        stats = person.stats
        stats.hands += 1
        stats.wins += won
        stats.points += points
        stats.streak = (stats.streak + 1) * won
        stats.best_streak = max(stats.best_streak, stats.streak)
        stats.bluffs += player.tally.bluffs
        stats.bluffs_exposed += len(player.tally.exposed)
        stats.catches += player.tally.catches
        streaks[player.id] = stats.streak
        if board:
            person.remember(game.group)
            for table in (board.weekly, board.total):
                old = table.get(player.id, Score())
                table[player.id] = Score(player.name, old.hands + 1, old.wins + won, old.points + points)
    return streaks


async def top(ask: Ask) -> None:
    if ask.is_private:
        raise Decline("groups-only")
    await ask.show(screens.top(ask.t, await _board(ask.change, (await ask.group()).id), ask.command("new")))


async def stats(ask: Ask) -> None:
    if ask.is_masked:
        raise Decline("masked")
    await ask.show(screens.stats(ask.t, ask.name, ask.person.stats), f"stats{ask.person.id}")


async def _board(change: Change, group: int) -> Scores:
    board, week = await change.get(Scores, group), screens.week_of(change.now).isoformat()
    if board.week < week:
        board.week, board.weekly = week, {}
    return board
