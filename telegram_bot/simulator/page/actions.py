"""What a visitor does on the page, in the name of one of its people."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import asdict
from typing import Annotated, TypeVar

import msgspec
from aiohttp import web

from ..calls import Json
from ..chat import Chat, Message
from ..keyboard import Button
from ..links import bot_link, message_link
from ..person import Person
from .friends import Friend
from .offers import sit_down
from .scene import MAX_PEOPLE, Scene, shown_in

T = TypeVar("T")
Prepare = Callable[[Chat], Awaitable[object]]


class _Act(msgspec.Struct):
    person: int


class _Say(_Act):
    chat: int
    text: Annotated[str, msgspec.Meta(max_length=4096, pattern=r"\S")]


class _OnMessage(_Act):
    chat: int
    message: int


class _Tap(_OnMessage):
    data: str


class _Query(_Act):
    chat: int
    query: Annotated[str, msgspec.Meta(max_length=256)]


class _Post(_Query):
    result: str


class _Open(_Act):
    url: str


class _Share(_Open):
    chat: int


class _Newcomer(msgspec.Struct):
    name: Annotated[str, msgspec.Meta(max_length=64, pattern=r"\S")]


class Actions:
    def __init__(self, scene: Scene, prepare: Prepare | None) -> None:
        self._scene, self._prepare = scene, prepare
        self._playing: list[asyncio.Task[None]] = []
        self._results: dict[tuple[Person, str], list[Json]] = {}  # what each person's query last offered

    async def say(self, request: web.Request) -> web.Response:
        act = await _read(request, _Say)
        person = self._person(act)
        person.say(act.text, chat=self._chat(person, act.chat))
        return web.json_response({})

    async def tap(self, request: web.Request) -> web.Response:
        act = await _read(request, _Tap)
        return web.json_response(asdict(await self._person(act).tap(self._message(act), act.data)))

    async def inline(self, request: web.Request) -> web.Response:
        act = await _read(request, _Query)
        person = self._person(act)
        if not self._scene.tg.inline_mode:
            raise web.HTTPConflict(text="Inline mode is off.")
        results = await person.inline(self._chat(person, act.chat), act.query)
        self._results[person, act.query] = results
        return web.json_response(results)

    async def post(self, request: web.Request) -> web.Response:
        act = await _read(request, _Post)
        person = self._person(act)
        result = _found(r for r in self._results.get((person, act.query), []) if r["id"] == act.result)
        person.post(self._chat(person, act.chat), result)
        return web.json_response({})

    async def share(self, request: web.Request) -> web.Response:
        act = await _read(request, _Share)
        person = self._person(act)
        try:
            person.share(act.url, self._chat(person, act.chat))
        except ValueError:
            raise web.HTTPBadRequest(text="Not a link that shares another.") from None
        return web.json_response({})

    async def delete(self, request: web.Request) -> web.Response:
        message = self._message(await _read(request, _OnMessage))
        message.chat.delete(message)
        return web.json_response({})

    async def open(self, request: web.Request) -> web.Response:
        """Follow a link to the bot or to a message. Says which chat opens, and at which message."""
        act = await _read(request, _Open)
        person = self._person(act)
        if target := message_link(act.url):
            chat = self._chat(person, target.chat_id)
            message = chat.find(target.message_id)
            return web.json_response({"chat": chat.id, "message": message.place if message else None})
        if not (link := bot_link(act.url, self._scene.tg.username)):
            raise web.HTTPBadRequest(text="Not a link to the bot.")
        if link.kind == "startgroup":
            self._scene.group.add_bot(by=person, start=link.payload)
            return web.json_response({"chat": self._scene.group.id})
        if not person.chat.messages:
            self._scene.start_links[person.chat] = act.url
            person.chat.changed()
        elif link.kind:
            person.open(act.url)
        return web.json_response({"chat": person.id})

    async def open_app(self, request: web.Request) -> web.Response:
        """Says what to load for a `web_app` button's URL, or for a link to the main app."""
        act = await _read(request, _Open)
        person, link = self._person(act), bot_link(act.url, self._scene.tg.username)
        buttons = (button for message in person.chat.messages for button in message.buttons)
        button = Button("", url=act.url) if link else _found(b for b in buttons if b.web_app == act.url)
        try:
            return web.json_response({"url": person.open_app(button), "compact": bool(link and link.compact)})
        except ValueError:
            raise web.HTTPBadRequest(text="Not a link to a Mini App.") from None

    async def start(self, request: web.Request) -> web.Response:
        person = self._person(await _read(request, _Act))
        person.open(self._scene.start_links.pop(person.chat, f"t.me/{self._scene.tg.username}"))
        return web.json_response({})

    async def sit_down(self, request: web.Request) -> web.Response:
        person = self._person(await _read(request, _Act))
        if lobby := self._scene.lobby():
            await sit_down(person, lobby)
        return web.json_response({})

    async def add_bot(self, request: web.Request) -> web.Response:
        self._scene.group.add_bot(by=self._person(await _read(request, _Act)))
        return web.json_response({})

    async def add_person(self, request: web.Request) -> web.Response:
        newcomer = await _read(request, _Newcomer)
        if len(self._scene.people) >= MAX_PEOPLE:
            raise web.HTTPConflict(text="The page is full.")
        person = self._scene.tg.person(newcomer.name.strip())
        self._scene.people.append(person)
        await self._bring_in(person)
        return web.json_response({"id": person.id})

    async def add_friends(self, request: web.Request) -> web.Response:
        scene = self._scene
        if scene.friends:
            raise web.HTTPConflict(text="They are here already.")
        scene.friends = [scene.tg.person(name) for name in scene.words["demo-friend-names"].split()]
        for person in scene.friends:
            await self._bring_in(person)
            self._playing.append(asyncio.create_task(Friend(person, scene.group).run()))
        return web.json_response({})

    async def close(self, app: web.Application) -> None:
        for task in self._playing:
            task.cancel()

    async def download(self, request: web.Request) -> web.Response:
        """A picture may have been replaced by the time a browser asks for it."""
        shown = (message.file for chat in self._scene.chats for message in shown_in(chat) if message.file)
        files = itertools.chain(shown, self._scene.tg.files.recent)
        file = _found(file for file in files if file.id == request.match_info["id"])
        if file.kind == "photo":  # Browsers tell the kinds of image apart by themselves.
            return web.Response(body=file.upload.data, content_type="image/jpeg")
        return web.Response(body=file.upload.data, headers={"Content-Disposition": "attachment"})

    async def _bring_in(self, person: Person) -> None:
        if self._prepare:
            await self._prepare(person.chat)
        self._scene.group.add(person)
        person.chat.changed()

    def _person(self, act: _Act) -> Person:
        return _found(person for person in self._scene.people if person.id == act.person)

    def _chat(self, person: Person, chat_id: int) -> Chat:
        return _found(chat for chat in self._scene.chats if chat.id == chat_id and person in chat.members)

    def _message(self, act: _OnMessage) -> Message:
        person = self._person(act)
        return _found(m for m in self._chat(person, act.chat).seen_by(person) if m.place == act.message)


async def _read(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise web.HTTPBadRequest(text=str(error)) from None


def _found(matches: Iterable[T]) -> T:
    for match in matches:
        return match
    raise web.HTTPNotFound
