"""Sitting down, getting up, and being sent away."""

from core.actions import JOIN, LEAVE
from core.events import Kind
from core.rules import MAX_PLAYERS
from telegram_bot import links
from telegram_bot.change import Change
from telegram_bot.documents.game import Game, Player
from telegram_bot.handlers import due, endings, flow, tips
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens import menus
from telegram_bot.screens.names import names_of

_HAMMERED_TABLE_WAITS = 12


async def join(ask: Ask, game: Game) -> None:
    change, person = ask.change, ask.person
    if player := game.player(person.id):
        if not person.reachable:
            ask.send_to_private(links.JOIN, game.id)
            return
        come_back(change, game, player)
        if ask.is_tap:
            await ask.say("already-seated")
        else:
            due.hand_anew(change, game, player)
        return
    if person.id in game.kicked:
        raise Decline("kicked-from-table")
    if game.is_private and person.id != game.chat:
        raise Decline("not-seated")
    crowded = not game.match and len(game.players) >= MAX_PLAYERS
    if crowded and not game.computers:
        raise Decline("refused-table-full")
    if not person.reachable:  # Nobody is dealt cards that they can't receive.
        ask.send_to_private(links.JOIN, game.id)
        return
    if crowded:
        del game.players[game.computers[-1].id]
    returning = person.id in game.players
    if returning and not await ask.within_allowance(game.chat):
        raise Decline("slow-down")
    player = Player(person.id, ask.name, person.language, seen_at=ask.now, anew_at=ask.now)
    game.players[person.id] = player
    tips.hand_over(person, player)
    person.sit(game.id, ask.now)
    if game.match:
        game.active_at = ask.now
        await flow.move(change, game, player, JOIN)
    else:
        await lobby_changed(ask, game)
    if ask.is_tap and not game.is_private:
        dealt_in = game.match and game.match.seat_of(person.id) is not None
        await ask.say("joined-hand" if dealt_in else "joined-next" if game.match else "joined")


async def lobby_changed(ask: Ask, game: Game) -> None:
    """Someone who keeps changing the lobby sees it follow more slowly, which spares the group's budget."""
    game.active_at = ask.now
    if ask.person.id == game.host:
        game.host_seen_at = ask.now
    wait = 0 if await ask.within_allowance(game.chat) else _HAMMERED_TABLE_WAITS
    due.everything(ask.change, game, game.player(ask.person.id), wait)


async def leave(ask: Ask, game: Game) -> None:
    player = ask.seat_in(game)
    if game.match:
        game.active_at = ask.now
        await remove(ask.change, game, player)
    else:
        await _leave_lobby(ask.change, game, player)
        await lobby_changed(ask, game)
    if ask.is_tap or ask.is_private:
        await ask.say("left")


async def leave_command(ask: Ask) -> None:
    if ask.is_masked:
        raise Decline("masked")
    games = await ask.games() if ask.is_private else [game] if (game := await ask.table_here()) else []
    if not games:
        raise Decline("sitting-nowhere")
    if len(games) == 1:
        await leave(ask, games[0])
    else:
        await ask.show(menus.which_table(ask.t, games))


async def kick_command(ask: Ask) -> None:
    """As a reply to someone's message it sends them away, and alone it asks whom."""
    game = await ask.table_here()
    if not game:
        raise Decline("groups-only") if ask.is_private else Decline("no-table", new=ask.command("new"))
    await ask.must_run(game)
    replied = ask.message.reply_to_message if ask.message else None
    # In a topic, every message counts as a reply to the one that opened it.
    if replied and replied.sender and not replied.sender.is_bot and replied.forum_topic_created is None:
        await ask.say("kicked", name=await _kick(ask, game, replied.sender.id))
    else:
        await ask.show(menus.whom_to_kick(ask.t, game))


async def kick(ask: Ask, game: Game) -> None:
    await ask.must_run(game)
    name = await _kick(ask, game, ask.number())
    await ask.replace(menus.note(game, "kicked", name=name))


async def _kick(ask: Ask, game: Game, id: int) -> str:
    player = game.player(id)
    if not player:
        raise Decline("not-at-table")
    name = names_of(ask.t, game)[id]
    if not player.is_computer:
        game.kicked.append(id)
        due.to_player(ask.change, game, player, "kicked", menus.you_were_kicked)
    await remove(ask.change, game, player)
    return name


async def remove(change: Change, game: Game, player: Player) -> None:
    """Take a player out, for whatever reason. The rules see to their cards and to any waiting penalty."""
    if not game.match:
        await _leave_lobby(change, game, player)
        due.everything(change, game)
        return
    due.hand(change, game, player)
    player.left = True
    _pass_on_hosting(change, game, player)
    await flow.move(change, game, player, LEAVE)
    await _stop_if_deserted(change, game)


async def stand_in(change: Change, game: Game, player: Player) -> None:
    """A computer plays this person's cards until they come back."""
    if not player.stood_in:
        player.stood_in, player.chooser, player.anew_at = True, None, change.now
        flow.tell_of(game, player, Kind.STOOD_IN)
        flow.wake_computers(change, game)
        due.everything(change, game)
        await _stop_if_deserted(change, game)


async def _stop_if_deserted(change: Change, game: Game) -> None:
    assert game.match
    players = [game.players[id] for id in game.match.seated] if game.on_turn else game.people
    if not game.closed and not any(player.is_person_playing for player in players):
        await endings.stop(change, game, "deserted")


def come_back(change: Change, game: Game, player: Player) -> None:
    """Someone who had been away has shown that they are here."""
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
        if game.match and not game.match.playing:
            await ask.show(menus.between_hands(ask.t, game), f"between{game.id}")
        else:
            due.hand_anew(ask.change, game, player)
    return bool(games)


async def _leave_lobby(change: Change, game: Game, player: Player) -> None:
    due.hand(change, game, player)
    del game.players[player.id]
    _pass_on_hosting(change, game, player)
    if player.id == game.host:
        await endings.stop(change, game, "empty")


def _pass_on_hosting(change: Change, game: Game, leaver: Player) -> None:
    if leaver.id == game.host and game.people:
        heir = min(game.people, key=lambda player: not player.is_person_playing)
        game.host, game.host_name, game.host_seen_at = heir.id, "", change.now
