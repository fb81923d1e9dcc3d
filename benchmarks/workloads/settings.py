"""A settings window: still, in motion, and as the whole UI changes."""

import pygame

from workloads.bench import workload


def form(ui, names, values):
    for index, name in enumerate(names):
        if index % 3 == 0:
            values[name] = ui.slider(name, values.get(name, 50), 0, 100)
        elif index % 3 == 1:
            values[name] = ui.switch(name, values.get(name, True))
        else:
            values[name] = ui.dropdown(name, values.get(name, "Low"), ["Low", "Medium", "High"])


def settings(b):
    """Return a function that shows an ordinary settings window."""
    ui, names, values = b.ui, b.names(12), {}

    def show(**options):
        with ui.window("Settings", **{"align": "center"} | options):
            form(ui, names, values)
            with ui.row():
                ui.button("Apply", style="primary")
                ui.button("Cancel")

    return show


@workload()
def settings_idle(b):
    show = settings(b)
    return lambda n: show()


@workload()
def modal_idle(b):
    show = settings(b)

    def build(n):
        show()
        with b.ui.modal("Discard changes?"), b.ui.row():
            b.ui.button("Yes")
            b.ui.button("No")

    return build


@workload(frames=24)
def tabs(b):
    ui, pages, values = b.ui, {name: b.names(12) for name in ("Video", "Sound", "Keys")}, {}

    def build(n):
        with ui.window("Settings", align="center"):
            form(ui, pages[ui.tabs(list(pages)[n // 4 % 3], list(pages))], values)

    return build


@workload(warm=16, frames=32)
def modal_fade(b):
    """It opens with a fade, and closes."""
    show = settings(b)

    def build(n):
        show()
        if n // 16 % 2:
            with b.ui.modal("Discard changes?", transition="fade"), b.ui.row():
                b.ui.button("Yes")
                b.ui.button("No")

    return build


@workload(warm=16, frames=32)
def window_scale_in(b):
    show = settings(b)
    return lambda n: show(transition="scale") if n // 16 % 2 else None


@workload()
def window_drag(b):
    show, find = settings(b), b.ui.find
    b.drag(lambda: find("Settings").rect.move(0, 12).midtop, 120)
    return lambda n: show()


@workload()
def window_resize(b):
    show, find = settings(b), b.ui.find
    b.drag(lambda: pygame.Vector2(find("Settings").rect.bottomright) - (6, 6), 120)
    return lambda n: show(align=None, pos=(100, 20), size=(640, 580), resizable=True)


@workload(warm=4, frames=8)
def theme_switch(b):
    show, themes = settings(b), (b.theme, "light")
    b.before = lambda n: n % 4 or setattr(b.ui, "theme", themes[n // 4 % 2])
    return lambda n: show()


@workload(warm=4, frames=8)
def language_switch(b):
    show, languages = settings(b), (None, str.upper, str.lower)
    b.before = lambda n: n % 4 or setattr(b.ui, "translate", languages[n // 4 % 3])
    return lambda n: show()


@workload(warm=4, frames=16)
def live_resize(b):
    """The player drags the corner of the program's window, so the scale changes in every frame."""
    show, (width, height) = settings(b), b.screen.size

    def before(n):
        b.target = b.screen.subsurface(0, 0, width - 16 * n, height - 9 * n)

    b.before = before
    return lambda n: show()


@workload(warm=0, frames=2)
def cold_settings(b):
    return settings_idle(b)
