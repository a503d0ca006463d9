"""Telegram's HTML dialect, and what Telegram does to any text before it shows it."""

import html
import re
from collections.abc import Callable
from typing import NamedTuple

from .calls import Json, Refusal, bad_request

_STYLES = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "code": "code",
    "pre": "pre",
    "tg-spoiler": "spoiler",
}
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
_MAX_ENTITIES = 100

_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?""")
_TAG = re.compile(rf"<(/?)([^\s<>]*)((?:{_ATTRIBUTE.pattern})*)\s*>")
_REFERENCE = re.compile(r"&(?:(lt|gt|amp|quot)\b|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
_STRIPPED = re.compile("[\r\u2028-\u202e\u030a\u0333\u033f]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_MARK_BEFORE_MARK = re.compile("[\u200e\u200f](?=[\u200e\u200f])")
_VISIBLE = re.compile("[^\\s\u200b-\u200f\ufeff]")
_COMMAND = re.compile(r"/(?<![\w/<>]/)[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
_TIME_FORMAT = re.compile("r|w?[dD]?[tT]?")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]+)")

FindUser = Callable[[int], Json | None]


class Formatted(NamedTuple):
    text: str
    entities: list[Json]
    source: str

    @property
    def blank(self) -> bool:
        return not _VISIBLE.search(self.text)


def width(text: str) -> int:
    """Offsets and sizes count UTF-16 units, so most emoji count twice."""
    return len(text.encode("utf-16-le")) // 2


def clean(text: str) -> str:
    return _MARK_BEFORE_MARK.sub("\u200c", _CONTROL.sub(" ", _STRIPPED.sub("", text)))


def plain(text: str) -> Formatted:
    return _finish(clean(text), [], html.escape(text, quote=False))


def parse_html(source: str, find_user: FindUser) -> Formatted:
    pieces: list[str] = []
    entities: list[Json] = []
    opened: list[tuple[str, Json]] = []
    position = offset = 0
    while True:
        start = source.find("<", position)
        pieces.append(clean(_unescape(source[position : start if start >= 0 else None])))
        offset += width(pieces[-1])
        if start < 0:
            break
        if not (tag := _TAG.match(source, start)):
            raise _unparsable(f"Unclosed start tag at byte offset {len(source[:start].encode())}")
        name, position = tag[2].lower(), tag.end()
        if not tag[1]:
            attributes = {key.lower(): _unescape("".join(rest)) for key, *rest in _ATTRIBUTE.findall(tag[3])}
            opened.append((name, _entity(name, attributes, find_user) | {"offset": offset}))
            continue
        if not opened:
            raise _unparsable(f'Unexpected end tag "</{name}>"')
        expected, entity = opened.pop()
        if name != expected:
            raise _unparsable(f'Unmatched end tag, expected "</{expected}>", found "</{name}>"')
        if "type" in entity:
            entities.append(entity | {"length": offset - entity["offset"]})
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    # A run of direction marks may straddle a tag.
    return _finish(_MARK_BEFORE_MARK.sub("\u200c", "".join(pieces)), entities, source)


def _entity(tag: str, attributes: dict[str, str], find_user: FindUser) -> Json:
    """The entity for a tag. It is empty for a link to an unknown user or with an unknown scheme."""
    if tag in _STYLES:
        return {"type": _STYLES[tag]}
    if tag == "span" and attributes.get("class") == "tg-spoiler":
        return {"type": "spoiler"}
    if tag == "blockquote":
        return {"type": "expandable_blockquote" if "expandable" in attributes else "blockquote"}
    if tag == "tg-time":
        unix, style = attributes.get("unix", ""), attributes.get("format", "")
        if not unix.isdecimal() or not _TIME_FORMAT.fullmatch(style):
            raise _unparsable("Invalid date or date format")
        return {"type": "date_time", "unix_time": int(unix), "date_time_format": style}
    if tag == "a":
        url = attributes.get("href", "")
        if mention := _USER_LINK.fullmatch(url):
            user = find_user(int(mention[1]))
            return {"type": "text_mention", "user": user} if user else {}
        return {"type": "text_link", "url": url} if url.startswith(("https://", "http://", "tg://")) else {}
    raise _unparsable(f'Unsupported start tag "{tag}"')


def _finish(text: str, entities: list[Json], source: str) -> Formatted:
    """Trim the text, move the entities with it, and mark the commands."""
    shift = len(text) - len(text.lstrip(" \n"))
    text = text.strip(" \n")
    size = width(text)
    kept = []
    for entity in entities:
        start = max(entity["offset"] - shift, 0)
        end = min(entity["offset"] + entity["length"] - shift, size)
        if end > start:
            kept.append(entity | {"offset": start, "length": end - start})
    kept = kept[:_MAX_ENTITIES]
    literal = [entity for entity in kept if entity["type"] in ("code", "pre", "text_link", "text_mention")]
    for command in _COMMAND.finditer(text):
        start = width(text[: command.start()])
        if not any(0 <= start - entity["offset"] < entity["length"] for entity in literal):
            kept.append({"type": "bot_command", "offset": start, "length": len(command[0])})
    kept.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return Formatted(text, kept, source)


def _unescape(text: str) -> str:
    """Not `html.unescape`: Telegram knows only four named references, and leaves the others as text."""

    def character(reference: re.Match[str]) -> str:
        if reference[1]:
            return _NAMED[reference[1]]
        code = int(reference[2]) if reference[2] else int(reference[3], 16)
        return chr(code) if 0 < code < 0xD800 or 0xE000 <= code < 0x110000 else reference[0]

    return _REFERENCE.sub(character, text)


def _unparsable(why: str) -> Refusal:
    return bad_request(f"can't parse entities: {why}")
