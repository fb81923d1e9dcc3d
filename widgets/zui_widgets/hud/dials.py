"""Hearts and radial gauges, which are drawn from shapes. Neither takes input."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import Any, Unpack

from pygame import Surface

import zui
from zui import checks, pixels
from zui_widgets.hud.shapes import OUTLINE, Layer, render_shapes
from zui_widgets.layout import fit_sprite

GAUGE_STEPS = 180
SHAPE_BYTES = 1 << 18
_HEART = "M50 88C20 66 9 50 9 35C9 11 41 7 50 29C59 7 91 11 91 35C91 50 80 66 50 88z"


class ShapeMeter(zui.Captioned):
    """A meter that is drawn from vector shapes, whose pictures it caches."""

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        super().__init__(first, **options)
        self._cache: pixels.Cache[Hashable, Surface] = pixels.Cache(SHAPE_BYTES)

    def shapes(self, painter: zui.Painter, box: zui.Box, *layers: Layer) -> None:
        """Draw tinted shapes in a square box."""
        area, kept = painter.pixels(box), self._cache
        pixel = round(self.ui.stylesheet.metric("pixel") * painter.scale)
        if (picture := kept.get(key := (layers, min(area.size), pixel))) is None:
            picture = kept.put(key, render_shapes(*key), 4 * area.w * area.h)
        painter.blit(picture, *picture.get_rect(center=area.center).topleft)


class Hearts(ShapeMeter):
    """A row of hearts, each worth `per_heart`, which wraps after `columns`."""

    value: zui.Option[float] = zui.Option(0, "repaint", checks.number)
    maximum: zui.Option[float] = zui.Option(6, "relayout", checks.between(0, 4000))
    per_heart = zui.Option(2, "relayout", checks.whole(1, 1000))
    columns = zui.Option(10, "relayout", checks.whole(1, 1000))
    sprite: zui.Option[str | None] = zui.Option(None, "relayout")

    role = "hearts"
    look = {
        "gap": 2,
        "full": {"text": "#f0384e", "width": 28},
        "empty": {"text": "#3a2f40"},
        "edge": {"text": OUTLINE},
        "shine": {"text": "#ffffffb0"},
    }

    def measure(self, style: zui.Style) -> zui.Size:
        count, (width, height) = math.ceil(self.maximum / self.per_heart), self._cell(style)
        across, down = min(count, self.columns), math.ceil(count / self.columns)
        return max(across * (width + style.gap) - style.gap, 0), down * height

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        (width, height), (x, y, _, _) = self._cell(style), self.content
        for index in range(math.ceil(self.maximum / self.per_heart)):
            row, column = divmod(index, self.columns)
            box = x + column * (width + style.gap), y + row * height, width, height
            left = math.ceil(min(self.value, self.maximum)) - index * self.per_heart
            full = min(max(left / self.per_heart, 0), 1)
            if self.sprite is None:
                self._heart(painter, style, box, full)
            else:
                last = len(self.ui.sprites.art(self.sprite).frames) - 1
                painter.sprite(self.sprite, box, last - math.ceil(full * last), style.opacity)

    def _cell(self, style: zui.Style) -> zui.Size:
        side = style.part("full").width
        return (side, side) if self.sprite is None else self.ui.sprites.size(self.sprite)

    def _heart(self, painter: zui.Painter, style: zui.Style, box: zui.Box, full: float) -> None:
        body = f'<path d="{_HEART}" fill="#fff"/>'
        rim = body.replace("/>", ' stroke="#fff" stroke-width="15" stroke-linejoin="round"/>')
        shine = '<circle cx="29" cy="34" r="7" fill="#fff"/>'
        edge, empty, red, light = (style.part(n).color for n in ("edge", "empty", "full", "shine"))
        self.shapes(painter, box, (rim, edge), (body, empty))
        x, y, width, height = box
        if full:
            with painter.clipped((x, y, width * (1 if full == 1 else 0.1 + 0.8 * full), height)):
                self.shapes(painter, box, (body, red), (shine, light))


class Gauge(ShapeMeter):
    """A ring filled clockwise to `value`, from 0 to 1, round a sprite or its caption."""

    value = zui.Option(0.0, "repaint", checks.fraction)
    sprite: zui.Option[Any] = zui.Option(None)

    role = "gauge"
    look = {
        "like": "label hud",
        "width": 60,
        "height": 60,
        "disc": {"text": "alpha(#0b0d14, 0.85)"},
        "track": {"text": "#3d4152"},
        "bar": {"text": "readable(accent, #3d4152, 4)"},
        "styles": {
            name: {"text": "white", "bar": {"text": color}}
            for name, color in (
                ("danger", "#ff5a5f"),
                ("success", "#5fd76f"),
                ("warning", "#ffc44c"),
            )
        },
    }

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        side = min(self.width, self.height)
        box = x, y, _, _ = (self.width - side) / 2, (self.height - side) / 2, side, side
        disc = '<circle cx="50" cy="50" r="50" fill="#fff"/>'
        ring = _arc(1), style.part("track").color
        self.shapes(painter, box, (disc, style.part("disc").color), ring)
        if steps := math.ceil(self.value * GAUGE_STEPS):
            self.shapes(painter, box, (_arc(steps / GAUGE_STEPS), style.part("bar").color))
        if self.sprite is not None:
            wide, high = fit_sprite(self.ui.sprites.size(self.sprite), (side * 0.56,) * 2)
            painter.sprite(self.sprite, (x + (side - wide) / 2, y + (side - high) / 2, wide, high))
        if self.caption:
            painter.text(self.typeset(style, side), None, 0.5)


def _arc(part: float) -> str:
    pen = 'fill="none" stroke="#fff" stroke-width="12"'
    if part >= 1:
        return f'<circle cx="50" cy="50" r="39" {pen}/>'
    x, y = 50 + 39 * math.sin(part * math.tau), 50 - 39 * math.cos(part * math.tau)
    return f'<path d="M50 11A39 39 0 {int(part > 0.5)} 1 {x:.2f} {y:.2f}" {pen}/>'


def hearts(
    ui: zui.UI,
    value: float,
    maximum: float,
    *,
    per_heart: int = 2,
    columns: int = 10,
    sprite: str | None = None,
    **options: Unpack[zui.Options],
) -> None:
    """Show health as hearts. A `sprite` of your own has frames that run from full to empty."""
    own = {"maximum": maximum, "per_heart": per_heart, "columns": columns, "sprite": sprite}
    ui.declare(Hearts, "", {**options, **own}).value = value


def gauge(
    ui: zui.UI,
    fraction: float,
    caption: Any = "",
    *,
    sprite: Any = None,
    **options: Unpack[zui.Options],
) -> None:
    """Show a ring that is filled to a fraction from 0 to 1."""
    node = ui.declare(Gauge, "", {**options, "sprite": sprite})
    node.value, node.caption = fraction, caption
