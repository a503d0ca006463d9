"""The same game as one would first write it, to compare with.

It is python-telegram-bot's stock `Application`, webhook server and HTTP client, with unobaz's engine and
screens. Games live in memory, and nothing is retried or timed. A move makes four calls: the answer, the
mover's hand, the next player's hand and the table. A screen that would not change is skipped.
"""

import os
import random
import secrets
import time

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, ContextTypes

from core.match import Match
from core.shuffle import SEED_BYTES
from core.table.endings import finish_hand
from core.table.state import Clock, Human, Options, Play, Table
from core.table.transition import Transition
from core.table.view import view
from locales import DEFAULT, words
from telegram_bot.chat.messages import live
from telegram_bot.chat.messages.result import result
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.storage.documents.game import Display, HandMessage

t = words(DEFAULT)
ENDLESS = Options(target=1_000_000)  # Hand follows hand, however long the run.

tables: dict[str, Table] = {}  # by their group's id
shown: dict[int, tuple[int, Screen]] = {}  # each chat's live message
told: dict[str, int] = {}  # how many of a game's events its table has told


async def start(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    assert update.message
    await update.message.reply_text("سلام!")


async def new(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    chat, host = update.effective_chat, update.effective_user
    assert chat and host
    table = tables[str(chat.id)] = Table(str(chat.id), host.id, ENDLESS, chat.title or "")
    table.players[host.id] = Human(host.id, host.first_name)
    await redraw(context.bot, table)


async def tap(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    query, bot = update.callback_query, context.bot
    assert query and query.data
    id, _, word = query.data.split(":")
    table, user = tables[id], query.from_user
    await query.answer()
    table.players.setdefault(user.id, Human(user.id, user.first_name))
    if word == "join":
        await redraw(bot, table)
    elif not (play := table.play):
        await deal(bot, table)
    elif word == "next":
        play.ready.append(user.id)
        if len(play.ready) == len(table.players):
            await deal(bot, table)
    elif word.startswith("pick/"):
        chooser = Display(hands={user.id: HandMessage(chooser=word.removeprefix("pick/"))})
        await show(bot, user.id, live.in_private(view(table, user.id), chooser, pictures=False))
    else:
        await move(bot, table, play, user.id, word)


async def deal(bot: Bot, table: Table) -> None:
    seed = secrets.token_bytes(SEED_BYTES)
    if last := table.play:
        match, events = last.match, last.match.deal_next(seed)
    else:
        match, events = Match.begin(list(table.players), 0, ENDLESS.rules, ENDLESS.target, seed)
    table.stage = play = Play(match, logged=last.logged if last else 0, clock=Clock(start=time.time()))
    play.tell(*events)
    await redraw(bot, table, *table.players)


async def move(bot: Bot, table: Table, play: Play, player: int, action: str) -> None:
    step = table.step
    play.tell(*play.match.act(player, action))
    if table.step != step:
        play.clock = Clock(start=time.time())
    if table.on_turn:
        await redraw(bot, table, player, table.on_turn.id)
        return
    finish_hand(Transition(table, time.time(), random.Random(), computer_delay=0), play)
    assert play.result
    for viewer in (None, *table.players):
        del shown[chat := viewer or int(table.id)]
        await show(bot, chat, result(t, view(table, viewer), play.result, {}, pictures=False))
        del shown[chat]


async def redraw(bot: Bot, table: Table, *players: int) -> None:
    for player in players:
        await show(bot, player, live.in_private(view(table, player), Display(), pictures=False))
    logged = table.play.logged if table.play else 0
    if told.get(table.id) != logged or table.in_lobby:
        screen = live.in_group(view(table), Display(), told.get(table.id, 0), bot.username, False)
        await show(bot, int(table.id), screen)
        told[table.id] = logged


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
