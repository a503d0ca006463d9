"""What the stages without a hand in play have in common, as JSON."""

from telegram_bot.screens.content import Action, plain
from telegram_bot.web.buttons import Json, buttons_of


def sheet(stage: str, paragraphs: list[str], rows: list[list[Action]], **drawn: object) -> Json:
    """The page draws `drawn`. The paragraphs say the same to a screen reader."""
    return {
        "stage": stage,
        "paragraphs": texts(paragraphs),
        "buttons": [buttons_of(row) for row in rows if row],
        "sheet": drawn,
    }


def texts(paragraphs: list[str]) -> list[str]:
    return [plain(paragraph) for paragraph in paragraphs if paragraph]


def status(*said: str, until: float | None = None) -> Json | None:
    """What the viewer is waiting for. `until` is by the clock on the wall."""
    return {"text": " ".join(texts(list(said))), "until": until} if any(said) else None


def chair(name: str, *, me: bool, host: bool, computer: bool = False, team: int | None = None) -> Json:
    return {"name": name, "me": me, "host": host, "computer": computer, "team": team}


def step(
    rank: int, side: list[tuple[str, bool]], *, me: bool, score: int | None = None, gain: int = 0
) -> Json:
    """A place on a podium, for one player or for partners: each has a name, and may be a computer."""
    players = [{"name": name, "computer": computer} for name, computer in side]
    return {"rank": rank, "players": players, "me": me, "score": score, "gain": gain}
