"""Remakes the READMEs' screenshot: `make screenshot`."""

import io
import sys

from PIL import Image
from playwright.sync_api import expect

from tests.demo.browser import demo

with demo(scale=1.25) as page:
    page.seat(0, 1, 2)
    page.deal()
    for moves in range(60):  # until Sara can play a card
        page.move()
        page.page.wait_for_timeout(1500)
        hers = page.phones.first
        if moves >= 4 and page.button(hers, "draw").count() and hers.get_by_text("✅").count():
            break
    phone = page.phones.nth(1)
    phone.locator("button[data-app]").last.click()
    expect(phone.frame_locator("iframe").locator("#fan button").first).to_be_visible()
    page.page.wait_for_timeout(7000)  # for the group's table to catch up, and the toasts to fade
    Image.open(io.BytesIO(page.page.screenshot())).convert("RGB").save(sys.argv[1], quality=88, subsampling=0)
