"""Jobs that wait to keep a chat in order. Each would be gone in a moment."""

from telegram_bot.simulator import Fault


async def too_old_to_delete(scene, is_photo):
    """A hand has been sent anew, and the old message still has its buttons."""
    stage, (person, _) = scene.stage, await scene.dealt(2, "timer/0")
    if not is_photo:
        await stage.say(person, "/settings")
        await stage.tap(person, "prefer/text_only/1")
        await stage.say(person, "/table")
    old = stage.hand(person)
    assert bool(old.photo) == is_photo

    def refuse(method, params):
        if (params.number("chat_id"), params.number("message_id")) != (person.id, old.id):
            return None
        if method == ("editMessageText" if is_photo else "deleteMessage"):  # the last way that fails
            scene.hold_messages_to(person.chat)
        return Fault(400, "Bad Request: message can't be deleted") if method == "deleteMessage" else None

    stage.tg.fault = refuse
    await stage.say(person, "/table")
    stage.tg.fault = None
    scene.note("old-photo" if is_photo else "old-text", [person], person.chat, message=old.id)


async def menu(scene):
    """They have chosen English, and their list of commands is still Persian."""
    stage, person = scene.stage, scene.stage.tg.person("آرش")
    await stage.say(person, "/settings")
    scene.hold_messages_to(person.chat)
    await stage.tap(person, "language/en")
    scene.note("menu", [person], person.chat)


async def doubt(scene):
    """An edit of the first person's hand got no answer, so the chat is to be checked."""
    stage, people = scene.stage, scene.by_turn(await scene.dealt(2, "timer/0"))
    faults = [Fault(504, "Gateway Timeout")]

    def fail_once(method, params):
        is_theirs = method.startswith("edit") and params.number("chat_id") == people[0].id
        return faults.pop() if is_theirs and faults else None

    stage.tg.fault = fail_once
    await stage.tap(people[0], "open/more", wait=10)
    stage.tg.fault = None
    scene.hold_messages_to(people[0].chat)
    scene.note("doubt", people)


async def hand_in_the_group(scene):
    """The first person has moved, which their hand inside the group doesn't show yet."""
    stage, people = scene.stage, scene.by_turn(await scene.dealt(2, "timer/0"))
    await stage.tap(people[0], "here", stage.group, wait=5)
    scene.hold(f"here:{(await scene.game()).id}:{people[0].id}")
    await stage.tap(people[0], "draw")
    scene.note("here-behind", people)
