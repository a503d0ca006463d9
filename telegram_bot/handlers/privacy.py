"""/forget: erasing what is kept about a person."""

from telegram_bot import links
from telegram_bot.documents.game import Game, Player
from telegram_bot.documents.group import Group, Scores
from telegram_bot.handlers import due, endings, leaving, lesson
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens import menus


async def forget(ask: Ask) -> None:
    if ask.is_private:
        await ask.show(menus.forget_confirmation(ask.t, ask.person.id), "forget")
    else:
        await ask.show(menus.in_private(ask.t, "forget-in-private", links.start(ask.bot, links.FORGET)))


async def confirm(ask: Ask) -> None:
    change, person = ask.change, ask.person
    if not ask.is_private or ask.subject != str(person.id) or ask.argument not in ("yes", "no"):
        raise Decline("unknown-button")
    await ask.replace(menus.sentence(ask.t, f"forget-{ask.argument}"))
    if ask.argument == "no":
        return
    for id in person.games:
        if game := await change.find(Game, id):
            await _erase_from(ask, game)
    for group_id in person.groups:
        group, board = await change.get(Group, group_id), await change.get(Scores, group_id)
        group.subscribers = [id for id in group.subscribers if id != person.id]
        board.weekly.pop(person.id, None)
        board.total.pop(person.id, None)
    if course := await change.find(Game, lesson.id_for(person.id)):
        due.hand(change, course, course.players[person.id])
        change.delete(course)
    change.delete(await change.get(Group, person.id))
    change.delete(person)


async def _erase_from(ask: Ask, game: Game) -> None:
    change, id = ask.change, ask.person.id
    if game.host == id:
        game.host_name = ""
    if player := game.players.get(id):
        player.name = ""
        if game.is_private and not game.closed:
            await endings.close(change, game, "forgotten")
        elif not game.closed and not player.left:
            await leaving.remove(change, game, player)
    if id in game.players:  # The seat must stay, for the others' records.
        game.players[id] = Player(id, left=True)
    game.evening.pop(id, None)
    if not game.closed:
        due.everything(change, game)
