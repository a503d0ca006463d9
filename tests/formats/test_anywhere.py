"""What the sets hold from 3 on: tables on an inline message, behind a link, and among strangers."""

import re

import pytest

from tests.formats import released
from tests.formats.released import SETTINGS, move
from tests.helping import play_hand
from tests.messages import says
from tests.scenery import NAMES, bare, data_for, said, staged, with_word, words_of

pytestmark = pytest.mark.parametrize("source", ["backup"], indirect=True)


@pytest.fixture(params=released.SETS[released.SETS.index("3") :])
def old(request):
    with released.blank_pictures():
        yield released.Release(request.param)


@staged(**SETTINGS)
async def test_an_inline_message_catches_up_and_its_chat_keeps_its_wins(stage, old, source):
    people = await old.upgrade(stage, source, "inline")
    (message,) = stage.group.messages
    _, behind = old.buttons(people[0], stage.group)["catch"]
    await stage.wait()
    assert data_for(message, "catch") != behind
    await play_hand(stage, people)
    wins = re.search(r"(\d) – \w+ (\d)", bare(message.text)).groups()
    assert sum(map(int, wins)) == 2 and "again" in words_of(message)


@staged(**SETTINGS)
async def test_a_link_still_seats_friends_but_not_the_one_who_was_removed(stage, old, source):
    host, friend, removed = await old.upgrade(stage, source, "link")
    await released.end_maintenance(stage)
    for person in (newcomer := stage.tg.person("نیما"), removed):
        person.open(old.games["link"]["link"])
    await stage.wait()
    await old.tap_old(stage, host, "deal", wait=8)
    assert all(map(stage.hand, (host, friend, newcomer))) and not stage.hand(removed)
    assert says(said(removed.chat), "removed-for-good")


@staged(**SETTINGS)
async def test_strangers_play_on_under_their_nicknames(stage, old, source):
    on_turn, *_ = people = await old.upgrade(stage, source, "strangers")
    await move(stage, old, on_turn)
    for person in people:
        assert not any(other.name in stage.screen(person) for other in people if other is not person)


@staged(**SETTINGS)
async def test_a_stranger_who_was_waiting_is_dealt_in_with_the_next_to_come(stage, old, source):
    (waiting,) = await old.upgrade(stage, source, "waiting-stranger")
    await released.end_maintenance(stage)
    await stage.say(newcomer := stage.tg.person(NAMES[0]), "/random", wait=3)
    assert with_word(newcomer.chat, "leave")
    await stage.wait(25)
    for person in (waiting, newcomer):
        assert not says(stage.screen(person), "computer-name")
