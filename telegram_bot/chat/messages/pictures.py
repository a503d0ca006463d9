"""What the pictures of a table show."""

from core.actions import card_of
from core.cards import in_order
from core.table.results import HandResult
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.pictures.subjects import (
    HandPicture,
    Holder,
    ResultPicture,
    Sitter,
    Standing,
    TablePicture,
    TopCardPicture,
)
from telegram_bot.screens.names import plain_names
from telegram_bot.screens.result import points_are_in_hands


def table_picture(t: Words, view: HandView) -> TablePicture:
    hand = view.hand
    holders = tuple(_holder(t, view, seat, scored=bool(view.options.target)) for seat in hand.counts)
    return TablePicture(
        t.language, hand.top, hand.color, hand.direction, hand.turn or 0, hand.penalty, holders
    )


def hand_picture(t: Words, view: HandView) -> HandPicture:
    """For a viewer who holds cards."""
    hand, order = view.hand, view.order
    own = order.index(hand.seat or 0)
    others = tuple(
        _holder(t, view, seat, scored=False) for seat in order[own + 1 :] + order[:own] if hand.counts[seat]
    )
    playable = tuple(in_order({card for card in map(card_of, hand.legal) if card}))
    return HandPicture(t.language, hand.top, hand.color, hand.penalty, others, hand.cards, playable)


def top_card_picture(t: Words, view: HandView) -> TopCardPicture:
    return TopCardPicture(t.language, view.hand.top, view.hand.color)


def result_picture(t: Words, view: TableView, result: HandResult) -> ResultPicture:
    names, target = plain_names(t, view), result.standings.target
    scores = result.standings.scores if target else result.standings.evening
    computers = [player.id for player in view.players if player.computer]
    standings = [
        Standing(
            Sitter(names[held.player], held.seat, held.stood_in or held.player in computers, held.team),
            tuple(held.cards),
            held.points if points_are_in_hands(result) else None,
            scores.get(held.player, 0),
            held.player in result.winners,
            held.place if len(result.holdings) > 2 else None,
            held.last,
        )
        for held in result.holdings
    ]
    standings.sort(key=lambda standing: (standing.place or 0, -standing.score, not standing.won))
    return ResultPicture(t.language, result.top, result.points, target, tuple(standings))


def _holder(t: Words, view: HandView, seat: int, scored: bool) -> Holder:
    player, hand = view.player_at(seat), view.hand
    computer = bool(player.computer) or player.stood_in
    who = Sitter(plain_names(t, view)[player.id], seat, computer, view.team(seat))
    return Holder(who, hand.counts[seat], seat in hand.called, view.scores[seat] if scored else None)
