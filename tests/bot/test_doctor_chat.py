from telegram_bot.commands.doctor_chat import Trial
from telegram_bot.simulator import Delay, Fault
from tests.scenery import inline, staged

START = ["token", "inline mode", "guest mode", "text"]
CALLS = [*START, "buttons", "buttons that share", "mention", "countdown"]
CALLS += ["picture", "text into a picture", "reuse of a file_id"]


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
    for chat, extra in ((stage.group, ["list of admins"]), (sara.chat, ["file"])):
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
    stage.tg.fault = lambda method, _: {"sendPhoto": refusal, "getChatAdministrators": Delay(4)}.get(method)
    found = await report(stage, stage.group.id)
    unwell = {subject: grade for subject, (grade, _) in found.items() if grade != "ok"}
    assert unwell == {"picture": "FAULT", "reuse of a file_id": "FAULT", "list of admins": "note"}
    assert "rights to send photos" in found["picture"][1] and "deleting" in found


@staged
async def test_an_unknown_chat_ends_it_at_the_first_message(stage):
    stage.expected_refusals = ["chat not found"]
    found = await report(stage, -1009876)
    assert list(found) == START and "Check the id" in found["text"][1]


@staged
async def test_a_group_that_forbids_files_has_no_fault(stage):
    await stage.gather()
    refusal = Fault(400, "Bad Request: not enough rights to send documents to the chat")
    stage.tg.fault = lambda method, _: refusal if method == "sendDocument" else None
    assert {grade for grade, _ in (await report(stage, stage.group.id)).values()} == {"ok"}
