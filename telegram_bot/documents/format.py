"""The envelope of everything stored: the JSON array `[format, content]`."""

from functools import cache
from typing import Any, ClassVar, TypeVar

import msgspec
from msgspec import Raw, Struct

from telegram_bot.store.port import StoreDown, Write

FORMAT = 1
DAY = 24 * 60 * 60

T = TypeVar("T")

_encoder = msgspec.json.Encoder()
_envelope = msgspec.json.Decoder(tuple[int, Raw])


class NewerFormat(StoreDown):
    """A newer unobaz wrote this. It is left alone, for a newer worker."""

    def __init__(self, found: int) -> None:
        super().__init__(f"the data has format {found}, and this unobaz reads up to {FORMAT}: upgrade unobaz")


class Document(Struct, omit_defaults=True):
    KIND: ClassVar[str]
    TTL: ClassVar[float | None] = None  # seconds from its last change

    id: Any

    @classmethod
    def key(cls, id: object) -> str:
        return f"{cls.KIND}:{id}"

    def ttl(self) -> float | None:
        return self.TTL

    def write(self) -> Write:
        return Write(self.key(self.id), encode(self), self.ttl())


def encode(content: object) -> bytes:
    return _encoder.encode((FORMAT, content))


def decode(data: bytes, kind: type[T]) -> T:
    found, content = _envelope.decode(data)
    if found > FORMAT:
        raise NewerFormat(found)
    result: T = _decoder(kind).decode(content)  # type: ignore[arg-type]
    return result


_decoder = cache(msgspec.json.Decoder)
