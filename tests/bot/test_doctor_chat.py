from telegram_bot.commands.doctor_chat import Trial
from telegram_bot.simulator import Delay, Fault
from tests.scenery import inline, staged

CALLS = ["token", "text", "buttons", "mention", "countdown", "picture", "text into a picture"]
CALLS += ["reuse of a file_id", "file"]


async def report(stage, chat):
    stage.calls.clear()
    trial = Trial(stage.settings, stage.services.bot, chat, stage.services.db.clock, inline)
    findings = [finding async for finding in trial.run()]
    assert str(abs(chat)) not in str(findings)
    return {subject: (grade, text) for grade, subject, text in findings[2:]}


@staged(table_pictures=True)
async def test_every_call_is_made_and_timed_and_nothing_is_left(stage):
    sara, *_ = await stage.gather()
    await stage.say(sara, "/start")
    for chat, extra in ((stage.group, ["list of admins"]), (sara.chat, [])):
        before = list(chat.messages)
        found = await report(stage, chat.id)
        assert list(found) == [*CALLS, *extra, "deleting"] and list(chat.messages) == before
        assert {grade for grade, _ in found.values()} == {"ok"} and found["text"] == ("ok", "0.05 s")
        photos = [call.params["photo"] for call in stage.calls if call.method == "sendPhoto"]
        assert [isinstance(photo, str) for photo in photos] == [False, True]


@staged(table_pictures=True)
async def test_a_refused_or_slow_call_is_named_and_the_rest_are_still_made(stage):
    await stage.gather()
    refusal = Fault(400, "Bad Request: not enough rights to send photos to the chat")
    stage.tg.fault = lambda method, _: {"sendPhoto": refusal, "sendDocument": Delay(5)}.get(method)
    found = await report(stage, stage.group.id)
    unwell = {subject: grade for subject, (grade, _) in found.items() if grade != "ok"}
    assert unwell == {"picture": "FAULT", "reuse of a file_id": "FAULT", "file": "note"}
    assert "rights to send photos" in found["picture"][1] and "deleting" in found


@staged
async def test_an_unknown_chat_ends_it_at_the_first_message(stage):
    stage.expected_refusals = ["chat not found"]
    found = await report(stage, -1009876)
    assert list(found) == ["token", "text"] and "Check the id" in found["text"][1]
