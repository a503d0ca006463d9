"""What a cup's events make due in which chat."""

from core.cup.state import Cup
from core.cup.transition import HourMissed, HourSet, RoundDrawn, StartsSoon, TableRecorded
from core.table.events import Closed, Dealt, Kicked, Opened, Resumed, TableEvent, ViewsChanged, WentOutOfReach
from core.table.results import Ending
from telegram_bot.chat import announcements as news
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import Priority
from telegram_bot.games.directory import cup_at
from telegram_bot.games.room import makes_way_for_a_cup, quick_game
from telegram_bot.storage.documents.game import Contest, CupGame
from telegram_bot.storage.documents.group import Group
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
                lost = [each.person for each in events if isinstance(each, WentOutOfReach)]
                for person in (id for id in people if id not in lost):
                    schedule.redraw(uow, person, stored.id)
            case StartsSoon():
                stored.display.resend_at = uow.now
                schedule.redraw_table(uow, stored)
                tell(cup.entrants, "soon", news.CupStartsSoon(), Priority.AWAITED)
            case HourSet(by):
                stored.display.resend_at = uow.now
                others = [id for id in cup.entrants if id != by]
                tell(others, "hour", news.CupHourChanged(was_missed=False), Priority.AWAITED)
            case HourMissed():
                stored.display.resend_at, missed = uow.now, news.CupHourChanged(was_missed=True)
                tell(cup.entrants, "hour", missed, Priority.AWAITED)
                schedule.tell_group(uow, stored, "hour", missed)
            case RoundDrawn():
                stored.display.resend_at = uow.now
                for message in stored.display.hands.values():
                    message.panel = ""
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
            case Closed(why) if _is_awaited(cup):
                finalists = cup.tables[0].players if cup.is_at_final else ()
                tell(
                    list(dict.fromkeys([*cup.entrants, *finalists])),
                    "ended",
                    news.CupEnded(),
                    Priority.RESULT,
                )
                if why is not Ending.REMOVED:
                    schedule.tell_group(uow, stored, "ended", news.CupEnded(), Priority.RESULT)


def _is_awaited(cup: Cup) -> bool:
    return cup.had_company or bool(cup.set_for) or (cup.is_for_later and bool(cup.entrants))


def _takes_the_group(event: TableEvent) -> bool:
    return isinstance(event, Opened | Resumed) or event == Dealt(number=1)


async def warn_other_table(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
    """A table that will make way for a cup is told when the entrants are, or as it starts after that."""
    if not contest.circle or not (StartsSoon() in events or any(map(_takes_the_group, events))):
        return
    group = await uow.get(Group, contest.circle)
    stored = await cup_at(uow, group, contest.topic)
    if not stored or not stored.cup.awaits_its_hour or not stored.cup.has_rung:
        return
    game = await quick_game(uow, group, contest.topic)
    if game and contest in (stored, game) and makes_way_for_a_cup(game.table):
        schedule.tell_group(uow, game, "cup", news.CupIsComing())
        schedule.tell_players(uow, game, "cup", news.CupIsComing(), Priority.RESULT)
