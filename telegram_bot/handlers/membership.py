"""The bot and its players coming into and dropping out of chats, as Telegram or delivery tells of it."""

from functools import partial

from locales import words
from telegram_bot.change import Change
from telegram_bot.delivery.jobs import Notice, Report, notice_job
from telegram_bot.delivery.trouble import Trouble
from telegram_bot.documents.format import decode
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import Group
from telegram_bot.documents.person import Person
from telegram_bot.handlers import absence, due, endings, leaving
from telegram_bot.handlers.ask import games_of, group_of, tables_of
from telegram_bot.intake.updates import Membership, Message
from telegram_bot.screens import menus
from telegram_bot.store.port import Job

_WELCOME_ONCE_IN = 60


async def bot_moved(change: Change, event: Membership) -> None:
    chat, is_in = event.chat, event.new_chat_member.is_in
    if chat.type == "private":
        if not is_in:
            await _out_of_reach(change, chat.id)
    elif chat.type != "channel":
        if not is_in:
            await _removed(change, chat.id)
        elif not event.old_chat_member.is_in:
            await welcome(change, chat.id)


async def service_message(change: Change, message: Message) -> None:
    if message.migrate_to_chat_id:
        await _migrated(change, message.chat.id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await _migrated(change, message.migrate_from_chat_id, message.chat.id)
    elif leaver := message.left_chat_member:
        group = await group_of(change, message.chat.id)
        group.subscribers = [id for id in group.subscribers if id != leaver.id]
        for game in await tables_of(change, group):
            if message.sender and message.sender.id != leaver.id:  # Their join link must not bring them back.
                game.kicked.append(leaver.id)
            if player := game.player(leaver.id):
                await leaving.remove(change, game, player)


async def reported(job: Job, change: Change) -> None:
    report = decode(job.payload, Report)
    if report.trouble is Trouble.MIGRATED:
        await _migrated(change, report.chat, report.new_chat)
    elif report.trouble is Trouble.REMOVED:
        if (await group_of(change, report.chat)).welcomed_at <= report.at:
            await _removed(change, report.chat)
    elif report.trouble is Trouble.OUT_OF_REACH:
        if (await change.get(Person, report.chat)).reached_at <= report.at:
            await _out_of_reach(change, report.chat)
    elif (game := await change.find(Game, report.game)) and not game.muted and not game.closed:
        game.muted = True
        due.to_players(change, game, "muted", menus.group_is_muted)


async def welcome(change: Change, chat: int, topic: int | None = None) -> None:
    """A link that adds the bot also sends /start, so this is asked for twice."""
    group = await group_of(change, chat)
    if change.now - group.welcomed_at >= _WELCOME_ONCE_IN:
        group.welcomed_at = change.now
        notice = Notice(menus.welcome(words(group.options.language)), change.now, thread=topic)
        change.schedule(notice_job(chat, "welcome", notice))


async def _removed(change: Change, chat: int) -> None:
    group = await group_of(change, chat)
    if group.chat == chat:
        group.welcomed_at = 0
        for game in await tables_of(change, group):
            await endings.stop(change, game, "removed")


async def _migrated(change: Change, old: int, new: int) -> None:
    """Both service messages and any failed send tell of this, in any order."""
    group = await group_of(change, old)
    if group.chat == new:
        return
    for early in await tables_of(change, await change.get(Group, new)):
        await endings.stop(change, early, "replaced")
    change.add(Group(new, moved_from=group.id))
    group.moved_to = new
    for game in await tables_of(change, group):
        game.chat = new
        due.table(change, game)


async def _out_of_reach(change: Change, id: int) -> None:
    person = await change.get(Person, id)
    person.reachable = False
    bot = change.world.bot.username
    for game in await games_of(change, person):
        player = game.players[id]
        if player.out_of_reach:
            continue
        player.out_of_reach = True
        due.to_group(change, game, f"lost{id}", partial(menus.out_of_reach, player=player, bot=bot))
        await (absence.stand_in if game.match else leaving.remove)(change, game, player)
