"""A browser page that shows a group and its people's private chats, side by side."""

from collections.abc import Iterable, Mapping

from aiohttp import web

from ..chat import Chat
from ..http import api_app
from ..person import Person
from ..server import Telegram
from . import assets, guard
from .actions import Actions
from .feed import Feed
from .scene import Scene


def page_app(
    tg: Telegram, group: Chat, people: Iterable[Person], words: Mapping[str, str]
) -> web.Application:
    """The page and the Bot API. `words` holds every `demo-*` message, by its id."""
    scene = Scene(tg, group, list(people), words)
    feed, actions = Feed(scene), Actions(scene)
    app = api_app(tg)
    app.middlewares.append(guard.refuse_other_sites)
    app.on_response_prepare.append(guard.add_headers)
    app.on_shutdown.append(feed.close)
    app.add_routes(
        [
            *assets.routes(),
            web.get("/events", feed.stream),
            web.get("/files/{id}", actions.download),
            web.post("/say", actions.say),
            web.post("/tap", actions.tap),
            web.post("/open", actions.open),
            web.post("/add-bot", actions.add_bot),
            web.post("/add-person", actions.add_person),
        ]
    )
    return app
