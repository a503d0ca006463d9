"""What a cup's steps make due in which chat."""

from core.table.cup import CupTable, Stage
from core.table.results import Ending
from telegram_bot.chat import announcements as news
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import Notice, Priority, notice_job
from telegram_bot.games.cups import CupEvent
from telegram_bot.storage.documents.game import CupGame
from telegram_bot.storage.unit_of_work import UnitOfWork


def listen(uow: UnitOfWork, stored: CupGame, what: CupEvent, table: CupTable | None) -> None:
    cup, display = stored.cup, stored.display

    def tell(chats: list[int], told: news.Announcement, priority: Priority = Priority.RESULT) -> None:
        for chat in chats:
            thread = display.thread if chat == display.chat else None
            notice = Notice(uow.now, None, told, priority, thread, game=cup.id)
            uow.schedule(notice_job(chat, f"{type(told).__name__}{len(cup.rounds)}:{cup.id}", notice))

    match what:
        case CupEvent.CHANGED:
            is_signing_up = cup.stage is Stage.SIGN_UP  # Then their screens don't change with each arrival.
            for chat in (display.chat, *(cup.entrants[-1:] if is_signing_up else cup.entrants)):
                schedule.redraw(uow, chat, cup.id)
        case CupEvent.ENTRANT_LEAVES:
            for id in cup.entrants:
                schedule.redraw(uow, id, cup.id)
        case CupEvent.STARTS_SOON:
            display.resend_at = uow.now
            tell(cup.entrants, news.CupStartsSoon(), Priority.AWAITED)
        case CupEvent.ROUND_BEGAN:
            display.resend_at = uow.now
        case CupEvent.TABLE_ENDED if table and not cup.is_at_final:
            tell([id for id in table.players if cup.names.get(id)], news.CupTableResult(table.game))
        case CupEvent.ENDED:
            finalists = cup.tables[0].players if cup.is_at_final else []
            people = [id for id in dict.fromkeys([*cup.entrants, *finalists]) if cup.names.get(id)]
            for id in people:
                schedule.redraw(uow, id, cup.id)
            if cup.rounds or set(cup.entrants) - {cup.host}:  # A sign-up that drew nobody leaves no message.
                tell([display.chat] * (stored.ending is not Ending.REMOVED) + people, news.CupEnded())
