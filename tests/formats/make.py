"""Writes the fixtures of a new format: `python -m tests.formats.make NUMBER`.

People play against the real bot until there is a game at every stage. No cards are arranged,
so every hand is the one that its seed deals.
"""

import argparse
import json
from functools import partial

import msgspec

from telegram_bot.commands import backup, controls, replay
from telegram_bot.simulator import Fault
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.documents.group import Scores
from telegram_bot.storage.documents.stamp import stamp
from telegram_bot.storage.port import Write
from telegram_bot.web import presence
from tests import virtual
from tests.formats.released import HERE, NUMBERS, SETTINGS, blank_pictures, chats_of
from tests.scenery import data_for, sensible, staged, turn_words, with_word, words_of

DAY = 24 * 60 * 60


class Maker:
    """A test finds each game by its name, and tells its people apart by their order."""

    def __init__(self, stage):
        self.stage, self.games, self.held = stage, {}, set()
        claim = stage.store.claim

        async def all_but_the_held(*arguments):
            """A lane that is claimed and never served keeps its jobs, which would be gone in a moment."""
            claims, due = await claim(*arguments)
            return [c for c in claims if not self.held & {c.lane, c.lane.partition(":")[0]}], due

        stage.store.claim = all_but_the_held

    def note(self, name, people, chat=None):
        self.games[name] = {"chat": (chat or self.stage.group).id, "people": [p.id for p in people]}

    async def game(self):
        games = [g for g in await self.stage.documents(Game) if g.group == self.stage.group.id]
        return max(games, key=lambda game: game.table.active_at)

    async def dealt(self, count, *settings):
        people = await self.stage.lobby(count)
        await self.stage.configure(people[0], *settings)
        await self.stage.tap(people[0], "deal", self.stage.group, wait=5)
        return people

    def by_turn(self, people):
        """Whoever is on turn comes first, and those who have no cards last."""
        hand = self.stage.hand
        return sorted(
            people, key=lambda person: (not hand(person), not (hand(person) and turn_words(hand(person))))
        )

    async def play(self, people, until):
        for _ in range(3000):
            if until():
                return await self.stage.wait(3)
            for person in people:
                if (hand := self.stage.hand(person)) and turn_words(hand):
                    person.tap(hand, data_for(hand, sensible(hand, self.stage.rng)))
                elif not hand and with_word(person.chat, "next"):
                    await self.stage.tap(person, "next")
            await self.stage.wait(3)
        raise AssertionError("the game never got there")

    async def signed_up(self, count):
        people = await self.stage.gather(count)
        await self.stage.say(people[0], "/cup", self.stage.group)
        for person in people:
            await self.stage.tap(person, "join", self.stage.group, wait=1)
        await self.stage.wait()
        return people

    async def champion(self):
        """The champion, a finalist and someone who is banned."""
        stage = self.stage
        *people, banned = await self.signed_up(3)
        await stage.say(stage.boss, "/ban", stage.group, reply_to=banned.say("سلام", chat=stage.group))
        await stage.tap(people[0], "deal", stage.group, wait=8)
        await self.play(people, lambda: with_word(stage.group, "again"))
        await stage.wait(15)
        (scores,) = (scores for scores in await stage.documents(Scores) if scores.champions)
        self.note("champion", [*sorted(people, key=lambda p: p.id != scores.champions[0].person), banned])

    async def record(self):
        """Returns that of a hand which was played for places. The group hasn't been told its result."""
        stage, people = self.stage, await self.dealt(3, "rules/party")
        self.held.add(f"chat:{stage.group.id}")
        await stage.play_hand(people)
        await stage.tap(people[0], "record/1", wait=8)
        self.note("closed", people)
        return people[0].chat.messages[-1].document.data

    async def paused(self):
        people = self.by_turn(await self.dealt(2, "target/500"))
        await self.stage.say(self.stage.people[0], "/pause", self.stage.group)
        self.note("paused", people)

    async def next_day(self):
        """The receipts of all those taps expire."""
        await self.stage.crash()
        await self.stage.wait(DAY + 60)
        await self.stage.start()

    async def places(self):
        """The last of the people is out."""
        stage, people = self.stage, await self.dealt(3, "rules/party", "target/500", "timer/0")
        await self.play(people, lambda: sum(bool(stage.hand(p) and stage.cards(p)) for p in people) == 2)
        places = (match := (await self.game()).table.play.match).hand.places
        assert places and match.playing
        self.note("places", sorted(self.by_turn(people), key=lambda p: p.id == match.seats[places[0]]))

    async def slow(self):
        self.note("slow", self.by_turn(await self.dealt(2, "timer/21600")))

    async def here(self):
        """The second person reads English, with no pictures."""
        stage, people = self.stage, self.by_turn(await self.dealt(2, "timer/0"))
        await stage.say(people[1], "/settings")
        for word in ("language/en", "prefer/text_only/1", "prefer/always_ring/1"):
            await stage.tap(people[1], word)
        for person in people:
            await stage.tap(person, "here", stage.group)
        self.note("here", people)

    async def lesson(self):
        person = self.stage.tg.person("لیلا")
        await self.stage.say(person, "/learn")
        await self.stage.tap(person, "R5", wait=8)
        self.note("lesson", [person], person.chat)

    async def scheduled(self):
        stage, people = self.stage, await self.signed_up(2)
        await stage.tap(stage.boss, "when/", stage.group, wait=5)
        for kind, place in (("day/", 0), ("at/", 1)):
            word = sorted(word for word in words_of(stage.group.messages[-1]) if kind in word)[place]
            await stage.tap(stage.boss, word, stage.group, wait=5)
        self.note("scheduled", people)
        self.games["scheduled"]["at"] = int(word.rpartition("/")[2])

    async def damaged(self):
        self.note("damaged", people := await self.dealt(2))
        await self.stage.store.commit({}, [Write(Game.key((await self.game()).id), b'[2,{"id":')])
        await self.stage.tap(people[0], "uno", wait=8)
        self.stage.errors.remove(next(error for error in self.stage.errors if "is kept as" in error))

    async def limit(self):
        """Telegram shows that it limits the whole bot."""
        tg, refusal = self.stage.tg, Fault(429, "Too Many Requests: retry after 1", 1)
        tg.fault = lambda method, _: refusal if method == "sendMessage" else None
        for _ in range(3):
            await self.stage.say(tg.person("رضا"), "/start", wait=0.5)
        tg.fault = None
        await self.stage.wait(200)

    async def teams(self):
        """The first and the last are partners. A tap that adds a computer waits for a newer worker."""
        stage, people = self.stage, await self.stage.lobby(3)
        await stage.configure(people[0], "teams/1")
        await stage.wait()
        for person, side in zip(people, (1, 2, 1), strict=True):
            await stage.tap(person, f"team/{side}", stage.group, wait=4)
        game = (await self.game()).write()
        self.held.add("update")
        await stage.store.commit({}, [game._replace(value=b"[99,{}]")])
        await stage.tap(people[0], "addbot", stage.group, wait=0)
        await stage.store.commit({}, [game])
        self.note("teams", people)

    async def unsent(self):
        """Its host has ended it, and nobody has been told. The last player can't be reached."""
        stage, people = self.stage, await self.stage.lobby(3)
        self.held |= {"census", "report", *(f"chat:{id}" for id in (stage.group.id, people[1].id))}
        people[2].chat.bot_status = "kicked"
        await stage.tap(people[0], "deal", stage.group)
        await stage.say(people[0], "/end", stage.group, wait=1)
        await stage.say(people[1], "/help", wait=1)
        self.note("unsent", people)

    async def round(self):
        people = await self.signed_up(7)
        await self.stage.tap(people[0], "deal", self.stage.group, wait=8)
        self.note("round", people)

    async def near_a_catch(self):
        """Returns the last thing that happens: the first goes to one card in silence, and is caught early."""
        stage, people = self.stage, await self.dealt(2, "target/500", "timer/0")

        def last_but_one():
            hand = stage.hand(person := self.by_turn(people)[0])
            numbers = [word for word in turn_words(hand) if word[1:].isdigit()] if hand else []
            return numbers and len(stage.cards(person)) == 2 and numbers[0]

        await self.play(people, last_but_one)
        card, (silent, catcher) = last_but_one(), self.by_turn(people)
        self.note("catch", [silent, catcher])
        game = (await self.game()).id

        async def catch():
            await stage.tap(silent, card, wait=1)
            await stage.tap(catcher, "catch", wait=0.5)
            await presence.note(stage.services.db, silent.id, game, True)

        return catch

    async def host(self):
        person = self.stage.tg.person("کاوه")
        db, cups = self.stage.services.db, self.stage.services.cups
        await db.transact(partial(controls.block, cups, str(person.id)))
        await db.transact(partial(controls.maintenance, "on"))
        self.note("blocked", [person], person.chat)


@staged(**SETTINGS)
async def make(stage, number):
    stage.expected_refusals = ["Too Many Requests", "blocked by the user"]
    await stamp(stage.store)
    maker = Maker(stage)
    await maker.champion()
    await maker.paused()
    await maker.next_day()
    await maker.limit()
    record = await maker.record()
    await maker.places()
    catch = await maker.near_a_catch()
    for scene in (maker.slow, maker.here, maker.lesson, maker.scheduled, maker.damaged):
        await scene()
    maker.note("sign-up", await maker.signed_up(2))
    for scene in (maker.teams, maker.round, maker.unsent, maker.host, catch):
        await scene()

    await backup.backup(stage.store, path := HERE / f"{number}.stages.backup", True, lambda *_: None)
    path.chmod(0o644)
    chats = {"now": virtual.now(), "games": maker.games} | chats_of(stage.tg)
    lines = msgspec.json.encode(chats).replace(b'{"id":', b'\n{"id":')
    (HERE / f"{number}.stages.chats.json").write_bytes(lines + b"\n")
    (path := HERE / f"{number}.record.json").write_bytes(record)
    outcome = replay.outcome(replay.load(path)[1], with_hint=False)
    (HERE / f"{number}.outcome.json").write_text(json.dumps(outcome) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", type=int)
    if (number := parser.parse_args().number) in NUMBERS:
        parser.error(f"format {number} has its fixtures, which never change once released")
    with blank_pictures():
        make(number=number)
