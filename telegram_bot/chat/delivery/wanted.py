"""What a game's or a lesson's live message should be in one chat, and how urgent that is."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from core.table.moves import can_jump_in
from core.table.view import view
from locales import words
from telegram_bot.chat import links
from telegram_bot.chat.delivery.jobs import MENTION, Priority
from telegram_bot.chat.delivery.outgoing import ClaimedChat
from telegram_bot.chat.lesson import position_of
from telegram_bot.chat.screens import cup, mini_app
from telegram_bot.chat.screens import live as screens
from telegram_bot.chat.screens.announcement import mention
from telegram_bot.chat.screens.lesson import lesson_screen
from telegram_bot.chat.screens.screen import Screen
from telegram_bot.chat.views import hand_of, view_by_the_wall_clock
from telegram_bot.storage.documents.chat import Live
from telegram_bot.storage.documents.game import CupGame, Game, HandMessage, Lesson

_SLOW_MODE_IS_LIKELY_FOR = 3 * 60 * 60
_LOBBY_STAYS = 180  # and then twice as long each time
_STALE_AFTER = 20  # A table that has waited so long ranks with the replies.
_SLOW_UPLOAD, _PICTURE_EVERY = 1, 10  # While uploads take longer, a table gets a new picture this often.


@dataclass
class Wanted:
    draw: Callable[[], Screen | None]  # None if the message has no place in this chat now
    label: str
    priority: Priority
    resend_at: float
    tapped: tuple[int, float] = (0, 0)
    told: tuple[int, int] = (0, 0)
    thread: int | None = None
    silent: bool = False
    reposts: bool = False  # when chatter may have buried it
    comes_down_after: float = 0  # so many seconds, even with no change
    not_before: float = 0
    prompts: Game | None = None  # whose clock waits for this


def wanted_in(claimed: ClaimedChat, id: str, subject: Game | CupGame | Lesson, live: Live) -> Wanted | None:
    if isinstance(subject, Lesson):
        return _lesson(subject)
    if isinstance(subject, CupGame):
        wanted: Wanted | None = _cup(subject, claimed, live)
    elif id.endswith(MENTION):
        return _mention(subject, claimed)
    else:
        wanted = _hand(subject, claimed, live) if claimed.private else _table(subject, claimed, live)
    if wanted and (url := claimed.services.settings.mini_app_url):
        _offer_the_page(wanted, claimed, subject, url)
    return wanted


def _offer_the_page(wanted: Wanted, claimed: ClaimedChat, subject: Game | CupGame, url: str) -> None:
    draw, id, bot = wanted.draw, subject.id, claimed.services.bot
    t = words(subject.display.language_in(claimed.chat.id))
    if claimed.private:
        wanted.draw = lambda: mini_app.in_private(t, draw(), url, id)
        wanted.not_before = claimed.pages.get(id, 0)
    else:
        wanted.draw = lambda: mini_app.in_group(
            t, draw(), bot.username if bot.bot.has_main_web_app else None, id
        )


def _lesson(lesson: Lesson) -> Wanted | None:
    if lesson.paused or lesson.finished:
        return None
    hand = lesson.hand
    return Wanted(
        lambda: lesson_screen(lesson, position_of(lesson)),
        "prompt",
        Priority.PROMPT,
        hand.resend_at,
        hand.tapped,
    )


def _hand(game: Game, claimed: ClaimedChat, live: Live) -> Wanted | None:
    if not (human := game.table.human(person := claimed.chat.id)):
        return None
    message = game.display.hands.get(person) or HandMessage()

    draw = partial(
        hand_of, claimed.services, game, person, links.to_message(game.display.chat, game.display.message)
    )
    if game.table.awaited is human:
        return Wanted(draw, "prompt", Priority.PROMPT, message.resend_at, message.tapped, prompts=game)
    is_awaited = (
        max(human.seen_at, message.tapped[1]) >= live.written_at
        or live.resend_at != message.resend_at
        or not game.table.on_turn
        or can_jump_in(game.table, person)
    )
    priority = Priority.AWAITED if is_awaited else Priority.BACKGROUND
    return Wanted(draw, "hand", priority, message.resend_at, message.tapped)


def _cup(stored: CupGame, claimed: ClaimedChat, live: Live) -> Wanted:
    display, bot = stored.display, claimed.services.bot.username
    if claimed.private:
        t = words(claimed.language or display.looks.language)
        draw = partial(cup.standing, t, stored, claimed.chat.id)
        resend_at = display.hands.get(claimed.chat.id, HandMessage()).resend_at
        return Wanted(draw, "cup", Priority.AWAITED, resend_at, silent=bool(stored.cup.rounds))
    views = {id: view(game.table) for id, game in claimed.cup_tables.items()}
    is_routine = bool(stored.cup.rounds) and claimed.now - live.written_at < _STALE_AFTER
    return Wanted(
        partial(cup.board, words(display.looks.language), stored, views, bot),
        "table",
        Priority.ROUTINE if is_routine else Priority.AWAITED,
        display.resend_at,
        thread=display.thread,
        silent=bool(live.message or stored.cup.rounds),
        reposts=not display.looks.quiet,
    )


def _mention(game: Game, claimed: ClaimedChat) -> Wanted | None:
    """A new turn gets a new message, since an edit would ring nobody."""
    display, play, human = game.display, game.table.play, game.table.awaited
    if not display.mentions or not play or not human:
        return None
    t, bot = words(display.looks.language), claimed.services.bot.username
    draw = partial(mention, t, view(game.table), human.id, bot)
    return Wanted(draw, "mention", Priority.AWAITED, play.clock.turn, thread=display.thread)


def _table(game: Game, claimed: ClaimedChat, live: Live) -> Wanted:
    table, display, looks = game.table, game.display, game.display.looks
    logged = table.play.logged if table.play and table.on_turn else live.told[1]
    told = live.told if logged == live.told[1] else (live.told[1], logged)
    pictures, bot = claimed.takes_pictures and looks.illustrated, claimed.services.bot.username
    reposts = not looks.quiet and not table.options.is_slow and not table.is_paused
    stays = table.options.is_slow or claimed.now - claimed.chat.no_sends_until < _SLOW_MODE_IS_LIKELY_FOR
    is_routine = table.on_turn and claimed.now - live.written_at < _STALE_AFTER
    is_on_pages = all(display.hands[id].on_page for id in table.attending)  # Then only onlookers need it.
    is_slow = is_routine and (is_on_pages or (pictures and claimed.calls.photos.upload_time > _SLOW_UPLOAD))
    return Wanted(
        lambda: screens.in_group(
            view_by_the_wall_clock(claimed.services, game, None), display, told[0], bot, pictures, stays
        ),
        "table",
        Priority.ROUTINE if is_routine else Priority.AWAITED,
        display.resend_at,
        told=told,
        thread=display.thread,
        silent=bool(live.message or table.play),
        reposts=reposts,
        comes_down_after=max(_LOBBY_STAYS, live.posted_at - display.chosen_at)
        if reposts and table.in_lobby
        else 0,
        not_before=live.written_at + _PICTURE_EVERY if is_slow else 0,
    )
