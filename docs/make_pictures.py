"""Makes the pictures that the README and the docs link to, and the snippets of widgets.md.

Run `python docs/make_pictures.py`, or name some pictures, such as `button.png`. There is a NAME.png
for each example of the gallery, demo-NAME.png for each demo and theme-NAME.png for each theme.
PAGE-N.png is what the Nth `zui.run` of a page shows.
"""

import os
import re
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame
from PIL import Image

import zui
import zui_widgets as kit
from zui.testing import Driver
from zui.theme import BUILT_IN
from zui_demos import art, demo
from zui_demos.gallery.pages import EXAMPLES
from zui_demos.gallery.source import code

DOCS = Path(__file__).parent
WIDTH, MARGIN, SHOP, SCREEN = 360, 8, (932, 612), (1280, 720)
COLORS = Image.Quantize.MAXCOVERAGE  # the default turns a small coin grey on a dim screen
SNIPPET = re.compile(r"(\(pictures/(\w+)\.png\)\n\n```python\n).*?(```)", re.DOTALL)
PROGRAM = re.compile(r"```python\n([^`]*\nzui\.run\(.*\n)```")

# What the player does before an example's picture is taken.
POSES = {
    "dropdown": lambda driver: (driver.click("Weapon"), driver.hover("Bow")),
    "color_picker": lambda driver: driver.click("Glow"),
    "table": lambda driver: (driver.click("Gold"), driver.click("Gold"), driver.click((90, 105))),
    "list_view": lambda driver: driver.click("Chest 2"),
    "chart": lambda driver: driver.hover((260, 70)),
    "nested_tooltips": lambda driver: (
        driver.hover("poison"),
        driver.wait(1),
        driver.hover("cure"),
    ),
    "log": lambda driver: driver.click("Attack"),
    "modal": lambda driver: driver.click("Drop"),
    "tooltip": lambda driver: driver.hover("Sword"),
    "context_menu": lambda driver: (driver.click("Apple", 3), driver.hover("Sell")),
    "animate": lambda driver: driver.click("Attack"),
}


def picture(surface: pygame.Surface) -> Image.Image:
    """Return a surface as an image."""
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def widget(name: str) -> list[Image.Image]:
    """Show an example on a panel, cut to what it covers."""
    driver = Driver(size=(WIDTH + 2 * MARGIN, 180 if name == "modal" else 480))
    art.load(driver.ui.sprites)
    running = EXAMPLES[name](driver.ui)

    def build(ui):
        with ui.panel(pos=(MARGIN, MARGIN), size=(WIDTH, "fit")):
            next(running)

    driver.build = build
    driver.frame()
    POSES.get(name, id)(driver)
    driver.wait(1)
    panels = (node for node in driver.ui.root.walk() if node.shown and node.role != "backdrop")
    bottom = max(node.rect.bottom for node in panels if node.cached and node.shift is None)
    height = driver.screen.height if name == "modal" else bottom + MARGIN
    return [picture(driver.screen).crop((0, 0, driver.screen.width, height))]


def screen(name: str, size: tuple[int, int], theme: str | None = None) -> list[Image.Image]:
    """Show a demo once it has settled."""
    _, driver = demo.drive(name, size, theme)
    driver.wait(4 if name == "dialogue" else 1)  # its first line is typed out
    return [picture(driver.screen)]


def program(blocks: list[str]) -> list[Image.Image]:
    """Run a page's programs in turn, and show the last."""
    variables = {"pygame": pygame, "zui": zui}
    with patch.object(zui, "run", partial(zui.run, frames=2)):
        for block in blocks:
            exec(block, variables)
    return [picture(pygame.display.get_surface())]


def inspector() -> list[Image.Image]:
    """Show the inspector beside the shop, with a button picked."""
    _, driver = demo.drive("shop", (1290, 612))
    window = driver.find("sword").window
    driver.drag(window, by=(MARGIN - window.rect.x, 0))
    driver.ui.open_inspector().selected = driver.find("sword")
    driver.wait(0.5)
    return [picture(driver.screen)]


def files() -> list[Image.Image]:
    """Show the file dialog in a home folder that is made for it."""
    with TemporaryDirectory() as home, patch.dict(os.environ, HOME=home, USERPROFILE=home):
        (maps := Path(home, "Maps")).joinpath("Campaign").mkdir(parents=True)
        for place, name in enumerate(("Crater 2", "Crater 10", "Ice lake", "Red plain")):
            (path := maps / f"{name}.map").write_bytes(bytes(4100 + place * 17_300))
            os.utime(path, (1.7e9 + place * 3e5,) * 2)
        driver = Driver(lambda ui: kit.file_dialog(ui, maps), size=(680, 500))
        driver.wait(0.5)
        driver.click("Ice lake.map")
        driver.wait(0.5)
    return [picture(driver.screen)]


def film() -> list[Image.Image]:
    """Play the shop with a pad, through several themes."""
    _, driver = demo.drive("shop", SCREEN)
    frames = []
    for theme, buttons in (
        ("dark", "dpdown dpright a a a dpright"),
        ("fantasy", "dpright dpright"),
        ("pixel", "dpup dpup"),
        ("light", "dpright dpright"),
    ):
        driver.ui.theme = theme
        for button in (None, *buttons.split()):
            driver.pad(*filter(None, [button]))
            driver.wait(0.25)
            frames.append(picture(driver.screen).quantize(method=COLORS, kmeans=1))
    return frames


def makers() -> dict[str, Callable[[], list[Image.Image]]]:
    """Return the function that makes each picture's frames, by the file's name."""
    programs = {page.stem: PROGRAM.findall(page.read_text("utf-8")) for page in DOCS.glob("*.md")}
    return {
        **{
            f"{page}-{count}.png": partial(program, blocks[:count])
            for page, blocks in programs.items()
            for count in range(1, len(blocks) + 1)
        },
        **{f"{name}.png": partial(widget, name) for name in EXAMPLES},
        **{f"demo-{name}.png": partial(screen, name, SCREEN) for name in demo.names()},
        **{f"theme-{name}.png": partial(screen, "shop", SHOP, name) for name in BUILT_IN},
        "files.png": files,
        "inspector.png": inspector,
        "shop.gif": film,
    }


def linked() -> set[str]:
    """Return the names of the pictures that the pages show."""
    pages = (DOCS.parent / "README.md", *DOCS.glob("*.md"))
    text = "".join(page.read_text("utf-8") for page in pages)
    return set(re.findall(r"pictures/([\w-]+\.(?:png|gif))", text))


def with_snippets(page: str) -> str:
    """Return a page with the code under each example's picture brought up to date."""
    return SNIPPET.sub(lambda found: found[1] + code(EXAMPLES[found[2]]) + found[3], page)


def main(names: list[str]) -> None:
    """Make these pictures or, with none named, all that are linked."""
    pygame.init()
    known, page = makers(), DOCS / "widgets.md"
    wanted = names or sorted(linked())
    if unknown := [name for name in wanted if name not in known]:
        sys.exit(f"There is no picture {unknown[0]}. Choose from: {', '.join(known)}")
    page.write_text(with_snippets(page.read_text("utf-8")), "utf-8")
    (DOCS / "pictures").mkdir(exist_ok=True)
    for name in wanted:
        first, *rest = known[name]()
        options = {"save_all": True, "append_images": rest, "duration": 700, "loop": 0}
        first.save(DOCS / "pictures" / name, optimize=True, **(options if rest else {}))


if __name__ == "__main__":
    main(sys.argv[1:])
