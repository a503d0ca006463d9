"""What a page shows of a hand in play."""

from core import actions
from core.cards import Card, in_order, is_wild
from core.table.view import BetweenHandsView, ClosedView, HandView
from locales import Words
from telegram_bot.screens import hand, table
from telegram_bot.screens.cards import card_name, color_name, marked_color
from telegram_bot.screens.content import Action, action, plain
from telegram_bot.screens.hand import choices_for, playing_word, swap_label
from telegram_bot.screens.names import names_of, plain_names, seat_names
from telegram_bot.screens.story import last_told, told_at
from telegram_bot.web.buttons import Json, buttons_of, leave_button


def of_hand(t: Words, view: HandView, is_seated: bool, reacts: bool) -> Json:
    held, first = view.hand, view.logged - len(view.log)
    plays = held.seat is not None and held.seat not in held.places
    stood_in = plays and view.player_at(held.seat or 0).stood_in
    cards = [_card(t, view, card) for card in held.cards]
    if held.drawn:
        cards[held.cards.index(held.drawn)]["drawn"] = True
    look = held.look and {
        "text": plain(t("hand-look", name=seat_names(t, view)[held.look.seat], cards="")),
        "cards": in_order(held.look.cards),
    }
    shown = {
        "top": held.top,
        "top_label": card_name(t, held.top),
        "color": held.color,
        "penalty": held.penalty,
        "color_name": color_name(t, held.color) if held.color else "",
        "direction": held.direction,
        "deadline": view.deadline,
        "limit": view.time_limit,
        "my_turn": view.is_my_turn and not stood_in,
        "may_call": actions.UNO in held.legal,
        "seats": [_seat(t, view, seat) for seat in held.counts],
        "events": [
            {
                "n": first + n,
                "kind": e.kind,
                "seat": e.seat,
                "other": e.other,
                "card": e.card,
                "count": e.count,
            }
            | {"text": plain(told_at(t, view, [e])[0])}
            for n, e in enumerate(view.log)
        ],
        "reactions": [
            {
                "id": f"{view.seats.index(r.player)}-{r.at}",
                "seat": view.seats.index(r.player),
                "text": t(f"reaction-{r.name}"),
            }
            for r in view.reactions
            if reacts and r.player in view.seats
        ],
        "reaction_buttons": buttons_of(hand.reaction_actions(t) if reacts and is_seated else []),
        "cards": cards,
        "choosers": {card: _chooser(t, view, card) for card in held.cards if choices_for(held, card)},
        "question": plain(t("page-stood-in") if stood_in else _question(t, view)) if plays else "",
        "waiting": t("page-seat-kept") if is_seated and held.seat is None else "",
        "news": [plain(line) for line in last_told(t, view, 2)],
        "look": look,
    }
    if plays:
        rows = _hand_actions(t, view, stood_in)
    else:
        rows = [[action(t, actions.JOIN, "primary")]] if view.terms.takes_newcomers and not is_seated else []
    notes = [table.in_cup(t, view), table.progress(t, view), table.waiting(t, view)]
    return {
        "stage": "hand",
        "table": shown,
        "paragraphs": [plain(note) for note in notes if note],
        "buttons": [buttons_of(row) for row in rows if row],
        "more": [[*buttons_of(hand.menu_actions(t, view)), leave_button(t, view)]] if is_seated else [],
    }


def finish_of(t: Words, view: BetweenHandsView | ClosedView) -> Json | None:
    """What the table shows on its way to a result: the last card, if one ended the hand."""
    if not (ended := view.result):
        return None
    emptied = [] if ended.walkover else [held for held in ended.holdings if not held.cards]
    last = max(emptied, key=lambda held: held.place or 0, default=None)
    color = None if is_wild(ended.top) else ended.top[0]
    return {
        "won": view.viewer in ended.winners,
        "seat": last.seat if last else None,
        "text": plain(t("page-last-card", name=names_of(t, view)[last.player])) if last else "",
        "top": ended.top,
        "color": color,
        "color_name": color_name(t, color) if color else "",
    }


def _question(t: Words, view: HandView) -> str:
    """Shorter than the chat's, where the buttons and the lit cards say the rest."""
    held = view.hand
    if view.is_my_turn and held.color:
        if held.challengeable is not None and held.color_before:
            name = seat_names(t, view)[held.challengeable]
            return t("page-ask-challenge", name=name, color=marked_color(t, held.color_before))
        if held.penalty and view.can_play_a_card:
            return t("page-ask-stack")
        if held.drawn and actions.PASS in held.legal:
            return t("page-ask-drawn")
    return hand.question(t, view)


def _hand_actions(t: Words, view: HandView, stood_in: bool) -> list[list[Action]]:
    turn = hand.turn_actions(t, view.hand)
    if view.hand.drawn and (word := playing_word(view.hand, view.hand.drawn)):
        turn.insert(0, Action(word, t("page-play-drawn"), "success"))
    turn += [Action(word, color_name(t, word[-1])) for word in choices_for(view.hand, actions.COLOR)]
    hint = [action(t, "hint")] if view.terms.has_hints else []
    return [
        [action(t, "return", "primary")] if stood_in else turn,
        [action(t, "uno"), *hint, action(t, "catch")],
    ]


def _card(t: Words, view: HandView, card: Card) -> Json:
    word = playing_word(view.hand, card)
    return {
        "card": card,
        "label": card_name(t, card),
        "word": word or f"why/{card}",
        "playable": bool(word),
        "drawn": False,
    }


def _chooser(t: Words, view: HandView, card: Card) -> Json:
    def label(choice: str) -> str:
        if choice.isalpha():
            return color_name(t, choice)
        return swap_label(t, view, int(choice))

    buttons = buttons_of(
        [Action(word, label(word.partition("/")[2])) for word in choices_for(view.hand, card)]
    )
    return {"question": plain(hand.choice_question(t, view.hand, card)), "buttons": buttons}


def _seat(t: Words, view: HandView, seat: int) -> Json:
    held, player, team = view.hand, view.player_at(seat), view.team(seat)
    return {
        "seat": seat,
        "name": plain_names(t, view)[player.id],
        "count": held.counts[seat],
        "label": plain(table.seat_line(t, view, seat)),
        "turn": seat == held.turn,
        "me": seat == held.seat,
        "called": seat in held.called or (seat == held.seat and held.called_early),
        "partner": team is not None and held.seat not in (None, seat) and team == view.team(held.seat or 0),
        "away": player.stood_in or bool(player.computer),
        "team": None if team is None else team + 1,
        "score": view.scores[seat] if view.options.target else None,
        "place": view.place_of(seat),
    }
