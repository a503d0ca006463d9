"""Sending a finished hand's record, so that anyone can check the deal."""

from core.record import written
from telegram_bot import links
from telegram_bot.delivery.jobs import Notice, notice_job
from telegram_bot.documents.game import Game, PlayedHand
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens.names import plain_names
from telegram_bot.screens.record import record_file


async def record(ask: Ask) -> None:
    subject = f"{ask.subject}-{ask.number(ask.argument)}"
    await _find(ask, subject)
    if not ask.person.reachable:
        ask.send_to_private(links.RECORD, subject)
        return
    await send(ask, subject)
    if not ask.is_private:
        await ask.say("record-sent")


async def send(ask: Ask, subject: str) -> None:
    game, hand = await _find(ask, subject)
    names = plain_names(ask.t, game)
    content = written(
        [names[id] for id in hand.seats[: hand.dealt]], hand.dealer, hand.rules, hand.seed, hand.moves
    )
    notice = Notice(record_file(ask.t, subject, content), ask.now)
    ask.change.schedule(notice_job(ask.person.id, f"record:{subject}", notice))


async def _find(ask: Ask, subject: str) -> tuple[Game, PlayedHand]:
    """A hand is stored this way only once it is over, so a forged tap can't get at a live seed."""
    game, hand = (
        await ask.change.find(Game, subject.partition("-")[0]),
        await ask.change.find(PlayedHand, subject),
    )
    if not game or not hand:
        raise Decline("record-gone")
    ask.local_language = game.options.language
    return game, hand
