"""What the events of a table or a cup make due in which chat."""

from core.table.events import TableEvent
from telegram_bot.chat.listeners import cup, invitations, table, tips, weekly
from telegram_bot.storage.documents.game import Contest, CupGame
from telegram_bot.storage.unit_of_work import UnitOfWork


async def listen(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
    if isinstance(contest, CupGame):
        cup.listen(uow, contest, events)
    else:
        await table.listen(uow, contest, events)
        await tips.listen(uow, contest, events)  # It adds to the hands that the line above has set up.
    await cup.warn_other_table(uow, contest, events)
    await invitations.listen(uow, contest, events)
    await weekly.listen(uow, contest, events)
