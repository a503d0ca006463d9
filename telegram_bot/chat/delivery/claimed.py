"""An address whose lane this worker holds."""

from dataclasses import dataclass, field

from telegram_bot.chat.delivery.address import Address
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.delivery.capacity import Capacity
from telegram_bot.chat.delivery.jobs import DELETE
from telegram_bot.services import Services
from telegram_bot.storage.documents.chat import Chat, MessageId
from telegram_bot.storage.port import Job


@dataclass
class Claimed:
    services: Services
    calls: Calls
    capacity: Capacity
    lane: str
    address: Address
    chat: Chat  # what delivery remembers of the address
    follow_ups: list[Job] = field(default_factory=list)  # the jobs that the release will add

    @property
    def now(self) -> float:
        return self.services.db.clock.rounded()

    @property
    def takes_pictures(self) -> bool:
        return self.services.settings.table_pictures and self.chat.no_photos_until <= self.services.db.clock()

    def job(self, kind: str, subject: object, at: float) -> Job:
        """A job for this lane."""
        return Job(self.lane, f"{kind}:{subject}", at)

    def discard(self, message: MessageId, after: float = 0) -> None:
        if message and self.address.can_delete:
            self.follow_ups.append(self.job(DELETE, message, self.services.db.clock() + after))
