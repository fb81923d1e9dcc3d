"""Times text: a 2,000-word marked-up page beside pygame_gui's text box, and changing labels.

Run `python benchmarks/rich_text.py`. Without pygame_gui, that comparison is left out.
"""

import random
import tracemalloc
from importlib.util import find_spec

import pygame

import zui_fonts
from timing import best, display
from zui.text import TextStyle, Typesetter, markup

PAGE = pygame.Rect(0, 0, 600, 700)
TAGS = {
    "zui": ["[b]{}[/b]", "[i]{}[/i]", "[color=#ffcc00]{}[/color]", "[link=a]{}[/link]"],
    "html": ["<b>{}</b>", "<i>{}</i>", "<font color=#ffcc00>{}</font>", "<a href=a>{}</a>"],
}


def page(count, dialect):
    """Return prose whose words recur as English ones do, with a tag on every tenth."""
    dice = random.Random(0)
    letters = "eeeettaaooiinnsshhrdlcumwfgypbvk"
    vocabulary = ["".join(dice.choices(letters, k=dice.randint(2, 9))) for _ in range(3000)]
    words = dice.choices(vocabulary, [1 / rank for rank in range(1, 3001)], k=count)
    for index in range(0, count, 10):
        words[index] = dice.choice(TAGS[dialect]).format(words[index])
    paragraphs = [" ".join(words[start : start + 100]) for start in range(0, count, 100)]
    return ("\n" if dialect == "zui" else "<br>").join(paragraphs)


def show(screen, block, reveal=None):
    blits = []
    block.draw(blits, PAGE, 1, align_y=0, reveal=reveal)
    screen.fblits(blits, pygame.BLEND_PREMULTIPLIED)


def cold_layout(text):
    return Typesetter().pen(TextStyle()).layout(markup(text), width=PAGE.width)


def pygame_gui_page(screen):
    import pygame_gui

    manager = pygame_gui.UIManager(screen.size)
    regular, bold = str(zui_fonts.REGULAR), str(zui_fonts.BOLD)
    manager.add_font_paths("page", regular, bold, regular, bold)
    styles = ("regular", "bold", "italic")
    manager.preload_fonts([{"name": "page", "point_size": 16, "style": s} for s in styles])
    text = f"<font face=page pixel_size=16>{page(2000, 'html')}</font>"

    def build():
        box = pygame_gui.elements.UITextBox(text, PAGE, manager)
        manager.update(0)
        manager.draw_ui(screen)
        box.kill()

    return best(build, 3)


def pages(screen):
    text = page(2000, "zui")
    pen = Typesetter().pen(TextStyle())
    ours = best(lambda: show(screen, cold_layout(text)))
    print(f"2,000 words, fonts opened, laid out and drawn  {ours:8.2f} ms")
    if find_spec("pygame_gui"):
        theirs = pygame_gui_page(screen)
        print(
            f"  pygame_gui, its fonts already open           {theirs:8.2f} ms, {theirs / ours:.1f}x"
        )
    for count in (2000, 4000, 8000):
        words = page(count, "zui")
        warm = best(lambda words=words: pen.layout(markup(words), width=PAGE.width))
        print(f"{count:,} words laid out again                     {warm:8.2f} ms")
    block = pen.layout(markup(text), width=PAGE.width)
    typing = best(lambda: [show(screen, block, reveal) for reveal in range(0, 2500, 25)]) / 100
    print(f"a frame of the typewriter, over one screen     {typing:8.2f} ms")


def labels():
    pen = Typesetter().pen(TextStyle())
    box = pygame.Rect(0, 0, 160, 24)

    def count(numbers):
        for number in numbers:
            pen.layout(f"Ring {number}").draw([], box, 1)

    each = best(lambda: count(range(10_000, 11_000)), 30)
    print(f"a changing label, laid out and turned to blits {each:8.2f} µs")
    tracemalloc.start()
    count(range(100_000))
    kept = tracemalloc.get_traced_memory()[0] / 1024
    print(f"kept after 100,000 such labels                 {kept:8.2f} KiB")


if __name__ == "__main__":
    pages(display((1280, 720)))
    labels()
