"""Announcements of a table that wait to be sent. Those of a cup are in `cups.py`."""

from tests.messages import says
from tests.scenery import said


async def unsent(scene):
    """Its host has ended it, and nobody has been told. The last player can't be reached."""
    stage, people = scene.stage, await scene.lobby(3)
    scene.note("unsent", people)

    async def deal_and_end():
        scene.hold("census", "report")
        scene.hold_messages_to(stage.group, people[1].chat)
        people[2].chat.bot_status = "kicked"
        await stage.tap(people[0], "deal", stage.group)
        await scene.say(people[0], "/end", wait=1)
        await stage.say(people[1], "/help", wait=1)

    scene.at_the_last_moment(deal_and_end)


async def eventful_table(scene):
    """It plays on, but the group hasn't heard of a vote for a break, a removal or a lost player.

    The player who was removed hasn't heard of that, nor the voter of the deal.
    """
    stage, people = scene.stage, await scene.lobby(4)
    host, voter, removed, lost = people
    await stage.configure(host, "target/500", "timer/0")
    await stage.say(voter, "/settings")
    await stage.tap(voter, "prefer/fingerprints/1")
    scene.hold_messages_to(voter.chat)
    await stage.tap(host, "deal", stage.group, wait=8)
    scene.hold_messages_to(stage.group, removed.chat)
    await scene.say(host, "/kick", reply_to=await scene.say(removed, "سلام"))
    lost.block()
    await stage.wait()
    scene.note(f"news-in-{scene.place}", people)
    scene.at_the_last_moment(lambda: scene.say(voter, "/pause", wait=1))


async def quiet_table(scene):
    """Nothing waits, so every screen is up to date. The host comes first."""
    scene.note(f"table-in-{scene.place}", await scene.dealt(2, "timer/0"))


async def finished_table(scene):
    """The group hasn't been told its result. The winner comes first."""
    stage, people = scene.stage, await scene.dealt(2)
    scene.hold_messages_to(stage.group)
    await stage.play_hand(people)
    winner = next(p for p in people if says(said(p.chat), "badge-earned", name=p.name))
    scene.note(f"result-in-{scene.place}", sorted(people, key=lambda person: person is not winner))


async def muted(scene):
    """For a while the bot couldn't post in the group, and the second player hasn't been told."""
    stage, people = scene.stage, await scene.dealt(2, "timer/0")
    scene.hold_messages_to(people[1].chat)
    stage.group.restrict_bot(stage.boss, text=False, photos=False)
    await scene.say(people[0], "/table", wait=15)
    stage.group.restrict_bot(stage.boss)
    scene.note("muted", people)


async def invitation(scene):
    """The second person has asked to hear of the next table, and hasn't yet."""
    host, subscriber = await scene.gather(2)
    for person in (host, subscriber):
        await scene.stage.say(person, "/start")
    await scene.say(subscriber, "/notify")
    scene.hold_messages_to(subscriber.chat)
    await scene.say(host, "/new")
    scene.note("invitation", [host, subscriber])
