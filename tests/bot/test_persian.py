import re
import unicodedata

import pytest
from bidi import get_display

from locales import words
from telegram_bot.screens.cards import label
from telegram_bot.screens.names import cleaned, isolated, told_apart
from tests.messages import says, wording
from tests.scenery import bare, said, staged

AWKWARD = [
    "<b>علی",
    "\u3164\u200b",
    "John",
    "ژ" * 64,
    "John",
    "\u202eabc\ndef",
    "/end",
    "🇮🇷&amp;",
    "علي",
    "علی",
]


@staged
async def test_awkward_names_break_no_screen(stage):
    shown = []
    stage.tg.watchers.append(lambda _, message: message and shown.append((message.text, message.buttons)))
    people = await stage.dealt(10, names=AWKWARD, title="<i>Friends & co\u202e")
    table = bare(stage.table().text)
    nameless = wording("nameless")
    for name in ("<b>علی", nameless, "John:", "John (۲)", "ژ" * 19 + "…", "abc def", "🇮🇷&amp;", "علی (۲)"):
        assert name in table
    assert "<i>Friends & co" in stage.screen(people[0])
    await stage.play_hand(people)
    for command in ("/top", "/stats", "/rules", "/help", "/settings"):
        await stage.say(people[0], command, stage.group, wait=20)
    assert says(said(stage.group), "top-week-and-total")
    for text, buttons in shown:
        for line in (*filter(None, text.split("\n")), *(button.text for button in buttons)):
            assert line[0] == "\u200f" != line[1]
            ours = re.sub("\u2068.*?\u2069", "", line)
            assert not re.search("[0-9A-Za-zيك·\u2066\u2067]", ours), line


def test_a_line_that_opens_with_a_latin_name_still_reads_from_the_right():
    t = words("fa")
    line = t.directed(t("event-drew", name=isolated("John"), count=2))
    assert bare(get_display(line)).split() == [".تشادرب", "تراک", "۲", "John"]


def test_the_plus_stays_left_of_its_digit():
    t = words("fa")
    assert bare(get_display(t.directed(label(t, "R+2")))) == "+۲ 🍎"


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("👩\u200d💻", "👩\u200d💻"),
        ("\u2067a\u2069\x00\u2028b", "a b"),
        ("\u0301\u0301", ""),
        ("\u2800 \u200c", ""),
    ],
)
def test_names_are_cleaned(given, kept):
    assert cleaned(given) == kept


def test_names_that_look_alike_are_told_apart():
    names = told_apart(
        words("fa"), ["Ali", "ali", "Ali (۲)", unicodedata.lookup("MATHEMATICAL BOLD CAPITAL A") + "li"]
    )
    assert names[:3] == ["Ali", "ali (۲)", "Ali (۲) (۲)"] and names[3].endswith("(۳)")


def test_a_name_cannot_pass_for_a_command_or_keep_us_from_using_its_digits():
    assert "/end" not in isolated("/end")
    assert words("fa")("lobby-seat", number=10, name="R2D2") == "۱۰. R2D2"
