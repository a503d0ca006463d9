"""A cup: its sign-up, its board, where each entrant stands, and its end."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from core.actions import LEAVE
from core.cup.state import BREAK_LASTS, MOST_ENTRANTS, CupTable, Stage, qualifiers, sizes
from core.cup.view import CupView
from core.rules import Rule
from core.table.results import Ending
from core.table.state import CupOutcome, Options
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.screens import dates
from telegram_bot.screens.content import Action, Content, action, in_lines, lines
from telegram_bot.screens.lobby import summary
from telegram_bot.screens.names import group_title, isolated, told_apart_by_id
from telegram_bot.storage.documents.group import preset_of


def sign_up(t: Words, cup: CupView) -> Content:
    count, host = len(cup.entrants), host_name(t, cup)
    entrants = lines(t("cup-entrants", count=count, most=MOST_ENTRANTS), _listed(t, cup, cup.entrants))
    tables = len(sizes(count))
    plan = t("cup-plan", count=tables, qualifiers=qualifiers(tables)) if count > 1 else ""
    hint = "" if cup.host in (None, *cup.entrants) else t("lobby-host-unseated", name=host)
    paragraphs = [
        lines(t("cup", name=host), _when(t, cup)),
        lines(entrants, hint),
        lines(plan, summary(t, shown_options(cup.options))),
    ]
    return Content(paragraphs, [action(t, "deal", "success")])


def shown_options(options: Options) -> Options:
    """Every cup plays on for places, so that isn't listed as a house rule."""
    return options.with_rule(Rule.PLAY_ON, False) if preset_of(options) == "custom" else options


def board(t: Words, cup: CupView, views: Mapping[str, TableView]) -> list[str]:
    """The paragraphs of a round or its break. `views` has the tables that are playing, by game."""
    heading = t("cup-round", number=len(cup.rounds), count=qualifiers(len(cup.tables)))
    tables = (
        _table(t, cup, number, table, views.get(table.game)) for number, table in enumerate(cup.tables, 1)
    )
    ends = _next_round(t, cup) if cup.stage is Stage.BREAK else t("cup-round-ends", unix=_unix(cup))
    return [heading, *tables, ends]


def standing(t: Words, cup: CupView) -> Content | None:
    """For an entrant, while they have no cards."""
    is_playing = any(cup.viewer in table.players and table.through is None for table in cup.tables)
    if cup.viewer not in cup.entrants or cup.stage is Stage.OVER or is_playing:
        return None
    withdraw = [Action(LEAVE if cup.stage is Stage.SIGN_UP else "open/leaving", t("button-cup-withdraw"))]
    if cup.stage is Stage.SIGN_UP:
        return Content([t("cup-signed-up", title=title(t, cup)), _when(t, cup)], withdraw)
    awaited = [
        t("cup-awaits-table", number=number, names=_listed(t, cup, other.players))
        for number, other in enumerate(cup.tables, 1)
        if other.through is None
    ]
    status = lines(t("cup-awaits"), *awaited) if awaited else _next_round(t, cup)
    return Content([t("cup-you-are-through", title=title(t, cup)), status], withdraw)


def table_result(t: Words, cup: CupView, game: str) -> list[str]:
    table = next(table for tables in cup.rounds for table in tables if table.game == game)
    verdict = t("cup-went-through" if cup.viewer in (table.through or ()) else "cup-you-are-out")
    return [verdict, _ranking(t, cup, table)]


def ending(t: Words, cup: CupView, is_first_cup: bool) -> list[str]:
    names = _names(t, cup)
    if cup.champion is None:
        why = Ending.ENDED if cup.ending is Ending.ENDED_BY_ADMIN else cup.ending
        by = t("an-admin") if cup.stopped_by is None else names[cup.stopped_by]
        return [t("cup-stopped", why=str(why), name=by), *_next_week(t, cup)]
    champion = names[cup.champion]
    return [
        t("cup-champion", name=champion, title=title(t, cup), count=cup.started_with),
        _ranking(t, cup, cup.tables[0]) if cup.is_at_final else "",
        t("badge-earned", name=champion, badge=t("badge-champion")) if is_first_cup else "",
        *_next_week(t, cup),
    ]


def _next_week(t: Words, cup: CupView) -> list[str]:
    return [t("cup-next-week" if cup.has_a_next_week else "cup-stops-repeating")] if cup.is_weekly else []


def title(t: Words, cup: CupView) -> str:
    return group_title(t, cup.title)


def name(t: Words, cup: CupView) -> str:
    return t("cup-name", name=host_name(t, cup))


def host_name(t: Words, cup: CupView) -> str:
    return t("an-admin") if cup.host is None else _names(t, cup)[cup.host]


def _table(t: Words, cup: CupView, number: int, table: CupTable, view: TableView | None) -> str:
    names = _names(t, cup)
    if table.through is not None:
        through, out = table.through, [id for id in table.players if id not in table.through]
        return lines(
            t("cup-table-ended", number=number),
            t("cup-through", names=_listed(t, cup, through)) if through else "",
            t("cup-out", names=_listed(t, cup, out)) if out else "",
        )
    counts = (
        {view.seats[seat]: n for seat, n in view.hand.counts.items()} if isinstance(view, HandView) else {}
    )
    stand_ins = [player.id for player in view.players if player.stood_in] if view else []
    names |= {id: t("computer", name=names[id]) for id in stand_ins}
    held = (
        t("seat-brief" if count else "seat-brief-out", name=names[id], count=count)
        for id, count in counts.items()
    )
    note = t("cup-stand-ins") if stand_ins else ""
    return lines(t("cup-table", number=number), in_lines(t, list(held), 3), note)


def _ranking(t: Words, cup: CupView, table: CupTable) -> str:
    names, through, outcome = _names(t, cup), table.through or (), table.outcome or CupOutcome([], [])
    names |= {id: t("computer", name=names[id]) for id in outcome.stood_in}
    return lines(
        *(
            t("cup-rank-through" if id in through else "cup-rank", rank=rank, name=names[id])
            for rank, id in enumerate(table.players, 1)
        ),
        *remarks(t, cup, table),
    )


def remarks(t: Words, cup: CupView, table: CupTable) -> list[str]:
    """On how a table's places came about. Those that don't apply are empty."""
    names, outcome = _names(t, cup), table.outcome or CupOutcome([], [])
    names |= {id: t("computer", name=names[id]) for id in outcome.stood_in}
    return [
        t("cup-points", name=names[table.players[0]], points=outcome.points) if outcome.points else "",
        t("cup-stand-ins") if outcome.stood_in else "",
        t("cup-on-points") if outcome.on_points else "",
        t("cup-by-lot") if outcome.by_lot else "",
        t("cup-uncounted") if outcome.uncounted else "",
    ]


def plain_names(t: Words, cup: CupView) -> dict[int, str]:
    """Each name as text. Don't change the result: it is shared."""
    return _told_apart(t, tuple(cup.names.items()))[0]


def _names(t: Words, cup: CupView) -> dict[int, str]:
    return dict(_told_apart(t, tuple(cup.names.items()))[1])


@lru_cache(maxsize=64)
def _told_apart(t: Words, given: tuple[tuple[int, str], ...]) -> tuple[dict[int, str], dict[int, str]]:
    """As text, and as HTML."""
    names = told_apart_by_id(t, dict(given))
    return names, {id: isolated(name) for id, name in names.items()}


def _listed(t: Words, cup: CupView, people: Iterable[int]) -> str:
    names = _names(t, cup)
    return in_lines(t, [names[id] for id in people], 4)


def _next_round(t: Words, cup: CupView) -> str:
    return t("cup-next", tables=len(sizes(len(cup.entrants) or 1)), unix=_unix(cup), seconds=BREAK_LASTS)


def _unix(cup: CupView) -> str:
    return str(round(cup.due_at or 0))


def _when(t: Words, cup: CupView) -> str:
    if cup.set_for:
        return lines(
            t("cup-set-for", when=dates.day_and_hour(t, cup.set_for)),
            t("cup-is-weekly") if cup.is_weekly else "",
        )
    return t("cup-for-later") if cup.is_for_later else ""
