"""Watches every commit as it lands, and judges it by the rules alone."""

import re
from collections import defaultdict
from contextvars import ContextVar

from core import actions
from core.cards import KINDS, WILD
from core.events import Kind
from core.referee import legal_actions
from core.table import credits
from core.table.kinds import TableKind
from locales import DEFAULT, words
from telegram_bot.games.uptime import _OUTAGE_AFTER
from telegram_bot.screens.cards import card_name, label
from telegram_bot.storage.documents.chat import inline_chat_id
from telegram_bot.storage.documents.game import Game
from tests.scenery import BLANK_PICTURE, bare, documents_in, words_of
from tests.simulation.checks import Check, Ended, elapsed
from tests.simulation.writes import Writes

UPDATE = ContextVar("the update that is being handled", default=None)

_SPELLINGS = {bare(spell(words(DEFAULT), card)): card for card in KINDS for spell in (label, card_name)}
del _SPELLINGS[label(words(DEFAULT), WILD)]  # Alone, this sign also illustrates a tip.
_CARD = re.compile("|".join(map(re.escape, sorted(_SPELLINGS, key=len, reverse=True))))
_HANDS = {
    TableKind.INLINE: Ended.INLINE_HAND,
    TableKind.LINK: Ended.LINK_HAND,
    TableKind.STRANGERS: Ended.STRANGERS_HAND,
}


def described(picture):
    """It stands in for drawing, so that a message's photo says what it would show."""
    return BLANK_PICTURE + repr(picture).encode()


def board_of(game):
    """The id of the leaderboard on which its hands count, if there is one."""
    return inline_chat_id(game.place.inline.chat) if game.table.kind is TableKind.INLINE else game.circle


def subject_of(message):
    """The game and the step that a message's buttons name."""
    data = next((key.data for key in message.buttons if key.data and not key.data.startswith(":")), ":0:")
    game, step, _ = data.split(":")
    return game, int(step)


def match_of(game):
    return game.table.play.match if game and game.table.play else None


class Ledger:
    def __init__(self, store, weather, record):
        self.store, self._weather, self.record = store, weather, record
        self.writes = Writes(record)
        self.games = {}  # as last stored
        self.won = []  # a game as it stood at the end of each hand
        self.cup_tables = []  # as each ended
        self.lost = []  # by quitting: the leaderboard, the person, and whether it was against people
        self.strangers = []  # people who must learn nothing of each other
        self._first_at = {}  # by venue: its first game to finish a hand
        self._states = defaultdict(list)  # by game and step
        self._handled = set()
        self._turn_began = {}  # by game
        self._paused_turns = {}  # by game: the step, and how long its turn had lasted

    async def commit(self, expected, writes, jobs, release):
        is_stored = await self.store.commit(expected, writes, jobs, release)
        if release:
            self.writes.released(release.claim, is_stored)
        if not is_stored:
            return False
        update = UPDATE.get()
        names = [write.key for write in writes] + [f"{job.lane}/{job.name}" for job in jobs]
        self.record.note(" ".join(["release" if release else "commit", *names]))
        games = documents_in([write for write in writes if write.value], Game)
        if update:
            id = update["update_id"]
            self.record.require(id not in self._handled, Check.ONE_COMMIT, f"update {id} took effect again")
            self._handled.add(id)
            if tap := update.get("callback_query"):
                self._check_tap(tap["from"]["id"], tap["data"], {game.id: game for game in games})
        for game in games:
            self._follow(game)
        if any(game.table.kind is TableKind.STRANGERS for game in games):
            self._check_seats()
        return True

    def acknowledged(self, update):
        id = update["update_id"]
        if update.get("inline_query"):  # Its answer is all that comes of it.
            return
        if not update.get("message") or update["message"].get("text"):  # Other messages ask nothing.
            self.record.require(id in self._handled, Check.UPDATE_STORED, f"update {id} was never stored")

    def check_message(self, message):
        """As it stands after a write."""
        self._check_secrets(message)
        if message.via and message.photo:
            self._check_picture(message)
        if self.strangers:
            file = message.file.upload.data.removeprefix(BLANK_PICTURE) if message.file else b""
            content = f"{message.html} {message.rows} {file.decode(errors='ignore')}"
            self.check_names(Check.MESSAGE_NAMES, message.chat_id, content)

    def check_names(self, check, reader, content):
        if others := [person for person in self.strangers if person.id != reader]:
            known = [person for person in others if person.name in content or str(person.id) in content]
            self.record.require(not known, check, f"{reader} learned of {known} from {content!r}")

    def _check_picture(self, message):
        """An inline message shows the cover, or the top card of the step that its buttons name."""
        picture, (game, step) = message.photo.removeprefix(BLANK_PICTURE).decode(), subject_of(message)
        tops = {match_of(state).hand.top for state in self._states[game, step] if state.table.on_turn}
        is_the_top = picture.startswith("TopCard") and any(f"top={top!r}" in picture for top in tops)
        detail = f"{picture} at {game}:{step}"
        self.record.require(picture.startswith("Cover") or is_the_top, Check.INLINE_PICTURE, detail)

    def _check_seats(self):
        tables = [g for g in self.games.values() if g.is_open and g.table.kind is TableKind.STRANGERS]
        seated = [person for game in tables for person in game.people]
        holds = len(seated) == len(set(seated)) and all(len(game.people) <= 4 for game in tables)
        self.record.require(holds, Check.ONE_SEAT, str({game.id: game.people for game in tables}))

    def _check_secrets(self, message):
        chat, (game, step) = message.receiver or message.chat_id, subject_of(message)
        states, offered = self._states[game, step], words_of(message)
        shown = {_SPELLINGS[found] for found in _CARD.findall(bare(message.text))}
        keys = {actions.card_of(re.sub("^(why|pick)/", "", word)) for word in offered} - {None}
        if shown or keys:
            self.record.require(
                any(keys <= _held(state, chat) and shown <= _seen(state, chat) for state in states),
                Check.MESSAGE_SECRETS,
                f"chat {chat} saw {sorted(shown)} and was offered {sorted(keys)} at {game}:{step}",
            )

    def check_cards(self, person, game, step, shown):
        if shown:
            allowed = any(shown <= _seen(state, person) for state in self._states[game, step])
            detail = f"the page of {person} saw {sorted(shown)} at {game}:{step}"
            self.record.require(allowed, Check.PAGE_SECRETS, detail)

    def _check_tap(self, person, data, written):
        """A turn's button makes its own move if it is of the present step and legal, and otherwise none."""
        id, step, word = data.split(":")
        before = self.games.get(id)
        if not (match_of(before) and actions.is_action(word)) or word in actions.ANY_TIME:
            return
        seat = match_of(before).seat_of(person)
        fresh = before.table.on_turn and seat is not None and int(step) == before.table.step
        due = [f"{seat} {word}"] if fresh and word in legal_actions(match_of(before).hand, seat) else []
        made = match_of(written.get(id, before)).moves[len(match_of(before).moves) :]
        if before.table.play.catches.early:  # A catch goes first, and may hold the move or make it illegal.
            held = written.get(id, before).table.play.catches.held
            kept = any(move.person == person for move in held) or "catch" in " ".join(made)
            self.record.require(kept or not due, Check.TAP, f"{data} by {person} was neither held nor judged")
            return
        self.record.require(made == due, Check.TAP, f"{data} by {person} made {made}, not {due}")

    def _follow(self, game):
        before, self.games[game.id] = self.games.get(game.id), game
        self._states[game.id, game.table.step].append(game)
        if not match_of(before):
            self._turn_began[game.id] = elapsed()
            return
        old, new = match_of(before), match_of(game)
        same_hand = new and new.number == old.number and new.hand.seed == old.hand.seed
        next_hand = new and new.number == old.number + 1 and not old.playing
        kept = new.moves[: len(old.moves)] == old.moves if same_hand else next_hand
        self.record.require(
            kept, Check.MOVES_KEPT, f"{game.id} lost moves from before step {before.table.step}"
        )
        self._check_clock(before.table, game.table)
        self._weather.resumes[game.id] += before.table.is_paused and not game.table.is_paused
        if same_hand:
            quitters = game.table.play.quitters[len(before.table.play.quitters) :]
            self.lost += [
                (board_of(game), id, credits.is_contested(before.table, before.table.play)) for id in quitters
            ]
        if game.table.cup_outcome and not before.table.cup_outcome:
            self.cup_tables.append(game)
            self.record.ended[Ended.CUP_TABLE] += 1
        elif same_hand and game.table.play.result and not before.table.play.result:
            self.won.append(game)
            self.record.ended[Ended.HAND] += 1
            self.record.ended[Ended.MATCH] += new.number > 1 and max(new.scores.values()) >= new.target
            if kind := _HANDS.get(game.table.kind):
                self.record.ended[kind] += 1
            if game.venue:
                self.record.ended[Ended.REMATCH] += self._first_at.setdefault(game.venue, game.id) != game.id

    def _check_clock(self, before, after):
        news = after.play.log[len(after.play.log) - (after.play.logged - before.play.logged) :]
        if any(event.kind is Kind.TIMED_OUT for event in news):
            lasted = elapsed() - self._turn_began[after.id]
            detail = f"a turn of {before.time_limit} s at {after.id} ran out after {lasted:.1f} s"
            unseen = _OUTAGE_AFTER if self._weather.clock_errors else 0
            self.record.require(lasted + unseen >= before.time_limit > 0, Check.TIME_OUT, detail)
        if after.is_paused and not before.is_paused:
            self._paused_turns[after.id] = before.step, elapsed() - self._turn_began[after.id]
        if after.play.clock.turn != before.play.clock.turn:
            self._turn_began[after.id] = elapsed()
        if before.is_paused and not after.is_paused:  # A pause stops a turn's clock, and doesn't refill it.
            step, lasted = self._paused_turns.pop(after.id)
            self._turn_began[after.id] = elapsed() - (lasted if step == after.step else 0)


def _held(game, chat):
    seat = match_of(game).seat_of(chat) if match_of(game) and chat > 0 else None
    return set() if seat is None else set(match_of(game).hand.cards[seat])


def _seen(game, chat):
    """The cards that this chat may be told of."""
    if not match_of(game):
        return set()
    hand = match_of(game).hand
    seen = {
        *game.table.play.last_cards.values(),
        hand.top,
        *(event.card for event in game.table.play.log),
    } | _held(game, chat)
    if hand.winner is not None or (game.table.closed and game.table.play.result):  # The hand is over.
        return seen.union(*hand.cards)
    return seen.union(*(look.cards for look in hand.looks if match_of(game).seats[look.challenger] == chat))
