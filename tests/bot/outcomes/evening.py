"""An evening's tables, each played with a mishap and checked at its end."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from telegram_bot.pictures.subjects import ResultPicture
from tests.bot.outcomes.reading import ENDINGS, Told, read, subject_of
from tests.messages import says
from tests.scenery import (
    bare,
    data_for,
    sensible,
    turn_words,
    with_word,
    words_of,
)

KINDS = {  # the lobby's buttons, and how many may sit down
    "single": ((), (2, 2, 3)),
    "places": (("rules/party",), (3, 4)),
    "teams": (("team/on",), (4,)),
    "match": (("target/500",), (2, 3)),
}


@dataclass
class Figures:
    wins: int = 0
    hands: int = 0
    points: int = 0


@dataclass
class Evening:
    stage: object
    met: Counter
    top: dict = field(default_factory=lambda: defaultdict(Figures))
    stats: dict = field(default_factory=lambda: defaultdict(Figures))
    blocked: list = field(default_factory=list)

    def enter(self, name, won=False, points=0, is_on_the_board=True):
        for figures in (self.stats[name], self.top[name]) if is_on_the_board else (self.stats[name],):
            figures.wins, figures.hands = figures.wins + won, figures.hands + 1
            figures.points += points

    def note_endings(self, text):
        self.met.update(ending for ending in ENDINGS if says(text, ending))

    async def page(self, subject):
        return await self.stage.page(self.stage.boss, subject)

    async def move(self, people, only_draw=False):
        """Everyone who is on turn moves. False if nobody has a hand any more."""
        hands = [(p, hand) for p in people if p not in self.blocked and (hand := self.stage.hand(p))]
        for person, hand in hands:
            if offered := turn_words(hand):
                stalling = [word for word in ("draw", "pass") if only_draw and word in offered]
                await person.tap(
                    hand, data_for(hand, stalling[0] if stalling else sensible(hand, self.stage.rng))
                )
        await self.stage.wait(2.5)
        return bool(hands)

    async def leave(self, person):
        """By the hand's buttons. True if the question said that it costs the hand."""
        for word in ("open/more", "open/leaving"):
            await self.stage.tap(person, word, wait=1.5)
        is_a_loss = says(with_word(person.chat, "leave").text, "ask-leave-loss")
        await self.stage.tap(person, "leave")
        return is_a_loss

    def block(self, person):
        person.block()
        self.blocked.append(person)

    async def welcome_back(self):
        while self.blocked:
            (person := self.blocked.pop()).unblock()
            await self.stage.say(person, "/start", wait=2)

    async def check_figures(self, people):
        stage = self.stage
        await stage.say(stage.boss, "/top", stage.group)
        parts = bare(stage.group.messages[-1].text).split("\n\n")
        board = next((part for part in parts if says(part, "top-week-and-total")), "")
        lines = read(board, "top-line", "rank", "name", "wins", "hands", "points")
        assert {name: Figures(*figures) for _, name, *figures in lines} == self.top
        merits = [(wins, points) for _, _, wins, _, points in lines]
        assert [rank for rank, *_ in lines] == [1 + sum(m > merit for m in merits) for merit in merits]
        for person in people:
            await stage.say(person, "/stats", wait=1)
            shown, figures = person.chat.messages[-1].text, self.stats[person.name]
            assert says(shown, "stats", **vars(figures)) if figures.hands else says(shown, "stats-empty")


class Game:
    """One table of an evening. Its mishap comes in its only hand, or in the second of a match."""

    def __init__(self, evening, kind, mishap):
        self.planned = mishap
        self.evening, self.stage, self.rng, self.kind = evening, evening.stage, evening.stage.rng, kind
        self.people = self.rng.sample(self.stage.people, self.rng.choice(KINDS[kind][1]))
        self.dealt = self.people[:]
        self.host, self.scores, self.last_result = self.people[0], Counter(), None

    async def play(self):
        stage = self.stage
        self.last_result = self.result()
        await stage.say(self.host, "/new", stage.group)
        for person in self.people:
            await stage.tap(person, "join", stage.group, wait=0.5)
        wanted = KINDS[self.kind][0]
        for word in wanted:
            if with_word(stage.group, word):
                await stage.tap(self.host, word, stage.group, wait=4)
        for word, opposite in (("rules/official", "rules/party"), ("target/0", "target/500")):
            if opposite not in wanted and with_word(stage.group, word):  # A host's choices are remembered.
                await stage.tap(self.host, word, stage.group, wait=4)
        await stage.tap(self.host, "deal", stage.group, wait=5)
        for number in (1, 2):
            await self.play_hand("nothing" if self.kind == "match" and number == 1 else self.planned)
            if "again" in words_of(self.last_result):
                break
            if number == 2:
                self.gone, self.warned = [], set()
                await stage.say(stage.boss, "/end", stage.group)
                await self.check()
                break
            await stage.tap(self.seated[0], "next", stage.group, wait=35)
        await self.evening.welcome_back()

    @property
    def seated(self):
        return [person for person in self.people if person not in self.evening.blocked]

    def result(self):
        found = (m for m in reversed(self.stage.group.messages) if {"again", "next"} & set(words_of(m)))
        return next(found, None)

    @property
    def is_over(self):
        return self.result() is not self.last_result

    def out(self):
        """Who has been told that they are out."""
        screens = ((p, p.chat.messages[-1].text) for p in self.seated)
        return [person for person, text in screens if says(text, "hand-out")]

    async def play_hand(self, mishap):
        self.gone, self.warned = [], set()
        if self.kind == "places":
            while not (self.is_over or self.out()):
                await self.evening.move(self.people)
        elif mishap != "nothing" and self.rng.random() < 0.7:  # Long enough for the hand to count.
            for _ in range(3 * len(self.people) + 3):
                await self.evening.move(self.people, only_draw=True)
        for each in (self.rng.choice(("nothing", "nothing", "pause", "leave")), mishap):
            if not self.is_over:
                await self.mishap(each)
        for _ in range(1000):
            if self.is_over:
                break
            await self.evening.move(self.people)
        await self.stage.wait(5)
        await self.check()

    async def mishap(self, kind):
        stage, evening = self.stage, self.evening
        victim = self.rng.choice(self.out() + self.seated)
        if kind == "leave" and stage.hand(victim):
            self.warned |= {victim.name} if await evening.leave(victim) else set()
        elif kind == "leave":
            await stage.say(victim, "/leave")
        elif kind == "block":
            evening.block(victim)
            await stage.wait(40)
        elif kind == "kick":
            await stage.say(stage.boss, "/kick", stage.group, reply_to=victim.say("سلام", chat=stage.group))
        elif kind == "end" and self.host in self.seated:
            await stage.say(self.host, "/end", stage.group)
        elif kind == "admin-ends":
            await stage.say(stage.boss, "/end", stage.group)
        elif "pause" in kind:
            await stage.say(stage.boss, "/pause", stage.group)
            if kind == "leave-in-pause":
                await stage.say(victim, "/leave")
            if not self.is_over:
                await stage.say(stage.boss, "/resume", stage.group)
        if kind in ("leave", "kick", "leave-in-pause"):
            self.people.remove(victim)
            self.gone.append(victim.name)
        await stage.wait(5)

    async def check(self):
        assert self.is_over
        message = self.last_result = self.result()
        evening, page = self.evening, await self.evening.page(message.buttons[0].data.partition(":")[0])
        private = [
            with_word(p.chat, "again" if "again" in words_of(message) else "next") for p in self.seated
        ]
        texts = [each.text for each in private if each] or [message.text]
        told, brief = Told.by(texts[0]), Told.by(message.text)
        evening.note_endings(texts[0])
        assert all(Told.by(text) == told for text in texts)
        # A caption leaves the cards to the picture, and has as many of the standings as fit.
        assert vars(brief) | {"worth": told.worth, "scores": told.scores} == vars(told)
        assert list(brief.scores.items()) == list(told.scores.items())[: len(brief.scores)]
        assert self.warned <= told.quitters
        self.check_page(page, told, texts[0])
        if picture := subject_of(message):
            self.check_picture(picture, told, page)
        self.count(page, told, texts[0])

    def check_page(self, page, told, text):
        words, rows = "\n\n".join(page["paragraphs"]), page["holdings"]
        on_page = Told.by(words)
        assert vars(on_page) | {"worth": told.worth, "places": told.places, "last": told.last} == vars(told)
        for ending in ENDINGS - {"place-last"}:
            assert says(words, ending) == says(text, ending)
        assert {row["name"] for row in rows if row["won"]} == told.winners
        for row in rows:
            assert row["earned"] == (told.points if row["won"] else 0)
            assert row["points"] == told.worth.get(row["name"], row["points"])
        assert told.worth.keys() <= {row["name"] for row in rows}
        if told.places:
            assert {row["name"] for row in rows if row["last"]} == told.last
            assert {row["name"]: row["place"] for row in rows if not row["last"]} == told.places

    def check_picture(self, picture, told, page):
        assert isinstance(picture, ResultPicture) and picture.points == told.points
        lines = {line.who.name: line for line in picture.standings}
        assert {name for name, line in lines.items() if line.won} == told.winners != set()
        assert {name: list(line.cards) for name, line in lines.items()} == {
            row["name"]: row["cards"] for row in page["holdings"]
        }
        assert {name for name, line in lines.items() if line.last} == told.last
        assert {n: line.place for n, line in lines.items() if line.place and not line.last} == told.places
        if any(line.points is not None for line in lines.values()):
            partners = {line.who.team for line in lines.values() if line.won} - {None}
            assert picture.points == sum(
                line.points for line in lines.values() if not line.won and line.who.team not in partners
            )
        for name, line in lines.items():
            assert line.score == told.scores.get(name, line.score)
            assert line.score >= picture.points * line.won
        self.evening.met["picture"] += 1

    def count(self, page, told, text):
        evening = self.evening
        is_void = any(says(text, why) for why in ("result-too-early", "result-by-kick", "result-in-pause"))
        stayed = set() if is_void else {row["name"] for row in page["holdings"]}
        assert not (is_void and told.winners)
        for name in stayed | told.quitters:
            won = name in told.winners
            evening.enter(name, won, told.points * won, not says(text, "result-uncounted"))
        if self.kind == "match":
            self.scores.update(dict.fromkeys(told.winners, told.points))
            assert told.scores == {name: self.scores[name] for name in told.scores}
        elif told.points and not says(text, "standings-match"):
            assert all(told.scores[name] >= told.points for name in told.winners)
        if told.winners and told.places:
            assert {name for name, place in told.places.items() if place == 1} == told.winners
        met = {
            "partners win": len(told.winners) > 1,
            "the winner has left": told.winners.intersection(self.gone),
            "ended with places taken": told.winners and told.points and says(text, "closed-ended"),
        }
        evening.met.update(ending for ending, is_met in met.items() if is_met)
