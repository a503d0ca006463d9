"""What the sets hold from 3 on: the jobs that keep a chat in order, and the news of a damaged game."""

import pytest

from tests.formats import released
from tests.formats.released import SETTINGS
from tests.messages import times_said
from tests.scenery import said, staged, turn_words, words_of

# A restore would redraw every chat anyway, and so hide a job that was lost.
pytestmark = pytest.mark.parametrize("source", ["sqlite"], indirect=True)


@pytest.fixture(params=released.SETS[released.SETS.index("3") :])
def old(request):
    with released.blank_pictures():
        yield released.Release(request.param)


def methods_called(stage, person):
    return [call.method for call in stage.calls if call.chat_id == person.id]


@pytest.mark.parametrize("game", ["old-text", "old-photo"])
@staged(**SETTINGS)
async def test_a_hand_that_was_too_old_to_delete_loses_its_buttons(stage, old, source, game):
    (person,) = await old.upgrade(stage, source, game)
    message = person.chat.find(old.games[game]["message"])
    assert old.buttons(person)["uno"][0] == message.id
    await stage.wait()
    assert not message.buttons and stage.hand(person)


@staged(**SETTINGS)
async def test_a_list_of_commands_is_set(stage, old, source):
    (person,) = await old.upgrade(stage, source, "menu")
    await stage.wait()
    (call,) = (call for call in stage.calls if call.method == "setMyCommands")
    assert str(person.id) in call.params.text("scope")


@staged(**SETTINGS)
async def test_a_chat_in_doubt_is_drawn_again(stage, old, source):
    in_doubt, other = await old.upgrade(stage, source, "doubt")
    await stage.wait()
    assert methods_called(stage, in_doubt) and not methods_called(stage, other)


@staged(**SETTINGS)
async def test_a_hand_inside_the_group_catches_up(stage, old, source):
    mover, _ = await old.upgrade(stage, source, "here-behind")
    await stage.wait()
    (hand,) = stage.group.ephemerals
    assert set(words_of(hand)) != set(old.buttons(mover, stage.group))
    assert turn_words(hand) == turn_words(stage.hand(mover))


@staged(**SETTINGS)
async def test_the_players_of_a_damaged_game_are_told_once(stage, old, source):
    people = await old.upgrade(stage, source, "damaged")
    await stage.wait()
    for chat in (stage.group, *(person.chat for person in people)):
        assert times_said(said(chat), "game-damaged") == 1
