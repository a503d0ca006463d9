"""Which faults a run has, and the record of what happened in it."""

import asyncio
import random
from collections import Counter

# For each store call, Telegram call or update that the fault can strike.
CHANCES = {
    "crash": 0.0012,
    "stall": 0.0006,
    "outage": 0.0006,
    "slow store": 0.01,
    "lost store reply": 0.003,
    "slow call": 0.015,
    "502": 0.03,
    "429": 0.02,
    "timeout": 0.015,
    "held call": 0.01,
    "late answer": 0.01,
    "no answer": 0.005,
    "deaf chat": 0.004,
    "odd 400": 0.01,
    "slow upload": 0.1,
    "dropped poll": 0.05,
    "clock step": 0.0002,
    "repeat": 0.2,
    "late": 0.04,
}


class Weather:
    """Each run leaves some faults out and makes others commoner, or the worst would hide the rest."""

    def __init__(self, rng: random.Random):
        self.rng = rng
        self.chances = {fault: chance * rng.choice((0, 1, 1, 3)) for fault, chance in CHANCES.items()}
        self.stormy = False
        self.over = False  # From then on, people only finish what they have begun.
        self.store_down_until = 0.0
        self.clock_errors = {}  # by host
        self.unknown_copies = Counter()  # by chat: writes that arrived, unknown to the bot or out of order
        self.given_up = set()  # chats in which the bot has given up on a write
        self.resumes = Counter()  # by game
        self.struck = []
        self.trace = []
        self.violations = []

    def strikes(self, fault, weight=1.0):
        hit = self.stormy and self.rng.random() < self.chances[fault] * weight
        if hit:
            self.struck.append(fault)
        return hit

    def note(self, event):
        self.trace.append(f"{elapsed():9.4f} {event}")

    def require(self, holds, promise, detail):
        """It doesn't raise, since the bot would catch the exception and carry on."""
        if not holds:
            self.violations.append(f"{promise}: {detail}")
            self.note(f"BROKEN {self.violations[-1]}")


def elapsed():
    return asyncio.get_running_loop().time()
