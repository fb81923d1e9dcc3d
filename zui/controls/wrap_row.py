"""The wrapping row."""

from collections.abc import Iterator, Sequence
from typing import Unpack

from zui.base.geometry import Box
from zui.build.calls import call_site
from zui.controls.bases.keywords import ContainerOptions
from zui.controls.containers import Row
from zui.layout import flow
from zui.layout.rules import rule_of
from zui.layout.sizing import natural_width
from zui.tree.context import Context
from zui.tree.node import Node


class _Lines(flow.RowFlow):
    """Rows, one below another, each with as many children as fit."""

    axis, has_lines = None, True

    def boxes(
        self, node: Node, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        boxes: list[Box] = []
        top, gap = 0.0, flow.gap_of(node, 1)
        for line in _lines(children, width, flow.gap_of(node, 0)):
            row = super().boxes(node, line, width, None)
            boxes += [(x, top + y, wide, high) for x, y, wide, high in row]
            top += max(y + high for _, y, _, high in row) + gap
        return boxes


def _lines(children: Sequence[Node], width: float, gap: float) -> Iterator[Sequence[Node]]:
    start, used = 0, 0.0
    for index, child in enumerate(children):
        wide = natural_width(child)
        wide = rule_of(child, 0, width).apply(wide) if child.layout_state.is_ruled else wide
        if index > start and used + wide > width + 0.01:
            yield children[start:index]
            start, used = index, 0
        used += wide + gap
    yield children[start:]


class WrapRow(Row):
    """A row that goes on in a new line when it is full. `justify` applies to each line."""

    flow = _Lines()
    stretches = True


def wrap_row(ui: Context, /, **options: Unpack[ContainerOptions]) -> WrapRow:
    """Use with `with` to put widgets side by side, in as many lines as they need."""
    return ui.declare(WrapRow, "", options, call_site())
