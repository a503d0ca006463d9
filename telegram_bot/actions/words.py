"""Which action each word leads to. A front end looks up the words that only it has first."""

from collections.abc import Awaitable, Callable

from core import actions
from core.table.denials import Denial, Denied
from telegram_bot.actions import leaving, lobby, opening, options, pausing, play, seating
from telegram_bot.actions.request import Request
from telegram_bot.games.directory import find_contest
from telegram_bot.storage.documents.game import Contest, Game

# These go by the word up to its first slash. Any other action of the rules goes to `play.move`.
_FOR_A_TABLE_OR_A_CUP: dict[str, Callable[[Request, Contest], Awaitable[None]]] = {
    "join": seating.join,
    "leave": leaving.leave,
    "deal": lobby.deal,
}
_FOR_A_TABLE: dict[str, Callable[[Request, Game], Awaitable[None]]] = {
    "next": lobby.ready,
    "invite": lobby.call_regulars,
    "target": options.shortcut,
    "level": options.shortcut,
    "rules": options.shortcut,
    "timer": options.shortcut,
    "rule": options.switch_rule,
    "team": lobby.choose_team,
    "addbot": lobby.add_computer,
    "dropbot": lobby.drop_computer,
    "pause": pausing.pause,
    "resume": pausing.resume,
    "uno": play.call,
    "catch": play.catch,
    "why": play.why,
    "return": play.come_back,
    "react": play.react,
    "hint": play.hint,
}


async def subject_of(request: Request) -> Contest:
    if not (contest := await find_contest(request.uow, request.subject)):
        raise Denied(Denial.CLOSED)
    request.is_about(contest)
    return contest


def require_open(contest: Contest) -> None:
    if not contest.is_open:
        raise Denied(Denial.CLOSED)


async def perform(request: Request, contest: Contest) -> None:
    word, game = request.head, contest if isinstance(contest, Game) else None
    if word in _FOR_A_TABLE_OR_A_CUP:
        require_open(contest)
        await _FOR_A_TABLE_OR_A_CUP[word](request, contest)
    elif game and word in _FOR_A_TABLE:
        require_open(game)
        await _FOR_A_TABLE[word](request, game)
    elif game and word == "again" and not game.table.cup:
        await opening.again(request, game)
    elif game and actions.is_action(request.word):
        await play.move(request, game)  # A closed table still knows a second tap on the winning card.
    else:
        raise Denied(Denial.UNKNOWN_COMMAND)
