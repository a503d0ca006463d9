"""What the scenes share: a group of their own, ways to play in it, and a way to keep jobs waiting."""

import copy

from telegram_bot.storage.documents.game import Game
from tests.scenery import NAMES, data_for, sensible, turn_words, with_word


class FixtureSet:
    """All the scenes of one set of fixtures."""

    def __init__(self, stage):
        self.stage, self.games, self.held, self.last_steps = stage, {}, set(), []
        claim = stage.store.claim

        async def all_but_the_held(*arguments):
            """A lane that is claimed and never served keeps its jobs, which would be gone in a moment."""
            claims, due = await claim(*arguments)
            return [c for c in claims if not self.held & {c.lane, c.lane.partition(":")[0]}], due

        stage.store.claim = all_but_the_held


class Scene:
    """It has its own copy of the stage, and so its own group. Several scenes can therefore run at once.

    Its `place` in that group is "group", "topic" (of a forum) or "comments" (under a channel's post).
    """

    def __init__(self, fixtures, place="group"):
        self.stage, self.place, self._fixtures = copy.copy(fixtures.stage), place, fixtures
        self._thread = self._post = None

    def note(self, name, people, chat=None, **facts):
        """A test finds each game by its name, and tells its people apart by their order."""
        if self._thread:
            facts["thread"] = self._thread
        chat = chat or self.stage.group
        self._fixtures.games[name] = {"chat": chat.id, "people": [p.id for p in people], **facts}

    def hold(self, *lanes):
        """From now on the jobs in these lanes, or kinds of lane, wait."""
        self._fixtures.held.update(lanes)

    def hold_messages_to(self, *chats):
        self.hold(*(f"chat:{chat.id}" for chat in chats))

    def at_the_last_moment(self, step):
        """For a state that lasts only seconds. All such steps run together, just before the backup."""
        self._fixtures.last_steps.append(step)

    async def gather(self, count):
        stage = self.stage
        stage.people, stage.boss = [stage.tg.person(name) for name in NAMES[:count]], stage.tg.person("مدیر")
        members = [*stage.people, stage.boss]
        stage.group = stage.tg.group("دورهمی", members, admins=[stage.boss], forum=self.place == "topic")
        if self.place == "topic":
            self._thread = stage.group.open_topic()
        elif self.place == "comments":
            stage.group.migrate()
            self._post = stage.boss.say("پست کانال", chat=stage.group)
            self._thread = self._post.id
        stage.group.add_bot(by=stage.boss)
        await stage.wait()
        return stage.people

    async def say(self, person, text, **options):
        """In the scene's place."""
        where = {"comment_on": self._post} if self._post else {"thread": self._thread}
        return await self.stage.say(person, text, self.stage.group, **where, **options)

    async def join(self, people):
        for person in people:
            await self.stage.tap(person, "join", self.stage.group, wait=1)
        await self.stage.wait()

    async def lobby(self, count):
        people = await self.gather(count)
        await self.say(people[0], "/new")
        await self.join(people)
        return people

    async def signed_up(self, count):
        people = await self.gather(count)
        await self.say(people[0], "/cup")
        await self.join(people)
        return people

    async def dealt(self, count, *settings):
        people = await self.lobby(count)
        await self.stage.configure(people[0], *settings)
        await self.stage.tap(people[0], "deal", self.stage.group, wait=5)
        return people

    async def game(self):
        games = [g for g in await self.stage.documents(Game) if g.circle == self.stage.group.id]
        return max(games, key=lambda game: game.table.active_at)

    def is_on_turn(self, person):
        return bool((hand := self.stage.hand(person)) and turn_words(hand))

    def has_cards(self, person):
        return bool(self.stage.hand(person) and self.stage.cards(person))

    def by_turn(self, people):
        """Whoever is on turn comes first, and those who have no cards last."""
        return sorted(people, key=lambda person: (not self.stage.hand(person), not self.is_on_turn(person)))

    async def play(self, people, until, pause=3):
        for _ in range(3000):
            if until():
                return await self.stage.wait(3)
            for person in people:
                if (hand := self.stage.hand(person)) and turn_words(hand):
                    person.tap(hand, data_for(hand, sensible(hand, self.stage.rng)))
                elif not hand and with_word(person.chat, "next"):
                    await self.stage.tap(person, "next")
            await self.stage.wait(pause)
        raise AssertionError("the game never got there")
