"""What a visitor does on the page, in the name of one of its people."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web

from ..chat import Chat
from ..links import bot_link
from ..person import Person
from .scene import MAX_PEOPLE, Scene, message_key

T = TypeVar("T")


class _Act(msgspec.Struct):
    person: int


class _Say(_Act):
    chat: int
    text: Annotated[str, msgspec.Meta(max_length=4096, pattern=r"\S")]


class _Tap(_Act):
    chat: int
    message: str
    data: str


class _Open(_Act):
    url: str
    pressed_start: bool = False


class _Newcomer(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(max_length=64, pattern=r"\S")]


class Actions:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    async def say(self, request: web.Request) -> web.Response:
        act = await _read(request, _Say)
        person = self._person(act)
        person.say(act.text, chat=self._chat(person, act.chat))
        return web.json_response({})

    async def tap(self, request: web.Request) -> web.Response:
        act = await _read(request, _Tap)
        person = self._person(act)
        message = _found(m for m in self._chat(person, act.chat).messages if message_key(m) == act.message)
        return web.json_response(asdict(await person.tap(message, act.data)))

    async def open(self, request: web.Request) -> web.Response:
        """Follow a link to the bot. Says which chat opens, and whether it waits for Start to be pressed."""
        act = await _read(request, _Open)
        person = self._person(act)
        if not (link := bot_link(act.url, self._scene.tg.username)):
            raise web.HTTPBadRequest(text="Not a link to the bot.")
        if link.kind == "startgroup":
            self._scene.group.add_bot(by=person, start=link.payload)
            return web.json_response({"chat": self._scene.group.id, "waiting": False})
        waiting = not (person.chat.messages or act.pressed_start)
        if act.pressed_start or (link.kind and not waiting):
            person.open(act.url)
        return web.json_response({"chat": person.id, "waiting": waiting})

    async def add_bot(self, request: web.Request) -> web.Response:
        self._scene.group.add_bot(by=self._person(await _read(request, _Act)))
        return web.json_response({})

    async def add_person(self, request: web.Request) -> web.Response:
        newcomer = await _read(request, _Newcomer)
        if len(self._scene.people) >= MAX_PEOPLE:
            raise web.HTTPConflict(text="The page is full.")
        person = self._scene.tg.person(newcomer.name.strip())
        self._scene.people.append(person)
        self._scene.group.add(person)
        person.chat.changed()
        return web.json_response({"id": person.id})

    async def download(self, request: web.Request) -> web.Response:
        files = (message.file for chat in self._scene.chats for message in chat.messages if message.file)
        file = _found(file for file in files if file.id == request.match_info["id"])
        if file.kind == "photo":  # Browsers tell the kinds of image apart by themselves.
            return web.Response(body=file.upload.data, content_type="image/jpeg")
        return web.Response(body=file.upload.data, headers={"Content-Disposition": "attachment"})

    def _person(self, act: _Act) -> Person:
        return _found(person for person in self._scene.people if person.id == act.person)

    def _chat(self, person: Person, chat_id: int) -> Chat:
        return _found(chat for chat in (self._scene.group, person.chat) if chat.id == chat_id)


async def _read(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise web.HTTPBadRequest(text=str(error)) from None


def _found(matches: Iterable[T]) -> T:
    for match in matches:
        return match
    raise web.HTTPNotFound
