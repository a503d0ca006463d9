"""The private hand: the whole table, and a keyboard of cards."""

from collections import Counter
from collections.abc import Sequence

from core import actions
from core.cards import COLORS, WILD_FOUR, Card, is_wild
from core.events import Kind
from core.rules import Rule
from core.view import View
from locales import Words
from telegram_bot.documents.game import Player
from telegram_bot.screens import table
from telegram_bot.screens.cards import card_name, label, labels, marked_color
from telegram_bot.screens.scene import Scene
from telegram_bot.screens.screen import Button, Screen, button, in_rows, lines, screen
from telegram_bot.screens.story import story

TWINS_SHARE_ABOVE = 40
_MOVES_TOLD = 4

Rows = list[Sequence[Button]]


def hand(
    t: Words, scene: Scene, player: Player, aside: str = "", extra: Sequence[Button] = (), coach: str = ""
) -> Screen:
    """`aside` is one more paragraph, `extra` one more row, and `coach` takes the place of the question."""
    view = scene.view
    keyboard = _Keyboard(t, scene)
    if player.stood_in:
        ask, rows = t("hand-stood-in", cards=labels(t, view.cards)), keyboard.return_to_seat()
    elif player.chooser and (choices := choices_for(view, player.chooser)):
        ask, rows = _ask_choice(t, view, player.chooser), keyboard.chooser(choices)
    else:
        ask, rows = coach or _ask(t, scene), keyboard.cards()
    state = "turn" if view.turn == view.seat else "wait"
    heading = t(f"hand-{state}", title=scene.title, name=scene.names[view.turn or 0])
    just_dealt = not coach and any(event.kind is Kind.TURNED_UP for event in scene.log[-2 * _MOVES_TOLD :])
    look = view.look
    paragraphs = [
        lines(heading, table.progress(t, scene), table.fingerprint(t, scene) if just_dealt else ""),
        lines(*story(t, scene.log[-2 * _MOVES_TOLD :], scene.names)[-_MOVES_TOLD:]),
        table.seats(t, scene),
        t("hand-look", name=scene.names[look.seat], cards=labels(t, look.cards)) if look else "",
        table.top(t, scene),
        lines(ask, t("hand-called-early") if view.called_early else ""),
        aside,
    ]
    # Always there and always last: a button that came and went would give the game away.
    calls = [keyboard.key(t("button-uno"), actions.UNO), keyboard.key(t("button-catch"), actions.CATCH)]
    return screen(t, paragraphs, [*rows, extra, calls])


def choices_for(view: View, card: Card) -> list[str]:
    """The legal ways to play this card that name a color or a seat."""
    return [action for action in view.legal if action.startswith(f"{card}/")]


def _ask(t: Words, scene: Scene) -> str:
    view = scene.view
    can_play = any(map(actions.card_of, view.legal))
    if view.turn != view.seat:
        return t("ask-jump") if can_play else ""
    if view.color is None:
        return t("ask-first-color")
    if view.challengeable is not None and view.color_before:
        name, color = scene.names[view.challengeable], marked_color(t, view.color_before)
        return lines(t("ask-challenge", name=name, color=color), t("ask-challenge-stack") if can_play else "")
    if view.penalty:
        return t("ask-stack", count=view.penalty)
    if view.drawn:
        return t(
            "ask-drawn" if actions.PASS in view.legal else "ask-drawn-forced", card=card_name(t, view.drawn)
        )
    if actions.DRAW not in view.legal:
        return t("ask-play-forced")
    return t("ask-play" if can_play else "ask-draw")


def _ask_choice(t: Words, view: View, card: Card) -> str:
    if not is_wild(card):
        return t("ask-swap")
    open_to_challenge = card == WILD_FOUR and not view.penalty and Rule.NO_BLUFF not in view.rules
    bluff = open_to_challenge and any(held[0] == view.color for held in view.cards)
    return lines(
        t("ask-color", card=card_name(t, card), cards=labels(t, view.cards)),
        t("ask-color-bluff", color=marked_color(t, view.color)) if bluff and view.color else "",
    )


class _Keyboard:
    def __init__(self, t: Words, scene: Scene) -> None:
        self.t, self.scene, self.view = t, scene, scene.view

    def key(self, text: str, word: str, style: str | None = None) -> Button:
        return button(self.t, text, self.scene.game, self.scene.step, word, style=style)

    def cards(self) -> Rows:
        t, view = self.t, self.view
        shared = len(view.cards) > TWINS_SHARE_ABOVE
        held = Counter(view.cards).items() if shared else [(card, 1) for card in view.cards]
        keys = [self._card(card, count) for card, count in held]
        words = [
            self.key(t(f"button-{word}", count=view.penalty), word)
            for word in (actions.DRAW, actions.PASS, actions.ACCEPT, actions.CHALLENGE)
            if word in view.legal
        ]
        colors = [self._color(action) for action in choices_for(view, actions.COLOR)]
        return [*in_rows(keys, 4 if len(keys) <= 24 else 5), *in_rows(colors, 2), words]

    def chooser(self, choices: list[str]) -> Rows:
        keys = [self._color(choice) if choice[-1] in COLORS else self._seat(choice) for choice in choices]
        return [*in_rows(keys, 2), [self.key(self.t("button-back"), "back")]]

    def return_to_seat(self) -> Rows:
        return [[self.key(self.t("button-return"), "return", "primary")]]

    def _card(self, card: Card, count: int) -> Button:
        text = label(self.t, card) + (f" ×{self.t.digits(count)}" if count > 1 else "")
        if card in self.view.legal:
            return self.key(f"✓{text}", card)
        if choices_for(self.view, card):
            return self.key(f"✓{text}", f"pick/{card}")
        return self.key(text, f"why/{card}")

    def _color(self, action: str) -> Button:
        return self.key(marked_color(self.t, action[-1]), action)

    def _seat(self, action: str) -> Button:
        seat = int(action.partition("/")[2])
        return self.key(
            self.t("button-swap", name=self.scene.names[seat], count=self.view.counts[seat]), action
        )
