"""A match: who sits where, the deal going round, and the scores. Players are opaque numbers."""

from itertools import chain

from msgspec import Struct

from core import hand as engine
from core.actions import JOIN, LEAVE, Action
from core.events import Event
from core.record import Record, written
from core.referee import objection
from core.rules import MAX_PLAYERS, Reason, Refused, Rule, seating_fault, team_of
from core.state import Hand

ONE_HAND = 0


class Match(Struct, omit_defaults=True):
    """Its methods change it in place, except when they raise `Refused`."""

    target: int  # the points that win, or ONE_HAND
    hand: Hand  # in play, or the last one played
    seats: list[int]  # the player at each seat of that hand, leavers too
    dealt: int  # how many of them were there at the deal
    dealer: int
    scores: dict[int, int]  # of everyone still in the match, seated or waiting
    moves: list[str] = []
    number: int = 1
    earlier_turns: int = 0
    over: bool = False

    @classmethod
    def begin(
        cls, players: list[int], dealer: int, rules: frozenset[Rule], target: int, seed: bytes
    ) -> tuple["Match", list[Event]]:
        if fault := seating_fault(len(players), rules):
            raise Refused(fault)
        hand, events = engine.start(*engine.deal(len(players), seed), dealer, rules, seed)
        return cls(target, hand, players[:], len(players), dealer, dict.fromkeys(players, 0)), events

    @property
    def step(self) -> int:
        """Finished turns. It never restarts, so an old button can be told from a fresh one."""
        return self.earlier_turns + self.hand.turns

    @property
    def playing(self) -> bool:
        return self.hand.winner is None and not self.over

    @property
    def on_turn(self) -> int | None:
        return self.seats[self.hand.turn] if self.playing else None

    @property
    def seated(self) -> list[int]:
        return [self.seats[seat] for seat in self.hand.seats]

    @property
    def hand_winners(self) -> list[int]:
        """Who won the hand: one player, or a team. The first out wins it even after leaving the match."""
        hand = self.hand
        if hand.winner is None:
            return []
        return [self.seats[seat] for seat in hand.places or hand.seats if not hand.opposed(seat, hand.winner)]

    @property
    def leaders(self) -> list[int]:
        """Who wins if the match ends now."""
        if self.hand.walkover or self.target == ONE_HAND:
            return self.hand_winners
        if len(self.scores) == 1:
            return list(self.scores)  # Everyone else left between hands.
        best = max(self.scores.values(), default=0)
        return [player for player, score in self.scores.items() if score == best > 0]

    def seat_of(self, player: int) -> int | None:
        """The seat that this player occupies in the present hand."""
        if player not in self.scores:
            return None
        return next((seat for seat in self.hand.seats if self.seats[seat] == player), None)

    def must_wait(self, player: int) -> bool:
        """Whether a newcomer can't be dealt into the present hand."""
        # Leaving and coming back must not turn a bad hand or a penalty into seven fresh cards.
        return player in self.seats or bool(objection(self.hand, len(self.seats), JOIN))

    def act(self, player: int, action: Action) -> list[Event]:
        if self.over:
            raise Refused(Reason.HAND_OVER)
        if action == JOIN:
            return self._join(player)
        if action == LEAVE:
            return self._leave(player)
        if (seat := self.seat_of(player)) is None:
            raise Refused(Reason.NOT_SEATED)
        return self._play(seat, action)

    def deal_next(self, seed: bytes) -> list[Event]:
        assert not self.playing and not self.over
        ahead = sorted(self.hand.seats, key=lambda seat: seat <= self.dealer)
        seats = self._next_seats()
        self.dealer = seats.index(self.seats[ahead[0]]) if ahead else 0
        self.earlier_turns = self.step + 1
        self.hand, events = engine.start(*engine.deal(len(seats), seed), self.dealer, self.hand.rules, seed)
        self.seats, self.dealt, self.moves = seats, len(seats), []
        self.number += 1
        if Rule.TEAMS in self.hand.rules:  # Newcomers share their partners' score.
            for team in self._teams():
                self.scores.update(dict.fromkeys(team, max(self.scores[player] for player in team)))
        return events

    def record(self, names: list[str]) -> Record:
        """The present hand written down, given a name for each seat."""
        return written(names[: self.dealt], self.dealer, self.hand.rules, self.hand.seed, self.moves[:])

    def _play(self, seat: int, action: Action) -> list[Event]:
        self.hand, events = engine.play(self.hand, seat, action)
        self.moves.append(f"{seat} {action}")
        if self.hand.winner is not None:
            for player in self.scores.keys() & self.hand_winners:
                self.scores[player] += self.hand.points
            self.over = (
                self.hand.walkover or max(self.scores.values()) >= self.target or not self._can_go_on()
            )
        return events

    def _join(self, player: int) -> list[Event]:
        """Seat a newcomer at once if the rules allow, or else at the next hand with room."""
        if player in self.scores:
            raise Refused(Reason.WRONG_SEAT)
        must_wait = self.must_wait(player)
        if must_wait and self.target == ONE_HAND:
            raise Refused(Reason.NO_ROOM_NOW)
        self.scores[player] = 0
        if must_wait:
            return []
        self.seats.append(player)
        return self._play(len(self.seats) - 1, JOIN)

    def _leave(self, player: int) -> list[Event]:
        if player not in self.scores:
            raise Refused(Reason.NOT_SEATED)
        seat = self.seat_of(player)
        del self.scores[player]
        if seat is not None and self.playing and seat not in self.hand.places:
            return self._play(seat, LEAVE)
        if seat is not None:
            self.hand = self.hand.copy()
            self.hand.gone += (seat,)
        self.over = not self.playing and not self._can_go_on()
        return []

    def _can_go_on(self) -> bool:
        if Rule.TEAMS not in self.hand.rules:
            return len(self.scores) > 1
        first, second = self._teams()
        return len(first) == len(second) > 1

    def _teams(self) -> list[list[int]]:
        hand = self.hand
        return [[self.seats[s] for s in hand.seats if team_of(hand.rules, s) == team] for team in (0, 1)]

    def _next_seats(self) -> list[int]:
        staying = self.seated
        waiting = [player for player in self.scores if player not in staying]
        if Rule.TEAMS in self.hand.rules:
            staying = list(chain.from_iterable(zip(*self._teams(), strict=True)))
            del waiting[len(waiting) // 2 * 2 :]
        return (staying + waiting)[:MAX_PLAYERS]
