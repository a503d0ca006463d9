import re

import pytest
from PIL import ImageChops

from locales import words
from telegram_bot.pictures.joining import as_seen
from telegram_bot.pictures.lettering import BOLD, _shaped, font, line
from telegram_bot.pictures.names import labels, name
from telegram_bot.pictures.subjects import Sitter

LETTERS = "آأؤإئابپةتثجچحخدذرزژسشصضطظعغفقکكگلمنوهیي"


def labelled(*names, language="fa"):
    return list(labels(words(language), [Sitter(text, seat) for seat, text in enumerate(names)]).values())


def pieces(stencil):
    """How many stretches of ink there are, with blank columns between them."""
    columns, _ = stencil.point(lambda value: 255 * (value > 127)).getprojection()
    return len(re.findall(b"\1+", bytes(columns)))


@pytest.mark.parametrize("size", [23, 30, 35, 58])
@pytest.mark.parametrize(("text", "count"), [("محمد", 1), ("مینا", 1), ("سا\u200cسا", 2), ("مُحمد", 1)])
def test_persian_letters_are_joined(text, count, size):
    assert pieces(line(text, size)) == count


@pytest.mark.parametrize(
    "text",
    ["لیلا", "علی", "پگاه", "می\u200cشه", "لاله", "Ali علی", "علی Bo Li", "مهسا ۱۲", "ژاله", "نوبتشه!"],
)
def test_plain_text_looks_as_a_full_shaper_sets_it(text):
    ours, theirs = (each.crop(each.getbbox()) for each in (line(text, 100), _shaped(text, 100, BOLD)))
    assert as_seen(text)
    wrong = sum(ImageChops.difference(ours.resize(theirs.size), theirs).histogram()[200:])
    assert wrong < 0.12 * sum(theirs.histogram()[200:])


def test_the_font_has_every_form_of_every_plain_letter():
    forms = {form for x in LETTERS for form in as_seen(f"{x} ب{x} {x}ب ب{x}ب ل{x} بل{x}")} - {" "}
    assert [form for form in forms if not font(BOLD, 20).getmask(form).getbbox()] == []


@pytest.mark.parametrize("text", ["Ali_علی", "علی 2", "مُحمد", "ڕۆژین"])
def test_whatever_is_not_plain_goes_to_the_full_shaper(text):
    assert as_seen(text) is None
    assert line(text, 30).width > 40


@pytest.mark.parametrize(
    "text", ["", "😀🔥", "😀 ۲", "李小龙", "Иван", "Иван K", "...", "\u200c", "\x00\u202e"]
)
def test_a_name_that_cannot_be_drawn_becomes_the_seats_number(text):
    assert labelled("سارا", text) == ["سارا", "بازیکن ۲"]
    assert labelled("Sara", text, language="en") == ["Sara", "Player 2"]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("🌸 مینا 🌸", "مینا"),
        ("𝓝𝓲𝓵𝓸𝓸", "Niloo"),
        ("Việt", "Viet"),
        ("گل\u200cناز", "گل\u200cناز"),
        ("Alexander Hamilton", "Alexander"),
        ("محمدرضا کریمی‌نژاد ۲", "محمدرضا ۲"),
    ],
)
def test_a_name_keeps_what_can_be_drawn_and_fits(text, label):
    assert labelled(text) == [label]


def test_names_that_become_equal_are_told_apart():
    assert labelled("مینا 🌸", "علی", "مینا 🔥") == ["مینا ۱", "علی", "مینا ۳"]


@pytest.mark.parametrize("text", ["W" * 20, "ش" * 20])
def test_one_long_word_stays_inside_its_seat(text):
    assert name(text, 30, 158).width == 158


@pytest.mark.parametrize("text", ["Tom", "تام", "Zoë"])
def test_markup_in_a_name_is_drawn_as_text(text):
    assert line(f"<a>{text}</a>&amp;", 30).width > line(f"{text}&", 30).width + 120
