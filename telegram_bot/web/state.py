"""What a page shows, as JSON: one viewer's view, worded. The page has no rules in it."""

from core import actions
from core.cup.state import Stage
from core.cup.view import CupView
from core.table.results import Ending
from core.table.view import BetweenHandsView, ClosedView, HandView, LobbyView, PausedView, TableView
from locales import Words
from telegram_bot.screens import cup, lobby, pause, result
from telegram_bot.screens.content import Action, action, plain
from telegram_bot.screens.names import names_of, plain_names, title_of
from telegram_bot.storage.documents.game import Game
from telegram_bot.web.buttons import Json, button_of, buttons_of, leave_button
from telegram_bot.web.hand_state import finish_of, of_hand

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
            return state | of_hand(t, view, is_seated, game.display.looks.reactions and view.terms.is_shared)
    assert isinstance(view, BetweenHandsView | ClosedView)
    return state | _result(t, view, is_seated) | {"finish": finish_of(t, view)}


def of_cup(t: Words, public: CupView, own: CupView, views: dict[str, TableView], is_first_cup: bool) -> Json:
    state = _frame(t, public.id, 0, public.title)
    if public.stage is Stage.OVER:
        return state | _sheet("cup", cup.ending(t, public, is_first_cup), [])
    if public.stage is Stage.SIGN_UP:
        content, seat = cup.sign_up(t, public), lobby.seat_actions(t, own.viewer in public.entrants)
        state |= _sheet("cup", content.paragraphs, [seat] if public.set_for else [seat, content.actions])
        if public.set_for:
            question = plain(t("ask-start-cup", table=cup.name(t, public)))
            state["buttons"].append([button_of(Action("deal/now", t("button-deal")), confirm=question)])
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
        "more": [[leave_button(t, view)]] if is_seated and not over else [],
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
        "buttons": [buttons_of(row) for row in rows if row],
    }
