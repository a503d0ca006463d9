"""Getting up from a table, and being sent away."""

from core.actions import LEAVE
from telegram_bot.change import Change
from telegram_bot.documents.game import Game, Player
from telegram_bot.handlers import absence, due, endings, flow, lesson, seating, tips
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens import menus
from telegram_bot.screens.live import words_for
from telegram_bot.screens.names import names_of, shown, title_of


async def leave(ask: Ask, game: Game) -> None:
    player, table_shows_it = ask.seat_in(game), game.on_turn or game.in_lobby
    if game.is_private:
        await endings.stop(ask.change, game, "ended", shown(ask.t, ask.name))
        return
    game.active_at = ask.now
    await _unseat(ask.change, game, player)
    if game.in_lobby:
        await seating.lobby_changed(ask, game)
    if ask.is_tap or ask.is_private:
        await ask.say("left", title=title_of(ask.t, game))
    elif not table_shows_it:
        await ask.say("kicked", name=shown(ask.t, ask.name))


async def leave_command(ask: Ask) -> None:
    if ask.is_masked:
        raise Decline("masked")
    games = await ask.games() if ask.is_private else [await ask.open_table()]
    games = [game for game in games if game.player(ask.person.id)]
    if not games:
        raise Decline("sitting-nowhere")
    if len(games) > 1 or await lesson.is_on_screen(ask):  # They may mean the lesson.
        await ask.show(menus.which_table(ask.t, games))
    else:
        await leave(ask, games[0])


async def kick_command(ask: Ask) -> None:
    """As a reply to someone's message it sends them away, and alone it asks whom."""
    if ask.is_private:
        raise Decline("groups-only")
    game = await ask.open_table()
    await ask.must_run(game)
    replied = ask.message.reply_to_message if ask.message else None
    # In a topic, every message counts as a reply to the one that opened it.
    if replied and replied.sender and not replied.sender.is_bot and replied.forum_topic_created is None:
        await ask.say("kicked", name=await _kick(ask, game, replied.sender.id))
    elif game.present:
        await ask.show(menus.whom_to_kick(ask.t, game))
    else:
        raise Decline("nobody-at-table")


async def kick(ask: Ask, game: Game) -> None:
    await ask.must_run(game)
    name = await _kick(ask, game, ask.number(ask.argument))
    await ask.replace(menus.sentence(words_for(game), "kicked", name=name))


async def remove(change: Change, game: Game, player: Player) -> None:
    """Take a player out, for whatever reason."""
    await _unseat(change, game, player)
    due.everything(change, game)


async def _kick(ask: Ask, game: Game, id: int) -> str:
    """Someone who has just left can be kicked too, to keep them from coming back."""
    player = game.players.get(id)
    if not player or id in game.kicked:
        raise Decline("not-at-table")
    name = names_of(words_for(game), game)[id]
    if not player.is_computer:
        game.kicked.append(id)
        due.to_player(ask.change, game, player, "kicked", menus.you_were_kicked)
    if not player.left:
        await remove(ask.change, game, player)
    return name


async def _unseat(change: Change, game: Game, player: Player) -> None:
    """In a hand, the rules see to their cards and to any waiting penalty."""
    due.hand(change, game, player)
    await tips.hand_back(change, player)
    player.left = True
    absence.pass_on_hosting(change, game, player)
    if game.match:
        await flow.move(change, game, player, LEAVE)
        await absence.go_on_without(change, game)
    else:
        del game.players[player.id]
        if player.id == game.host:
            await endings.stop(change, game, "empty")
