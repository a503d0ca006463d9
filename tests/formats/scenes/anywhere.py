"""Tables with no group: on an inline message, behind a link, and among strangers."""

from telegram_bot.storage.documents.game import Game
from tests.scenery import NAMES, sensible, with_word


def _people(stage, count):
    return [stage.tg.person(name) for name in NAMES[:count]]


async def inline(scene):
    """Two friends finish a hand. Returns a step that deals their rematch, whose message then lags behind."""
    stage, people = scene.stage, _people(scene.stage, 2)
    stage.group = chat = stage.tg.friends(*people)
    people[0].post(chat, (await people[0].inline(chat))[0])
    await scene.join(people)
    await stage.configure(people[0], "timer/0")
    await stage.tap(people[0], "deal", chat, wait=5)
    await stage.play_hand(people)

    async def rematch():
        await stage.tap(people[0], "again", chat, wait=5)
        await scene.join(people[1:])  # Both are back, so it deals by itself.
        scene.hold(f"inline:{chat.chat_instance}")
        mover = scene.by_turn(people)[0]
        await stage.tap(mover, sensible(stage.hand(mover), stage.rng), wait=5)
        scene.note("inline", scene.by_turn(people))

    return rematch


async def link(scene):
    """A lobby. The first person hosts it, and has removed the last."""
    stage, people = scene.stage, _people(scene.stage, 3)
    await stage.say(host := people[0], "/friends", wait=3)
    (game,) = (game for game in await stage.documents(Game) if game.table.host == host.id)
    url = f"https://t.me/{stage.tg.username}?start=table-{game.venue}"
    for friend in people[1:]:
        friend.open(url)
        await stage.wait(3)
    await stage.say(host, "/kick", wait=3)
    await stage.tap(host, f"kick/{people[2].id}")
    scene.note("link", people, host.chat, link=url)


async def strangers(scene):
    """Four have just been dealt their cards, and a fifth waits at the next table."""
    stage, (*four, fifth) = scene.stage, _people(scene.stage, 5)

    async def sit_down():
        for person in (*four, fifth):
            await stage.say(person, "/random", wait=0.3)
        await stage.wait(3.5)
        assert all(map(stage.hand, four)) and with_word(fifth.chat, "leave")
        scene.note("strangers", scene.by_turn(four), four[0].chat)
        scene.note("waiting-stranger", [fifth], fifth.chat)

    scene.at_the_last_moment(sit_down)
