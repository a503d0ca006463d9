"""The rate limit behind both a chat's budget and a person's share of it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TokenBucket:
    """It holds `burst` tokens, and gains one every `gap` seconds. Its state is the moment when it is full."""

    burst: int
    gap: float

    def opens_at(self, full_at: float, spare: float = 0) -> float:
        """When a token can be taken with `spare` still left."""
        return full_at - max(0, self.burst - 1 - spare) * self.gap

    def taken(self, full_at: float, now: float) -> float:
        """The state after a token is taken."""
        return max(full_at, now) + self.gap
