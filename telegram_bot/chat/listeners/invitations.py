"""Inviting people to a table: those who asked with /notify, the last game's players, and the regulars."""

from core.cup.transition import RoundDrawn
from core.table.events import Closed, Opened, Paused, Seated, TableEvent
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import INVITATION
from telegram_bot.games import regulars
from telegram_bot.games.directory import has_begun, home_of, host_of
from telegram_bot.games.regulars import RegularsCalled
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Contest, CupGame, Game, Invited
from telegram_bot.storage.documents.group import NO_GROUP, Group
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork

MOST_A_DAY = 3


async def listen(uow: UnitOfWork, contest: Contest, events: list[TableEvent]) -> None:
    for event in events:
        match event:
            case Opened(last_players) if not has_begun(contest) and _is_for_friends(contest):
                group = await home_of(uow, contest)
                await _invite_subscribers(uow, group, contest)
                for person in await _reachable(uow, contest, set(last_players) - set(group.banned)):
                    _invite(uow, person, contest, "rematch")
            case RegularsCalled():
                await _call_regulars(uow, await home_of(uow, contest), contest)
            case Seated(id):
                withdraw(uow, contest, [id])
            case Closed() | Paused() | RoundDrawn():
                withdraw(uow, contest, list(contest.display.invitations))
                if contest.circle and not has_begun(contest):
                    await _restore_requests(uow, await uow.get(Group, contest.circle), contest)


def _is_for_friends(contest: Contest) -> bool:
    return bool(contest.circle or (isinstance(contest, Game) and contest.venue))


async def _invite_subscribers(uow: UnitOfWork, group: Group, contest: Contest) -> None:
    """Notifying someone uses up their one-time request. It is restored if the lobby closes without a game.

    They asked for the next table, so a cup on a later day leaves it unused.
    """
    is_for_later = isinstance(contest, CupGame) and not contest.cup.holds_the_group
    for person in await _reachable(
        uow, contest, set(group.always_notified if is_for_later else group.subscribers)
    ):
        if not _take_one_of_today(person, uow.now):
            continue
        always = person.id in group.always_notified
        if not always:
            group.subscribers.remove(person.id)
            contest.display.invited.append(person.id)
        _invite(uow, person, contest, "always" if always else "once")


async def _call_regulars(uow: UnitOfWork, group: Group, contest: Contest) -> None:
    display, kicked = contest.display, contest.table.kicked if isinstance(contest, Game) else []
    wanted = set(regulars.to_call(group, uow.now)) - {*contest.people, *kicked, *group.banned}
    display.called = 0
    for person in await _reachable(uow, contest, wanted - set(display.invitations)):
        if _take_one_of_today(person, uow.now):
            regulars.note_call(group, person.id)
            _invite(uow, person, contest, "regular")
            display.called += 1
    schedule.redraw_table(uow, contest)


def _take_one_of_today(person: Person, now: float) -> bool:
    lately = [at for at in person.invited_at if now - at < DAY]
    if has_room := len(lately) < MOST_A_DAY:
        person.invited_at = [*lately, now]
    return has_room


async def _restore_requests(uow: UnitOfWork, group: Group, contest: Contest) -> None:
    for id in sorted(set(contest.display.invited) - {*group.subscribers, *group.banned}):
        person = await uow.get(Person, id)
        # Someone who has had their data erased knows no group.
        if group.id in person.groups and group.id not in person.uninvited:
            group.subscribers.append(id)


async def _reachable(uow: UnitOfWork, contest: Contest, ids: set[int]) -> list[Person]:
    """Those who can be invited, and haven't asked not to be."""
    await uow.fetch(*map(Person.key, ids), *map(Blocked.key, ids))
    people = [await uow.get(Person, id) for id in sorted(ids) if id != host_of(contest)]
    willing = (
        each for each in people if each.reachable and (contest.circle or NO_GROUP) not in each.uninvited
    )
    return [person for person in willing if not await uow.find(Blocked, person.id)]


def _invite(uow: UnitOfWork, person: Person, contest: Contest, why: str) -> None:
    contest.display.invitations[person.id] = Invited(why, person.language)
    schedule.redraw(uow, person.id, contest.id + INVITATION)


def withdraw(uow: UnitOfWork, contest: Contest, people: list[int]) -> None:
    for id in people:
        if contest.display.invitations.pop(id, None):
            schedule.redraw(uow, id, contest.id + INVITATION)
