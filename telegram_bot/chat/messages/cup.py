"""A cup's messages: the group's board, an entrant's standing, and its news."""

from collections.abc import Mapping

from core.actions import LEAVE
from core.cup.state import Stage
from core.cup.view import CupView
from core.table.view import TableView
from locales import Words
from telegram_bot.api import links
from telegram_bot.chat import announcements as news
from telegram_bot.chat.messages import ways
from telegram_bot.chat.messages.announcement import mentioned
from telegram_bot.chat.messages.menus import sentence
from telegram_bot.chat.messages.screen import Button, Screen, button, buttons, illustrated, screen
from telegram_bot.pictures.subjects import ChampionPicture
from telegram_bot.screens import cup as screens
from telegram_bot.screens import dates
from telegram_bot.screens.content import Action, action, lines, switch
from telegram_bot.screens.lobby import seat_actions
from telegram_bot.screens.names import shown, told_apart_by_id
from telegram_bot.storage.documents.game import CupGame, Display


def board(
    t: Words, cup: CupView, views: Mapping[str, TableView], display: Display, bot: str
) -> Screen | None:
    """The group's live message. The final is shown as an ordinary table."""
    if cup.stage is Stage.SIGN_UP:
        content = screens.sign_up(t, cup)
        weekly = Action(
            f"when/weekly/{int(not cup.is_weekly)}", switch(t("button-cup-weekly"), cup.is_weekly)
        )
        rows = [
            [weekly] if cup.set_for else [],
            seat_actions(t),
            [
                Action("when/", t("button-cup-move" if cup.set_for else "button-cup-when")),
                action(t, "settings"),
            ],
            content.actions,
        ]
        return screen(t, content.paragraphs, [buttons(t, cup.id, 0, row) for row in rows])
    if cup.stage is Stage.OVER or cup.is_at_final:
        return None
    cards = button(t, t("button-my-cards"), url=links.start(bot, links.HAND, cup.id), style="primary")
    here = buttons(t, cup.id, 0, [] if display.no_group_hands else [action(t, "here")])
    return screen(t, screens.board(t, cup, views), [[cards, *here]] if cup.stage is Stage.ROUND else [])


def standing(t: Words, cup: CupView, is_leaving: bool = False) -> Screen | None:
    if not (content := screens.standing(t, cup)):
        return None
    if not is_leaving:
        return screen(t, content.paragraphs, [buttons(t, cup.id, 0, content.actions)])
    # Staying is where the finger was.
    rows = [[Action(LEAVE, t("button-withdraw-yes"), "danger")], [Action("open/", t("button-leave-no"))]]
    return screen(t, [*content.paragraphs, t("ask-leave-cup")], [buttons(t, cup.id, 0, row) for row in rows])


def announcement(t: Words, told: news.Announcement, cup: CupView, stored: CupGame) -> Screen | None:
    title = screens.title(t, cup)
    match told:
        case news.Invitation(group=group) if cup.stage is Stage.SIGN_UP and cup.viewer not in cup.entrants:
            join = button(t, t("button-join"), cup.id, 0, "join", style="primary")
            never = button(t, t("button-notify-off"), group, 0, "notify/off")
            return screen(
                t, [t("cup-invitation", name=screens.host_name(t, cup), title=title)], [[join], [never]]
            )
        case news.CupStartsSoon() if cup.stage is Stage.SIGN_UP:
            return sentence(t, "cup-starts-soon", title=title)
        case news.CupTableResult(game):
            paragraphs = [_heading(t, cup), *screens.table_result(t, cup, game)]
            is_out = cup.viewer is not None and cup.viewer not in cup.entrants
            return screen(t, paragraphs, [_record(t, game), _ways_on(t, stored) if is_out else []])
        case news.CupHourChanged(was_missed=True) if cup.stage is Stage.SIGN_UP and not cup.set_for:
            return sentence(t, "cup-missed", title=title)
        case news.CupHourChanged() if cup.stage is Stage.SIGN_UP and cup.set_for:
            return sentence(t, "cup-moved", title=title, when=dates.day_and_hour(t, cup.set_for))
        case news.YouWereKicked():
            return sentence(t, "cup-you-were-removed", title=title)
        case news.OutOfReach(person, name):
            return sentence(t, "out-of-reach-lobby", name=mentioned(person, shown(t, name)))
        case news.CupEnded():
            return _ending(t, cup, stored)
    return None


def _heading(t: Words, cup: CupView) -> str:
    """In private it names the group too."""
    name = screens.name(t, cup)
    if cup.viewer is not None:
        name = t("table-title", table=name, group=screens.title(t, cup))
    return t("result-title", title=name)


def _record(t: Words, game: str) -> list[Button]:
    return buttons(t, game, 0, [Action("record/1", t("button-record"))])


def _ways_on(t: Words, stored: CupGame) -> list[Button]:
    """For someone who is out: to watch the rest, or to play something else."""
    link = links.to_message(stored.place.chat, stored.place.message)
    return [*([button(t, t("button-to-group"), url=link)] if link else []), ways.daily(t)]


def _ending(t: Words, cup: CupView, stored: CupGame) -> Screen:
    paragraphs = screens.ending(t, cup, stored.is_first_cup)
    record = _record(t, cup.tables[0].game) if cup.is_at_final else []
    if cup.champion is None:
        return screen(t, [lines(_heading(t, cup), *paragraphs)], [record])
    again = buttons(t, "", 0, [] if cup.viewer else [action(t, "again", "success")])
    text = screen(t, paragraphs, [[*again, *record]])
    if not stored.display.looks.illustrated or cup.viewer not in (None, cup.champion):
        return text
    names = told_apart_by_id(t, cup.names)
    others = [names[id] for id in cup.tables[0].players if id != cup.champion and cup.is_at_final]
    date = dates.day_at(t, stored.ended_at)
    picture = ChampionPicture(
        t.language, names[cup.champion], cup.title, cup.started_with, date, tuple(others[:3])
    )
    return illustrated(t, text, picture, [paragraphs])
