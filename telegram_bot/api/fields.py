"""The Bot API takes a field that has parts of its own as a string of JSON."""

import msgspec


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()
