"""Badges. To add one, add a line here, and `badge-NAME` and `badge-NAME-about` to each badges.ftl."""

from collections.abc import Callable
from typing import NamedTuple

from core.cards import WILD_FOUR
from core.rules import HAND_SIZE
from core.table.events import Credit
from telegram_bot.storage.documents.person import Stats


class Facts(NamedTuple):
    hand: Credit
    stats: Stats  # with that hand
    hour: int  # in Tehran


BADGES: dict[str, Callable[[Facts], bool]] = {
    "first-win": lambda f: f.hand.won,
    "poker-face": lambda f: f.hand.won and f.hand.tally.bluffs > f.hand.times_exposed,
    "phoenix": lambda f: f.hand.won and f.hand.tally.most_cards >= 20,
    "hawk": lambda f: f.hand.tally.catches >= 3,
    "detective": lambda f: f.stats.bluffs_exposed >= 5,
    "streak": lambda f: f.stats.streak_against_people >= 3,
    "jackpot": lambda f: f.hand.points >= 200,
    "last-word": lambda f: f.hand.last_card == WILD_FOUR,
    "spotless": lambda f: bool(f.hand.last_card) and f.hand.tally.most_cards <= HAND_SIZE,
    "night-owl": lambda f: f.hand.won and 2 <= f.hour < 5,
    "regular": lambda f: f.stats.hands >= 100,
    "champion": lambda f: f.stats.cups > 0,
}


def award(badges: list[str], facts: Facts) -> list[str]:
    """Adds those that are newly earned, and returns them."""
    badges += (earned := [name for name, holds in BADGES.items() if name not in badges and holds(facts)])
    return earned
