"""A cup: its sign-up, its board, where each entrant stands, and its news."""

from collections.abc import Iterable, Mapping

from msgspec import structs

from core.actions import JOIN, LEAVE
from core.rules import Rule
from core.table.cup import BREAK_LASTS, MOST_ENTRANTS, Cup, CupTable, Stage, qualifiers, sizes
from core.table.results import Ending
from core.table.view import HandView, TableView
from locales import Words
from telegram_bot.chat import announcements as news
from telegram_bot.chat import links
from telegram_bot.chat.screens import dates
from telegram_bot.chat.screens.lobby import summary
from telegram_bot.chat.screens.names import isolated, shown, told_apart_by_id
from telegram_bot.chat.screens.screen import Button, Screen, button, illustrated, lines, screen
from telegram_bot.pictures.subjects import ChampionPicture
from telegram_bot.storage.documents.game import CupGame
from telegram_bot.storage.documents.group import preset_of


def board(t: Words, stored: CupGame, views: Mapping[str, TableView], bot: str) -> Screen | None:
    """The group's live message. The final is shown as an ordinary table."""
    cup = stored.cup
    if cup.stage is Stage.SIGN_UP:
        return _sign_up(t, stored)
    if cup.stage is Stage.OVER or cup.is_at_final:
        return None
    heading = t("cup-round", number=len(cup.rounds), count=qualifiers(len(cup.tables)))
    tables = (
        _table(t, cup, number, table, views.get(table.game)) for number, table in enumerate(cup.tables, 1)
    )
    if cup.stage is Stage.BREAK:
        return screen(t, [heading, *tables, _next_round(t, cup)])
    here = [] if stored.display.no_group_hands else [_key(t, cup, "button-here", "here")]
    cards = button(t, t("button-my-cards"), url=links.start(bot, links.HAND, cup.id), style="primary")
    return screen(t, [heading, *tables, t("cup-round-ends", unix=str(round(cup.due_at)))], [[cards, *here]])


def standing(t: Words, stored: CupGame, person: int) -> Screen | None:
    """An entrant's live message, while they have no cards."""
    cup, table = stored.cup, stored.cup.table_of(person)
    if person not in cup.entrants or cup.stage is Stage.OVER or (table and table.through is None):
        return None
    rows = [[_key(t, cup, "button-cup-withdraw", LEAVE)]]
    if cup.stage is Stage.SIGN_UP:
        return screen(t, [t("cup-signed-up", title=_title(t, cup)), _when(t, stored)], rows)
    awaited = [
        t("cup-awaits-table", number=number, names=_listed(t, cup, other.players))
        for number, other in enumerate(cup.tables, 1)
        if other.through is None
    ]
    status = lines(t("cup-awaits"), *awaited) if awaited else _next_round(t, cup)
    return screen(t, [t("cup-you-are-through", title=_title(t, cup)), status], rows)


def announcement(t: Words, told: news.Announcement, stored: CupGame, person: int | None) -> Screen | None:
    cup = stored.cup
    match told:
        case news.Invitation(_, link) if cup.stage is Stage.SIGN_UP and person not in cup.entrants:
            text = t("cup-invitation", name=_names(t, cup)[cup.host], title=_title(t, cup))
            join = button(t, t("button-join"), url=link, style="primary")
            return screen(
                t, [text], [[join], [button(t, t("button-notify-off"), stored.group, 0, "notify/off")]]
            )
        case news.CupStartsSoon() if cup.stage is Stage.SIGN_UP:
            return screen(t, [t("cup-starts-soon", title=_title(t, cup))])
        case news.CupTableResult(game):
            table = next(table for tables in cup.rounds for table in tables if table.game == game)
            verdict = t("cup-went-through" if person in (table.through or ()) else "cup-you-are-out")
            return screen(t, [verdict, _ranking(t, cup, table)])
        case news.CupEnded():
            return ending(t, stored, person)
    return None


def _sign_up(t: Words, stored: CupGame) -> Screen:
    cup, count = stored.cup, len(stored.cup.entrants)
    entrants = lines(t("cup-entrants", count=count, most=MOST_ENTRANTS), _listed(t, cup, cup.entrants))
    plan = (
        t("cup-plan", count=len(sizes(count)), qualifiers=qualifiers(len(sizes(count)))) if count > 1 else ""
    )
    rows = [
        [_key(t, cup, "button-join", JOIN, "primary"), _key(t, cup, "button-leave", LEAVE)],
        [_key(t, cup, "button-cup-when", "when/"), _key(t, cup, "button-deal", "deal", "success")],
    ]
    heading = t("cup", name=_names(t, cup)[cup.host])
    options = cup.options
    if preset_of(options) == "custom":  # Every cup plays on for places, and its plan says what that means.
        options = structs.replace(options, rules=options.rules - {Rule.PLAY_ON})
    hint = "" if cup.host in cup.entrants else t("lobby-host-unseated", name=_names(t, cup)[cup.host])
    return screen(
        t, [lines(heading, _when(t, stored)), lines(entrants, hint), lines(plan, summary(t, options))], rows
    )


def _table(t: Words, cup: Cup, number: int, table: CupTable, view: TableView | None) -> str:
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
    return lines(t("cup-table", number=number), t("list-comma").join(held), note)


def ending(t: Words, stored: CupGame, person: int | None) -> Screen:
    cup, names = stored.cup, _names(t, stored.cup)
    if cup.champion is None:
        why = stored.ending if stored.ending in (Ending.ENDED, Ending.IDLE, Ending.DESERTED) else "other"
        return screen(t, [t("cup-stopped", why=str(why), name=shown(t, stored.stopped_by))])
    badge = (
        t("badge-earned", name=names[cup.champion], badge=t("badge-champion")) if stored.is_first_cup else ""
    )
    heading = t("cup-champion", name=names[cup.champion], title=_title(t, cup), count=cup.started_with)
    paragraphs = [heading, _ranking(t, cup, cup.tables[0]) if cup.is_at_final else "", badge]
    text = screen(
        t, paragraphs, [] if person else [[button(t, t("button-again"), "", 0, "again", style="success")]]
    )
    if not stored.display.looks.illustrated or person not in (None, cup.champion):
        return text
    plain = told_apart_by_id(t, cup.names)
    others = [plain[id] for id in cup.tables[0].players if id != cup.champion and cup.is_at_final]
    date = dates.day_at(t, stored.ended_at)
    picture = ChampionPicture(
        t.language, plain[cup.champion], cup.title, cup.started_with, date, tuple(others[:3])
    )
    return illustrated(t, text, picture, [paragraphs])


def _ranking(t: Words, cup: Cup, table: CupTable) -> str:
    names, through = _names(t, cup), table.through or ()
    return lines(
        *(
            t("cup-rank-through" if id in through else "cup-rank", rank=rank, name=names[id])
            for rank, id in enumerate(table.players, 1)
        )
    )


def _next_round(t: Words, cup: Cup) -> str:
    return t(
        "cup-next",
        tables=len(sizes(len(cup.entrants) or 1)),
        unix=str(round(cup.due_at)),
        seconds=BREAK_LASTS,
    )


def _when(t: Words, stored: CupGame) -> str:
    return t("cup-set-for", when=dates.day_and_hour(t, stored.set_for)) if stored.set_for else ""


def _names(t: Words, cup: Cup) -> dict[int, str]:
    return {id: isolated(name) for id, name in told_apart_by_id(t, cup.names).items()}


def _listed(t: Words, cup: Cup, people: Iterable[int]) -> str:
    names = _names(t, cup)
    return t("list-comma").join(names[id] for id in people)


def _title(t: Words, cup: Cup) -> str:
    return isolated(cup.title) if cup.title else t("title-nameless")


def _key(t: Words, cup: Cup, label: str, word: str, style: str | None = None) -> Button:
    return button(t, t(label), cup.id, 0, word, style=style)
