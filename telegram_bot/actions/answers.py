"""Putting a request's answer into words."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from core.rules import Refused
from core.table.denials import NEEDS_AN_ADMIN, Denial, Denied
from core.table.seating import require_room
from core.table.view import TableView, view
from telegram_bot.actions.request import InPrivate, OnPage, Request
from telegram_bot.monitoring import metrics
from telegram_bot.screens.content import plain
from telegram_bot.screens.refusals import explanation
from telegram_bot.storage.documents.game import Game

log = logging.getLogger(__name__)

_TOAST_LENGTH = 200
# These send someone to their private chat. Each has a twin, ID-here, for whoever has no reason to go.
_POINT_TO_PRIVATE = ("dealt", "already-dealt", "joined", "joined-hand")


def explain(request: Request, no: Denied | Refused, table: TableView | None = None) -> None:
    """Say why the request was turned down. `table` is by default its own."""
    game = request.contest if isinstance(request.contest, Game) else None
    if isinstance(no, Denied) and no.why in NEEDS_AN_ADMIN and request.admin_doubt:
        no, request.receipt.alert = request.admin_doubt, True
    elif isinstance(no, Denied) and no.why in NEEDS_AN_ADMIN and game and game.table.terms.has_menu:
        no = Denied("host-only")
    elif isinstance(no, Denied) and no.why in NEEDS_AN_ADMIN and game and game.table.terms.among_strangers:
        no = Denied("nobody-hosts")
    elif isinstance(no, Denied) and no.why is Denial.NOT_SEATED and game:
        try:  # Nobody is told to join a table that would refuse them.
            require_room(game.table, request.person.id)
        except (Denied, Refused) as why:
            no = why
    if isinstance(no, Denied) and no.why is Denial.KICKED and game and game.venue:
        no = Denied("removed-for-good")
    message, arguments = explanation(request.t, no, table or (view(game.table) if game else None))
    request.say(message, **arguments)


def put_in_receipt(request: Request) -> None:
    """As a tap's answer, which a repeat of the tap gets too."""
    if answer := request.answer:
        with wording():
            stays_here = answer.message in _POINT_TO_PRIVATE and not _has_cards_elsewhere(request)
            text = request.t(f"{answer.message}-here" if stays_here else answer.message, **answer.arguments)
            request.receipt.text = request.t.directed(plain(text))[:_TOAST_LENGTH]


def _has_cards_elsewhere(request: Request) -> bool:
    is_playing = not request.contest or request.person.id in request.contest.people
    return is_playing and not isinstance(request.origin, InPrivate | OnPage)


@contextmanager
def wording() -> Iterator[None]:
    """A fault in a text costs the answer, and never the move that it answers."""
    try:
        yield
    except LookupError:
        metrics.ERRORS.labels("bug").inc()
        log.exception("an answer could not be worded")
