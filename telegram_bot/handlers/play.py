"""Taps on a hand."""

from core import actions
from core.cards import KINDS
from core.referee import objection
from core.rules import Reason
from core.view import view
from telegram_bot.documents.game import Game, Player
from telegram_bot.handlers import absence, due, flow
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens.cards import card_name, color_name
from telegram_bot.screens.hand import choices_for
from telegram_bot.screens.names import names_of
from telegram_bot.screens.story import refusal

WRONG_CATCH_RESTS = 5
_SECOND_TAP_WITHIN = 10
_SEEN_EVERY = 5  # Taps that change nothing are noted this often at most, so they don't hold up real moves.


async def act(ask: Ask, game: Game) -> None:
    """A card, or one of the words that a turn is made of."""
    counted = ask.seat_in(game).has_made(ask.step, ask.word)
    if counted and not game.on_turn:
        raise Decline("counted")
    player, seat = _arrive(ask, game)
    if counted:
        await _refresh(ask, game, player, "counted")
    elif ask.step != game.step:
        await _refresh(ask, game, player, "old-screen")
    elif await _try(ask, game, player, seat, ask.word):
        player.counted = [*player.counted[-2:], f"{ask.step}:{ask.word}"]


async def call(ask: Ask, game: Game) -> None:
    player, seat = _arrive(ask, game)
    if await _try(ask, game, player, seat, actions.UNO):
        await ask.say("called")


async def catch(ask: Ask, game: Game) -> None:
    player, seat = _arrive(ask, game)
    assert game.match
    wrong = objection(game.match.hand, seat, actions.CATCH)
    if wrong and ask.now - player.caught_at < _SECOND_TAP_WITHIN:
        await ask.say("counted")
    elif ask.now < player.catch_rests_until:
        await ask.say("catch-rests")
    elif wrong:
        player.catch_rests_until = ask.now + WRONG_CATCH_RESTS
        await ask.say("catch-wrong", seconds=WRONG_CATCH_RESTS)
    elif ask.now < game.exposed_at + flow.CATCH_OPENS_AFTER:
        await ask.say("catch-too-soon", seconds=flow.CATCH_OPENS_AFTER)
    elif await _try(ask, game, player, seat, actions.CATCH):
        player.caught_at = ask.now
        await ask.say("caught")


async def pick(ask: Ask, game: Game) -> None:
    """Open the chooser for a wild's color or a seven's swap."""
    player, seat = _arrive(ask, game)
    assert game.match
    if ask.step != game.step:
        await _refresh(ask, game, player, "old-screen")
    elif choices_for(view(game.match.hand, seat), _card(ask)):
        player.chooser = ask.argument
        due.hand(ask.change, game, player)
    else:
        await why(ask, game)


async def back(ask: Ask, game: Game) -> None:
    """Close the chooser, or take one's seat back from a computer."""
    player, _ = _arrive(ask, game)
    if ask.step == game.step:
        player.chooser = None
    due.hand(ask.change, game, player)


async def why(ask: Ask, game: Game) -> None:
    player, seat = _arrive(ask, game)
    assert game.match
    reason = objection(game.match.hand, seat, _card(ask))
    if reason in (None, Reason.NEEDS_COLOR, Reason.NEEDS_SEAT):
        await _refresh(ask, game, player, "old-screen")
    elif reason:
        await explain(ask, game, reason)


def _arrive(ask: Ask, game: Game) -> tuple[Player, int]:
    player = ask.seat_in(game)
    if not game.match or not game.on_turn:
        raise Decline("refused-hand-over" if game.match else "not-dealt")
    if (seat := game.match.seat_of(player.id)) is None:
        raise Decline("joined-next")
    if ask.person.reachable:
        absence.come_back(ask.change, game, player)
    tapped = ask.message.message_id if ask.message and ask.chat == player.id else player.tapped[0]
    if tapped != player.tapped[0] or ask.now - player.seen_at >= _SEEN_EVERY:
        player.seen_at = ask.now
        if ask.chat == player.id:
            player.tapped = (tapped, ask.now)
            due.hand(ask.change, game, player)
    return player, seat


async def _try(ask: Ask, game: Game, player: Player, seat: int, action: str) -> bool:
    assert game.match
    held = game.match.hand.cards[seat]
    if reason := objection(game.match.hand, seat, action):
        await explain(ask, game, reason)
        return False
    game.active_at = player.seen_at = ask.now
    await flow.move(ask.change, game, player, action)
    if action == actions.DRAW:
        drawn = game.match.hand.cards[seat][len(held) :]
        await ask.say("drew", count=len(drawn), card=card_name(ask.t, drawn[-1]) if drawn else "")
    return True


async def explain(ask: Ask, game: Game, reason: Reason) -> None:
    assert game.match and game.on_turn
    color = game.match.hand.color
    name = names_of(ask.t, game)[game.on_turn.id]
    await ask.say(refusal(reason), name=name, color=color_name(ask.t, color) if color else "")


async def _refresh(ask: Ask, game: Game, player: Player, message: str) -> None:
    due.hand(ask.change, game, player)
    await ask.say(message)


def _card(ask: Ask) -> str:
    if ask.argument not in KINDS:
        raise Decline("unknown-button")
    return ask.argument
