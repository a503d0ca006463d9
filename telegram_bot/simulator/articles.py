"""The results that a bot gives to inline and guest queries. Articles are the only kind simulated."""

from typing import NamedTuple

from .calls import Json, Params, bad_request
from .keyboard import Button, parse_keyboard
from .markup import FindUser, Formatted
from .texts import parse_text

_MAX_ID_BYTES = 64


class Article(NamedTuple):
    id: str
    content: Formatted
    rows: list[list[Button]]


def parse_article(result: Json, username: str, find_user: FindUser) -> Article:
    fields = Params.of(result)
    if fields.text("type") != "article":
        raise bad_request("can't parse inline query result: type is unsupported")
    if not 0 < len(fields.text("id").encode()) <= _MAX_ID_BYTES:
        raise bad_request("RESULT_ID_INVALID")
    if not fields.text("title"):
        raise bad_request("ARTICLE_TITLE_EMPTY")
    content = parse_text(Params.of(fields.json("input_message_content") or {}), find_user, "message_text")
    return Article(fields.text("id"), content, parse_keyboard(fields, username, private=False))
