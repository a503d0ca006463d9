"""What the pictures of a table show."""

from core.table.results import HandResult
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.chat.screens.names import plain_names
from telegram_bot.pictures.subjects import Holder, ResultPicture, Sitter, Standing, TablePicture, TopCardPicture


def table_picture(t: Words, view: HandView) -> TablePicture:
    hand, names, holders = view.hand, plain_names(t, view), []
    for seat, count in hand.counts.items():
        player = view.player_at(seat)
        sitter = Sitter(names[player.id], seat, bool(player.computer) or player.stood_in, view.team(seat))
        holders.append(Holder(sitter, count, seat in hand.called))
    return TablePicture(
        t.language, hand.top, hand.color, hand.direction, hand.turn or 0, hand.penalty, holders
    )


def top_card_picture(t: Words, view: HandView) -> TopCardPicture:
    return TopCardPicture(t.language, view.hand.top, view.hand.color)


def result_picture(t: Words, view: TableView, result: HandResult) -> ResultPicture:
    names, target = plain_names(t, view), result.standings.target
    scores = result.standings.scores if target else result.standings.evening
    computers = [player.id for player in view.players if player.computer]
    standings = [
        Standing(
            Sitter(names[held.player], held.seat, held.stood_in or held.player in computers, held.team),
            held.cards,
            held.points,
            scores.get(held.player, 0),
            held.player in result.winners,
        )
        for held in result.holdings
    ]
    standings.sort(key=lambda standing: (-standing.score, not standing.won))
    return ResultPicture(t.language, result.top, result.points, target, standings)
