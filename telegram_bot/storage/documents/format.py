"""The envelope of everything stored: the JSON array `[version, content]`. Each kind has its own version."""

from collections.abc import Callable
from functools import cache
from typing import Any, ClassVar, TypeVar, Union

import msgspec
from msgspec import Raw, Struct

from telegram_bot.storage.port import StoreDown, Write

DAY = 24 * 60 * 60

Migration = Callable[[Any], Any]  # from one version's JSON to the next one's

_encoder = msgspec.json.Encoder()
_envelope = msgspec.json.Decoder(tuple[int, Raw])


class NewerFormat(StoreDown):
    """A newer unobaz wrote this. It is left alone, for a newer worker."""

    def __init__(self, found: int, known: int) -> None:
        super().__init__(f"the data has format {found}, and this unobaz reads up to {known}: upgrade unobaz")


class Unreadable(ValueError):
    """The data is damaged."""


class Stored(Struct, omit_defaults=True):
    """A document, or a job's payload."""

    MIGRATIONS: ClassVar[tuple[Migration, ...]] = ()  # the first one leads from version 1 to 2

    @classmethod
    def version(cls) -> int:
        return len(cls.MIGRATIONS) + 1


class Document(Stored):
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


S = TypeVar("S", bound=Stored)


@cache
def _decoder(kind: type[Stored]) -> msgspec.json.Decoder[Any]:
    """A kind that has subclasses is stored as any one of them, under its tag."""
    return msgspec.json.Decoder(Union[tuple(kind.__subclasses__() or [kind])])  # noqa: UP007


def encode(content: Stored) -> bytes:
    return _encoder.encode((content.version(), content))


def decode(data: bytes, kind: type[S]) -> S:
    """An older version is migrated here, in memory. The store gets the new one with the next change."""
    try:
        found, content = _envelope.decode(data)
        if found > kind.version():
            raise NewerFormat(found, kind.version())
        if found < kind.version():
            value = msgspec.json.decode(content)
            for migrate in kind.MIGRATIONS[max(found, 1) - 1 :]:
                value = migrate(value)
            content = Raw(_encoder.encode(value))
        result: S = _decoder(kind).decode(content)
    except (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise Unreadable(f"not a {kind.__name__}: {error}") from error
    return result
