"""What falls due when a game changes: its screens, its notices and its next timer."""

from collections.abc import Callable

from locales import Words
from telegram_bot.change import Change
from telegram_bot.delivery.jobs import SCREEN, Need, Notice, chat_job, notice_job
from telegram_bot.documents.game import Game, Player
from telegram_bot.screens.live import words_for
from telegram_bot.screens.screen import Screen
from telegram_bot.store.port import Job

Draw = Callable[[Words, Game], Screen]

TIMER_LANE = "timer"

RING_AFTER = 15
MENTION_AFTER = 60  # or two thirds of the turn, if it has a limit
GRACE = 4
IDLE_LIMIT = 30 * 60
IDLE_LIMIT_ALONE = 24 * 60 * 60
_SETTLE = 5 * 60  # no game is closed for idleness this soon after an outage
_OTHER_HANDS_WAIT = 0.25  # the prompt goes first
_QUICK_MOVES_SHARE = 2.0  # seconds of play in one write


def everything(
    change: Change,
    game: Game,
    mover: Player | None = None,
    table_waits: float = 0,
    more_to_come: bool = False,
) -> None:
    """Mark every screen of the game, and its timer. Those that turn out unchanged cost no call."""
    wait = _QUICK_MOVES_SHARE if more_to_come else _OTHER_HANDS_WAIT
    for player in game.people:
        urgent = player is mover or player is game.on_turn
        hand(change, game, player, 0 if urgent or game.can_jump_in(player) else wait)
    table(change, game, table_waits)
    timer(change, game)


def hand(change: Change, game: Game, player: Player, wait: float = 0) -> None:
    if not (player.is_computer or player.out_of_reach):
        change.schedule(chat_job(player.id, SCREEN, game.id, change.now + wait))


def hand_anew(change: Change, game: Game, player: Player) -> None:
    """An edit rings no phone, and stays wherever the message is."""
    player.anew_at = change.now
    hand(change, game, player)


def table(change: Change, game: Game, wait: float = 0) -> None:
    if not game.is_private:
        change.schedule(chat_job(game.chat, SCREEN, game.id, change.now + wait))


def timer(change: Change, game: Game) -> None:
    """A timer that comes early does nothing but set the next one, so none ever needs cancelling."""
    if not game.closed:
        times = (idle_at(change, game), game.next_at, game.think_at, clock_at(game))
        change.schedule(timer_job(game.id, min(at for at in times if at is not None)))


def timer_job(game: str, at: float) -> Job:
    return Job(f"{TIMER_LANE}:{game}", "tick", at)


def idle_at(change: Change, game: Game) -> float:
    limit = IDLE_LIMIT_ALONE if game.is_private else IDLE_LIMIT
    return max(game.active_at + limit, change.world.steady_since + _SETTLE)


def clock_at(game: Game) -> float | None:
    """When the player on turn is next due a ring, a mention or the end of their time."""
    limit, clock = game.options.timer, game.clock
    if game.is_private or not game.on_turn or not game.on_turn.is_person_playing:
        return None
    if clock.nudges == 0:
        return clock.start + RING_AFTER
    if clock.nudges == 1:
        return clock.start + (limit * 2 / 3 if limit else MENTION_AFTER)
    return clock.start + limit + GRACE if limit else None


def to_group(
    change: Change, game: Game, name: str, draw: Draw, need: Need = Need.AWAITED, lasts: int = 0
) -> None:
    if not game.is_private:
        notice = Notice(draw(words_for(game), game), change.now, need, game.thread, game=game.id, lasts=lasts)
        change.schedule(notice_job(game.chat, f"{name}:{game.id}", notice))


def to_players(change: Change, game: Game, name: str, draw: Draw, need: Need = Need.AWAITED) -> None:
    for player in game.people:
        to_player(change, game, player, name, draw, need)


def to_player(
    change: Change, game: Game, player: Player, name: str, draw: Draw, need: Need = Need.AWAITED
) -> None:
    if not player.out_of_reach:
        notice = Notice(draw(words_for(game, player), game), change.now, need)
        change.schedule(notice_job(player.id, f"{name}:{game.id}", notice))
