"""The bot and its players coming into and dropping out of chats, as Telegram or delivery tells of it."""

from functools import partial

from core.table.removal import Removal, Remove
from core.table.results import Ending
from core.table.seating import LoseReach
from locales import words
from telegram_bot.api.errors import Failure
from telegram_bot.api.updates import Membership, Message
from telegram_bot.chat import schedule
from telegram_bot.chat.announcements import GroupIsMuted
from telegram_bot.chat.delivery.jobs import Notice, Report, notice_job
from telegram_bot.chat.handlers import group_hand
from telegram_bot.chat.messages import menus
from telegram_bot.games.directory import contests_in, contests_of, group_of
from telegram_bot.games.removal import close_all, remove_from_group
from telegram_bot.games.runner import Runner
from telegram_bot.services import Services
from telegram_bot.storage import lanes
from telegram_bot.storage.documents.format import decode
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import MAIN_THREAD, Thread
from telegram_bot.storage.port import Claim, Release
from telegram_bot.storage.unit_of_work import UnitOfWork

_WELCOME_ONCE_IN = 60
_UPGRADE_IS_TOLD_WITHIN = 30
_LATE_WELCOME = "late-welcome"


async def bot_moved(runner: Runner, uow: UnitOfWork, event: Membership) -> None:
    chat, is_in = event.chat, event.new_chat_member.is_in
    if chat.is_private:
        if not is_in:
            await _out_of_reach(runner, uow, chat.id)
    elif chat.type != "channel":
        if not is_in:
            await _removed(runner, uow, chat.id)
        elif not event.old_chat_member.is_in:
            await (_welcome_unless_upgraded if chat.type == "supergroup" else welcome)(uow, chat.id)


async def service_message(runner: Runner, uow: UnitOfWork, message: Message) -> None:
    if message.migrate_to_chat_id:
        await _migrated(runner, uow, message.chat.id, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await _migrated(runner, uow, message.migrate_from_chat_id, message.chat.id)
    elif leaver := message.left_chat_member:
        is_expelled = message.sender is not None and message.sender.id != leaver.id
        removal = Remove(leaver.id, Removal.EXPELLED if is_expelled else Removal.LEFT_GROUP)
        await remove_from_group(runner, uow, await group_of(uow, message.chat.id), removal)


async def serve_reports(services: Services, claim: Claim) -> None:
    for job in claim.jobs:
        await services.db.transact(partial(_reported, services.runner, decode(job.payload, Report)))
    await lanes.release(services.db, Release(claim))


async def _reported(runner: Runner, report: Report, uow: UnitOfWork) -> None:
    """This goes by the state that it finds, so running it twice does no harm."""
    if report.failure is Failure.MIGRATED:
        await _migrated(runner, uow, report.chat, report.new_chat)
    elif report.failure is Failure.REMOVED:
        if (await group_of(uow, report.chat)).welcomed_at <= report.at:
            await _removed(runner, uow, report.chat)
    elif report.failure is Failure.OUT_OF_REACH:
        if (await uow.get(Person, report.chat)).reached_at <= report.at:
            await _out_of_reach(runner, uow, report.chat)
    elif report.failure in (Failure.NOT_EPHEMERAL, Failure.SHARES_BUDGET):
        await group_hand.withdraw(uow, report.chat, report.failure)
    elif (game := await uow.find(Game, report.game)) and not game.display.muted and not game.table.closed:
        game.display.muted = True
        schedule.tell_players(uow, game, "muted", GroupIsMuted())


async def welcome(uow: UnitOfWork, chat: int, thread: Thread = MAIN_THREAD) -> None:
    """A link that adds the bot also sends /start, so this is asked for twice."""
    group = await group_of(uow, chat)
    if uow.now - group.welcomed_at >= _WELCOME_ONCE_IN:
        group.welcomed_at = uow.now
        notice = Notice(uow.now, menus.welcome(words(group.looks.language)), thread=thread)
        uow.schedule(notice_job(chat, "welcome", notice))
        _cancel_late_welcome(uow, chat)


async def _welcome_unless_upgraded(uow: UnitOfWork, chat: int) -> None:
    """An upgrade also says that the bot has joined, perhaps before it says that it is an upgrade.

    A real arrival is welcomed at once by its service message, but a large group may send none.
    """
    group = await group_of(uow, chat)
    if not group.welcomed_at:
        notice = Notice(uow.now + _UPGRADE_IS_TOLD_WITHIN, menus.welcome(words(group.looks.language)))
        uow.schedule(notice_job(chat, _LATE_WELCOME, notice))


def _cancel_late_welcome(uow: UnitOfWork, chat: int) -> None:
    """A notice with nothing to show takes its place."""
    uow.schedule(notice_job(chat, _LATE_WELCOME, Notice(uow.now)))


async def _removed(runner: Runner, uow: UnitOfWork, chat: int) -> None:
    group = await group_of(uow, chat)
    if group.chat == chat:
        group.welcomed_at = 0
        await close_all(runner, uow, group, Ending.REMOVED)


async def _migrated(runner: Runner, uow: UnitOfWork, old: int, new: int) -> None:
    """Both service messages and any failed send tell of this, in any order."""
    group = await group_of(uow, old)
    if group.chat == new:
        return
    await close_all(runner, uow, await uow.get(Group, new), Ending.REPLACED)  # It came ahead of this news.
    uow.add(Group(new, moved_from=group.id))
    group.moved_to, group.welcomed_at = new, group.welcomed_at or uow.now
    _cancel_late_welcome(uow, new)
    for contest in await contests_in(uow, group):
        if contest.place:
            contest.place.chat, contest.place.message = new, 0
            schedule.redraw_table(uow, contest)


async def _out_of_reach(runner: Runner, uow: UnitOfWork, id: int) -> None:
    person = await uow.get(Person, id)
    person.reachable = False
    for contest in await contests_of(uow, person):
        if contest.is_open and id in contest.people:
            await runner.run(uow, contest, LoseReach(id))
