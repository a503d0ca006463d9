"""People who know nothing but their own screens."""

import asyncio

from core.actions import card_of
from tests.messages import says
from tests.scenery import data_for, sensible, turn_words, with_word, words_of
from tests.simulation.checks import elapsed
from tests.simulation.ledger import subject_of

_PATIENCE = 4  # seconds before someone tries again to open, join or start a game
_WAITS_FOR_LATECOMERS = 25


class Player:
    """Answers each prompt once, so a lost move or a lost prompt shows as a stalled table."""

    def __init__(self, person, groups, weather, rng):
        self.person, self._groups, self._weather, self._rng = person, groups, weather, rng
        self.hosts = {}  # by group: how many seats they wait for
        self.wants_a_cup = False  # If so, they open no other table.
        self._answered = {}  # by game
        self._tried_at = {}
        self._first_saw = {}  # by lobby
        self._pace = rng.choice((0.4, 0.7, 1.5))
        self._walks_out = rng.random() < 0.25  # If everyone did, few matches would reach their end.
        self._plays_in_the_group = rng.random() < 0.3
        self._dozes = rng.random() < 0.15

    async def play(self, after=0):
        await asyncio.sleep(after)
        while True:
            await asyncio.sleep(self._rng.uniform(0.3, 1.7) * self._pace)
            hands = self._hands()
            if not self._weather.over:
                if self._dozes and hands and self._rng.random() < 0.02:
                    while not self._weather.over:
                        await asyncio.sleep(2)
                self._meddle(hands)
                self._get_seated(hands)
            for game, message in hands.items():
                self._answer(game, message)

    def _hands(self):
        """Where a game has left several, they go by the one that is furthest on, and then the freshest."""
        in_groups = [m for group in self._groups for m in group.seen_by(self.person) if m.receiver]
        found = [
            message for message in (*self.person.chat.messages, *in_groups) if "uno" in words_of(message)
        ]
        found.sort(key=lambda message: (subject_of(message)[1], message.edited_at or message.sent_at))
        return {subject_of(message)[0]: message for message in found}

    def _answer(self, game, message):
        rng, offered = self._rng, words_of(message)
        prompt = (subject_of(message), offered, self._weather.resumes[game])  # A pause turns taps down.
        if self._answered.get(game) == prompt:
            return
        self._answered[game] = prompt
        if "return" in offered:
            self._tap(message, "return")
        elif turn_words(message):
            word = sensible(message, rng)
            is_nearly_out = sum(map(_is_a_card, offered)) <= 2
            if rng.random() < (0.8 if is_nearly_out else 0.05):
                self._tap(message, "uno")
            for _ in range(rng.choice((2, 4)) if rng.random() < 0.1 else 1):
                self._tap(message, word)

    def _get_seated(self, hands):
        chat = self.person.chat
        if (result := with_word(chat, "next")) and self._may_try(data_for(result, "next"), 60):
            self._tap(result, "next")
        if (paused := with_word(chat, "resume")) and self._may_try("resume"):
            self._tap(paused, "resume")
        self._find_a_table(hands)

    def _find_a_table(self, hands):
        for group in self._groups:
            live = with_word(group, "join")
            if live and not self._sits_at(subject_of(live)[0]):
                if self._may_try(subject_of(live)[0]):
                    self._tap(live, "join")
            elif live and "deal" in words_of(live):
                self._wait_in_lobby(group, live)
            elif not live and not hands and not with_word(group, "resume"):
                self._open_a_table(group)

    def _wait_in_lobby(self, group, lobby):
        waited = elapsed() - self._first_saw.setdefault(subject_of(lobby)[0], elapsed())
        is_full = sum(member.name in lobby.text for member in group.members) >= self.hosts.get(group, 99)
        if group in self.hosts and "addbot" in words_of(lobby) and self._rng.random() < 0.03:
            self._tap(lobby, "addbot")
        elif (is_full or waited > _WAITS_FOR_LATECOMERS) and self._may_try("deal"):
            self._tap(lobby, "deal")

    def _open_a_table(self, group):
        if self.wants_a_cup:
            if group in self.hosts and self._may_try(group, 20):
                self._command("cup", group)
        elif (group in self.hosts or elapsed() > 20) and self._may_try(group):
            if message := with_word(group, "again") or with_word(group, "new"):
                self._tap(message, "again" if "again" in words_of(message) else "new")
            else:
                self._command("new", group)

    def _meddle(self, hands):
        rng, group = self._rng, self._rng.choice(self._groups)
        hand, dice = rng.choice([*hands.values()] or [None]), rng.random() / self._pace * 1.5
        if self._plays_in_the_group and (table := with_word(group, "here")) and self._may_try("here", 20):
            self._tap(table, "here")
        elif dice < 0.008:
            if self._walks_out:
                self._command(rng.choices(("leave", "end", "pause"), (4, 1, 3))[0], group)
        elif dice < 0.025:
            self._command("table", rng.choice((group, self.person.chat)))
        elif dice < 0.085:
            if message := rng.choice((hand, with_word(group, "catch"))):
                self._tap(message, "catch")
        elif dice < 0.115 and hands:  # any button of any hand, a stale one too
            message = rng.choice([m for m in self.person.chat.messages if "uno" in words_of(m)] or [hand])
            self._tap(
                message, rng.choice([word for word in words_of(message) if word not in ("back", "leave")])
            )

    def _sits_at(self, game):
        messages = (m for m in self.person.chat.messages if "uno" in words_of(m) or shows_a_seat(m))
        return any(subject_of(message)[0] == game for message in messages)

    def _may_try(self, what, patience=_PATIENCE):
        if may := elapsed() - self._tried_at.get(what, -patience) >= patience:
            self._tried_at[what] = elapsed()
        return may

    def _tap(self, message, word):
        def follow(answer):
            if says(answer.result().text, "move-dropped"):  # by a catch, so it must be made again
                self._answered.pop(subject_of(message)[0], None)
            if answer.result().url:
                self.person.open(answer.result().url)

        self.person.tap(message, data_for(message, word)).add_done_callback(follow)

    def _command(self, name, chat):
        self.person.say(f"/{name}@unobaz_bot", chat=chat)


def shows_a_seat(message):
    """In a lobby. Where there is no group its Leave asks first, as that of the table's menu does."""
    offered = set(words_of(message))
    return "leave" in offered or {"ask/leave", "menu"} <= offered


def _is_a_card(word):
    return bool(card_of(word.removeprefix("why/").removeprefix("pick/")))
