"""What must be true once the faults have stopped and delivery has nothing left to do."""

import re
from collections import Counter

from core.cup.view import view as cup_view
from core.table import credits
from core.table.results import Counts
from core.table.view import view
from locales import words
from telegram_bot.actions.gate import venue_of
from telegram_bot.api import links
from telegram_bot.chat.messages import cup as cup_screens
from telegram_bot.chat.messages import inline, mini_app
from telegram_bot.chat.messages import live as screens
from telegram_bot.games import ticks
from telegram_bot.storage.documents.chat import Chat, Live, inline_chat_id
from telegram_bot.storage.documents.game import CupGame
from telegram_bot.storage.documents.group import Scores
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import InlineMessage
from telegram_bot.storage.documents.venue import Venue
from telegram_bot.storage.port import Job, Write
from tests.messages import says
from tests.scenery import documents_in, words_of
from tests.simulation.checks import Check, Ended
from tests.simulation.ledger import board_of, match_of, subject_of
from tests.simulation.players import shows_a_seat

_LIVE_WORDS = {"catch", "deal"}
_ABANDONED = "a write that the bot gave up"


class Audit:
    """It is run after each storm. Whatever has ended counts as checked only the first time."""

    def __init__(self, tg, ledger, page_url):
        self._page_url = page_url
        self._tg, self._ledger, self._record, self._writes = tg, ledger, ledger.record, ledger.writes
        self._hands = self._cup_tables = 0  # how many of the ledger's have been audited
        self._won_cups = set()

    def run(self, stored):
        ledger, chats, cups = self._ledger, documents(stored, Chat), documents(stored, CupGame).values()
        lanes = {job.lane for job in stored if isinstance(job, Job)}
        self._writes.check_budgets()
        for game in (*ledger.games.values(), *cups):
            if game.is_open:
                self._record.require(f"{ticks.LANE}:{game.id}" in lanes, Check.TIMER, f"{game.id} has none")
            for chat in self._tg.chats.values():
                self._screen(game, chat, chats.get(chat.id, Chat(chat.id)).live.get(game.id, Live()))
        venues = documents(stored, Venue)
        for message in self._tg.inline_messages.values():
            self._inline_message(message, venues, chats)
        for game in ledger.won[self._hands :]:
            self._result(game)
        boards = documents(stored, Scores)
        for stored_cup in cups:
            if stored_cup.cup.champion is not None and stored_cup.id not in self._won_cups:
                self._champion(stored_cup, cups, boards[stored_cup.circle])
        self._scores(documents(stored, Person), boards)
        self._hands, self._cup_tables = len(ledger.won), len(ledger.cup_tables)

    def _due(self, game, chat, live):
        """The live message that this chat should have of a table or a cup, if any."""
        display, bot = game.display, self._tg.username
        if isinstance(game, CupGame):
            t = words(display.looks.language)
            if chat.id != game.place.chat:
                return cup_screens.standing(t, cup_view(game.cup, chat.id))
            playing = [table.game for table in game.cup.tables if table.through is None]
            return cup_screens.board(
                t,
                cup_view(game.cup),
                {id: view(self._ledger.games[id].table) for id in playing},
                display,
                bot,
            )
        if game.table.human(chat.id):
            page = self._page_url and mini_app.key(
                words(display.language_in(chat.id)), self._page_url, game.id
            )
            link = links.start(bot, links.TABLE, game.venue) if game.table.terms.has_link else None
            return screens.in_private(view(game.table, chat.id), display, side=page or None, link=link)
        if game.place and game.place.can_send and chat.id == game.place.chat:
            return screens.in_group(view(game.table), display, live.told.start, bot, True)
        return None

    def _screen(self, game, chat, live):
        due = self._due(game, chat, live)
        where, message = f"{game.id} in chat {chat.id}", chat.find(live.message) if due else None
        if due:
            wanted = _wanted(due, due.caption if message and message.file else due.text)
            shown = message and _shown(message)
            self._record.require(
                shown == wanted,
                Check.CUP_MESSAGE if isinstance(game, CupGame) else Check.LIVE_MESSAGE,
                f"{where}: #{live.message} shows {shown}, not {wanted}",
            )
        for other in chat.messages:
            if other is not message and not other.via and subject_of(other)[0] == game.id:
                is_left_behind = bool(_LIVE_WORDS & set(words_of(other))) or shows_a_seat(other)
                detail = f"{where}: #{other.id} was left behind"
                self._record.require(
                    not is_left_behind, Check.REPLACED_MESSAGE, detail, self._excuse_for_staying(other)
                )

    def _inline_message(self, message, venues, chats):
        """It shows the latest table that was opened on it, even a closed one."""
        instance = message.chat.chat_instance
        venue = venues.get(venue_of(InlineMessage(message.inline_message_id, instance)))
        if not venue or not message.accessible:
            return
        game, chat = self._ledger.games[venue.game], chats.get(inline_chat_id(instance), Chat(0))
        told = chat.live.get(venue.id, Live()).told
        due = inline.message(view(game.table), game.display, told.start, self._tg.username, True)
        shown, wanted = _shown(message), _wanted(due, due.caption or due.text)
        self._record.require(shown == wanted, Check.INLINE_MESSAGE, f"{game.id}: {shown}, not {wanted}")
        others = [g.id for g in self._ledger.games.values() if g.venue == venue.id and g.is_open]
        self._record.require(others in ([], [game.id]), Check.INLINE_MESSAGE, f"{others} are open on one")

    def _excuse_for_staying(self, message):
        if not self._writes.sends[message].is_known:
            return "a send that never got on record"

        def removes_it(write):
            is_a_removal = write.method in ("deleteMessage", "editMessageText", "editMessageCaption")
            return is_a_removal and write.fields["message_id"] == str(message.id)

        return _ABANDONED if self._writes.was_abandoned(message.chat_id, removes_it) else None

    def _result(self, game):
        button = f"{game.id}:{game.table.step}:record/{match_of(game).number}"
        if game.place and (message := game.place.inline):
            self._record.ended[Ended.DELETED_HAND] += not self._tg.inline_messages[message.id].accessible
        group = [game.place.chat] if game.place and game.place.can_send else []
        for chat in (*group, *game.people):
            offers = [m for m in self._tg.chats[chat].messages if button in (key.data for key in m.buttons)]
            # /table has the same buttons, and a match that is stopped later offers the record too.
            onward = "next" if game.is_open else "again"
            copies = [m for m in offers if onward in words_of(m) and not says(m.text, "table-between-hands")]
            self._announced(Check.RESULT, chat, button, copies)

    def _champion(self, stored, cups, board):
        cup, chat = stored.cup, stored.place.chat
        self._won_cups.add(stored.id)
        self._record.ended[Ended.CUP] += 1
        self._record.ended[Ended.LONG_CUP] += len(cup.rounds) > 1
        name = cup.names[cup.champion]
        copies = [m for m in self._tg.chats[chat].messages if says(m.text, "cup-champion", name=name)]
        won = sum(other.circle == stored.circle and other.cup.champion == cup.champion for other in cups)
        self._announced(Check.CHAMPION, chat, ":0:again", copies, times=won)
        found = sum(champion.person == cup.champion for champion in board.champions)
        self._record.require(found == won, Check.CUPS_WON, f"{cup.champion} has {found} cups, not {won}")

    def _announced(self, check, chat, button, copies, times=1):
        """`button` is the data of a button that this news has, and `copies` are the messages that tell it."""
        sends, detail = [self._writes.sends[copy] for copy in copies], f"{len(copies)} of {button} in {chat}"
        is_abandoned = self._writes.was_abandoned(chat, lambda write: write.offers(button))
        self._record.require(
            sum(send.is_known for send in sends) <= times <= len(copies),
            check,
            detail,
            _ABANDONED if is_abandoned and len(copies) < times else None,
        )
        # After a 502, or with nothing on record, the bot has no reason to think that a send arrived.
        suspected = [send for send in sends if send.is_recorded and (send.is_unanswered or send.is_known)]
        if any(send.is_unanswered for send in suspected):
            loud = sum(send.fields.get("disable_notification") != "true" for send in suspected)
            holds = len(suspected) <= 2 * times and loud <= times
            self._record.require(holds, Check.RETRY, f"{detail}, {loud} loud")

    def _scores(self, people, boards):
        due, found = _scores_due(self._ledger), Counter()
        entries = [("stats", id, person.stats) for id, person in people.items()]
        entries += [
            (group, id, score) for group, board in boards.items() for id, score in board.total.items()
        ]
        for book, id, entry in entries:
            found.update(_figures(book, id, entry.hands, entry.wins, entry.points))
        detail = f"missing {due - found}, and too many {found - due}"
        checks = [
            Check.INLINE_SCORES if game.place and game.place.inline else Check.HAND_SCORES
            for game in self._ledger.won[self._hands :]
        ]
        checks += [Check.CUP_TABLE_SCORES for _ in self._ledger.cup_tables[self._cup_tables :]]
        if due != found and not checks:  # The scores are wrong though nothing has ended.
            checks = [Check.HAND_SCORES]
        for check in checks:
            self._record.require(due == found, check, detail)


def documents(stored, kind):
    """Those of this kind in a store's export, by id."""
    found = documents_in([item for item in stored if isinstance(item, Write)], kind)
    return {document.id: document for document in found}


def _wanted(screen, text):
    keys = [(key.text, key.callback_data) for row in screen.rows for key in row if key.callback_data]
    return _timeless(text), keys


def _shown(message):
    return _timeless(message.html), [(button.text, button.data) for button in message.buttons if button.data]


def _timeless(text):
    """A deadline is written by the clock of the worker's host."""
    return re.sub(r'unix="\d+"', "", text)


def _scores_due(ledger):
    due = Counter()
    results = [(group, id, contested, False, 0) for group, id, contested in ledger.lost]
    for game in (*ledger.cup_tables, *ledger.won):
        result = game.table.play.result
        earned = credits.credits_of(game.table, game.table.play, result)
        results += [
            (board_of(game), c.person, result.counts is Counts.FULLY, c.won, c.points) for c in earned
        ]
    for group, id, contested, won, points in results:
        for book in ("stats", group) if contested and group else ("stats",):
            due.update(_figures(book, id, 1, won, points))
    return due


def _figures(book, id, hands, wins, points):
    return {(book, id, "hands"): hands, (book, id, "wins"): int(wins), (book, id, "points"): points}
