"""The wrapping row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Unpack

from zui.base.geometry import Box
from zui.controls.containers import Row
from zui.core import flow
from zui.core.node import Node
from zui.core.sizing import natural_width

if TYPE_CHECKING:
    from zui.context import Context
    from zui.controls.bases.keywords import ContainerOptions


class _Lines(flow.Row):
    """Rows, one below another, each with as many children as fit."""

    has_lines = True

    def boxes(
        self, node: Node, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        boxes: list[Box] = []
        top, gap = 0.0, flow.gap_of(node)
        for line in _lines(children, width, gap):
            row = super().boxes(node, line, width, None)
            boxes += [(x, top + y, wide, high) for x, y, wide, high in row]
            top += max(y + high for _, y, _, high in row) + gap
        return boxes


def _lines(children: Sequence[Node], width: float, gap: float) -> Iterator[Sequence[Node]]:
    start, used = 0, 0.0
    for index, child in enumerate(children):
        wide = natural_width(child)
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
    return ui.declare(WrapRow, "", options)
