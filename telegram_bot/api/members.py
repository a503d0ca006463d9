"""Who is in a group, and who runs it, as Telegram tells.

Answers are kept for a few seconds, so that someone who hammers a button doesn't cost a call each time.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from telegram import Bot
from telegram.error import TelegramError

_KEPT = 10
_TIMEOUT = 3  # Someone's tap waits for it and, under polling, so do the updates behind that.


class Members:
    def __init__(self, bot: Bot, clock: Callable[[], float]) -> None:
        self._bot, self._clock = bot, clock
        self._answers: dict[tuple[int, ...], Any] = {}
        self._since = 0.0

    async def is_admin(self, chat: int, person: int) -> bool | None:
        """None if Telegram didn't say. Unlike getChatMember, this works where the bot is no admin."""
        admins = await self._call_once(self._bot.get_chat_administrators, chat)
        if admins is None or any(admin.user.id == person for admin in admins):
            return None if admins is None else True
        member = await self._call_once(
            self._bot.get_chat_member, chat, person
        )  # The list may omit the anonymous.
        return bool(member) and member.status in ("creator", "administrator")

    async def is_member(self, chat: int, person: int) -> bool | None:
        """None where members are hidden, since Telegram won't say."""
        if not (member := await self._call_once(self._bot.get_chat_member, chat, person)):
            return None
        return member.status not in ("left", "kicked") and getattr(member, "is_member", True)

    async def _call_once(self, call: Callable[..., Awaitable[Any]], *ids: int) -> Any:
        if self._clock() - self._since > _KEPT:
            self._answers, self._since = {}, self._clock()
        answers = self._answers
        if ids not in answers:
            try:
                answers[ids] = await call(*ids, read_timeout=_TIMEOUT)
            except TelegramError:
                answers[ids] = None
        return answers[ids]
