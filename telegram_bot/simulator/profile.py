"""A bot's profile: its descriptions, its pictures and its command menus."""

import re
from dataclasses import dataclass, field

from .calls import Json, Params, bad_request
from .files import File, Files

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")
_MAX_COMMANDS = 100
_MAX_COMMAND_DESCRIPTION = 256


@dataclass
class Profile:
    """Everything is kept by language code; "" is the default."""

    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)
    commands: dict[tuple[str, int | None, str], list[Json]] = field(default_factory=dict)
    photos: list[File] = field(default_factory=list)  # the newest first, for every language
    inline_placeholder: str = ""  # shown after the bot's name in an empty inline query

    def menu(self, chat_id: int, language: str = "") -> list[Json]:
        """The commands that an ordinary member is offered: the narrowest scope that has any."""
        kind = "all_private_chats" if chat_id > 0 else "all_group_chats"
        for scope, chat in (("chat", chat_id), (kind, None), ("default", None)):
            for code in (language, ""):
                if commands := self.commands.get((scope, chat, code)):
                    return commands
        return []

    def set_commands(self, params: Params) -> bool:
        scope = Params.of(params.json("scope") or {"type": "default"})
        if scope.text("type") not in (_CHAT_SCOPES if "chat_id" in scope else _SCOPES):
            raise bad_request("can't parse BotCommandScope: Unsupported type specified")
        commands = params.json("commands", list[Json]) or []
        if len(commands) > _MAX_COMMANDS:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in map(Params.of, commands):
            if not _COMMAND.fullmatch(command.text("command")):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < len(command.text("description")) <= _MAX_COMMAND_DESCRIPTION:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        self.commands[scope.text("type"), scope.number("chat_id"), params.text("language_code")] = commands
        return True

    def set_photo(self, params: Params, files: Files) -> bool:
        photo = Params.of(params.json("photo") or {})
        if photo.text("type") != "static" or not photo.text("photo").startswith("attach://"):
            raise bad_request("can't parse InputProfilePhoto: a static photo must be uploaded as a new file")
        self.photos.insert(0, files.resolve("photo", photo.text("photo"), params))
        return True

    def get_description(self, params: Params) -> Json:
        return {"description": self.descriptions.get(params.text("language_code"), "")}

    def get_short_description(self, params: Params) -> Json:
        return {"short_description": self.short_descriptions.get(params.text("language_code"), "")}

    def set_description(self, params: Params) -> bool:
        if len(text := params.text("description")) > 512:
            raise bad_request("BOT_DESCRIPTION_INVALID")
        self.descriptions[params.text("language_code")] = text
        return True

    def set_short_description(self, params: Params) -> bool:
        if len(text := params.text("short_description")) > 120:
            raise bad_request("BOT_SHARETEXT_INVALID")
        self.short_descriptions[params.text("language_code")] = text
        return True
