"""Where messages go, and what the bot can do there. The rest of delivery asks the address."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from telegram_bot.api.errors import Failure
from telegram_bot.api.transport import UPLOAD_TIMEOUT
from telegram_bot.chat.delivery.pace import Pace
from telegram_bot.settings import Settings
from telegram_bot.storage.documents.chat import MessageId, is_private

_REPORTED_BY_A_CHAT = (Failure.MIGRATED, Failure.NOWHERE, Failure.OUT_OF_REACH, Failure.REMOVED)


@dataclass(frozen=True)
class Address(ABC):
    """Every address can edit its messages. The defaults are those of a chat that the bot is in."""

    chat: int

    can_send: ClassVar[bool] = True
    can_delete: ClassVar[bool] = True
    can_upload: ClassVar[bool] = True

    is_private: ClassVar[bool] = False  # it is one person's chat with the bot
    is_shared: ClassVar[bool] = False  # many people read its messages
    needs_short_texts: ClassVar[bool] = False  # a text may be no longer than a caption
    upload_timeout: ClassVar[float] = UPLOAD_TIMEOUT
    may_forget_photos: ClassVar[bool] = False  # a message may be a photo though we have no note of that
    stores_pauses: ClassVar[bool] = True  # so a write that was given up can be tried again, with an end

    edit_method: ClassVar[str] = "editMessage"  # followed by Text, Media or ReplyMarkup
    delete_method: ClassVar[str] = "deleteMessage"

    @abstractmethod
    def pace(self, settings: Settings) -> Pace: ...

    def fields_for(self, message: MessageId) -> dict[str, Any]:
        """The fields that name this message in an edit or a deletion."""
        return {"chat_id": self.chat, "message_id": message}

    def report_for(self, failure: Failure) -> Failure | None:
        """What the handlers must hear of after this failure, if anything."""
        return failure if failure in _REPORTED_BY_A_CHAT else None


class PrivateChat(Address):
    is_private = True

    def pace(self, settings: Settings) -> Pace:
        return Pace.per_minute(settings.chat_rate_per_min, burst_seconds=2)


class GroupChat(Address):
    is_shared = True

    def pace(self, settings: Settings) -> Pace:
        return Pace.per_minute(settings.group_rate_per_min, burst_seconds=9)


@dataclass(frozen=True)
class Ephemeral(Address):
    """Messages in a group that only `person` sees.

    No screen is ever sent here, because a server that doesn't know ephemeral messages would show the cards
    to the whole group. `SendPlaceholder` makes the message, and screens are edited into it.
    """

    person: int

    can_send = False
    needs_short_texts = True
    upload_timeout = 4
    stores_pauses = False
    edit_method = "editEphemeralMessage"
    delete_method = "deleteEphemeralMessage"

    def pace(self, settings: Settings) -> Pace:
        return Pace.every(0.4)

    def fields_for(self, message: MessageId) -> dict[str, Any]:
        return {"chat_id": self.chat, "receiver_user_id": self.person, "ephemeral_message_id": message}

    def report_for(self, failure: Failure) -> Failure | None:
        """Trouble with the group itself is left for the group's own lane to report."""
        return Failure.SHARES_BUDGET if failure is Failure.TOO_FAST else None


@dataclass(frozen=True)
class InlineChat(GroupChat):
    """A chat that the bot knows only by its inline messages. They can be edited, and nothing else."""

    chat: int = 0

    can_send = can_delete = can_upload = False
    may_forget_photos = True
    needs_short_texts = True

    def fields_for(self, message: MessageId) -> dict[str, Any]:
        return {"inline_message_id": message}

    def report_for(self, failure: Failure) -> Failure | None:
        """Whatever happens to the message, the hand goes on in private."""
        return None


def chat_address(chat: int) -> Address:
    return PrivateChat(chat) if is_private(chat) else GroupChat(chat)
