"""Sending a finished hand's record, so that anyone can check the deal."""

from core.record import written
from core.table.view import view
from telegram_bot.chat import links
from telegram_bot.chat.delivery.jobs import Notice, notice_job
from telegram_bot.chat.replies import say, send_to_private
from telegram_bot.chat.request import Decline, Request, number
from telegram_bot.chat.screens.names import plain_names
from telegram_bot.chat.screens.record import record_file
from telegram_bot.storage.documents.game import Game, PlayedHand


async def record(request: Request) -> None:
    subject = f"{request.subject}-{number(request.argument)}"
    await _find(request, subject)
    if not request.person.reachable:
        send_to_private(request, links.RECORD, subject)
        return
    await send(request, subject)
    if not request.is_private:
        await say(request, "record-sent")


async def send(request: Request, subject: str) -> None:
    game, hand = await _find(request, subject)
    names = plain_names(request.t, view(game.table))
    content = written(
        [names[id] for id in hand.seats[: hand.dealt]], hand.dealer, hand.rules, hand.seed, hand.moves
    )
    notice = Notice(request.uow.now, record_file(request.t, subject, content))
    request.uow.schedule(notice_job(request.person.id, f"record:{subject}", notice))


async def _find(request: Request, subject: str) -> tuple[Game, PlayedHand]:
    """A hand is stored this way only once it is over, so a forged tap can't get at a live seed."""
    game = await request.uow.find(Game, subject.partition("-")[0])
    hand = await request.uow.find(PlayedHand, subject)
    if not game or not hand:
        raise Decline("record-gone")
    request.local_language = game.display.looks.language
    return game, hand
