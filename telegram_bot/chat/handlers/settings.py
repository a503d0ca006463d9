"""A group's settings.

The panel opens in private: a dozen taps there cost the group one edit of its lobby.
"""

from typing import Any, NamedTuple

from msgspec import structs

from core.cup.rounds import require_sign_up
from core.cup.view import view as cup_view
from core.table import rights
from core.table.denials import Denial, Denied, require_lobby
from core.table.rights import Actor
from core.table.view import view
from locales import LANGUAGES
from telegram_bot.actions import options
from telegram_bot.actions.admins import actor_in
from telegram_bot.actions.options import SWITCH
from telegram_bot.actions.request import number
from telegram_bot.api import links
from telegram_bot.chat import schedule
from telegram_bot.chat.handlers import hand
from telegram_bot.chat.messages import settings as screens
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.chat.replies import dismiss, replace, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import contests_in, find_contest, games_at, has_begun, home_of
from telegram_bot.screens import cup as cups
from telegram_bot.screens.names import title_of
from telegram_bot.storage.documents.game import Contest, CupGame
from telegram_bot.storage.documents.group import Group

_LOOKS: dict[str, dict[str, Any]] = {
    "language": {language: language for language in LANGUAGES},
    "pictures": SWITCH,
    "quiet": SWITCH,
    "reactions": SWITCH,
}
_PANEL_LASTS = 30 * 60  # Its way back is often a link, of whose use we never hear.
_OF_THE_GROUP = ("locked", "admins_open", "weekly_post")
_ADMINS_ONLY = ("quiet", *_OF_THE_GROUP)


class _Target(NamedTuple):
    """What a panel changes, and who is using it."""

    actor: Actor
    group: Group
    topic: int
    lobby: Contest | None  # a table's, or a cup's sign-up


async def command(request: ChatRequest) -> None:
    if request.is_private:
        await show(request, screens.personal(request.t, request.person))
    else:
        await show(request, screens.overview(request.t, await request.titled_group(), request.thread.topic))


async def lobby_button(request: ChatRequest, contest: Contest) -> None:
    await _lead_to_panel(request, contest.id, contest.topic)


async def group_button(request: ChatRequest) -> None:
    await _lead_to_panel(request, request.subject, request.step)


async def open_panel(request: ChatRequest, subject: str) -> None:
    id, _, topic = subject.partition("_")
    target = await _permitted(request, id, int(topic))
    await show(request, _panel(request, target, "main"), "panel", _PANEL_LASTS)


async def change(request: ChatRequest) -> None:
    """`set/PAGE/NAME/VALUE`. A button names the value that it sets, so a second tap undoes nothing."""
    page, _, setting = request.argument.partition("/")
    name, _, value = setting.partition("/")
    if page not in screens.PAGES or not request.is_private:
        raise Denied(Denial.UNKNOWN_COMMAND)
    target = await _permitted(request, request.subject, request.step, admins_only=name in _ADMINS_ONLY)
    if name in _OF_THE_GROUP and value in SWITCH:
        setattr(target.group, name, SWITCH[value])
    elif value in _LOOKS.get(name, ()):
        await _change_looks(request, target, {name: _LOOKS[name][value]})
    elif name:
        await options.choose(request, target.actor, target.group, target.lobby, name, value)
    request.local_language = (target.lobby.display if target.lobby else target.group).looks.language
    await replace(request, _panel(request, target, page))


async def stop_weekly_post(request: ChatRequest) -> None:
    """`weekly/off`, under the post."""
    request.require_group()
    rights.require_admin(await actor_in(request, (group := await request.group()).id))
    group.weekly_post = False
    request.say("week-is-off", settings=request.command("settings"))


async def done(request: ChatRequest) -> None:
    """Closes the panel, and brings down whatever they sit at."""
    if not request.is_private:
        raise Denied(Denial.UNKNOWN_COMMAND)
    dismiss(request)
    await hand.bring_hands(request, request.subject or None)
    request.say("saved")


def _panel(request: ChatRequest, target: _Target, page: str) -> Screen:
    t, group, lobby, is_alone = request.t, target.group, target.lobby, target.group.id == request.person.id
    if isinstance(lobby, CupGame):
        seen = cup_view(lobby.cup)
        chosen, name = (
            cups.shown_options(seen.options),
            t("table-title", table=cups.name(t, seen), group=cups.title(t, seen)),
        )
    elif lobby:
        chosen, name = lobby.table.options, title_of(t, view(lobby.table))
    else:
        chosen, name = structs.replace(group.options, timer=0) if is_alone else group.options, ""
    shown = screens.Panel(
        group=group,
        topic=target.topic,
        options=chosen,
        looks=lobby.display.looks if lobby else group.looks,
        lobby=lobby.id if lobby else "",
        name=name,
        is_cup=isinstance(lobby, CupGame),
        is_alone=is_alone,
        is_playing=not lobby and any(game.topic == target.topic for game in group.tables),
        is_admin=target.actor.is_admin,
        way_back=links.to_message(lobby.place.chat, lobby.place.message) if lobby and lobby.place else None,
    )
    return screens.panel(t, shown, page)


async def _lead_to_panel(request: ChatRequest, id: str, topic: int) -> None:
    if request.is_private:
        await open_panel(request, f"{id}_{topic}")
    else:
        await _permitted(request, id, topic)
        request.send_to_private(links.SETTINGS, f"{id}_{topic}")


async def _permitted(request: ChatRequest, id: str, topic: int, admins_only: bool = False) -> _Target:
    """`id` is a lobby's, or a group's."""
    uow = request.uow
    if not (contest := await find_contest(uow, id)) and not id.removeprefix("-").isdigit():
        raise Denied(Denial.CLOSED)
    group = await home_of(uow, contest) if contest else await uow.get(Group, number(id))
    request.contest, request.local_language = contest, group.looks.language
    actor = await actor_in(request, group.id or None)
    if isinstance(contest, CupGame):  # Its panel must never turn into the group's.
        require_sign_up(contest.cup)
    elif contest and not contest.listed_in:  # It has no group whose panel this could become.
        require_lobby(contest.table)
    if contest:
        lobby = contest if contest.is_open and not has_begun(contest) else None
    else:
        lobbies = [game for game in await games_at(uow, group, topic) if game.table.in_lobby]
        own = [game for game in lobbies if game.table.host == actor.id]
        # An open panel that names no lobby leaves other people's alone.
        lobbies = own if own or request.head == "set" else lobbies
        lobby = lobbies[0] if len(lobbies) == 1 else None
    if admins_only:
        rights.require_admin(actor, Denial.SETTING_IS_THE_ADMINS)
    host = lobby.cup.run_by if isinstance(lobby, CupGame) else lobby.table.host if lobby else None
    rights.require_may_set_up(actor, host, group.locked)
    return _Target(actor, group, topic, lobby)


async def _change_looks(request: ChatRequest, target: _Target, change: dict[str, Any]) -> None:
    """A game under way keeps its rules, but not its looks."""
    uow, group = request.uow, target.group
    changed: list[Contest] = [target.lobby] if target.lobby else []
    is_the_cups_own = isinstance(target.lobby, CupGame) and "language" in change
    if target.actor.is_admin and not is_the_cups_own:
        group.looks, changed = structs.replace(group.looks, **change), await contests_in(uow, group)
    for contest in changed:
        contest.display.looks = structs.replace(contest.display.looks, **change)
        schedule.redraw_everywhere(uow, contest)
    if not isinstance(target.lobby, CupGame):
        options.remember(request, target.actor, group, target.lobby)
