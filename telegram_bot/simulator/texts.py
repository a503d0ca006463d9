"""The text or the caption that a call gives a message."""

from .calls import Params, bad_request
from .markup import FindUser, Formatted, parse_html, plain, width

_MAX_TEXT = 4096
_MAX_CAPTION = 1024


def parse_text(params: Params, find_user: FindUser, field: str = "text") -> Formatted:
    content = _formatted(params, find_user, field)
    if content.blank:
        raise bad_request("message text is empty")
    if width(content.text) > _MAX_TEXT:
        raise bad_request("message is too long")
    return content


def parse_caption(params: Params, find_user: FindUser) -> Formatted:
    content = _formatted(params, find_user, "caption")
    if width(content.text) > _MAX_CAPTION:
        raise bad_request("message caption is too long")
    return content


def _formatted(params: Params, find_user: FindUser, field: str) -> Formatted:
    match params.text("parse_mode").lower():
        case "":
            return plain(params.text(field))
        case "html":
            return parse_html(params.text(field), find_user)
        case _:
            raise bad_request("unsupported parse_mode")
