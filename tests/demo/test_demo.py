"""The real `unobaz demo` in real Chromium."""

import re

from playwright.sync_api import expect

from locales import words
from tests.bot.test_learning import HAND, PUZZLES
from tests.demo.browser import PHONE, demo
from tests.messages import pattern

MARKUP = "<img src=x><b>علی"


def test_a_hand_is_played_to_its_end_and_markup_in_a_name_stays_text():
    with demo(is_short=True) as page:
        page.add_person(MARKUP)
        page.seat(0, 3)
        page.deal()
        expect(page.group.locator(".message").last).to_contain_text(MARKUP)
        expect(page.group.locator(".photo:visible")).not_to_have_js_property("naturalWidth", 0)
        expect(page.group.locator(".date_time")).to_contain_text("بعد")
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


def test_on_a_phone_the_lit_buttons_lead_to_a_game_and_a_reload_keeps_the_chat():
    with demo(window=PHONE) as page:
        group, hers = page.group, page.phones.first
        for phone, lit in ((group, ".lit"), (group, ".primary"), (hers, ".start.lit")):
            expect(phone).to_be_in_viewport(ratio=1)
            phone.locator(f"{lit}:visible").click()
        expect(page.button(hers, "deal")).to_be_visible()
        expect(page.page.locator(".success")).to_have_count(0)
        hers.locator(".lit:visible").click()
        hers.locator(".success").click()
        expect(page.button(hers, "uno")).to_be_visible()
        assert all(phone.locator(".log").bounding_box()["height"] >= 512 for phone in (group, hers))

        page.page.reload()
        expect(hers).to_be_in_viewport(ratio=1)
        page.page.locator("main").evaluate("row => row.scrollBy(-250, 0)")
        expect(page.phones.nth(1)).to_be_in_viewport(ratio=1)
        assert page.faults == []


def test_in_english_the_bot_speaks_english_to_newcomers_too():
    with demo("--lang", "en") as page:
        page.add_person("Jo")
        page.phones.nth(3).locator(".start").click()
        expect(page.button(page.phones.nth(3), "learn")).to_contain_text(words("en")("button-learn"))
        page.seat(0, 1)
        page.deal()
        expect(page.button(page.group, "catch")).to_be_visible()
        page.page.locator(".add-friends").click()
        any_friend = re.compile(words("en")("demo-friend-names").replace(" ", "|"))
        expect(page.group.locator(".message").last).to_contain_text(any_friend)
        assert re.findall("[آ-ی]+", page.page.locator("body").text_content()) == [
            words("fa")("language-name")
        ]
