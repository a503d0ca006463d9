"""`unobaz demo` as a process, and a Chromium to play it in."""

import contextlib
import re
import subprocess
import sys

from playwright.sync_api import expect, sync_playwright

from tests.servers import chromium

PATIENCE = 30_000
DESKTOP, PHONE = {"width": 1570, "height": 870}, {"width": 360, "height": 640}
_OURS = re.compile(r"http://(127\.0\.0\.1|localhost):\d+/|data:")  # The Mini App has a port of its own.
# For two. The demo keeps to Telegram's real pace, at which a random hand can take minutes.
_WITH_A_SHORT_DEAL = """
import core.hand, telegram_bot.__main__
core.hand.deal = lambda *_: ([["R1", "R+2", "R3"], ["R2", "Rskip", "R4"]], ["R5", *["R6"] * 30])
telegram_bot.__main__.main()
"""
_PREFERRED = (
    *(f'[data-data*=":{chooser}/"]' for chooser in ("W", "W+4", "color")),
    ':has-text("✅"):not([data-data*="/"]), .phone:not(.group) button[data-data*=":pick/"]',
    *(f'[data-data$=":{word}"]' for word in ("accept", "draw")),
)


@contextlib.contextmanager
def demo(*flags, scale=1, window=DESKTOP, host="127.0.0.1", is_short=False):
    program = ["-c", _WITH_A_SHORT_DEAL] if is_short else ["-m", "telegram_bot"]
    command = [sys.executable, *program, "demo", "--port", "0", *flags]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process,
        sync_playwright() as playwright,
    ):
        try:
            url = re.search(r"http://\S+", process.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=chromium())
            page = browser.new_page(viewport=window, device_scale_factor=scale, reduced_motion="reduce")
            yield Demo(page, url.replace("127.0.0.1", host))
        finally:
            process.terminate()


class Demo:
    def __init__(self, page, url):
        self.page, self.faults = page, []
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("request", lambda request: _OURS.match(request.url) or self.faults.append(request.url))
        page.goto(url)
        self.group = page.locator(".phone.group")
        self.phones = page.locator(".phone:not(.group)")

    @staticmethod
    def button(phone, word):
        return phone.locator(f'button[data-data$=":{word}"]').last

    def add_person(self, name):
        self.page.locator(".add-person input").fill(name)
        self.page.keyboard.press("Enter")

    def tap_and_see(self, phone, word):
        """Tap, and wait for the chat to change."""
        button, texts = self.button(phone, word), phone.locator(".text")
        button.wait_for()
        before = texts.last.text_content()
        button.click()
        expect(texts.last).not_to_have_text(before)

    def play_until(self, sign):
        for _ in range(3000):
            if sign.count():
                return
            self.move()
        raise AssertionError("the hand never ended")

    def act_as(self, index):
        self.group.locator("[data-actor]").nth(index).click()

    def seat(self, *indexes):
        """Add the bot, open a table, and have these people sit down; the first is the host."""
        self.group.locator(".add-bot").click()
        for index in indexes:
            self.act_as(index)
            self.button(self.group, "new" if index == indexes[0] else "join").click()
            self.phones.nth(index).locator(".start").click()
            expect(self.button(self.phones.nth(index), "leave")).to_be_visible()

    def deal(self, host=0):
        self.button(self.phones.nth(host), "deal").click()
        expect(self.button(self.phones.nth(host), "uno")).to_be_visible()

    def move(self):
        """Whoever is asked plays their first playable card, or else takes the mildest way out."""
        for selector in _PREFERRED:
            data = self.page.locator(f".phone:not(.group) button{selector}").evaluate_all(
                "buttons => buttons.map(button => button.dataset.data)"
            )
            if data:
                return self._tap(data[0])
        return self.page.wait_for_timeout(100)

    def _tap(self, data):
        found = self.page.locator(f'button[data-data="{data}"]')
        found.evaluate_all("buttons => buttons[0]?.click()")  # Its message may be replaced at any moment.
        expect(found).to_have_count(0)
