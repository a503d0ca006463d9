"""Which handler an update goes to."""

import re
from collections.abc import Awaitable, Callable

from core import actions
from core.rules import Refused
from core.table.denials import Denied
from telegram_bot.api.updates import Message, Tap, Update
from telegram_bot.chat import permissions, this_chat, typed
from telegram_bot.chat.handlers import (
    cup,
    group_hand,
    invitations,
    leaving,
    lesson,
    lobby,
    membership,
    moderation,
    opening,
    pausing,
    person,
    play,
    preferences,
    privacy,
    records,
    scores,
    seating,
    settings,
    start,
    tables,
    text,
)
from telegram_bot.chat.replies import explain, say
from telegram_bot.chat.request import Decline, Request
from telegram_bot.chat.screens.names import cleaned
from telegram_bot.chat.services import Services
from telegram_bot.storage.documents.game import CupGame, Game, Lesson
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import Person, Receipt
from telegram_bot.storage.unit_of_work import UnitOfWork

Handler = Callable[[Request], Awaitable[None]]

COMMANDS: dict[str, Handler] = {
    "start": start.start,
    "help": start.help,
    "rules": start.rules,
    "learn": lesson.learn,
    "new": opening.new,
    "cup": cup.command,
    **dict.fromkeys(("table", "end", "leave", "kick", "pause", "resume"), tables.command),
    "ban": moderation.ban,
    "unban": moderation.unban,
    "settings": settings.command,
    "top": scores.top,
    "stats": scores.stats,
    "notify": invitations.notify,
    "forget": privacy.forget,
}

_NO_COMMANDS: dict[str, Handler] = {actions.UNO: text.call, typed.UNKNOWN: text.unknown_command}

# A button's data is SUBJECT:STEP:WORD, and these go by the word up to its first slash.
MENU_BUTTONS: dict[str, Handler] = {
    "learn": lesson.learn,
    "new": opening.new,
    "again": opening.again,
    "ban": moderation.ban,
    "unban": moderation.unban,
    "clear": moderation.clear,
    "which": tables.chosen,
    "notify": invitations.button,
    "cancel": moderation.cancel,
    "panel": settings.group_button,
    "set": settings.change,
    "language": preferences.language,
    "prefer": preferences.prefer,
    "record": records.record,
    "forget": privacy.confirm,
}

# Here the subject is a game. Any other action of the rules goes to `play.move`.
GAME_BUTTONS: dict[str, play.Handler] = {
    "join": seating.join,
    "restart": opening.restart,
    "leave": leaving.leave,
    "kick": leaving.kick,
    "deal": lobby.deal,
    "next": lobby.ready,
    "settings": settings.lobby_button,
    "target": settings.shortcut,
    "level": settings.shortcut,
    "rules": settings.shortcut,
    "team": lobby.choose_team,
    "pause": pausing.pause,
    "resume": pausing.resume,
    "addbot": lobby.add_computer,
    "dropbot": lobby.drop_computer,
    "hint": play.hint,
    "uno": play.call,
    "catch": play.catch,
    "pick": play.look,
    "why": play.look,
    "back": play.back,
    "return": play.back,
    "open": play.open_panel,
    "gap": play.gap,
    "react": play.react,
    "here": group_hand.show,
}

_STARTS_PLAY = ("new", "again", "join", "deal", "next")

_BUTTON = re.compile(r"([\w-]{0,20}):(\d{1,12}):([\w/+-]+)", re.ASCII)


async def handle(services: Services, update: Update, uow: UnitOfWork) -> Receipt:
    """The receipt is stored with the effect, so a repeat changes nothing and gets the same answer."""
    receipt, message, sender = Receipt(update.update_id), update.message, update.sender
    if message and not _concerns_us(services, message):
        return receipt  # It isn't worth a trip to the store.
    await uow.fetch(Receipt.key(receipt.id), *_likely_keys(update))
    if earlier := await uow.find(Receipt, receipt.id):
        return earlier
    if message and message.tells_of_members:
        await membership.service_message(services.cups, uow, message)
    elif message and _adds_us(services, message):
        await membership.welcome(uow, message.chat.id)
    elif update.my_chat_member:
        await membership.bot_moved(services.cups, uow, update.my_chat_member)
    elif sender and (content := update.callback_query or message):
        tap_id, source = (content.id, content.message) if isinstance(content, Tap) else ("", content)
        known = await uow.get(Person, sender.id)
        await _answer(
            Request(services, uow, receipt, known, cleaned(sender.first_name), source, tap_id), content
        )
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
        keys.append(Game.key(button[1]))
    return keys


async def _answer(request: Request, content: Tap | Message) -> None:
    try:
        person.note_presence(request)
        await (_tapped(request, content) if isinstance(content, Tap) else _typed(request, content))
        await person.note_name(request)
    except (Decline, Denied, Refused) as no:
        request.uow.undo()
        request.person = await request.uow.get(Person, request.person.id)
        person.note_presence(request)
        await (say(request, no.message, **no.arguments) if isinstance(no, Decline) else explain(request, no))


async def _typed(request: Request, message: Message) -> None:
    request.local_language = (await this_chat.group(request)).looks.language
    command = _command_in(request.services, message)
    if await person.is_blocked(request) and not (command and command[0] == "forget" and request.is_private):
        return
    if not command:
        await text.other(request)
        return
    request.word, request.argument = command
    if await permissions.note_anonymous_admin(request, await this_chat.group(request)):
        await say(request, "vouched")
    else:
        await (COMMANDS.get(request.word) or _NO_COMMANDS[request.word])(request)
    if request.is_private:
        await text.note_buried(request)


async def _tapped(request: Request, tap: Tap) -> None:
    button = _BUTTON.fullmatch(tap.data)
    if not button:
        raise Decline("unknown-button")
    request.subject, request.step, request.word = button[1], int(button[2]), button[3]
    head, _, request.argument = request.word.partition("/")
    if head != "forget" and await person.is_blocked(request):
        raise Decline("blocked")
    if head in MENU_BUTTONS:
        request.local_language = (await this_chat.group(request)).looks.language
        await MENU_BUTTONS[head](request)
    elif begun := await request.uow.find(Lesson, request.subject):
        await lesson.tap(request, begun)
    elif stored := await request.uow.find(CupGame, request.subject):
        await cup.tap(request, stored)
    else:
        await _game_button(
            request, GAME_BUTTONS.get(head, play.move if actions.is_action(request.word) else None)
        )
    if head in _STARTS_PLAY and request.game:
        group_hand.bring_if_preferred(request, request.game)


async def _game_button(request: Request, handler: play.Handler | None) -> None:
    request.game = game = await request.uow.find(Game, request.subject)
    if game:
        request.local_language = game.display.looks.language
    if not handler:
        raise Decline("unknown-button")
    # A move goes to a closed table too, which knows a second tap on the winning card.
    if not game or (game.table.closed and handler is not play.move):
        raise Decline("game-over")
    await handler(request, game)


def _command_in(services: Services, message: Message) -> tuple[str, str] | None:
    return typed.command_in(message.text, services.bot.username, COMMANDS, message.chat.is_private)
