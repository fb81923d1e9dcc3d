"""Examples of the fields that take typing."""

import zui
from zui_demos.gallery.source import Frames


def text_input(ui: zui.UI) -> Frames:
    """A name, a password, and text to copy."""
    name, secret = "", "swordfish"
    while True:
        name = ui.text_input("Name", name, placeholder="Hero", max_length=12)
        secret = ui.password_input("Password", secret)
        ui.text_input("Seed", "7F3A-91C2", read_only=True)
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
