import html

import pytest

from locales import LANGUAGES, words
from tests.messages import card_name, pattern, says, times_said, wording


def test_a_message_is_found_whole_and_in_its_own_language():
    text = wording("counted")
    assert says(f"…\n{text}\n…", "counted") and times_said(f"{text}\n{text}", "counted") == 2
    assert not says(text[:-2], "counted") and not says(text, "counted", language="en")
    assert not says("", "counted") and not says(None, "counted")


def test_an_argument_that_is_given_must_match():
    text = wording("event-played", name="Sara (2)", card=card_name("R5"))
    assert says(text, "event-played") and says(text, "event-played", name="Sara (2)", card=card_name("R5"))
    assert not says(text, "event-played", name="Mina")
    assert not says(text, "event-played", card=card_name("G5"))


@pytest.mark.parametrize("name", ["", "\n\n"])
def test_an_argument_left_out_matches_neither_nothing_nor_other_lines(name):
    assert not says(wording("event-timed-out", name=name), "event-timed-out")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [0, 1, 7])
def test_a_selector_left_out_matches_every_variant(language, count):
    text = wording("event-drew", language, name="Sara", count=count)
    assert says(text, "event-drew", language, name="Sara")
    assert [n for n in (0, 1, 7, 8) if says(text, "event-drew", language, count=n)] == [count]


def test_a_number_is_not_found_inside_a_longer_one():
    assert not says(wording("seat-cards", count=11), "seat-cards", count=1)
    assert not says(wording("seat-brief", name="Sara", count=11), "seat-brief", count=1)


def test_markup_and_invisible_marks_go_but_a_name_stays_as_it_is():
    name = "<b>Sara & co"
    assert "<" not in wording("table-deadline", unix="1", seconds=30)
    assert name in wording("lobby", name=name) and html.escape(name) not in wording("lobby", name=name)
    assert says(words("fa").directed(wording("lobby", name=f"x\u2068{name}\u2069")), "lobby", name=f"x{name}")


@pytest.mark.parametrize(
    ("message", "arguments"),
    [("no-such-message", {}), ("lobby", {"nmae": "Sara"}), ("counted", {"language": "xx"})],
)
def test_an_unknown_message_argument_or_language_raises(message, arguments):
    for use in (pattern, wording):
        with pytest.raises(LookupError):
            use(message, **arguments)


def test_an_exact_wording_needs_its_arguments():
    with pytest.raises(LookupError):
        wording("lobby")


@pytest.mark.parametrize("message", ["lobby-seat", "card"])
def test_a_message_or_a_variant_made_only_of_wildcards_raises(message):
    with pytest.raises(ValueError, match="almost any text"):
        says("anything", message)
