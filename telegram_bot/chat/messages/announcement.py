"""The words for a game's one-off news."""

from collections.abc import Mapping, Sequence

from core.actions import JOIN
from core.table.view import ClosedView, HandView, LobbyView, PausedView, TableView
from locales import Words, words
from telegram_bot.api import links
from telegram_bot.chat import announcements as news
from telegram_bot.chat.messages.menus import sentence
from telegram_bot.chat.messages.result import next_step, result, stopped
from telegram_bot.chat.messages.screen import Button, Screen, button, buttons, screen
from telegram_bot.screens import pause
from telegram_bot.screens.content import action, lines
from telegram_bot.screens.names import (
    group_title,
    host_of,
    name_for_viewer,
    names_of,
    remover,
    shown,
    table_name,
    title_of,
)
from telegram_bot.screens.result import badge_lines
from telegram_bot.screens.table import fingerprint

_INVITATIONS = {"rematch": "invitation-rematch", "regular": "invitation-regular"}


def announcement(
    t: Words,
    told: news.Announcement,
    table: TableView,
    bot: str,
    pictures: bool,
    wins: Mapping[int, int] = {},
) -> Screen | None:
    match told:
        case news.Result(hand, streaks, badges):
            return result(t, table, hand, streaks, pictures, badges, wins, next_step(t, table, bot))
        case news.Badges(earned):
            return screen(t, [lines(*badge_lines(t, names_of(t, table)[table.viewer or 0], earned))])
        case news.AsksForVotes(person, missing, to_resume) if isinstance(table, PausedView) == to_resume:
            return vote(t, table, person, missing, bot)
        case news.Stopped():
            return stopped(t, table, told, wins, next_step(t, table, bot))
        case news.Fingerprint(number):  # Once the hand is over, it would prove nothing.
            if not isinstance(table, HandView) or table.number != number:
                return None
            return screen(t, [fingerprint(t, table)])
        case news.Removed(player, name, by):
            whom = names_of(t, table).get(player) or (shown(t, name) if name else t("a-computer"))
            return _about(t, table, t("event-removed", name=whom, other=remover(t, by)))
        case news.OutOfReach(person, name, dealt):
            text = t("out-of-reach" if dealt else "out-of-reach-lobby", name=_mention(t, table, person, name))
            return _about(t, table, text, _way_to_cards(t, table, bot) if dealt else [])
        case news.YouWereKicked(by):
            return sentence(t, "you-were-kicked", name=remover(t, by), title=title_of(t, table))
        case news.GroupIsMuted():
            return sentence(t, "group-is-muted", title=group_title(t, table.title))
        case news.CupIsComing() if not isinstance(table, PausedView | ClosedView):
            return sentence(
                t,
                "cup-is-coming",
                title=name_for_viewer(t, table),
                dealt=int(not isinstance(table, LobbyView)),
            )
        case news.Invitation() if isinstance(table, LobbyView | HandView):
            return _invitation(words(told.language) if told.language else t, told, table)
    return None


def _invitation(t: Words, told: news.Invitation, table: TableView) -> Screen | None:
    if table.is_seated(table.viewer):
        return None
    message = (
        _INVITATIONS.get(told.why, "invitation") if table.terms.in_group else "invitation-rematch-no-group"
    )
    text = t(message, name=host_of(t, table), title=group_title(t, table.title))
    wishes = ("always", "off") if told.why == "once" else ("off",)
    rows = [
        buttons(t, table.id, table.step, [action(t, JOIN, "primary")]),
        [button(t, t(f"button-notify-{wish}"), told.group, 0, f"notify/{wish}") for wish in wishes],
    ]
    return screen(t, [text], rows)


def mention(t: Words, table: TableView, person: int, bot: str, offers_here: bool) -> Screen:
    (cards,), here = (
        _way_to_cards(t, table, bot),
        buttons(t, table.id, 0, [action(t, "here")] if offers_here else []),
    )
    return _about(t, table, t("mention", name=_mention(t, table, person)), [[*cards, *here]])


def vote(t: Words, table: TableView, person: int, missing: int, bot: str) -> Screen:
    """Its last row arrives where the table's «مچ بگیر!» was, so that one is harmless."""
    content = pause.vote(t, table, person, missing)
    rows = [buttons(t, table.id, 0, content.actions), *_way_to_cards(t, table, bot)]
    return screen(t, content.paragraphs, rows)


def _about(t: Words, table: TableView, text: str, rows: Sequence[Sequence[Button]] = ()) -> Screen:
    """A sentence for the group, under the name of its table."""
    return screen(t, [lines(t("result-title", title=table_name(t, table)), text)], rows)


def mentioned(person: int, name: str) -> str:
    return f'<a href="tg://user?id={person}">{name}</a>'


def _mention(t: Words, table: TableView, person: int, name: str = "") -> str:
    return mentioned(person, names_of(t, table).get(person) or shown(t, name))


def _way_to_cards(t: Words, table: TableView, bot: str) -> list[list[Button]]:
    return [[button(t, t("button-my-cards"), url=links.start(bot, links.HAND, table.id))]]
