"""Opening a table, starting its hands, and ending it."""

import logging
import string

from telegram_bot import metrics
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import Group
from telegram_bot.handlers import absence, computers, due, endings, flow, invitations, seating
from telegram_bot.handlers.ask import Ask, Decline, table_in
from telegram_bot.screens import menus
from telegram_bot.screens.names import names_of, shown

log = logging.getLogger(__name__)

REPLACEABLE_AFTER = 10 * 60
HOST_IS_AWAY_AFTER = 2 * 60
NEXT_HAND_WAITS = 30
_ID_LETTERS = string.ascii_lowercase + string.digits


async def new(ask: Ask) -> None:
    """/new, and the welcome's button."""
    if ask.is_masked:
        await ask.show(menus.unmask(ask.t))
    else:
        await _open_or_join(ask, await ask.named_group(), ask.topic, None)


async def again(ask: Ask) -> None:
    """The first tap opens a lobby, and later ones take a seat there."""
    last = await ask.change.find(Game, ask.subject)
    if last and not last.lesson:
        group = await ask.change.get(Group, last.group)
        ask.local_language = last.options.language
        await ask.must_belong(group.chat)
        await _open_or_join(ask, group, last.thread, last)
    elif ask.is_private:
        raise Decline("game-over")
    else:
        await new(ask)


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
    await ask.say("dealt-here" if ask.is_private else "dealt")


async def ready(ask: Ask, game: Game) -> None:
    """`next`: the hand is dealt when everyone is ready, or a little after the first."""
    player = ask.seat_in(game)
    if not game.between_hands or ask.step != game.step:
        raise Decline("already-dealt")
    absence.come_back(ask.change, game, player)
    if player.id not in game.ready:
        game.ready.append(player.id)
    game.active_at = player.seen_at = ask.now
    game.next_at = game.next_at or ask.now + NEXT_HAND_WAITS
    if not game.unready:
        flow.deal(ask.change, game)
        return
    due.timer(ask.change, game)
    name, seconds = names_of(ask.t, game)[game.unready[0].id], round(game.next_at - ask.now)
    await ask.say("ready", name=name, others=len(game.unready) - 1, seconds=seconds)


async def repost(ask: Ask) -> None:
    """/table: the table at the bottom of the group, or in private one's hands."""
    if ask.is_private:
        if not await absence.bring_hands(ask):
            raise Decline("sitting-nowhere")
    elif (game := await ask.open_table()).between_hands:
        await ask.show(menus.between_hands(ask.t, game, private=False))
    elif await ask.within_allowance():
        game.anew_at = ask.now
        due.table(ask.change, game)


async def end(ask: Ask) -> None:
    game = await ask.open_table()
    await ask.must_run(game)
    why = "ended-by-admin" if ask.is_masked else "ended"
    await endings.stop(ask.change, game, why, shown(ask.t, ask.name))


async def _open_or_join(ask: Ask, group: Group, topic: int | None, last: Game | None) -> None:
    game = await table_in(ask.change, group, topic)
    if not game or ask.now - game.active_at >= REPLACEABLE_AFTER:
        if game:
            await endings.stop(ask.change, game, "replaced")
        await _open(ask, group, topic, last)
    elif game.is_private:
        await ask.say("game-alone-is-open", end=ask.command("end"))
        await absence.bring_hands(ask, game.id)
    elif ask.is_tap:
        await seating.join(ask, game)
    else:
        raise Decline("table-is-open", table=ask.command("table"))


async def _open(ask: Ask, group: Group, topic: int | None, last: Game | None) -> None:
    if group.admins_open and not await ask.is_admin(group.chat):
        raise Decline("admins-open")
    if not await ask.within_allowance(group.chat):
        raise Decline("slow-down")
    change, options = ask.change, group.options_for_a_table()
    id = "".join(change.world.random.choices(_ID_LETTERS, k=10))
    game = change.add(Game(id, group.id, group.chat, ask.person.id, options, topic, group.title, ask.name))
    game.evening = dict(last.evening) if last else {}
    game.active_at = game.host_seen_at = ask.now
    group.tables[topic or 0] = id
    ask.person.sit(game.id, ask.now)  # Even if they never take a seat, /forget must find their name here.
    if ask.person.reachable or ask.is_tap:
        await seating.join(ask, game)
    for _ in last.computers if last else ():
        computers.seat(game)
    if game.is_private and not game.computers:
        computers.seat(game)
    due.everything(change, game)
    await invitations.invite_subscribers(change, group, game)
    change.afterwards(metrics.GAMES.labels("opened").inc)
    change.afterwards(lambda: log.info("game %s: opened in chat %s", id, group.chat))
