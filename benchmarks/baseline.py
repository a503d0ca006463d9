"""The same game as one would first write it, to compare with.

It is python-telegram-bot's stock `Application`, webhook server and HTTP client, with unobaz's engine and
screens. Games live in memory, and nothing is retried or timed. A move makes four calls: the answer, the
mover's hand, the next player's hand and the table. A screen that would not change is skipped.
"""

import os
import secrets
import time

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, ContextTypes

from core.match import Match
from core.shuffle import SEED_BYTES
from telegram_bot.documents.game import Clock, Game, Player
from telegram_bot.documents.group import Options
from telegram_bot.handlers.flow import tell
from telegram_bot.screens import live
from telegram_bot.screens.result import result
from telegram_bot.screens.screen import Screen

ENDLESS = Options(target=1_000_000)  # Hand follows hand, however long the run.

games: dict[str, Game] = {}
shown: dict[int, tuple[int, Screen]] = {}  # each chat's live message
told: dict[str, int] = {}  # how many of a game's events its table has told


async def start(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.message
    await update.message.reply_text("سلام!")


async def new(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    chat, host = update.effective_chat, update.effective_user
    assert chat and host
    game = Game(secrets.token_hex(5), chat.id, chat.id, host.id, ENDLESS, title=chat.title or "")
    game.players[host.id] = Player(host.id, host.first_name)
    games[game.id] = game
    await redraw(context.bot, game)


async def tap(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    query, bot = update.callback_query, context.bot
    assert query and query.data
    game_id, _, word = query.data.split(":")
    game, user = games[game_id], query.from_user
    await query.answer()
    player = game.players.setdefault(user.id, Player(user.id, user.first_name))
    if word == "join":
        await redraw(bot, game)
    elif word in ("deal", "next"):
        game.ready.append(user.id)
        if word == "deal" or len(game.ready) == len(game.players):
            await deal(bot, game)
    elif word.startswith("pick/"):
        player.chooser = word.removeprefix("pick/")
        await show(bot, player.id, live.in_private(game, player))
    else:
        await move(bot, game, player, word)


async def deal(bot: Bot, game: Game) -> None:
    seed = secrets.token_bytes(SEED_BYTES)
    if game.match:
        events = game.match.deal_next(seed)
    else:
        game.match, events = Match.begin(list(game.players), 0, ENDLESS.rules, ENDLESS.target, seed)
    game.log, game.ready, game.clock = [], [], Clock(time.time())
    tell(game, *events)
    await redraw(bot, game, *game.people)


async def move(bot: Bot, game: Game, player: Player, action: str) -> None:
    assert game.match
    step, player.chooser = game.step, None
    tell(game, *game.match.act(player.id, action))
    if game.step != step:
        game.clock = Clock(time.time())
    if game.on_turn:
        await redraw(bot, game, player, game.on_turn)
        return
    for chat in (game.chat, *game.players):
        del shown[chat]
        await show(bot, chat, result(live.words_for(game), game, {}, private=chat > 0))
        del shown[chat]


async def redraw(bot: Bot, game: Game, *players: Player) -> None:
    for player in players:
        await show(bot, player.id, live.in_private(game, player))
    if told.get(game.id) != game.logged or game.in_lobby:
        await show(bot, game.chat, live.in_group(game, told.get(game.id, 0), bot.username, False))
        told[game.id] = game.logged


async def show(bot: Bot, chat: int, screen: Screen | None) -> None:
    message, before = shown.get(chat, (0, None))
    if not screen or screen == before:
        return
    keyboard = InlineKeyboardMarkup(
        [
            [InlineKeyboardButton(b.text, b.url, b.callback_data, style=b.style) for b in r]
            for r in screen.rows
        ]
    )
    if message:
        await bot.edit_message_text(screen.text, chat, message, parse_mode="HTML", reply_markup=keyboard)
    else:
        message = (await bot.send_message(chat, screen.text, parse_mode="HTML", reply_markup=keyboard)).id
    shown[chat] = message, screen


if __name__ == "__main__":
    env = os.environ
    app = Application.builder().token(env["BOT_TOKEN"]).base_url(env["TELEGRAM_API_URL"] + "/bot").build()
    app.add_handlers([CommandHandler("start", start), CommandHandler("new", new), CallbackQueryHandler(tap)])
    app.run_webhook(port=int(env["PORT"]), url_path="hook", webhook_url=env["WEBHOOK_URL"])
