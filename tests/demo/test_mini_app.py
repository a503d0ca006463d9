"""The Mini App inside the demo's phones."""

from playwright.sync_api import expect

from tests.demo.browser import demo


def post(frame, event, **data):
    send = "(_, message) => parent.postMessage(JSON.stringify(message), '*')"
    frame.locator("body").evaluate(send, {"eventType": event, "eventData": data})


def test_it_opens_over_the_group_at_half_height_and_over_a_private_chat_in_full():
    with demo() as page:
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
