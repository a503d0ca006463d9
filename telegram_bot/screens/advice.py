"""A move as one would advise it."""

from collections.abc import Sequence

from core.actions import Action, card_of
from core.computer import Hint
from locales import Words
from telegram_bot.screens.cards import card_name, marked_color


def move_name(t: Words, action: Action, names: Sequence[str] = ()) -> str:
    """`names` go by seat, for a swap."""
    word, _, choice = action.partition("/")
    color = marked_color(t, choice) if choice.isalpha() else ""
    if not (card := card_of(action)):
        return t(f"move-{word}", color=color)
    if choice.isdigit():
        return t("move-swap", card=card_name(t, card), name=names[int(choice)])
    return t("move-wild" if color else "move-card", card=card_name(t, card), color=color)


def advice(t: Words, hint: Hint, names: Sequence[str]) -> dict[str, str]:
    """The arguments of the message `hint`."""
    return {"move": move_name(t, hint.action, names), "why": t(f"hint-{hint.why.replace('_', '-')}")}
