"""Exported games in Chromium. To run these, set ZUI_PYODIDE to the folder of Pyodide's release."""

import json
import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

PATIENCE = 90_000  # milliseconds
SCREENS = {
    "desktop": {"viewport": {"width": 1280, "height": 720}},
    "phone": {
        "viewport": {"width": 390, "height": 720},
        "device_scale_factor": 3,
        "has_touch": True,
        "is_mobile": True,
    },
}


class Tab:
    """A page with a game in it. The game's script must have a `ui`, or a demo's `player`."""

    def __init__(self, page, address, ui):
        self.page, self.address, self.ui, self.errors = page, address, ui, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def load(self):
        self.page.goto(self.address)
        over = "document.querySelector('progress').hidden"
        self.page.wait_for_function(over, timeout=PATIENCE, polling=100)
        self.frames(20)
        return self

    def frames(self, count=15):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def value(self, expression):
        program = f"import json; json.dumps(({expression}))"
        return json.loads(self.page.evaluate("text => pyodide.runPython(text)", program))

    def middle(self, caption):
        """Return the middle of a widget in CSS pixels, which are the UI's units."""
        return self.value(f"{self.ui}.find({caption!r}).rect.center")

    def click(self, caption):
        self.page.mouse.click(*self.middle(caption))
        self.frames()

    def tap(self, caption):
        self.page.touchscreen.tap(*self.middle(caption))
        self.frames()

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)
            self.frames(6)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def pyodide():
    if not (folder := os.environ.get("ZUI_PYODIDE")):
        pytest.skip("set ZUI_PYODIDE to the folder of Pyodide's full release")
    return folder


@pytest.fixture(scope="module")
def chromium(pyodide):
    playwright = pytest.importorskip("playwright.sync_api")
    if not (program := shutil.which("chromium")):
        pytest.skip("needs chromium")
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


@pytest.fixture
def visit(chromium, tmp_path):
    """Serves the test's `web` folder, and opens it in a browser with nothing stored."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=tmp_path / "web"))
    threading.Thread(target=server.serve_forever).start()
    contexts = []

    def visit(screen="desktop", ui="ui", suspends=True):
        contexts.append(context := chromium.new_context(**SCREENS[screen]))
        if not suspends:  # as in a browser without JavaScript Promise Integration
            context.add_init_script("delete WebAssembly.Suspending; delete WebAssembly.promising")
        return Tab(context.new_page(), f"http://127.0.0.1:{server.server_port}/", ui)

    yield visit
    for context in contexts:
        context.close()
    server.shutdown()
    server.server_close()
