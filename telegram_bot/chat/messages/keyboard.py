"""The buttons of a hand.

A chat is anchored at the bottom, so a button's place is its row, counted from there, and its share of it.
From the bottom: the calls, this turn's choice, the cards, and on top whatever comes and goes, such as
the colors or a panel. So nothing arrives where a call was, and a row that appears moves no other.

A second tap must cost nothing. Draw takes the first part of its row, and what can follow it takes the last.
For the rest, `rows` keeps the place of the last tap clear.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from core import actions
from core.cards import Card
from core.table.view import HandView
from locales import Words
from telegram_bot.chat.messages.screen import Button, button, buttons, in_rows
from telegram_bot.screens.cards import label, marked_color
from telegram_bot.screens.content import Action, action
from telegram_bot.screens.hand import playing_word, swap_label, turn_actions
from telegram_bot.storage.documents.game import Finger, Spot

TWINS_SHARE_ABOVE = 40
_FOUR_A_ROW_UP_TO = 24
_MOST_GAPS = 4

Rows = list[Sequence[Button]]


def is_costly(word: str) -> bool:
    """Whether a tap on it can cost a turn, a seat or a pause."""
    return word in ("pause", actions.LEAVE) or (actions.is_action(word) and word not in actions.ANY_TIME)


class Keyboard:
    def __init__(self, t: Words, view: HandView) -> None:
        self.t, self.view, self.hand = t, view, view.hand

    def key(self, text: str, word: str, style: str | None = None) -> Button:
        return button(self.t, text, self.view.id, self.view.step, word, style=style)

    def keys(self, offered: Sequence[Action]) -> list[Button]:
        return buttons(self.t, self.view.id, self.view.step, offered)

    def rows(self, top: Rows, cards: list[Button], bottom: Rows, finger: Finger | None) -> Rows:
        """If something costly would be where the last tap was, a gap goes there first."""
        usual = [*top, *self._in_rows(cards), *bottom]
        spots = finger.spots if finger and finger.step == self.view.step else ()
        if self._is_clear(spots, usual):
            return usual
        with_gaps = ([*top, *self._in_rows(each), *bottom] for each in self._with_gaps(cards))
        if clear := [rows for rows in with_gaps if self._is_clear(spots, rows)]:
            return min(clear, key=lambda rows: (len(rows), "gap" not in self._under(spots, rows)))
        for row in sorted({spot.row for spot in spots}):
            usual.insert(len(usual) - row, [self.gap()])
        return usual

    def calls(self, middle: Sequence[Button]) -> list[Button]:
        """Always there: a button that came and went would give the game away."""
        uno, catch = self.keys([action(self.t, actions.UNO), action(self.t, actions.CATCH)])
        return [uno, *middle, catch]

    def choice(self, sides: Sequence[Button], while_waiting: Button, is_choosing: bool) -> list[Button]:
        """The row over the calls. `sides` are harmless buttons, such as the Mini App's."""
        t, hand = self.t, self.hand
        turn = [] if is_choosing else self.keys(turn_actions(t, hand))
        if not self.view.is_my_turn:
            return [while_waiting, *sides]
        if not turn:
            return [self.key(t("button-choose-above" if is_choosing else "button-must-play"), "gap"), *sides]
        if hand.drawn:
            return [self.key(t("button-must-play"), "gap"), *sides[:1], *turn]
        if actions.CHALLENGE in hand.legal:
            accept, challenge = turn
            return [accept, *sides[:1], challenge]
        return [*turn, *(sides or [self.key(t("button-own-count", count=len(hand.cards)), "gap")])]

    def chooser(self, choices: Sequence[str]) -> Rows:
        """For the words that name a color or a seat."""
        named = [word.partition("/")[2] for word in choices]
        if all(choice.isdigit() for choice in named):
            labels, a_row = [swap_label(self.t, self.view, int(seat)) for seat in named], 2
        else:
            labels, a_row = [marked_color(self.t, color).replace("\u00a0", "") for color in named], 4
        return in_rows(
            [self.key(text, word, "primary") for text, word in zip(labels, choices, strict=True)], a_row
        )

    def cards(self, playable: bool) -> list[Button]:
        """In the order of the picture."""
        held = self.hand.cards
        if len(held) > TWINS_SHARE_ABOVE:
            return [self._card(card, playable, count) for card, count in Counter(held).items()]
        drawn_at = held.index(self.hand.drawn) if self.hand.drawn else None
        return [self._card(card, playable and drawn_at in (None, place)) for place, card in enumerate(held)]

    def _card(self, card: Card, playable: bool, count: int = 1) -> Button:
        text = label(self.t, card) + (f" ×{self.t.digits(count)}" if count > 1 else "")
        if playable and (word := playing_word(self.hand, card)):
            return self.key(f"✅{text}", word, "primary")
        return self.key(text, f"why/{card}")

    def gap(self) -> Button:
        return self.key("▫", "gap")

    def _in_rows(self, cards: list[Button]) -> Rows:
        if len(cards) == 1:  # It would be stretched over the whole row.
            return [[self.gap(), *cards, self.gap()]]
        return in_rows(cards, 4 if len(cards) <= _FOUR_A_ROW_UP_TO else 5)

    def _with_gaps(self, cards: list[Button]) -> Iterator[list[Button]]:
        for count in range(1, _MOST_GAPS + 1):
            for index in range(len(cards) + 1):
                yield [*cards[:index], *(self.gap() for _ in range(count)), *cards[index:]]

    def _is_clear(self, spots: Sequence[Spot], rows: Rows) -> bool:
        return not any(map(is_costly, self._under(spots, rows)))

    def _under(self, spots: Sequence[Spot], rows: Rows) -> list[str]:
        """The words of the buttons that share any of these places."""
        words = []
        for spot in (spot for spot in spots if spot.row < len(rows)):
            row = rows[-1 - spot.row]
            from_the_left = row[::-1] if self.t.direction == "rtl" else row
            keys = (key for column, key in enumerate(from_the_left) if spot.overlaps(column, len(row)))
            words += [(key.callback_data or "").rpartition(":")[2] for key in keys]
        return words
