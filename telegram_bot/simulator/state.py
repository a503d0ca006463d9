"""What the simulated Telegram stores, and the Bot API methods read and change."""

import math
from collections.abc import Callable, Iterable
from itertools import count

from .calls import Json, Params, bad_request
from .chat import Chat, Message
from .ephemeral import Ephemeral
from .files import Files
from .limits import Budgets, Limits
from .person import Person
from .profile import Profile
from .queries import InlineQueries, OpenQueries
from .taps import Taps
from .updates import Updates


class State:
    token: str

    def __init__(
        self, me: Json, clock: Callable[[], float], limits: Limits | None, history: int, updates: Updates
    ) -> None:
        self.me = me
        self.username: str = me["username"]
        self.clock = clock
        self.history = history
        self.updates = updates
        self.viewers: list[Callable[[Chat], None]] = []  # Called whenever a chat changes.
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.profile: Profile = Profile()
        self.main_app: str | None = None  # The URL of the Mini App that was set in BotFather.
        self.inline_mode = False
        self.guest_mode = False
        self.knows_settings = True  # False is a server from before `setMySettings`.
        self.inline_queries = InlineQueries(clock, updates)
        self.guest_queries: OpenQueries[Message] = OpenQueries(clock, first_id=6 * 10**18)
        self.inline_messages: dict[str, Message] = {}  # by `inline_message_id`, deleted ones too
        self.ephemeral = Ephemeral()
        self.budgets = Budgets(limits)
        self.files = Files(history)
        self.taps = Taps(clock)
        self.webhook_set_at = -math.inf
        self._ids = count(7_000_000_001)

    def person(self, name: str, last_name: str | None = None) -> Person:
        person = Person(self, next(self._ids), name, last_name)
        self.people[person.id] = person
        return person

    def group(
        self, title: str, members: Iterable[Person], admins: Iterable[Person] = (), forum: bool = False
    ) -> Chat:
        return Chat(self, -next(self._ids), title, members, admins, forum)

    def friends(self, *people: Person) -> Chat:
        """A chat without the bot: a private one for two people, and a group for more."""
        chat_id = next(self._ids) if len(people) == 2 else -next(self._ids)
        return Chat(self, chat_id, " & ".join(person.name for person in people), people)

    def reach(self, params: Params) -> Chat:
        """The chat that a call names, if the bot may use it."""
        chat_id = params.number("chat_id")
        if not (chat := self.chats.get(chat_id or 0)):
            raise bad_request("chat not found" if "chat_id" in params else "chat_id is empty")
        if chat.id != chat_id:
            raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id)
        chat.check_reachable()
        return chat

    def user_json(self, user_id: int) -> Json | None:
        if user_id == self.me["id"]:
            return self.me
        return self.people[user_id].to_json() if user_id in self.people else None
