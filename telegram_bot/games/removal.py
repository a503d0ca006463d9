"""Removing a person, or closing a group's games: the same for a ban, a departure, a block and /forget."""

from core.table.endings import Close
from core.table.removal import Readmit, Removal, Remove
from core.table.results import Ending
from telegram_bot.games.directory import contests_in, contests_of, cups_in, games_in, games_of, latest_at
from telegram_bot.games.runner import Runner
from telegram_bot.storage.documents.game import Contest, CupGame, Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.unit_of_work import UnitOfWork


async def remove_from_group(runner: Runner, uow: UnitOfWork, group: Group, removal: Remove) -> None:
    group.unsubscribe(removal.person)
    group.regulars.pop(removal.person, None)
    contests = await contests_in(uow, group)
    for contest in contests:  # Or a lobby that lapses would give them their /notify back.
        contest.display.invited = [id for id in contest.display.invited if id != removal.person]
    if removal.reason is Removal.BANNED:  # A ban also holds at the tables that were opened from the group.
        for game in await games_of(uow, await uow.get(Person, removal.person)):
            if game.venue and (await uow.get(Venue, game.venue)).group == group.id:
                contests.append(game)
    await _remove(runner, uow, contests, removal)


async def readmit(runner: Runner, uow: UnitOfWork, group: Group, person: int) -> None:
    """After a ban: to the group's tables, and to those that were opened from it."""
    games = await games_in(uow, group)
    for earlier in await contests_of(uow, await uow.get(Person, person)):
        venue = await uow.find(Venue, earlier.venue) if isinstance(earlier, Game) and earlier.venue else None
        if venue and venue.group == group.id:
            venue.removed = [id for id in venue.removed if id != person]
            if (latest := await latest_at(uow, venue.id)) and latest.is_open:
                games.append(latest)
    for game in games:
        await runner.run(uow, game, Readmit(person))


async def remove_everywhere(runner: Runner, uow: UnitOfWork, removal: Remove) -> None:
    await _remove(runner, uow, await contests_of(uow, await uow.get(Person, removal.person)), removal)


async def close_all(runner: Runner, uow: UnitOfWork, group: Group, why: Ending) -> int:
    """Its cups, and then its other tables. Returns how many of those there were."""
    for stored in await cups_in(uow, group):
        await runner.run(uow, stored, Close(why))
    for game in (games := await games_in(uow, group)):
        await runner.run(uow, game, Close(why))
    return len(games)


async def _remove(runner: Runner, uow: UnitOfWork, contests: list[Contest], removal: Remove) -> None:
    """Cups come first, or an entrant who lost their seat would leave the cup as if by choice."""
    for contest in sorted(contests, key=lambda each: not isinstance(each, CupGame)):
        await runner.run(uow, contest, removal)
