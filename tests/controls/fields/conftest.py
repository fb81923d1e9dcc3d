"""A form with one field between two buttons, in either style."""

import pygame
import pytest

import zui
from zui.testing import Driver

CLASSES = {
    "text_input": zui.TextInput,
    "password_input": zui.PasswordInput,
    "text_area": zui.TextArea,
    "number_input": zui.NumberInput,
}


class Form(Driver):
    """`value` is what the program has, and `heard` lists each submit and each click, with it."""

    def __init__(self, retained, value="", call="text_input", screen=(800, 600), **options):
        self.value, self.heard = value, []
        self.call, self.options = call, {"autofocus": True, **options}
        super().__init__(None if retained else self.declare, size=screen)
        if retained:
            window = self.ui.root.add(zui.Window("Form", size=(300, "fit"), align="center"))
            window.add(zui.Button("Before", callback=lambda _: self.hear("Before")))
            hooks = {"callback": self.keep, "on_submit": lambda *_: self.hear("submit")}
            window.add(CLASSES[call]("Field", value=value, **hooks, **self.options))
            window.add(zui.Button("After", callback=lambda _: self.hear("After")))
        self.frame(2)
        self.field = self.find("Field")
        self.value = self.field.value

    def declare(self, ui):
        with ui.window("Form", size=(300, "fit"), align="center"):
            if ui.button("Before"):
                self.hear("Before")
            self.value = getattr(ui, self.call)("Field", self.value, **self.options)
            if ui.last.committed:
                self.hear("submit")
            if ui.button("After"):
                self.hear("After")

    def keep(self, _, value):
        self.value = value

    def hear(self, what):
        self.heard.append((what, self.value))

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.key("ctrl+v")

    def at(self, prefix, row=0):
        """Return the point just after this much of a row's text."""
        (x, y, _, _), pen, rect = self.field.text_box, self.field.appearance.pen, self.field.rect
        return rect.x + x + pen.offsets(prefix)[-1], rect.y + y + (row + 0.5) * pen.line_height


@pytest.fixture(params=["immediate", "retained"])
def form(request, monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    return lambda *arguments, **options: Form(request.param == "retained", *arguments, **options)


@pytest.fixture
def system(monkeypatch):
    """What SDL was told: whether text input is on, how often it stopped, and the caret's place."""
    told = {"on": True, "stops": 0, "rect": None}
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: told.update(on=True))
    monkeypatch.setattr(
        pygame.key, "stop_text_input", lambda: told.update(on=False, stops=told["stops"] + 1)
    )
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: told.update(rect=rect))
    return told
