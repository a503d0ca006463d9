"""A group's settings.

The panel opens in private: a dozen taps there cost the group one edit of its lobby.
"""

from typing import Any, NamedTuple

from msgspec import structs

from core.table import rights
from core.table.denials import Denial, Denied
from core.table.rights import Actor
from locales import LANGUAGES
from telegram_bot.actions import options
from telegram_bot.actions.admins import actor_in
from telegram_bot.actions.options import SWITCH
from telegram_bot.actions.request import number
from telegram_bot.api import links
from telegram_bot.chat import schedule
from telegram_bot.chat.messages import settings as screens
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.chat.replies import replace, show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import contests_in, games_at
from telegram_bot.storage.documents.game import Contest, Game
from telegram_bot.storage.documents.group import Choices, Group

_LOOKS: dict[str, dict[str, Any]] = {
    "language": {language: language for language in LANGUAGES},
    "pictures": SWITCH,
    "quiet": SWITCH,
    "reactions": SWITCH,
}
_ADMINS_ONLY = ("quiet", "locked", "admins_open")


class _Target(NamedTuple):
    """What a panel changes, and who is using it."""

    actor: Actor
    group: Group
    topic: int
    lobby: Game | None


async def command(request: ChatRequest) -> None:
    if request.is_private:
        await show(request, screens.personal(request.t, request.person))
    else:
        await show(request, screens.overview(request.t, await request.titled_group(), request.thread.topic))


async def lobby_button(request: ChatRequest, game: Game) -> None:
    await _lead_to_panel(request, game.listed_in, game.topic)


async def group_button(request: ChatRequest) -> None:
    await _lead_to_panel(request, number(request.subject), request.step)


async def open_panel(request: ChatRequest, subject: str) -> None:
    group_id, topic = map(int, subject.split("_"))
    await show(request, _panel(request, await _permitted(request, group_id, topic), "main"), "panel")


async def change(request: ChatRequest) -> None:
    """`set/PAGE/NAME/VALUE`. A button names the value that it sets, so a second tap undoes nothing."""
    page, _, setting = request.argument.partition("/")
    name, _, value = setting.partition("/")
    if page not in screens.PAGES or not request.is_private:
        raise Denied(Denial.UNKNOWN_COMMAND)
    target = await _permitted(
        request, number(request.subject), request.step, admins_only=name in _ADMINS_ONLY
    )
    if name in ("locked", "admins_open") and value in SWITCH:
        setattr(target.group, name, SWITCH[value])
    elif value in _LOOKS.get(name, ()):
        await _change_looks(request, target, {name: _LOOKS[name][value]})
    elif name:
        await options.choose(request, target.actor, target.group, target.lobby, name, value)
    request.local_language = (target.lobby.display if target.lobby else target.group).looks.language
    await replace(request, _panel(request, target, page))


def _panel(request: ChatRequest, target: _Target, page: str) -> Screen:
    group, lobby, alone = target.group, target.lobby, target.group.id == request.person.id
    defaults = structs.replace(group.options, timer=0) if alone else group.options
    chosen = (
        Choices(lobby.table.options, lobby.display.looks, 0) if lobby else Choices(defaults, group.looks, 0)
    )
    return screens.panel(
        request.t,
        group,
        chosen,
        target.topic,
        page,
        is_playing=not lobby and any(game.topic == target.topic for game in group.tables),
        own=not target.actor.is_admin,
        in_lobby=bool(lobby),
        alone=alone,
    )


async def _lead_to_panel(request: ChatRequest, group_id: int, topic: int) -> None:
    subject = f"{group_id}_{topic}"
    if request.is_private:
        await open_panel(request, subject)
    else:
        await _permitted(request, group_id, topic)
        request.send_to_private(links.SETTINGS, subject)


async def _permitted(request: ChatRequest, group_id: int, topic: int, admins_only: bool = False) -> _Target:
    group, actor = await request.uow.get(Group, group_id), await actor_in(request, group_id)
    request.local_language = group.looks.language
    lobbies = [game for game in await games_at(request.uow, group, topic) if game.table.in_lobby]
    lobby = max(lobbies, key=lambda game: game.table.host == actor.id, default=None)
    if admins_only:
        rights.require_admin(actor, Denial.SETTING_IS_THE_ADMINS)
    rights.require_may_set_up(actor, lobby.table if lobby else None, group.locked)
    return _Target(actor, group, topic, lobby)


async def _change_looks(request: ChatRequest, target: _Target, change: dict[str, Any]) -> None:
    """A game under way keeps its rules, but not its looks."""
    uow, group = request.uow, target.group
    changed: list[Contest] = [target.lobby] if target.lobby else []
    if target.actor.is_admin:
        group.looks, changed = structs.replace(group.looks, **change), await contests_in(uow, group)
    for contest in changed:
        contest.display.looks = structs.replace(contest.display.looks, **change)
        schedule.redraw_everywhere(uow, contest)
    options.remember(request, target.actor, group, target.lobby)
