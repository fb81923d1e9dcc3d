"""The virtual list."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import ceil
from typing import TYPE_CHECKING, Any, ClassVar, Self, Unpack

from zui.base import checks
from zui.base.geometry import Point, Size
from zui.build.calls import call_site
from zui.controls.bases.keywords import FocusOptions, N, T, ValueOptions
from zui.controls.lists.row import ListRow, shift_is_down
from zui.controls.lists.selection import SelectedIndex, SelectionTracker
from zui.controls.scroll import Scroll
from zui.layout.state import remeasure
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.node import Node
from zui.tree.options import Option


class ListOptions(ValueOptions[N, T], FocusOptions, total=False):
    """The options of a list, a table or a tree. `T` is what stands for a row."""

    selectable: bool
    on_activate: Callable[[N, T], object] | None


NATURAL_WIDTH, NATURAL_ROWS = 260, 8
TALLEST = 500_000_000  # units of all the rows together, to stay within a pygame Rect when scaled


def _through(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


class ListView(Scroll):
    """`count` rows of one height, of which only the visible ones exist.

    Loop over an immediate list to fill its rows. A retained one calls `build(row, index)` for each
    row that comes into view. `selected` is an index or None. It is writable, and follows its item.
    `callback(view, index)` is called when the player changes it. A click or "confirm" on a row also
    sets `activated` to its index for one frame, and calls `on_activate(view, index)`.

    With `multiple`, that adds the row to `selection` or takes it out, and Shift takes in all the
    rows since the last. `selected` is then only the row that the player was on last.
    """

    count = Option(0, "_recount", checks.whole(0))
    row_height: Option[float | None] = Option(None, "_recount", checks.between(1, 10_000))
    selectable = Option(True, "refresh", bool)
    multiple = Option(False, "_show_selection", bool)
    selected = SelectedIndex(None, "_show_selection", checks.whole(0))
    build: Option[Callable[[ListRow, int], object] | None] = Option(
        None, "refresh", checks.function
    )
    callback: Option[Callable[[Self, Any], object] | None] = Option(None, None, checks.function)
    on_activate: Option[Callable[[Self, Any], object] | None] = Option(None, None, checks.function)

    positional = "count"
    row_class = ListRow
    places_children = True
    tracks_rows = True  # only its rows can tell where the selected items are
    remembered: ClassVar[tuple[str, ...]] = ("scroll", "selected", "picked")

    if TYPE_CHECKING:

        def __init__(
            self,
            count: int = 0,
            *,
            row_height: float | None = None,
            selected: int | None = None,
            multiple: bool = False,
            build: Callable[[ListRow, int], object] | None = None,
            **options: Unpack[ListOptions[Self, int]],
        ) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        super().__init__(first, **options)
        self.rows: dict[int, ListRow] = {}
        """The rows that exist, by index."""
        self.pitch = 1.0
        """The height of a row, whether given or the theme's."""
        self.picked: frozenset[int] = frozenset()
        """With `multiple`, the indexes of the selected rows."""
        self.tracker = SelectionTracker()
        self._span: object = None
        self._unfilled: set[ListRow] = set()  # no call has yet said what these show
        self._column = 0  # which of a row's controls focus is walking down
        self._activated: Node | None = None
        self._placed_for: object = None
        self._sized_by: object = None  # what gave it its height in the last layout

    @property
    def activated(self) -> Any:
        """The index of the row that was clicked or confirmed in this frame."""
        return self.tree and self._activated and self.tree.announced(self._activated, "activated")

    @property
    def selection(self) -> list[int]:
        """The indexes of all the selected rows, in order. With `multiple` it is writable."""
        if self.multiple:
            return sorted(index for index in self.picked if index < self.count)
        return [] if self.selected is None else [self.selected]

    @selection.setter
    def selection(self, indexes: Iterable[int]) -> None:
        if (picked := frozenset(map(checks.whole(0), indexes))) != self.picked:
            self.picked = picked
            self.tracker.forget()
            self._show_selection()

    def __iter__(self) -> Iterator[int]:
        self._fill()
        while self._unfilled:
            self._unfilled.pop().recycled = True
        return self.ui.each_block(self.rows)

    def __exit__(self, error: object, *_: object) -> None:
        super().__exit__(error)
        if error is None and not self._unfilled:
            self._follow_items()
        self._pass_focus_on()

    def refresh(self) -> None:
        """Build every row anew, after the data has changed."""
        for row in self.rows.values():
            row.restyle()
            if self.build is not None:
                for child in list(row.children):
                    child.destroy()
            self._build_row(row.index)
        self._fill()
        if self.build is not None:
            self._follow_items()

    def reveal(self, index: int) -> None:
        """Scroll just far enough to show a row."""
        top, height = index * self.pitch, (self.height or self._height()) - self._margins()
        self.scroll = max(min(self.scroll, top), top + self.pitch - max(height, self.pitch))

    def focus_row(self, index: int) -> None:
        """Move focus to a row, whether or not it exists yet."""
        self.reveal(index)
        self._fill(index)
        self.focus_manager.set(self.rows[index], stepping=True)
        self._pass_focus_on()

    def follow_focus(self, index: int) -> None:
        """Keep focus on an item that has moved to another row, without scrolling."""
        self._fill(index)
        self.focus_manager.set(self.rows[index], stepping=True, reveal=False)

    def item_at(self, index: int) -> Any:
        """Return what the callbacks and `activated` give for a row."""
        return index

    def current(self) -> int:
        """Return the row that focus enters at: the selected one if it shows, else the top one."""
        first = min(ceil(self.scroll / self.pitch), self.count - 1)
        return self.selected if self.selected in self.rows else first

    def is_selected(self, index: int) -> bool:
        """Return whether a row shows as selected."""
        return index in self.picked if self.multiple else index == self.selected

    def pick(self: Self, indexes: range, is_on: bool) -> None:
        """Add rows to a multiple selection, or take them out, as the player does."""
        picked = self.picked.union(indexes) if is_on else self.picked.difference(indexes)
        if self.selectable and picked != self.picked:
            self.selection = picked
            self._follow_items()
            self.flash("changed")
            if self.callback is not None:
                self.callback(self, self.item_at(indexes[-1]))

    def select(self: Self, index: int) -> None:
        """Select a row as the player does."""
        if self.multiple:
            self.selected = index if index < self.count else None
            self._follow_items()
        elif self.selectable and index < self.count and index != self.selected:
            self.selected = index
            self._follow_items()
            self.flash("changed")
            if self.callback is not None:
                self.callback(self, self.item_at(index))

    def activate(self: Self, index: int, extends: bool = False) -> None:
        """Act as a click on a row does or, if it `extends`, one with Shift."""
        if index < self.count and self.tree is not None:
            item, row = self.item_at(index), self.rows.get(index)
            self._activated = row if row is not None and row.recycled else self
            self.tree.announce(self._activated, "activated", item)
            start = self.selected if extends and self.selected is not None else index
            self.select(index)
            if self.multiple:
                self.pick(_through(start, index), start != index or index not in self.picked)
            self.flash("committed")
            if self.on_activate is not None:
                self.on_activate(self, item)

    def attached(self) -> None:
        self._recount()

    def measure(self, style: Style) -> Size:
        return NATURAL_WIDTH, min(self.count, NATURAL_ROWS) * self._pitch()

    def extent(self) -> Point:
        return 0, self.count * self.pitch + self._margins()

    def arranged(self) -> None:
        self.pitch = self._pitch()
        self._sized_by = self._sizing()
        wanted = self.content, self.pitch, self.count, self.appearance, self.headroom
        if wanted != self._placed_for:
            self._placed_for = wanted
            super().arranged()
        width = self._row_width()
        for row in self.rows.values():
            state = row.layout_state
            if not state.is_arranged or state.width != width or state.height != self.pitch:
                self._place(row)

    def scroll_to(self, x: float, y: float) -> None:
        if self.height and not self.layout_state.is_arranged:  # `limit` is out of date
            y = min(y, self.extent()[1] - self.height)
        Scroll.scroll_to(self, x, y)
        if self.build is not None and self.tree is not None:
            self._fill()

    def can_focus(self) -> bool:
        return False

    def on_action(self, action: str) -> bool:
        if action in ("first_row", "last_row") and self.count:  # a menu wraps round
            self.play("hover")
            self.focus_row(0 if action == "first_row" else self.count - 1)
            return True
        focused = self.focus_manager.usable
        row = next((row for row in self.rows.values() if row.holds(focused)), None)
        page = max(int((self.height - self.headroom) // self.pitch) - 1, 1)
        moves = {"up": -1, "down": 1, "page_up": -page, "page_down": page}
        moves |= {"home": -self.count, "end": self.count}
        if row is None or action not in moves:
            return super().on_action(action)
        index = min(max(row.index + moves[action], 0), self.count - 1)
        if focused in (controls := row.controls()):
            self._column = controls.index(focused)
        if index == row.index:
            return False
        if self.multiple and shift_is_down():
            self.notify(partial(self.pick, _through(row.index, index), True))
        self.play("hover")
        self.focus_row(index)
        return True

    def _margins(self) -> float:
        return self.insets[1] + self.insets[3] + self.headroom

    def _pitch(self) -> float:
        return self.row_height or self.styled("item").height

    def _height(self) -> float:
        """The height from the last layout or, before there is one, the most that it can be."""
        if not isinstance(self.size[1], str):
            return self.size[1]
        # A row that comes or goes calls for a layout too, but leaves the height as it is.
        if self.height and (self.layout_state.is_arranged or self._sized_by == self._sizing()):
            return self.height
        return next(node.size[1] for node in self.lineage() if not isinstance(node.size[1], str))

    def _sizing(self) -> object:
        return self.size, self.min_size, self.max_size, self.weight, self.count, self.pitch

    def _recount(self) -> None:
        self.pitch = self._pitch()
        if self.count * self.pitch > TALLEST:
            raise ValueError(f"A list's rows may total {TALLEST:,} pixels. Show fewer at a time.")
        # The tracker keeps the indexes as they were, to find their items once the rows are filled.
        if self.selected is not None and self.selected >= self.count:
            self.__dict__["selected"] = self.count - 1 if self.count else None
            self._show_selection()
        if self.picked:
            self.picked = frozenset(index for index in self.picked if index < self.count)
        self._span = None
        remeasure(self)
        self.scroll_to(*self.scrolled)

    def _fill(self, also: int | None = None) -> None:
        """Keep just the rows in view, one beyond each edge, and those that are in use."""
        pitch, count = self.pitch, self.count
        height = max(self._height() - self.headroom, 0)
        bottom = self.scrolled[1] + height
        if bottom > count * pitch:
            bottom = max(count * pitch, height)
        # A steady number of rows has one come just as another goes, which can then be reused.
        end, most = ceil((bottom - self.insets[1]) / pitch) + 1, ceil(height / pitch) + 2
        if (end, most) != self._span or also is not None:
            self._span, span = (end, most), range(max(end - most, 0), min(end, count))
            self._keep({*span} if also is None else {*span, also}, also is None)

    def _keep(self, wanted: set[int], with_focused: bool) -> None:
        rows, focused, leavers = self.rows, self.focus_manager.node, []
        hovered = self.tree.hovered if self.tree else None  # its row waits, to be reused later
        wanted |= self.tracker.rows_to_build(self.count)
        for index in rows.keys() - wanted:
            is_held = (with_focused and rows[index].holds(focused)) or rows[index].holds(hovered)
            if index < self.count and is_held:
                wanted.add(index)
            else:
                leavers.append(rows.pop(index))
        spare = [row for row in leavers if row.reusable()]
        for index in sorted(wanted - rows.keys()):
            self._add_row(index, spare.pop() if spare else None)
        for row in set(leavers) - set(rows.values()):
            row.destroy()
            self._unfilled.discard(row)
        self.rows = dict(sorted(rows.items()))
        others = [child for child in self.children if not isinstance(child, ListRow)]
        self.children[:] = [*others, *self.rows.values()]

    def _add_row(self, index: int, row: ListRow | None) -> None:
        if row is None:
            row = self.add(self.row_class(self, index))
            left, _, right, _ = row.appearance.padding
            row.padding = left, 0, right, 0
        else:
            row.become(index)
        self.rows[index] = row
        if self.build is None:
            row.recycled = False
            self._unfilled.add(row)
        self._build_row(index)
        if self.width:
            self._place(row)

    def _build_row(self, index: int) -> None:
        if self.build is not None:
            self.build(self.rows[index], index)

    def _row_width(self) -> float:
        left, _, right, _ = self.insets
        return max(self.view[2] + 2 * self.view[0] - left - right, 0)

    def _place(self, row: ListRow) -> None:
        left, top, _, _ = self.insets
        self.place_child(row, left, top + row.index * self.pitch, self._row_width(), self.pitch)

    def _follow_items(self) -> None:
        """Move the selection with its items, unless it has just been set."""
        if self.tracks_rows and (self.selected is not None or self.picked or self.tracker.watched):
            self.tracker.follow(self)

    def _show_selection(self) -> None:
        for row in self.rows.values():
            row.restyle()

    def _pass_focus_on(self) -> None:
        """A row that took focus before it was filled hands it to one of its controls."""
        row = self.focus_manager.node
        if isinstance(row, ListRow) and row.owner is self and (controls := row.controls()):
            self.focus_manager.set(controls[min(self._column, len(controls) - 1)], stepping=True)


def list_view(
    ui: Context,
    /,
    count: int,
    row_height: float | None = None,
    *,
    multiple: bool = False,
    **options: Unpack[ListOptions[ListView, int]],
) -> ListView:
    """Use as `with ui.list_view(count) as view:` and fill each row in `for index in view:`."""
    shape = {"count": count, "row_height": row_height, "multiple": multiple}
    return ui.declare(ListView, "", {**options, **shape}, call_site())
