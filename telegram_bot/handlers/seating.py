"""Sitting down."""

from core.actions import JOIN
from core.rules import MAX_PLAYERS, MIN_PLAYERS
from telegram_bot import links
from telegram_bot.documents.game import Game, Player
from telegram_bot.handlers import absence, due, flow, tips
from telegram_bot.handlers.ask import Ask, Decline

_HAMMERED_LOBBY_WAITS = 12


async def join_button(ask: Ask, game: Game) -> None:
    """A game's id gets around in links, but its button is only in its own group."""
    if ask.message and ask.chat not in (game.chat, game.group):
        raise Decline("tap-in-group")
    await join(ask, game)


async def join(ask: Ask, game: Game) -> None:
    person, player = ask.person, game.player(ask.person.id)
    if not player:
        _check_room(ask, game)
    if not person.reachable:  # Nobody is dealt cards that they can't receive.
        ask.send_to_private(links.JOIN, game.id)
    elif not player:
        await _sit(ask, game)
    else:
        absence.come_back(ask.change, game, player)
        if ask.is_tap:
            await ask.say("already-seated")
        else:
            due.hand_anew(ask.change, game, player)


async def lobby_changed(ask: Ask, game: Game, spend: bool = True) -> None:
    """Someone who keeps changing the lobby sees it follow more slowly, which spares the group's budget."""
    game.active_at = ask.now
    if ask.person.id == game.host:
        game.host_seen_at = ask.now
    wait = 0 if await ask.within_allowance(game.chat, "lobby", spend) else _HAMMERED_LOBBY_WAITS
    due.everything(ask.change, game, game.player(ask.person.id), wait)


def _check_room(ask: Ask, game: Game) -> None:
    if ask.person.id in game.kicked:
        raise Decline("kicked-from-table")
    if game.is_private and ask.person.id != game.chat:
        raise Decline("not-seated")
    if game.in_lobby and len(game.people) >= MAX_PLAYERS:
        raise Decline("refused-table-full")


async def _sit(ask: Ask, game: Game) -> None:
    person = ask.person
    if person.id in game.players and not await ask.within_allowance(game.chat):
        raise Decline("slow-down")
    if game.in_lobby and len(game.players) >= MAX_PLAYERS:
        del game.players[game.computers[-1].id]
    player = Player(person.id, ask.name, person.language, seen_at=ask.now)
    due.hand_anew(ask.change, game, player)
    game.players[person.id] = player
    tips.hand_over(person, player)
    person.sit(game.id, ask.now)
    if game.match:
        game.active_at = ask.now
        await flow.move(ask.change, game, player, JOIN)
        answer = "joined-next" if game.match.seat_of(person.id) is None else "joined-hand"
    else:
        if len(game.players) == MIN_PLAYERS:  # Until now the host had nothing to start.
            game.host_seen_at = ask.now
        await lobby_changed(ask, game, spend=False)  # To sit down again they must get up, which counts.
        answer = "joined"
    if ask.is_tap and not game.is_private:
        await ask.say(answer)
