"""The ring of a radial menu: where its slices lie, and what shows on each."""

from __future__ import annotations

from math import degrees
from typing import NamedTuple

from pygame import Vector2

import zui
from zui_widgets.layout import fit_sprite

HUB = 0.42  # of the radius
UP = Vector2(0, -1)


class Ring(NamedTuple):
    """So many equal slices round a hub. A bearing is in degrees, clockwise from the top."""

    middle: Vector2
    radius: float
    slices: int

    def bearing(self, index: int) -> float:
        """Return the bearing of a slice's middle."""
        return index * 360 / self.slices

    def index_along(self, direction: Vector2) -> int:
        """Return the slice that lies in a direction from the middle."""
        return round(UP.angle_to(direction) / self.bearing(1)) % self.slices

    def box(self, index: int) -> zui.Box:
        """Return a square on a slice, for its picture and words."""
        side = self.radius * min(1 - HUB - 0.06, 4.2 / self.slices)
        x, y = self.middle + UP.rotate(self.bearing(index)) * self.radius * (1 + HUB) / 2
        return round(x - side / 2), round(y - side / 2), side, side

    def outline(self, index: int, gap: float, growth: float) -> list[Vector2]:
        """Return the corners of a slice, which stands `gap` from its neighbours."""
        corners, half = list[Vector2](), 180 / self.slices
        for radius, way in ((self.radius + growth, 1), (self.radius * HUB, -1)):
            reach, steps = max(half - degrees(gap / 2 / radius), 0), round(half / 1.5) + 1
            turns = (way * reach * (2 * step / steps - 1) for step in range(steps + 1))
            corners += [UP.rotate(self.bearing(index) + turn) * radius for turn in turns]
        return [self.middle + corner for corner in corners]


def turn_between(start: float, end: float) -> float:
    """Return the shorter turn from one bearing to another, from -180 to 180 degrees."""
    return (end - start + 180) % 360 - 180


class RingEntry(zui.Captioned):
    """The picture and the words on one slice."""

    sprite: zui.Option[str | None] = zui.Option(None)
    selected = zui.Option(False, "restyle")

    role = "radial_entry"
    look = {"bold": True, "font_size": "font_small", "selected": {"text": "on_accent"}}
    defaults = {"overflow": "shrink"}

    def state(self) -> tuple[str, ...]:
        return ("selected",) if self.selected else super().state()

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        block, room = self.typeset(style, self.width), self.height * 0.6
        size = fit_sprite(self.ui.sprites.size(self.sprite), (room, room)) if self.sprite else None
        wide, high = size or (0, 0)
        top = (self.height - high - block.full_height) / 2
        if self.sprite:
            box = (self.width - wide) / 2, top, wide, high
            painter.sprite(self.sprite, box, opacity=style.opacity)
        painter.text(block, (0, top + high, self.width, block.full_height), 0.5)
