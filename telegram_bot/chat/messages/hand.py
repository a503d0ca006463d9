"""A player's hand: a picture and a few lines, over a keyboard of cards."""

from collections.abc import Sequence

from msgspec import structs

from core import actions
from core.cards import in_order
from core.table.view import HandView
from locales import Words
from telegram_bot.chat.messages.keyboard import Keyboard, Rows
from telegram_bot.chat.messages.pictures import hand_picture, top_card_picture
from telegram_bot.chat.messages.screen import (
    Button,
    Screen,
    button,
    buttons,
    illustrated,
    in_rows,
    screen,
)
from telegram_bot.chat.messages.settings import preference_keys
from telegram_bot.screens import table
from telegram_bot.screens.cards import labels
from telegram_bot.screens.content import lines, plain
from telegram_bot.screens.hand import (
    choice_question,
    choices_for,
    leaving_question,
    menu_actions,
    question,
    reaction_actions,
)
from telegram_bot.screens.names import seat_names, title_of
from telegram_bot.screens.story import last_told
from telegram_bot.storage.documents.game import HandMessage

MORE, LEAVING = "more", "leaving"  # what can be open under a hand
_A_LINE = 45  # characters, on a small phone


def hand_screen(
    t: Words,
    view: HandView,
    message: HandMessage,
    *,
    reacts: bool = False,
    way_back: str | None = None,
    aside: str = "",
    coach: str = "",
    middle: Sequence[Button] = (),
) -> Screen:
    """`way_back` is a link to the group. `coach` and `middle` replace the question and the menu."""
    hand, chooser = view.hand, message.chooser
    more = button(t, t("button-more"), view.id, view.step, "open/" + ("" if message.panel else MORE))
    hint = [button(t, t("button-hint"), view.id, view.step, "hint")] if view.terms.has_hints else []
    keyboard = Keyboard(t, view, message.places, middle or [*hint, more])
    stood_in = view.player_at(hand.seat or 0).stood_in
    if stood_in:
        asks, rows = t("hand-stood-in", cards=labels(t, hand.cards)), keyboard.stood_in()
    elif chooser and (choices := choices_for(hand, chooser)):
        asks, rows = choice_question(t, hand, chooser), keyboard.choosing(choices)
    else:
        asks, rows = coach or question(t, view), keyboard.playing(_idle_key(keyboard, way_back))
    is_mine, names = view.is_my_turn and not stood_in, seat_names(t, view)
    look = hand.look
    news = lines(
        t("hand-turn" if is_mine else "hand-wait", title=title_of(t, view), name=names[hand.turn or 0]),
        "" if coach else _last_moves(t, view),
        table.reactions(t, view) if reacts else "",
        table.top(t, view),
        table.counts(t, view, [seat for seat in view.order if seat != hand.seat]),
        table.deadline(t, view) if is_mine else "",
        table.in_cup(t, view),
    )
    asked = lines(
        t("hand-look", name=names[look.seat], cards=labels(t, in_order(look.cards))) if look else "",
        asks,
        t("hand-called-early") if hand.called_early else "",
        leaving_question(t, view) if message.panel == LEAVING else "",
    )
    rows += _panel(keyboard, message, reacts and view.terms.is_shared, way_back)
    text = screen(t, [news, lines(table.progress(t, view), table.scores(t, view)), asked, aside], rows)
    if message.preferences.text_only:
        return text
    stock = top_card_picture(t, view)
    picture = hand_picture(t, view) if is_mine else stock
    shown = illustrated(t, text, picture, [[news, asked, aside], [news, asked], [table.top(t, view), asks]])
    return structs.replace(shown, stock=stock)


def watching(t: Words, view: HandView, message: HandMessage, reacts: bool) -> Screen:
    """For someone who has played their last card, while the others play on."""
    seat, title = view.hand.seat or 0, title_of(t, view)
    if seat in view.out_by_computer:
        heading = t("hand-out-by-computer", title=title)
    else:
        heading = t("hand-out", place=view.place_of(seat) or 0, title=title)
    news = lines(
        *last_told(t, view, 2),
        table.reactions(t, view) if reacts else "",
        table.top(t, view),
        table.counts(t, view, view.order),
    )
    paragraphs = [lines(heading, table.in_cup(t, view)), news]
    cheers = buttons(t, view.id, view.step, reaction_actions(t))
    text = screen(t, paragraphs, in_rows(cheers if reacts and view.terms.is_shared else [], 2))
    return (
        text
        if message.preferences.text_only
        else illustrated(t, text, top_card_picture(t, view), [paragraphs])
    )


def _last_moves(t: Words, view: HandView) -> str:
    """Two, and at a larger table three if each takes one line."""
    moves = last_told(t, view, 3)
    has_room = len(view.hand.counts) > 3 and all(len(plain(move)) <= _A_LINE for move in moves)
    return lines(*(moves if has_room else moves[-2:]))


def _idle_key(keyboard: Keyboard, way_back: str | None) -> Button:
    """It holds the place of Draw."""
    t, view = keyboard.t, keyboard.view
    if view.is_my_turn:
        return keyboard.key(t("button-must-play"), "gap")
    if way_back:
        return button(t, t("button-to-group"), url=way_back)
    return keyboard.key(t("button-waiting", name=seat_names(t, view)[view.hand.turn or 0]), "gap")


def _panel(keyboard: Keyboard, message: HandMessage, reacts: bool, way_back: str | None) -> Rows:
    t, view, key = keyboard.t, keyboard.view, keyboard.key
    if message.panel == LEAVING:  # Staying is where the finger was.
        return [[key(t("button-leave-yes"), actions.LEAVE, "danger")], [key(t("button-leave-no"), "open/")]]
    if message.panel != MORE:
        return []
    to_group = [button(t, t("button-to-group"), url=way_back)] if way_back and view.is_my_turn else []
    return [
        *in_rows(keyboard.keys(reaction_actions(t) if reacts else []), 2),
        preference_keys(t, message.preferences, view.id, view.step, alone=not view.terms.is_shared),
        [
            *to_group,
            *keyboard.keys(menu_actions(t, view)),
            key(t("button-leave-table"), f"open/{LEAVING}"),
        ],
    ]
