"""The messages that end a hand or a game."""

from collections.abc import Mapping, Sequence

from core.actions import JOIN
from core.table.results import Ending, HandResult
from core.table.view import TableView
from locales import Words
from telegram_bot.chat.announcements import Stopped
from telegram_bot.chat.messages import ways
from telegram_bot.chat.messages.pictures import result_picture
from telegram_bot.chat.messages.screen import Button, Screen, buttons, illustrated, screen
from telegram_bot.screens import result as screens
from telegram_bot.screens.content import Action, action

_CAPTION_LINES = 10
_LEFTOVERS_UP_TO = 4  # players. With more, their cards push the winner off a phone's screen.


def result(
    t: Words,
    view: TableView,
    hand: HandResult,
    streaks: dict[int, int],
    pictures: bool,
    badges: Mapping[int, list[str]] = {},
    wins: Mapping[int, int] = {},
    next_step: Sequence[Button] = (),
) -> Screen:
    """`next_step` is offered if the game is over."""
    is_a_copy = view.viewer is not None and view.terms.in_group  # of what the group gets
    own_badges = {id: new for id, new in badges.items() if id == view.viewer}
    told, match = (
        screens.result(t, view, hand, streaks, own_badges if is_a_copy else badges, wins),
        hand.standings,
    )
    if is_a_copy and len(hand.holdings) > _LEFTOVERS_UP_TO:
        told = told._replace(leftovers="")
    text = screen(t, told, onward(t, view, match.step, match.number, match.over, next_step))
    # One picture is enough to forward; ten more would hold up the next hand.
    if hand.walkover or not hand.winners or not pictures or is_a_copy:
        return text
    captions = [[screens.brief(t, view, hand, told, _CAPTION_LINES)], [told.heading, told.ending]]
    return illustrated(t, text, result_picture(t, view, hand), captions)


def stopped(
    t: Words, view: TableView, news: Stopped, wins: Mapping[int, int] = {}, next_step: Sequence[Button] = ()
) -> Screen:
    match, paragraphs = news.closing.standings, screens.stopped(t, view, news.closing, wins)
    if news.closing.why in (Ending.REMOVED, Ending.REPLACED):
        return screen(t, paragraphs)
    return screen(
        t,
        paragraphs,
        onward(t, view, news.step, match.number if match else None, True, next_step),
    )


def next_step(t: Words, view: TableView, bot: str) -> list[Button]:
    """Beside the rematch. In private, those who play with friends and have no group are offered one."""
    if view.viewer is None:
        return buttons(t, view.id, view.step, [Action("notify/once", t("button-notify"))])
    return [
        ways.in_a_group(t, bot) if view.terms.has_menu else ways.with_friends(t, "button-invite-a-friend")
    ]


def onward(
    t: Words, view: TableView, step: int, number: int | None, over: bool, next_step: Sequence[Button] = ()
) -> list[Sequence[Button]]:
    """The buttons after the hand of that number, or after a lobby."""

    def keys(*offered: Action) -> list[Button]:
        return buttons(t, view.id, step, offered)

    go_on = keys(screens.onward(t, over) if number else Action("again", t("button-reopen"), "success"))
    record = keys(Action(f"record/{number}", t("button-record"))) if number else []
    if over and number and next_step:  # A second tap on a hand's last move lands on the upper row.
        return [record, [*go_on, *next_step]]
    menu = keys(action(t, "menu")) if view.terms.has_menu and view.viewer and not over else []
    return [menu, [*go_on, *record], [] if over or view.viewer else keys(action(t, JOIN))]
