"""What a table's events make due in which chat."""

from core.actions import ANY_TIME
from core.table import events as told
from core.table.events import TableEvent
from core.table.moves import can_jump_in
from core.table.results import Ending
from telegram_bot.chat import announcements as news
from telegram_bot.chat import schedule
from telegram_bot.chat.delivery.jobs import MENTION, VOTE, Priority
from telegram_bot.chat.messages.hand import MORE
from telegram_bot.games import allowance
from telegram_bot.games.directory import is_unvisited
from telegram_bot.games.presence import PageLeft
from telegram_bot.games.scores import Scored
from telegram_bot.storage.documents.game import SECOND_TAP_WITHIN, Game, HandMessage
from telegram_bot.storage.documents.person import Person
from telegram_bot.storage.unit_of_work import UnitOfWork

_QUICK_MOVES_WAIT = 2.0  # so that several moves share one write
_HAMMERED_LOBBY_WAITS = 12


async def listen(uow: UnitOfWork, game: Game, events: list[TableEvent]) -> None:
    for event in events:
        if isinstance(event, told.ViewsChanged):
            _keep_fingers(uow, game)
            await _redraw(uow, game, event, events)
        else:
            await _update_messages(uow, game, event, events)
            _announce(uow, game, event, events)


def _keep_fingers(uow: UnitOfWork, game: Game) -> None:
    """A quick answer, such as a computer's, can give the turn back before a second tap has landed."""
    for hand in game.display.hands.values():
        if hand.finger and uow.now - hand.finger.at < SECOND_TAP_WITHIN:
            hand.finger = hand.finger._replace(step=game.table.step)


async def _update_messages(uow: UnitOfWork, game: Game, event: TableEvent, events: list[TableEvent]) -> None:
    display = game.display
    _update_mention(uow, game, event)
    match event:
        case told.Opened():
            display.opened_at = uow.now
            schedule.redraw_table(uow, game)
        case told.Seated(person):
            known, earlier = await uow.get(Person, person), display.hands.get(person) or HandMessage()
            display.hands[person] = HandMessage(
                known.language, preferences=known.preferences, group_tap=earlier.group_tap
            )
            schedule.resend_hand(uow, game, person)
            _call_the_host(uow, game, person)
        case told.Unseated(person, out_of_reach=False):
            schedule.redraw_hand(uow, game, person)
        case told.Dealt(number):
            if number > 1 and not display.looks.quiet and not game.table.options.is_slow:
                display.resend_at = uow.now
            for hand in display.hands.values():
                hand.finger, hand.panel = None, ""
            for human in game.table.people:
                schedule.resend_hand(uow, game, human.id, is_called=number == 1)
        case told.TurnBegan(absent):
            for hand in display.hands.values():
                hand.chooser = None
            if (awaited := game.table.awaited) and display.hands[awaited.id].panel == MORE:
                display.hands[awaited.id].panel = ""  # It would hide the picture, and that it is their turn.
            if awaited and _wants_a_new_message(game, awaited.id, absent, events):
                schedule.resend_hand(
                    uow, game, awaited.id, is_called=game.table.options.is_slow or told.Dealt(1) in events
                )
        case told.Moved(player, action) if action not in ANY_TIME and player in display.hands:
            display.hands[player].chooser = None
        case told.Reminded(person, publicly=False):
            display.hands[person].rings, display.hands[person].on_page = True, False
            schedule.resend_hand(uow, game, person, is_called=True)
        case told.Paused() | told.Resumed():
            display.resend_at = display.resend_at if display.looks.quiet else uow.now
            for human in game.table.people:
                display.hands[human.id].panel = ""
                schedule.resend_hand(uow, game, human.id, is_called=isinstance(event, told.Resumed))
        case told.MoveDropped(person):
            schedule.redraw_hand(uow, game, person)
        case told.StoodIn(person):
            display.hands[person].on_page = False
            schedule.resend_hand(uow, game, person, is_called=True)
        case told.Closed(Ending.IDLE) if is_unvisited(game) and game.table.closing and game.table.host:
            if (await uow.get(Person, game.table.host)).reachable:  # Nobody else is told of such a lobby.
                lapsed = news.Stopped(game.table.closing, game.table.step)
                schedule.tell_person(uow, game, game.table.host, "closed", lapsed)
        case told.Closed(why) if display.daily and game.table.host and why is not Ending.REPLACED:
            is_reminded = (await uow.get(Person, game.table.host)).daily.wants_reminders
            schedule.tell_players(uow, game, "closed", news.DailyEnded(is_reminded), Priority.RESULT)
        case PageLeft(person):
            is_awaited = game.table.awaited is game.table.human(person)
            (schedule.resend_hand if is_awaited else schedule.redraw_hand)(uow, game, person)


def _call_the_host(uow: UnitOfWork, game: Game, newcomer: int) -> None:
    """With no group to watch, they may be anywhere when the first friend arrives. They are rung once."""
    table, host = game.table, game.table.human(game.table.host or 0)
    is_waiting = table.terms.has_menu and table.in_lobby
    if is_waiting and host and host.id != newcomer and not game.display.hands[host.id].is_called:
        schedule.resend_hand(uow, game, host.id, is_called=True)


def _update_mention(uow: UnitOfWork, game: Game, event: TableEvent) -> None:
    """The group's message that calls a slow player stays until their turn is over."""
    is_called = isinstance(event, told.Reminded) and event.publicly
    is_over = isinstance(event, told.TurnBegan | told.HandWon | told.Closed | told.StoodIn | told.Paused)
    if game.place and game.place.can_send and (is_called or (is_over and game.display.mentions)):
        game.display.mentions = is_called
        schedule.redraw(uow, game.place.chat, game.id + MENTION)


def _update_vote(uow: UnitOfWork, game: Game) -> None:
    is_open = bool(game.is_open and game.table.play and game.table.play.votes)
    if is_open or game.display.shows_vote:
        game.display.shows_vote = is_open
        for chat in [game.place.chat] if game.place and game.place.can_send else game.display.hands:
            schedule.redraw(uow, chat, game.id + VOTE)


def _wants_a_new_message(game: Game, person: int, absent: bool, events: list[TableEvent]) -> bool:
    """Whether their turn comes as a new message, which rings. Nobody is rung who has only just moved."""
    hand = game.display.hands[person]
    if not absent and any(isinstance(event, told.Moved) and event.player == person for event in events):
        return False
    if hand.buried or hand.on_page or game.table.options.is_slow:
        return True
    always = hand.preferences.always_ring and game.table.terms.is_shared
    return not hand.preferences.ring_less and (absent or hand.rings or always)


def _announce(uow: UnitOfWork, game: Game, event: TableEvent, events: list[TableEvent]) -> None:
    match event:
        case Scored(told.CupTableEnded(), _, badges):
            for person, earned in badges.items():
                schedule.tell_person(uow, game, person, "badges", news.Badges(earned), Priority.RESULT)
        case Scored(told.HandWon() as hand, streaks, badges) if not game.table.terms.is_daily:
            name, result = f"result{hand.result.standings.number}", news.Result(hand.result, streaks, badges)
            schedule.tell_group(uow, game, name, result, Priority.RESULT)
            schedule.tell_players(uow, game, name, result, Priority.RESULT)
        case told.Closed(why) if game.table.closing and _needs_telling(game, events):
            stopped = news.Stopped(game.table.closing, game.table.step)
            if why is not Ending.REMOVED:
                schedule.tell_group(uow, game, "closed", stopped, Priority.RESULT)
            schedule.tell_players(uow, game, "closed", stopped, Priority.RESULT)
        case told.Dealt(number):
            for person in game.people:
                if game.display.hands[person].preferences.fingerprints:
                    schedule.tell_person(
                        uow, game, person, "fingerprint", news.Fingerprint(number), Priority.RESULT
                    )
        case told.WentOutOfReach(person, name):
            schedule.tell_group(
                uow, game, f"lost{person}", news.OutOfReach(person, name, bool(game.table.play))
            )
        case told.Kicked(player, name, by, can_be_told):
            schedule.tell_group(uow, game, f"removed{player}", news.Removed(player, name, by))
            if can_be_told:
                schedule.tell_person(uow, game, player, "kicked", news.YouWereKicked(by))


def _needs_telling(game: Game, events: list[TableEvent]) -> bool:
    """Whether a table's closing gets a message of its own. A result, a cup and a day's hand tell of it."""
    has_result = any(isinstance(event, told.HandWon) for event in events)
    is_forgotten = told.Closed(Ending.FORGOTTEN) in events
    return not (
        has_result or is_forgotten or game.table.cup or game.table.terms.is_daily or is_unvisited(game)
    )


async def _redraw(uow: UnitOfWork, game: Game, changed: told.ViewsChanged, events: list[TableEvent]) -> None:
    table = game.table
    quick = any(isinstance(event, told.Moved) and event.quick for event in events)
    urgent = (changed.actor, table.on_turn and table.on_turn.id)
    for person in changed.people:
        waits = quick and person not in urgent and not can_jump_in(table, person)
        schedule.redraw_hand(uow, game, person, _QUICK_MOVES_WAIT if waits else 0)
    if changed.onlookers:
        _update_vote(uow, game)
        schedule.redraw_table(uow, game, await _table_waits(uow, game, changed.actor, events))


async def _table_waits(uow: UnitOfWork, game: Game, actor: int | None, events: list[TableEvent]) -> float:
    """Someone who keeps changing the lobby sees it follow more slowly, which spares the group's budget."""
    if not game.table.in_lobby or not game.place or actor is None:
        return 0
    # Sitting down is free: to do it again they must get up, which counts.
    is_free = any(isinstance(event, told.Seated | told.Opened) for event in events)
    cost = 0 if is_free else allowance.LOBBY_CHANGE
    chat = allowance.chat_of(game.place)
    has_room = await allowance.take(uow, chat, actor, cost, leaving=allowance.KEPT_FOR_PLAYING)
    return 0 if has_room else _HAMMERED_LOBBY_WAITS
