"""Saturday's post about a group's week."""

from datetime import date, timedelta
from operator import attrgetter

from core.table.results import ranks
from locales import Words
from telegram_bot.chat.messages.screen import Screen, button, illustrated, screen
from telegram_bot.pictures.subjects import PodiumPicture, Step
from telegram_bot.screens import dates
from telegram_bot.screens.content import lines
from telegram_bot.screens.names import group_title, isolated, told_apart_by_id
from telegram_bot.storage.documents.group import Group, Score

_STEPS, _MOST_HIGHLIGHTS = 3, 3
_HIGHLIGHTS = ("best_hand", "bluffs_exposed", "catches", "hands")  # of a `Score`, the rarest first


def post(t: Words, group: Group, scores: dict[int, Score], saturday: date, bot: str) -> Screen:
    """`saturday` began the week after these scores."""
    names = told_apart_by_id(t, {id: score.name for id, score in scores.items()})
    winners = [id for id, score in scores.items() if score.wins] or list(scores)
    best = sorted(winners, key=lambda id: scores[id].merit, reverse=True)[:_STEPS]
    place = ranks({id: scores[id].merit for id in best})
    steps = tuple(Step(names[id], place[id], scores[id].wins) for id in best)
    paragraphs = [
        t("week", title=group_title(t, group.title)),
        lines(
            *(
                t("week-step", name=t("place", place=s.place, name=isolated(s.name)), count=s.wins)
                for s in steps
            )
        ),
        lines(*_highlights(t, scores, names)[:_MOST_HIGHLIGHTS]),
        t("week-footer", bot=f"\u2068@{bot}\u2069"),
    ]
    new = button(t, t("button-new"), "", 0, "new", style="primary")
    text = screen(t, paragraphs, [[new, button(t, t("button-week-off"), group.id, 0, "weekly/off")]])
    if not group.looks.illustrated:
        return text
    until = t("picture-week-until", date=dates.day(t, saturday - timedelta(1)))
    return illustrated(t, text, PodiumPicture(t.language, group.title, until, steps), [paragraphs])


def _highlights(t: Words, scores: dict[int, Score], names: dict[int, str]) -> list[str]:
    """A figure that several people share singles nobody out. The week's size makes up the number."""
    found = []
    for figure in _HIGHLIGHTS:
        (count, id), *others = sorted(
            ((attrgetter(figure)(score), id) for id, score in scores.items()), reverse=True
        )
        if count and all(other < count for other, _ in others):
            found.append(t(f"week-{figure}", name=isolated(names[id]), count=count))
    found.append(t("week-people", count=len(scores)))
    if len(found) == 1:
        found.append(t("week-points", count=sum(score.points for score in scores.values())))
    return found
