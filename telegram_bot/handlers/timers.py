"""What happens when nobody does anything."""

from functools import partial

from telegram.error import TelegramError

from core.events import Kind
from core.mildest import mildest
from core.view import view
from telegram_bot.change import Change
from telegram_bot.documents.chat import Chat
from telegram_bot.documents.game import Clock, Game, Player
from telegram_bot.handlers import absence, computers, due, endings, flow
from telegram_bot.screens import menus
from telegram_bot.store.port import Job

MISSES_ALLOWED = 2
_MENTION_LASTS = 60


async def tick(job: Job, change: Change) -> None:
    game = await change.find(Game, job.lane.partition(":")[2])
    if not game or game.closed:
        return

    def has_come(moment: float | None) -> bool:
        return moment is not None and moment <= change.now

    if has_come(due.idle_at(change, game)):
        await endings.stop(change, game, "idle")
    elif has_come(game.next_at):
        flow.deal(change, game)
    elif has_come(game.think_at):
        await computers.think(change, game)
    elif game.on_turn and has_come(due.clock_at(game)):
        await _watch_clock(change, game, game.on_turn)
    due.timer(change, game)


async def _watch_clock(change: Change, game: Game, player: Player) -> None:
    clock = game.clock
    if change.world.steady_since > clock.start:  # We were down for a part of this turn.
        _restart(change, game)
    elif not clock.prompted:
        await _find_prompt(change, game, player)
    elif clock.nudges == 0:
        clock.nudges = 1
        due.hand_anew(change, game, player)
    elif clock.nudges == 1:
        clock.nudges = 2
        bot = change.world.bot.username
        due.to_group(
            change, game, "mention", partial(menus.mention, player=player, bot=bot), lasts=_MENTION_LASTS
        )
    elif await _could_be_heard(change, clock.start):
        await _time_out(change, game, player)
    else:
        _restart(change, game)


async def _find_prompt(change: Change, game: Game, player: Player) -> None:
    """The turn's time runs from when its prompt arrived, which only delivery knows."""
    chat = await change.find(Chat, player.id)
    step, arrived_at = chat.live[game.id].prompted if chat and game.id in chat.live else (-1, 0)
    if step != game.step:
        _restart(change, game)
        return
    game.clock.prompted = True
    if arrived_at > game.clock.start + 1:  # The grace covers less.
        game.clock.start = arrived_at
        due.everything(change, game)


async def _could_be_heard(change: Change, since: float) -> bool:
    """Whether Telegram is there, and isn't holding updates that it has failed to hand us."""
    try:
        info = await change.world.bot.get_webhook_info()
    except TelegramError:
        return False
    failed = info.last_error_date is not None and info.last_error_date.timestamp() >= since
    return not (failed and info.pending_update_count)


def _restart(change: Change, game: Game) -> None:
    game.clock = Clock(max(change.now, change.world.steady_since))
    due.everything(change, game)


async def _time_out(change: Change, game: Game, player: Player) -> None:
    player.misses += 1
    flow.tell_of(game, player, Kind.TIMED_OUT)
    if player.misses >= MISSES_ALLOWED:
        await absence.stand_in(change, game, player)
        return
    match, step = game.match, game.step
    assert match
    while match.playing and match.step == step:
        await flow.move(change, game, player, mildest(view(match.hand, match.hand.turn)))
