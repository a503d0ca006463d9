"""What is stored about the bot as a whole."""

from functools import partial

from telegram_bot.commands import controls
from telegram_bot.simulator import Fault


async def limit(scene):
    """Telegram shows that it limits the whole bot."""
    tg, refusal = scene.stage.tg, Fault(429, "Too Many Requests: retry after 1", 1)
    tg.fault = lambda method, _: refusal if method == "sendMessage" else None
    for _ in range(3):
        await scene.stage.say(tg.person("رضا"), "/start", wait=0.5)
    tg.fault = None
    await scene.stage.wait(200)


async def host(scene):
    person = scene.stage.tg.person("کاوه")
    db, runner = scene.stage.services.db, scene.stage.services.runner
    await db.transact(partial(controls.block, runner, str(person.id)))
    await db.transact(partial(controls.maintenance, "on"))
    scene.note("blocked", [person], person.chat)
