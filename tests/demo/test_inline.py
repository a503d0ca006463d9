"""The demo's chat between two friends, with the real bot."""

from playwright.sync_api import expect

from tests.demo.browser import PHONE, demo
from tests.messages import pattern


def test_two_friends_play_a_hand_through_one_inline_message():
    with demo(window=PHONE, is_short=True) as page:
        pair, tab = page.page.locator(".phone.pair"), page.page.locator(".tabs .shared").last
        tab.click()
        pair.locator(".try-inline").click()
        pair.locator(".choices button").first.click()
        for index in (0, 1):
            page.act_as(index)
            page.button(pair, "join").click()
            page.phones.nth(index).locator(".start.lit").click()
            expect(page.button(page.phones.nth(index), "ask/leave")).to_be_visible()
            tab.click()
        page.act_as(0)
        page.button(pair, "deal").click()
        expect(page.button(page.phones.first, "uno")).to_be_visible()
        page.play_until(page.button(pair, "again"))
        expect(pair.locator(".message")).to_have_count(1)
        expect(pair.locator(".message")).to_contain_text(pattern("result-won"))
        assert page.faults == []
