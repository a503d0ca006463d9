"""The only send of an ephemeral message: a placeholder, which gets the cards once it proves to be private."""

from typing import NamedTuple

from telegram_bot.api.errors import Failure
from telegram_bot.api.inbox import answer_tap
from telegram_bot.chat.delivery import jobs
from telegram_bot.chat.delivery.claimed import Claimed
from telegram_bot.chat.delivery.jobs import Priority, Report
from telegram_bot.chat.delivery.outgoing import Outgoing
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.storage.documents.chat import GroupHand, Live
from telegram_bot.storage.documents.place import Thread
from telegram_bot.storage.port import Job

_JOB = "placeholder"


class Placeholder(NamedTuple):
    screen: Screen  # It holds no card.
    thread: Thread
    tap: str  # Telegram takes the message only in reply to this tap, within 15 s.
    awaits_answer: bool  # The tap is answered only when it is known where the hand will be.
    private_link: str  # where the answer leads if the hand can't be in the group


class SendPlaceholder(Outgoing):
    label, priority = "placeholder", Priority.RESULT
    is_paced = False  # The cards follow at once.

    def __init__(self, claimed: Claimed, hand: GroupHand, placeholder: Placeholder) -> None:
        super().__init__(claimed, claimed.job(_JOB, "", claimed.now))
        self.game, self._hand, self._placeholder = hand.game, hand, placeholder

    async def run(self) -> None:
        placeholder, is_posted = self._placeholder, False
        self._hand.tap = placeholder.tap
        try:
            is_posted = await self._post()
        finally:
            if placeholder.awaits_answer:
                url = None if is_posted else placeholder.private_link
                await answer_tap(
                    self.claimed.services.bot, {"callback_query_id": placeholder.tap, "url": url}
                )

    def recover(self, failure: Failure) -> Job | None:
        """There is no second try: the answer to the tap has led them to the private chat."""
        return None

    async def _post(self) -> bool:
        claimed, placeholder, group = self.claimed, self._placeholder, self.claimed.address.chat
        sent = await claimed.calls.send_ephemeral(
            group, placeholder.thread, self._hand.person, placeholder.tap, placeholder.screen
        )
        if sent["message_id"] or "ephemeral_message_id" not in sent:  # The whole group sees it.
            claimed.follow_ups += [
                jobs.chat_job(group, jobs.DELETE, sent["message_id"], 0),
                jobs.report_job(Report(Failure.NOT_EPHEMERAL, group, claimed.now, self.game)),
            ]
            return False
        claimed.discard(claimed.chat.live.get(self.game, Live()).message)
        claimed.chat.live[self.game] = Live(sent["ephemeral_message_id"])
        claimed.chat.attempts.clear()
        return True
