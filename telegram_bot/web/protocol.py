"""What a page sends. `static/protocol.d.ts` has what it is sent."""

from typing import Annotated

from msgspec import Meta, Struct

Id = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{0,20}\Z")]


class Hello(Struct, tag="hello"):
    launch: str
    game: Id = ""


class Drawn(Struct, tag="drawn"):
    """The page is in view and has drawn this state. It says so again after each ping."""

    game: Id
    turn: int | None = None


class Hidden(Struct, tag="hidden"):
    pass


class Check(Struct, tag="check"):
    """Asks for a ping at once."""


class Tapped(Struct, tag="tap"):
    id: Annotated[str, Meta(max_length=64)]
    game: Id
    step: Annotated[int, Meta(ge=0)]
    word: Annotated[str, Meta(max_length=40)]


FromPage = Hello | Drawn | Hidden | Check | Tapped
