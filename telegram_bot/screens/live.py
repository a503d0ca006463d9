"""Which live message a game has in a chat."""

from locales import Words, words
from telegram_bot.documents.game import Game, Player
from telegram_bot.screens.hand import hand
from telegram_bot.screens.lesson import lesson
from telegram_bot.screens.lobby import lobby, waiting_room
from telegram_bot.screens.scene import scene_of
from telegram_bot.screens.screen import Screen, button, screen
from telegram_bot.screens.table import table
from telegram_bot.screens.tableau import table_picture


def words_for(game: Game, player: Player | None = None) -> Words:
    return words((player and player.language) or game.options.language)


def in_group(game: Game, told_from: int, bot: str, pictures: bool) -> Screen | None:
    """The lobby or the table, telling the events from number `told_from` on. None if there is none now."""
    t = words_for(game)
    if game.closed:
        return None
    if not game.match:
        return lobby(t, game)
    if game.between_hands:
        # A quiet group's table is never posted again, so it stays between hands.
        return screen(t, [t("table-between-hands")]) if game.options.quiet else None
    news = game.log[-max(1, game.logged - told_from) :]
    scene = scene_of(t, game)
    picture = table_picture(t, game, scene.view) if pictures and game.options.illustrated else None
    return table(t, scene, news, bot, picture)


def in_private(game: Game, player: Player) -> Screen | None:
    t = words_for(game, player)
    if game.closed:
        return None
    if game.lesson:
        return lesson(t, game, player)
    if game.is_private and not game.match:
        return lobby(t, game)
    aside = "\n\n".join(t(f"tip-{tip}") for tip in player.showing)
    seat = game.match.seat_of(player.id) if game.match else None
    if seat is None:
        return waiting_room(t, game, player.id, aside)
    hint = [button(t, t("button-hint"), game.id, game.step, "hint")] if game.is_private else []
    return hand(t, scene_of(t, game, seat), player, aside, hint) if game.on_turn else None
