"""What each message should show, and how urgent that is. Only this module words a screen for delivery."""

import contextlib
from functools import partial

from core.cup.view import view as cup_view
from core.table.moves import can_jump_in
from core.table.view import view
from locales import DEFAULT, words
from telegram_bot.api import links
from telegram_bot.chat.announcements import Announcement, DailyEnded, Invitation
from telegram_bot.chat.delivery.claimed import Claimed
from telegram_bot.chat.delivery.decision import Prompt, Wanted
from telegram_bot.chat.delivery.jobs import INVITATION, MENTION, VOTE, Notice, Priority, game_of
from telegram_bot.chat.delivery.placeholder import Placeholder
from telegram_bot.chat.delivery.subjects import Subjects
from telegram_bot.chat.lesson import position_of
from telegram_bot.chat.messages import cup, daily, guide, inline, menus, mini_app
from telegram_bot.chat.messages import live as screens
from telegram_bot.chat.messages.announcement import announcement, mention, vote
from telegram_bot.chat.messages.lesson import lesson_screen
from telegram_bot.chat.messages.screen import Screen
from telegram_bot.games import presence
from telegram_bot.games.calendar import in_tehran
from telegram_bot.games.directory import find_contest
from telegram_bot.games.timers import shown_job
from telegram_bot.games.views import view_by_the_wall_clock
from telegram_bot.storage.documents.chat import EventSpan, GroupHand, Live
from telegram_bot.storage.documents.game import Contest, CupGame, Game, HandMessage, Lesson
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.documents.place import MAIN_THREAD, Thread
from telegram_bot.storage.port import StoreDown
from telegram_bot.storage.unit_of_work import UnitOfWork

_SLOW_MODE_IS_LIKELY_FOR = 3 * 60 * 60
_LOBBY_STAYS = 180  # It is then posted again, once.
_NIGHT = range(1, 8)  # the hours in which no regular's phone is rung
_STALE_AFTER = 3  # A table that has waited so long ranks with the replies.
_BOARD_IS_STALE_AFTER = 20  # A cup's board only sums its tables up.
_SLOW_UPLOAD, _PICTURE_EVERY = 1, 10  # While uploads take longer, a table gets a new picture this often.


def in_chat(claimed: Claimed, subjects: Subjects, id: str) -> Wanted | None:
    """The live message with this id in a private chat or a group. None if there should be none."""
    subject, live = subjects.get(game_of(id)), claimed.chat.live.get(id) or Live()
    is_private = claimed.address.is_private
    if not isinstance(subject, Contest):
        return _lesson(subject, live) if isinstance(subject, Lesson) else None
    if id.endswith(INVITATION):
        return _invitation(subject, claimed)
    wanted: Wanted | None
    if isinstance(subject, CupGame):
        wanted = (
            _standing(subject, claimed, subjects) if is_private else _board(subject, claimed, subjects, live)
        )
    elif id.endswith(MENTION):
        return _mention(subject, claimed)
    elif id.endswith(VOTE):
        return _vote(subject, claimed)
    else:
        wanted = _hand(subject, claimed, live) if is_private else _table(subject, claimed, live)
    if wanted and (url := claimed.services.settings.mini_app_url):
        _offer_the_page(wanted, claimed, subjects, subject, url)
    return wanted


def on_inline_message(claimed: Claimed, subjects: Subjects, game: Game, live: Live) -> Wanted:
    wanted, services = _table(game, claimed, live), claimed.services
    pictures = claimed.takes_pictures and game.display.looks.illustrated
    wanted.draw = lambda: inline.message(
        view_by_the_wall_clock(services.db.clock, game, None),
        game.display,
        wanted.told.start,
        services.bot.username,
        pictures,
    )
    wanted.comes_down_after = 0
    if (url := services.settings.mini_app_url) and game.is_open:
        _offer_the_page(wanted, claimed, subjects, game, url)
    return wanted


def group_hand(claimed: Claimed, subjects: Subjects, hand: GroupHand) -> Wanted | None:
    """Someone's hand inside the group, for as long as they want one there."""
    game, person = subjects.get(hand.game), hand.person
    if not isinstance(game, Game) or not (human := game.table.human(person)):
        return None
    if not game.display.hands.get(person, HandMessage()).group_tap:
        return None

    def draw() -> Screen | None:
        if game.display.no_group_hands and game.is_open:
            t = words(game.display.language_in(person))
            return menus.in_private(t, "here-withdrawn", _link_to_hand(claimed, game))
        seen = view_by_the_wall_clock(claimed.services.db.clock, game, person)
        return screens.inside_the_group(seen, game.display)

    return Wanted(draw, "group-hand", Priority.PROMPT if game.table.awaited is human else Priority.AWAITED)


def placeholder(claimed: Claimed, subjects: Subjects, hand: GroupHand) -> Placeholder | None:
    """What to post for a tap that asks for a hand inside the group. None if there is no new tap."""
    game = subjects.get(hand.game)
    if not isinstance(game, Game) or not game.is_open:
        return None
    tap = game.display.hands.get(hand.person, HandMessage()).group_tap
    if not tap or tap.id == hand.tap:
        return None
    screen = menus.sentence(words(game.display.language_in(hand.person)), "here-placeholder")
    return Placeholder(screen, _thread(game), tap.id, tap.awaits_answer, _link_to_hand(claimed, game))


def notice(claimed: Claimed, subjects: Subjects, notice: Notice) -> Screen | None:
    """A reply is stored whole, and news is worded now. News of a game that is no longer stored is dropped."""
    if notice.news and isinstance(contest := subjects.get(notice.game), Contest):
        return _announcement(claimed, contest, notice.news, subjects.language)
    return notice.screen


def _announcement(
    claimed: Claimed, contest: Contest, news: Announcement, language: str | None
) -> Screen | None:
    """`language` is the reader's own, for a cup, which doesn't store it."""
    bot, chat, display = claimed.services.bot, claimed.address.chat, contest.display
    reader = chat if claimed.address.is_private else None
    if isinstance(contest, CupGame):
        t = words(language or display.looks.language)
        return cup.announcement(t, news, cup_view(contest.cup, reader), contest)
    t, seen = words(display.language_in(chat)), view(contest.table, reader)
    if isinstance(news, DailyEnded) and display.daily:
        return daily.result_of(t, contest, bot.username, news.is_reminded)
    wants_text = chat in display.hands and display.hands[chat].preferences.text_only
    pictures = display.looks.illustrated and not wants_text
    return announcement(t, news, seen, bot.username, pictures, display.wins)


async def commands(claimed: Claimed) -> list[tuple[str, str]]:
    """A private chat's list of commands, in its person's language."""
    person = await claimed.services.db.transact(lambda uow: uow.get(Person, claimed.address.chat))
    return guide.menu(words(person.language or DEFAULT), True, claimed.services.settings.random_tables)


def _thread(game: Game) -> Thread:
    return game.place.thread if game.place else MAIN_THREAD


def _hand_screen(claimed: Claimed, game: Game, person: int, way_back: str | None) -> Screen | None:
    seen = view_by_the_wall_clock(claimed.services.db.clock, game, person)
    settings, t = claimed.services.settings, words(game.display.language_in(person))
    to_page = mini_app.key(t, settings.mini_app_url, game.id) if settings.mini_app_url else None
    link = (
        links.start(claimed.services.bot.username, links.TABLE, game.venue) if seen.terms.has_link else None
    )
    return screens.in_private(seen, game.display, way_back, to_page, settings.table_pictures, link)


def _link_to_hand(claimed: Claimed, game: Game) -> str:
    return links.start(claimed.services.bot.username, links.HAND, game.id)


def _offer_the_page(wanted: Wanted, claimed: Claimed, subjects: Subjects, subject: Contest, url: str) -> None:
    draw, id, bot = wanted.draw, subject.id, claimed.services.bot
    t = words(subject.display.language_in(claimed.address.chat))
    if claimed.address.is_private:
        wanted.draw = lambda: mini_app.in_private(t, draw(), url, id)
        if isinstance(subject, Game):
            wanted.not_before = presence.chat_waits_until(subject, claimed.address.chat, subjects.pages)
    else:
        wanted.draw = lambda: mini_app.in_group(
            t, draw(), bot.username if bot.bot.has_main_web_app else None, id
        )


def _lesson(lesson: Lesson, live: Live) -> Wanted | None:
    if lesson.paused or lesson.finished:
        return None
    comes_down = live.message and live.resend_at != lesson.hand.resend_at  # Then waiting replies go first.
    return Wanted(
        lambda: lesson_screen(lesson, position_of(lesson)),
        "prompt",
        Priority.AWAITED if comes_down else Priority.PROMPT,
        lesson.hand.resend_at,
        lesson.hand.tapped,
    )


def _hand(game: Game, claimed: Claimed, live: Live) -> Wanted | None:
    if not (human := game.table.human(person := claimed.address.chat)):
        return None
    message = game.display.hands.get(person) or HandMessage()
    tapped = message.tapped
    way_back = links.to_message(game.place.chat, game.place.message) if game.place else None
    draw = partial(_hand_screen, claimed, game, person, way_back)
    is_silent = message.preferences.ring_less and not message.is_called
    if game.table.awaited is human:
        return Wanted(
            draw, "prompt", Priority.PROMPT, message.resend_at, tapped, silent=is_silent, prompt=_prompt(game)
        )
    if game.table.is_paused:  # It may have made way for a cup, whose hand must not be buried.
        return Wanted(draw, "hand", Priority.RESULT, message.resend_at, tapped)
    is_awaited = (
        max(human.seen_at, tapped.at) >= live.written_at
        or live.resend_at != message.resend_at
        or not game.table.on_turn
        or can_jump_in(game.table, person)
        or _has_a_new_reaction(game, live)
    )
    priority = Priority.AWAITED if is_awaited else Priority.BACKGROUND
    is_only_late = bool(game.table.on_turn) and not message.is_called  # as when a page has held it back
    return Wanted(draw, "hand", priority, message.resend_at, tapped, silent=is_silent or is_only_late)


def _has_a_new_reaction(game: Game, live: Live) -> bool:
    """It is worth little once it is late."""
    play = game.table.play
    return bool(play and play.reactions and play.reactions[-1].at > live.written_at)


def _prompt(game: Game) -> Prompt | None:
    """None unless the turn's clock is waiting for this hand to be shown."""
    play = game.table.play
    if not game.table.terms.is_shared or not play or play.clock.shown:
        return None
    return Prompt(play.clock.turn, partial(shown_job, game.id, play))


def _standing(stored: CupGame, claimed: Claimed, subjects: Subjects) -> Wanted:
    display, person = stored.display, claimed.address.chat
    t, message = words(subjects.language or display.looks.language), display.hands.get(person, HandMessage())
    draw = partial(cup.standing, t, cup_view(stored.cup, person), is_leaving=bool(message.panel))
    return Wanted(draw, "cup", Priority.AWAITED, message.resend_at, silent=bool(stored.cup.rounds))


def _board(stored: CupGame, claimed: Claimed, subjects: Subjects, live: Live) -> Wanted:
    display, bot = stored.display, claimed.services.bot.username
    views = {id: view(game.table) for id, game in subjects.cup_tables.items()}
    is_routine = bool(stored.cup.rounds) and claimed.now - live.written_at < _BOARD_IS_STALE_AFTER
    return Wanted(
        partial(cup.board, words(display.looks.language), cup_view(stored.cup), views, display, bot),
        "table",
        Priority.ROUTINE if is_routine else Priority.AWAITED,
        display.resend_at,
        thread=stored.place.thread,
        silent=bool(live.message or stored.cup.rounds or stored.cup.weekly),
        reposts=not display.looks.quiet,
        on_posted=partial(_note_message, claimed, stored.id),
    )


def _mention(game: Game, claimed: Claimed) -> Wanted | None:
    """A new turn gets a new message, since an edit would ring nobody."""
    display, play, human = game.display, game.table.play, game.table.awaited
    if not display.mentions or not play or not human:
        return None
    t, bot = words(display.looks.language), claimed.services.bot.username
    draw = partial(mention, t, view(game.table), human.id, bot, offers_here=not display.no_group_hands)
    return Wanted(draw, "mention", Priority.AWAITED, play.clock.turn, thread=_thread(game))


def _invitation(contest: Contest, claimed: Claimed) -> Wanted | None:
    """It stays until it is used, or its table can no longer be joined."""
    person = claimed.address.chat
    if not (invited := contest.display.invitations.get(person)):
        return None
    news = Invitation(invited.language, invited.why, contest.circle or 0)
    is_night = invited.why == "regular" and in_tehran(claimed.services.db.clock.wall()).hour in _NIGHT
    priority = Priority.AWAITED if invited.why == "rematch" else Priority.BACKGROUND
    return Wanted(
        partial(_announcement, claimed, contest, news, invited.language),
        "invitation",
        priority,
        silent=is_night,
    )


def _vote(game: Game, claimed: Claimed) -> Wanted | None:
    has_left = claimed.address.is_private and not game.table.human(claimed.address.chat)
    if not (seen := view(game.table)).vote or has_left:
        return None
    t, bot = words(game.display.language_in(claimed.address.chat)), claimed.services.bot.username
    draw = partial(vote, t, seen, seen.vote.voters[0], seen.vote.missing, bot)
    return Wanted(draw, "vote", Priority.AWAITED, thread=_thread(game))


def _table(game: Game, claimed: Claimed, live: Live) -> Wanted:
    table, display, looks = game.table, game.display, game.display.looks
    told = live.told
    if table.play and table.on_turn and table.play.logged != told.end:
        told = EventSpan(told.end, table.play.logged)
    pictures, bot = claimed.takes_pictures and looks.illustrated, claimed.services.bot.username
    reposts = not looks.quiet and not table.options.is_slow and not table.is_paused
    stays = table.options.is_slow or claimed.now - claimed.chat.no_sends_until < _SLOW_MODE_IS_LIKELY_FOR
    is_fresh = claimed.now - live.written_at < _STALE_AFTER
    can_wait = table.on_turn and not _has_a_new_reaction(game, live)
    is_on_pages = all(display.hands[id].on_page for id in table.attending)  # Then only onlookers need it.
    is_throttled = can_wait and (
        is_on_pages or (pictures and claimed.calls.photos.upload_time > _SLOW_UPLOAD)
    )
    # Chatter that we never hear of may bury a lobby.
    comes_down = reposts and table.in_lobby and live.posted_at < display.opened_at + _LOBBY_STAYS
    return Wanted(
        lambda: screens.in_group(
            view_by_the_wall_clock(claimed.services.db.clock, game, None),
            display,
            told.start,
            bot,
            pictures,
            stays,
        ),
        "table",
        Priority.ROUTINE if can_wait and is_fresh else Priority.AWAITED,
        display.resend_at,
        told=told,
        thread=_thread(game),
        silent=bool(live.message or table.play),
        reposts=reposts,
        comes_down_after=_LOBBY_STAYS if comes_down else 0,
        not_before=live.written_at + _PICTURE_EVERY if is_throttled else 0,
        on_posted=partial(_note_message, claimed, game.id),
    )


async def _note_message(claimed: Claimed, id: str, message: int) -> None:
    """Stores the table's new message with its game, so that the hands can link to it."""

    async def note(uow: UnitOfWork) -> None:
        if (game := await find_contest(uow, id)) and game.place:
            game.place.message = message

    if links.to_message(claimed.address.chat, message):
        with contextlib.suppress(StoreDown):
            await claimed.services.db.transact(note)
