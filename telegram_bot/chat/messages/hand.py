"""A player's hand: a picture and at most four lines, over a keyboard of cards."""

from collections.abc import Sequence

from msgspec import structs

from core import actions
from core.cards import in_order
from core.table.view import HandView
from locales import Words
from telegram_bot.chat.messages.keyboard import Keyboard, Rows
from telegram_bot.chat.messages.pictures import hand_picture, top_card_picture
from telegram_bot.chat.messages.screen import Button, Screen, button, buttons, illustrated, in_rows, screen
from telegram_bot.chat.messages.settings import preference_keys
from telegram_bot.screens import hand as screens
from telegram_bot.screens import table
from telegram_bot.screens.cards import labels
from telegram_bot.screens.content import Action, Part, action, fitted, lines
from telegram_bot.screens.names import seat_names, title_of
from telegram_bot.screens.story import last_told
from telegram_bot.storage.documents.game import HandMessage

MORE, LEAVING = "more", "leaving"  # what can be open over a hand
_CAPTION_LINES = 4
# With more wrapped lines than these, a small phone cuts the picture off.
_USUAL_ROWS, _WRAPPED_LINES, _WRAPPED_OVER_MORE_ROWS = 4, 7, 5


def hand_screen(
    t: Words,
    view: HandView,
    message: HandMessage,
    *,
    reacts: bool = False,
    way_back: str | None = None,
    side: Button | None = None,
    tip: str = "",
    coach: str = "",
    middle: Sequence[Button] = (),
    pictures: bool = True,
) -> Screen:
    """`way_back` is a link to the group, and `side` stands beside this turn's choice.

    The lesson's `coach` and `middle` replace the question and the menu.
    """
    hand, keyboard = view.hand, Keyboard(t, view)
    stood_in = view.player_at(hand.seat or 0).stood_in
    chosen = screens.choices_for(hand, message.chooser) if message.chooser else []
    if stood_in:
        asks = t("hand-stood-in", cards=labels(t, hand.cards))
        rows: Rows = [[side] if side else [], keyboard.calls(keyboard.keys([action(t, "return", "primary")]))]
    else:
        asks = (
            screens.choice_question(t, hand, message.chooser or "")
            if chosen
            else coach or screens.question(t, view)
        )
        rows = _rows(keyboard, message, chosen, reacts and view.terms.is_shared, way_back, side, middle)
    if message.panel == LEAVING and not stood_in:
        asks = screens.leaving_question(t, view)

    is_mine, names = view.is_my_turn and not stood_in, seat_names(t, view)
    turn = t("hand-turn") if is_mine else t("hand-wait", name=names[hand.turn or 0])
    look = hand.look and t(
        "hand-look", name=names[hand.look.seat], cards=labels(t, in_order(hand.look.cards))
    )
    notes = lines(
        look or "",
        t("hand-called-early") if hand.called_early and not coach else "",
        table.fingerprint(t, view) if message.panel == MORE else "",
    )
    deadline, reactions = (
        table.deadline(t, view) if is_mine else "",
        table.reactions(t, view) if reacts else "",
    )
    moves = [] if coach else last_told(t, view, 2)
    news = lines(
        f"{turn} ({title_of(t, view)})",
        *moves,
        reactions,
        table.top(t, view),
        table.counts(t, view, [seat for seat in view.order if seat != hand.seat]),
        deadline,
        table.in_cup(t, view),
    )
    text = screen(
        t, [news, lines(table.progress(t, view), table.scores(t, view)), lines(notes, asks), tip], rows
    )
    if message.preferences.text_only or not pictures:
        return text

    # That nothing fits is plain from the buttons, so it shares the last line.
    is_a_nudge = screens.can_only_draw(hand) and not (coach or stood_in or message.panel == LEAVING)
    status = table.own_score(t, view) or (asks if is_a_nudge else table.in_cup(t, view) or title_of(t, view))
    caption = [
        Part(f"{turn} {table.top_card(t, view)}"),
        Part("" if screens.choices_for(hand, actions.COLOR) else lines(*moves[-1:]), rank=3),
        Part(reactions, rank=1),
        Part("" if coach else table.nearest_counts(t, view), rank=2),
        Part(notes),
        Part("" if is_a_nudge else asks),
        Part("" if chosen else tip),
        Part("" if coach else " ".join(filter(None, [status, deadline])), rank=4),
    ]
    most_wrapped = _WRAPPED_LINES if len(text.rows) <= _USUAL_ROWS else _WRAPPED_OVER_MORE_ROWS
    stock = top_card_picture(t, view)
    picture = hand_picture(t, view) if is_mine else stock
    captions = [[fitted(caption, _CAPTION_LINES, most_wrapped)], [table.top_card(t, view), asks]]
    shown = illustrated(t, text, picture, captions)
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
    cheers = buttons(t, view.id, view.step, screens.reaction_actions(t))
    text = screen(t, paragraphs, in_rows(cheers if reacts and view.terms.is_shared else [], 2))
    if message.preferences.text_only:
        return text
    return illustrated(t, text, top_card_picture(t, view), [paragraphs])


def _rows(
    keyboard: Keyboard,
    message: HandMessage,
    chosen: list[str],
    reacts: bool,
    way_back: str | None,
    side: Button | None,
    middle: Sequence[Button],
) -> Rows:
    t, view = keyboard.t, keyboard.view
    choices = chosen or screens.choices_for(view.hand, actions.COLOR)
    if chosen:
        middle = keyboard.keys([action(t, "back")])
    more = Action("open/" if message.panel else f"open/{MORE}", t("button-more"))
    hint = keyboard.keys(
        [action(t, "hint")] if view.terms.has_hints and view.is_my_turn and not middle else []
    )
    to_group = button(t, t("button-to-group"), url=way_back) if way_back else None
    waiting = to_group or keyboard.key(t("button-waiting"), "gap")
    bottom: Rows = [
        keyboard.choice([*hint, *([side] if side else [])], waiting, is_choosing=bool(choices)),
        keyboard.calls(middle or keyboard.keys([more])),
    ]
    top = [*_panel(keyboard, message, reacts, to_group), *(keyboard.chooser(choices) if choices else [])]
    return keyboard.rows(top, keyboard.cards(playable=not chosen), bottom, message.finger)


def _panel(keyboard: Keyboard, message: HandMessage, reacts: bool, to_group: Button | None) -> Rows:
    t, view, key = keyboard.t, keyboard.view, keyboard.key
    if message.panel == LEAVING:  # Staying is where the finger was.
        return [[key(t("button-leave-yes"), actions.LEAVE, "danger")], [key(t("button-leave-no"), "open/")]]
    if message.panel != MORE:
        return []
    preferences = preference_keys(t, message.preferences, view.id, view.step, alone=not view.terms.is_shared)
    return [
        *in_rows(preferences, 2),
        *in_rows(keyboard.keys(screens.reaction_actions(t) if reacts else []), 2),
        [
            *([to_group] if to_group and view.is_my_turn else []),
            *keyboard.keys(screens.menu_actions(t, view)),
            *keyboard.keys([action(t, "menu")] if view.terms.has_menu else []),
            key(t("button-leave-table"), f"open/{LEAVING}"),
        ],
    ]
