"""The parts of Telegram's updates that the bot reads. Decoding them is also what validates a request."""

from msgspec import Struct, field

from telegram_bot.storage.documents.place import Thread

KINDS = ("message", "callback_query", "my_chat_member", "inline_query", "guest_message")


class User(Struct):
    id: int
    first_name: str = ""
    is_bot: bool = False


class Chat(Struct):
    id: int
    type: str = "private"
    title: str = ""

    @property
    def is_private(self) -> bool:
        return self.type == "private"


class Button(Struct):
    callback_data: str = ""


class Keyboard(Struct):
    inline_keyboard: list[list[Button]] = field(default_factory=list)


class Message(Struct):
    message_id: int
    chat: Chat
    sender: User | None = field(name="from", default=None)
    sender_chat: Chat | None = None
    text: str = ""
    message_thread_id: int | None = None
    is_topic_message: bool = False
    reply_to_message: "Message | None" = None
    reply_markup: Keyboard | None = None
    forum_topic_created: dict[str, object] | None = None
    new_chat_members: tuple[User, ...] = ()
    left_chat_member: User | None = None
    migrate_to_chat_id: int | None = None
    migrate_from_chat_id: int | None = None
    guest_query_id: str = ""
    # Of these, only their presence matters.
    photo: object = None
    sticker: object = None
    voice: object = None
    audio: object = None
    video: object = None
    video_note: object = None
    document: object = None  # An animation has one too.

    @property
    def is_written(self) -> bool:
        """A text or a file. Service messages, such as a pin, are of too many kinds to list."""
        media = self.photo, self.sticker, self.voice, self.audio, self.video, self.video_note, self.document
        return bool(self.text or any(media))

    @property
    def tells_of_members(self) -> bool:
        return bool(self.left_chat_member or self.migrate_to_chat_id or self.migrate_from_chat_id)

    @property
    def thread(self) -> Thread:
        """Where an answer belongs. A forum's General topic has the id 1, which can't be written to."""
        id = self.message_thread_id or 0
        if self.is_topic_message:
            return Thread(topic=0 if id == 1 else id)
        return Thread(post=id)


class Tap(Struct):
    id: str
    sender: User = field(name="from")
    message: Message | None = None
    data: str = ""
    inline_message_id: str = ""
    chat_instance: str = ""


class InlineQuery(Struct):
    id: str
    sender: User = field(name="from")


class Member(Struct):
    status: str
    is_member: bool = True

    @property
    def is_in(self) -> bool:
        return self.is_member and self.status not in ("left", "kicked")


class Membership(Struct):
    chat: Chat
    sender: User = field(name="from")
    old_chat_member: Member
    new_chat_member: Member


class Update(Struct):
    update_id: int
    message: Message | None = None
    callback_query: Tap | None = None
    my_chat_member: Membership | None = None
    inline_query: InlineQuery | None = None
    guest_message: Message | None = None

    @property
    def sender(self) -> User | None:
        content = self.callback_query or self.message or self.my_chat_member
        return content.sender if content else None
