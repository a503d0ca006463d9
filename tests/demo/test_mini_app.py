"""The Mini App inside the demo's phones."""

from playwright.sync_api import expect

from tests.demo.browser import PHONE, demo


def post(frame, event, **data):
    send = "(_, message) => parent.postMessage(JSON.stringify(message), '*')"
    frame.locator("body").evaluate(send, {"eventType": event, "eventData": data})


def test_it_opens_over_the_group_at_half_height_and_over_a_private_chat_in_full():
    with demo(host="localhost") as page:
        page.seat(0, 1)
        page.deal()
        expect(page.button(page.group, "catch")).to_be_visible()
        page.group.locator('button[data-url*="startapp"]').last.click()
        sheet, app = page.group.locator(".sheet"), page.group.frame_locator("iframe")
        expect(app.locator("#fan button").first).to_be_visible()
        expect(sheet).to_have_class("sheet compact")
        post(app, "web_app_expand")
        expect(sheet).to_have_class("sheet")
        post(app, "web_app_open_tg_link", path_full="/unobaz_bot?start=a")
        expect(sheet).to_be_hidden()
        expect(page.phones.nth(1).locator(".outgoing")).to_have_count(2)

        hers = page.phones.first
        hers.locator("button[data-app]").last.click()
        expect(hers.frame_locator("iframe").locator("#fan button").first).to_be_visible()
        expect(hers.locator(".sheet")).to_have_class("sheet")
        hers.locator(".sheet .close").click()
        expect(page.page.locator("iframe")).to_have_count(0)
        assert page.faults == []


def test_the_lobby_and_a_hand_fit_a_small_phone_with_its_button():
    def fits(phone):
        """With seven lines of text, since the deal decides how many there are."""
        message = phone.locator(".message").last
        cut = "buttons => buttons.filter(b => b.scrollWidth > b.clientWidth).map(b => b.textContent)"
        assert message.locator(".keyboard button").evaluate_all(cut) == []
        parts = (message, message.locator(".text"), phone.locator(".log"))
        whole, text, screen = (part.bounding_box()["height"] for part in parts)
        return whole - text + 7 * 20 <= screen

    with demo(window=PHONE) as page:
        page.seat(0, 1)
        expect(page.group.locator(".sit-down")).to_be_hidden()
        assert fits(page.group) and page.group.locator(".message").last.locator(".keyboard div").count() == 5
        page.deal()
        expect(page.button(page.phones.nth(1), "uno")).to_be_visible()
        for phone in page.phones.all()[:2]:
            expect(phone.locator(".message").last.locator("button[data-app]")).to_be_visible()
        # The first card may bring one of them more cards, or a color to choose.
        assert any(fits(phone) for phone in page.phones.all()[:2])
