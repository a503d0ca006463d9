"""Leaving jobs for delivery. A redraw that turns out to change nothing costs no call."""

from telegram_bot.chat.announcements import Announcement, CupIsComing, CupStartsSoon, Fingerprint, Removed
from telegram_bot.chat.delivery.jobs import (
    GROUP_HAND_LANE,
    IS_PROMPT,
    SCREEN,
    Notice,
    Priority,
    chat_job,
    inline_job,
    notice_job,
)
from telegram_bot.storage.documents.game import Contest, CupGame, Game, HandMessage
from telegram_bot.storage.port import Job
from telegram_bot.storage.unit_of_work import UnitOfWork

_WARNING_LASTS = 15 * 60
_HANDS_UPLOAD_WITHIN = 1  # An inline message takes no upload, so it waits for theirs of a new top card.


def redraw(uow: UnitOfWork, chat: int, game: str, wait: float = 0, is_prompt: bool = False) -> None:
    uow.schedule(chat_job(chat, SCREEN, game, uow.now + wait, IS_PROMPT if is_prompt else b""))


def redraw_hand(uow: UnitOfWork, game: Game, person: int, wait: float = 0) -> None:
    if not ((human := game.table.human(person)) and human.out_of_reach):
        redraw(uow, person, game.id, wait, bool(human and human is game.table.awaited))
    if (message := game.display.hands.get(person)) and message.group_tap:
        uow.schedule(Job(f"{GROUP_HAND_LANE}:{game.id}:{person}", SCREEN, uow.now + wait))


def resend_hand(uow: UnitOfWork, game: Game, person: int, is_called: bool = False) -> None:
    """As a new message: an edit rings no phone, and stays wherever the message is.

    Someone who wants to be rung less hears it only if it `is_called`.
    """
    message = game.display.hands.setdefault(person, HandMessage())
    message.resend_at, message.buried, message.is_called = uow.now, False, is_called
    redraw_hand(uow, game, person)


def redraw_table(uow: UnitOfWork, contest: Contest, wait: float = 0) -> None:
    if isinstance(contest, Game) and contest.place and (message := contest.place.inline):
        wait = max(wait, _HANDS_UPLOAD_WITHIN if contest.table.on_turn else 0)
        uow.schedule(inline_job(message, contest.venue, uow.now + wait))
    elif place := contest.place:
        redraw(uow, place.chat, place.board or contest.id, wait)


def redraw_everywhere(uow: UnitOfWork, contest: Contest) -> None:
    redraw_table(uow, contest)
    for person in contest.people:
        if isinstance(contest, Game):
            redraw_hand(uow, contest, person)
        else:
            redraw(uow, person, contest.id)


def tell_group(
    uow: UnitOfWork, game: Contest, name: str, news: Announcement, priority: Priority = Priority.AWAITED
) -> None:
    if (place := game.place) and place.can_send:
        is_an_empty_cup = isinstance(game, CupGame) and not game.is_open and not game.cup.had_company
        silent = isinstance(news, Removed) or is_an_empty_cup
        notice = Notice(uow.now, None, news, priority, place.thread, game=game.id, silent=silent)
        uow.schedule(notice_job(place.chat, f"{name}:{game.id}", notice))


def tell_person(
    uow: UnitOfWork,
    game: Contest,
    person: int,
    name: str,
    news: Announcement,
    priority: Priority = Priority.AWAITED,
) -> None:
    notice = Notice(uow.now, None, news, priority, game=game.id, silent=isinstance(news, Fingerprint))
    if isinstance(news, CupStartsSoon | CupIsComing):
        notice.lasts = _WARNING_LASTS
    uow.schedule(notice_job(person, f"{name}:{game.id}", notice))


def tell_players(
    uow: UnitOfWork, game: Game, name: str, news: Announcement, priority: Priority = Priority.AWAITED
) -> None:
    for human in game.table.people:
        if not human.out_of_reach:
            tell_person(uow, game, human.id, name, news, priority)
