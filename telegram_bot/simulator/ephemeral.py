"""What Telegram leaves open about ephemeral messages, which one member of a group sees."""

from dataclasses import dataclass


@dataclass(slots=True)
class Ephemeral:
    """Change its fields at any time."""

    known: bool = True  # A server that doesn't know them posts to the whole group, and has no edits for them.
    counts: bool = False  # against the group's limit and slow mode; they always count against the whole bot's
    arrives: bool = True  # If not, a send succeeds and its receiver never sees the message.
    tells_gone: bool = True  # If not, edits still succeed after the receiver's app has restarted.
