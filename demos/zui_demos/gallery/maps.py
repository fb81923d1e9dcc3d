"""Examples of drawings, and of room that the player moves."""

import zui
from zui_demos.gallery.source import Frames


def chart(ui: zui.UI) -> Frames:
    """A line chart that follows the pointer."""
    gold = [12, 18, 15, 26, 31, 28, 40, 52, 47, 60]
    while True:
        shapes = ui.drawing(("grow", 110), units=(0, 70, len(gold) - 1, 0), padding=12)
        points = list(enumerate(gold))
        shapes.polygon("alpha(accent, 0.2)", [(0, 0), *points, (len(gold) - 1, 0)])
        shapes.lines("accent", points, 2)
        if hover := shapes.hover:
            day, value = points[min(max(round(hover[0]), 0), len(gold) - 1)]
            shapes.circle("text", (day, value), 4)
            shapes.text(value, (day, value + 3), anchor="midbottom")
        yield


def minimap(ui: zui.UI) -> Frames:
    """A minimap that moves the camera."""
    camera = (900.0, 500.0)
    towns = [(300, 200), (1100, 650), (1700, 300), (600, 850)]
    while True:
        shapes = ui.drawing((220, 110), units=(2000, 1000), key="Map")
        camera = shapes.held or camera
        shapes.rect("#27503a", (0, 0, 2000, 1000))
        shapes.curve("#4a90d0", [(800, 0), (950, 300), (1400, 550), (1500, 1000)], 4)
        for town in towns:
            shapes.circle("gold", town, 3)
        shapes.rect("white", (camera[0] - 320, camera[1] - 180, 640, 360), 1)
        yield


def pan_zoom(ui: zui.UI) -> Frames:
    """A world of widgets to drag and zoom."""
    places = {"Dagger": (10, 64), "Sword": (120, 20), "Axe": (120, 108), "Sabre": (230, 20)}
    links = [("Dagger", "Sword"), ("Dagger", "Axe"), ("Sword", "Sabre")]
    while True:
        with ui.pan_zoom(size=("grow", 160)):
            shapes = ui.drawing("grow")
            for (x, y), (x2, y2) in ((places[a], places[b]) for a, b in links):
                shapes.line("edge", (x + 84, y + 17), (x2, y2 + 17), 2)
            for name, pos in places.items():
                ui.button(name, pos=pos, size=(84, 34))
        yield


def split(ui: zui.UI) -> Frames:
    """Two panes and a handle."""
    while True:
        with ui.split(0.35, size=("grow", 110)):
            with ui.panel(style="inset"):
                ui.image("map", size=48)
            with ui.panel(style="inset"):
                ui.label("The key is in the well.")
        yield
