"""Events in sentences."""

from core.table.view import HandView, view
from locales import words
from telegram_bot.screens.story import last_told, told_at
from tests.table.crowd import Crowd


def test_the_last_lines_are_those_of_the_whole_story():
    t, views = words("fa"), []
    for seed in range(12):
        Crowd(seed, between=lambda game: views.append(view(game.table))).play()
    hands = [seen for seen in views if isinstance(seen, HandView)]

    assert len(hands) > 500
    for seen in hands:
        whole = told_at(t, seen, seen.log)
        assert [last_told(t, seen, count) for count in (2, 3)] == [whole[-2:], whole[-3:]]
