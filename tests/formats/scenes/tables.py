"""A table at each stage of its life."""

from telegram_bot.games import presence
from telegram_bot.storage.documents.game import Game
from telegram_bot.storage.port import Write
from tests.formats.scenes import page
from tests.scenery import turn_words


async def record(scene):
    """Returns that of a hand which was played for places. The group hasn't been told its result."""
    stage, people = scene.stage, await scene.dealt(3, "rules/party")
    scene.hold_messages_to(stage.group)
    await stage.play_hand(people)
    await stage.tap(people[0], "record/1", wait=8)
    scene.note("closed", people)
    return people[0].chat.messages[-1].document.data


async def paused(scene):
    people = scene.by_turn(await scene.dealt(2, "target/500"))
    await scene.stage.say(scene.stage.people[0], "/pause", scene.stage.group)
    scene.note("paused", people)


async def places(scene):
    """The last of the people is out."""
    people = await scene.dealt(3, "rules/party", "target/500", "timer/0")
    await scene.play(people, lambda: sum(map(scene.has_cards, people)) == 2)
    places = (match := (await scene.game()).table.play.match).hand.places
    assert places and match.playing
    scene.note("places", sorted(scene.by_turn(people), key=lambda p: p.id == match.seats[places[0]]))


async def slow(scene):
    scene.note("slow", scene.by_turn(await scene.dealt(2, "timer/21600")))


async def here(scene):
    """The second person reads English, with no pictures."""
    stage, people = scene.stage, scene.by_turn(await scene.dealt(2, "timer/0"))
    await stage.say(people[1], "/settings")
    for word in ("language/en", "prefer/text_only/1", "prefer/always_ring/1"):
        await stage.tap(people[1], word)
    for person in people:
        await stage.tap(person, "here", stage.group)
    scene.note("here", people)


async def lesson(scene):
    person = scene.stage.tg.person("لیلا")
    await scene.stage.say(person, "/learn")
    await scene.stage.tap(person, "R5", wait=8)
    scene.note("lesson", [person], person.chat)


async def damaged(scene):
    """Its players haven't been told."""
    scene.note("damaged", people := await scene.dealt(2))
    scene.hold("damaged")
    await scene.stage.store.commit({}, [Write(Game.key((await scene.game()).id), b'[2,{"id":')])
    await scene.stage.tap(people[0], "uno", wait=8)
    scene.stage.errors.remove(next(error for error in scene.stage.errors if "is kept as" in error))


async def alone(scene):
    """Its player has chosen to play to 200 points with no timer, and is on turn."""
    stage, person = scene.stage, scene.stage.tg.person("امید")
    stage.group = person.chat
    await stage.say(person, "/new")
    await stage.configure(person, "target/200", "timer/0")
    await stage.tap(person, "deal", wait=30)
    assert scene.is_on_turn(person)
    scene.note("alone", [person])


async def on_the_page(scene):
    """The first person has tapped «اونو!» in the Mini App, which leaves a receipt."""
    people = scene.by_turn(await scene.dealt(2, "timer/0"))
    await page.tap(scene.stage, people[0], "uno")
    scene.note("page", people)


async def teams(scene):
    """The first and the last are partners. Returns a step that leaves a tap waiting for a newer worker."""
    stage, people = scene.stage, await scene.lobby(3)
    await stage.configure(people[0], "teams/1")
    await stage.wait()
    for person, side in zip(people, (1, 2, 1), strict=True):
        await stage.tap(person, f"team/{side}", stage.group, wait=4)
    scene.note("teams", people)

    async def park_a_tap():
        game = (await scene.game()).write()
        scene.hold("update")
        await stage.store.commit({}, [game._replace(value=b"[99,{}]")])
        await stage.tap(people[0], "addbot", stage.group, wait=0)
        await stage.store.commit({}, [game])

    return park_a_tap


async def near_a_catch(scene):
    """Returns the last thing that happens: the first goes to one card in silence, and is caught early."""
    stage, people = scene.stage, await scene.dealt(2, "target/500", "timer/0")

    def last_but_one():
        hand = stage.hand(person := scene.by_turn(people)[0])
        numbers = [word for word in turn_words(hand) if word[1:].isdigit()] if hand else []
        return numbers and len(stage.cards(person)) == 2 and numbers[0]

    await scene.play(people, last_but_one)
    card, (silent, catcher) = last_but_one(), scene.by_turn(people)
    scene.note("catch", [silent, catcher])
    game = (await scene.game()).id

    async def catch():
        await stage.tap(silent, card, wait=1)
        await stage.tap(catcher, "catch", wait=0.5)
        await stage.services.db.transact(presence.Drawn(silent.id, game, None, has_arrived=True).note)

    return catch


async def empty_tables(scene):
    """Someone has just used up their allowance by leaving tables empty."""
    stage, (host,) = scene.stage, await scene.gather(1)
    await stage.say(host, "/start")
    scene.note("empty-tables", [host])

    async def leave_two():
        for command in ("/new", "/end", "/new", "/end", "/help"):
            await scene.say(host, command, wait=1)

    scene.at_the_last_moment(leave_two)
