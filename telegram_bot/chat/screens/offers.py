"""Which words a hand offers, alike in the chat and on the Mini App's page."""

from core import actions
from core.cards import Card
from core.table import reactions
from core.table.view import HandView
from core.view import View
from locales import Words
from telegram_bot.chat.screens.names import seat_names


def choices_for(hand: View, card: Card) -> list[str]:
    """The legal ways to play this card that name a color or a seat."""
    return [action for action in hand.legal if action.startswith(f"{card}/")]


def playing_word(hand: View, card: Card) -> str | None:
    """It plays the card, or opens its chooser. None if the card can't be played now."""
    if card in hand.legal:
        return card
    return f"pick/{card}" if choices_for(hand, card) else None


def turn_keys(t: Words, hand: View) -> dict[str, str]:
    """Each word with its label."""
    words = (actions.DRAW, actions.PASS, actions.ACCEPT, actions.CHALLENGE)
    return {word: t(f"button-{word}", count=hand.penalty) for word in words if word in hand.legal}


def reaction_keys(t: Words) -> dict[str, str]:
    return {f"react/{name}": t(f"reaction-{name}") for name in reactions.NAMES}


def menu_keys(t: Words, view: HandView) -> dict[str, str]:
    """The table's commands behind «⋯»."""
    offered = {"pause": view.may_pause}
    return {word: t(f"button-{word}") for word, is_offered in offered.items() if is_offered}


def swap_label(t: Words, view: HandView, seat: int) -> str:
    return t("button-swap", name=seat_names(t, view)[seat], count=view.hand.counts[seat])
