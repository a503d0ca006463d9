"""A stored game as one viewer is shown it now."""

from msgspec import structs

from core.table.view import HandView, TableView, view
from telegram_bot.chat.screens import live as screens
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.chat.services import Services
from telegram_bot.storage.documents.game import Game


def view_by_the_wall_clock(services: Services, game: Game, viewer: int | None) -> TableView:
    """A phone counts down by its own clock."""
    seen = view(game.table, viewer)
    if (ahead := services.db.clock.ahead) and isinstance(seen, HandView) and seen.deadline:
        return structs.replace(seen, deadline=round(seen.deadline - ahead))
    return seen


def hand_of(services: Services, game: Game, person: int, way_back: str | None) -> Screen | None:
    return screens.in_private(view_by_the_wall_clock(services, game, person), game.display, way_back)
