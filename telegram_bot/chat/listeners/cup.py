"""What a cup's events make due in which chat."""

from core.cup.transition import RoundDrawn, StartsSoon, TableRecorded
from core.table.events import Closed, Kicked, Opened, TableEvent, ViewsChanged, WentOutOfReach
from core.table.results import Ending
from telegram_bot.chat import announcements as news
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.storage.documents.game import CupGame
from telegram_bot.storage.unit_of_work import UnitOfWork


def listen(uow: UnitOfWork, stored: CupGame, events: list[TableEvent]) -> None:
    cup = stored.cup

    def tell(people: list[int], name: str, told: news.Announcement, priority: Priority) -> None:
        for person in people:
            if cup.names.get(person) != "":  # Otherwise they have had their data erased.
                schedule.tell_person(uow, stored, person, name, told, priority)

    for event in events:
        match event:
            case Opened():
                schedule.redraw_table(uow, stored)
            case ViewsChanged(people):
                schedule.redraw_table(uow, stored)
                for person in people:
                    schedule.redraw(uow, person, stored.id)
            case StartsSoon():
                stored.display.resend_at = uow.now
                schedule.redraw_table(uow, stored)
                tell(cup.entrants, "soon", news.CupStartsSoon(), Priority.AWAITED)
            case RoundDrawn():
                stored.display.resend_at = uow.now
            case TableRecorded(table) if not cup.is_at_final:
                tell(
                    list(table.players),
                    f"round{len(cup.rounds)}",
                    news.CupTableResult(table.game),
                    Priority.RESULT,
                )
            case Kicked(person, by=by):
                tell([person], "kicked", news.YouWereKicked(by), Priority.AWAITED)
            case WentOutOfReach(person, name):
                schedule.tell_group(uow, stored, f"lost{person}", news.OutOfReach(person, name, dealt=False))
            case Closed(why) if cup.had_company:  # A sign-up that drew nobody leaves no message.
                finalists = cup.tables[0].players if cup.is_at_final else ()
                tell(
                    list(dict.fromkeys([*cup.entrants, *finalists])),
                    "ended",
                    news.CupEnded(),
                    Priority.RESULT,
                )
                if why is not Ending.REMOVED:
                    schedule.tell_group(uow, stored, "ended", news.CupEnded(), Priority.RESULT)
