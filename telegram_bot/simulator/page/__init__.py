"""A browser page that shows a group, or a chat between two friends, beside the people's private chats."""

from collections.abc import Iterable, Mapping

from aiohttp import web

from ..chat import Chat
from ..http import api_app
from ..person import Person
from ..server import Telegram
from . import assets, guard
from .actions import Actions, Prepare
from .feed import Feed
from .scene import Scene


def page_app(
    tg: Telegram,
    group: Chat,
    people: Iterable[Person],
    words: Mapping[str, str],
    prepare: Prepare | None = None,
    pair: Chat | None = None,
) -> web.Application:
    """The page and the Bot API. `words` holds every `demo-*` message, by its id.

    `prepare` is given the private chat of each person who is added, before they do anything.
    `pair` is a chat between two of the people, without the bot.
    """
    scene = Scene(tg, group, list(people), words, pair)
    feed, actions = Feed(scene), Actions(scene, prepare)
    app = api_app(tg)
    app.middlewares.append(guard.refuse_other_sites)
    app.on_response_prepare.append(guard.add_headers)
    app.on_shutdown.extend((feed.close, actions.close))
    app.add_routes(
        [
            *assets.routes(),
            web.get("/events", feed.stream),
            web.get("/files/{id}", actions.download),
            web.post("/say", actions.say),
            web.post("/tap", actions.tap),
            web.post("/inline", actions.inline),
            web.post("/post", actions.post),
            web.post("/share", actions.share),
            web.post("/delete", actions.delete),
            web.post("/open", actions.open),
            web.post("/open-app", actions.open_app),
            web.post("/start", actions.start),
            web.post("/sit-down", actions.sit_down),
            web.post("/add-friends", actions.add_friends),
            web.post("/add-bot", actions.add_bot),
            web.post("/add-person", actions.add_person),
        ]
    )
    return app
