"""A table with a clock of its own. Any command goes through `run`, so a new one needs nothing here."""

import pickle
from collections import deque
from dataclasses import dataclass
from math import inf
from random import Random

from core.match import ONE_HAND
from core.rules import Refused, Rule
from core.table.apply import apply
from core.table.clock import PromptShown, Tick
from core.table.denials import Denied
from core.table.events import TimerSet
from core.table.kinds import TableKind
from core.table.lobby import AddComputer, Deal, Open
from core.table.moves import Move
from core.table.rights import Actor
from core.table.seating import Join
from core.table.state import Options, Table
from core.table.transition import Command
from core.table.view import view
from tests.core.arranged import arranged as arranged_hand

SARA, MINA, ALI, REZA = range(1, 5)
COMPUTER = -1  # the first one
ADMIN = Actor(is_admin=True)  # an anonymous one
START = 1_000_000.0
COMPUTER_DELAY = 1
MINUTE = 60
_MOST_TICKS_AT_ONCE = 20


def name_of(person):
    return f"Person {person}"


def actor(person, is_admin=False):
    return Actor(person, name_of(person), is_admin)


def join(person):
    return Join(person, name_of(person))


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


def copy(value):
    return pickle.loads(pickle.dumps(value))


@dataclass(frozen=True)
class Step:
    """One command and what came of it. It holds copies, which later commands leave alone."""

    at: float
    before: Table
    command: Command
    refusal: str | None
    events: list
    after: Table
    tick_at: float  # the earliest tick that has been asked for and not yet given


class Driver:
    """Gives the table a tick only when it has asked for one, and shows each prompt at once."""

    def __init__(self, *, seed=0, alone=False, rules="", target=ONE_HAND, **options):
        options = Options(frozenset(map(Rule, rules.split())), target, **options)
        self.table = Table(
            "table",
            SARA,
            options,
            host_name=name_of(SARA),
            kind=TableKind.SOLO if alone else TableKind.FRIENDS,
        )
        self.random, self.now, self.tick_at = Random(seed), START, inf
        self.shows_prompts = True
        self.outages, self.steps = [], []

    @property
    def hand(self):
        return self.table.play.match.hand

    @property
    def on_turn(self):
        return self.table.on_turn.id

    @property
    def seated(self):
        return [player.id for player in self.table.present]

    @property
    def log(self):
        return [event.kind for event in self.table.play.log]

    def view(self, viewer=None):
        return view(self.table, viewer)

    def cards(self, player):
        return self.hand.cards[self.table.play.match.seat_of(player)]

    def attempt(self, command):
        """Run a command, whether or not the table takes it."""
        before, refusal, events = self._snapshot(), None, []
        try:
            events = apply(self.table, command, self.now, self.random, COMPUTER_DELAY)
        except Denied as denied:
            refusal = denied.why
        except Refused as refused:
            refusal = refused.reason
        self.tick_at = min([self.tick_at, *(event.at for event in of(TimerSet, events))])
        step = Step(self.now, before, command, refusal, copy(events), self._snapshot(), self.tick_at)
        self.steps.append(step)
        return step

    def run(self, *commands):
        """The events of these commands, all of which must be taken."""
        events = []
        for command in commands:
            step = self.attempt(command)
            assert step.refusal is None, f"{command} was refused: {step.refusal}"
            events += step.events
        return events

    def refusal(self, command):
        step = self.attempt(command)
        assert step.refusal, f"{command} was taken"
        assert step.after == step.before
        return step.refusal

    def move(self, person, *actions):
        """Each at the present step."""
        return [event for action in actions for event in self.run(Move(person, self.table.step, action))]

    def show_prompt(self):
        return self.run(PromptShown(self.view().turn, self.now))

    def wait(self, seconds, in_outage=False):
        """The events that come of doing nothing for so long."""
        until, events, last_ticks = self.now + seconds, [], deque(maxlen=_MOST_TICKS_AT_ONCE)
        while True:
            if self.shows_prompts and not in_outage and self.table.awaited and not self._prompt_is_shown:
                events += self.show_prompt()
            if self.tick_at > until:
                self.now = until
                return events
            self.now, self.tick_at = max(self.now, self.tick_at), inf
            assert last_ticks.count(self.now) < _MOST_TICKS_AT_ONCE, "the ticks spin"
            last_ticks.append(self.now)
            events += self.run(Tick(tuple(self.outages), in_outage))

    def outage(self, seconds, ticking=True):
        """Nobody's move can arrive. Without `ticking`, nothing runs at all."""
        start = self.now
        events = self.wait(seconds, in_outage=True) if ticking else []
        self.now = start + seconds
        self.outages.append((start, self.now))
        return events

    def _snapshot(self):
        last = self.steps[-1].after if self.steps else None
        return last if last == self.table else copy(self.table)

    @property
    def _prompt_is_shown(self):
        return self.table.play.clock.shown


def lobby(people=2, computers=0, **options):
    """Sara is the host, and the others have sat down in their order."""
    driver = Driver(**options)
    driver.run(Open(host_sits=True), *map(join, range(2, people + 1)), *[AddComputer(SARA)] * computers)
    return driver


def arranged(pile, *hands, computers=0, **options):
    """A dealt table with these cards, as in `tests.core.arranged`. Sara starts, and computers sit last."""
    driver = lobby(len(hands) - computers, 0 if options.get("alone") else computers, **options)
    driver.table.sides = {id: seat % 2 + 1 for seat, id in enumerate(driver.table.players)}
    driver.run(Deal(actor(SARA)))
    play, position = driver.table.play, arranged_hand(pile, *hands, rules=options.get("rules", ""))
    play.match.hand, play.match.dealer = position.hand, len(hands) - 1
    play.log, play.think_at = tuple(position.events), None
    driver.run(Tick())
    return driver


def three_playing(**options):
    """While red is in force, a draw ends the turn."""
    return arranged("R5 B8 B8 B9 B9 Y8 Y8 Y9", "R1 R2 G9", "R3 R4 G8", "R6 R7 G7", **options)


def between_hands(**options):
    """Sara has won 15 points from Mina and Ali."""
    driver = arranged("R5", "R1", "G7", "G8", target=500, **options)
    driver.move(SARA, "R1")
    return driver
