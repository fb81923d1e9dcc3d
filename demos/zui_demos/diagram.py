"""A state machine's diagram, lit live."""

from collections.abc import Mapping
from typing import Any

import pygame
from pygame import FRect, Surface, Vector2

import zui
from zui_widgets.mechanics import Machine

ROW, BOX = 58, 26
SAMPLES = 3  # the arrows are drawn this many times too large, and shrunk to smooth them

Places = Mapping[str, tuple[float, float]]


class Diagram(zui.Node):
    """Boxes and arrows. The current state is lit, and so are the ways out of it."""

    machine: zui.Option[Any] = zui.Option(None)
    places: zui.Option[Places] = zui.Option({}, "relayout")
    lit = zui.Option("")

    role = "diagram"
    look = {
        "arrow": {"text": "line"},
        "way_out": {"text": "accent"},
        "state": {"fill": "raised", "radius": "radius", "font_size": "font_small"},
        "current": {
            "fill": "accent",
            "text": "on_accent",
            "radius": "radius",
            "font_size": "font_small",
        },
    }
    stretches = True

    def measure(self, style: zui.Style) -> zui.Size:
        columns, rows = map(max, zip(*self.places.values(), strict=True))
        return 80 * (columns + 1), ROW * rows + BOX

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        if not painter.box:
            return
        columns = max(column for column, _ in self.places.values())
        width = min(96, 0.76 * self.width / (columns + 1))
        pitch = (self.width - width) / (columns or 1)
        boxes = {
            name: FRect(x * pitch, y * ROW, width, BOX) for name, (x, y) in self.places.items()
        }
        painter.blit(self._arrows(boxes, painter, style), *painter.box.topleft)
        for name, box in boxes.items():
            look = style.part("current" if name == self.lit else "state")
            area = *box.topleft, *box.size
            painter.skin(look.skin, area)
            painter.text(look.pen.layout(name.capitalize(), "", box.w - 8, "shrink"), area, 0.5)

    def _arrows(self, boxes: dict[str, FRect], painter: zui.Painter, style: zui.Style) -> Surface:
        sheet = Surface(Vector2(painter.box.size) * SAMPLES, pygame.SRCALPHA)
        ways = {
            (source, target)
            for rule in self.machine.rules
            for source in rule.sources
            for target in rule.targets
            if source in boxes and target in boxes and source != target
        }
        for source, target in sorted(ways, key=lambda way: (way[0] == self.lit, way)):
            color = style.part("way_out" if source == self.lit else "arrow").color
            corners = _arrow(boxes[source], boxes[target], (target, source) in ways)
            outline = [each * painter.scale * SAMPLES for each in corners]
            pygame.draw.polygon(sheet, pygame.Color(color).premul_alpha(), outline)
        return pygame.transform.smoothscale(sheet, painter.box.size)


def _arrow(source: FRect, target: FRect, two_way: bool) -> list[Vector2]:
    """Return the outline of an arrow from one box to another."""
    along = (Vector2(target.center) - source.center or Vector2(1, 0)).normalize()
    side = along.rotate(90)
    lane = side * 5 * two_way
    line = source.center + lane, target.center + lane
    *_, tail = map(Vector2, source.inflate(4, 4).clipline(line) or line[:1])
    tip, *_ = map(Vector2, target.inflate(4, 4).clipline(line) or line[1:])
    neck = tip - along * 7
    half = [(tail, 0.6), (neck, 0.6), (neck, 3.5)]
    left = [point + side * reach for point, reach in half]
    return [*left, tip, *(point - side * reach for point, reach in reversed(half))]


def diagram(ui: zui.UI, machine: Machine, places: Places, **options: Any) -> None:
    """Show a machine, with each state at its (column, row) in `places`."""
    ui.declare(Diagram, "", {**options, "machine": machine, "places": places}).lit = machine.state
