"""A Bot API call: its fields, its record, and the ways in which it fails."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes = field(repr=False)


class Refusal(Exception):
    def __init__(self, code: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.code = code
        self.description = description
        self.parameters = parameters

    def to_json(self) -> Json:
        body = {"ok": False, "error_code": self.code, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


def bad_request(why: str, **parameters: int) -> Refusal:
    return Refusal(400, f"Bad Request: {why}", **parameters)


def forbidden(why: str) -> Refusal:
    return Refusal(403, f"Forbidden: {why}")


def too_many_requests(seconds: int) -> Refusal:
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


class Params(dict[str, Any]):
    """A call's fields as in an HTML form: each is an upload or a string, which may hold JSON."""

    @classmethod
    def of(cls, fields: Mapping[str, Any]) -> "Params":
        return cls(
            (name, value if isinstance(value, str | Upload) else msgspec.json.encode(value).decode())
            for name, value in fields.items()
            if value is not None
        )

    def text(self, name: str) -> str:
        value = self.get(name)
        return value if isinstance(value, str) else ""

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in ("true", "yes", "1")

    def number(self, name: str) -> int | None:
        try:
            return int(self.text(name))
        except ValueError:
            return None

    def json(self, name: str, shape: Any = Json) -> Any:
        if not self.text(name):
            return None
        try:
            return msgspec.json.decode(self.text(name), type=shape)
        except msgspec.DecodeError:
            raise bad_request(f"can't parse {name.replace('_', ' ')} JSON object") from None


@dataclass(slots=True)
class Call:
    at: float
    method: str
    chat_id: int | None
    params: Params
    status: int = 200
    description: str = ""


@dataclass(frozen=True, slots=True)
class Fault:
    """A failure to inject. The caller gets the error after `delay` seconds."""

    code: int
    description: str
    retry_after: int | None = None
    after_effect: bool = False
    delay: float = 0.0

    def refusal(self) -> Refusal:
        if self.retry_after is None:
            return Refusal(self.code, self.description)
        return Refusal(self.code, self.description, retry_after=self.retry_after)


@dataclass(frozen=True, slots=True)
class Delay:
    """A call that works, but late. It takes effect even if the caller gives up. `math.inf` is never."""

    before: float = 0.0  # seconds until it takes effect, as when Telegram sits out a flood wait
    after: float = 0.0  # from then until the answer
