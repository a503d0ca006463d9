"""A stored game as one viewer is shown it now."""

from msgspec import structs

from core.table.view import BetweenHandsView, HandView, LobbyView, TableView, view
from telegram_bot.storage.clock import Clock
from telegram_bot.storage.documents.game import Game


def view_by_the_wall_clock(clock: Clock, game: Game, viewer: int | None) -> TableView:
    """A phone counts down by its own clock."""
    seen = view(game.table, viewer)
    if clock.ahead and isinstance(seen, HandView) and seen.deadline:
        return structs.replace(seen, deadline=round(seen.deadline - clock.ahead))
    if clock.ahead and isinstance(seen, BetweenHandsView) and seen.next_hand_at:
        return structs.replace(seen, next_hand_at=seen.next_hand_at - clock.ahead)
    if clock.ahead and isinstance(seen, LobbyView) and seen.deals_at:
        return structs.replace(seen, deals_at=seen.deals_at - clock.ahead)
    return seen
