"""What a hand asks of its player, and offers them."""

from core import actions
from core.cards import WILD_FOUR, Card, is_wild
from core.rules import Rule
from core.table import reactions
from core.table.view import HandView, TableView
from core.view import View
from locales import Words
from telegram_bot.screens.cards import card_name, marked_color
from telegram_bot.screens.content import Action, action, lines
from telegram_bot.screens.names import seat_names


def choices_for(hand: View, card: Card) -> list[str]:
    """The legal ways to play this card that name a color or a seat."""
    return [action for action in hand.legal if action.startswith(f"{card}/")]


def playing_word(hand: View, card: Card) -> str | None:
    """It plays the card, or opens its chooser. None if the card can't be played now."""
    if card in hand.legal:
        return card
    return f"pick/{card}" if choices_for(hand, card) else None


def turn_actions(t: Words, hand: View) -> list[Action]:
    words = (actions.DRAW, actions.PASS, actions.ACCEPT, actions.CHALLENGE)
    return [Action(word, t(f"button-{word}", count=hand.penalty)) for word in words if word in hand.legal]


def reaction_actions(t: Words) -> list[Action]:
    return [Action(f"react/{name}", t(f"reaction-{name}")) for name in reactions.NAMES]


def menu_actions(t: Words, view: HandView) -> list[Action]:
    """The table's commands behind «⋯»."""
    return [action(t, "pause")] if view.terms.may_pause else []


def leaving_question(t: Words, view: TableView) -> str:
    """It says what leaving would cost."""
    holds_cards = isinstance(view, HandView) and bool(view.hand.cards)
    if view.leaving_is_a_loss:
        question = t("ask-leave-loss")
    elif not view.terms.is_shared:
        question = t("ask-leave-alone")
    else:
        question = t("ask-leave" if holds_cards else "ask-leave-match")
    if view.terms.is_daily:
        return f"{question} {t('leaving-ends-the-try')}"
    if view.cup:
        return f"{question} {t('leaving-leaves-cup')}"
    return (
        f"{question} {t('leaving-breaks-teams')}"
        if Rule.TEAMS in view.options.rules and view.terms.is_shared
        else question
    )


def swap_label(t: Words, view: HandView, seat: int) -> str:
    return t("button-swap", name=seat_names(t, view)[seat], count=view.hand.counts[seat])


def question(t: Words, view: HandView) -> str:
    hand = view.hand
    can_play = view.can_play_a_card
    if hand.turn != hand.seat:
        return t("ask-jump") if can_play else ""
    if hand.color is None:
        return t("ask-first-color")
    if hand.challengeable is not None and hand.color_before:
        name, color = seat_names(t, view)[hand.challengeable], marked_color(t, hand.color_before)
        return lines(
            t("ask-challenge", name=name, color=color),
            t("ask-challenge-stack" if can_play else "ask-challenge-stakes"),
        )
    if hand.penalty:
        return t("ask-stack", count=hand.penalty)
    if hand.drawn:
        card = card_name(t, hand.drawn)
        return t("ask-drawn" if actions.PASS in hand.legal else "ask-drawn-forced", card=card)
    return "" if can_play else t("ask-draw")


def can_only_draw(hand: View) -> bool:
    return [action for action in hand.legal if action not in actions.ANY_TIME] == [actions.DRAW]


def choice_question(t: Words, hand: View, card: Card) -> str:
    if not is_wild(card):
        return t("ask-swap")
    bluff = card == WILD_FOUR and hand.four_is_bluff
    return lines(
        t("ask-color", card=card_name(t, card)),
        t("ask-color-bluff", color=marked_color(t, hand.color)) if bluff and hand.color else "",
    )
