"""The network between Telegram and the workers, in both directions."""

import asyncio
import zlib

import msgspec

from telegram_bot.api.transport import UPLOAD_TIMEOUT
from telegram_bot.chat.delivery.jobs import CHAT_LANE, INLINE_LANE
from telegram_bot.simulator import Delay, Fault, Upload
from tests.simulation.checks import Check
from tests.simulation.ledger import UPDATE
from tests.simulation.writes import WRITE

_HARMLESS = (
    "message is not modified",
    "message to edit not found",
    "message to delete not found",
    "too old",
    "Conflict",
    "MESSAGE_NOT_FOUND",
    "there is no text",
    "there is no caption",
)
_NEVER = UPLOAD_TIMEOUT + 5  # for all that the bot can tell


class Wire:
    def __init__(self, tg, weather, ledger):
        self._tg, self._weather, self._ledger, self._rng = tg, weather, ledger, weather.rng
        self._record = ledger.record
        self.workers = {}
        self.strays = []  # late updates and repeats that are still on their way
        tg.post, tg.fault = self._post, self._fault
        tg.watchers.append(self._watch)

    # Calls

    async def call(self, method, fields, token):
        slow = self._weather.strikes("slow call")
        await asyncio.sleep(self._rng.uniform(0.02, 3 if slow else 0.03))
        outcome = await self._tg.perform(method, fields, token)
        await asyncio.sleep(self._rng.uniform(0.02, 0.03))
        return outcome

    def destination(self, fields):
        """The id whose budget a write spends, and the lane that makes it."""
        if message := self._inline_message(fields):
            return message.chat.inline_budget, f"{INLINE_LANE}:{message.chat.chat_instance}"
        return int(fields["chat_id"]), f"{CHAT_LANE}:{fields['chat_id']}"

    def _inline_message(self, fields):
        return self._tg.inline_messages.get(fields.get("inline_message_id"))

    def _fault(self, method, params):
        weather, took_effect = self._weather, self._rng.random() < 0.6
        if method == "getMe":
            return None
        if method == "getUpdates" and weather.strikes("dropped poll"):
            return Delay(after=_NEVER)
        if "chat_id" in params or "inline_message_id" in params:
            chat, _ = self.destination(params)
            if weather.strikes("deaf chat") or chat in weather.deaf_chats:
                weather.deaf_chats.add(chat)
                return Fault(504, "Gateway Timeout", after_effect=True)
            if ":record/" in str(params.get("reply_markup")) and weather.strikes("unanswered result"):
                return Fault(504, "Gateway Timeout", after_effect=took_effect)
            if weather.strikes("odd 400"):
                return Fault(400, "Bad Request: SOMETHING_NEW")
            uploads = any(isinstance(value, Upload) for value in params.values())
            if (uploads and weather.strikes("slow upload")) or weather.strikes("held call"):
                return Delay(before=self._rng.uniform(1, UPLOAD_TIMEOUT + 5 if uploads else 8))
        if weather.strikes("late answer"):
            return Delay(after=self._rng.uniform(4, 8))
        if weather.strikes("no answer"):
            return Delay(after=_NEVER)
        if weather.strikes("502"):
            return Fault(502, "Bad Gateway", after_effect=took_effect)
        if weather.strikes("timeout"):
            return Fault(504, "Gateway Timeout", after_effect=took_effect, delay=_NEVER)
        if not method.startswith("get") and weather.strikes("429"):
            seconds = self._rng.randint(1, 5)
            return Fault(429, f"Too Many Requests: retry after {seconds}", seconds)
        return None

    def _watch(self, call, message):
        record, content = self._record, zlib.crc32((message.text if message else "").encode())
        target = message.id if message else call.params.text("message_id")
        record.note(f"{call.method} {call.chat_id} #{target} {content:08x} {call.status} {call.description}")
        if write := WRITE.get():
            self._ledger.writes.arrived(write, call, message)
        if message:
            self._ledger.check_message(message)
        if self._tg.refused and self._tg.refused[-1] is call and call.status != 429:
            detail = f"{call.method} to {call.chat_id}: {call.description}"
            inline = self._inline_message(call.params)
            is_deleted = inline and not inline.accessible and "MESSAGE_ID_INVALID" in call.description
            is_harmless = is_deleted or any(part in call.description for part in _HARMLESS)
            record.require(is_harmless, Check.REFUSAL, detail)

    # Updates

    async def _post(self, url, secret, body):
        if self._weather.strikes("repeat"):
            self._stray(body, self._rng.choice((0, 0.01, 1, 15)))
        if self._weather.strikes("late"):  # Telegram moves on, so this person's later updates overtake it.
            self._stray(body, 8)
            return 200, b""
        return await self._offer(body)

    def _stray(self, body, within):
        async def arrive(pause):
            await asyncio.sleep(pause)
            while (outcome := await self._offer(body))[0] != 200:
                await asyncio.sleep(1)
            if outcome[1]:
                fields = msgspec.json.decode(outcome[1])
                await self._tg.perform(fields.pop("method"), fields)

        self.strays.append(task := asyncio.create_task(arrive(self._rng.uniform(0, within))))
        task.add_done_callback(self.strays.remove)

    async def _offer(self, body):
        """As a load balancer would."""
        await asyncio.sleep(self._rng.uniform(0.02, 0.03))
        if not (up := [worker for worker in self.workers.values() if worker.webhook]):
            return 502, b""
        worker, update = self._rng.choice(up), msgspec.json.decode(body)
        UPDATE.set(update)
        request = worker.spawn(worker.webhook.accept(body))
        await asyncio.wait([request])
        status, reply = (502, b"") if request.cancelled() else request.result()
        content = update.get("callback_query") or update.get("message") or {}
        what = f"{content.get('from', {}).get('id')} {content.get('data') or content.get('text')}"
        self._record.note(f"{worker.name} answers {status} to {update['update_id']}: {what}")
        if status == 200:
            self._ledger.acknowledged(update)
        return status, reply
