import pytest

from telegram_bot.simulator.calls import Refusal
from telegram_bot.simulator.markup import parse_html


def parsed(html):
    return parse_html(html, {7: {"id": 7}}.get)


def test_offsets_count_utf16_units_after_trimming():
    content = parsed("\n 🃏 <b>a<i>&lt;</i></b> &nbsp; & > &#x41;\n")
    assert content.text == "🃏 a< &nbsp; & > A"
    assert content.entities == [
        {"type": "bold", "offset": 3, "length": 2},
        {"type": "italic", "offset": 4, "length": 1},
    ]


@pytest.mark.parametrize(
    ("html", "entity"),
    [
        ('<a href="tg://user?id=7">x</a>', {"type": "text_mention", "user": {"id": 7}}),
        (
            "<a href='https://a.example/?a&amp;b'>x</a>",
            {"type": "text_link", "url": "https://a.example/?a&b"},
        ),
        ("<blockquote>x</blockquote>", {"type": "blockquote"}),
        ("<blockquote expandable>x</blockquote>", {"type": "expandable_blockquote"}),
        ('<span class="tg-spoiler">x</span>', {"type": "spoiler"}),
        (
            '<tg-time unix="99" format="r">x</tg-time>',
            {"type": "date_time", "unix_time": 99, "date_time_format": "r"},
        ),
    ],
)
def test_a_tag_becomes_an_entity(html, entity):
    assert parsed(html).entities == [entity | {"offset": 0, "length": 1}]


def test_a_mention_of_a_stranger_is_plain_text():
    assert parsed('<a href="tg://user?id=8">x</a>')[:2] == ("x", [])


@pytest.mark.parametrize(
    "html",
    [
        "a < b",
        "<br>",
        "<b>x",
        "x</b>",
        "<b><i>x</b></i>",
        "<span>x</span>",
        '<tg-time unix="1.5">x</tg-time>',
        '<tg-time unix="1" format="rt">x</tg-time>',
    ],
)
def test_broken_markup_is_refused(html):
    with pytest.raises(Refusal, match="can't parse entities"):
        parsed(html)


def test_runs_of_direction_marks_are_rewritten_and_isolates_survive():
    html = "\u200f<b>\u200f\u202ba\u202c</b>\u2068b\u2069\u2028"
    assert parsed(html).text == "\u200c\u200fa\u2068b\u2069"


def test_commands_are_marked_outside_code_and_paths():
    assert parsed("/new@unobaz_bot <code>/top</code> a/b").entities == [
        {"type": "bot_command", "offset": 0, "length": 15},
        {"type": "code", "offset": 16, "length": 4},
    ]
