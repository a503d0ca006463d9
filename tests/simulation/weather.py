"""Which faults a run has, and when they strike."""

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
    "unanswered result": 0.2,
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
        self.over = False  # Until the next storm, people only finish what they have begun.
        self.store_down_until = 0.0
        self.clock_errors = {}  # by host
        self.deaf_chats = set()  # whose writes all arrive, and all seem to fail
        self.resumes = Counter()  # by game
        self.struck = dict.fromkeys(CHANCES, 0)

    def strikes(self, fault, weight=1.0):
        hit = self.stormy and self.rng.random() < self.chances[fault] * weight
        if hit:
            self.struck[fault] += 1
        return hit

    def end_storm(self):
        self.stormy, self.over = False, True
        self.deaf_chats.clear()
