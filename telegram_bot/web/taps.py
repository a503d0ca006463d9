"""A tap on a page, as a request to the shared actions."""

import hashlib
from dataclasses import dataclass
from functools import partial

from core.table.denials import Denial, Denied
from telegram_bot.actions import handling, words
from telegram_bot.actions.answers import put_in_receipt
from telegram_bot.actions.request import OnPage, Request
from telegram_bot.api import links
from telegram_bot.api.updates import User
from telegram_bot.screens import daily
from telegram_bot.screens.names import cleaned
from telegram_bot.services import Services
from telegram_bot.storage.documents.game import Game, Subject
from telegram_bot.storage.documents.host import Blocked
from telegram_bot.storage.documents.person import Person, Receipt
from telegram_bot.storage.unit_of_work import UnitOfWork
from telegram_bot.web.buttons import SHARE
from telegram_bot.web.protocol import Tapped

# These answers need no toast.
_SHOWN_BY_THE_PAGE = (
    *("called", "dealt", "drew", "ready", "saved"),
    *("joined", "joined-hand", "joined-next", "already-seated", "cup-joined", "cup-already-in"),
)


@dataclass
class Marks:
    """What goes with an answer and isn't stored, so a tap that is sent again gets only the words."""

    hint: str = ""


async def store(services: Services, user: User, tap: Tapped, marks: Marks) -> Receipt:
    """A tap that is sent again counts once, and gets the same answer. Raises StoreDown."""
    id = "page-" + hashlib.blake2b(f"{user.id}:{tap.id}".encode(), digest_size=8).hexdigest()
    handle = partial(_handle, services, user, tap, id, marks)
    return await handling.store(services, user.id, id, tap.game, handle)


async def _handle(
    services: Services, user: User, tap: Tapped, id: str, marks: Marks, uow: UnitOfWork
) -> Receipt:
    await uow.fetch(Receipt.key(id), Person.key(user.id), Blocked.key(user.id), Subject.key(tap.game))
    if earlier := await uow.find(Receipt, id):
        return earlier
    request = Request(
        services=services,
        uow=uow,
        receipt=Receipt(id),
        person=await uow.get(Person, user.id),
        name=cleaned(user.first_name),
        origin=OnPage(),
        is_tap=True,
        word=tap.word,
        argument=tap.word.partition("/")[2],
        subject=tap.game,
        step=tap.step,
    )
    await handling.attempt(request, partial(_perform, request))
    marks.hint = request.advised
    if request.answer and request.answer.message not in _SHOWN_BY_THE_PAGE:
        put_in_receipt(request)
    return uow.add(request.receipt)


async def _perform(request: Request) -> None:
    if await handling.is_blocked(request):
        raise Denied("blocked")
    subject = await words.subject_of(request)
    if request.word == SHARE and isinstance(subject, Game):
        request.receipt.url = _link_that_shares(request, subject)
        return
    await words.perform(request, subject)
    if isinstance(subject, Game) and subject.table.human(request.person.id):
        subject.display.hands[request.person.id].on_page = True


def _link_that_shares(request: Request, game: Game) -> str:
    """A table's own link, or the card of a day's hand."""
    if request.person.id in game.people and game.display.daily:
        return links.share(links.start(request.bot, links.DAILY), daily.card(request.t, game.display.daily))
    if request.person.id in game.people and game.table.terms.has_link:
        return links.share(links.start(request.bot, links.TABLE, game.venue), request.t("share-text"))
    raise Denied(Denial.UNKNOWN_COMMAND)
