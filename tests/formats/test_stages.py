"""Today's worker plays on from the fixtures that `make.py` has written for each format."""

import json

import pytest

from telegram_bot.commands import overview
from telegram_bot.storage.documents.damaged import Damaged
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.person import Person, Preferences
from tests.formats import released, stores
from tests.formats.released import SETTINGS, end_maintenance, finish, move, top
from tests.helping import play_hand
from tests.messages import says, times_said
from tests.scenery import said, staged, turn_words, words_of

_RESTORED = ["backup", "backup-in-redis"]
restored = pytest.mark.parametrize("source", _RESTORED, indirect=True)
restored_or_in_place = pytest.mark.parametrize("source", [*_RESTORED, "sqlite", "redis"], indirect=True)


@pytest.fixture(params=[name for name in released.SETS[1:] if name.isdigit()])
def old(request):
    """A format's second set, such as 2b, only repeats these scenes."""
    with released.blank_pictures():
        yield released.Release(request.param)


@pytest.mark.parametrize("down_for", [1, 36 * 60 * 60])
@staged(**SETTINGS)
async def test_a_whole_set_runs_on_with_no_error(stage, old, down_for):
    """Its turns run out, its breaks end and its computers move, all side by side."""
    await old.upgrade(stage, stores.from_backup, "slow", down_for, whole=True)
    if down_for > 1:
        stage.expected_refusals.append("Too Many Requests")  # After so long, every redraw counts as bulk.
        await end_maintenance(stage)
    await stage.wait(240 if down_for == 1 else 60)


@restored
@staged(**SETTINGS)
async def test_a_lobby_keeps_its_teams_and_a_tap_that_waited_counts(stage, old, source):
    sara, mina, ali = await old.upgrade(stage, source, "teams")
    await stage.wait(1)
    await old.tap_old(stage, sara, "deal", stage.group, wait=5)
    screen = stage.screen(mina)
    assert says(screen, "computer")
    assert says(stage.screen(sara), "seat-partner", name=ali.name)


@restored
@staged(**SETTINGS)
async def test_a_match_goes_on_for_the_places_that_are_left(stage, old, source):
    on_turn, other, out = await old.upgrade(stage, source, "places")
    await move(stage, old, on_turn)
    assert says(stage.screen(other), "seat-brief-out", name=out.name)
    await finish(stage, [on_turn, other], then="next")
    assert says(said(stage.group), "place", place=1, name=out.name)
    await stage.tap(out, "record/1")
    assert json.loads(out.chat.messages[-1].document.data)["rules"] == ["play_on", "stack_any"]


@restored_or_in_place
@staged(**SETTINGS)
async def test_a_kept_catch_lands(stage, old, source):
    silent, catcher = await old.upgrade(stage, source, "catch", whole=True)
    await stage.wait(40)  # The page that was open has lapsed by then.
    await move(stage, old, catcher)
    assert len(stage.cards(silent)) == 3


@restored
@staged(**SETTINGS)
async def test_a_paused_match_is_resumed(stage, old, source):
    people = await old.upgrade(stage, source, "paused")
    await old.tap_old(stage, min(people, key=lambda person: person.id), "resume", wait=5)
    assert turn_words(stage.hand(people[0])) and not turn_words(stage.hand(people[1]))
    assert says(stage.table().text, "table-match", number=1, target=500)


@restored
@staged(**SETTINGS)
async def test_a_slow_game_still_waits(stage, old, source):
    on_turn, _ = await old.upgrade(stage, source, "slow")
    await stage.wait(120)
    assert not says(stage.screen(on_turn), "event-timed-out")
    await move(stage, old, on_turn)


@restored_or_in_place
@staged(**SETTINGS)
async def test_hands_inside_the_group_follow_a_move_and_keep_their_preferences(stage, old, source):
    on_turn, other = await old.upgrade(stage, source, "here")
    hands = {hand.receiver: hand for hand in stage.group.ephemerals}
    before = {id: hand.buttons for id, hand in hands.items()}
    await move(stage, old, on_turn, stage.group)
    assert hands[on_turn.id].buttons != before[on_turn.id] and hands[on_turn.id].photo
    assert set(stage.group.ephemerals) == set(hands.values()) and not hands[other.id].photo
    (person,) = (person for person in await stage.documents(Person) if person.id == other.id)
    assert (person.language, person.preferences) == ("en", Preferences(True, True, True))


@restored
@staged(**SETTINGS)
async def test_a_lesson_goes_on(stage, old, source):
    (learner,) = await old.upgrade(stage, source, "lesson")
    await old.tap_old(stage, learner, "G7")
    assert stage.cards(learner) == ["Bskip", "G3", "G4", "Grev", "R2"]


@restored
@staged(**SETTINGS)
async def test_a_sign_up_takes_one_more_and_starts(stage, old, source):
    people = await old.upgrade(stage, source, "sign-up")
    await end_maintenance(stage)
    await old.tap_old(stage, boss := stage.group.admins[0], "join", stage.group)
    await old.tap_old(stage, people[0], "deal", stage.group, wait=8)
    assert all(map(stage.hand, [*people, boss])) and says(stage.table().text, "cup-final")


@restored
@staged(**SETTINGS)
async def test_a_scheduled_cup_starts_at_its_hour(stage, old, source):
    hour = old.games["scheduled"]["at"]
    people = await old.upgrade(stage, source, "scheduled", down_for=hour - old.now - 30)
    await end_maintenance(stage)
    await stage.wait(20)
    assert says(said(people[0].chat), "cup-starts-soon") and not stage.hand(people[0])
    await stage.wait(20)
    assert all(map(stage.hand, people))


@restored
@staged(**SETTINGS)
async def test_a_round_of_a_cup_is_played_on_to_the_final(stage, old, source):
    people = await old.upgrade(stage, source, "round")
    on_turn = [person for person in people if turn_words(stage.hand(person))]
    assert len(on_turn) == 2
    for person in on_turn:
        await move(stage, old, person)
    await play_hand(stage, people)
    await stage.wait(35)
    assert says(stage.table().text, "cup-final") and sum(bool(stage.hand(person)) for person in people) == 4


@restored
@staged(**SETTINGS)
async def test_scores_champions_badges_and_bans_are_kept(stage, old, source):
    champion, finalist, banned = await old.upgrade(stage, source, "champion")
    await end_maintenance(stage)
    board = await top(stage, finalist)
    assert says(board, "top-cup", name=champion.name, count=1)
    assert says(board, "top-line", name=champion.name, wins=1, hands=1)
    await stage.say(champion, "/stats")
    stats = champion.chat.messages[-1].text
    assert says(stats, "stats-cups", count=1) and says(stats, "badge-champion")
    assert says(await old.tap_old(stage, banned, "again", stage.group), "banned-here")
    await old.tap_old(stage, finalist, "again", stage.group, wait=5)
    assert "join" in words_of(stage.group.messages[-1])


@restored
@staged(**SETTINGS)
async def test_what_the_host_has_set_and_counted_is_kept(stage, old, source):
    (blocked,) = await old.upgrade(stage, source, "blocked", whole=True)
    await stage.say(blocked, "/start")
    assert not said(blocked.chat)
    await stage.say(newcomer := stage.tg.person("پری"), "/new")
    assert says(said(newcomer.chat), "maintenance")
    games = await stage.documents(Game)
    hands = sum(game.table.play.match.number for game in games if game.table.play)
    status = await overview.status(stage.services.db)
    assert status["games"] == sum(game.is_open for game in games)
    assert sum(day["hands"] for day in status["days"]) == hands + 1  # The damaged game had one.
    assert [kept.content for kept in await stage.documents(Damaged)] == [b'[2,{"id":']


@restored_or_in_place
@staged(**SETTINGS)
async def test_waiting_news_is_told_once_and_a_closed_game_gives_its_record(stage, old, source):
    sara, *_ = await old.upgrade(stage, source, "closed", whole=True)
    await old.tap_old(stage, sara, "record/1", wait=8)
    assert sara.chat.messages[-1].document.data == (stores.HERE / f"{old.name}.record.json").read_bytes()
    assert times_said(said(stage.group), "place-last") == 1
    assert times_said(said(old.chat_of(stage, "unsent")), "closed-ended") == 1
