"""/start, with or without a link's payload, and the other commands that only explain."""

from telegram_bot import links
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import Options
from telegram_bot.handlers import absence, lesson, membership, privacy, records, seating, settings, tips
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens import guide


async def start(ask: Ask) -> None:
    if not ask.is_private:
        await membership.welcome(ask.change, ask.chat, ask.topic)
        return
    kind, _, rest = ask.argument.partition("-")
    if kind in (links.JOIN, links.SETTINGS, links.RECORD):
        subject = links.subject_of(ask.change.world.bot, ask.person.id, kind, rest)
        if subject is None:
            raise Decline("link-not-yours")
        await {links.JOIN: _join, links.SETTINGS: settings.open_panel, links.RECORD: records.send}[kind](
            ask, subject
        )
    elif kind == links.LEARN:
        await lesson.learn(ask)
    elif kind == links.FORGET:
        await privacy.forget(ask)
    elif kind == links.NOTIFY:
        await ask.say("notify-ready")
    elif kind == links.HAND:
        if not await absence.bring_hands(ask, rest):
            raise Decline("no-hand-there")
    elif not await absence.bring_hands(ask):
        await ask.show(guide.hello(ask.t, ask.bot))


async def help(ask: Ask) -> None:
    await ask.show(guide.commands(ask.t, ask.is_private, ask.command))


async def rules(ask: Ask) -> None:
    """The rules in force at this table; in private, at the last one where they sat down."""
    games = await ask.games() if ask.is_private else [await ask.table_here()]
    options: Options = games[-1].options if games and games[-1] else (await ask.group()).options
    await ask.show(guide.rules(ask.t, options))


async def _join(ask: Ask, game_id: str) -> None:
    game = await ask.change.find(Game, game_id)
    if not game or game.closed:
        raise Decline("game-over")
    ask.local_language = game.options.language
    if not ask.person.briefed and not ask.person.stats.hands:
        ask.person.briefed, ask.person.tips = True, list(tips.FOR_NEWCOMERS)
    await seating.join(ask, game)
