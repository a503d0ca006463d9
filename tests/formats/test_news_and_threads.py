"""What the sets hold from 2b on: waiting announcements, games in threads, a game alone and cups under way.

These tests see only what people see, so they hold however the stored documents change.
"""

from typing import NamedTuple

import pytest

from tests.formats import released
from tests.formats.released import SETTINGS, move
from tests.helping import play
from tests.messages import says
from tests.scenery import said, staged, turn_words, with_word, words_of

TITLE = "دورهمی"
PLACES = ("topic", "comments")
restored = pytest.mark.parametrize("source", ["backup"], indirect=True)


@pytest.fixture(params=released.SETS[released.SETS.index("2b") :])
def old(request):
    with released.blank_pictures():
        yield released.Release(request.param)


class News(NamedTuple):
    chat: object
    thread: int | None
    message: str
    arguments: dict

    def threads_it_is_in(self, old):
        """One for each copy. A table or a hand may tell of the same event, and doesn't count."""
        return [
            shown.thread
            for shown in old.posted_since(self.chat)
            if says(shown.text, self.message, **self.arguments) and "catch" not in words_of(shown)
        ]


def waiting_news(stage, old):
    def to_group(game, message, **arguments):
        return News(old.chat_of(stage, game), old.games[game].get("thread"), message, arguments)

    def to_person(person, message, **arguments):
        return News(person.chat, None, message, arguments)

    for place in PLACES:
        host, voter, removed, lost = old.people_of(stage, game := f"news-in-{place}")
        yield to_group(game, "event-removed", name=removed.name, other=host.name)
        yield to_group(game, "out-of-reach", name=lost.name)
        yield to_group(game, "asks-to-pause", name=voter.name, missing=1)
        yield to_person(removed, "you-were-kicked", name=host.name)
        yield to_person(voter, "table-fingerprint")

        winner, _ = old.people_of(stage, game := f"result-in-{place}")
        yield to_group(game, "badge-earned", name=winner.name)  # It is part of the hand's result.

        host, other = old.people_of(stage, game := f"stopped-cup-in-{place}")  # `host` stopped it.
        yield to_group(game, "cup-stopped", why="ended", name=host.name)
        yield to_person(other, "cup-stopped", why="ended", name=host.name)

    host, player, _ = old.people_of(stage, "unsent")
    yield to_group("unsent", "closed-ended", name=host.name)
    yield to_person(player, "closed-ended", name=host.name)

    _, player = old.people_of(stage, "muted")
    yield to_person(player, "group-is-muted", title=TITLE)

    host, subscriber = old.people_of(stage, "invitation")
    yield to_person(subscriber, "invitation", name=host.name, title=TITLE)

    host, _, subscriber = old.people_of(stage, "cup-soon")
    yield to_person(host, "cup-starts-soon", title=TITLE)
    yield to_person(subscriber, "cup-invitation", name=host.name, title=TITLE)
    if old.name != "2b":
        yield to_person(host, "cup-moved", title=TITLE)
        yield to_group("cup-coming", "cup-is-coming")

    winner, *_ = old.people_of(stage, "break")
    yield to_person(winner, "cup-went-through")
    yield to_person(winner, "badge-earned", name=winner.name)


def threads_of_new_messages(stage, old):
    return {shown.thread for shown in old.posted_since(stage.group)}


@pytest.mark.parametrize("source", ["backup", "sqlite", "redis"], indirect=True)
@staged(**SETTINGS)
async def test_each_waiting_announcement_is_delivered_once_where_it_belongs(stage, old, source):
    await old.upgrade(stage, source, "unsent", whole=True)
    waiting = list(waiting_news(stage, old))
    await stage.wait(20)
    assert [news for news in waiting if news.threads_it_is_in(old) != [news.thread]] == []
    await stage.crash()
    await stage.start()
    await stage.wait(20)
    assert [news for news in waiting if news.threads_it_is_in(old) != [news.thread]] == []


@restored
@pytest.mark.parametrize("place", PLACES)
@staged(**SETTINGS)
async def test_a_table_goes_on_in_its_thread(stage, old, source, place):
    people = await old.upgrade(stage, source, game := f"table-in-{place}")
    (on_turn,) = (person for person in people if turn_words(stage.hand(person)))
    await move(stage, old, on_turn)
    await stage.say(people[0], "/leave")
    assert with_word(stage.group, "again")
    assert threads_of_new_messages(stage, old) == {old.games[game]["thread"]}


@restored
@staged(**SETTINGS)
async def test_a_game_alone_goes_on_with_its_players_settings(stage, old, source):
    (person,) = await old.upgrade(stage, source, "alone")
    await move(stage, old, person)
    await play(stage, [person], lambda: not stage.hand(person))
    await stage.wait()
    assert says(said(person.chat), "standings-match", target=200)

    await released.end_maintenance(stage)
    await stage.say(person, "/end")
    await stage.say(person, "/settings")
    await stage.tap(person, "prefer/text_only/1")  # A picture's caption leaves out the match's length.
    await stage.say(person, "/new")
    await stage.tap(person, "deal", wait=8)
    assert says(stage.screen(person), "table-match", number=1, target=200)


@restored
@staged(**SETTINGS)
async def test_a_cup_in_mid_round_goes_on_from_its_old_buttons_to_a_champion(stage, old, source):
    people = await old.upgrade(stage, source, "mid-round")
    through, out, playing = people[:2], people[2:4], people[4:]
    (on_turn,) = (person for person in playing if turn_words(stage.hand(person)))
    await move(stage, old, on_turn)
    assert says(await old.tap_old(stage, out[0], "here", stage.group), "cup-not-playing")
    assert all(says(said(person.chat), "cup-awaits") for person in through)

    await play(stage, playing, stage.table)
    await stage.wait()
    finalists = [person for person in people if stage.hand(person)]
    assert says(stage.table().text, "cup-final")
    assert len(finalists) == 4 and finalists[:2] == through and set(finalists[2:]) < set(playing)

    await play(stage, finalists, lambda: with_word(stage.group, "again"))
    ending = with_word(stage.group, "again").text
    assert sum(says(ending, "cup-champion", name=p.name, title=TITLE, count=7) for p in finalists) == 1
    assert threads_of_new_messages(stage, old) == {old.games["mid-round"]["thread"]}


@restored
@staged(**SETTINGS)
async def test_a_cup_in_its_break_deals_the_final(stage, old, source):
    people = await old.upgrade(stage, source, "break")
    await stage.wait(5)
    assert not any(map(stage.hand, people[1:]))
    await stage.wait(35)
    assert [person for person in people if stage.hand(person)] == people[:4]
    assert says(stage.table().text, "cup-final")
    assert threads_of_new_messages(stage, old) == {old.games["break"]["thread"]}
