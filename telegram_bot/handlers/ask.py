"""One person's tap or command, and the ways to answer it."""

from dataclasses import dataclass

from locales import DEFAULT, Words, words
from telegram_bot import links
from telegram_bot.change import Change
from telegram_bot.delivery.jobs import Notice, notice_job
from telegram_bot.documents.game import Game, Player
from telegram_bot.documents.group import Group
from telegram_bot.documents.person import Allowance, Person, Receipt
from telegram_bot.intake.updates import Message
from telegram_bot.screens.names import cleaned
from telegram_bot.screens.screen import Screen, plain, screen

_TOAST_LENGTH = 200
# One person may cause this many group messages at once, and then one more every so many seconds.
_ALLOWANCE, _REFILL = 6, 20


class Decline(Exception):
    """Undoes whatever the handler has changed, and tells the person why."""

    def __init__(self, message: str, /, **arguments: str | int) -> None:
        self.message, self.arguments = message, arguments


@dataclass
class Ask:
    change: Change
    receipt: Receipt
    person: Person
    name: str
    message: Message | None  # the command, or the message whose button was tapped
    is_tap: bool
    word: str = ""  # the command's name, or the button's last field
    argument: str = ""  # what follows the command, or the slash in the word
    subject: str = ""  # a button's first field
    step: int = 0  # its second
    local_language: str = DEFAULT  # the table's or the group's

    @property
    def now(self) -> float:
        return self.change.now

    @property
    def chat(self) -> int:
        return self.message.chat.id if self.message else self.person.id

    @property
    def is_private(self) -> bool:
        return self.chat > 0

    @property
    def topic(self) -> int | None:
        return self.message.topic if self.message and not self.is_private else None

    @property
    def is_masked(self) -> bool:
        """Written as a channel or an anonymous admin, so that we don't know by whom."""
        return bool(self.message and self.message.sender_chat and not self.is_tap)

    @property
    def t(self) -> Words:
        """The language of what this ask is answered with."""
        is_personal = self.is_tap or self.is_private
        return words((is_personal and self.person.language) or self.local_language)

    @property
    def bot(self) -> str:
        return self.change.world.bot.username

    @staticmethod
    def number(field: str) -> int:
        """From a button's data, which anyone can have made up."""
        try:
            return int(field)
        except ValueError:
            raise Decline("unknown-button") from None

    def command(self, name: str) -> str:
        """A command as it must be written here: in a group, a bare one may not reach us."""
        return f"\u2066/{name}\u2069" if self.is_private else f"\u2066/{name}@{self.bot}\u2069"

    async def say(self, message: str, /, **arguments: str | int) -> None:
        """A toast for a tap, and a reply for a command."""
        text = self.t(message, **arguments)
        if self.is_tap:
            self.receipt.text = self.t.directed(plain(text))[:_TOAST_LENGTH]
        else:
            await self.show(screen(self.t, [text]), message)

    async def show(self, content: Screen, name: str = "") -> None:
        """A new message in this chat. Of several waiting replies with one name, only the last is sent."""
        if await self.within_allowance():
            notice = Notice(content, self.now, thread=self.topic, silent=not self.is_private)
            self.change.schedule(notice_job(self.chat, f"{name or self.word}:{self.topic or ''}", notice))

    async def replace(self, content: Screen) -> None:
        """Turn the tapped menu into this."""
        if not self.message:
            await self.show(content)
        elif await self.within_allowance():
            notice = Notice(content, self.now, thread=self.topic, edit=self.message.message_id)
            self.change.schedule(notice_job(self.chat, str(notice.edit), notice))

    def send_to_private(self, kind: str, subject: object) -> None:
        """Answer a tap by opening the private chat, with a link that is good for this person alone."""
        self.receipt.url = links.personal(self.change.world.bot, self.person.id, kind, subject)

    async def within_allowance(self, chat: int | None = None, kind: str = "", spend: bool = True) -> bool:
        """Count one write to a group against this person. False if they have had their share."""
        chat = chat or self.chat
        if chat > 0:
            return True
        allowance = await self.change.get(Allowance, f"{chat}:{self.person.id}{kind}")
        if allowance.full_at > self.now + (_ALLOWANCE - 1) * _REFILL:
            return False
        if spend:
            allowance.full_at = max(allowance.full_at, self.now) + _REFILL
        return True

    async def group(self) -> Group:
        """The group in which this was asked."""
        return await group_of(self.change, self.chat)

    async def named_group(self) -> Group:
        """The same, with its title brought up to date."""
        group = await self.group()
        group.title = cleaned(self.message.chat.title) if self.message else group.title
        return group

    async def open_table(self) -> Game:
        if game := await self.table_here():
            return game
        raise Decline("no-game-alone") if self.is_private else Decline("no-table", new=self.command("new"))

    async def table_here(self) -> Game | None:
        """The open game of this chat and topic."""
        return await table_in(self.change, await self.group(), self.topic)

    async def games(self) -> list[Game]:
        """The open games in which this person sits."""
        return await games_of(self.change, self.person)

    def seat_in(self, game: Game) -> Player:
        if player := game.player(self.person.id):
            return player
        raise Decline("not-seated")

    async def is_admin(self, chat: int) -> bool:
        if chat > 0:
            return chat == self.person.id
        if self.is_masked:
            return bool(self.message and self.message.sender_chat and self.message.sender_chat.id == chat)
        if (answer := await self.change.world.roster.is_admin(chat, self.person.id)) is None:
            raise Decline("admins-unknown")
        return answer

    async def must_belong(self, chat: int) -> None:
        """A button in a private chat outlasts its owner's membership of the group."""
        if self.is_private and chat < 0 and await self.change.world.roster.has_left(chat, self.person.id):
            raise Decline("tap-in-group")

    async def must_run(self, game: Game) -> None:
        if self.person.id != game.host and not await self.is_admin(game.chat):
            raise Decline("host-or-admin-only")


async def group_of(change: Change, chat: int) -> Group:
    group = await change.get(Group, chat)
    return await change.get(Group, group.moved_from) if group.moved_from else group


async def games_of(change: Change, person: Person) -> list[Game]:
    await change.fetch(*map(Game.key, person.games))
    found = [await change.find(Game, id) for id in person.games]
    return [game for game in found if game and not game.closed and game.player(person.id)]


async def tables_of(change: Change, group: Group) -> list[Game]:
    found = [await table_in(change, group, topic) for topic in group.tables]
    return [game for game in found if game]


async def table_in(change: Change, group: Group, topic: int | None) -> Game | None:
    """The open game there. After a restore from a running bot, the group may name one that isn't."""
    id = group.tables.get(topic or 0)
    game = await change.find(Game, id) if id else None
    return game if game and not game.closed else None
