"""What must be true once the faults have stopped and delivery has nothing left to do."""

import re
from collections import Counter
from copy import deepcopy

from core.table import credits, cup_table
from core.table.transition import Transition
from core.table.view import view
from telegram_bot.chat.screens import live as screens
from telegram_bot.games import ticks
from telegram_bot.storage.documents.chat import Chat, Live
from telegram_bot.storage.documents.format import decode
from telegram_bot.storage.documents.game import CupGame
from telegram_bot.storage.documents.group import Scores
from telegram_bot.storage.documents.kinds import kind_of
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.port import Job, Write
from tests.messages import says
from tests.scenery import words_of
from tests.simulation.ledger import match_of, subject_of

_LIVE_WORDS = {"catch", "deal", "leave"}
_MAY_REPEAT_A_WRITE = ("crash", "stall", "clock step")


def audit(tg, ledger, weather, stored):
    def documents(kind):
        found = (decode(w.value, kind) for w in stored if isinstance(w, Write) and kind_of(w.key) is kind)
        return {document.id: document for document in found}

    chats, lanes = documents(Chat), {job.lane for job in stored if isinstance(job, Job)}
    for game in ledger.games.values():
        weather.require(
            game.table.closed or f"{ticks.LANE}:{game.id}" in lanes, "progress", f"{game.id}: no timer"
        )
        for chat in (chat for chat in tg.chats.values() if chat.id not in weather.given_up):
            live = chats.get(chat.id, Chat(chat.id)).live.get(game.id, Live())
            _screen(tg, ledger, weather, game, chat, live)
    for game in ledger.won:
        _result(tg, ledger, weather, game)
    for stored_cup in documents(CupGame).values():
        is_wound = not stored_cup.is_open or f"{ticks.LANE}:{stored_cup.id}" in lanes
        weather.require(is_wound, "progress", f"{stored_cup.id}: no timer")
    _scores(ledger, weather, documents(Person), documents(Scores))


def _screen(tg, ledger, weather, game, chat, live):
    display, due = game.display, None
    if game.table.human(chat.id):
        due = screens.in_private(view(game.table, chat.id), display)
    elif chat.id == display.chat and game.table.is_watched:
        due = screens.in_group(view(game.table), display, live.told[0], tg.username, True)
    where, message = f"{game.id} in chat {chat.id}", chat.find(live.message) if due else None
    if due:
        text = due.caption if message and message.file else due.text
        wanted = (
            _timeless(text),
            [
                (button.text, button.callback_data)
                for row in due.rows
                for button in row
                if button.callback_data
            ],
        )
        shown = message and (
            _timeless(message.html),
            [(button.text, button.data) for button in message.buttons if button.data],
        )
        weather.require(shown == wanted, "screens", f"{where}: #{live.message} shows {shown}, not {wanted}")
    for other in chat.messages:
        if other is not message and subject_of(other)[0] == game.id and _LIVE_WORDS & set(words_of(other)):
            weather.require(other in ledger.unknown, "screens", f"{where}: #{other.id} was left behind")


def _timeless(text):
    """A deadline is written by the clock of the worker's host, and a reaction waits for the next write."""
    return re.sub(r'unix="\d+"|\n.💬.*', "", text)


def _result(tg, ledger, weather, game):
    buttons = {"again" if match_of(game).over else "next", f"record/{match_of(game).number}"}
    subject = game.id, game.table.step
    for chat in (game.display.chat, *(player.id for player in game.table.people)):
        offers = [
            m for m in tg.chats[chat].messages if subject_of(m) == subject and buttons <= {*words_of(m)}
        ]
        # /table has the same buttons.
        copies = [m for m in offers if says(m.text, "result-won") or says(m.text, "result-walkover")]
        known = [message for message in copies if message not in ledger.unknown]
        detail = f"{len(copies)} of result {subject} in {chat}"
        weather.require((copies or chat in weather.given_up) and len(known) <= 1, "screens", detail)
        excused = weather.unknown_copies[chat] + sum(map(weather.struck.count, _MAY_REPEAT_A_WRITE))
        loud = sum(not copy.silent for copy in copies)
        weather.require(len(copies) <= 2 + excused and loud <= 1 + excused, "retries", detail)


def _scores(ledger, weather, people, boards):
    due, found = Counter(), Counter()
    results = [(group, id, contested, False, 0) for group, id, contested in ledger.lost]
    for game in ledger.cup_tables:
        tx = Transition(deepcopy(game.table), 0, None, 0)
        cup_table.conclude(tx, tx.table.play)
        (ended,) = tx.events
        results += [(game.group, c.person, ended.contested, c.won, c.points) for c in ended.credits]
    for game in ledger.won:
        contested = credits.is_contested(game.table, game.table.play)
        earned = credits.credits_of(game.table, game.table.play)
        results += [(game.group, credit.person, contested, credit.won, credit.points) for credit in earned]
    for group, id, contested, won, points in results:
        for book in ("stats", group) if contested else ("stats",):
            due.update(_figures(book, id, 1, won, points))
    entries = [("stats", id, person.stats) for id, person in people.items()]
    entries += [(group, id, score) for group, board in boards.items() for id, score in board.total.items()]
    for book, id, entry in entries:
        found.update(_figures(book, id, entry.hands, entry.wins, entry.points))
    weather.require(due == found, "scores", f"missing {due - found}, and too many {found - due}")


def _figures(book, id, hands, wins, points):
    return {(book, id, "hands"): hands, (book, id, "wins"): int(wins), (book, id, "points"): points}
