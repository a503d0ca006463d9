"""What a group's admins can do to people: /ban, /unban, and clearing the leaderboard."""

from core.table import rights
from core.table.denials import Denial, Denied
from core.table.removal import Removal, Remove
from telegram_bot.actions.admins import actor_in, plain_actor
from telegram_bot.actions.request import number
from telegram_bot.chat.messages import menus
from telegram_bot.chat.messages import scores as boards
from telegram_bot.chat.replies import dismiss, replace, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games import rivals
from telegram_bot.games.directory import games_in
from telegram_bot.games.removal import readmit, remove_from_group
from telegram_bot.games.scores import board_of
from telegram_bot.screens.names import cleaned, shown
from telegram_bot.storage.documents.group import Group
from telegram_bot.storage.documents.person import Person

MOST_BANNED = 1000


async def ban(request: ChatRequest) -> None:
    """As a reply it bans that person. Alone it asks whom, and `ban/PERSON` answers."""
    group = await _as_admin(request)
    known = await _known_people(request, group)
    if request.is_tap and (id := number(request.argument)) in known:
        name = known[id]
    elif request.is_tap:
        raise Denied(Denial.STALE_STEP)
    elif replied := request.replied_to:
        id, name = replied.id, cleaned(replied.first_name)
    else:
        await _ask(request, group, "ban", {id: n for id, n in known.items() if id not in group.banned})
        return
    if id == request.person.id or await request.services.members.is_admin(group.chat, id):
        raise Denied("ban-admin")
    if len(group.banned) >= MOST_BANNED:
        raise Denied("ban-list-full", most=MOST_BANNED)
    group.banned[id] = name
    (await request.uow.get(Person, id)).remember(group.id)
    removal = Remove(id, Removal.BANNED, by=plain_actor(request).signature)
    await remove_from_group(request.services.runner, request.uow, group, removal)
    await _tell(request, "banned", name)


async def unban(request: ChatRequest) -> None:
    group = await _as_admin(request)
    replied = request.replied_to
    id = number(request.argument) if request.is_tap else replied.id if replied else None
    if id is None:
        await _ask(request, group, "unban", dict(reversed(group.banned.items())))
    elif id not in group.banned:
        raise Denied("not-banned")
    else:
        await readmit(request.services.runner, request.uow, group, id)
        await _tell(request, "unbanned", group.banned.pop(id))


async def clear(request: ChatRequest) -> None:
    """`clear/` asks whom, `clear/all` asks again, and `clear/PERSON` or `clear/everyone` does it."""
    group, t = await _as_admin(request), request.t
    board = await board_of(request.uow, group.id)
    if not request.argument:
        names = boards.listed(board)
        await show(
            request,
            menus.whom(t, "clear-whom", group.id, "clear", names, request.asker, everyone=True),
            "clear",
        )
    elif request.argument == "all":
        await replace(request, menus.clear_confirmation(t, group.id, request.asker))
    elif request.argument == "everyone":
        await rivals.erase_all(request.uow, group.id, board.total)
        board.weekly, board.total, board.unposted, board.last_weeks_best, board.champions = {}, {}, {}, [], []
        await replace(request, menus.sentence(t, "cleared-all", by=shown(t, request.name)))
    elif (name := boards.listed(board, id := number(request.argument)).get(id)) is not None:
        board.erase(id)
        await rivals.erase(request.uow, group.id, id)
        await replace(request, menus.sentence(t, "cleared", name=shown(t, name), by=shown(t, request.name)))
    else:
        raise Denied(Denial.STALE_STEP)


async def cancel(request: ChatRequest) -> None:
    """A menu's way out, for whoever asked for it. An admin can clear anyone's away."""
    if request.answers_unread:
        return
    id, asker = request.person.id, request.subject_of_button("cancel") or request.subject
    is_host = not asker and any(game.table.host == id for game in await request.games())
    if asker != str(id) and not is_host:  # An older menu doesn't name its asker.
        rights.require_admin(await actor_in(request, (await request.group()).id), Denial.NOT_YOUR_MENU)
    dismiss(request)


async def _as_admin(request: ChatRequest) -> Group:
    request.require_group()
    group = await request.group()
    rights.require_admin(await actor_in(request, group.id))
    return group


async def _known_people(request: ChatRequest, group: Group) -> dict[int, str]:
    seated = {h.id: h.name for game in await games_in(request.uow, group) for h in game.table.people}
    board = await board_of(request.uow, group.id)
    people = seated | {id: name for id, name in boards.listed(board).items() if id not in seated}
    return {id: name for id, name in people.items() if id != request.person.id}


async def _ask(request: ChatRequest, group: Group, word: str, names: dict[int, str]) -> None:
    if not names:
        raise Denied("ban-by-reply" if word == "ban" else "nobody-banned")
    await show(request, menus.whom(request.t, f"{word}-whom", group.id, word, names, request.asker))


async def _tell(request: ChatRequest, message: str, name: str) -> None:
    told = menus.sentence(request.t, message, name=shown(request.t, name))
    await (replace(request, told) if request.is_tap else show(request, told, f"{message}{name}"))
