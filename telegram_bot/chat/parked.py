"""Updates about something that a newer unobaz wrote. They wait in a lane for it, and hold up no other."""

from functools import partial

from locales import DEFAULT, words
from telegram_bot.api.updates import Update
from telegram_bot.chat.router import handle
from telegram_bot.services import Services
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.format import DAY, Stored, decode, encode
from telegram_bot.storage.documents.person import Receipt
from telegram_bot.storage.port import Claim, Job, Release
from telegram_bot.storage.unit_of_work import UnitOfWork

LANE = "update"
_TAP_KEEPS, _MESSAGE_KEEPS = 150, DAY  # as long as Telegram would keep them


class Parked(Stored):
    update: Update


async def park(update: Update, uow: UnitOfWork) -> Receipt:
    """The receipt isn't stored: the update has not been handled."""
    lane = f"{LANE}:{update.sender.id if update.sender else 0}"
    uow.schedule(Job(lane, str(update.update_id), uow.now, encode(Parked(update))))
    return Receipt(update.update_id, words(DEFAULT)("upgrading"))


async def serve(services: Services, claim: Claim) -> None:
    for job in claim.jobs:
        update = decode(job.payload, Parked).update
        if services.db.clock() - job.at < (_TAP_KEEPS if update.callback_query else _MESSAGE_KEEPS):
            await services.db.transact(partial(handle, services, update))
    await lanes.release(services.db, Release(claim))
