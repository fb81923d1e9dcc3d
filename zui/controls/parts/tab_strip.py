"""The strip in which tabs scroll when they are too many for their bar, and its two arrows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from zui.base.geometry import Box
from zui.controls.bases.control import ARROW, Control
from zui.controls.scroll import Scroll
from zui.layout.flow import RowFlow
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.node import Node

ARROW_WIDTH = 24
PAGE = 0.7  # of the strip, for one press of an arrow


class _LongRow(RowFlow):
    """A row in which nothing gives way."""

    def boxes(
        self, node: Any, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        return super().boxes(node, children, max(width, self.width(node, children)), height)


class StripArrow(Control):
    """Scrolls the strip one way. Keys and pads have no need of it, as focus scrolls."""

    role = "tab"
    sense = Control.sense.but(focus=False)
    findable = False

    def __init__(self, strip: TabStrip, sign: int) -> None:
        super().__init__(size=(ARROW_WIDTH, "fit"), padding=0)
        self._strip, self._sign = strip, sign

    def activate(self) -> None:
        self._strip.scroll_by(0, self._sign * PAGE * self._strip.width)

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        icon = "chevron_left" if self._sign < 0 else "chevron_right"
        painter.icon(style, icon, ((self.width - ARROW) / 2, 0, ARROW, self.height))


class TabStrip(Scroll):
    """Scrolls sideways, with `arrows` in place of a bar."""

    role = "box"
    flow = _LongRow()
    has_bars = cached = False
    defaults = {"size": ("grow", "fit"), "horizontal": True}

    def __init__(self, gap: float) -> None:
        super().__init__(gap=gap)
        self.arrows = StripArrow(self, -1), StripArrow(self, 1)
        self._wanted: Node | None = None

    def reveal(self, tab: Node | None) -> None:
        """Scroll a tab into view, once it has its place."""
        self._wanted = tab
        self.reorder()

    def arranged(self) -> None:
        super().arranged()
        if (tab := self._wanted) is not None and tab.parent is self:
            self.on_reveal(tab.rect)
        self._wanted = None

    def scroll_to(self, x: float, y: float) -> None:
        super().scroll_to(x, y)
        self.arrows[0].enabled = self.scroll_x > 0
        self.arrows[1].enabled = self.scroll_x < self.limit[0]
