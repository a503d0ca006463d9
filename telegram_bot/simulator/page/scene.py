"""What the page shows, as JSON."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from ..calls import Json
from ..chat import Chat, Message
from ..markup import width
from ..person import Person
from ..server import Telegram
from .offers import game_of, newest, offers

MAX_PEOPLE = 12
_MESSAGES_SHOWN = 80
_LINK = re.compile(r"(?:https?://|\bt\.me/)[!-~]*[A-Za-z0-9_/=-]")


@dataclass
class Scene:
    tg: Telegram
    group: Chat
    people: list[Person]
    words: Mapping[str, str]
    pair: Chat | None = None  # A chat between two of the people, without the bot.
    friends: list[Person] = field(default_factory=list)  # They play by themselves, and have no phone here.
    start_links: dict[Chat, str] = field(default_factory=dict)  # Each waits for Start to be pressed.

    @property
    def chats(self) -> list[Chat]:
        shared = [self.group, self.pair] if self.pair else [self.group]
        return [*shared, *(person.chat for person in self.people)]

    def lobby(self) -> Message | None:
        """The group's lobby, while it has too few players to deal."""
        lobby = newest(self.group, "addbot")
        return lobby if lobby and len(self.seated(lobby)) + ("dropbot" in offers(lobby)) < 2 else None

    def seated(self, lobby: Message) -> list[Person]:
        screens = ((person, newest(person.chat, "leave")) for person in (*self.people, *self.friends))
        return [person for person, screen in screens if screen and game_of(screen) == game_of(lobby)]

    def to_json(self, changed: set[Chat]) -> Json:
        return {
            "now": self.tg.clock(),
            "username": self.tg.username,
            "inlineMode": self.tg.inline_mode,
            "description": self.tg.profile.descriptions.get("", ""),
            "people": [{"id": person.id, "name": person.name} for person in self.people],
            "full": len(self.people) >= MAX_PEOPLE,
            "hasFriends": bool(self.friends),
            "lobby": self._lobby(),
            "chats": [self._chat(place, chat) for place, chat in enumerate(self.chats) if chat in changed],
        }

    def _lobby(self) -> Json | None:
        if not (lobby := self.lobby()):
            return None
        return {"game": game_of(lobby), "seated": [person.id for person in self.seated(lobby)]}

    def _chat(self, place: int, chat: Chat) -> Json:
        return {
            "place": place,
            "id": chat.id,
            "title": chat.title,
            "group": chat in (self.group, self.pair),
            "pair": [person.id for person in chat.members] if chat is self.pair else None,
            "hasBot": chat.has_bot,
            "awaitsStart": chat in self.start_links,
            "commands": self.tg.profile.menu(chat.id),
            "messages": [_message(message) for message in shown_in(chat)[-_MESSAGES_SHOWN:]],
        }


def shown_in(chat: Chat) -> list[Message]:
    """All that anyone sees. The page leaves out the ephemeral messages of those it isn't acting for."""
    ephemerals = [message for message in chat.ephemerals if message.shown]
    return sorted([*chat.messages, *ephemerals], key=lambda message: message.place)


def _entities(message: Message) -> list[Json]:
    """The message's own, and a link for each address in its text."""
    links = [
        {
            "type": "text_link",
            "offset": width(message.text[: url.start()]),
            "length": len(url[0]),
            "url": url[0],
        }
        for url in _LINK.finditer(message.text)
    ]
    return sorted(
        [*message.content.entities, *links], key=lambda entity: (entity["offset"], -entity["length"])
    )


def _message(message: Message) -> Json:
    file, is_start = message.file, message.sender and message.text.startswith("/start ")
    return {
        "key": message.place,
        "receiver": message.receiver,
        "sender": message.sender.id if message.sender else None,
        "text": "/start" if is_start else message.text,  # Telegram's apps hide a link's payload.
        "entities": _entities(message),
        "inline": message.via is not None,
        "via": message.via.id if message.via and not message.guest else None,
        "file": {"kind": file.kind, "url": f"/files/{file.id}", **file.details} if file else None,
        "rows": message.rows,
        "silent": message.silent,
        "sentAt": message.sent_at,
        "edited": message.edited_at is not None,
    }
