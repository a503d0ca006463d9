import re

import pytest
from PIL import Image, ImageChops

from locales import words
from telegram_bot.pictures import lettering
from telegram_bot.pictures.lettering import line
from telegram_bot.pictures.names import labels, name
from telegram_bot.pictures.subjects import Sitter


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
    ("text", "left", "right"),
    [("Ali علی", "Ali", "علی"), ("علی Bo", "Bo", "علی"), ("مهسا ۱۲", "۱۲", "مهسا"), ("علی 2", "2", "علی")],
)
def test_words_run_in_the_direction_of_the_first_letter(text, left, right):
    whole = line(text, 100)
    for word, at_right in ((line(left, 100), False), (line(right, 100), True)):
        x = whole.width - word.width if at_right else 0
        difference = ImageChops.difference(whole.crop((x, 0, x + word.width, whole.height)), word)
        assert sum(difference.histogram()[200:]) < 0.1 * sum(word.histogram()[200:])


@pytest.mark.parametrize("text", ["Ali_علی", "مُحمد", "ڕۆژین", "Zoë", "(سارا)"])
def test_vowel_marks_rare_letters_and_punctuation_are_drawn(text):
    assert labelled(text) == [text]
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


@pytest.mark.parametrize("text", ["W" * 24, "ش" * 24, "A Wolfeschlegelsteinha"])
def test_equal_long_names_are_cut_to_leave_room_for_their_numbers(text):
    for label, number in zip(labelled(text, text), "۱۲", strict=True):
        assert label.startswith(text[:4]) and label.endswith(f" {number}")
        assert 150 < line(label, 30).width <= 158 / 0.76


def test_the_names_of_hundreds_of_tables_are_drawn_only_once(monkeypatch):
    drawn = []
    monkeypatch.setattr(lettering, "render", lambda *_, **__: drawn.append(1) or Image.new("RGBA", (1, 1)))

    def draw_all():
        for table in range(400):
            for label in labelled(*(f"{who} T{table}" for who in ("Ann", "Bob", "Cyd", "Dan"))):
                name(label, 28, 147)
                name(label, 30, 158)
        return len(drawn)

    assert draw_all() == draw_all()


@pytest.mark.parametrize("text", ["W" * 20, "ش" * 20])
def test_one_long_word_stays_inside_its_seat(text):
    assert name(text, 30, 158).width == 158


@pytest.mark.parametrize("text", ["Tom", "تام", "Zoë"])
def test_markup_in_a_name_is_drawn_as_text(text):
    assert line(f"<a>{text}</a>&amp;", 30).width > line(f"{text}&", 30).width + 120
