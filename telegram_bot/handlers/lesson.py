"""/learn: a game of its own in the private chat, which follows a script and counts for nothing."""

from core import actions
from core.hand import start
from core.match import ONE_HAND, Match
from core.referee import objection
from core.shuffle import SEED_BYTES
from telegram_bot import links
from telegram_bot.course import PARTS
from telegram_bot.documents.game import Game, Lesson, Player
from telegram_bot.documents.group import Options
from telegram_bot.handlers import due, flow, play
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens import lesson as screens
from telegram_bot.screens import menus
from telegram_bot.screens.advice import move_name
from telegram_bot.typed import fold

_LOOKING = {"pick": play.pick, "why": play.why, "back": play.back}


def id_for(person: int) -> str:
    return f"L{person}"


async def is_on_screen(ask: Ask) -> bool:
    game = await ask.change.find(Game, id_for(ask.person.id)) if ask.is_private else None
    return bool(game and game.lesson and not game.lesson.paused and not game.closed)


async def learn(ask: Ask) -> None:
    """Start the lesson, or go on from where it was left."""
    if not ask.is_private:
        await ask.show(menus.in_private(ask.t, "lesson-in-private", links.start(ask.bot, links.LEARN)))
        return
    id, t = ask.person.id, ask.t
    game = await ask.change.find(Game, id_for(id))
    if not game or game.closed:
        step = game.step if game else 0
        game = ask.change.add(Game(id_for(id), id, id, id, Options(timer=0), title=t("lesson-title")))
        _, *others = t("sample-people").split()
        name = t("lesson-namesake", name=ask.name) if fold(ask.name) in others else ask.name
        players = [Player(id, name), *(Player(-seat, name) for seat, name in enumerate(others, 1))]
        game.players = {player.id: player for player in players}
        _lay_out(game, 0, step)
    assert game.lesson
    game.lesson.paused, game.players[id].language = False, t.language
    due.hand_anew(ask.change, game, game.players[id])


async def tap(ask: Ask, game: Game) -> None:
    player, lesson, match = ask.seat_in(game), game.lesson, game.match
    assert lesson and match
    script, head = PARTS[lesson.part].script, ask.word.partition("/")[0]
    due.hand(ask.change, game, player)
    if game.closed or ask.step != game.step:
        await ask.say("old-screen")
    elif ask.word == "lesson/pause":
        lesson.paused = True
        await ask.show(menus.sentence(ask.t, "lesson-paused", learn=ask.command("learn")), "lesson")
    elif len(match.moves) == len(script):
        await (_go_on(ask, game, lesson) if ask.word == "lesson/next" else ask.say("lesson-solved"))
    elif head in _LOOKING:
        await _LOOKING[head](ask, game)
    elif not actions.is_action(ask.word):
        raise Decline("unknown-button")
    elif reason := objection(match.hand, 0, ask.word):
        await play.explain(ask, game, reason)
    elif (wanted := script[len(match.moves)][1]) in (ask.word, f"{head}/"):
        player.chooser = None
        flow.tell(game, *match.act(player.id, ask.word))
        _others_move(game, lesson)
    else:
        await ask.say("lesson-legal", wanted=move_name(ask.t, wanted))


async def _go_on(ask: Ask, game: Game, lesson: Lesson) -> None:
    if lesson.part + 1 < len(PARTS):
        _lay_out(game, lesson.part + 1, game.step)
    else:
        game.closed = True
        await ask.show(screens.farewell(ask.t, ask.bot), "lesson")


def _lay_out(game: Game, number: int, step: int) -> None:
    part = PARTS[number]
    hands = [cards.split() for cards in part.hands]
    hand, events = start(hands, part.pile.split(), part.dealer, frozenset(), bytes(SEED_BYTES))
    seats = list(game.players)[: len(hands)]
    game.match = Match(ONE_HAND, hand, seats, len(seats), part.dealer, dict.fromkeys(seats, 0))
    game.match.earlier_turns, game.lesson, game.log = step + 1, Lesson(number), events
    _others_move(game, game.lesson)


def _others_move(game: Game, lesson: Lesson) -> None:
    match = game.match
    assert match
    for seat, action in PARTS[lesson.part].script[len(match.moves) :]:
        if seat == 0:
            return
        flow.tell(game, *match.act(match.seats[seat], action))
