"""The menu of a table that has no group in which to type commands. It opens in the private chat."""

from core.table.denials import Denial, Denied
from core.table.view import view
from telegram_bot.actions import gate, words
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import scores
from telegram_bot.chat.messages import menus
from telegram_bot.chat.messages.which import which
from telegram_bot.chat.replies import dismiss, replace, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.storage.documents.game import Game

_LASTS = 3 * 60


async def open_menu(request: ChatRequest) -> None:
    game, id = await _game(request), request.person.id
    await show(request, menus.of_table(request.t, view(game.table, id), id), "menu", _LASTS)
    if game.is_open and game.table.human(id):
        hand = game.display.hands[id]
        hand.buried, hand.panel = True, ""
        schedule.redraw_hand(request.uow, game, id)


async def ask(request: ChatRequest) -> None:
    """`ask/end` and `ask/leave`. The answer comes back as `which/COMMAND`."""
    words.require_open(game := await _game(request))
    if request.argument not in ("end", "leave"):
        raise Denied(Denial.UNKNOWN_COMMAND)
    seen = view(game.table, request.person.id)
    await replace(request, which(request.t, request.argument, [seen], None, True, request.asker))


async def top(request: ChatRequest) -> None:
    if not (board := (await _game(request)).leaderboard):
        raise Denied(Denial.UNKNOWN_COMMAND)
    await scores.show_board(request, board)
    dismiss(request)


async def _game(request: ChatRequest) -> Game:
    game = await words.subject_of(request)
    if not isinstance(game, Game) or not game.table.terms.has_menu or not request.is_private:
        raise Denied(Denial.UNKNOWN_COMMAND)
    await gate.admit_to(request, game)
    return game
