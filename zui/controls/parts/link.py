"""The links in a label's markup. Each is a small control that lies over its words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from zui.base.geometry import Box
from zui.controls.bases.control import Control
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.lifecycle import note_tooltip

if TYPE_CHECKING:
    from zui.controls.label import Label


class Link(Control):
    """The part of a link on one line. Its label draws the words and handles the click."""

    role = "link"
    pinned = True
    target = ""

    def __init__(self, label: Label) -> None:
        super().__init__()
        self._label = label

    def aim(self, target: str, text: str, continues: bool) -> None:
        """Set its target and text. Only the first line of a wrapped link takes focus."""
        if target != self.target:
            self.cancel_input()
        self.target, self.caption, self.sense = target, text, Link.sense.but(focus=not continues)
        self.find_tooltip()

    def find_tooltip(self) -> None:
        """Take the `tooltip` that the nearest `link_tooltips` has for its target."""
        tables = (node.link_tooltips or {} for node in self.lineage())
        self.tooltip = next((each[self.target] for each in tables if self.target in each), None)

    def attached(self) -> None:
        note_tooltip(self)

    def is_first_choice(self) -> bool:
        return False

    def trigger(self) -> None:
        self.play("confirm")
        self._label.follow(self.target)

    def paint(self, painter: Painter, style: Style) -> None:
        if style.skin is not None:
            painter.skin(style.skin, self._around(painter, style))

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        painter.skin(ring.skin, self._around(painter, self.appearance))

    def _around(self, painter: Painter, style: Style) -> Box:
        """Return the padded box of the words, whose place differs a little from scale to scale."""
        label = self._label
        x, y, width, height = label.link_boxes(painter.scale)[label.links.index(self)][2]
        left, top, right, bottom = style.padding
        own = self.layout_state
        return x - own.x - left, y - own.y - top, width + left + right, height + top + bottom
