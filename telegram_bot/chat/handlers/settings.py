"""A group's settings.

The panel opens in private: a dozen taps there cost the group one edit of its lobby.
"""

from typing import Any

from msgspec import structs

from core.computer import Level
from core.rules import Rule
from core.table.denials import require_lobby
from core.table.lobby import Configure
from core.table.state import Options
from locales import LANGUAGES
from telegram_bot.chat import links, schedule, this_chat
from telegram_bot.chat.permissions import is_known_admin, require_admin, require_may_set_up
from telegram_bot.chat.replies import replace, say, send_to_private, show
from telegram_bot.chat.request import Decline, Request, number
from telegram_bot.chat.screens import settings as screens
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.games.directory import cups_in, games_at, games_in
from telegram_bot.games.room import occupant
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import PRESETS, TARGETS, TIMERS, Choices, Group

_SWITCH = {"0": False, "1": True}
_OPTIONS: dict[str, dict[str, Any]] = {
    "target": {str(target): target for target in TARGETS},
    "timer": {str(timer): timer for timer in TIMERS},
    "level": {level.value: level for level in Level},
}
_LOOKS: dict[str, dict[str, Any]] = {
    "language": {language: language for language in LANGUAGES},
    "pictures": _SWITCH,
    "quiet": _SWITCH,
    "reactions": _SWITCH,
}
_ADMINS_ONLY = ("quiet", "locked", "admins_open")


async def command(request: Request) -> None:
    if request.is_private:
        await show(request, screens.personal(request.t, request.person))
    else:
        await show(request, screens.overview(request.t, await this_chat.titled_group(request), request.topic))


async def lobby_button(request: Request, game: Game) -> None:
    await _lead_to_panel(request, game.group, game.display.topic)


async def group_button(request: Request) -> None:
    await _lead_to_panel(request, number(request.subject), request.step)


async def open_panel(request: Request, subject: str) -> None:
    group_id, topic = map(int, subject.split("_"))
    group, lobby = await _permitted(request, group_id, topic)
    await show(request, await _panel(request, group, lobby, topic, "main"), "panel")


async def shortcut(request: Request, game: Game) -> None:
    """The lobby's own buttons for the length of the match, the rules and the computers' level."""
    require_lobby(game.table)
    await require_may_set_up(request, game)
    group = await request.uow.get(Group, game.group)
    await _set(request, group, game, request.word.partition("/")[0], request.argument)
    await say(request, "saved")


async def change(request: Request) -> None:
    """`set/PAGE/NAME/VALUE`. A button names the value that it sets, so a second tap undoes nothing."""
    page, _, setting = request.argument.partition("/")
    name, _, value = setting.partition("/")
    if page not in screens.PAGES or not request.is_private:
        raise Decline("unknown-button")
    group, lobby = await _permitted(
        request, number(request.subject), request.step, admin=name in _ADMINS_ONLY
    )
    if name:
        await _set(request, group, lobby, name, value)
    request.local_language = (lobby.display if lobby else group).looks.language
    await replace(request, await _panel(request, group, lobby, request.step, page))


async def _panel(request: Request, group: Group, lobby: Game | None, topic: int, page: str) -> Screen:
    options = lobby.table.options if lobby else group.options_for_a_table()
    looks = lobby.display.looks if lobby else group.looks
    is_playing = not lobby and any(where == topic for where, _ in group.tables)
    own = not await is_known_admin(request, group.chat)
    return screens.panel(
        request.t, group, Choices(options, looks, 0), topic, page, is_playing, own, bool(lobby)
    )


async def _lead_to_panel(request: Request, group_id: int, topic: int) -> None:
    subject = f"{group_id}_{topic}"
    if request.is_private:
        await open_panel(request, subject)
    else:
        await _permitted(request, group_id, topic)
        send_to_private(request, links.SETTINGS, subject)


async def _permitted(
    request: Request, group_id: int, topic: int, admin: bool = False
) -> tuple[Group, Game | None]:
    """Admins may always change the settings; a host may while their lobby is open, unless they are locked."""
    group = await request.uow.get(Group, group_id)
    request.local_language = group.looks.language
    lobbies = [game for game in await games_at(request.uow, group, topic) if game.table.in_lobby]
    lobby = max(lobbies, key=lambda game: game.table.host == request.person.id, default=None)
    hosts = lobby is not None and lobby.table.host == request.person.id
    if not hosts or admin or group.locked:
        why = "settings-admins-only" if admin else "settings-locked" if group.locked else "settings-not-yours"
        await require_admin(request, group.chat, why)
    return group, lobby


async def _set(request: Request, group: Group, lobby: Game | None, name: str, value: str) -> None:
    uow, for_everyone = request.uow, await is_known_admin(request, group.chat)
    if name in ("locked", "admins_open") and value in _SWITCH:
        setattr(group, name, _SWITCH[value])
        return
    if value in _LOOKS.get(name, ()):  # A game under way keeps its rules, but not its looks.
        games = await games_in(uow, group) if for_everyone else [lobby] if lobby else []
        change = {name: _LOOKS[name][value]}
        if for_everyone:
            group.looks = structs.replace(group.looks, **change)
            for stored in await cups_in(uow, group):
                stored.display.looks = structs.replace(stored.display.looks, **change)
                request.services.cups.changed(uow, stored)
        for game in games:
            game.display.looks = structs.replace(game.display.looks, **change)
            schedule.redraw_table(uow, game)
            for human in game.table.people:
                schedule.redraw_hand(uow, game, human.id)
    else:
        if for_everyone and (name != Rule.TEAMS or value == "0" or not lobby):
            group.options = _changed(group.options, name, value)
        if lobby:
            options = _changed(lobby.table.options, name, value)
            if (await occupant(uow, group, lobby.display.topic, options.is_slow) or lobby) is not lobby:
                raise Decline("timer-no-room")
            await request.run(lobby, Configure(request.person.id, options))
    if lobby:
        lobby.display.chosen_at = uow.now
    if for_everyone:
        group.chosen_at = uow.now
    elif lobby:
        kept = lobby.table.options.with_rule(Rule.TEAMS, False)  # They are for this table and its rematches.
        request.person.hosting[group.id] = Choices(kept, lobby.display.looks, uow.now)


def _changed(options: Options, name: str, value: str) -> Options:
    if name in list(Rule) and value in _SWITCH:
        return options.with_rule(Rule(name), _SWITCH[value])
    if name == "rules" and value in PRESETS:
        return structs.replace(options, rules=PRESETS[value] | options.rules & {Rule.TEAMS})
    if value not in _OPTIONS.get(name, ()):
        raise Decline("unknown-button")
    return structs.replace(options, **{name: _OPTIONS[name][value]})
