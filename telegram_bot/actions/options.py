"""Choosing what tables are played with. An admin's choice is the group's default too."""

from typing import Any

from msgspec import structs

from core.computer import Level
from core.rules import Rule
from core.table.denials import Denial, Denied
from core.table.lobby import Configure
from core.table.rights import Actor
from core.table.state import Options
from telegram_bot.actions.admins import actor_in
from telegram_bot.actions.request import Request
from telegram_bot.games.directory import home_of
from telegram_bot.games.room import occupant
from telegram_bot.storage.documents.game import Contest, CupGame, Game
from telegram_bot.storage.documents.group import PRESETS, TARGETS, TIMERS, Choices, Group

SWITCH = {"0": False, "1": True}
_VALUES: dict[str, dict[str, Any]] = {
    "target": {str(target): target for target in TARGETS},
    "timer": {str(timer): timer for timer in TIMERS},
    "level": {level.value: level for level in Level},
}


async def shortcut(request: Request, game: Game) -> None:
    """The lobby's own words for the length of the match, the rules, the timer and the computers' level."""
    if request.head == "timer" and not game.table.terms.is_shared:
        raise Denied(Denial.UNKNOWN_COMMAND)
    await _choose_for(request, game, request.head, request.argument)


async def switch_rule(request: Request, game: Game) -> None:
    """`rule/NAME/1` and `rule/NAME/0`."""
    name, _, value = request.argument.partition("/")
    if name not in list(Rule):
        raise Denied(Denial.UNKNOWN_COMMAND)
    await _choose_for(request, game, name, value)


async def _choose_for(request: Request, game: Game, name: str, value: str) -> None:
    group, actor = await home_of(request.uow, game), await actor_in(request, game.listed_in)
    await choose(request, actor, group, game, name, value)
    request.say("saved")


async def switch_teams(request: Request, game: Game, on: bool) -> None:
    """For this table and its rematches alone."""
    group, actor = await home_of(request.uow, game), await actor_in(request, game.listed_in)
    await request.run(game, Configure(actor, game.table.options.with_rule(Rule.TEAMS, on), group.locked))


async def choose(
    request: Request, actor: Actor, group: Group, lobby: Contest | None, name: str, value: str
) -> None:
    if isinstance(lobby, CupGame):  # A cup's settings are its own.
        await request.run(lobby, Configure(actor, _changed(lobby.cup.options, name, value), group.locked))
        return
    default = _changed(group.options, name, value)
    is_slow = name == "timer" and default.is_slow
    if lobby:
        options, was_slow = _changed(lobby.table.options, name, value), lobby.table.options.is_slow
        other = await occupant(request.uow, group, lobby.topic, options.is_slow)
        await request.run(lobby, Configure(actor, options, group.locked))
        if other and other is not lobby and options.is_slow != was_slow:
            raise Denied("timer-no-room")
    elif is_slow:
        raise Denied("slow-needs-lobby")
    if lobby and (
        is_slow or (name == Rule.TEAMS and value == "1")
    ):  # These are for one table and its rematches.
        lobby.display.chosen_at = request.uow.now
        return
    if actor.is_admin:
        group.options = default
    remember(request, actor, group, lobby)


def remember(request: Request, actor: Actor, group: Group, lobby: Game | None) -> None:
    """A host's choices hold for their later tables, until an admin next chooses."""
    now = request.uow.now
    if lobby:
        lobby.display.chosen_at = now
    if actor.is_admin:
        group.chosen_at = now
    elif lobby:
        kept = lobby.table.options.with_rule(Rule.TEAMS, False)
        if kept.is_slow:
            kept = structs.replace(kept, timer=group.options.timer)
        request.person.hosting[group.id] = Choices(kept, lobby.display.looks, now)


def _changed(options: Options, name: str, value: str) -> Options:
    if name in list(Rule) and value in SWITCH:
        return options.with_rule(Rule(name), SWITCH[value])
    if name == "rules" and value in PRESETS:
        return structs.replace(options, rules=PRESETS[value] | options.rules & {Rule.TEAMS})
    if value not in _VALUES.get(name, ()):
        raise Denied(Denial.UNKNOWN_COMMAND)
    return structs.replace(options, **{name: _VALUES[name][value]})
