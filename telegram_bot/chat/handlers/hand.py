"""What only a hand in a chat has: its chooser, its panels, and being sent anew."""

import heapq

from core import actions
from core.rules import Reason
from core.table.absence import Appear
from core.table.denials import Denial, Denied, require_cards
from core.table.moves import objection_to
from core.table.view import BetweenHandsView, HandView, view
from telegram_bot.actions.play import card_named, on_a_hand, own_view, say_why_not
from telegram_bot.chat import schedule
from telegram_bot.chat.messages import menus
from telegram_bot.chat.messages.hand import LEAVING, MORE
from telegram_bot.chat.replies import show
from telegram_bot.chat.request import ChatRequest
from telegram_bot.games.directory import cups_of, games_of
from telegram_bot.screens.hand import choices_for
from telegram_bot.storage.documents.game import Contest, Finger, Game, HandMessage, LastTap, Spot

_NOTED_EVERY = 5  # Taps on one message are noted this often at most, so that they don't hold up real moves.
_MOST_BROUGHT = 3
_OWN_WORDS = ("pick", "why", "back", "return", "open", "gap", "react", "pause")
_KEEP_THE_PANEL = ("open", "why", "gap", actions.UNO, actions.CATCH)


@on_a_hand
async def look(request: ChatRequest, game: Game) -> None:
    """`pick/CARD` and `why/CARD`."""
    id, seen = request.person.id, own_view(request, game)
    if request.head == "pick" and request.step != seen.step:
        raise Denied(Denial.STALE_STEP)
    if look_at_card(request, seen, game.display.hands[id], objection_to(game.table, id, card_named(request))):
        schedule.redraw_hand(request.uow, game, id)


@on_a_hand
async def back(request: ChatRequest, game: Game) -> None:
    """Close the chooser, or take one's seat back from a computer."""
    if request.step == own_view(request, game).step:
        game.display.hands[request.person.id].chooser = None
    schedule.redraw_hand(request.uow, game, request.person.id)


async def open_panel(request: ChatRequest, contest: Contest) -> None:
    """`open/PANEL`, over the cards or an entrant's standing. With no name it closes."""
    id = request.person.id
    if request.argument not in ("", MORE, LEAVING):
        raise Denied(Denial.UNKNOWN_COMMAND)
    if isinstance(contest, Game):
        await _open_under_cards(request, contest)
        return
    if id not in contest.people:
        raise Denied(Denial.NOT_IN_CUP)
    contest.display.hands.setdefault(id, HandMessage()).panel = request.argument
    schedule.redraw(request.uow, id, contest.id)


@on_a_hand
async def _open_under_cards(request: ChatRequest, game: Game) -> None:
    require_cards(game.table, request.person.id)
    game.display.hands[request.person.id].panel = request.argument
    schedule.redraw_hand(request.uow, game, request.person.id)


@on_a_hand
async def gap(request: ChatRequest, game: Game) -> None:
    """A button that only holds a place."""


def has_button_for(word: str) -> bool:
    is_a_move = actions.is_action(word) and word not in (actions.JOIN, actions.LEAVE)
    return is_a_move or word.partition("/")[0] in _OWN_WORDS


def after_a_tap(request: ChatRequest, game: Game) -> None:
    """The hand is drawn again if the tap has changed its layout, or shows that it may be out of date."""
    id = request.person.id
    is_on_a_vote = request.head == "pause" and request.subject_of_button(actions.UNO) is None
    if is_on_a_vote or not game.table.human(id):
        return
    message = game.display.hands[id]
    is_stale = request.answer and request.answer.message in (Denial.STALE_STEP, Denial.ALREADY_COUNTED)
    if closes_panel := bool(message.panel) and request.head not in _KEEP_THE_PANEL:
        message.panel = ""
    if not is_stale:
        note_finger(request, message, game.table.step)
    if (game.table.on_turn and note_tap(request, message)) or is_stale or closes_panel:
        schedule.redraw_hand(request.uow, game, id)


def note_finger(request: ChatRequest, message: HandMessage, step: int) -> None:
    """The next keyboard keeps this place clear. The calls' row always is, and some taps move nothing."""
    markup = request.message.reply_markup if request.message else None
    if not markup or request.head in ("why", "gap"):
        return
    tapped = f"{request.subject}:{request.step}:{request.word}"
    # Twins have the same data, so each may be the one that was tapped.
    places = [
        Spot(row_number, column, len(row))
        for row_number, row in enumerate(reversed(markup.inline_keyboard))
        for column, key in enumerate(row)
        if key.callback_data == tapped and row_number > 0
    ]
    # After a tap among the calls the gaps stay, so that no card moves.
    earlier = message.finger.spots if message.finger and message.finger.step == step else ()
    message.finger = Finger(step, tuple(places) or earlier, request.uow.now)


def look_at_card(request: ChatRequest, seen: HandView, message: HandMessage, reason: Reason | None) -> bool:
    """Open the card's chooser, and return True; or say why it can't be played."""
    if opens := request.head == "pick" and bool(choices_for(seen.hand, request.argument)):
        message.chooser = request.argument
    elif message.chooser and seen.is_my_turn:
        request.say("choose-first")
    else:
        say_why_not(request, seen, reason)
    return opens


def note_tap(request: ChatRequest, message: HandMessage) -> bool:
    """Delivery takes the hand that they tap for the live one. True if this changed anything."""
    if not request.is_private or not request.message:
        return False
    tapped, now = request.message.message_id, request.uow.now
    was_on_page, message.on_page = message.on_page, False
    if is_news := tapped != message.tapped.message or now - message.tapped.at >= _NOTED_EVERY:
        message.tapped = LastTap(tapped, now)
    return is_news or was_on_page


def most_pressing(games: list[Game], person: int) -> set[str]:
    """The ids of the few that are worth a new message: those that wait for them, and then the latest."""

    def urgency(game: Game) -> tuple[bool, float]:
        return game.table.awaited is game.table.human(person), game.table.active_at

    return {game.id for game in heapq.nlargest(_MOST_BROUGHT, games, key=urgency)}


async def bring_hands(request: ChatRequest, only: str | None = None) -> bool:
    """Send this person's hands anew, or only those of one game or cup. False if they have none."""
    uow, id = request.uow, request.person.id
    games = [
        game
        for game in await games_of(uow, request.person)
        if only in (None, game.id, game.table.cup and game.table.cup.cup)
    ]
    pressing = most_pressing(games, id)
    for game in games:
        if game.id not in pressing:
            if id not in game.table.attending:
                await request.run(game, Appear(id))
            continue
        await request.run(game, Appear(id))
        game.display.hands[id].on_page = False
        if isinstance(seen := view(game.table, id), BetweenHandsView):
            await show(request, menus.between_hands(request.t, seen), f"between{game.id}")
        else:
            schedule.resend_hand(uow, game, id)
    cups = [stored for stored in await cups_of(uow, request.person) if only in (None, stored.id)]
    for stored in cups[-_MOST_BROUGHT:]:
        stored.display.hands.setdefault(id, HandMessage()).resend_at = uow.now
        schedule.redraw(uow, id, stored.id)
    return bool(games or cups)
