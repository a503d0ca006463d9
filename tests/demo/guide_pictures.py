"""Redraws the pictures of the player's guide: `python -m tests.demo.guide_pictures docs`."""

import sys
from pathlib import Path

from core.cards import in_order
from locales import words
from telegram_bot.pictures.draw import draw
from telegram_bot.pictures.subjects import (
    HandPicture,
    Holder,
    Picture,
    PodiumPicture,
    Sitter,
    Step,
    TablePicture,
)

DATES = {"fa": "۴ دی ۱۴۰۵", "en": "4 Dey 1405"}


def pictures(language: str) -> dict[str, Picture]:
    """Sara's turn on a red 5, as she and her group see it, and that group's week."""
    t = words(language)
    sara, mina, ali = t("sample-people").split()
    holders = (Holder(Sitter(sara, 0), 6), Holder(Sitter(mina, 1), 1, called=True), Holder(Sitter(ali, 2), 4))
    cards = tuple(in_order(["R8", "Y2", "G5", "Gskip", "B+2", "W"]))
    steps = (Step(mina, 1, 9), Step(sara, 2, 6), Step(ali, 3, 4))
    return {
        "table": TablePicture(language, "R5", "R", direction=1, turn=0, penalty=0, holders=holders),
        "hand": HandPicture(
            language, "R5", "R", penalty=0, others=holders[1:], cards=cards, playable=("R8", "G5", "W")
        ),
        "podium": PodiumPicture(
            language, t("sample-group"), t("picture-week-until", date=DATES[language]), steps
        ),
    }


if __name__ == "__main__":
    for language in DATES:
        for name, picture in pictures(language).items():
            Path(sys.argv[1], f"{name}.{language}.jpg").write_bytes(draw(picture))
