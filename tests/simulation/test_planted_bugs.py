"""The simulation is worth only as much as the bugs that it finds."""

import pytest

from telegram_bot.change import Change
from telegram_bot.delivery.budget import Pace
from telegram_bot.delivery.courier import Courier
from telegram_bot.documents.person import Receipt
from telegram_bot.handlers import due, scores
from telegram_bot.screens import live
from telegram_bot.screens.cards import card_name
from telegram_bot.store.sqlite import SqliteStore
from tests.simulation.run import simulate


def receipts_are_ignored(patch):
    find = Change.find

    async def forgetful(self, kind, id):
        return None if kind is Receipt else await find(self, kind, id)

    patch(Change, "find", forgetful)


def a_commit_skips_its_check(patch):
    commit = SqliteStore.commit
    patch(SqliteStore, "commit", lambda self, expected, *rest: commit(self, {}, *rest))


def a_release_clears_marks_that_came_meanwhile(patch):
    release = SqliteStore._release

    def too_thorough(self, end):
        self._db.execute("DELETE FROM jobs WHERE lane = ? AND name LIKE 'screen:%'", (end.claim.lane,))
        release(self, end)

    patch(SqliteStore, "_release", too_thorough)


def the_table_is_not_marked_after_a_move(patch):
    table = due.table
    patch(due, "table", lambda change, game, wait=0: game.step or table(change, game, wait))


def a_failed_write_is_not_tried_again(patch):
    failed = Courier._failed
    patch(Courier, "_failed", lambda *arguments: failed(*arguments) and None)


def a_hand_is_drawn_for_the_wrong_seat(patch):
    scene_of = live.scene_of
    patch(live, "scene_of", lambda t, game, seat=None: scene_of(t, game, seat and 0))


def the_table_names_a_hidden_card(patch):
    in_group = live.in_group

    def telltale(game, *rest):
        shown = in_group(game, *rest)
        if game.on_turn and game.match.hand.drawn:
            shown.text += card_name(live.words_for(game), game.match.hand.drawn)
        return shown

    patch(live, "in_group", telltale)


def writes_cost_nothing(patch):
    patch(Pace, "charge", lambda *_: None)


def a_429_is_not_waited_out(patch):
    patch("telegram_bot.delivery.courier.seconds_to_wait", lambda error: 0)


def a_hand_is_counted_twice(patch):
    count = scores.count_hand

    async def twice(change, game):
        await count(change, game)
        return await count(change, game)

    patch(scores, "count_hand", twice)


@pytest.mark.parametrize(
    ("plant", "promise"),
    [
        (receipts_are_ignored, "exactly once"),
        (a_commit_skips_its_check, "exactly once"),
        (a_release_clears_marks_that_came_meanwhile, ("screens", "progress")),
        (the_table_is_not_marked_after_a_move, "screens"),
        (a_failed_write_is_not_tried_again, ("screens", "progress")),
        (a_hand_is_drawn_for_the_wrong_seat, "secrets"),
        (the_table_names_a_hidden_card, "secrets"),
        (writes_cost_nothing, "budgets"),
        (a_429_is_not_waited_out, "budgets"),
        (a_hand_is_counted_twice, "scores"),
    ],
)
def test_it_catches(plant, promise, monkeypatch):
    plant(monkeypatch.setattr)
    violations = (violation for seed in range(60) for violation in simulate(seed).violations)
    assert any(violation.startswith(promise) for violation in violations)
