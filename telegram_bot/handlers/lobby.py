"""Opening a table, and starting its hands."""

import logging
import string

from telegram_bot import metrics
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import Group
from telegram_bot.handlers import computers, due, endings, flow, invitations, seating
from telegram_bot.handlers.ask import Ask, Decline, table_in
from telegram_bot.screens import menus
from telegram_bot.screens.names import cleaned, names_of, shown

log = logging.getLogger(__name__)

REPLACEABLE_AFTER = 10 * 60
HOST_IS_AWAY_AFTER = 2 * 60
NEXT_HAND_WAITS = 30
_ID_LETTERS = string.ascii_lowercase + string.digits


async def new(ask: Ask) -> None:
    """/new, and the welcome's button."""
    if ask.is_masked:
        await ask.show(menus.unmask(ask.t))
        return
    game = await ask.table_here()
    if game and ask.now - game.active_at < REPLACEABLE_AFTER:
        if ask.is_private:
            await ask.say("game-alone-is-open", end=ask.command("end"))
            await seating.bring_hands(ask, game.id)
        elif ask.is_tap:
            await seating.join(ask, game)
        else:
            raise Decline("table-is-open", table=ask.command("table"))
        return
    if game:
        await endings.stop(ask.change, game, "replaced")
    title = cleaned(ask.message.chat.title) if ask.message else ""
    await _open(ask, await ask.group(), ask.topic, title, None)


async def again(ask: Ask, game: Game) -> None:
    """The first tap opens a lobby, and later ones take a seat there."""
    group = await ask.change.get(Group, game.group)
    if current := await table_in(ask.change, group, game.thread):
        await seating.join(ask, current)
    else:
        await _open(ask, group, game.thread, game.title, game)


async def deal(ask: Ask, game: Game) -> None:
    if game.match:
        raise Decline("already-dealt")
    player = ask.seat_in(game)
    if player.id != game.host and ask.now - game.host_seen_at < HOST_IS_AWAY_AFTER:
        host = names_of(ask.t, game).get(game.host) or shown(ask.t, game.host_name)
        raise Decline("host-deals", name=host)
    if not game.player(game.host):
        game.host = player.id
    game.active_at = player.seen_at = ask.now
    flow.deal(ask.change, game)
    await ask.say("dealt" if not ask.is_private else "dealt-here")


async def ready(ask: Ask, game: Game) -> None:
    """`next`: the hand is dealt when everyone is ready, or a little after the first."""
    player = ask.seat_in(game)
    if not game.match or game.match.playing or ask.step != game.step:
        raise Decline("already-dealt")
    seating.come_back(ask.change, game, player)
    if player.id not in game.ready:
        game.ready.append(player.id)
    game.active_at = player.seen_at = ask.now
    game.next_at = game.next_at or ask.now + NEXT_HAND_WAITS
    names = names_of(ask.t, game)
    if awaited := [names[p.id] for p in game.people if p.is_person_playing and p.id not in game.ready]:
        due.timer(ask.change, game)
        await ask.say(
            "ready", name=awaited[0], others=len(awaited) - 1, seconds=round(game.next_at - ask.now)
        )
    else:
        flow.deal(ask.change, game)


async def repost(ask: Ask) -> None:
    """/table: the table at the bottom of the group, or in private one's hands."""
    if ask.is_private:
        if not await seating.bring_hands(ask):
            raise Decline("sitting-nowhere")
        return
    game = await ask.table_here()
    if not game:
        raise Decline("no-table", new=ask.command("new"))
    if game.match and not game.match.playing:
        await ask.show(menus.between_hands(ask.t, game))
    elif await ask.within_allowance():
        game.anew_at = ask.now
        due.table(ask.change, game)


async def end(ask: Ask) -> None:
    game = await ask.table_here()
    if not game:
        raise Decline("end-in-group") if ask.is_private else Decline("no-table", new=ask.command("new"))
    await ask.must_run(game)
    await endings.stop(
        ask.change, game, "ended-by-admin" if ask.is_masked else "ended", shown(ask.t, ask.name)
    )


async def _open(ask: Ask, group: Group, topic: int | None, title: str, last: Game | None) -> None:
    if group.admins_open and not await ask.is_admin(group.chat):
        raise Decline("admins-open")
    if not await ask.within_allowance(group.chat):
        raise Decline("slow-down")
    change, options = ask.change, group.options_for_a_table()
    id = "".join(change.world.random.choices(_ID_LETTERS, k=10))
    game = change.add(Game(id, group.id, group.chat, ask.person.id, options, topic, title))
    game.evening, game.host_name = dict(last.evening) if last else {}, ask.name
    game.active_at = game.host_seen_at = ask.now
    group.tables[topic or 0] = id
    ask.person.sit(game.id, ask.now)  # Even if they never take a seat, /forget must find their name here.
    if ask.person.reachable or ask.is_tap:
        await seating.join(ask, game)
    for _ in range(len(last.computers) if last else game.is_private):
        computers.seat(game)
    due.everything(change, game)
    await invitations.invite_subscribers(change, group, game)
    change.afterwards(metrics.GAMES.labels("opened").inc)
    change.afterwards(lambda: log.info("game %s: opened in chat %s", id, group.chat))
