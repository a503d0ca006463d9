"""Remakes the READMEs' screenshot: `make screenshot`."""

import io
import sys

from PIL import Image

from tests.demo.browser import demo

with demo(scale=1.25) as page:
    page.seat(0, 1, 2)
    page.deal()
    for _ in range(7):
        page.move()
    page.page.wait_for_timeout(5000)  # for the group's table to catch up, and the toasts to fade
    Image.open(io.BytesIO(page.page.screenshot())).convert("RGB").save(sys.argv[1], quality=88, subsampling=0)
