"""The Bot API methods that turn on inline and guest mode, and answer their queries."""

from .articles import parse_article
from .calls import Json, Params, Refusal, bad_request
from .chat import Message
from .state import State

_MAX_RESULTS = 50
_DEFAULT_CACHE_TIME = 300


def set_my_settings(tg: State, params: Params) -> bool:
    """A field that is left out stays as it is."""
    if not tg.knows_settings:
        raise Refusal(404, "Not Found")
    if "supports_inline_queries" in params:
        tg.inline_mode = params.flag("supports_inline_queries")
    if "supports_guest_queries" in params:
        tg.guest_mode = params.flag("supports_guest_queries")
    if "inline_query_placeholder" in params:
        tg.profile.inline_placeholder = params.text("inline_query_placeholder")
    return True


def answer_inline_query(tg: State, params: Params) -> bool:
    results = params.json("results", list[Json]) or []
    if len(results) > _MAX_RESULTS:
        raise bad_request("RESULTS_TOO_MUCH")
    if len({parse_article(result, tg.username, tg.user_json).id for result in results}) < len(results):
        raise bad_request("RESULT_ID_DUPLICATE")
    if (cache_time := params.number("cache_time")) is None:
        cache_time = _DEFAULT_CACHE_TIME
    tg.inline_queries.answer(params.text("inline_query_id"), results, cache_time, params.flag("is_personal"))
    return True


def answer_guest_query(tg: State, params: Params) -> Message:
    article = parse_article(params.json("result") or {}, tg.username, tg.user_json)
    mention = tg.guest_queries.take(params.text("guest_query_id"))
    assert mention.sender
    return mention.chat.post_inline(
        mention.sender, article, guest=True, reply_to=mention, thread=mention.thread
    )
