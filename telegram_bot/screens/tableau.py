"""What the pictures of a game show."""

from core.cards import in_order, points_of
from core.rules import Rule
from core.view import View
from locales import Words
from telegram_bot.documents.game import Game
from telegram_bot.pictures.subjects import Holder, ResultPicture, Sitter, Standing, TablePicture
from telegram_bot.screens.names import plain_names


def table_picture(t: Words, game: Game, view: View) -> TablePicture:
    sitters = _sitters(t, game)
    holders = [Holder(sitters[seat], count, seat in view.called) for seat, count in view.counts.items()]
    return TablePicture(
        t.language, view.top, view.color, view.direction, view.turn or 0, view.penalty, holders
    )


def result_picture(t: Words, game: Game) -> ResultPicture:
    match, sitters = game.match, _sitters(t, game)
    assert match
    hand, scores = match.hand, match.scores if match.target else game.evening
    standings = [
        Standing(
            sitters[seat], in_order(cards), points_of(cards), scores.get(id, 0), id in match.hand_winners
        )
        for seat, (id, cards) in enumerate(zip(match.seats, hand.cards, strict=True))
        if seat in hand.seats
    ]
    standings.sort(key=lambda standing: (-standing.score, not standing.won))
    return ResultPicture(t.language, hand.top, hand.points, match.target, standings)


def _sitters(t: Words, game: Game) -> list[Sitter]:
    assert game.match
    names, teams = plain_names(t, game), Rule.TEAMS in game.options.rules
    return [
        Sitter(names[id], seat, id < 0 or game.players[id].stood_in, seat % 2 if teams else None)
        for seat, id in enumerate(game.match.seats)
    ]
