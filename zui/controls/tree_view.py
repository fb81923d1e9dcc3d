"""The tree."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple, Unpack

from zui.controls.item_list import ItemList, ItemListOptions
from zui.controls.list_view import ListRow
from zui.core import options as checks
from zui.core.options import Option

if TYPE_CHECKING:
    from zui.context import Context
    from zui.input.gestures import Press
    from zui.paint.painter import Painter
    from zui.theme import Style

Path = tuple[Any, ...]

ARROW, INDENT = 16, 16
MOST_ROWS = 1_000_000
_BRANCHES = (Mapping, list, tuple, set, frozenset, range)


class TreeOptions(ItemListOptions, total=False):
    """The options of a list of items, and those of `TreeView`."""

    children: Callable[[Any], Iterable[Any] | None] | None
    format: Callable[[Any], Any]
    open_levels: int


class _Line(NamedTuple):
    path: Path
    holder: Any  # the collection that its item came from


class TreeRow(ListRow):
    """One item of a tree, indented by its depth."""

    owner: TreeView
    path: Path = ()
    open: Option[bool | None] = Option(None)
    """None for an item with no children."""

    def spoken_value(self) -> Any:
        return {True: "open", False: "closed", None: None}[self.open]

    def paint(self, painter: Painter, style: Style) -> None:
        left, guide = self._indent(), self.styled("separator")
        painter.skin(style.skin)
        for x in range(left - INDENT, 0, -INDENT):
            painter.skin(guide.skin, (x + ARROW // 2, 0, guide.width, self.height))
        if self.open is not None:
            arrow = "chevron_down" if self.open else "chevron_right"
            painter.icon(style, arrow, (left, 0, ARROW, self.height))
        left += ARROW + 4
        room = max(self.width - left - 4, 0)
        painter.text(self.typeset(style, room), (left, 0, room, self.height))

    def on_click(self, press: Press) -> None:
        if self.open is not None and press.local[0] < self._indent() + ARROW + 4:
            self._fold(not self.open)
        else:
            self.trigger()

    def trigger(self) -> None:
        owner, path = self.owner, self.path
        self.play("confirm")
        owner.notify(lambda: owner.choose(path))

    def on_action(self, action: str) -> bool:
        if action not in ("left", "right"):
            return super().on_action(action)
        if self.open is (action == "left"):
            self._fold(not self.open)
        elif action == "right" and self.open:
            self.owner.focus_row(self.index + 1)
        elif action == "left" and (parent := self.owner.index_of(self.path[:-1])) is not None:
            self.owner.focus_row(parent)
        else:
            return False
        return True

    def _fold(self, open: bool) -> None:
        owner, path = self.owner, self.path
        self.play("confirm")
        owner.notify(lambda: owner.set_open(path, open))

    def _indent(self) -> int:
        return 6 + INDENT * min(len(self.path) - 1, int(self.width / 2 // INDENT))


class TreeView(ItemList):
    """Shows `items`: nested dicts and lists, or any objects with a function for their `children`.

    `value` is the path to the selected item, such as ("Arms", "Sword"), or None. Only open branches
    are read, and only the visible rows exist. The callbacks and `activated` give paths.
    """

    items: Option[Any] = Option((), None, checks.collection)
    children_of: Option[Callable[[Any], Any] | None] = Option(None, None, checks.function)
    format: Option[Callable[[Any], Any]] = Option(str, None, checks.function)
    open_levels = Option(0, "_list", checks.whole(0, 100))
    value: Option[Any] = Option(None, "_open_to_value", lambda path: tuple(checks.collection(path)))

    role = "tree"
    positional = "items"
    row_class = TreeRow
    remembered = ("folds", "scroll")

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        self.folds: dict[Hashable, tuple[Path, bool]]
        """The branches that were opened or closed. Holding a path keeps its ids from reuse."""
        super().__init__(first, **options)
        self.folds = {}
        self._lines: list[_Line] = []
        self._indexes: dict[Hashable, int] = {}
        self._read: list[tuple[_Line | None, Any, list[Any]]] = []  # branch, collection, its items
        self._listed_with: object = None

    def configure(self, options: Mapping[str, Any]) -> None:
        # `children` is taken by the node's own.
        renamed = {"children_of" if name == "children" else name: options[name] for name in options}
        super().configure(renamed)

    def is_open(self, path: Path) -> bool:
        """Return whether the branch at a path shows its children."""
        return self.folds.get(_identity(path), (path, len(path) <= self.open_levels))[1]

    def set_open(self, path: Path, open: bool = True) -> None:
        """Open or close the branch at a path."""
        self.folds[_identity(path)] = path, open
        if self.tree is not None:
            self._list()

    def choose(self, path: Path) -> None:
        """Act as a click on an item does. A branch opens, and closes on a second click."""
        if (index := self.index_of(path)) is not None:
            again = index == self.selected
            self.activate(index)
            if self.tree is not None and (again or not self.is_open(path)):
                self.set_open(path, not self.is_open(path))

    def item_at(self, index: int) -> Path:
        return self._lines[index].path

    def index_of(self, value: Any) -> int | None:
        return self._indexes.get(_identity(value))

    def attached(self) -> None:
        super().attached()
        self._open_to_value()

    def follow_data(self) -> None:
        changed = self._listed_with is not self.folds
        for line, seen, items in self._read:
            now = self.items if line is None else self._below(line)
            # A new dict may have the same keys over other branches.
            changed = changed or (now is not seen and isinstance(now, Mapping) and now != seen)
            changed = changed or list(now) != items
        if changed:
            self._list()

    def show_row(self, row: TreeRow, index: int) -> None:
        line = self._lines[index]
        if row.path is not line.path:
            row.path = line.path
            row.repaint()
        item = line.path[-1]
        row.caption = item if self.format is str else self.format(item)
        row.caption_ext = self.caption_ext
        branch = any(True for _ in self._below(line))
        row.open = self.is_open(line.path) if branch else None

    def _below(self, line: _Line) -> Any:
        """Return the collection of an item's children."""
        item = line.path[-1]
        if self.children_of is not None:
            return self.children_of(item) or ()
        below = line.holder.get(item) if isinstance(line.holder, Mapping) else None
        return below if isinstance(below, _BRANCHES) else () if below is None else (below,)

    def _list(self) -> None:
        """List the items of all the open branches."""
        lines: list[_Line] = []
        read: list[tuple[_Line | None, Any, list[Any]]] = []
        waiting: list[_Line] = []

        def enter(line: _Line | None, holder: Any) -> None:
            read.append((line, holder, items := list(holder)))
            path = line.path if line else ()
            waiting.extend(_Line((*path, item), holder) for item in reversed(items))

        enter(None, self.items)
        while waiting:
            lines.append(line := waiting.pop())
            if self.is_open(line.path):
                enter(line, self._below(line))
            if len(lines) + len(waiting) > MOST_ROWS:
                raise ValueError(f"A tree shows at most {MOST_ROWS:,} rows. Open fewer levels.")
        focused = next((row for row in self.rows.values() if row.focused), None)
        focused_path = focused.path if isinstance(focused, TreeRow) else None
        self._lines, self._read, self._listed_with = lines, read, self.folds
        self._indexes = {_identity(line.path): index for index, line in enumerate(lines)}
        self.count = len(lines)
        self.refresh()
        self.find_value()
        if focused_path is not None and (index := self.index_of(focused_path)) is not None:
            self.follow_focus(index)

    def _open_to_value(self) -> None:
        """Show a value that the program has set."""
        path = self.value or ()
        for depth in range(1, len(path)):
            if not self.is_open(path[:depth]):
                self.set_open(path[:depth])
        self.find_value()
        if self.selected is not None:
            self.reveal(self.selected)


def _identity(path: Path) -> Hashable:
    try:
        hash(path)
    except TypeError:
        return tuple(item if item.__hash__ else id(item) for item in path)
    return path


def tree_view(ui: Context, value: Any, items: Any, **options: Unpack[TreeOptions]) -> Any:
    """Show a tree, and return the path to the selected item after the player's input."""
    view = ui.declare(TreeView, "", options)
    view.items = items
    return view.exchange(value)
