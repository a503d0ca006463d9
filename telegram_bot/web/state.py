"""What a page shows, as JSON: one viewer's view, worded. The page has no rules in it."""

from typing import Any

from core import actions
from core.cards import Card, in_order
from core.cup.state import Stage
from core.cup.view import CupView
from core.table.results import Ending
from core.table.view import BetweenHandsView, ClosedView, HandView, LobbyView, PausedView, TableView
from locales import Words
from telegram_bot.screens import cup, hand, lobby, pause, result, table
from telegram_bot.screens.cards import card_name, color_name
from telegram_bot.screens.content import Action, action, plain
from telegram_bot.screens.hand import choices_for, playing_word, swap_label
from telegram_bot.screens.names import names_of, plain_names, seat_names, title_of
from telegram_bot.screens.story import told_at
from telegram_bot.storage.documents.game import Game

Json = dict[str, Any]

_UNTOLD = (Ending.WON, Ending.FORGOTTEN, Ending.CUP_TABLE, Ending.CUP_STOPPED)  # These have no sentence.


def of_game(t: Words, game: Game, view: TableView) -> Json:
    state, is_seated = _frame(t, view.id, view.step, title_of(t, view)), view.is_seated(view.viewer)
    match view:
        case LobbyView():
            shown = lobby.lobby(t, view)
            seat = lobby.seat_actions(t, is_seated) if view.terms.is_shared else []
            rows = [
                seat,
                shown.sides,
                shown.options[:2],
                shown.options[2:],
                [shown.add_computer, *shown.computers],
                [shown.deal],
            ]
            return state | _sheet("lobby", shown.paragraphs, rows)
        case PausedView():
            content = pause.paused(t, view)
            return state | _sheet("paused", content.paragraphs, [content.actions])
        case HandView():
            return state | _hand(t, view, is_seated, game.display.looks.reactions and view.terms.is_shared)
    assert isinstance(view, BetweenHandsView | ClosedView)
    return state | _result(t, view, is_seated)


def of_cup(t: Words, public: CupView, own: CupView, views: dict[str, TableView], is_first_cup: bool) -> Json:
    state = _frame(t, public.id, 0, public.title)
    if public.stage is Stage.OVER:
        return state | _sheet("cup", cup.ending(t, public, is_first_cup), [])
    if public.stage is Stage.SIGN_UP:
        content, seat = cup.sign_up(t, public), lobby.seat_actions(t, own.viewer in public.entrants)
        state |= _sheet("cup", content.paragraphs, [seat] if public.set_for else [seat, content.actions])
        if public.set_for:
            question = plain(t("ask-start-cup", table=cup.name(t, public)))
            state["buttons"].append([_button(Action("deal/now", t("button-deal")), confirm=question)])
        return state
    if standing := cup.standing(t, own):
        about_me = standing.paragraphs
    else:
        is_out = own.viewer and own.has_played(own.viewer) and own.viewer not in own.entrants
        about_me = [t("cup-you-are-out")] if is_out else []
    return state | _sheet("cup", [*about_me, *cup.board(t, public, views)], [])


def _result(t: Words, view: BetweenHandsView | ClosedView, is_seated: bool) -> Json:
    over, ended, names = isinstance(view, ClosedView), view.result, plain_names(t, view)
    if ended:
        told = result.result(t, view, ended)
        paragraphs = [told.title, told.heading, told.highlights, told.standings, told.ending]
    elif isinstance(view, ClosedView) and view.closing and view.closing.why not in _UNTOLD:
        paragraphs = result.stopped(t, view, view.closing)
    else:
        paragraphs = [t("game-over" if over else "table-between-hands")]
    if isinstance(view, BetweenHandsView) and view.next_hand_at and view.unready:
        paragraphs.append(t("page-awaits", names=t.listed([names_of(t, view)[id] for id in view.unready])))
    onward = result.onward(t, over) if over or is_seated else action(t, actions.JOIN, "primary")
    holdings = sorted(ended.holdings if ended else [], key=lambda held: (held.place or 0, held.points))
    return _sheet("result", paragraphs, [[onward]]) | {
        "more": [[_leave(t, view)]] if is_seated and not over else [],
        "holdings": [
            {
                "name": names[held.player],
                "won": bool(ended and held.player in ended.winners),
                "place": held.place,
                "last": held.last,
                "cards": held.cards,
                "points": held.points,
                "earned": held.earned,
                "stood_in": held.stood_in,
            }
            for held in holdings
        ],
    }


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


def _sheet(stage: str, paragraphs: list[str], rows: list[list[Action]]) -> Json:
    return {
        "stage": stage,
        "paragraphs": [plain(paragraph) for paragraph in paragraphs if paragraph],
        "buttons": [_buttons(row) for row in rows if row],
    }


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
        "reaction_buttons": _buttons(hand.reaction_actions(t) if reacts and is_seated else []),
        "cards": cards,
        "choosers": {card: _chooser(t, view, card) for card in held.cards if choices_for(held, card)},
        "question": plain(t("page-stood-in") if stood_in else hand.question(t, view)) if plays else "",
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
        "buttons": [_buttons(row) for row in rows if row],
        "more": [[*_buttons(hand.menu_actions(t, view)), _leave(t, view)]] if is_seated else [],
    }


def _hand_actions(t: Words, view: HandView, stood_in: bool) -> list[list[Action]]:
    turn = hand.turn_actions(t, view.hand)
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

    buttons = _buttons([Action(word, label(word.partition("/")[2])) for word in choices_for(view.hand, card)])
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
        "place": view.place_of(seat),
    }


def _leave(t: Words, view: TableView) -> Json:
    question = plain(hand.leaving_question(t, view))
    return _button(Action(actions.LEAVE, t("button-leave-table"), "danger"), confirm=question)


def _buttons(offered: list[Action]) -> list[Json]:
    return [_button(each) for each in offered]


def _button(offered: Action, confirm: str | None = None) -> Json:
    return {"word": offered.word, "label": plain(offered.label), "style": offered.style, "confirm": confirm}
