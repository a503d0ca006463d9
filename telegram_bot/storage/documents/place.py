"""Where onlookers see a table."""

from typing import NamedTuple

from msgspec import Struct


class Thread(Struct, frozen=True, omit_defaults=True):
    """A part of a group. With neither field, it is the group's main thread."""

    topic: int = 0  # of a forum
    post: int = 0  # the message, such as a channel's post, among whose replies it is


MAIN_THREAD = Thread()


class InlineMessage(NamedTuple):
    """A message that someone posted through the bot. The bot can only edit it."""

    id: str
    chat: str  # Telegram's `chat_instance`, which is all that we learn of its chat


class Place(Struct, omit_defaults=True):
    """A group's chat, or an inline message."""

    chat: int = 0  # the group's
    thread: Thread = MAIN_THREAD
    message: int = 0  # the live message's latest id, in a supergroup, for links to it
    board: str = ""  # a cup whose board shows this table, in place of messages of its own
    inline: InlineMessage | None = None

    @property
    def can_send(self) -> bool:
        """Whether the table can post messages of its own there."""
        return not self.board and not self.inline
