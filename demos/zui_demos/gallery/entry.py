"""Examples of the fields that take typing."""

import zui
from zui_demos.gallery.source import Frames


def text_input(ui: zui.UI) -> Frames:
    """A name and a password."""
    name, secret = "", "swordfish"
    while True:
        name = ui.text_input("Name", name, placeholder="Hero", max_length=12)
        secret = ui.password_input("Password", secret)
        yield


def number_input(ui: zui.UI) -> Frames:
    """A whole number within bounds."""
    age = 27
    while True:
        age = ui.number_input("Age", age, minimum=1, maximum=120)
        yield


def text_area(ui: zui.UI) -> Frames:
    """Several lines."""
    notes = "Day 3\nThe well was dry, but something glinted at the bottom."
    while True:
        notes = ui.text_area("Notes", notes, lines=4)
        yield
