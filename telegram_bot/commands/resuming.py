"""What a restore adds to a backup, so that everything in it goes on.

The chats have moved on since it was made, and its documents may be of slightly different moments.
"""

from collections.abc import Iterator
from typing import TypeVar

from telegram_bot.chat.delivery.jobs import GROUP_HAND_LANE, RECHECK, SCREEN, chat_job, inline_job
from telegram_bot.games.census import recount_job
from telegram_bot.games.ticks import tick_job
from telegram_bot.storage.documents.chat import Chat, GroupHand
from telegram_bot.storage.documents.format import Document, decode, encode
from telegram_bot.storage.documents.game import Contest, CupGame, Game, Lesson, Subject
from telegram_bot.storage.documents.group import NO_GROUP, Group, OpenGame
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.uptime import Uptime
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.port import Job, Write

D = TypeVar("D", bound=Document)


def resumed(items: list[Write | Job]) -> list[Write | Job]:
    """Every document in `items` must be readable."""
    documents = _Documents(items)
    saved_at = documents.get(Uptime, "bot").heard_at
    # These come first, since of two jobs with one name the later keeps its payload.
    jobs = [job._replace(at=saved_at) for key in list(documents.writes) for job in _resume(documents, key)]
    return [*documents.writes.values(), *jobs, *(item for item in items if isinstance(item, Job))]


class _Documents:
    def __init__(self, items: list[Write | Job]) -> None:
        self.writes = {item.key: item for item in items if isinstance(item, Write)}

    def get(self, kind: type[D], id: int | str) -> D:
        write = self.writes.get(kind.key(id))
        return decode(write.value or b"", kind) if write else kind(id)

    def put(self, document: Document) -> None:
        old = self.writes.get(key := document.key(document.id))
        self.writes[key] = old._replace(value=encode(document)) if old else document.write()


def _resume(documents: _Documents, key: str) -> Iterator[Job]:
    kind, id = kind_of(key), key.partition(":")[2]
    if kind is Chat and (chat := documents.get(Chat, id)).live and isinstance(chat.id, int):
        person = documents.get(Person, chat.id)
        if person.reachable or not person.reached_at:  # Otherwise they have blocked the bot.
            yield chat_job(chat.id, RECHECK, "", 0)
    elif kind is GroupHand:
        hand = documents.get(GroupHand, id)
        hand.digest = 0
        documents.put(hand)
        yield Job(f"{GROUP_HAND_LANE}:{id}", SCREEN, 0)
    elif kind is Subject:
        subject = documents.get(Subject, id)
        if isinstance(subject, Lesson):
            yield chat_job(subject.person, SCREEN, id, 0)
        elif isinstance(subject, Contest):
            yield tick_job(id, 0)
            yield recount_job(id, 0)
            if subject.is_open:
                yield from _reopen(documents, subject)


def _reopen(documents: _Documents, contest: Contest) -> Iterator[Job]:
    """Its group and its players may have been saved before it opened, or have been damaged."""
    group = documents.get(Group, contest.listed_in or NO_GROUP)
    if isinstance(contest, CupGame):
        at, unreachable = contest.cup.due_at, []
        if group.cups.get(contest.topic) != contest.id:
            group.cups[contest.topic] = contest.id
            documents.put(group)
    else:
        at, unreachable = contest.table.active_at, [h.id for h in contest.table.people if h.out_of_reach]
        if contest.venue:
            yield from _reopen_venue(documents, contest)
        elif contest.listed_in and (entry := OpenGame(contest.topic, contest.id)) not in group.tables:
            group.tables.append(entry)
            documents.put(group)
    if contest.place and contest.place.can_send:
        yield chat_job(contest.place.chat, SCREEN, contest.id, 0)
    for id in contest.people:
        if contest.id not in (person := documents.get(Person, id)).games:
            person.games[contest.id] = at
            documents.put(person)
        if id not in unreachable:
            yield chat_job(id, SCREEN, contest.id, 0)


def _reopen_venue(documents: _Documents, game: Game) -> Iterator[Job]:
    venue = documents.get(Venue, game.venue)
    venue.game, venue.is_open = game.id, True
    documents.put(venue)
    if game.place and game.place.inline:
        job = inline_job(game.place.inline, venue.id, 0)
        yield from (job, job._replace(name=f"{RECHECK}:"))
