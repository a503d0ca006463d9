"""Telling people that a table has opened: those who asked with /notify, and the last game's players."""

from core.cup.transition import RoundDrawn
from core.table.events import Closed, Opened, Paused, Seated, TableEvent
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import INVITATION
from telegram_bot.games.directory import has_begun, home_of, host_of
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Contest, Game, Invited
from telegram_bot.storage.documents.group import Group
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
            case Seated(id):
                _withdraw(uow, contest, [id])
            case Closed() | Paused() | RoundDrawn():
                _withdraw(uow, contest, list(contest.display.invitations))
                if contest.circle and not has_begun(contest):
                    await _restore_requests(uow, await uow.get(Group, contest.circle), contest)


def _is_for_friends(contest: Contest) -> bool:
    return bool(contest.circle or (isinstance(contest, Game) and contest.venue))


async def _invite_subscribers(uow: UnitOfWork, group: Group, contest: Contest) -> None:
    """Notifying someone uses up their one-time request. It is restored if the lobby closes without a game."""
    for person in await _reachable(uow, contest, set(group.subscribers)):
        lately = [at for at in person.invited_at if uow.now - at < DAY]
        if len(lately) >= MOST_A_DAY:
            continue
        person.invited_at, always = [*lately, uow.now], person.id in group.always_notified
        if not always:
            group.subscribers.remove(person.id)
            contest.display.invited.append(person.id)
        _invite(uow, person, contest, "always" if always else "once")


async def _restore_requests(uow: UnitOfWork, group: Group, contest: Contest) -> None:
    for id in sorted(set(contest.display.invited) - {*group.subscribers, *group.banned}):
        if group.id in (await uow.get(Person, id)).groups:  # Otherwise they have had their data erased.
            group.subscribers.append(id)


async def _reachable(uow: UnitOfWork, contest: Contest, ids: set[int]) -> list[Person]:
    await uow.fetch(*map(Person.key, ids))
    people = [await uow.get(Person, id) for id in sorted(ids) if id != host_of(contest)]
    return [person for person in people if person.reachable]


def _invite(uow: UnitOfWork, person: Person, contest: Contest, why: str) -> None:
    contest.display.invitations[person.id] = Invited(why, person.language)
    schedule.redraw(uow, person.id, contest.id + INVITATION)


def _withdraw(uow: UnitOfWork, contest: Contest, people: list[int]) -> None:
    for id in people:
        if contest.display.invitations.pop(id, None):
            schedule.redraw(uow, id, contest.id + INVITATION)
