"""The virtual grid."""

from collections.abc import Callable, Iterable, Iterator
from math import ceil
from typing import TYPE_CHECKING, Any, Unpack

from zui.base import checks
from zui.build.calls import call_site
from zui.controls.bases.keywords import FocusOptions
from zui.controls.list_view import ListView
from zui.controls.lists.row import ListRow
from zui.layout.flow import GRID, gap_of
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.options import Option
from zui.tree.sense import Sense


class GridViewOptions(Options, FocusOptions, total=False):
    """The options of every widget, and the distance between cells."""

    gap: float | Iterable[float] | None


class GridView(ListView):
    """`cells` widgets in `columns` columns, of which only the visible rows exist.

    Each turn of a loop over it declares one widget. A retained one calls `build(row, index)` to add
    each cell to its row. `row_height` includes the gap.
    """

    cells = Option(0, "_regroup", checks.whole(0))
    columns = Option(1, "_rewrap", checks.whole(1, 1000))

    positional = "cells"
    defaults = {"selectable": False}

    if TYPE_CHECKING:

        def __init__(
            self,
            cells: int = 0,
            *,
            columns: int = 1,
            row_height: float | None = None,
            build: Callable[[ListRow, int], object] | None = None,
            **options: Unpack[GridViewOptions],
        ) -> None: ...

    def __iter__(self) -> Iterator[int]:
        for row in super().__iter__():
            yield from self._cells_of(row)

    def validate(self) -> None:
        super().validate()
        if self.multiple:
            raise ValueError("A grid view has no selection. Pass `selected` to each cell's button.")

    def attached(self) -> None:
        self._regroup()
        super().attached()

    def focus_cell(self, index: int) -> None:
        """Move focus to a cell, whether or not it exists yet."""
        row, self._column = divmod(index, self.columns)
        self.focus_row(row)

    def _cells_of(self, row: int) -> range:
        return range(row * self.columns, min((row + 1) * self.columns, self.cells))

    def _regroup(self) -> None:
        self.count = ceil(self.cells / self.columns)
        self.refresh()

    def _rewrap(self) -> None:
        """Focus stays on its cell, which other `columns` put in another row."""
        rows: Any = self.rows.values()
        focused = [
            row.index * row.columns + column
            for row in rows
            for column, cell in enumerate(row.children)
            if cell.holds(self.focus_manager.usable)
        ]
        self._regroup()
        if focused and focused[0] < self.cells:
            row, self._column = divmod(focused[0], self.columns)
            self.reveal(row)
            self.follow_focus(row)
            if self.build is not None:  # an immediate row is filled later
                self._pass_focus_on()

    def _build_row(self, index: int) -> None:
        row: Any = self.rows[index]
        gap, line_gap = gap_of(self, 0), max(gap_of(self, 1), 0)
        row.flow, row.sense = GRID, Sense(focus=True)
        row.columns = self.columns
        row.configure({"gap": gap, "padding": (0, 0, 0, line_gap), "align_items": "stretch"})
        row.reorder()
        if self.build is not None:
            for cell in self._cells_of(index):
                self.build(row, cell)


def grid_view(
    ui: Context, /, cells: int, columns: int, row_height: float, **options: Unpack[GridViewOptions]
) -> GridView:
    """Use as `with ui.grid_view(...) as view:`, and declare each cell in `for index in view:`."""
    shape = {"cells": cells, "columns": columns, "row_height": row_height}
    return ui.declare(GridView, "", {**options, **shape}, call_site())
