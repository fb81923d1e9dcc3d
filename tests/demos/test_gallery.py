"""The gallery."""

import inspect
import re
import textwrap

import pytest

import zui
from zui.testing import DEVICES
from zui.theme import BUILT_IN
from zui_demos.demo import drive
from zui_demos.gallery.pages import EXAMPLES, PAGES
from zui_demos.gallery.source import code, colored_lines

SIZES = [(1280, 720), (480, 320), (380, 720)]


def test_every_immediate_call_has_an_example():
    homes = {name: getattr(call, "__module__", "zui.ui") for name, call in vars(zui.UI).items()}
    calls = {name for name, home in homes.items() if home != "zui.ui" and name[0] != "_"}
    assert {"button", "animate", "inspect"} <= calls
    shown = set(re.findall(r"\bui\.(\w+)", "".join(map(code, EXAMPLES.values()))))
    assert calls - shown == set()


@pytest.mark.parametrize("example", EXAMPLES.values())
def test_the_code_on_show_is_the_code_that_runs(example):
    lines = [(" " * indent + str(line)).rstrip() for indent, line in colored_lines(example)]
    shown = "\n".join(lines).replace("with ui.frame(dt):", "while True:")
    assert textwrap.indent(shown, "    ") + "\n        yield\n" in inspect.getsource(example)


@pytest.mark.parametrize(("theme", "size"), list(zip(BUILT_IN, SIZES * 2, strict=False)))
def test_every_page_fits(theme, size):
    gallery, driver = drive("gallery", size, theme)
    driver.ui.translate = gallery.translators[language := "Русский"]
    gallery.language = language
    for gallery.page in PAGES:
        driver.frame(2)
        for card in driver.find(gallery.page).children[1:]:
            for node in card.walk():
                assert not node.shown or node.rect.right <= card.rect.right <= size[0], node
    driver.check_cache()


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("device", DEVICES)
def test_each_device_turns_the_page_and_changes_theme_language_and_scale(device, size):
    gallery, driver = drive("gallery", size)
    ui, compact = driver.ui, size != SIZES[0]
    steps = ["pages"] * compact + ["Values"] + ["Options"] * compact
    for step in (*steps, "Theme", "light", "scale", "75%", "Language", "한국어"):
        driver.activate(step, device)
    assert (gallery.page, ui.theme.name, ui.scale) == ("Values", "light", 0.75)
    assert ui.translate("Volume") == "음량"
    assert ui.focused is driver.find("Language")


def test_the_examples_words_are_all_translated():
    gallery, driver = drive("gallery")
    korean, asked = gallery.translators["한국어"], set()
    gallery.translators["English"] = lambda text: asked.add(text) or text
    for gallery.page in PAGES:
        driver.frame(2)
    words = {text for text in asked if re.search("[a-z]{2}", text) and "{t0}" not in text}
    assert {text for text in words if korean(text) == text} <= set(gallery.translators)
