"""How a container shares its room among the children that flow: column, row and grid.

A flow works in its container's units, and sees each child through the sizing functions.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import TYPE_CHECKING, Any

from zui.base.geometry import Box
from zui.layout.rules import Rule, rule_of
from zui.layout.sharing import share, share_by_rules
from zui.layout.sizing import grows, height_at, natural_width, width_within

if TYPE_CHECKING:
    from zui.tree.node import Node

SIDES = {"start": 0.0, "center": 0.5, "end": 1.0, "stretch": 0.0}
AUTO_COLUMNS = 4  # what a grid with columns="auto" asks for, when it may have any width


class Flow:
    """A way to arrange children."""

    axis: int | None = None
    """0 if the children lie side by side and 1 if they are stacked, in a single line."""
    keeps_boxes = False
    """Given just the height that they need, the children get the same boxes as with none."""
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


def _across(child: Node, axis: int, items: str) -> bool:
    """Return whether a child fills its container across the flow."""
    length = child.size[axis]
    return length == "grow" or (length == "fit" and items == "stretch")


class ColumnFlow(Flow):
    """Top to bottom. The labels of a form's rows share one width."""

    axis, keeps_boxes = 1, True

    def width(self, node: Node, children: Sequence[Node]) -> float:
        widest = max(map(natural_width, children))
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
        widths = [
            width
            if _across(child, 0, items)
            else full
            if child.stretches and child.size[0] == "fit"
            else width_within(child, width)
            for child in children
        ]
        heights = [] if node.layout_state.has_rules else [*map(height_at, children, widths)]
        if has_rules := node.layout_state.has_rules:  # which measuring may just have found out
            widths = ruled(children, widths, 0, width)
            heights = ruled(children, [*map(height_at, children, widths)], 1, None)
        self._align_labels(children)
        y = 0.0
        if height is not None:
            room = height - gap * (len(children) - 1)
            growing = [index for index, child in enumerate(children) if child.size[1] == "grow"]
            elastic = (index for index, child in enumerate(children) if child.layout_state.elastic)
            if has_rules:
                rules = [rule_of(child, 1, height) for child in children]
                share_by_rules(heights, growing, elastic, room, rules)
            else:
                share(heights, growing, elastic, room)
            y = max(round((room - sum(heights)) * SIDES[node.justify]), 0)
        boxes: list[Box] = []
        side = SIDES[items]
        for child_width, child_height in zip(widths, heights, strict=True):
            boxes.append((round((width - child_width) * side), y, child_width, child_height))
            y += child_height + gap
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
    keeps_boxes = True

    def width(self, node: Node, children: Sequence[Node]) -> float:
        return sum(map(natural_width, children)) + gap_of(node, 0) * (len(children) - 1)

    def boxes(
        self, node: Node, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        items, gap = node.align_items, gap_of(node, 0)
        room = width - gap * (len(children) - 1)
        widths = [*map(natural_width, children)]
        growing = [index for index, child in enumerate(children) if child.size[0] == "grow"]
        fitting = (index for index, child in enumerate(children) if child.size[0] == "fit")
        if has_rules := node.layout_state.has_rules:
            rules = [rule_of(child, 0, width) for child in children]
            share_by_rules(widths, growing, fitting, room, rules)
        else:
            share(widths, growing, fitting, room)
        heights, inner = [*map(height_at, children, widths)], height
        if height is None:
            height = max(ruled(children, heights, 1, None) if has_rules else heights)
        x: float = max(round((room - sum(widths)) * SIDES[node.justify]), 0)
        boxes: list[Box] = []
        for child, child_width, child_height in zip(children, widths, heights, strict=True):
            if _across(child, 1, items) or (child.layout_state.elastic and child_height > height):
                child_height = height
            if has_rules:
                child_height = rule_of(child, 1, inner).apply(child_height)
            y = round((height - child_height) * SIDES[items])
            boxes.append((x, y, child_width, child_height))
            x += child_width + gap
        return boxes


def _track(cells: Sequence[Node], axis: int, inner: float) -> Rule:
    """Return the rule for a grid's column or line, which has the most that any cell asks for."""
    rules = [rule_of(cell, axis, inner) for cell in cells]
    # A weight alone widens a column. It heightens a line only for a cell that grows that way.
    weights = (
        rule.weight for rule, cell in zip(rules, cells, strict=True) if not axis or grows(cell, 1)
    )
    return Rule(
        max((rule.share for rule in rules if rule.share is not None), default=None),
        max(filter(None, weights), default=None),
        max((rule.least for rule in rules), default=0),
        max((rule.greatest for rule in rules), default=inf),
    )


class GridFlow(Flow):
    """Rows of `columns` cells, which the children fill. Cells of one kind are equally wide."""

    has_lines = keeps_boxes = True

    def width(self, node: Node, children: Sequence[Node]) -> float:
        widths = self._columns(node, children, None)
        return sum(widths) + gap_of(node, 0) * (len(widths) - 1)

    def boxes(
        self, node: Node, children: Sequence[Node], width: float, height: float | None
    ) -> list[Box]:
        items, gap, line_gap = node.align_items, gap_of(node, 0), gap_of(node, 1)
        columns = self._columns(node, children, width)
        count, side = len(columns), SIDES[items]
        growing = {index % count for index, child in enumerate(children) if grows(child, 0)}
        if len(growing) == len(children):  # a short line keeps the cells of a full one
            growing.clear()
        every, room = list(range(count)), width - gap * (count - 1)
        if has_rules := node.layout_state.has_rules:
            rules = [_track(children[column::count], 0, width) for column in every]
            growing.update(column for column in every if rules[column].weight)
            share_by_rules(columns, sorted(growing) or every, every, room, rules)
        else:
            share(columns, sorted(growing) or every, every, room)
        lines = [children[start : start + count] for start in range(0, len(children), count)]
        sizes = [
            [
                self._size(child, column, items, width if has_rules else None)
                for child, column in zip(line, columns, strict=False)
            ]
            for line in lines
        ]
        rows = [max(size[1] for size in line) for line in sizes]
        if height is not None:
            tall = [index for index, line in enumerate(lines) if any(grows(c, 1) for c in line)]
            room = height - line_gap * (len(rows) - 1)
            if has_rules:
                share_by_rules(rows, tall, [], room, [_track(line, 1, height) for line in lines])
            else:
                share(rows, tall, [], room)
        boxes: list[Box] = []
        y = 0.0
        for line, line_sizes, row in zip(lines, sizes, rows, strict=True):
            x = 0.0
            for child, (wide, high), column in zip(line, line_sizes, columns, strict=False):
                if _across(child, 1, items):
                    high = row
                if has_rules:
                    high = min(rule_of(child, 1, height).apply(high), row)
                left, top = round((column - wide) * side), round((row - high) * side)
                boxes.append((x + left, y + top, wide, high))
                x += column + gap
            y += row + line_gap
        return boxes

    def _size(
        self, child: Node, column: float, items: str, inner: float | None
    ) -> tuple[float, float]:
        """Return a child's size in its column. `inner` is given only if there are rules."""
        width = column if _across(child, 0, items) else width_within(child, column)
        if inner is None:
            return width, height_at(child, width)
        rule = rule_of(child, 0, inner)
        width = rule.clamp(width if rule.share is None else min(rule.share, column))
        return width, rule_of(child, 1, None).clamp(height_at(child, width))

    def _columns(self, node: Any, children: Sequence[Node], width: float | None) -> list[float]:
        widths = [natural_width(child) for child in children]
        count, widest, gap = node.columns, max(widths), gap_of(node, 0)
        if count == "auto":
            if width is None:
                return [widest] * min(len(children), AUTO_COLUMNS)
            return [widest] * max(int((width + gap) // max(widest + gap, 1)), 1)
        if all(type(child) is type(children[0]) and not child.stateless for child in children):
            return [widest] * count
        return [max(widths[column::count], default=0) for column in range(count)]


COLUMN, ROW, GRID = ColumnFlow(), RowFlow(), GridFlow()
