"""What a release's `docs/compatibility.md` calls public still works."""

import json
import re
import shutil
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from tests.formats.releases.trees import TODAY
from tests.messages import says
from tests.processes.players import Table, stalling
from tests.processes.rig import TOKEN, rigged
from tests.scenery import said, staged

APP = "https://bot.example/app/"
# Each with its exit status. They run in this order, beside a worker.
COMMANDS = [
    ("run --help", 0),
    ("run --or-demo --help", 0),
    ("demo --port 0 --lang xx", 2),
    ("replay --lang en --hint record.json record.json", 0),
    ("replay --json --hint record.json", 0),
    ("replay missing.json", 2),
    ("doctor", 0),
    ("backup saved", 0),
    ("backup saved", 2),
    ("backup --force saved", 0),
    ("restore saved", 2),
    ("restore --force record.json", 2),
    ("run", 1),  # The port is taken.
    ("nonsense", 2),
]
COMMANDS_SINCE_1_1 = [
    ("--version", 0),
    ("doctor --chat {person}", 0),
    ("status", 0),
    ("status --json", 0),
    ("games", 0),
    ("games {group}", 0),
    ("announce hello", 0),
    ("maintenance on", 0),
    ("maintenance off", 0),
    ("maintenance perhaps", 2),
    ("close {game}", 0),
    ("close nothing", 2),
    ("block {person}", 0),
    ("unblock {person}", 0),
    ("block {group}", 0),
    ("unblock {group}", 0),
]
MOVES = ["R5", "Gskip", "Yrev", "B+2", "W/G", "W+4/B", "R7/2", "draw", "pass", "color/G", "accept"]
MOVES += ["challenge", "uno", "catch", "leave", "join"]
# What the docs' placeholders stand for.
EXAMPLES = {
    "pick/CARD": ["pick/W"],
    "why/CARD": ["why/R5"],
    "react/NAME": ["react/bravo", "react/traitor", "react/hurry", "react/haha"],
    "team/N": ["team/0", "team/1", "team/2"],
    "which/COMMAND": ["which/end", "which/leave", "which/pause"],
    "when/…": ["when/"],
    "target/POINTS": ["target/0", "target/200", "target/500"],
    "rules/PRESET": ["rules/party"],
    "level/LEVEL": ["level/easy", "level/strong"],
    "record/HAND": ["record/1"],
    "kick/PLAYER": ["kick/{other}"],
    "ban/PERSON": ["ban/{other}"],
    "unban/PERSON": ["unban/{other}"],
    "clear/…": ["clear/", "clear/all", "clear/everyone", "clear/{other}"],
    "set/PAGE[/NAME/VALUE]": ["set/main", "set/rules", "set/group", "set/main/timer/0"],
    "language/CODE": ["language/en", "language/fa", "language/auto"],
    "prefer/NAME/VALUE": ["prefer/text_only/1", "prefer/always_ring/1"],
}
# The words that belong to no group's table, and the command that opens what they belong to.
OTHER_SUBJECTS = {"lesson": "/learn", "restart": "/new", "when": "/cup"}


def since_1_1(old):
    return old.version != "1.0.0"


def holds(new, old):
    """Whether this JSON has all the keys of the old one, with values of the same types."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return type(new) is type(old)


def takes_the_old_calls(new, old):
    if isinstance(old, str) or isinstance(new, str):
        return new == old
    before, now = ([p for p in found if p[1] != "KEYWORD_ONLY"] for found in (old, new))
    added = [p for p in new if p not in old]
    optional = all(default is not None or kind.startswith("VAR") for _, kind, default in added)
    return now[: len(before)] == before and all(p in new for p in old) and optional


def test_python_names_keep_their_parameters_and_values(old):
    if not since_1_1(old):
        return  # It had no public module.
    before, now = (json.loads(t.python(Path(__file__).with_name("signatures.py"))) for t in (old, TODAY))
    assert [name for name in before if name not in now] == []
    assert {n: (was, now[n]) for n, was in before.items() if not takes_the_old_calls(now[n], was)} == {}


def test_the_releases_own_tests_of_its_python_names_pass(old, tmp_path):
    if not since_1_1(old):
        return
    shutil.copytree(old.folder / "tests", tests := tmp_path / "tests")
    shutil.copy(old.folder / "pyproject.toml", tmp_path)
    (tests / "conftest.py").unlink()  # It imports private modules.
    private = [
        "core/test_computer.py",
        "core/test_hints.py",
        "simulator/test_browser.py",
        "simulator/test_page.py",
    ]
    ignored = [f"--ignore={tests / name}" for name in private]
    TODAY.python("-m", "pytest", "-q", "--tb=short", *ignored, tests / "core", tests / "simulator")


def test_settings_keep_their_defaults_and_meanings(old):
    example = re.findall(
        r"^#?([A-Z_]+)=(.*)$", (old.folder / ".env.example").read_text("utf-8"), re.MULTILINE
    )
    assert {name for name, _ in example} == set(old.names_in("settings.md"))
    assert set(old.names_in("settings.md")) <= set(TODAY.names_in("settings.md"))
    show = (
        "from telegram_bot.settings import load; s = load(); print(s.model_dump_json(), s.secret, sep='\\n')"
    )
    for given in ({}, dict(example) | {"BOT_TOKEN": TOKEN}):
        (before, secret), (now, same) = (
            tree.python("-c", show, **given).splitlines() for tree in (old, TODAY)
        )
        assert json.loads(before).items() <= json.loads(now).items() and secret == same


async def observed(tree, old, folder):
    """What a worker and the commands of this tree give to a program that was written for `old`."""
    folder.mkdir()
    shutil.copy(old.folder / "tests/formats/1.record.json", folder / "record.json")
    async with rigged(folder, mini_app_url=APP) as rig:
        worker = await tree.worker(rig).start()
        table = await Table(rig.tg, 2).open()
        table.deal()
        await table.play(taps=4, choose=stalling)

        assert await worker.health() == 200
        assert (await worker.request("POST", "/hook", json={}))[0] == 403
        if since_1_1(old):
            status, page = await worker.request("GET", f"/app/?game={table.game}")
            assert status == 200 and "<html" in page
        families = text_string_to_metric_families((await worker.request("GET", "/metrics"))[1])
        ours = [family for family in families if family.name.startswith("unobaz_")]
        metrics = {(family.name, family.type) for family in ours}
        metrics |= {(sample.name, *sorted(sample.labels)) for family in ours for sample in family.samples}

        outputs, settings = {}, worker.settings | {"mini_app_url": None}
        ids = {"game": table.game, "group": table.group.id, "person": table.host.id}
        for command, status in COMMANDS + COMMANDS_SINCE_1_1 * since_1_1(old):
            done = await tree.unobaz(folder, settings, *command.format(**ids).split())
            assert done.returncode == status, f"{tree.version}: {command}\n{done.stdout}{done.stderr}"
            if "--json" in command:
                outputs[command] = json.loads(done.stdout)
    return metrics, outputs


async def test_commands_routes_and_metrics_work_as_they_did(old, tmp_path):
    metrics, outputs = await observed(old, old, tmp_path / "old")
    metrics_now, outputs_now = await observed(TODAY, old, tmp_path / "today")
    assert metrics and metrics <= metrics_now
    assert holds(outputs_now, outputs), (outputs, outputs_now)


@staged
async def test_bot_commands_and_start_payloads_are_answered(stage, old):
    for command in old.names_in("playing.md", "Commands"):
        sara, _ = await stage.dealt(2)
        await stage.wait(60)  # A group is welcomed only once a minute.
        for chat in (stage.group, sara.chat):
            calls = len(stage.calls)
            await stage.say(sara, command, chat)
            assert stage.calls[calls:] and not says(said(chat), "unknown-command"), command
    sara, _ = await stage.dealt(2)
    await stage.say(stranger := stage.tg.person("پری"), "/start")
    for payload in (f"hand-{(await stage.game()).id}", "learn", "forget", "notify"):
        before = sara.chat.messages[-1]
        await stage.say(sara, f"/start {payload}")
        answer = sara.chat.messages[-1]
        assert answer is not before and answer.sender is None, payload
        assert answer.text != stranger.chat.messages[-1].text, payload


@staged
async def test_every_button_word_is_known(stage, old):
    async def is_known(word, is_dealt):
        sara, other = await (stage.dealt if is_dealt else stage.lobby)(2)
        head, subject = word.partition("/")[0], (await stage.game()).id
        if head in ("panel", "set", "notify", "ban", "unban", "clear"):
            subject = stage.group.id
        elif head == "forget":
            subject = sara.id
        elif head in OTHER_SUBJECTS:
            sara, _ = await stage.gather(2)
            await stage.say(sara, "/start")
            await stage.say(sara, OTHER_SUBJECTS[head], chat := stage.group if head == "when" else sara.chat)
            subject = next(key.data for key in chat.messages[-1].buttons if key.data).partition(":")[0]
        data = f"{subject}:0:{word.format(other=other.id)}"
        return not says(await stage.tap_on(sara, sara.chat.messages[-1], data), "unknown-button")

    # Every word is tapped on the last message, and `cancel` deletes that even if it is a hand.
    stage.expected_refusals = ["message to delete not found"]
    assert not await is_known("nonsense", is_dealt=True)
    listed = old.names_in("compatibility.md", "Button data")
    words = [word for name in (*MOVES, *listed) for word in EXAMPLES.get(name, [name])]
    assert [
        w for w in words if not (await is_known(w, is_dealt=False) or await is_known(w, is_dealt=True))
    ] == []
