"""A group's settings and a person's language.

The panel opens in private: a dozen taps there cost the group one edit of its lobby.
"""

from typing import Any

from msgspec import structs

from core.computer import Level
from core.rules import Rule
from locales import LANGUAGES
from telegram_bot import links
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import PRESETS, TARGETS, TIMERS, Group, Options
from telegram_bot.handlers import due, seating
from telegram_bot.handlers.ask import Ask, Decline, table_in, tables_of
from telegram_bot.screens import settings as screens

_SWITCH = {"0": False, "1": True}
_OPTIONS: dict[str, dict[str, Any]] = {
    "rules": PRESETS,
    "target": {str(target): target for target in TARGETS},
    "timer": {str(timer): timer for timer in TIMERS},
    "language": {language: language for language in LANGUAGES},
    "level": {level.value: level for level in Level},
    "pictures": _SWITCH,
    "quiet": _SWITCH,
}
_ADMINS_ONLY = ("quiet", "locked", "admins_open")


async def command(ask: Ask) -> None:
    if ask.is_private:
        await ask.show(screens.languages(ask.t, ask.person))
    else:
        await ask.show(screens.overview(ask.t, await ask.named_group(), ask.topic))


async def lobby_button(ask: Ask, game: Game) -> None:
    await _lead_to_panel(ask, game.group, game.thread or 0)


async def group_button(ask: Ask) -> None:
    await _lead_to_panel(ask, ask.number(ask.subject), ask.step)


async def open_panel(ask: Ask, subject: str) -> None:
    group_id, topic = map(int, subject.split("_"))
    group, lobby = await _permitted(ask, group_id, topic)
    await ask.show(screens.panel(ask.t, group, lobby, topic, "main"), "panel")


async def shortcut(ask: Ask, game: Game) -> None:
    """The lobby's own buttons for the length of the match and the computers' level."""
    if game.match:
        raise Decline("already-dealt")
    group, _ = await _permitted(ask, game.group, game.thread or 0)
    await _set(ask, group, game, ask.word.partition("/")[0], ask.argument)
    await ask.say("saved")


async def change(ask: Ask) -> None:
    """`set/PAGE/NAME/VALUE`. A button names the value that it sets, so a second tap undoes nothing."""
    page, _, setting = ask.argument.partition("/")
    name, _, value = setting.partition("/")
    if page not in screens.PAGES or not ask.is_private:
        raise Decline("unknown-button")
    group, lobby = await _permitted(ask, ask.number(ask.subject), ask.step, admin=name in _ADMINS_ONLY)
    if name:
        await _set(ask, group, lobby, name, value)
    ask.local_language = group.options.language
    await ask.replace(screens.panel(ask.t, group, lobby, ask.step, page))


async def language(ask: Ask) -> None:
    if ask.argument not in (*LANGUAGES, "auto") or not ask.is_private:
        raise Decline("unknown-button")
    ask.person.language = None if ask.argument == "auto" else ask.argument
    for game in await ask.games():
        game.players[ask.person.id].language = ask.person.language
        due.hand(ask.change, game, game.players[ask.person.id])
    await ask.replace(screens.languages(ask.t, ask.person))


async def _lead_to_panel(ask: Ask, group_id: int, topic: int) -> None:
    subject = f"{group_id}_{topic}"
    if ask.is_private:
        await open_panel(ask, subject)
    else:
        await _permitted(ask, group_id, topic)
        ask.send_to_private(links.SETTINGS, subject)


async def _permitted(ask: Ask, group_id: int, topic: int, admin: bool = False) -> tuple[Group, Game | None]:
    """Admins may always change the settings; a host may while their lobby is open, unless they are locked."""
    group = await ask.change.get(Group, group_id)
    ask.local_language = group.options.language
    game = await table_in(ask.change, group, topic)
    lobby = game if game and game.in_lobby else None
    hosts = lobby is not None and lobby.host == ask.person.id
    if (hosts and not admin and not group.locked) or await ask.is_admin(group.chat):
        return group, lobby
    raise Decline(
        "settings-admins-only" if admin else "settings-locked" if group.locked else "settings-not-yours"
    )


async def _set(ask: Ask, group: Group, lobby: Game | None, name: str, value: str) -> None:
    if name in ("locked", "admins_open") and value in _SWITCH:
        setattr(group, name, _SWITCH[value])
        return
    group.options = _changed(group.options, name, value)
    for game in await tables_of(ask.change, group):
        if game is lobby:
            game.options = _changed(game.options, name, value)
            await seating.lobby_changed(ask, game)
        elif name in ("language", "pictures", "quiet"):  # A game under way keeps its rules, not its looks.
            game.options = _changed(game.options, name, value)
            due.everything(ask.change, game)


def _changed(options: Options, name: str, value: str) -> Options:
    if name in list(Rule) and value in _SWITCH:
        rule = {Rule(name)}
        return structs.replace(
            options, rules=options.rules | rule if _SWITCH[value] else options.rules - rule
        )
    if value not in _OPTIONS.get(name, ()):
        raise Decline("unknown-button")
    return structs.replace(options, **{name: _OPTIONS[name][value]})
