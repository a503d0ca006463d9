"""People who play outside any group: on an inline message, by a link, or among strangers."""

import asyncio
import re

from tests.scenery import bare, with_word, words_of
from tests.simulation.players import Player, shows_a_seat

_LINK = re.compile(r"https://t\.me/\w+\?start=table-\w+")


class _WithNoGroup(Player):
    """`chat` is one that the bot isn't in. Strangers share none, and each has their own in its place."""

    def __init__(self, person, chat, weather, rng):
        super().__init__(person, [chat], weather, rng)
        self._chat = chat

    @property
    def _is_waiting(self):
        """For a deal, or for the end of a pause."""
        latest = self.person.chat.messages[-2:]
        return any(shows_a_seat(m) or {"next", "resume"} & set(words_of(m)) for m in latest)

    def _ask_again_or(self, command):
        result = with_word(self.person.chat, "again")
        if result and self._rng.random() < 0.8:
            self._tap(result, "again")
        else:
            self._command(command)

    def _command(self, name, chat=None):
        self.person.say(f"/{name}")


class InlinePlayer(_WithNoGroup):
    """Uses the message as a group's lobby and table are used."""

    deletes = False  # the message, in mid-hand
    _posting = None

    def _find_a_table(self, hands):
        super()._find_a_table(hands)
        dice, table = self._rng.random(), with_word(self._chat, "catch")
        if table and self.deletes and dice < 0.05 and self._may_try("delete", 90):
            self._chat.delete(table)
        elif table and dice > 0.997:  # The two tables will share the chat's budget.
            self._post()

    def _open_a_table(self, group):
        if result := with_word(group, "again"):
            if self._may_try("again"):
                self._tap(result, "again")
        elif group in self.hosts and not self._is_waiting:
            self._post()

    def _post(self):
        async def post():
            if results := await self.person.inline(self._chat):
                self.person.post(self._chat, results[0])

        if self._may_try("post", 12):
            self._posting = asyncio.create_task(post())


class LinkPlayer(_WithNoGroup):
    """Whoever hosts sends the link to their friends' chat."""

    def _find_a_table(self, hands):
        shared = [message.text for message in self._chat.messages]
        if hands:
            return
        if lobby := with_word(self.person.chat, "deal"):
            if (link := _LINK.search(bare(lobby.text))) and link[0] not in shared[-1:]:
                self.person.say(link[0], chat=self._chat)
            self._wait_in_lobby(self._chat, lobby)
        if self._is_waiting or not self._may_try("seat", 8):
            return
        if shared and self._rng.random() < 0.6:
            self.person.open(shared[-1])
        elif self._chat in self.hosts or with_word(self.person.chat, "again"):
            self._ask_again_or("friends")


class Stranger(_WithNoGroup):
    def _find_a_table(self, hands):
        dice, chat = self._rng.random(), self.person.chat
        if not hands and not self._is_waiting and self._may_try("seat"):
            for _ in range(self._rng.choice((1, 1, 2))):
                self._ask_again_or("random")
        elif dice < 0.02:  # though they have a seat
            self._ask_again_or("random")
        elif dice < 0.03 and not hands and (lobby := with_word(chat, "leave")):
            self._tap(lobby, "leave")
