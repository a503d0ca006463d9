"""People who do things at random. To add a command, add a line to `Crowd.choices`."""

from random import Random

from core import actions
from core.cards import DECK
from core.computer import Level
from core.referee import legal_actions
from core.rules import Rule
from core.table import strangers
from core.table.absence import Appear, Rename
from core.table.catches import Catch
from core.table.clock import PromptShown, Tick
from core.table.endings import Close, End
from core.table.kinds import TableKind
from core.table.lobby import AddComputer, Configure, Deal, DropComputer, Open, Ready
from core.table.moves import Call, Move
from core.table.pause import MakeWay, Pause, Resume
from core.table.reactions import React
from core.table.removal import Kick, Readmit, Removal, Remove
from core.table.results import Ending
from core.table.seating import Leave, LoseReach
from core.table.state import Options, Table
from core.table.teams import ChooseSide
from tests.table.driver import SARA, Driver, actor, join

_NICKNAMES = ("Fox", "Owl", "Bear", "Lion")
_ROUNDS = 250
_ROUNDS_WHEN_CLOSED = 15
_LONGER_THAN_ANY_TABLE_WAITS = 8 * 24 * 60 * 60


class Crowd:
    def __init__(self, seed, between=lambda game: None):
        """`between` is called with the driver before each round."""
        self.random, self.between = Random(f"crowd {seed}"), between
        self.game = Driver(seed=seed, alone=seed % 8 == 7)
        if seed % 27 >= 24:
            self.game.table = Table("table", None, strangers.OPTIONS, kind=TableKind.STRANGERS)
        self.people = range(1, self.random.choice([3, 4, 4, 6, 13]))
        self.unrest = self.random.choice(
            [0.1, 0.3, 1]
        )  # Calm tables finish hands, and restless ones fall apart.

    def choices(self):
        """Each with its weight. One that returns a command has it tried."""
        random, game, table, unrest = self.random, self.game, self.game.table, self.unrest
        anyone, setting_up = random.choice(self.people), 10 if table.in_lobby else 0.2
        someone = actor(anyone, is_admin=random.random() < 0.5)
        may_wait = table.terms.among_strangers and not table.human(anyone)
        return [
            (60 if table.awaited else 0, self.sound_move),
            (3, lambda: Move(anyone, table.step - random.randrange(2), random.choice(["draw", *DECK]))),
            (2, lambda: random.choice(game.steps[-3:]).command if len(game.steps) > 3 else None),
            (2, lambda: Call(anyone)),
            (unrest, lambda: Pause(actor(anyone))),
            (0.1 if table.paused_at is None else 30, lambda: Resume(actor(anyone))),
            (unrest / 10, MakeWay),
            (setting_up / 2, lambda: ChooseSide(anyone, random.randrange(3))),
            (0.3, lambda: Rename(anyone, "Other")),
            (1, lambda: React(anyone, "bravo")),
            (15 if table.on_turn and game.hand.exposed is not None else 1, lambda: Catch(anyone)),
            (1 if table.on_turn else 8, lambda: Ready(anyone, table.step - (random.random() < 0.1))),
            (3, lambda: Appear(anyone, reachable=random.random() < 0.8)),
            (2 * unrest + 3 * setting_up, lambda: join(anyone)),
            (3 * setting_up * may_wait, lambda: strangers.Wait(anyone, _NICKNAMES)),
            (setting_up / 2, lambda: Deal(actor(random.choice([anyone, table.host])))),
            (setting_up / 2, lambda: AddComputer(anyone)),
            (setting_up / 4, lambda: DropComputer(someone)),
            (setting_up / 4, lambda: Configure(someone, self.options())),
            (unrest, lambda: Leave(anyone)),
            (unrest, lambda: LoseReach(anyone)),
            (unrest / 2, lambda: Kick(someone, random.choice([anyone, *table.players]))),
            (unrest / 4, lambda: Readmit(anyone)),
            (unrest, lambda: Remove(anyone, random.choice(list(Removal)))),
            (unrest / 8, lambda: Close(Ending.BY_THE_BOTS_HOST)),
            (unrest / 4, lambda: End(someone)),
            (1, lambda: Tick(tuple(game.outages))),
            (
                2 if table.on_turn else 0,
                lambda: PromptShown(game.view().turn - random.randrange(2), game.now),
            ),
            (15, self.pause),
            (1, self.outage),
        ]

    def play(self):
        """The driver, after a table's whole life: in the end everyone walks away."""
        game, rounds_closed = self.game, 0
        if game.table.terms.among_strangers:
            game.run(strangers.Wait(SARA, _NICKNAMES))
        else:
            game.run(Open(host_sits=self.random.random() < 0.9), Configure(actor(SARA), self.options()))
        for _ in range(_ROUNDS):
            self.between(game)
            weights, choices = zip(*self.choices(), strict=True)
            if command := self.random.choices(choices, weights)[0]():
                game.attempt(command)
            if (rounds_closed := rounds_closed + game.table.closed) > _ROUNDS_WHEN_CLOSED:
                break
        game.wait(_LONGER_THAN_ANY_TABLE_WAITS)
        return game

    def options(self):
        random = self.random
        rules = frozenset(rule for rule in Rule if random.random() < 0.25)
        level = Level.STRONG if random.random() < 0.2 else Level.EASY
        return Options(rules, random.choice([0, 200, 500]), random.choice([0, 30, 90]), level)

    def sound_move(self):
        """By the person on turn or one who jumps in. Mostly a card, so that hands come to an end."""
        table, hand = self.game.table, self.game.hand
        moves = [
            Move(person, table.step, action)
            for person in table.attending
            if (seat := table.play.match.seat_of(person)) is not None
            for action in legal_actions(hand, seat)
            if action not in actions.ANY_TIME
        ]
        cards = [move for move in moves if actions.card_of(move.action)]
        return self.random.choice(cards if cards and self.random.random() < 0.95 else moves)

    def pause(self):
        random = self.random
        self.game.shows_prompts = random.random() > self.unrest / 3
        self.game.wait(random.uniform(0, 130 if random.random() < self.unrest / 2 else 6))

    def outage(self):
        ticking = self.random.random() < 0.5
        self.game.outage(self.random.uniform(7, 60 if ticking else 3000), ticking)
        self.game.wait(self.random.choice([0, 5, 100]))  # A move at once would hide a clock that is wrong.
