"""Two browsers that Playwright can't drive: Chromium 87, as Qt WebEngine 5.15, and Debian's WebKit."""

import asyncio
import contextlib
import os
import signal
import subprocess
import tempfile

import aiohttp

from tests.servers import free_port, give_up, need

WIDTH, HEIGHT = 360, 560
_DEBIAN_PYTHON = "/usr/bin/python3"
_QT_WINDOW = f"""
from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication
app = QApplication(["browser"])
view = QWebEngineView()
view.resize({WIDTH}, {HEIGHT})
view.load(QUrl("about:blank"))
view.show()
app.exec()
"""


async def eventually(ask, what):
    """The first answer that is true."""
    deadline = asyncio.get_running_loop().time() + 40
    while True:
        with contextlib.suppress(aiohttp.ClientConnectionError):
            if answer := await ask():
                return answer
        assert asyncio.get_running_loop().time() < deadline, f"gave up waiting for {what}"
        await asyncio.sleep(0.05)


@contextlib.contextmanager
def _running(command, **options):
    """Ends the program's children with it."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def _on_a_screen(command, **variables):
    screen = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"]
    with (
        tempfile.TemporaryDirectory(prefix="unobaz-browser-", ignore_cleanup_errors=True) as home,
        _running(screen, stdout=subprocess.PIPE, text=True) as xvfb,
    ):
        own = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home, "LANG": "C.UTF-8"}
        with _running(command, env=own | {"DISPLAY": f":{xvfb.stdout.readline().strip()}"} | variables):
            yield


class _DevTools:
    def __init__(self, socket):
        self._socket = socket

    async def _call(self, method, **params):
        await self._socket.send_json({"id": 1, "method": method, "params": params})
        while "id" not in (reply := await self._socket.receive_json(timeout=40)):
            pass
        assert "result" in reply and "exceptionDetails" not in reply["result"], reply
        return reply["result"]

    async def open(self, url):
        await self._call("Page.navigate", url=url)

    async def evaluate(self, expression):
        reply = await self._call("Runtime.evaluate", expression=expression, returnByValue=True)
        return reply["result"].get("value")

    async def click(self, x, y):
        for type in ("mousePressed", "mouseReleased"):
            await self._call("Input.dispatchMouseEvent", type=type, x=x, y=y, button="left", clickCount=1)


class _WebDriver:
    def __init__(self, http, url):
        self._http, self._url = http, url

    async def call(self, path, **body):
        async with self._http.post(self._url + path, json=body) as response:
            assert response.ok, await response.text()
            return (await response.json())["value"]

    async def open(self, url):
        await self.call("/url", url=url)

    async def evaluate(self, expression):
        return await self.call("/execute/sync", script=f"return {expression}", args=[])

    async def click(self, x, y):
        press = [{"type": type, "button": 0} for type in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *press]
        await self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])


@contextlib.asynccontextmanager
async def chromium_87():
    probe = [need(_DEBIAN_PYTHON), "-I", "-c", "import PyQt5.QtWebEngineWidgets"]
    if (await asyncio.to_thread(subprocess.run, probe, capture_output=True)).returncode:
        give_up("python3-pyqt5.qtwebengine is not installed")
    address = f"127.0.0.1:{free_port()}"
    with _on_a_screen(
        [_DEBIAN_PYTHON, "-I", "-c", _QT_WINDOW],
        QTWEBENGINE_REMOTE_DEBUGGING=address,
        QTWEBENGINE_CHROMIUM_FLAGS="--no-sandbox --disable-gpu",  # as Playwright starts Chromium
        QT_QUICK_BACKEND="software",
        QT_XCB_GL_INTEGRATION="none",
    ):
        async with aiohttp.ClientSession() as http:

            async def pages():
                return await (await http.get(f"http://{address}/json/list")).json()

            page, *_ = await eventually(pages, "Qt WebEngine")
            async with http.ws_connect(page["webSocketDebuggerUrl"]) as socket:
                browser = _DevTools(socket)
                assert "Chrome/87." in await browser.evaluate("navigator.userAgent")
                yield browser


@contextlib.asynccontextmanager
async def webkit():
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with _on_a_screen([need("WebKitWebDriver"), f"--port={port}"], WEBKIT_DISABLE_COMPOSITING_MODE="1"):
        async with aiohttp.ClientSession() as http:
            await eventually(lambda: http.get(f"{url}/status"), "WebKitWebDriver")
            session = await _WebDriver(http, url).call("/session", capabilities={})
            yield _WebDriver(http, f"{url}/session/{session['sessionId']}")
