"""Time the shop demo in Chromium, and weigh its download.

    python benchmarks/browser.py PYODIDE_FOLDER

It needs playwright and chromium. A frame is all of the loop, with the copy to the canvas.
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
MEASURE = """
from statistics import median
from time import perf_counter
import pygame
from zui.testing import events

def frames(count, scroll):
    sword, times = player.demo.ui.find("sword"), []
    shelf = player.demo.ui.view.to_window(sword.rect.center)
    pygame.event.post(events.motion(shelf))
    for frame in range(count):
        if scroll:  # 12 units a frame, down the shelf and up again
            step = 0.2 if frame // 24 % 2 else -0.2
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=0, precise_y=step))
        before, start = sword.rect.y, perf_counter()
        player.step(1 / 60)
        seconds = perf_counter() - start
        if frame >= count // 3 and scroll == (sword.rect.y != before):
            times.append(seconds)
    return median(times) * 1000

idle = frames(200, False)
f"idle {idle:.2f} ms, scrolling {frames(288, True):.2f} ms"
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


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
            print(name, page.evaluate("program => pyodide.runPython(program)", MEASURE))
            page.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], folder)
