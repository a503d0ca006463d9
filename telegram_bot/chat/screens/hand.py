"""The private hand: the whole table, and a keyboard of cards."""

from collections import Counter
from collections.abc import Sequence

from core import actions
from core.cards import COLORS, WILD_FOUR, Card, is_wild
from core.events import Kind
from core.table.view import HandView
from core.view import View
from locales import Words
from telegram_bot.chat.screens import table
from telegram_bot.chat.screens.cards import card_name, label, labels, marked_color
from telegram_bot.chat.screens.names import seat_names, title_of
from telegram_bot.chat.screens.screen import Button, Screen, button, in_rows, lines, screen
from telegram_bot.chat.screens.story import story

TWINS_SHARE_ABOVE = 40
_MOVES_TOLD = 4

Rows = list[Sequence[Button]]


def hand_screen(
    t: Words,
    view: HandView,
    chooser: Card | None,
    aside: str = "",
    extra: Sequence[Button] = (),
    coach: str = "",
) -> Screen:
    """`aside` is one more paragraph, `extra` one more row, and `coach` takes the place of the question."""
    hand = view.hand
    keyboard = _Keyboard(t, view)
    if hand.seat is not None and view.player_at(hand.seat).stood_in:
        question, rows = t("hand-stood-in", cards=labels(t, hand.cards)), keyboard.return_to_seat()
    elif chooser and (choices := choices_for(hand, chooser)):
        question, rows = _question_choice(t, hand, chooser), keyboard.chooser(choices)
    else:
        question, rows = coach or _question(t, view), keyboard.cards()
    state = "turn" if hand.turn == hand.seat else "wait"
    heading = t(f"hand-{state}", title=title_of(t, view), name=seat_names(t, view)[hand.turn or 0])
    just_dealt = not coach and any(event.kind is Kind.TURNED_UP for event in view.log[-2 * _MOVES_TOLD :])
    look = hand.look
    paragraphs = [
        lines(heading, table.progress(t, view), table.fingerprint(t, view) if just_dealt else ""),
        lines(*story(t, view.log[-2 * _MOVES_TOLD :], seat_names(t, view))[-_MOVES_TOLD:]),
        table.seats(t, view),
        t("hand-look", name=seat_names(t, view)[look.seat], cards=labels(t, look.cards)) if look else "",
        table.top(t, view),
        lines(question, t("hand-called-early") if hand.called_early else ""),
        aside,
    ]
    # Always there and always last: a button that came and went would give the game away.
    calls = [keyboard.key(t("button-uno"), actions.UNO), keyboard.key(t("button-catch"), actions.CATCH)]
    return screen(t, paragraphs, [*rows, extra, calls])


def choices_for(hand: View, card: Card) -> list[str]:
    """The legal ways to play this card that name a color or a seat."""
    return [action for action in hand.legal if action.startswith(f"{card}/")]


def _question(t: Words, view: HandView) -> str:
    hand = view.hand
    can_play = view.can_play_a_card
    if hand.turn != hand.seat:
        return t("ask-jump") if can_play else ""
    if hand.color is None:
        return t("ask-first-color")
    if hand.challengeable is not None and hand.color_before:
        name, color = seat_names(t, view)[hand.challengeable], marked_color(t, hand.color_before)
        return lines(t("ask-challenge", name=name, color=color), t("ask-challenge-stack") if can_play else "")
    if hand.penalty:
        return t("ask-stack", count=hand.penalty)
    if hand.drawn:
        return t(
            "ask-drawn" if actions.PASS in hand.legal else "ask-drawn-forced", card=card_name(t, hand.drawn)
        )
    if actions.DRAW not in hand.legal:
        return t("ask-play-forced")
    return t("ask-play" if can_play else "ask-draw")


def _question_choice(t: Words, hand: View, card: Card) -> str:
    if not is_wild(card):
        return t("ask-swap")
    bluff = card == WILD_FOUR and hand.four_is_bluff
    return lines(
        t("ask-color", card=card_name(t, card), cards=labels(t, hand.cards)),
        t("ask-color-bluff", color=marked_color(t, hand.color)) if bluff and hand.color else "",
    )


class _Keyboard:
    def __init__(self, t: Words, view: HandView) -> None:
        self.t, self.view, self.hand = t, view, view.hand

    def key(self, text: str, word: str, style: str | None = None) -> Button:
        return button(self.t, text, self.view.id, self.view.step, word, style=style)

    def cards(self) -> Rows:
        t, hand = self.t, self.hand
        shared = len(hand.cards) > TWINS_SHARE_ABOVE
        held = Counter(hand.cards).items() if shared else [(card, 1) for card in hand.cards]
        keys = [self._card(card, count) for card, count in held]
        words = [
            self.key(t(f"button-{word}", count=hand.penalty), word)
            for word in (actions.DRAW, actions.PASS, actions.ACCEPT, actions.CHALLENGE)
            if word in hand.legal
        ]
        colors = [self._color(action) for action in choices_for(hand, actions.COLOR)]
        return [*in_rows(keys, 4 if len(keys) <= 24 else 5), *in_rows(colors, 2), words]

    def chooser(self, choices: list[str]) -> Rows:
        keys = [self._color(choice) if choice[-1] in COLORS else self._seat(choice) for choice in choices]
        return [*in_rows(keys, 2), [self.key(self.t("button-back"), "back")]]

    def return_to_seat(self) -> Rows:
        return [[self.key(self.t("button-return"), "return", "primary")]]

    def _card(self, card: Card, count: int) -> Button:
        text = label(self.t, card) + (f" ×{self.t.digits(count)}" if count > 1 else "")
        if card in self.hand.legal:
            return self.key(f"✓{text}", card)
        if choices_for(self.hand, card):
            return self.key(f"✓{text}", f"pick/{card}")
        return self.key(text, f"why/{card}")

    def _color(self, action: str) -> Button:
        return self.key(marked_color(self.t, action[-1]), action)

    def _seat(self, action: str) -> Button:
        seat = int(action.partition("/")[2])
        return self.key(
            self.t("button-swap", name=seat_names(self.t, self.view)[seat], count=self.hand.counts[seat]),
            action,
        )
