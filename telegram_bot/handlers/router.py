"""Which handler an update goes to."""

import re
from collections.abc import Awaitable, Callable

from core import actions
from core.rules import Refused
from telegram_bot.change import Change
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import Group
from telegram_bot.documents.person import Person, Receipt
from telegram_bot.handlers import (
    computers,
    invitations,
    leaving,
    lesson,
    lobby,
    membership,
    play,
    privacy,
    records,
    scores,
    seating,
    settings,
    start,
)
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.intake.updates import Message, Tap, Update, User
from telegram_bot.screens.names import cleaned
from telegram_bot.screens.story import refusal
from telegram_bot.typed import fold

Handler = Callable[[Ask], Awaitable[None]]

COMMANDS: dict[str, Handler] = {
    "start": start.start,
    "help": start.help,
    "rules": start.rules,
    "learn": lesson.learn,
    "new": lobby.new,
    "table": lobby.repost,
    "end": lobby.end,
    "leave": leaving.leave_command,
    "kick": leaving.kick_command,
    "settings": settings.command,
    "top": scores.top,
    "stats": scores.stats,
    "notify": invitations.notify,
    "forget": privacy.forget,
}

# A button's data is SUBJECT:STEP:WORD, and these go by the word up to its first slash.
MENU_BUTTONS: dict[str, Handler] = {
    "learn": lesson.learn,
    "new": lobby.new,
    "again": lobby.again,
    "panel": settings.group_button,
    "set": settings.change,
    "language": settings.language,
    "record": records.record,
    "forget": privacy.confirm,
}

# Here the subject is a game. Any other action of the rules goes to `play.act`.
GAME_BUTTONS: dict[str, Callable[[Ask, Game], Awaitable[None]]] = {
    "join": seating.join_button,
    "leave": leaving.leave,
    "kick": leaving.kick,
    "deal": lobby.deal,
    "next": lobby.ready,
    "settings": settings.lobby_button,
    "target": settings.shortcut,
    "level": settings.shortcut,
    "addbot": computers.add,
    "dropbot": computers.drop,
    "hint": computers.hint,
    "uno": play.call,
    "catch": play.catch,
    "pick": play.pick,
    "why": play.why,
    "back": play.back,
    "return": play.back,
}

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(?:\s+(.*))?", re.ASCII | re.DOTALL)
_BUTTON = re.compile(r"([\w-]{0,20}):(\d{1,12}):([\w/+-]+)", re.ASCII)


async def handle(update: Update, change: Change) -> Receipt:
    """The receipt is stored with the effect, so a repeat changes nothing and gets the same answer."""
    receipt, message, tap = Receipt(update.update_id), update.message, update.callback_query
    if message and message.chat.id < 0 and not (message.tells_of_members or _command_in(change, message)):
        return receipt  # A group's chatter isn't worth a trip to the store.
    await change.fetch(Receipt.key(receipt.id), *_likely_keys(update))
    if earlier := await change.find(Receipt, receipt.id):
        return earlier
    if tap:
        await _answer(change, receipt, tap.sender, tap)
    elif message and message.tells_of_members:
        await membership.service_message(change, message)
    elif message and message.sender:
        await _answer(change, receipt, message.sender, message)
    elif update.my_chat_member:
        await membership.bot_moved(change, update.my_chat_member)
    return change.add(receipt)


def _likely_keys(update: Update) -> list[str]:
    keys = [Person.key(update.sender.id)] if update.sender else []
    if update.message:
        keys.append(Group.key(update.message.chat.id))
    elif update.callback_query and (button := _BUTTON.fullmatch(update.callback_query.data)):
        keys.append(Game.key(button[1]))
    return keys


async def _answer(change: Change, receipt: Receipt, sender: User, content: Tap | Message) -> None:
    message = content.message if isinstance(content, Tap) else content
    person = await change.get(Person, sender.id)
    ask = Ask(change, receipt, person, cleaned(sender.first_name), message, isinstance(content, Tap))
    try:
        _note_presence(ask)
        await (_tapped(ask, content) if isinstance(content, Tap) else _typed(ask, content))
    except (Decline, Refused) as no:
        change.undo()
        ask.person = await change.get(Person, sender.id)
        _note_presence(ask)
        await (
            ask.say(no.message, **no.arguments) if isinstance(no, Decline) else ask.say(refusal(no.reason))
        )


def _note_presence(ask: Ask) -> None:
    """A private message proves that we may write there. A tap doesn't: it works while we are blocked."""
    if ask.is_private and not ask.is_tap:
        ask.person.reachable, ask.person.reached_at = True, ask.now


async def _typed(ask: Ask, message: Message) -> None:
    ask.local_language = (await ask.group()).options.language
    command = _command_in(ask.change, message)
    if not command:
        raise Decline("not-a-command", help=ask.command("help"))
    ask.word, ask.argument = command
    await COMMANDS[ask.word](ask)


async def _tapped(ask: Ask, tap: Tap) -> None:
    button = _BUTTON.fullmatch(tap.data)
    if not button:
        raise Decline("unknown-button")
    ask.subject, ask.step, ask.word = button[1], int(button[2]), button[3]
    head, _, ask.argument = ask.word.partition("/")
    if head in MENU_BUTTONS:
        ask.local_language = (await ask.group()).options.language
        await MENU_BUTTONS[head](ask)
        return
    game = await ask.change.find(Game, ask.subject)
    if game:
        ask.local_language = game.options.language
        if game.lesson:
            await lesson.tap(ask, game)
            return
    handler = GAME_BUTTONS.get(head, play.act if actions.is_action(ask.word) else None)
    if not handler:
        raise Decline("unknown-button")
    if not game or game.closed:
        player = game and game.player(ask.person.id)
        raise Decline("counted" if player and player.has_made(ask.step, ask.word) else "game-over")
    await handler(ask, game)


def _command_in(change: Change, message: Message) -> tuple[str, str] | None:
    """One of our commands, with its argument."""
    found = _COMMAND.fullmatch(fold(message.text).strip())
    username = change.world.bot.username
    if not found or found[1].lower() not in COMMANDS or (found[2] or username).lower() != username.lower():
        return None
    return found[1].lower(), found[3] or ""
