"""What a page shows, as JSON: one viewer's view, worded. The page has no rules in it."""

from core.cup.state import Stage
from core.cup.view import CupView
from core.table.view import BetweenHandsView, ClosedView, HandView, LobbyView, PausedView, TableView
from locales import Words
from telegram_bot.screens.content import plain
from telegram_bot.screens.names import title_of
from telegram_bot.storage.documents.game import Game
from telegram_bot.web import cup_state
from telegram_bot.web.buttons import Json
from telegram_bot.web.hand_state import finish_of, of_hand
from telegram_bot.web.lobby_state import of_lobby, of_waiting
from telegram_bot.web.result_state import of_daily, of_pause, of_result


def of_game(t: Words, game: Game, view: TableView) -> Json:
    state, is_seated = _frame(t, view.id, view.step, title_of(t, view)), view.is_seated(view.viewer)
    match view:
        case LobbyView() if view.terms.among_strangers:
            return state | of_waiting(t, view)
        case LobbyView():
            return state | of_lobby(t, view)
        case PausedView():
            return state | of_pause(t, view)
        case HandView():
            return state | of_hand(t, view, is_seated, game.display.looks.reactions and view.terms.is_shared)
    assert isinstance(view, BetweenHandsView | ClosedView)
    if game.display.daily:
        return state | of_daily(t, game.display.daily) | {"finish": finish_of(t, view)}
    return state | of_result(t, view, game.display.earned, game.display.wins) | {"finish": finish_of(t, view)}


def of_cup(
    t: Words, public: CupView, own: CupView, views: dict[str, TableView], is_first_cup: bool, ahead: float = 0
) -> Json:
    state = _frame(t, public.id, 0, public.title)
    if public.stage is Stage.OVER:
        return state | cup_state.of_ending(t, public, own.viewer, is_first_cup)
    if public.stage is Stage.SIGN_UP:
        return state | cup_state.of_sign_up(t, public, own.viewer)
    return state | cup_state.of_round(t, public, own, views, ahead)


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
