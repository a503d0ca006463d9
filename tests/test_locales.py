import ast
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax.ast import Junk, Message

from core.events import Kind
from core.rules import Reason, Rule
from core.table.denials import Denial
from core.table.results import Ending
from locales import DEFAULT, LANGUAGES, words
from telegram_bot.chat.router import COMMANDS
from telegram_bot.games.badges import BADGES
from telegram_bot.screens.refusals import refusal
from tests.messages import wording

ROOT = Path(__file__).parent.parent


class Variables(visitor.Visitor):
    def __init__(self, entry):
        self.names = set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(language):
    files = (ROOT / "locales" / language).glob("*.ftl")
    entries = [entry for file in files for entry in FluentParser().parse(file.read_text("utf-8")).body]
    assert not [entry.content for entry in entries if isinstance(entry, Junk)]
    return sorted((entry.id.name, Variables(entry).names) for entry in entries if isinstance(entry, Message))


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_every_language_has_the_same_messages_and_arguments(language):
    assert messages(language) == messages(DEFAULT)
    assert len(words(language).ids) == len(set(words(language).ids))


def test_every_reason_event_rule_and_command_has_its_words():
    needed = [refusal(reason) for reason in Reason] + [f"event-{kind.replace('_', '-')}" for kind in Kind]
    needed += list(Denial)
    needed += [
        f"closed-{why}"
        for why in Ending
        if why not in (Ending.WON, Ending.FORGOTTEN, Ending.CUP_TABLE, Ending.CUP_STOPPED)
    ]
    needed += [f"rule-{rule}{part}" for rule in Rule for part in ("", "-about")]
    needed += [f"badge-{name}{part}" for name in BADGES for part in ("", "-about")]
    assert {*needed, *(f"command-{name}" for name in COMMANDS)} <= set(words(DEFAULT).ids)


def test_every_message_that_the_code_names_exists_and_gets_its_arguments():
    known, checked = dict(messages(DEFAULT)), 0
    callers = {
        "t": 0,
        "self.t": 0,
        "Denied": 0,
        "request.say": 0,
        "request.confirm": 0,
        "sentence": 1,
        "menus.sentence": 1,
    }
    for file in (ROOT / "telegram_bot").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(call, ast.Call) and (name := ast.unparse(call.func)) in callers:
                first = call.args[callers[name]]
                for id in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    given = {keyword.arg for keyword in call.keywords}
                    if isinstance(id, ast.Constant):
                        assert None in given or known[id.value] <= given, f"{file.name}: {id.value}"
                        checked += 1
    assert checked > 150


def test_the_persian_has_persian_letters_marks_and_half_spaces():
    for file in (ROOT / "locales" / "fa").glob("*.ftl"):
        assert not re.findall(r"[يك?;]|\bن?می [آ-ی]|[آ-ی] ها\b", file.read_text("utf-8")), file.name


PITFALLS = {
    "say ربات": r"(?<![\w\u200c])بات(?!\w)",
    "say حریف واقعی": r"آدم\u200cها|حریفت آدم",
    "say کد بُر": r"ضد.?تقلب",
    "say به‌جات": r"(?<![\w\u200c])جا[تش] (?:بازی|کارت)",
    "it looks like دودستی": r"(?<!\w)ده دستی",
    "a middle dot reads as a zero": r"[۰-۹}]\s*·|·\s*[۰-۹{]",
}
RO_TWICE = r"(?<![\w\u200c])رو\s(?:[^.!؟؛:\n]|!»)*(?<![\w\u200c])رو(?![\w\u200c])"


def persian_messages():
    for file in (ROOT / "locales" / "fa").glob("*.ftl"):
        source = file.read_text("utf-8")
        for entry in FluentParser().parse(source).body:
            if isinstance(entry, Message):
                yield entry.id.name, source[entry.value.span.start : entry.value.span.end]


@pytest.mark.parametrize("pitfall", [*PITFALLS.values(), RO_TWICE], ids=[*PITFALLS, "رو twice"])
def test_no_persian_message_invites_a_second_reading(pitfall):
    assert not [id for id, text in persian_messages() if re.search(pitfall, text)]


def test_nor_does_the_persian_in_the_docs():
    for file in (*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")):
        text = file.read_text("utf-8")
        assert not [advice for advice, pitfall in PITFALLS.items() if re.search(pitfall, text)], file.name


@pytest.mark.parametrize(
    ("message", "argument", "number"),
    [
        *((id, "count", 0) for id in ("drew", "event-drew", "event-won", "cup-entrants", "which-line-cup")),
        *((id, "count", 1) for id in ("drew", "event-drew", "stats-cups", "cup-round", "cup-seat")),
        *((id, "missing", 1) for id in ("voted", "asks-to-pause", "asks-to-resume")),
        *((id, name, n) for id, name in (("stats", "wins"), ("ready", "others")) for n in (0, 1)),
        ("cup-points", "points", 0),
    ],
)
def test_nothing_and_one_have_persian_sentences_of_their_own(message, argument, number):
    arguments = dict.fromkeys(dict(messages("fa"))[message], 7) | {argument: number}
    assert words("fa").digits(number) not in wording(message, "fa", **arguments)


def test_a_third_language_needs_only_a_folder(tmp_path):
    shutil.copytree(ROOT / "locales", tmp_path / "locales")
    shutil.copytree(ROOT / "locales" / "en", tmp_path / "locales" / "eo", dirs_exist_ok=True)
    menu = (
        "from locales import words; from telegram_bot.storage.documents.person import Person;"
        "from telegram_bot.chat.messages.settings import personal;"
        "print(personal(words('eo'), Person(1)).rows)"
    )
    shown = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", menu], cwd=tmp_path, capture_output=True, text=True
    )
    assert "language/eo" in shown.stdout, shown.stderr
