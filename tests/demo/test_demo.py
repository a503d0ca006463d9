"""The real `unobaz demo` in real Chromium."""

from playwright.sync_api import expect

from tests.bot.test_learning import HAND, PUZZLES
from tests.demo.browser import demo
from tests.messages import pattern

MARKUP = "<img src=x><b>علی"


def test_a_hand_is_played_to_its_end_and_markup_in_a_name_stays_text():
    with demo() as page:
        page.add_person(MARKUP)
        page.seat(0, 3)
        page.deal()
        expect(page.group.locator(".message").last).to_contain_text(MARKUP)
        expect(page.group.locator(".photo:visible")).not_to_have_js_property("naturalWidth", 0)
        expect(page.phones.first.locator(".date_time")).to_contain_text("بعد")
        page.button(page.group, "catch").click()
        expect(page.group.locator(".toast")).to_contain_text(pattern("catch-wrong"))
        page.play_until(page.button(page.group, "again"))
        expect(page.group.locator(".message").last).to_contain_text(pattern("result-won"))
        expect(page.page.locator('img[src="x"]')).to_have_count(0)
        assert page.faults == []


def test_the_lesson_is_played_to_its_end():
    with demo() as page:
        phone = page.phones.first
        phone.locator(".start").click()
        page.button(phone, "learn").click()
        for word in (
            *HAND,
            *(word for puzzle in PUZZLES for word in ("lesson/next", *puzzle)),
            "lesson/next",
        ):
            page.tap_and_see(phone, word)
        phone.locator('button[data-url*="startgroup"]').last.click()
        expect(page.button(page.group, "new")).to_be_visible()
        assert page.faults == []
