"""Time the shop demo in Chromium, and weigh its download.

    python benchmarks/browser.py PYODIDE_FOLDER

It needs playwright and chromium. A frame's cost is the mean CPU time of the page's thread for all
of the loop, with the copy to the canvas.
"""

import gzip
import shutil
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from zui_demos import cli

SCREENS = {"desktop": (1280, 720, 1), "phone": (390, 720, 3)}
FRAMES = 144
SETUP = """
import pygame
from zui.testing import events

player.step(1 / 60)
sword = player.demo.ui.find("sword")
pygame.event.post(events.motion(player.demo.ui.view.to_window(sword.rect.center)))

def frames(count, notches):
    "Scroll down the shelf and up again, and count the frames in which it moved."
    moved = 0
    for frame in range(count):
        if notches:
            step = notches if frame // 24 % 2 else -notches
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_y=step))
        before = sword.rect.y
        player.step(1 / 60)
        moved += sword.rect.y != before
    return moved

async def stop(fps):
    await __import__("asyncio").Event().wait()

player.window.tick = stop  # so that only these frames run
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def python(page, program):
    return page.evaluate("program => pyodide.runPython(program)", program)


def cost(page, notches):
    """Return the milliseconds of the page's thread for a frame, after as many to warm up."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def seconds():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "ThreadTime")

    python(page, f"frames({FRAMES}, {notches})")
    start = seconds()
    moved = python(page, f"frames({FRAMES}, {notches})")
    return (seconds() - start) * 1000 / (moved or FRAMES)


def main(pyodide, folder):
    cli.main(["shop", "--web", folder, "--pyodide", pyodide])
    for file in sorted(filter(Path.is_file, Path(folder).rglob("*"))):
        print(f"{len(gzip.compress(file.read_bytes())) / 1e6:5.2f} MB gzipped  {file.name}")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        for name, (width, height, ratio) in SCREENS.items():
            size = {"width": width, "height": height}
            page = browser.new_page(viewport=size, device_scale_factor=ratio)
            page.goto(f"http://127.0.0.1:{server.server_port}/")
            page.wait_for_function("document.querySelector('progress').hidden", timeout=120_000)
            python(page, SETUP)
            print(f"{name}: idle {cost(page, 0):.1f} ms, scrolling {cost(page, 0.2):.1f} ms")
            page.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], folder)
