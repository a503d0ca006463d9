"""Players who are away for now, and their coming back."""

from core.events import Kind
from telegram_bot.change import Change
from telegram_bot.documents.game import Game, Player
from telegram_bot.handlers import due, endings, flow
from telegram_bot.handlers.ask import Ask
from telegram_bot.screens import menus


async def stand_in(change: Change, game: Game, player: Player) -> None:
    """A computer plays this person's cards until they come back."""
    if not player.stood_in:
        player.stood_in, player.chooser = True, None
        pass_on_hosting(change, game, player)
        flow.tell_of(game, player, Kind.STOOD_IN)
        flow.wake_computers(change, game)
        due.hand_anew(change, game, player)
        due.everything(change, game)
        await go_on_without(change, game)


async def go_on_without(change: Change, game: Game) -> None:
    """After someone has dropped out: nobody waits for them, and computers don't play on alone."""
    assert game.match
    if game.closed:
        return
    players = [game.players[id] for id in game.match.seated] if game.on_turn else game.people
    if not any(player.is_person_playing for player in players):
        await endings.stop(change, game, "unattended")
    elif game.ready and not game.unready:
        flow.deal(change, game)


def pass_on_hosting(change: Change, game: Game, absent: Player) -> None:
    heir = next((player for player in game.people if player.is_person_playing), None)
    if absent.id == game.host and heir:
        game.host, game.host_name, game.host_seen_at = heir.id, "", change.now


def come_back(change: Change, game: Game, player: Player) -> None:
    """Someone has shown that they are here."""
    was_stood_in, was_away = player.stood_in, player.stood_in or player.out_of_reach
    player.stood_in = player.out_of_reach = False
    player.misses = 0
    if was_stood_in:
        flow.tell_of(game, player, Kind.CAME_BACK)
    if was_away:
        player.seen_at = game.active_at = change.now
        if player is game.on_turn:
            flow.begin_turn(change, game)
        due.everything(change, game, player)


async def bring_hands(ask: Ask, only: str | None = None) -> bool:
    """Send this person's hands anew. False if they sit nowhere."""
    games = [game for game in await ask.games() if only in (None, game.id)]
    for game in games:
        player = game.players[ask.person.id]
        come_back(ask.change, game, player)
        if game.between_hands:
            await ask.show(menus.between_hands(ask.t, game, private=True), f"between{game.id}")
        else:
            due.hand_anew(ask.change, game, player)
    return bool(games)
