"""/notify: one private message when the group next opens a table."""

from locales import words
from telegram_bot import links
from telegram_bot.change import Change
from telegram_bot.delivery.jobs import Need, Notice, notice_job
from telegram_bot.documents.game import Game
from telegram_bot.documents.group import Group
from telegram_bot.documents.person import Person
from telegram_bot.handlers.ask import Ask, Decline
from telegram_bot.screens import menus
from telegram_bot.screens.names import shown


async def notify(ask: Ask) -> None:
    if ask.is_private or ask.is_masked:
        raise Decline("groups-only" if ask.is_private else "masked")
    group, person, name = await ask.group(), ask.person, shown(ask.t, ask.name)
    if person.id in group.subscribers:
        group.subscribers.remove(person.id)
        reply = menus.sentence(ask.t, "notify-off", name=name)
    else:
        group.subscribers.append(person.id)
        person.remember(group.id)
        link = None if person.reachable else links.start(ask.bot, links.NOTIFY)
        reply = menus.notify_on(ask.t, name, ask.command("notify"), link)
    await ask.show(reply, f"notify{person.id}")


async def invite_subscribers(change: Change, group: Group, game: Game) -> None:
    """The host keeps their wish for another time, and so does whoever can't be written to yet."""
    await change.fetch(*map(Person.key, group.subscribers))
    for id in group.subscribers[:]:
        person = await change.get(Person, id)
        if person.reachable and id != game.host:
            group.subscribers.remove(id)
            link = links.personal(change.world.bot, id, links.JOIN, game.id)
            content = menus.invitation(words(person.language or game.options.language), game, link)
            change.schedule(
                notice_job(id, f"invitation:{group.id}", Notice(content, change.now, Need.BACKGROUND))
            )
