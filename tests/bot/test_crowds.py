"""The work that a large group causes, counted in names compared."""

from unittest import mock

import pytest

from locales import words
from telegram_bot.chat.messages import scores
from telegram_bot.screens import names
from telegram_bot.storage.documents.group import Score, Scores
from tests.messages import says
from tests.scenery import bare


@pytest.fixture
def compared():
    with mock.patch.object(names, "fold", wraps=names.fold) as fold:
        yield fold


def test_each_namesake_is_compared_twice_at_most(compared):
    numbered = names.told_apart(words("en"), ["Ali", "ali"] * 250)
    assert numbered[:3] == ["Ali", "ali (2)", "Ali (3)"] and numbered[-1] == "ali (500)"
    assert compared.call_count <= 2 * 500


def test_the_leaderboard_compares_only_the_names_that_it_shows(compared):
    total = {id: Score("Ali", 5000, id, 0) for id in range(1, 5000)}
    board = Scores(-1, "2026-12-19", {7: Score("Ali", 3, 2, 0)}, total)
    text = bare(scores.top(words("en"), board, scores.listed(board), "/new").text)
    assert says(text, "top-line", "en", rank=1, name="Ali", wins=2, hands=3)
    assert says(text, "top-line", "en", rank=1, name="Ali (11)", wins=4999)
    assert says(text, "top-line", "en", rank=4, name="Ali (8)", wins=4996)
    assert compared.call_count <= 2 * 11
