"""What a group's admins can do to people: /ban, /unban, and clearing the leaderboard."""

from core.table.seating import Readmit
from telegram_bot.chat import this_chat
from telegram_bot.chat.handlers import leaving
from telegram_bot.chat.permissions import require_admin
from telegram_bot.chat.replies import dismiss, replace, show
from telegram_bot.chat.request import Decline, Request, number
from telegram_bot.chat.screens import menus
from telegram_bot.chat.screens import scores as boards
from telegram_bot.chat.screens.names import cleaned, shown
from telegram_bot.games.directory import cups_in, games_in
from telegram_bot.games.scores import board_of
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person

MOST_BANNED = 1000


async def ban(request: Request) -> None:
    """As a reply it bans that person. Alone it asks whom, and `ban/PERSON` answers."""
    group = await _as_admin(request)
    known = await _known_people(request, group)
    if request.is_tap and (id := number(request.argument)) in known:
        name = known[id]
    elif not request.is_tap and (replied := request.replied_to):
        id, name = replied.id, cleaned(replied.first_name)
    else:
        await _ask(request, group, "ban", {id: n for id, n in known.items() if id not in group.banned})
        return
    if id == request.person.id or await request.services.members.is_admin(group.chat, id):
        raise Decline("ban-admin")
    if len(group.banned) >= MOST_BANNED:
        raise Decline("ban-list-full", most=MOST_BANNED)
    group.banned[id] = name
    group.unsubscribe(id)
    for stored in await cups_in(request.uow, group):
        await request.services.cups.expel(request.uow, stored, id)
    (await request.uow.get(Person, id)).remember(group.id)
    for game in await games_in(request.uow, group):
        if game.table.human(id):
            await leaving.send_away(request, game, id)
    await _tell(request, "banned", name)


async def unban(request: Request) -> None:
    group = await _as_admin(request)
    replied = None if request.is_tap else request.replied_to
    id = number(request.argument) if request.is_tap else replied.id if replied else None
    if id is None:
        await _ask(request, group, "unban", dict(reversed(group.banned.items())))
    elif id not in group.banned:
        raise Decline("not-banned")
    else:
        for game in await games_in(request.uow, group):
            await request.run(game, Readmit(id))
        await _tell(request, "unbanned", group.banned.pop(id))


async def clear(request: Request) -> None:
    """`clear/` asks whom, `clear/all` asks again, and `clear/PERSON` or `clear/everyone` does it."""
    group, t = await _as_admin(request), request.t
    board = await board_of(request.uow, group.id)
    if not request.argument:
        names = boards.listed(board)
        await show(request, menus.whom(t, "clear-whom", group.id, "clear", names, everyone=True), "clear")
    elif request.argument == "all":
        await replace(request, menus.clear_confirmation(t, group.id))
    elif request.argument == "everyone":
        board.weekly, board.total, board.last_weeks_best, board.champions = {}, {}, [], []
        await replace(request, menus.sentence(t, "cleared-all", by=shown(t, request.name)))
    elif (name := boards.listed(board, id := number(request.argument)).get(id)) is not None:
        board.erase(id)
        await replace(request, menus.sentence(t, "cleared", name=shown(t, name), by=shown(t, request.name)))
    else:
        raise Decline("old-screen")


async def cancel(request: Request) -> None:
    """A menu's way out, for whoever asked for it or could have used it."""
    games, id = await this_chat.games(request), request.person.id
    if request.subject != str(id) and not any(game.table.host == id for game in games):
        await require_admin(request, request.chat, "host-or-admin-only")
    await dismiss(request)


async def _as_admin(request: Request) -> Group:
    if request.is_private:
        raise Decline("groups-only")
    await require_admin(request, request.chat)
    return await this_chat.group(request)


async def _known_people(request: Request, group: Group) -> dict[int, str]:
    seated = {h.id: h.name for game in await games_in(request.uow, group) for h in game.table.people}
    board = await board_of(request.uow, group.id)
    people = seated | {id: name for id, name in boards.listed(board).items() if id not in seated}
    return {id: name for id, name in people.items() if id != request.person.id}


async def _ask(request: Request, group: Group, word: str, names: dict[int, str]) -> None:
    if not names:
        raise Decline("ban-by-reply" if word == "ban" else "nobody-banned")
    await show(request, menus.whom(request.t, f"{word}-whom", group.id, word, names))


async def _tell(request: Request, message: str, name: str) -> None:
    told = menus.sentence(request.t, message, name=shown(request.t, name))
    await (replace(request, told) if request.is_tap else show(request, told, f"{message}{name}"))
