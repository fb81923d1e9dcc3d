"""How a player with one device puts text into a field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zui.base import platform
from zui.controls.fields.field import Field
from zui.text import hangul

if TYPE_CHECKING:
    from zui.testing.driver import Driver

_SPECIAL = {" ": "space", "\n": "enter"}


def by_keys(driver: Driver, field: Field, text: str) -> None:
    """Replace a focused field's text on a real keyboard, and submit it."""
    command = platform.command_modifier()
    if not field.editing:
        driver.key("return")
    driver.key(f"{command}+a", "backspace")
    for index, line in enumerate(text.split("\n")):
        if index:
            driver.key("return")
        driver.type(line)
    driver.key(f"{command}+return" if field.multiline else "return")


def on_screen(driver: Driver, field: Field, text: str, device: str) -> None:
    """Replace a field's text on the on-screen keyboard, and press Done."""
    if field.screen_keyboard is None:
        driver.activate(field, device)
    if field.screen_keyboard is None and device == "mouse":
        x, y, width, height = field.keyboard_button
        driver.click(field.to_screen((x + width / 2, y + height / 2)))
    assert field.screen_keyboard is not None, f"{field!r} opened no on-screen keyboard."
    for _ in field.editor.text[field.editor.caret :]:
        _press(driver, field, "right", device)
    for _ in field.editor.text:
        _press(driver, field, "backspace", device)
    for letter in hangul.letters(text):
        _press(driver, field, _SPECIAL.get(letter, letter), device)
    _press(driver, field, "done", device)


def _press(driver: Driver, field: Field, name: str, device: str) -> None:
    """Press the key with this special name or this letter, turning pages and shifting for it."""
    keyboard = field.screen_keyboard
    assert keyboard is not None
    for _ in field.keyboard:
        keys = [key for row in keyboard.rows for key in row]
        special = {key.face.special: key for key in keys}
        if (key := next((key for key in keys if name in key.face), None)) is not None:
            if not key.face.special and (name != key.face.plain) != keyboard.shifted:
                driver.activate(special["shift"], device)
            driver.activate(key, device)
            return
        if "next" in special:
            driver.activate(special["next"], device)
    raise AssertionError(f"The keyboard of {field!r} has no {name!r}. Give it a layout that has.")
