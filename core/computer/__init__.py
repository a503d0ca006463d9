"""Computer players. They get one seat's view and the public history, and nothing else."""

from core.computer.hints import Hint, Why, hint
from core.computer.player import Level, choose

__all__ = ["Hint", "Level", "Why", "choose", "hint"]
