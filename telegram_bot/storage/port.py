"""What the bot needs from a store. It knows nothing of the game.

There are documents (bytes under a key) and jobs. Jobs wait in lanes, and a lane is claimed by one worker
at a time. Times are the caller's, in seconds since the epoch.
"""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import NamedTuple, Protocol


class StoreDown(Exception):
    """The store can't be used now. A commit that ends in this may or may not have happened."""


class Write(NamedTuple):
    key: str
    value: bytes | None  # None deletes
    ttl: float | None = None  # seconds until it expires


class Job(NamedTuple):
    """Adding a job whose name already waits in its lane keeps the earlier time and the newer payload."""

    lane: str
    name: str
    at: float
    payload: bytes = b""


class Claim(NamedTuple):
    """A lane and its due jobs. A job added meanwhile waits for the next claim, even under the same name."""

    lane: str
    token: str
    until: float
    jobs: list[Job]  # by time, then by name
    lapsed: bool  # the last claim was never released, so its jobs are here too and may be half done

    @property
    def subject(self) -> str:
        """What follows the kind in its lane's name."""
        return self.lane.partition(":")[2]


class Release(NamedTuple):
    """Ends a claim. Its jobs are done, apart from `again`, which never overwrite a newer payload."""

    claim: Claim
    again: Sequence[Job] = ()
    rest_until: float = 0  # the lane isn't claimed before this; with no job waiting, it holds for a minute


class Store(Protocol):
    next_due: float | None  # when a lane is next due, as of our last claim, release or commit of a job

    async def read(self, keys: Sequence[str]) -> list[bytes | None]:
        """The documents under these keys, as of one moment."""

    async def commit(
        self,
        expected: Mapping[str, bytes | None],
        writes: Sequence[Write] = (),
        jobs: Sequence[Job] = (),
        release: Release | None = None,
    ) -> bool:
        """Do all of it, or nothing (False) if a document isn't as expected or the claim has passed on."""

    async def claim(
        self, now: float, until: float, token: str, limit: int
    ) -> tuple[list[Claim], float | None]:
        """Claim up to `limit` due lanes, the longest due first. Also tells when the next one is due."""

    async def renew(self, claims: Sequence[Claim], until: float) -> None:
        """Extend those of these claims that haven't been released or passed on."""

    def documents(self, prefix: str = "") -> AsyncIterator[Write]:
        """Every document whose key starts so. It takes time in proportion to the whole store."""

    def export(self) -> AsyncIterator[Write | Job]:
        """Every document and every job, claimed ones too (before the waiting job of the same name)."""

    async def clear(self) -> None:
        """Remove all that `export` gives."""

    async def close(self) -> None: ...
