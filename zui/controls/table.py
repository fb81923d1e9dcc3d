"""The virtual table."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import accumulate, chain
from typing import TYPE_CHECKING, Any, Literal, Self, Unpack, overload

from pygame import Rect

from zui.base import checks
from zui.base.geometry import TEXT_ALIGN, Size
from zui.base.spelling import hint
from zui.build.calls import call_site
from zui.controls.bases.keywords import Many, N, T
from zui.controls.list_view import NATURAL_ROWS
from zui.controls.lists.item_list import ItemList, ItemListOptions, ItemRow
from zui.controls.lists.ordering import Ordering, is_number
from zui.controls.lists.picks import Finder
from zui.controls.lists.row_finder import RowFinder
from zui.controls.lists.table_column import Header, TableColumn
from zui.layout.sharing import share
from zui.layout.state import remeasure
from zui.paint.painter import Painter
from zui.text import Text
from zui.text.rich import untranslated
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import ConvertingOption, Option


class TableOptions(ItemListOptions[N, T], total=False):
    """The options of a list of items, and how the table is sorted at first."""

    sort_by: Any
    descending: bool


SAMPLES = 40  # rows that are measured for the columns' widths


def _columns(columns: Iterable[Any]) -> list[TableColumn]:
    listed = checks.collection(columns)
    return [each if isinstance(each, TableColumn) else TableColumn(each) for each in listed]


def _rows(items: Any) -> Sequence[Any]:
    if isinstance(items, Mapping):
        raise ValueError("Pass the dict's values() or items().")
    items = items.tolist() if hasattr(items, "tolist") else checks.collection(items)
    return items if hasattr(items, "__getitem__") else list(items)


def _check_sorting(sort_by: Any, columns: Sequence[TableColumn]) -> None:
    captions = [column.caption for column in columns]
    if sort_by is not None and captions and sort_by not in captions:
        raise ValueError(f"A Table has no column {sort_by!r}. {hint(sort_by, map(str, captions))}")


class TableRow(ItemRow):
    """One item of a table. Its caption is its first cell."""

    owner: Table
    cells: Sequence[Text] = ()

    def spoken_name(self) -> Text:
        return untranslated(self.caption)

    def spoken_value(self) -> Any:
        pairs = list(zip(self.owner.headers, self.cells, strict=True))[1:]
        return [(header.caption, untranslated(cell)) for header, cell in pairs]

    def paint(self, painter: Painter, style: Style) -> None:
        if self.index % 2:
            painter.skin(self.owner.appearance.part("stripe").skin)
        painter.skin(style.skin)
        for header, cell in zip(self.owner.headers, self.cells, strict=True):
            x, _, width, _ = header.content
            block = style.pen.layout(untranslated(cell), self.owner.caption_ext, width, "ellipsis")
            x += header.layout_state.x - self.layout_state.x
            painter.text(block, (x, 0, width, self.height), header.across)


class Table(ItemList):
    """Shows `items` under `columns`, each a caption or a `TableColumn`. A header sorts it.

    `value` is the selected item, or None, and the callbacks and `activated` give items. `sort_by`
    is a column's caption, or None. Sorting leaves the caller's list as it is. Captions are
    translated, but a cell only if it is markup.
    """

    items = ConvertingOption[Sequence[Any], Iterable[Any]]((), None, _rows)
    columns: Option[Any] = Option((), None, _columns)
    sort_by: Option[Any] = Option(None, "_sort_anew")
    descending = Option(False, "_sort_anew", bool)

    role = "table"
    positional = "items"
    row_class = TableRow
    remembered = ("sort_by", "descending", "scroll")

    if TYPE_CHECKING:

        def __init__(
            self,
            items: Iterable[T] = (),
            *,
            columns: Iterable[Text | TableColumn] = (),
            value: T | Collection[T] | None = None,
            multiple: bool = False,
            **options: Unpack[TableOptions[Self, T]],
        ) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        super().__init__(first, **options)
        self.headers: list[Header] = []
        self._shown: list[TableColumn] = []  # the columns, once they are known to suit the rows
        self._readers: list[Callable[[Any], Any]] = []
        self._ordering = Ordering()
        self._sorted_on: int | None = None
        self._shape: object = None
        self._seen: object = None
        self._known: tuple[list[Any], list[Any]] = [], []  # the items at the last two sorts
        self._needs: list[float] = []
        self._measured: tuple[object, int] | None = None  # the look and the count of `_needs`
        self._painted_for: object = None

    def item_at(self, index: int) -> Any:
        return self.items[index if self._sorted_on is None else self._ordering.indexes[index]]

    def index_of(self, value: Any, likely: int | None = None) -> int | None:
        return self.finder()(value, likely)

    def finder(self) -> Finder:
        rows: Iterable[Any] = self.rows.values()
        shown = chain((row.item for row in rows), self._known[1])
        find = RowFinder(self.items, self._readers, self._known[0], shown).find

        def index_of(value: Any, likely: int | None) -> int | None:
            if likely is not None and likely < self.count and self.item_at(likely) is value:
                return likely
            index = find(value)
            if index is None or self._sorted_on is None:
                return index
            return self._ordering.row_of(index)

        return index_of

    def sort(self) -> None:
        """Sort now. The table does so by itself, but is slow to notice a change far out of view."""
        captions = [column.caption for column in self._shown]
        self._sorted_on = captions.index(self.sort_by) if self.sort_by in captions else None
        for place, header in enumerate(self.headers):
            header.configure({"selected": place == self._sorted_on, "descending": self.descending})
        if self._sorted_on is not None:
            read = self._readers[self._sorted_on] if self.items else id
            self._ordering.sort(self.items, read, self.descending)
        had_focus = self.selected in self.rows and self.rows[self.selected].focused
        before, self.selected, self._seen = self.selected, None, self.items
        self._known = self._known[1], list(self.items)
        self.count = len(self.items)
        self.find_value(before)
        if had_focus and self.selected is not None:
            self.follow_focus(self.selected)

    def follow_data(self) -> None:
        items, columns = self.items, self.columns
        first = items[0] if len(items) else None
        self._readers = [each.reader(first, at) for at, each in enumerate(columns) if items]
        self._shown = columns
        shape = [(each.caption, each.width, each.text_align, each.sortable) for each in columns]
        if shape != self._shape:
            self._shape = shape
            self._make_headers()
        if self._is_stale():
            self.sort()

    def show_row(self, row: TableRow, index: int) -> None:
        if index < len(self.items) == self.count:  # else the next frame catches up
            row.show(self.item_at(index))
            cells = self._cells(row.item)
        else:
            cells = [""] * len(self.headers)
        if cells != row.cells:
            row.cells, row.caption = cells, cells[0] if cells else ""
            row.repaint()
            self._make_room(cells)

    def attached(self) -> None:
        super().attached()
        self._sort_anew()

    def measure(self, style: Style) -> Size:
        rows = min(max(self.count, 1), NATURAL_ROWS)
        width = sum(self._widths()) + self.gutter * (self.count > rows)
        return width, rows * self._pitch() + self.styled("header").height

    def arranged(self) -> None:
        self.headroom = self.styled("header").height
        super().arranged()
        widths, room = list(self._widths()), self._row_width()
        free = [place for place, column in enumerate(self._shown) if column.width is None]
        words = [place for place in free if self.headers[place].across != 1]
        if (spare := room - sum(widths)) > 0:
            for place in free:
                widths[place] += spare // len(free)
        enough = room - sum(widths) + sum(widths[place] for place in words) > 48 * len(words)
        share(widths, [], words if words and enough else list(range(len(widths))), room)
        lefts = accumulate(widths, initial=self.insets[0])
        for header, x, width in zip(self.headers, lefts, widths, strict=False):
            self.place_child(header, x, 1, width, self.headroom)
        # Scrolling arranges the rows too, but only a change to the columns repaints them.
        columns = [(each.layout_state.x, each.content, each.across) for each in self.headers]
        if self._painted_for != (look := (columns, self.caption_ext, self.appearance)):
            self._painted_for = look
            for row in self.rows.values():
                row.repaint()

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        painter.skin(style.part("head").skin, (0, 0, self.width, self.headroom + 2))

    def on_reveal(self, rect: Rect) -> None:
        if self.focus_manager.usable not in self.headers:
            super().on_reveal(rect)

    def on_action(self, action: str) -> bool:
        """Right leads from any row to the headers, which may be thousands of rows up."""
        sortable = [header for header in self.headers if header.sense.focus]
        at_header = self.focus_manager.usable in sortable
        if at_header and action == "down" and self.count:
            self.focus_row(self.current())
        elif action == "right" and sortable and not at_header:
            self.focus_manager.set(sortable[0], stepping=True)
        else:
            return super().on_action(action)
        self.play("hover")
        return True

    def _cells(self, item: Any) -> list[Text]:
        pairs = zip(self._shown, self._readers, strict=True)
        return [column.text_of(read(item)) for column, read in pairs]

    def _is_stale(self) -> bool:
        items, selected, place = self.items, self.selected, self._sorted_on
        if items is not self._seen or len(items) != self.count:
            return True
        if selected is not None and self.item_at(selected) not in (self.marked,):
            return True
        if place is None or not items:
            return False
        in_view = map(self._ordering.indexes.__getitem__, self.rows)
        return self._ordering.is_stale(items, self._readers[place], in_view)

    def _make_headers(self) -> None:
        while len(self.headers) > len(self._shown):
            self.headers.pop().destroy()
        while len(self.headers) < len(self._shown):
            self.headers.append(self.add(Header(callback=self._sort_on)))
        for header, column in zip(self.headers, self._shown, strict=True):
            header.caption, header.sense = column.caption, Header.sense.but(focus=column.sortable)
        self._seen = self._measured = None
        remeasure(self)

    def _widths(self) -> list[float]:
        """Return what each column needs. A column never narrows, so that it holds still."""
        step = max(len(self.items) // SAMPLES, 1)
        look = self.styled("item").pen, self.ui.typesetter.version
        if self._measured is None or self._measured[0] != look:
            self._needs = [0] * len(self.headers)
        elif self._measured == (look, self.count):
            return self._needs
        samples = [self.items[index] for index in range(len(self.items) - 1, -1, -step)]
        for place, (header, column) in enumerate(zip(self.headers, self._shown, strict=True)):
            values = [self._readers[place](item) for item in samples if self._readers]
            title = header.measure(header.appearance)[0]
            need = max(self._need(header, map(column.text_of, values), title), self._needs[place])
            self._needs[place] = need if column.width is None else column.width
            numeric = any(map(is_number, values))
            header.across = TEXT_ALIGN[column.text_align or ("right" if numeric else "left")]
        self._measured = look, self.count
        return self._needs

    def _make_room(self, cells: Sequence[Text]) -> None:
        """Widen a column that would cut a cell, as only a sample of the rows was measured."""
        for place, header in enumerate(self.headers) if self._measured else ():
            if self._shown[place].width is None:
                need = self._need(header, [cells[place]])
                if need > max(header.width, self._needs[place]):
                    self._needs[place] = need
                    remeasure(self)

    def _need(self, header: Header, cells: Iterable[Text], least: float = 0) -> float:
        """Return the width of a column that holds these cells."""
        pen, (left, _, right, _) = self.styled("item").pen, header.appearance.padding
        widths = [pen.layout(untranslated(cell), self.caption_ext).width for cell in cells]
        return max([least, *widths]) + left + right

    def _sort_anew(self) -> None:
        if not self.immediate:  # an immediate call may be about to change the columns too
            _check_sorting(self.sort_by, self.columns)
        self._seen = None

    def _sort_on(self, header: Header) -> None:
        if header.sense.focus:
            self.descending = header.selected and not self.descending
            self.sort_by, self.scroll = header.caption, 0
            self.watch()


@overload
def table(
    ui: Context,
    /,
    value: T | None,
    items: Sequence[T],
    columns: Iterable[Text | TableColumn],
    *,
    multiple: Literal[False] = False,
    **options: Unpack[TableOptions[Table, T]],
) -> T | None: ...
@overload
def table(
    ui: Context,
    /,
    value: Many,
    items: Sequence[Any],
    columns: Iterable[Text | TableColumn],
    *,
    multiple: Literal[True],
    **options: Unpack[TableOptions[Table, Any]],
) -> Many: ...
def table(ui: Context, /, value: Any, items: Any, columns: Any, **options: Any) -> Any:
    """Show a table, and return the selected item, or with `multiple` items, after any input."""
    view = ui.declare(Table, "", options, call_site())
    view.items, view.columns = items, columns
    _check_sorting(options.get("sort_by"), view.columns)
    return view.exchange(value)
