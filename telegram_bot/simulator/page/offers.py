"""What the bot's buttons offer. Their data is `GAME:STEP:WORD`."""

from ..chat import Chat, Message
from ..person import Person


def offers(message: Message) -> dict[str, str]:
    """Each button's data, by its word."""
    return {button.data.rpartition(":")[2]: button.data for button in message.buttons if button.data}


def game_of(message: Message) -> str:
    return next(iter(offers(message).values()), "").partition(":")[0]


def newest(chat: Chat, *words: str) -> Message | None:
    """The last message that offers any of these."""
    return next((message for message in reversed(chat.messages) if offers(message).keys() & words), None)


async def sit_down(person: Person, table: Message) -> None:
    """Tap `join`, and start the bot if it asks for that."""
    if url := (await person.tap(table, offers(table)["join"])).url:
        person.open(url)
