"""Which handler an update goes to. A word that no handler here has goes to the shared actions."""

import re
from collections.abc import Awaitable, Callable
from functools import partial

from core import actions
from core.table.denials import Denial, Denied
from telegram_bot.actions import admins, handling, words
from telegram_bot.actions.request import OnInlineMessage
from telegram_bot.api.updates import Message, Tap, Update
from telegram_bot.chat import replies, schedule, typed
from telegram_bot.chat.handlers import (
    cup,
    daily,
    group_hand,
    hand,
    inline,
    leaving,
    lesson,
    membership,
    moderation,
    notifying,
    opening,
    preferences,
    privacy,
    records,
    scores,
    settings,
    start,
    table_menu,
    tables,
    text,
)
from telegram_bot.chat.request import ChatRequest, origin_of
from telegram_bot.screens.names import cleaned
from telegram_bot.services import Services
from telegram_bot.storage.documents.game import Contest, Game, Lesson
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import Person, Receipt
from telegram_bot.storage.unit_of_work import UnitOfWork

Handler = Callable[[ChatRequest], Awaitable[None]]

COMMANDS: dict[str, Handler] = {
    "start": start.start,
    "help": start.help,
    "learn": lesson.learn,
    "new": opening.new,
    "friends": opening.friends,
    "random": opening.random,
    "daily": daily.play,
    "cup": cup.command,
    **dict.fromkeys(("table", "end", "leave", "kick", "pause", "resume", "rules"), tables.command),
    "ban": moderation.ban,
    "unban": moderation.unban,
    "settings": settings.command,
    "top": scores.top,
    "stats": scores.stats,
    "notify": notifying.notify,
    "forget": privacy.forget,
}
_NO_COMMANDS: dict[str, Handler] = {actions.UNO: text.call, typed.UNKNOWN: text.unknown_command}

# A button's data is SUBJECT:STEP:WORD, and these go by the whole word, or else by its part before a slash.
MENU_BUTTONS: dict[str, Handler] = {
    "learn": lesson.learn,
    "new": opening.new,
    "new/friends": opening.friends,
    "new/random": opening.random,
    "again": opening.again,
    "ban": moderation.ban,
    "unban": moderation.unban,
    "clear": moderation.clear,
    "which": tables.chosen,
    "daily": daily.play,
    "remind": daily.remind,
    "weekly": settings.stop_weekly_post,
    "menu": table_menu.open_menu,
    "ask": table_menu.ask,
    "top": table_menu.top,
    "when": cup.set_time,
    "notify": notifying.button,
    "cancel": moderation.cancel,
    "panel": settings.group_button,
    "set": settings.change,
    "done": settings.done,
    "language": preferences.language,
    "prefer": preferences.prefer,
    "record": records.record,
    "forget": privacy.confirm,
}
# For these, the subject is an open table or cup.
CONTEST_BUTTONS: dict[str, Callable[[ChatRequest, Contest], Awaitable[None]]] = {
    "leave": leaving.leave,
    "here": group_hand.show,
    "deal": cup.deal,
    "settings": settings.lobby_button,
    "open": hand.open_panel,
}
# For these, it is an open table.
TABLE_BUTTONS: dict[str, Callable[[ChatRequest, Game], Awaitable[None]]] = {
    "restart": opening.restart,
    "kick": leaving.kick,
    "pick": hand.look,
    "why": hand.look,
    "back": hand.back,
    "return": hand.back,
    "gap": hand.gap,
}
_STARTS_PLAY = ("new", "again", "join", "deal", "next")
_BUTTON = re.compile(r"(?P<subject>[\w-]{0,56}):(?P<step>\d{1,16}):(?P<word>[\w/+-]+)", re.ASCII)


async def handle(services: Services, update: Update, uow: UnitOfWork) -> Receipt:
    """The receipt is stored with the effect, so a repeat changes nothing and gets the same answer."""
    receipt, message, sender = Receipt(update.update_id), update.message, update.sender
    if message and not _concerns_us(services, message):
        return receipt  # It isn't worth a trip to the store.
    await uow.fetch(Receipt.key(receipt.id), *_likely_keys(update))
    if earlier := await uow.find(Receipt, receipt.id):
        return earlier
    if message and message.tells_of_members:
        await membership.service_message(services.runner, uow, message)
    elif message and _adds_us(services, message):
        await membership.welcome(uow, message.chat.id)
    elif update.my_chat_member:
        await membership.bot_moved(services.runner, uow, update.my_chat_member)
    elif sender and (content := update.callback_query or message):
        tap_id, source = (content.id, content.message) if isinstance(content, Tap) else ("", content)
        request = ChatRequest(
            services=services,
            uow=uow,
            receipt=receipt,
            person=await uow.get(Person, sender.id),
            name=cleaned(sender.first_name),
            origin=origin_of(content),
            is_tap=bool(tap_id),
            message=source,
            tap_id=tap_id,
        )
        had_blocked_us = bool(request.person.reached_at) and not request.person.reachable
        await handling.attempt(
            request,
            partial(_tapped, request, content)
            if isinstance(content, Tap)
            else partial(_typed, request, content),
        )
        await replies.answer(request)
        is_private_command = request.is_private and request.word and not request.is_tap
        if is_private_command and not await handling.is_blocked(request):  # A refusal is a reply too.
            await text.note_buried(request)
        if had_blocked_us and request.person.reachable:
            # Their old hands could be neither edited nor deleted.
            for id in request.person.games:
                schedule.redraw(uow, sender.id, id)
    return uow.add(receipt)


def _concerns_us(services: Services, message: Message) -> bool:
    if message.chat.is_private:
        return message.is_written
    return message.tells_of_members or _adds_us(services, message) or bool(_command_in(services, message))


def _adds_us(services: Services, message: Message) -> bool:
    """To a supergroup, where `my_chat_member` alone can't tell that from an upgrade."""
    added = (user.id for user in message.new_chat_members)
    return message.chat.type == "supergroup" and services.bot.id in added


def _likely_keys(update: Update) -> list[str]:
    keys = [kind.key(update.sender.id) for kind in (Person, Blocked)] if update.sender else []
    if update.message:
        keys += (kind.key(update.message.chat.id) for kind in (Group, Blocked))
    elif update.callback_query and (button := _BUTTON.fullmatch(update.callback_query.data)):
        keys.append(Game.key(button["subject"]))
    return keys


async def _typed(request: ChatRequest, message: Message) -> None:
    request.local_language = (await request.group()).looks.language
    command = _command_in(request.services, message)
    if command:
        request.word, request.argument = command
    if await handling.is_blocked(request) and not (request.word == "forget" and request.is_private):
        return
    if not command:
        await text.other(request)
        return
    if await admins.note_anonymous_admin(request, await request.group()):
        request.say("vouched")
    else:
        await (COMMANDS.get(request.word) or _NO_COMMANDS[request.word])(request)


async def _tapped(request: ChatRequest, tap: Tap) -> None:
    if not (button := _BUTTON.fullmatch(tap.data)):
        raise Denied(Denial.UNKNOWN_COMMAND)
    request.subject, request.step, request.word = button["subject"], int(button["step"]), button["word"]
    head, _, request.argument = request.word.partition("/")
    if head != "forget" and await handling.is_blocked(request):  # They can still have their data erased.
        raise Denied("blocked")
    if head != "cancel" and request.taps_anothers_menu:
        raise Denied(Denial.NOT_YOUR_MENU)
    if isinstance(request.origin, OnInlineMessage) and (host := inline.host_of_offer(request)):
        await inline.take_offer(request, request.origin.message, host)
    elif handler := MENU_BUTTONS.get(request.word) or MENU_BUTTONS.get(head):
        request.local_language = (await request.group()).looks.language
        await handler(request)
    elif begun := await request.uow.find(Lesson, request.subject):
        await lesson.tap(request, begun)
    else:
        await _contest_button(request, await words.subject_of(request))
    if head in _STARTS_PLAY and isinstance(request.contest, Game):
        group_hand.bring_if_preferred(request, request.contest)


async def _contest_button(request: ChatRequest, contest: Contest) -> None:
    if request.head in CONTEST_BUTTONS:
        words.require_open(contest)
        await CONTEST_BUTTONS[request.head](request, contest)
    elif request.head in TABLE_BUTTONS and isinstance(contest, Game):
        words.require_open(contest)
        await TABLE_BUTTONS[request.head](request, contest)
    else:
        await words.perform(request, contest)
    if isinstance(contest, Game) and hand.has_button_for(request.word):
        hand.after_a_tap(request, contest)


def _command_in(services: Services, message: Message) -> tuple[str, str] | None:
    return typed.command_in(message.text, services.bot.username, COMMANDS, message.chat.is_private)
