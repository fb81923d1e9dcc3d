"""The web page round a program that runs on Pyodide. Use it only if `platform.in_browser()`."""

from collections.abc import Awaitable, Coroutine
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from pygame import Rect, Surface

FILE_KEY = "zui-file:"  # and then the file's path, as a key of the browser's localStorage

# SDL copies its whole picture to the canvas at each flip. This copies a part, making it opaque.
_PRESENT = """
const view = pixels.getBuffer("u32"), from = view.data, context = canvas.getContext("2d");
if (canvas.zuiImage?.width != width || canvas.zuiImage.height != height) {
  canvas.zuiImage = context.createImageData(width, height);
}
const to = new Uint32Array(canvas.zuiImage.data.buffer);
for (let row = 0, at = 0; row < height; row++) {
  const start = (y + row) * pitch + x;
  for (let i = start; i < start + width; i++) to[at++] = from[i] | 0xff000000;
}
view.release();
context.putImageData(canvas.zuiImage, x, y);
"""


class CarriedOn(SystemExit):
    """Ends a script whose main loop goes on as a `task` of the page."""

    def __init__(self, task: Awaitable[Any]) -> None:
        super().__init__()
        self.task = task


def page_size() -> tuple[tuple[int, int], float]:
    """Return the page's size in the device's pixels, and how many of those a CSS pixel has."""
    js = import_module("js")
    ratio = float(js.devicePixelRatio)
    return (max(round(js.innerWidth * ratio), 1), max(round(js.innerHeight * ratio), 1)), ratio


def fit_canvas(size: tuple[int, int] | None) -> None:
    """Have the canvas cover the page, or as much of it as keeps the shape of a fixed size."""
    if canvas := import_module("pyodide_js").canvas.getCanvas2D():
        shape = size and size[0] / size[1]
        canvas.style.width = f"min(100vw, {shape} * 100dvh)" if shape else "100vw"
        canvas.style.height = f"min(100dvh, 100vw / {shape})" if shape else "100dvh"


def present(display: Surface, area: Rect) -> None:
    """Show a part of the display on the page's canvas."""
    if area := area.clip(display.get_rect()):
        canvas = import_module("pyodide_js").canvas.getCanvas2D()
        _presenter()(canvas, display.get_buffer(), display.get_pitch() // 4, *area)


@cache
def _presenter() -> Any:
    return import_module("js").Function("canvas, pixels, pitch, x, y, width, height", _PRESENT)


async def next_frame() -> None:
    """Let the browser draw and take input, until it is ready for another frame."""
    due = import_module("asyncio").Event()
    wake = import_module("pyodide.ffi").create_once_callable(lambda _: due.set())
    import_module("js").requestAnimationFrame(wake)
    await due.wait()


def run_to_end(program: Coroutine[Any, Any, Any]) -> Any:
    """Run a coroutine from ordinary code, without freezing the page.

    A browser that cannot suspend Python goes on with the coroutine alone: CarriedOn is raised, so
    that what follows the call does not run too soon.
    """

    async def outcome() -> Any:
        try:
            return await program
        except SystemExit as ending:  # which would else stop the event loop
            return ending

    ffi, task = import_module("pyodide.ffi"), import_module("asyncio").ensure_future(outcome())
    if not ffi.can_run_sync():
        raise CarriedOn(task)
    if isinstance(result := ffi.run_sync(task), SystemExit):
        raise result
    return result


def read_clipboard() -> str:
    """Return what was last copied in the program, or pasted into the page."""
    return str(getattr(import_module("js"), "zuiClipboard", ""))


def write_clipboard(text: str) -> None:
    """Keep text for pasting, and offer it to the system's clipboard, which may refuse."""
    js: Any = import_module("js")
    js.zuiClipboard = text
    if clipboard := getattr(js.navigator, "clipboard", None):
        clipboard.writeText(text).catch(lambda _: None)


def keep_file(path: Path, data: bytes | None) -> None:
    """Store a copy of a file that outlasts the page, or with None remove it. Raises OSError."""
    try:
        storage, key = import_module("js").localStorage, FILE_KEY + str(path)
        if data is None:
            storage.removeItem(key)
        else:
            storage.setItem(key, data.decode("latin-1"))  # a character for each byte
    except import_module("pyodide.ffi").JsException as error:
        raise OSError("the browser's storage for this site is full or switched off") from error


def restore_files(only: Path | None = None) -> None:
    """Put the kept files back in the file system, which each load of the page starts afresh."""
    js = import_module("js")
    with suppress(import_module("pyodide.ffi").JsException):  # storage is off, so nothing is kept
        storage = js.localStorage
        for key in [FILE_KEY + str(only)] if only else js.Object.keys(storage):
            if key.startswith(FILE_KEY) and isinstance(text := storage.getItem(key), str):
                path, data = Path(key.removeprefix(FILE_KEY)), text.encode("latin-1", "replace")
                if not path.exists() or path.read_bytes() != data:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(data)
