"""A cup on the page: seats during the sign-up, and then a bracket."""

from core.actions import JOIN
from core.cup.state import MOST_ENTRANTS, CupTable, Stage, qualifiers, sizes
from core.cup.view import CupView
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.screens import cup
from telegram_bot.screens.content import Action, action, plain
from telegram_bot.web.buttons import Json, button_of
from telegram_bot.web.lobby_state import leaving, terms
from telegram_bot.web.sheet_state import chair, sheet, status, step, texts


def of_sign_up(t: Words, public: CupView, viewer: int | None) -> Json:
    content, names, is_in = cup.sign_up(t, public), cup.plain_names(t, public), viewer in public.entrants
    row = [] if is_in else [button_of(action(t, JOIN, "primary"))]
    if public.set_for:
        question = plain(t("ask-start-cup", table=cup.name(t, public)))
        row.append(button_of(Action("deal/now", t("button-deal")), confirm=question))
    else:
        row.append(button_of(action(t, "deal", "success" if is_in and viewer == public.host else None)))
    count = len(public.entrants)
    tables = len(sizes(count))
    return sheet(
        "cup",
        content.paragraphs,
        [],
        headline=texts([*content.paragraphs[:1], t("cup-entrants", count=count, most=MOST_ENTRANTS)]),
        seats={
            "chairs": [chair(names[id], me=id == viewer, host=id == public.host) for id in public.entrants],
            "has_room": count < MOST_ENTRANTS,
            "add": None,
            "drop": None,
            "sides": [],
        },
        terms=terms(t, cup.shown_options(public.options)),
        notes=texts([t("cup-plan", count=tables, qualifiers=qualifiers(tables)) if count > 1 else ""]),
        status=status(t("page-signed-up") if is_in else ""),
    ) | {"buttons": [row], "more": leaving(t, is_in)}


def of_round(t: Words, public: CupView, own: CupView, views: dict[str, TableView], ahead: float) -> Json:
    """`ahead` is by how much the cup's clock is ahead of the one on the wall."""
    standing = cup.standing(t, own)
    is_out = own.viewer and own.has_played(own.viewer) and own.viewer not in own.entrants
    verdict = t("cup-you-are-out") if is_out else ""
    board = cup.board(t, public, views)
    return sheet(
        "cup",
        [*(standing.paragraphs if standing else [verdict]), *board],
        [],
        headline=texts(board[:1]),
        bracket=[*_to_come(t, public), *_played(t, public, own.viewer, views)],
        status=status(
            t("cup-went-through") if standing else t("page-out-of-cup") if is_out else "",
            t("page-break-ends" if public.stage is Stage.BREAK else "page-round-ends"),
            until=public.due_at and public.due_at - ahead,
        ),
    )


def of_ending(t: Words, public: CupView, viewer: int | None, is_first_cup: bool) -> Json:
    paragraphs, names, podium = cup.ending(t, public, is_first_cup), cup.plain_names(t, public), []
    if public.champion is not None:
        finalists = public.tables[0].players if public.is_at_final else ()
        best = [public.champion, *(id for id in finalists if id != public.champion)][:3]
        podium = [step(rank, [(names[id], False)], me=id == viewer) for rank, id in enumerate(best, 1)]
    return sheet(
        "cup",
        paragraphs,
        [],
        headline=texts(paragraphs[:1]),
        podium=podium,
        badges=texts(paragraphs[2:]),
        bracket=_played(t, public, viewer, {}),
        notes=texts(cup.remarks(t, public, public.tables[0])) if podium and public.is_at_final else [],
    )


def _played(t: Words, public: CupView, viewer: int | None, views: dict[str, TableView]) -> list[Json]:
    """The latest round first."""
    names = cup.plain_names(t, public)
    return [
        {
            "title": _round_name(t, number, len(tables)),
            "tables": [
                {
                    "title": t("page-cup-table", number=place) if len(tables) > 1 else "",
                    "playing": table.through is None and public.stage is Stage.ROUND,
                    "players": _players(table, names, viewer, views.get(table.game)),
                    "empty": 0,
                }
                for place, table in enumerate(tables, 1)
            ],
        }
        for number, tables in reversed(list(enumerate(public.rounds, 1)))
    ]


def _players(
    table: CupTable, names: dict[int, str], viewer: int | None, view: TableView | None
) -> list[Json]:
    counts, away = {}, table.outcome.stood_in if table.outcome else []
    if table.through is None and isinstance(view, HandView):
        counts = {view.seats[seat]: count for seat, count in view.hand.counts.items()}
        away = [player.id for player in view.players if player.stood_in]
    return [
        {
            "name": names[id],
            "me": id == viewer,
            "away": id in away,
            "count": counts.get(id),
            "through": None if table.through is None else id in table.through,
        }
        for id in table.players
    ]


def _to_come(t: Words, public: CupView) -> list[Json]:
    """The rounds that follow if nobody withdraws, the final first."""
    rounds: list[Json] = []
    count = len(public.tables)
    while count > 1:
        is_known = public.stage is Stage.BREAK and not rounds
        seats = sizes(len(public.entrants) if is_known else count * qualifiers(count))
        count = len(seats)
        tables = [{"title": "", "playing": False, "players": [], "empty": size} for size in seats]
        rounds.insert(
            0, {"title": _round_name(t, len(public.rounds) + len(rounds) + 1, count), "tables": tables}
        )
    return rounds


def _round_name(t: Words, number: int, tables: int) -> str:
    return t("cup-final") if tables == 1 else t("page-cup-round", number=number)
