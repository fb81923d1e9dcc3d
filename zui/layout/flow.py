"""How a container shares its room among the children that flow: column, row and grid.

A flow works in its container's units, and sees each child through the sizing functions.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from zui.base.geometry import Box
from zui.layout.rules import WORDS, SizeRule, rule_of
from zui.layout.sharing import share, share_by_rules
from zui.layout.sizing import height_at, natural_width, width_within

if TYPE_CHECKING:
    from zui.tree.node import Node

SIDES = {"start": 0.0, "center": 0.5, "end": 1.0, "stretch": 0.0}
AUTO_COLUMNS = 4  # what a grid with columns="auto" asks for, when it may have any width


class Flow:
    """A way to arrange children."""

    axis: int | None = None
    """0 if the children lie side by side and 1 if they are stacked, in a single line."""
    has_lines = False
    """The children lie in several lines, and left and right keep to one."""

    def width(self, node: Any, children: Sequence[Node]) -> float:
        """Return the width that the children would like."""
        raise NotImplementedError

    def boxes(
        self, node: Any, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        """Return each child's box within this room. With no height, take what they need."""
        raise NotImplementedError

    def keeps_boxes(self, needed: float, height: float) -> bool:
        """Return whether children that need one height get the same boxes in another."""
        return needed == height


def gap_of(node: Node, axis: int) -> float:
    """Return the distance between a container's children, across (0) or down (1)."""
    gap = node.gap
    return node.appearance.gap if gap is None else gap[axis] if gap.__class__ is tuple else gap


def ruled(
    children: Sequence[Node], lengths: list[float], axis: int, inner: float | None
) -> list[float]:
    """Return the children's lengths after their percentages and bounds."""
    return [
        rule_of(child, axis, inner).apply(each)
        for child, each in zip(children, lengths, strict=True)
    ]


def _filling(items: str) -> tuple[str, ...]:
    """Return the lengths with which a child fills its container across the flow."""
    return ("grow", "fit") if items == "stretch" else ("grow",)


def _heights(children: Sequence[Node], widths: list[float]) -> list[float]:
    return [height_at(child, widths[index]) for index, child in enumerate(children)]


def _offset(spare: float, justify: str) -> float:
    return round(spare * SIDES[justify]) if spare > 0 else 0


class ColumnFlow(Flow):
    """Top to bottom. The labels of a form's rows share one width."""

    axis = 1

    def width(self, node: Node, children: Sequence[Node]) -> float:
        widest = max([natural_width(child) for child in children])
        if rows := [child for child in children if child.label_width]:
            bodies = max(natural_width(row) - (row.label_width or 0) for row in rows)
            widest = max(widest, bodies + max(row.label_width or 0 for row in rows))
        return widest

    def boxes(
        self, node: Node, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        items, gap = node.align_items, gap_of(node, 1)
        # The root is as wide as the screen, which is too wide for a slider.
        full = min(self.width(node, children), width) if node.parent is None else width
        # A child fills the column, or stretches to the others' width, or else takes its own.
        filling, state = _filling(items), node.layout_state
        widths = [
            width
            if (wish := child.size[0]) in filling
            else full
            if wish == "fit" and child.stretches
            else width_within(child, width)
            for child in children
        ]
        if state.has_rules:
            widths = ruled(children, widths, 0, width)
            heights = ruled(children, _heights(children, widths), 1, None)
        else:
            heights = _heights(children, widths)
        self._align_labels(children)
        y = 0.0
        if height is not None:
            room = height - gap * (len(children) - 1)
            growing = [index for index, child in enumerate(children) if child.size[1] == "grow"]
            elastic = (index for index, child in enumerate(children) if child.layout_state.elastic)
            if state.has_rules:
                rules = [rule_of(child, 1, height) for child in children]
                share_by_rules(heights, growing, elastic, room, rules)
            else:
                share(heights, growing, elastic, room)
            y = _offset(room - sum(heights), node.justify)
        boxes: list[Box] = []
        side = SIDES[items]
        for index, wide in enumerate(widths):
            boxes.append((side and round((width - wide) * side), y, wide, heights[index]))
            y += heights[index] + gap
        return boxes

    def _align_labels(self, children: Sequence[Node]) -> None:
        rows = [child for child in children if child.label_width]
        column = max([row.label_width or 0 for row in rows]) if rows else 0
        for row in rows:
            if (state := row.layout_state).label_column != column:
                state.label_column, state.is_arranged = column, False
                row.repaint()


class RowFlow(Flow):
    """Left to right. Where there is too little room, the widest children give way first."""

    axis: int | None = 0

    def width(self, node: Node, children: Sequence[Node]) -> float:
        total, gap = 0.0, gap_of(node, 0)
        for child in children:
            total += natural_width(child) + gap
        return total - gap

    def boxes(
        self, node: Node, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        items, gap, inner = node.align_items, gap_of(node, 0), height
        room = width - gap * (len(children) - 1)
        widths: list[float] = []
        growing: list[int] = []
        fitting: list[int] = []
        for index, child in enumerate(children):
            widths.append(natural_width(child))
            if (wish := child.size[0]) in WORDS:
                (growing if wish == "grow" else fitting).append(index)
        if has_rules := node.layout_state.has_rules:
            rules = [rule_of(child, 0, width) for child in children]
            share_by_rules(widths, growing, fitting, room, rules)
        else:
            share(widths, growing, fitting, room)
        heights = _heights(children, widths)
        if height is None:
            height = max(ruled(children, heights, 1, None) if has_rules else heights)
        x = 0 if node.justify == "start" else _offset(room - sum(widths), node.justify)
        boxes: list[Box] = []
        filling, side = _filling(items), SIDES[items]
        for index, child in enumerate(children):
            wide, high = widths[index], heights[index]
            if child.size[1] in filling or (high > height and child.layout_state.elastic):
                high = height
            if has_rules:
                high = rule_of(child, 1, inner).apply(high)
            boxes.append((x, side and round((height - high) * side), wide, high))
            x += wide + gap
        return boxes


def _track(cells: Sequence[Node], axis: int, inner: float) -> SizeRule:
    """Return the rule for a grid's column or line, which has the most that any cell asks for."""
    rules = [rule_of(cell, axis, inner) for cell in cells]
    # A weight alone widens a column. It heightens a line only for a cell that grows that way.
    pairs = zip(rules, cells, strict=True)
    weights = (rule.weight for rule, cell in pairs if not axis or cell.size[1] == "grow")
    return SizeRule(
        max((rule.share for rule in rules if rule.share is not None), default=None),
        max(filter(None, weights), default=None),
        max((rule.least for rule in rules), default=0),
        max((rule.greatest for rule in rules), default=inf),
    )


class GridFlow(Flow):
    """Rows of `columns` cells, which the children fill. Cells of one kind are equally wide."""

    has_lines = True

    def width(self, node: Node, children: Sequence[Node]) -> float:
        widths = self._columns(node, children, None)
        return sum(widths) + gap_of(node, 0) * (len(widths) - 1)

    def boxes(
        self, node: Node, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        items, gap, line_gap = node.align_items, gap_of(node, 0), gap_of(node, 1)
        columns = self._columns(node, children, width)
        count, side = len(columns), SIDES[items]
        growing = {index % count for index, child in enumerate(children) if child.size[0] == "grow"}
        if len(growing) == len(children):  # a short line keeps the cells of a full one
            growing.clear()
        every, room = list(range(count)), width - gap * (count - 1)
        if has_rules := node.layout_state.has_rules:
            rules = [_track(children[column::count], 0, width) for column in every]
            growing.update(column for column in every if rules[column].weight)
            share_by_rules(columns, sorted(growing) or every, every, room, rules)
        else:
            share(columns, sorted(growing) or every, every, room)
        filling, starts = _filling(items), range(0, len(children), count)
        lines, cells = [children[start : start + count] for start in starts], columns * len(starts)
        widths = [
            cells[index] if child.size[0] in filling else width_within(child, cells[index])
            for index, child in enumerate(children)
        ]
        for index, child in enumerate(children) if has_rules else ():
            rule = rule_of(child, 0, width)
            own = widths[index] if rule.share is None else min(rule.share, cells[index])
            widths[index] = rule.clamp(own)
        heights = _heights(children, widths)
        heights = ruled(children, heights, 1, None) if has_rules else heights
        rows = [max(heights[start : start + count]) for start in starts]
        if height is not None:
            tall = sorted(
                {at // count for at, each in enumerate(children) if each.size[1] == "grow"}
            )
            room = height - line_gap * (len(rows) - 1)
            if has_rules:
                share_by_rules(rows, tall, [], room, [_track(line, 1, height) for line in lines])
            else:
                share(rows, tall, [], room)
        boxes: list[Box] = []
        y = 0.0
        for start, row in zip(starts, rows, strict=True):
            x = 0.0
            for index, child in enumerate(lines[start // count], start):
                wide, high = widths[index], row if child.size[1] in filling else heights[index]
                if has_rules:
                    high = min(rule_of(child, 1, height).apply(high), row)
                left = side and round((cells[index] - wide) * side)
                boxes.append((x + left, y + (side and round((row - high) * side)), wide, high))
                x += cells[index] + gap
            y += row + line_gap
        return boxes

    def _columns(self, node: Any, children: Sequence[Node], width: float | None) -> list[float]:
        widths = [natural_width(child) for child in children]
        count, widest, gap = node.columns, max(widths), gap_of(node, 0)
        if count == "auto":
            if width is None:
                return [widest] * min(len(children), AUTO_COLUMNS)
            return [widest] * max(int((width + gap) // max(widest + gap, 1)), 1)
        if len({*map(type, children)}) == 1 and not children[0].stateless:
            return [widest] * count
        return [max(widths[column::count], default=0) for column in range(count)]


COLUMN, ROW, GRID = ColumnFlow(), RowFlow(), GridFlow()
