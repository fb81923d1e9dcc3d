"""Rows, columns, grids and panels."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Unpack

from zui.base import checks
from zui.core.flow import GRID, ROW, SIDES
from zui.core.node import Node
from zui.core.options import Option
from zui.paint.transitions import TRANSITIONS

if TYPE_CHECKING:
    from zui.context import Context
    from zui.controls.bases.keywords import ContainerOptions, PanelOptions


class Column(Node):
    """Stacks its children. It draws nothing, and lets clicks through to the game.

    `align_items` places children across the flow, and `justify` along it.
    """

    gap: Option[float | None] = Option(None, "reorder", checks.distance)
    align_items = Option("start", "reorder", checks.one_of(*SIDES))
    justify = Option("start", "reorder", checks.one_of("start", "center", "end"))


class Row(Column):
    """Puts its children side by side, centred on one line."""

    flow = ROW
    defaults = {"align_items": "center"}


def _column_count(value: Any) -> Any:
    return value if value == "auto" else checks.whole(1, 10_000)(value)


class Grid(Column):
    """Puts its children in `columns` columns. With "auto", as many as fit."""

    columns: Option[Any] = Option(2, "reorder", _column_count)

    flow = GRID
    positional = "columns"
    defaults = {"align_items": "stretch"}


class Panel(Column):
    """A column on a background, which shields the game and clips its children."""

    transition: Option[str | None] = Option(None, None, checks.one_of(*TRANSITIONS))

    role = "panel"
    shields = clips = cached = True


def column(ui: Context, /, **options: Unpack[ContainerOptions]) -> Column:
    """Use with `with` to stack widgets."""
    return ui.declare(Column, "", options)


def row(ui: Context, /, **options: Unpack[ContainerOptions]) -> Row:
    """Use with `with` to put widgets side by side."""
    return ui.declare(Row, "", options)


def grid(ui: Context, /, columns: int | str = 2, **options: Unpack[ContainerOptions]) -> Grid:
    """Use with `with` to put widgets in this many columns, or with "auto" as many as fit."""
    return ui.declare(Grid, "", {**options, "columns": columns})


def panel(ui: Context, /, **options: Unpack[PanelOptions]) -> Panel:
    """Use with `with` to stack widgets on a background."""
    return ui.declare(Panel, "", options)
