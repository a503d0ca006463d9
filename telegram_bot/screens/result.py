"""The end of a hand, and of a game."""

from collections.abc import Sequence

from core.actions import JOIN
from core.cards import in_order, points_of
from core.match import Match
from core.rules import Rule
from locales import Words
from telegram_bot.documents.game import Game
from telegram_bot.screens.cards import card_name, labels
from telegram_bot.screens.names import isolated, names_of
from telegram_bot.screens.screen import Button, Screen, button, illustrated, lines, screen
from telegram_bot.screens.tableau import result_picture

_CARDS_LISTED = 15
_BIG_PILE = 12
_STREAK = 2


def result(t: Words, game: Game, streaks: dict[int, int], private: bool) -> Screen:
    """All cards are public once the hand is over. `streaks` are the winners'."""
    match, names = game.match, names_of(t, game)
    assert match and match.hand.winner is not None
    hand, winners = match.hand, t.listed([names[player] for player in match.hand_winners])
    if hand.cards[match.hand.winner]:
        heading, leftovers = t("result-walkover", names=winners), ""
    else:
        heading = lines(
            t("result-won", names=winners, count=len(match.hand_winners), points=hand.points),
            t("result-last-card", card=card_name(t, hand.top)),
        )
        leftovers = lines(*(_leftover(t, match, seat, names) for seat in hand.seats if hand.cards[seat]))
    if not match.over:
        ending = t("result-next")
    else:
        uneven = Rule.TEAMS in hand.rules and max(match.scores.values()) < match.target and hand.points
        ending = lines(t("result-uneven") if uneven else "", _champions(t, game) if match.target else "")
    highlights, standings = lines(*_highlights(t, game, streaks)), _standings(t, game)
    paragraphs = [_title(t, game, private), heading, leftovers, highlights, standings, ending]
    text = screen(t, paragraphs, onward(t, game, private, match.over))
    # One picture is enough to forward; ten more would hold up the next hand.
    if not leftovers or not game.options.illustrated or private != game.is_private:
        return text
    captions = [[heading, highlights, standings, ending], [heading, ending]]
    return illustrated(t, text, result_picture(t, game), captions)


def closing(t: Words, game: Game, why: str, by: str, private: bool) -> Screen:
    """For a game that stops before its match is won."""
    paragraphs = [_title(t, game, private), t(f"closed-{why}", name=by)]
    if game.match:
        paragraphs += [_standings(t, game), _champions(t, game)]
    return screen(
        t, paragraphs, onward(t, game, private, over=True) if why not in ("removed", "replaced") else ()
    )


def _title(t: Words, game: Game, private: bool) -> str:
    return t("result-title", title=isolated(game.title)) if private and game.title else ""


def onward(t: Words, game: Game, private: bool, over: bool = False) -> list[Sequence[Button]]:
    """The buttons between two hands, or after the last."""
    word = "again" if over else "next"
    row = [button(t, t(f"button-{word}"), game.id, game.step, word, style="success")]
    if game.match:
        row.append(button(t, t("button-record"), game.id, game.step, f"record/{game.match.number}"))
    return [row] if over or private else [row, [button(t, t("button-join"), game.id, game.step, JOIN)]]


def _leftover(t: Words, match: Match, seat: int, names: dict[int, str]) -> str:
    hand = match.hand
    cards = in_order(hand.cards[seat])
    listed = labels(t, cards[:_CARDS_LISTED])
    if len(cards) > _CARDS_LISTED:
        listed = t("result-more-cards", cards=listed, count=len(cards) - _CARDS_LISTED)
    message = "result-leftover" if hand.opposed(seat, hand.winner or 0) else "result-partner"
    return t(message, name=names[match.seats[seat]], cards=listed, points=points_of(cards))


def _standings(t: Words, game: Game) -> str:
    """The match's scores, or for single hands the evening's."""
    match, names = game.match, names_of(t, game)
    assert match
    evening = {player: game.evening.get(player, 0) for player in match.scores}
    tables = {"match": match.scores} if match.target else {}
    if not match.target or (match.over and evening != match.scores):
        tables["evening"] = evening
    return "\n\n".join(
        lines(
            t(f"standings-{kind}", target=match.target),
            *(
                t(
                    "standings-line",
                    rank=1 + sum(s > score for s in scores.values()),
                    name=names[id],
                    points=score,
                )
                for id, score in sorted(scores.items(), key=lambda item: -item[1])[:10]
            ),
        )
        for kind, scores in tables.items()
        if any(scores.values())
    )


def _champions(t: Words, game: Game) -> str:
    names = [names_of(t, game)[player] for player in game.match.leaders] if game.match else []
    return t("result-champion", names=t.listed(names), count=len(names)) if names else ""


def _highlights(t: Words, game: Game, streaks: dict[int, int]) -> list[str]:
    names, players = names_of(t, game), game.present
    found = [t("highlight-streak", name=names[id], count=n) for id, n in streaks.items() if n >= _STREAK][:1]
    found += [
        t("highlight-bluff", name=names[player.id], other=names[bluffer])
        for player in players
        for bluffer in player.tally.exposed
    ][:1]
    hoarder = max(players, key=lambda player: player.tally.most_cards)
    if hoarder.tally.most_cards >= _BIG_PILE:
        found.append(t("highlight-pile", name=names[hoarder.id], count=hoarder.tally.most_cards))
    found += [
        t("highlight-catch", name=names[p.id], count=p.tally.catches) for p in players if p.tally.catches
    ]
    return found[:2]
