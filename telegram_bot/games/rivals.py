"""Two people's record against each other in a group."""

from collections.abc import Collection

from core.table.events import CupTableEnded, HandWon
from telegram_bot.storage.documents.group import Rivals
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork


async def count(uow: UnitOfWork, group: int, hand: HandWon | CupTableEnded) -> None:
    """Each winner has beaten everyone who lost or quit, unless those have had their data erased since."""
    winners = [credit.person for credit in hand.credits if credit.won]
    teams = {held.team for held in hand.result.holdings if held.player in winners} - {None}
    partners = {held.player for held in hand.result.holdings if held.team in teams}
    losers = [credit.person for credit in hand.credits if not credit.won and credit.person not in partners]
    losers += [id for id in hand.result.quitters if group in (await uow.get(Person, id)).groups]
    await uow.fetch(*(Rivals.key(_id(group, person)) for person in (*winners, *losers)))
    for winner in winners:
        for loser in losers:
            beaten = (await of(uow, group, winner)).beaten
            beaten[loser] = beaten.get(loser, 0) + 1
            (await of(uow, group, loser)).beaten.setdefault(winner, 0)


async def of(uow: UnitOfWork, group: int, person: int) -> Rivals:
    return await uow.get(Rivals, _id(group, person))


async def erase(uow: UnitOfWork, group: int, person: int) -> None:
    own = await of(uow, group, person)
    await uow.fetch(*(Rivals.key(_id(group, other)) for other in own.beaten))
    for other in own.beaten:
        theirs = await of(uow, group, other)
        theirs.beaten.pop(person, None)
        if not theirs.beaten:
            uow.delete(theirs)
    uow.delete(own)


async def erase_all(uow: UnitOfWork, group: int, people: Collection[int]) -> None:
    await uow.fetch(*(Rivals.key(_id(group, person)) for person in people))
    for person in people:
        uow.delete(await of(uow, group, person))


def _id(group: int, person: int) -> str:
    return f"{group}:{person}"
