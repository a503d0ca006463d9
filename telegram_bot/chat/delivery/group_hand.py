"""A player's hand inside the group, as an ephemeral message that only they see.

No card is ever in a send: a server that doesn't know such messages would show it to the whole group. A
placeholder goes first, and only one that proves to be ephemeral gets the cards, by edits.
"""

import logging
from typing import Any

from telegram.error import RetryAfter, TelegramError

from locales import words
from telegram_bot.api.errors import Failure, described, failure_of, seconds_to_wait
from telegram_bot.api.inbox import answer_tap
from telegram_bot.chat import links
from telegram_bot.chat.delivery import jobs
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.delivery.capacity import Capacity
from telegram_bot.chat.delivery.jobs import Priority, Report
from telegram_bot.chat.delivery.outgoing import digest_of
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.chat.services import Services
from telegram_bot.chat.views import hand_of
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.chat import GroupHand
from telegram_bot.storage.documents.game import Game, GroupTap
from telegram_bot.storage.port import Claim, Job, Release, Write

log = logging.getLogger(__name__)

_REST = 0.4
_TRIES, _TRIES_WHEN_HELD = 3, 8
_SLOWEST_UPLOAD, _TIMEOUT = 1.5, 4


class GroupHands:
    def __init__(self, services: Services, calls: Calls, capacity: Capacity) -> None:
        self.services, self.calls, self.capacity = services, calls, capacity

    async def serve(self, claim: Claim) -> None:
        db, id = self.services.db, claim.subject
        keys = GroupHand.key(id), Game.key(id.partition(":")[0])
        stored = await db.store.read(keys)
        state = await db.decode(keys[0], stored[0], GroupHand) or GroupHand(id)
        update = _Update(self, state, await db.decode(keys[1], stored[1], Game))
        rest = await update.run()
        end = Release(claim, claim.jobs if rest else (), db.clock() + (rest or _REST))
        kept = state.write() if update.is_open else Write(keys[0], None)
        await lanes.release(db, end, [kept], update.follow_ups)


class _Update:
    def __init__(self, owner: GroupHands, state: GroupHand, game: Game | None) -> None:
        self._services, self._calls, self._capacity = owner.services, owner.calls, owner.capacity
        self._state, self._game = state, game
        self._person = int(state.id.partition(":")[2])
        self.is_open = bool(game and not game.table.closed)
        self.follow_ups: list[Job] = []

    async def run(self) -> float:
        """The seconds after which to come back, if anything is left to do."""
        game, state = self._game, self._state
        message = game.display.hands.get(self._person) if game else None
        tap = message and message.group_tap
        try:
            if game and tap and tap.id != state.tap and self.is_open:
                await self._post(game, tap)
            if state.message is None:
                return 0
            if game and tap and (screen := self._screen(game)):
                return await self._edit(game, screen)
            await self._delete()
        except TelegramError as error:
            return self._failed(error)
        return 0

    async def _post(self, game: Game, tap: GroupTap) -> None:
        """A tap on `here` is answered only now, when it is known where the hand will be."""
        state, display, bot = self._state, game.display, self._services.bot
        state.tap, answer = tap.id, {"callback_query_id": tap.id}
        try:
            placeholder = menus.sentence(words(display.language_in(self._person)), "here-placeholder")
            sent = await self._calls.send_ephemeral(
                display.chat, display.thread, self._person, tap.id, placeholder
            )
            if sent["message_id"] or "ephemeral_message_id" not in sent:
                self.follow_ups.append(jobs.chat_job(display.chat, jobs.DELETE, sent["message_id"], 0))
                self._report(Failure.NOT_EPHEMERAL)
                answer["url"] = links.start(bot.username, links.HAND, game.id)
                return
        except TelegramError:
            answer["url"] = links.start(bot.username, links.HAND, game.id)
            raise
        finally:
            if tap.awaits_answer:
                await answer_tap(bot, answer)
        if state.message not in (None, sent["ephemeral_message_id"]):
            try:
                await self._delete()
            except TelegramError as error:
                log.info("game %s: an old hand stays in the group: %s", game.id, error)
        state.chat, state.message = display.chat, sent["ephemeral_message_id"]
        state.digest, state.photo, state.failures = 0, False, 0

    def _screen(self, game: Game) -> Screen | None:
        display = game.display
        if display.chat != self._state.chat or not game.table.human(self._person):
            return None
        if display.no_group_hands and self.is_open:
            link = links.start(self._services.bot.username, links.HAND, game.id)
            return menus.in_private(words(display.language_in(self._person)), "here-withdrawn", link)
        return hand_of(self._services, game, self._person, None)

    async def _edit(self, game: Game, screen: Screen) -> float:
        state, photos = self._state, self._calls.photos
        if state.digest == (digest := digest_of(screen)):
            return 0
        is_prompt = game.table.awaited is game.table.human(self._person)
        priority = Priority.PROMPT if is_prompt else Priority.AWAITED
        if not self._capacity.has_room(priority) or not await self._capacity.take(priority):
            return self._capacity.retry_at(priority) - self._services.db.clock()
        picture = screen.picture if self._services.settings.table_pictures else None
        if picture and (state.failures or state.text_only or photos.upload_time > _SLOWEST_UPLOAD):
            picture = photos.known(picture, screen.stock) if state.photo else None
        state.digest = 0
        await self._calls.edit_ephemeral(self._address, screen, picture, state.photo, _TIMEOUT)
        state.digest, state.photo, state.failures = digest, state.photo or bool(picture), 0
        return 0

    async def _delete(self) -> None:
        await self._calls.call("deleteEphemeralMessage", self._address)
        self._state.message = None

    @property
    def _address(self) -> dict[str, Any]:
        state = self._state
        return {
            "chat_id": state.chat,
            "receiver_user_id": self._person,
            "ephemeral_message_id": state.message,
        }

    def _failed(self, error: TelegramError) -> float:
        """The private hand is always there, so little is spent on this one."""
        state, failure = self._state, failure_of(error, private=False)
        log.info("game %s: a hand in the group: %s", state.id, described(error))
        if isinstance(error, RetryAfter) and not self._capacity.limit.bucket(self._capacity.limit.known):
            self._report(Failure.SHARES_BUDGET)
        state.failures += 1
        if "there is no caption" in str(error).lower():  # A new placeholder has taken its id, unknown to us.
            state.photo = False
        else:
            state.text_only |= failure in (Failure.REFUSED, Failure.NO_PHOTOS)
        if failure is Failure.GONE or state.failures >= (
            _TRIES_WHEN_HELD if failure is Failure.TOO_FAST else _TRIES
        ):
            state.message = None
        if state.message is None:
            return 0
        self.is_open = True
        return seconds_to_wait(error) if isinstance(error, RetryAfter) else 1

    def _report(self, failure: Failure) -> None:
        if game := self._game:
            now = self._services.db.clock.rounded()
            self.follow_ups.append(jobs.report_job(Report(failure, game.display.chat, now, game.id)))
