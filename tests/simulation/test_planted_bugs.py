"""The simulation is worth only as much as the bugs that it finds."""

import pytest

from core.table import view
from core.table.state import Clock as TurnClock
from core.table.view import view as table_view
from locales import DEFAULT, words
from telegram_bot.actions import strangers
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery import failures, retries, wanted
from telegram_bot.chat.delivery.calls import Calls
from telegram_bot.chat.delivery.pace import Pace
from telegram_bot.chat.messages import live
from telegram_bot.games import scores
from telegram_bot.games.directory import games_of, seat_among_strangers
from telegram_bot.screens.cards import card_name
from telegram_bot.storage.clock import Clock
from telegram_bot.storage.documents.person import Person, Receipt
from telegram_bot.storage.sqlite import SqliteStore
from telegram_bot.storage.unit_of_work import UnitOfWork
from telegram_bot.web import state
from telegram_bot.web.viewer import Viewer
from tests.simulation.checks import Check
from tests.simulation.run import simulate


def receipts_are_ignored(patch):
    find = UnitOfWork.find

    async def forgetful(self, kind, id):
        return None if kind is Receipt else await find(self, kind, id)

    patch(UnitOfWork, "find", forgetful)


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
    redraw_table = schedule.redraw_table
    patch(
        schedule, "redraw_table", lambda uow, game, wait=0: game.table.step or redraw_table(uow, game, wait)
    )


def a_failed_write_is_not_tried_again(patch):
    after_failure = failures.after_failure
    patch(failures, "after_failure", lambda *arguments: after_failure(*arguments) and None)


def a_retry_has_no_end(patch):
    patch(retries, "is_over", lambda *_: False)


def a_clock_that_steps_back_is_believed(patch):
    patch(Clock, "__call__", lambda self: self.wall())


def a_turn_is_timed_from_the_one_before(patch):
    patch("core.table.turns.Clock", lambda turn, now: TurnClock(turn, now - 20, shown=True))


def a_hand_is_drawn_for_the_wrong_seat(patch):
    seat_view = view.seat_view
    patch(view, "seat_view", lambda hand, seat: seat_view(hand, seat and 0))


def the_table_names_a_hidden_card(patch):
    wanted_table = wanted._table

    def telltale(game, *rest):
        found = wanted_table(game, *rest)
        if game.table.on_turn and (drawn := game.table.play.match.hand.drawn):
            screen = found.draw()
            screen.text += card_name(words(DEFAULT), drawn)
            found.draw = lambda: screen
        return found

    patch(wanted, "_table", telltale)


def a_hand_is_sent_in_place_of_its_placeholder(patch):
    send = Calls.send_ephemeral

    async def eager(self, chat, thread, person, tap, screen):
        db = self._services.db
        games = await db.transact(lambda uow: _games_of(uow, person))
        hand = games and live.in_private(table_view(games[0].table, person), games[0].display)
        return await send(self, chat, thread, person, tap, hand or screen)

    async def _games_of(uow, person):
        return await games_of(uow, await uow.get(Person, person))

    patch(Calls, "send_ephemeral", eager)


def a_page_gets_the_drawn_card(patch):
    of_game = state.of_game

    def telltale(t, game, seen):
        return of_game(t, game, seen) | {"drawn": game.table.play and game.table.play.match.hand.drawn}

    patch(state, "of_game", telltale)


def a_page_is_told_of_every_change(patch):
    look = Viewer.look

    class Unequal(dict):
        def __ne__(self, other):
            return True

    async def restless(self, reading):
        shown = await look(self, reading)
        return shown._replace(state=Unequal(shown.state))

    patch(Viewer, "look", restless)


def a_stranger_sits_under_their_own_name(patch):
    wait = strangers.wait

    async def indiscreet(request):
        seated = await wait(request)
        if game := await seat_among_strangers(request.uow, request.person):
            game.table.players[request.person.id].name = request.name
        return seated

    patch(strangers, "wait", indiscreet)


def writes_cost_nothing(patch):
    patch(Pace, "charge", lambda *_: None)


def a_429_is_not_waited_out(patch):
    patch("telegram_bot.chat.delivery.failures.seconds_to_wait", lambda error: 0)


def a_hand_is_counted_twice(patch):
    count = scores.count_hand

    async def twice(*arguments):
        await count(*arguments)
        return await count(*arguments)

    patch(scores, "count_hand", twice)


def a_champion_is_crowned_twice(patch):
    crown = scores.crown

    async def twice(*arguments):
        await crown(*arguments)
        return await crown(*arguments)

    patch(scores, "crown", twice)


@pytest.mark.parametrize(
    ("plant", "promise"),
    [
        (receipts_are_ignored, "exactly once"),
        (a_commit_skips_its_check, "exactly once"),
        (a_release_clears_marks_that_came_meanwhile, ("screens", "progress")),
        (the_table_is_not_marked_after_a_move, "screens"),
        (a_failed_write_is_not_tried_again, ("screens", "progress")),
        (a_retry_has_no_end, "retries"),
        (a_clock_that_steps_back_is_believed, "progress"),
        (a_turn_is_timed_from_the_one_before, "clock"),
        (a_hand_is_drawn_for_the_wrong_seat, "secrets"),
        (the_table_names_a_hidden_card, "secrets"),
        (a_hand_is_sent_in_place_of_its_placeholder, "secrets"),
        (a_page_gets_the_drawn_card, "secrets"),
        (a_page_is_told_of_every_change, "secrets"),
        (a_stranger_sits_under_their_own_name, Check.MESSAGE_NAMES),
        (writes_cost_nothing, Check.RATE),
        (a_429_is_not_waited_out, Check.WAIT),
        (a_hand_is_counted_twice, Check.HAND_SCORES),
        (a_hand_is_counted_twice, Check.CUP_TABLE_SCORES),
        (a_champion_is_crowned_twice, Check.CUPS_WON),
    ],
)
def test_it_catches(plant, promise, monkeypatch):
    plant(monkeypatch.setattr)
    violations = (violation for seed in range(60) for violation in simulate(seed).violations)
    assert any(violation.startswith(promise) for violation in violations)
