"""What a page shows, as JSON: one viewer's view, worded. The page has no rules in it."""

from typing import Any

from core import actions
from core.cards import Card, in_order
from core.table.view import BetweenHandsView, ClosedView, HandView, LobbyView, PausedView, TableView
from locales import Words
from telegram_bot.chat.screens import cup, hand, lobby, pause, result, table
from telegram_bot.chat.screens.cards import card_name, color_name
from telegram_bot.chat.screens.names import plain_names, seat_names, title_of
from telegram_bot.chat.screens.offers import (
    choices_for,
    menu_keys,
    playing_word,
    reaction_keys,
    swap_label,
    turn_keys,
)
from telegram_bot.chat.screens.screen import Screen, plain, screen
from telegram_bot.chat.screens.story import told_at
from telegram_bot.storage.documents.game import CupGame, Game

Json = dict[str, Any]

_CHAT_ONLY = ("record", "settings", "here", "when")


def of_game(t: Words, game: Game, view: TableView) -> Json:
    state = _frame(t, view.id, view.step, title_of(t, view))
    is_seated = any(player.id == view.viewer for player in view.present)
    match view:
        case LobbyView():
            return state | _screen(t, "lobby", lobby.lobby(t, view), _needless(is_seated))
        case PausedView():
            return state | _screen(t, "paused", pause.paused(t, view))
        case HandView():
            return state | _hand(t, view, is_seated, game.display.looks.reactions and not view.alone)
    assert isinstance(view, BetweenHandsView | ClosedView)
    if not (ended := view.result):
        over = isinstance(view, ClosedView)
        text, rows = (
            t("game-over" if over else "table-between-hands"),
            result.onward(t, view, view.step, None, over),
        )
        return state | _screen(t, "result", screen(t, [text], rows))
    state |= _screen(t, "result", result.result(t, view, ended, {}, pictures=False, lists_cards=False))
    if isinstance(view, BetweenHandsView):
        names = [plain_names(t, view)[id] for id in view.unready]
        state["paragraphs"] += (
            [t("page-awaits", names=t.listed(names))] if view.next_hand_at and names else []
        )
        state["buttons"] = [[_key(t, "next", "success") if is_seated else _key(t, "join", "primary")]]
        state["more"] = [[_leave(t, view)]] * is_seated
    else:
        state["buttons"] = [[_key(t, "again", "success")]]
    names_of = plain_names(t, view)
    state["holdings"] = [
        {"name": names_of[h.player], "won": h.player in ended.winners}
        | {"place": h.place, "last": h.last, "cards": h.cards, "points": h.points}
        for h in sorted(ended.holdings, key=lambda held: (held.place or 0, held.points))
    ]
    return state


def of_cup(t: Words, stored: CupGame, views: dict[str, TableView], person: int, bot: str) -> Json:
    state, is_signing_up = _frame(t, stored.id, 0, stored.cup.title), not stored.cup.rounds and stored.is_open
    if not stored.is_open:
        return state | _screen(t, "cup", cup.ending(t, stored, person))
    board, own = cup.board(t, stored, views, bot), cup.standing(t, stored, person)
    state |= _screen(t, "cup", board or Screen(""), _needless(person in stored.cup.entrants))
    if own and not is_signing_up:
        state["paragraphs"] = [*_paragraphs(own), *state["paragraphs"]]
    elif stored.cup.has_played(person):
        state["paragraphs"] = [plain(t("cup-you-are-out")), *state["paragraphs"]]
    return state


def _frame(t: Words, id: str, step: int, title: str) -> Json:
    return {
        "type": "state",
        "language": t.language,
        "direction": t.direction,
        "game": id,
        "step": step,
        "title": plain(title),
        "paragraphs": [],
        "buttons": [],
        "more": [],
        "table": None,
        "holdings": [],
    }


def _needless(is_seated: bool) -> str:
    """A group's message has to offer both, but a page is one person's."""
    return actions.JOIN if is_seated else actions.LEAVE


def _screen(t: Words, stage: str, shown: Screen, without: str = "") -> Json:
    """A chat's screen, whose rows are laid out from the left."""
    order, rows = -1 if t.direction == "rtl" else 1, []
    for row in shown.rows:
        keys = (((key.callback_data or "::").split(":")[2], key) for key in row[::order])
        rows.append(
            [
                _button(word, key.text, key.style)
                for word, key in keys
                if word.split("/")[0] not in ("", without, *_CHAT_ONLY)
            ]
        )
    return {"stage": stage, "paragraphs": _paragraphs(shown), "buttons": list(filter(None, rows))}


def _paragraphs(shown: Screen) -> list[str]:
    return list(filter(None, plain(shown.text).split("\n\n")))


def _hand(t: Words, view: HandView, is_seated: bool, reacts: bool) -> Json:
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
            {"id": f"{r.player}-{r.at}", "seat": view.seats.index(r.player), "text": t(f"reaction-{r.name}")}
            for r in view.reactions
            if reacts and r.player in view.seats
        ],
        "reaction_buttons": _buttons(reaction_keys(t)) * (reacts and is_seated),
        "cards": cards,
        "choosers": {card: _chooser(t, view, card) for card in held.cards if choices_for(held, card)},
        "question": plain(t("page-stood-in") if stood_in else hand.question(t, view)) if plays else "",
        "look": look,
    }
    notes = [table.in_cup(t, view), table.progress(t, view), table.waiting(t, view)]
    return {
        "stage": "hand",
        "table": shown,
        "paragraphs": [plain(note) for note in notes if note],
        "buttons": _hand_buttons(t, view, stood_in)
        if plays
        else [[_key(t, "join", "primary")]] * (not is_seated and view.takes_newcomers),
        "more": [[*_buttons(menu_keys(t, view)), _leave(t, view)]] * is_seated,
    }


def _hand_buttons(t: Words, view: HandView, stood_in: bool) -> list[list[Json]]:
    held, turn = view.hand, _buttons(turn_keys(t, view.hand))
    turn += [_button(word, color_name(t, word[-1])) for word in choices_for(held, actions.COLOR)]
    hint = [_button("hint", t("page-hint"))] * view.has_hints
    rows = [[_key(t, "return", "primary")] if stood_in else turn, [_key(t, "uno"), *hint, _key(t, "catch")]]
    return list(filter(None, rows))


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

    buttons = [_button(word, label(word.partition("/")[2])) for word in choices_for(view.hand, card)]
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
        "called": seat in held.called,
        "away": player.stood_in or bool(player.computer),
        "team": None if team is None else team + 1,
        "score": view.scores[seat] if view.options.target else None,
        "place": held.places.index(seat) + 1 if seat in held.places else None,
    }


def _leave(t: Words, view: TableView) -> Json:
    question = t("ask-leave-alone" if view.alone else "ask-leave") if isinstance(view, HandView) else None
    return _button(actions.LEAVE, t("button-leave-table"), "danger") | {
        "confirm": question and plain(question)
    }


def _key(t: Words, word: str, style: str | None = None) -> Json:
    return _button(word, t(f"button-{word}"), style)


def _buttons(labels: dict[str, str]) -> list[Json]:
    return [_button(word, label) for word, label in labels.items()]


def _button(word: str, label: str, style: str | None = None) -> Json:
    return {"word": word, "label": plain(label), "style": style, "confirm": None}
