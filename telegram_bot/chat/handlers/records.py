"""Sending a finished hand's record, so that anyone can check the deal."""

from core.record import written
from core.table.denials import Denied
from core.table.view import view
from telegram_bot.actions.request import number
from telegram_bot.api import links
from telegram_bot.chat.delivery.jobs import Notice, notice_job
from telegram_bot.chat.messages.record import record_file
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games import daily
from telegram_bot.screens.names import plain_names
from telegram_bot.storage.documents.game import Game, PlayedHand


async def record(request: ChatRequest) -> None:
    subject = f"{request.subject}-{number(request.argument)}"
    await _find(request, subject)
    if not request.person.reachable:
        request.send_to_private(links.RECORD, subject)
        return
    await send(request, subject)
    if not request.is_private:
        request.say("record-sent")


async def send(request: ChatRequest, subject: str) -> None:
    game, hand = await _find(request, subject)
    names = plain_names(request.t, view(game.table))
    content = written(
        [names[id] for id in hand.seats[: hand.dealt]], hand.dealer, hand.rules, hand.seed, hand.moves
    )
    notice = Notice(request.uow.now, record_file(request.t, subject, content))
    request.uow.schedule(notice_job(request.person.id, f"record:{subject}", notice))


async def _find(request: ChatRequest, subject: str) -> tuple[Game, PlayedHand]:
    """A hand is stored this way only once it is over, so a forged tap can't get at a live seed."""
    game = await request.uow.find(Game, subject.partition("-")[0])
    hand = await request.uow.find(PlayedHand, subject)
    if not game or not hand:
        raise Denied("record-gone")
    if game.table.days_deal and game.table.days_deal.day >= daily.today(request.uow):
        raise Denied("daily-record-tomorrow")
    request.local_language = game.display.looks.language
    return game, hand
