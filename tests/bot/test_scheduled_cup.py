"""A cup that is set for later."""

import os
import subprocess
import sys
from importlib.resources import files

import pytest

from core.cup.state import Stage
from core.rules import Rule
from telegram_bot.storage.documents.format import DAY
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Group
from tests import virtual
from tests.bot.test_cup import cup_of, signed_up
from tests.bot.test_several_tables import HOUR, defaults, last, name_of, outage, panel_of, press
from tests.messages import says, times_said, wording
from tests.scenery import bare, said, staged, with_word, words_of

TODAY_AT_FOUR, MONDAY_AT_FOUR = "جمعه ۴ دی، ساعت ۱۶", "دوشنبه ۷ دی، ساعت ۱۶"


async def set_hour(stage, days=0):
    """For 16:00 in Tehran, which today is half an hour after the stage begins. Returns that moment."""
    at = int(virtual.EPOCH + HOUR / 2 + days * DAY)
    if not with_word(stage.group, "cancel"):
        await stage.tap(stage.boss, "when/", stage.group, wait=8)
    menu = with_word(stage.group, "cancel")
    await press(stage, stage.boss, menu, sorted(word for word in words_of(menu) if "day/" in word)[days])
    await press(stage, stage.boss, menu, f"when/at/{at}", wait=10)
    return at


def sign_ups(stage):
    return [message for message in stage.group.messages if "when/" in words_of(message)]


async def beside_a_match(stage):
    """Sara and Mina play a match with no timer, and sign up for a cup at 16:00."""
    people = await stage.arranged("R5 G2 G3", "R1 R2", "B1 B2", settings=["target/500", "timer/0"])
    await stage.say(stage.boss, "/cup", stage.group)
    for person in people:
        await press(stage, person, sign_ups(stage)[0], "join")
    return people


@pytest.mark.parametrize("late", [16 * 60, 12 * HOUR])
@staged
async def test_more_than_15_minutes_late_it_goes_back_to_its_sign_up_and_says_so(stage, late):
    people = await signed_up(stage, 3)
    await outage(stage, await set_hour(stage) + late - virtual.now())
    cup = await cup_of(stage)
    assert cup.stage is Stage.SIGN_UP and len(cup.entrants) == 3 and not await stage.documents(Game)
    for chat in (stage.group, *(person.chat for person in people)):
        assert times_said(said(chat), "cup-missed") == 1 and not says(said(chat), "cup-set-for")
    assert len(sign_ups(stage)) == 1 and says(sign_ups(stage)[0].text, "cup-for-later")


@staged
async def test_less_than_15_minutes_late_it_starts(stage):
    people = await signed_up(stage, 3)
    await outage(stage, await set_hour(stage) + 13 * 60 - virtual.now())
    assert all(map(stage.hand, people)) and not says(said(stage.group), "cup-missed")


@staged
async def test_one_tap_does_not_start_a_missed_cup_while_its_entrants_sleep(stage):
    sara, _ = await signed_up(stage, 2)
    await outage(stage, await set_hour(stage) + 12 * HOUR - virtual.now())
    assert says(await stage.tap(sara, "deal", stage.group, wait=5), "admins-only")
    await stage.tap(stage.boss, "deal", stage.group, wait=5)
    assert not stage.hand(sara)
    await stage.tap(stage.boss, "deal/now", stage.group, wait=8)
    assert stage.hand(sara)


@staged
async def test_moving_it_rings_the_entrants_and_the_group_shows_only_the_new_hour(stage):
    people = await signed_up(stage, 2)
    first = await set_hour(stage)
    await set_hour(stage, days=3)
    for person in people:
        ring = person.chat.messages[-1]
        assert says(ring.text, "cup-moved", when=MONDAY_AT_FOUR) and not ring.silent
    assert says(said(stage.group), "cup-set-for", when=MONDAY_AT_FOUR)
    assert not says(said(stage.group), "cup-set-for", when=TODAY_AT_FOUR)
    await stage.wait(first + 60 - virtual.now())
    assert not any(map(stage.hand, people))


@staged
async def test_its_settings_are_its_own_and_its_tables_play_by_them(stage):
    await signed_up(stage, 2)
    at, before = await set_hour(stage), await defaults(stage)
    panel = await panel_of(stage, stage.boss, sign_ups(stage)[0])
    assert says(panel.text, "settings-saved-cup")
    for setting in ("rules/friendly", "timer/30", "language/en"):
        await press(stage, stage.boss, panel, f"set/main/{setting}")
    assert {group.looks.language for group in await stage.documents(Group)} == {"fa"}
    await stage.wait(at + 10 - virtual.now())
    options = (await stage.state()).options
    assert (options.timer, options.rules) == (30, {Rule.STACKING, Rule.PLAY_ON})
    answer = await press(stage, stage.boss, panel, "set/main/rules/friendly")
    assert await defaults(stage) == before and says(answer, "cup-has-begun")


@staged
async def test_starting_it_days_early_takes_an_admin_and_a_question(stage):
    sara, mina = await signed_up(stage, 2)
    await set_hour(stage, days=3)
    assert says(await stage.tap(sara, "deal", stage.group), "admins-only")
    await stage.tap(stage.boss, "deal", stage.group, wait=5)
    menu = with_word(stage.group, "deal/now")
    assert says(menu.text, "ask-start-cup", table=wording("cup-name", name=sara.name))
    assert says(await press(stage, sara, menu, "deal/now"), "menu-not-yours") and not stage.hand(mina)
    await press(stage, stage.boss, menu, "deal/now", wait=0)
    await press(stage, stage.boss, menu, "deal/now", wait=10)
    assert stage.hand(mina) and len(await stage.documents(Game)) == 1 and menu not in stage.group.messages


@staged
async def test_a_question_about_a_cup_that_has_begun_goes_when_it_is_tapped(stage):
    await signed_up(stage, 2)
    at = await set_hour(stage)
    await stage.tap(stage.boss, "deal", stage.group, wait=5)
    await stage.wait(at + 10 - virtual.now())
    await stage.tap(stage.boss, "deal/now", stage.group, wait=8)
    assert not with_word(stage.group, "deal/now")


@staged
async def test_it_is_set_while_a_match_runs_which_is_warned_and_then_pauses_above_the_cups_hand(stage):
    sara, mina = people = await beside_a_match(stage)
    at = await set_hour(stage)
    for moment in (15 * 60, 5 * 60):  # They keep playing.
        await stage.wait(at - moment - virtual.now())
        assert not (await stage.state()).is_paused
        await stage.tap(sara if moment > 10 * 60 else mina, "draw")
    assert says(said(stage.group), "cup-is-coming", dealt=1, title=name_of(sara))
    await stage.wait(at + 20 - virtual.now())
    for person in people:
        assert times_said(said(person.chat), "cup-is-coming", dealt=1) == 1
        assert says(said(person.chat), "paused")
        assert person.chat.messages[-1] is stage.hand(person) and says(last(person.chat), "cup-final")


@staged
async def test_a_lobby_that_opens_in_the_last_minutes_is_warned_too(stage):
    sara, _ = await signed_up(stage, 2)
    await stage.wait(await set_hour(stage) - 5 * 60 - virtual.now())
    await stage.say(sara, "/new", stage.group, wait=15)
    assert says(said(stage.group), "cup-is-coming", dealt=0, title=name_of(sara))


@staged
async def test_a_match_that_resumes_in_the_last_minutes_is_warned_too(stage):
    sara, _ = await beside_a_match(stage)
    await stage.say(sara, "/pause", stage.group)
    await stage.wait(await set_hour(stage) - 5 * 60 - virtual.now())
    await stage.tap(sara, "resume", stage.group, wait=15)
    assert says(said(stage.group), "cup-is-coming", dealt=1, title=name_of(sara))


@pytest.mark.parametrize(("late", "why"), [(0, "deserted"), (HOUR, "idle")])
@staged
async def test_with_one_entrant_it_says_that_it_is_off(stage, late, why):
    stage.expected_refusals = ["can't be deleted"]
    (sara,) = await signed_up(stage, 1)
    await outage(stage, await set_hour(stage) + late - virtual.now())
    if late:
        await outage(stage, 7 * DAY)
    assert all(says(said(chat), "cup-stopped", why=why) for chat in (stage.group, sara.chat))
    assert "دورهمی" in bare(last(sara.chat)) and not sign_ups(stage)


@staged
async def test_a_sign_up_that_is_too_old_to_delete_loses_its_buttons_and_its_count(stage):
    stage.expected_refusals = ["can't be deleted"]
    sara, *_ = await signed_up(stage, 3)
    at = await set_hour(stage, days=5)
    (old,) = sign_ups(stage)
    await outage(stage, at - 9 * 60 - virtual.now())
    await stage.tap(sara, "leave", wait=8)
    (new,) = sign_ups(stage)
    assert new is not old and says(new.text, "cup-entrants", count=2)
    assert not old.buttons and not says(old.text, "cup-entrants")


def test_tehrans_time_ignores_the_systems_zone_files(tmp_path):
    (tmp_path / "Asia").mkdir()
    (tmp_path / "Asia" / "Tehran").write_bytes(files("tzdata").joinpath("zoneinfo", "UTC").read_bytes())
    midsummer = "from telegram_bot.games.calendar import in_tehran; print(in_tehran(1814400000).utcoffset())"
    environment = os.environ | {"PYTHONTZPATH": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", midsummer], env=environment).strip() == b"3:30:00"


@staged
async def test_a_full_lobby_moves_into_a_cup_that_starts_with_no_question(stage):
    people = await stage.lobby(10)
    await stage.say(stage.boss, "/cup", stage.group)
    assert says(await stage.tap(people[0], "when/now", stage.group), "menu-not-yours")
    menu = with_word(stage.group, "when/now")
    for _ in range(2):
        await press(stage, stage.boss, menu, "when/now", wait=8)
    assert (await cup_of(stage)).entrants == [person.id for person in people]
    assert (await stage.state()).closed and not with_word(stage.group, "cancel")
    await stage.wait(20)
    assert stage.group.messages[-1] in sign_ups(stage)
    await stage.tap(stage.boss, "deal", stage.group, wait=8)
    assert all(map(stage.hand, people))


@staged
async def test_a_hand_in_play_is_not_moved_into_a_cup(stage):
    await stage.dealt()
    await stage.say(stage.boss, "/cup", stage.group)
    menu = with_word(stage.group, "cancel")
    assert "when/now" not in words_of(menu) and says(menu.text, "cup-other-table-plays")
    answer = await stage.tap_on(stage.boss, menu, f"{(await cup_of(stage)).id}:0:when/now")
    assert says(answer, "old-screen") and (await cup_of(stage)).is_for_later
    for person in stage.people:
        await press(stage, person, sign_ups(stage)[0], "join")
    await press(stage, stage.boss, sign_ups(stage)[0], "deal", wait=10)
    assert says(with_word(stage.group, "deal/now").text, "cup-other-table-goes-on")


@pytest.mark.parametrize("word", ["deal/now", "cancel"])
@staged
async def test_a_double_tap_does_not_answer_the_question_before_an_early_start(stage, word):
    await signed_up(stage, 3)
    await set_hour(stage)
    await stage.wait(30)
    await stage.tap(stage.boss, "deal", stage.group, wait=0.3)
    await stage.tap(stage.boss, word, stage.group)
    assert not (await cup_of(stage)).rounds
    assert says(await stage.tap(stage.boss, "deal/now", stage.group), "dealt-here")  # They have no cards.
    assert (await cup_of(stage)).rounds


@staged
async def test_the_hours_name_their_day_and_stay_for_a_second_tap(stage):
    await signed_up(stage, 3)
    await stage.tap(stage.boss, "when/", stage.group, wait=8)
    menu = with_word(stage.group, "cancel")
    await press(stage, stage.boss, menu, sorted(word for word in words_of(menu) if "day/" in word)[3], wait=8)
    assert says(menu.text, "cup-which-hour", day="دوشنبه ۷ دی")
    await stage.wait(60)
    await press(stage, stage.boss, menu, words_of(menu)[0], wait=0.5)
    assert menu in stage.group.messages
    await stage.wait()
    assert menu not in stage.group.messages


@staged
async def test_the_question_before_an_end_counts_those_whom_it_does_not_name(stage):
    await stage.lobby(10)
    await stage.say(stage.boss, "/cup", stage.group)
    await stage.say(stage.boss, "/end", stage.group)
    assert says(with_word(stage.group, "which/end").text, "list-and-more", count=6)
