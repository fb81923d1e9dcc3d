"""The pictures of name plates, numbers and bubbles."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from typing import Any

from pygame import Rect, Surface

import zui
from zui import pixels
from zui_widgets.hud.shapes import OUTLINE, render_shapes

Picture = tuple[Surface, int, int]  # with the offset of its top left from the top of a head

PICTURE_BYTES = 8 << 20
LOOK = {
    "plate": {"like": "label hud small", "gap": 2},
    "track": {"fill": OUTLINE, "width": 44, "height": 6},
    "bar": {"fill": "#5fd76f", "inset": 1},
    "number": {"like": "label hud", "font_size": "font_heading * 1.2", "text_outline_width": 2},
    "bubble": {
        "fill": "#fffdf5",
        "text": "#1a1d26",
        "border": OUTLINE,
        "border_width": 2,
        "radius": "radius * 1.5",
        "padding": [10, 6],
        "width": 200,
    },
    "tail": {"text": "#fffdf5", "width": 16},
    "tail_edge": {"text": OUTLINE},
    "styles": {
        "friend": {"plate": {"text": "#b5f5a0"}},
        "enemy": {"plate": {"text": "#ffc0b8"}, "bar": {"fill": "#f0484e"}},
        "critical": {"number": {"text": "#ffd23f", "font_size": "font_title"}},
        "hurt": {"number": {"text": "#ff7a7a"}},
        "heal": {"number": {"text": "#7df08a"}},
    },
}


class OverheadPictures:
    """Makes and caches the pictures of one `Overhead` at one scale."""

    def __init__(self, node: zui.Node, scale: float) -> None:
        self._node, self._scale = node, scale
        self._cache: pixels.Cache[Hashable, Any] = pixels.Cache(PICTURE_BYTES)

    def plate(self, name: Any, health: float | None, variant: str | None) -> Picture:
        """Return a name over a bar."""
        style = self._style(variant)
        text, track = style.part("plate"), style.part("track")
        box = Rect(0, 0, track.width * self._scale, track.height * self._scale)
        filled = None if health is None else math.ceil(health * (box.w - 2)) + 2 * (health > 0)
        key = "plate", name, filled, variant
        if key not in self._cache:
            box.midbottom = 0, -round(text.gap * self._scale)
            blits = self._text(text, name, box.bottom if filled is None else box.top)
            if filled is not None:
                blits += self._skin(track, box)
                blits += self._skin(style.part("bar"), Rect(box.topleft, (filled, box.h)))
            picture, (x, y) = pixels.merged(blits)
            self._cache.put(key, (picture, x, y), pixels.surface_bytes(picture))
        return self._cache[key]  # type: ignore[no-any-return]

    def number(
        self, text: Any, variant: str | None, opacities: Sequence[float]
    ) -> tuple[list[Surface], int, int]:
        """Return a number at each of some opacities."""
        if (key := ("number", text, variant)) not in self._cache:
            picture, (x, y) = pixels.merged(
                self._text(self._style(variant).part("number"), text, 0)
            )
            faded = {opacity: pixels.faded(picture, opacity) for opacity in set(opacities)}
            pictures = [faded[opacity] for opacity in opacities]
            self._cache.put(key, (pictures, x, y), len(faded) * pixels.surface_bytes(picture) + 512)
        return self._cache[key]  # type: ignore[no-any-return]

    def bubble(self, text: Any, tip: tuple[int, int], room: Rect) -> list[pixels.Blit]:
        """Return a bubble whose tail points at `tip`, and which stays within `room`."""
        if (kept := self._cache.get(key := ("bubble", text))) is None:
            kept = self._bubble(text)
            self._cache.put(key, kept, pixels.surface_bytes(kept[0]))
        body, tail = kept
        point = tail.get_rect(midbottom=tip)
        wanted = body.get_rect(midbottom=(tip[0], point.top + math.ceil(2 * self._scale)))
        area = wanted.clamp(room)
        attached = area.y == wanted.y and area.left < point.left and point.right < area.right
        return [(body, area.topleft), (tail, point.topleft)][: 1 + attached]

    def _bubble(self, text: Any) -> tuple[Surface, Surface]:
        whole, scale = self._style(None), self._scale
        style = whole.part("bubble")
        block = style.pen.layout(text, "", style.width).pages(8 * style.pen.line_height)[0]
        left, top, right, bottom = style.padding
        size = (block.width + left + right) * scale, (block.full_height + top + bottom) * scale
        box = Rect((0, 0), size)
        blits = self._skin(style, box)
        block.draw(blits, box, scale, 0.5, 0.5, 0.5, math.inf)
        edge = '<path d="M0 0H100V12L50 75L0 12z" fill="#fff"/>', whole.part("tail_edge").color
        inside = '<path d="M7 0H93L50 55z" fill="#fff"/>', whole.part("tail").color
        pixel = round(self._node.ui.stylesheet.metric("pixel") * scale)
        tail = render_shapes((edge, inside), round(whole.part("tail").width * scale), pixel)
        return pixels.merged(blits)[0], tail

    def _style(self, variant: str | None) -> zui.Style:
        node = self._node
        return node.stylesheet.style(node.role, variant or node.style, (), node.look)

    def _text(self, style: zui.Style, text: Any, bottom: int) -> list[pixels.Blit]:
        block, scale = style.pen.layout(text, "", 240, "ellipsis"), self._scale
        box = Rect(0, 0, block.width * scale + 1, block.full_height * scale + 1)
        box.midbottom = 0, bottom
        blits: list[pixels.Blit] = []
        block.draw(blits, box, scale, 0.5, 0.5, 0.5, math.inf)
        return blits

    def _skin(self, style: zui.Style, box: Rect) -> list[pixels.Blit]:
        if style.skin is None or not box:
            return []
        left, top, _, _ = style.skin.margin(self._scale)
        return [(style.skin.image(box.w, box.h, self._scale), (box.x - left, box.y - top))]
