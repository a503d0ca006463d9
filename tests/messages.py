"""Names a message of `locales/` in an assertion, so that its wording can change without the test."""

import html
import itertools
import re
import unicodedata
from functools import cache
from importlib.resources import files

from fluent.syntax import ast, parse, visitor

from locales import DEFAULT, LANGUAGES, words

_ANY = "\ue000"  # a private-use character, which stands in for an argument that wasn't given
_PLURALS = ("zero", "one", "two", "few", "many")
_SIGNS = {"R": "🍎", "Y": "☀️", "G": "🍀", "B": "💧"}
_TAG = re.compile("<[^<>]*>")
_MARKS = re.compile("[\u200e\u200f\u2060\u2066-\u2069]")


def says(text, message, /, language=DEFAULT, **arguments):
    """Whether this plain text holds the whole message. An argument left out matches anything on its line."""
    return times_said(text, message, language, **arguments) > 0


def times_said(text, message, /, language=DEFAULT, **arguments):
    return len(pattern(message, language, **arguments).findall(_visible(text or "")))


def wording(message, /, language=DEFAULT, **arguments):
    """The message as a person reads it. It needs every argument that it shows."""
    if unknown := arguments.keys() - _variables(language, message).keys():
        raise LookupError(f"{language}/{message} takes no {', '.join(sorted(unknown))}")
    escaped = {
        name: html.escape(value) if isinstance(value, str) else value for name, value in arguments.items()
    }
    return _visible(html.unescape(_TAG.sub("", words(language)(message, **escaped))))


def card_name(card):
    """A number card, such as "R5", as a Persian sentence names it."""
    color, number = card
    name = wording("card", kind="number", number=int(number), color=wording("color", color=color))
    return f"{_SIGNS[color]} {name}"


@cache
def pattern(message, /, language=DEFAULT, **arguments):
    """The regular expression that `says` looks for."""
    missing = {
        name: values for name, values in _variables(language, message).items() if name not in arguments
    }
    forms = {
        wording(message, language, **arguments, **dict(zip(missing, values, strict=True)))
        for values in itertools.product(*missing.values())
    }
    if not all(any(unicodedata.category(char)[0] in "LNS" for char in form) for form in forms):
        raise ValueError(f"{language}/{message} would match almost any text: give it an argument")
    return re.compile("|".join(map(_expression, sorted(forms))))


def _expression(form):
    """It neither starts nor ends inside a word or a number, so "1 card" isn't found in "11 cards"."""
    start = r"(?<!\w)" if form[0].isalnum() else ""
    end = r"(?!\w)" if form[-1].isalnum() else ""
    return start + ".+?".join(map(re.escape, form.split(_ANY))) + end


def _visible(text):
    return _MARKS.sub("", text).replace("\u00a0", " ")


def _variables(language, message):
    if language not in LANGUAGES or message not in _messages(language):
        raise LookupError(f"there is no message {language}/{message}")
    return _messages(language)[message]


@cache
def _messages(language):
    sources = (file for file in files("locales").joinpath(language).iterdir() if file.name.endswith(".ftl"))
    entries = (entry for file in sources for entry in parse(file.read_text("utf-8")).body)
    return {entry.id.name: _Variables(entry).values for entry in entries if isinstance(entry, ast.Message)}


class _Variables(visitor.Visitor):
    """Each variable of a message, with values that between them reach all of its variants."""

    def __init__(self, entry):
        self.values = {}
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.values.setdefault(node.id.name, {_ANY})

    def visit_SelectExpression(self, node):
        self.generic_visit(node)
        values = self.values[node.selector.id.name]
        for key in (variant.key for variant in node.variants if not variant.default):
            if isinstance(key, ast.NumberLiteral):
                values.add(int(key.value))
            else:
                values.update((key.name, *range(12)) if key.name in _PLURALS else (key.name,))


def times_sent(stage, chat, id, **arguments):
    """Counts the messages that have been deleted since, too."""
    sent = (call for call in stage.calls if call.method == "sendMessage" and call.chat_id == chat.id)
    return sum(bool(says(call.params["text"], id, **arguments)) for call in sent)
