"""The buttons of a hand.

From the top: the cards, a row for Draw, and the calls. Whatever asks for a second choice in the same turn
takes Draw's row away and goes under the calls. So no card moves, and a double tap never ends a turn.
"""

from collections import Counter
from collections.abc import Sequence

from core import actions
from core.cards import COLORS, Card
from core.table.view import HandView
from locales import Words
from telegram_bot.chat.messages.screen import Button, button, buttons, in_rows
from telegram_bot.screens.cards import label, marked_color
from telegram_bot.screens.content import Action
from telegram_bot.screens.hand import choices_for, playing_word, swap_label, turn_actions

TWINS_SHARE_ABOVE = 40
GAP = ""

Rows = list[Sequence[Button]]


def arranged(places: Sequence[Card], cards: Sequence[Card], keep_gaps: bool = False) -> list[Card]:
    """These cards, each in the place that it had. A gap takes a new card, or else the last one."""
    if sorted(places) == sorted(cards):
        return list(places)
    left, result = Counter(cards), []
    for card in places:
        result.append(card if left[card] > 0 else GAP)
        left[card] -= 1
    if result.count(GAP) > places.count(GAP) + 1:  # These are other cards altogether.
        return list(cards)
    for card in left.elements():
        if GAP in result:
            result[result.index(GAP)] = card
        else:
            result.append(card)
    while GAP in result and not keep_gaps:
        if last := result.pop():
            result[result.index(GAP)] = last
    return result


class Keyboard:
    def __init__(self, t: Words, view: HandView, places: Sequence[Card], more: Sequence[Button]) -> None:
        """`more` stands between the calls."""
        self.t, self.view, self.hand = t, view, view.hand
        self._places, self._more = places, more

    def key(self, text: str, word: str, style: str | None = None) -> Button:
        return button(self.t, text, self.view.id, self.view.step, word, style=style)

    def keys(self, offered: list[Action]) -> list[Button]:
        return buttons(self.t, self.view.id, self.view.step, offered)

    def playing(self, while_waiting: Button) -> Rows:
        t, hand = self.t, self.hand
        choices = [self._color(action) for action in choices_for(hand, actions.COLOR)]
        choices += [self._card(hand.drawn)] if hand.drawn else []
        turn = self.keys(turn_actions(t, hand))
        choices += [] if actions.DRAW in hand.legal else turn
        if choices:
            return [*self._cards(), self._calls(), choices]
        return [*self._cards(), turn or [while_waiting], self._calls()]

    def choosing(self, choices: list[str]) -> Rows:
        keys = [self._color(choice) if choice[-1] in COLORS else self._seat(choice) for choice in choices]
        back = self.key(self.t("button-back"), "back")
        rows = in_rows(keys, 4 if choices[0][-1] in COLORS else 3)
        return [*self._cards(playable=False), self._calls(back), *rows]

    def stood_in(self) -> Rows:
        return [self._calls(), [self.key(self.t("button-return"), "return", "primary")]]

    def _calls(self, *middle: Button) -> list[Button]:
        """Always there: a button that came and went would give the game away."""
        uno, catch = (self.key(self.t(f"button-{word}"), word) for word in (actions.UNO, actions.CATCH))
        return [uno, *(middle or self._more), catch]

    def _cards(self, playable: bool = True) -> Rows:
        hand = self.hand
        held = list(hand.cards)
        if hand.drawn:  # It has a button of its own.
            held.remove(hand.drawn)
        if len(held) > TWINS_SHARE_ABOVE:
            keys = [self._card(card, count, playable) for card, count in Counter(held).items()]
        else:
            places = arranged(self._places, held, keep_gaps=self.view.is_my_turn)
            keys = [self._card(card, 1, playable) if card else self.key("▫", "gap") for card in places]
        width = 4 if len(keys) <= 24 else 5
        return [keys[first : first + width] for first in range(0, len(keys), width)]

    def _card(self, card: Card, count: int = 1, playable: bool = True) -> Button:
        text = label(self.t, card) + (f" ×{self.t.digits(count)}" if count > 1 else "")
        if playable and (word := playing_word(self.hand, card)):
            return self.key(f"✓{text}", word)
        return self.key(text, f"why/{card}")

    def _color(self, action: str) -> Button:
        return self.key(marked_color(self.t, action[-1]), action)

    def _seat(self, action: str) -> Button:
        return self.key(swap_label(self.t, self.view, int(action.partition("/")[2])), action)
