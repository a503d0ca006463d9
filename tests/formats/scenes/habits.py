"""What brings people back: a group's regulars, its weekly post and cup, and the day's hand."""

from tests.messages import says, wording
from tests.scenery import bare, said, with_word, words_of


async def _played(scene, count):
    people = await scene.dealt(count)
    await scene.stage.play_hand(people)
    await scene.stage.wait()
    return people


async def post_unsent(scene):
    """They play on Friday. Saturday's post will be made, and wait to be sent."""
    scene.note("post-unsent", await _played(scene, 2))
    scene.hold_messages_to(scene.stage.group)


async def post_unmade(scene):
    """They play on Friday. Returns a step for Saturday, which turns their week over while its post waits."""
    people = await _played(scene, 2)
    scene.hold(f"weekly:{scene.stage.group.id}")
    scene.note("post-unmade", people)
    return lambda: scene.say(people[0], "/top")


async def regulars(scene):
    """Returns a step in which the first calls the others to a lobby. The last hasn't had the call."""
    stage, people = scene.stage, await _played(scene, 3)

    async def call():
        scene.hold_messages_to(people[2].chat)
        await scene.say(people[0], "/new")
        assert says(await stage.tap(people[0], "invite", stage.group, wait=8), "regulars-called", count=2)
        scene.note("called", people)

    return call


async def weekly_cup(scene):
    """It is set for tomorrow at 20:30."""
    stage, people = scene.stage, await scene.signed_up(2)
    await stage.tap(stage.boss, "when/", stage.group, wait=5)
    menu = with_word(stage.group, "cancel")
    for label in (wording("tomorrow"), "۲۰:۳۰"):
        data = next(key.data for key in menu.buttons if bare(key.text) == label)
        await stage.tap_on(stage.boss, menu, data, wait=10)
    await stage.tap(stage.boss, "when/weekly/1", stage.group, wait=8)
    assert says(said(stage.group), "cup-is-weekly")
    scene.note("weekly-cup", people, at=int(data.rpartition("/")[2]))


async def days_hand(scene):
    """The first is on turn. The others gave up: one wants a reminder, and the last hasn't had the result."""
    stage = scene.stage
    playing, reminded, untold = people = [stage.tg.person(name) for name in ("شیرین", "بهرام", "نسرین")]
    for person in people:
        await stage.say(person, "/daily")
    await stage.say(reminded, "/leave")
    await stage.tap(reminded, "remind/1")
    assert "remind/0" in words_of(reminded.chat.messages[-1])
    scene.hold_messages_to(untold.chat)
    await stage.say(untold, "/leave")
    assert scene.is_on_turn(playing)
    scene.note("daily", people, playing.chat)
