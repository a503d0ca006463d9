"""The job that wakes a table or a cup."""

from telegram_bot.storage.port import Job

LANE = "timer"


def tick_job(game: str, at: float) -> Job:
    return Job(f"{LANE}:{game}", "tick", at)
