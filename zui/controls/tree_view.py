"""The tree."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Mapping
from functools import cache, partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple, Self, Unpack

from zui.base import checks
from zui.base.roster import Roster, find_again
from zui.base.words import without_numbers
from zui.build.calls import call_site
from zui.controls.bases.control import ARROW
from zui.controls.bases.keywords import N
from zui.controls.lists.item_list import ItemList, ItemListOptions, ItemRow
from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.options import Option


class TreeOptions(ItemListOptions[N, tuple[Any, ...]], total=False):
    """The options of a list of items, and those of `TreeView`."""

    children: Callable[[Any], Iterable[Any] | None] | None
    format: Callable[[Any], Any]
    open_levels: int
    multiple: bool


Path = tuple[Any, ...]
_Reading = tuple[Callable[[], Any], Any, list[Any]]  # how to get a collection, it, and its items

INDENT = 16
MOST_ROWS = 250_000
_BRANCHES = (Mapping, list, tuple, set, frozenset, range)


class _TreeLine(NamedTuple):
    path: Path
    holder: Any  # the collection that its item came from


class TreeRow(ItemRow):
    """One item of a tree, indented by its depth."""

    owner: TreeView
    item: Path = ()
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

    def on_action(self, action: str) -> bool:
        if action not in ("left", "right"):
            return super().on_action(action)
        if self.open is (action == "left"):
            self._fold(not self.open)
        elif action == "right" and self.open:
            self.owner.focus_row(self.index + 1)
        elif action == "left" and (parent := self.owner.index_of(self.item[:-1])) is not None:
            self.owner.focus_row(parent)
        else:
            return False
        return True

    def _fold(self, open: bool) -> None:
        owner, path = self.owner, self.item
        self.play("confirm")
        owner.notify(lambda: owner.set_open(path, open))

    def _indent(self) -> int:
        return 6 + INDENT * min(len(self.item) - 1, int(self.width / 2 // INDENT))


class TreeView(ItemList):
    """Shows `items`: nested dicts and lists, or any objects with a function for their `children`.

    `value` is the path to the selected item, such as ("Arms", "Sword"), or None. Only open branches
    are read, and only the visible rows exist. The callbacks and `activated` give paths.
    """

    items: Option[Any] = Option((), None, checks.collection)
    children_of: Option[Callable[[Any], Any] | None] = Option(None, None, checks.function)
    format: Option[Callable[[Any], Any]] = Option(str, None, checks.function)
    open_levels = Option(0, "_list", checks.whole(0, 100))
    value: Option[Any] = Option(None, "show_value", lambda path: tuple(checks.collection(path)))

    role = "tree"
    positional = "items"
    row_class = TreeRow
    remembered = ("folds", "scroll")

    if TYPE_CHECKING:

        def __init__(
            self, items: Any = (), *, value: Any = None, **options: Unpack[TreeOptions[Self]]
        ) -> None: ...

    def __init__(self, first: Any = None, /, **options: Any) -> None:  # type: ignore[no-redef]
        self.folds: dict[Hashable, tuple[Path, bool]]
        """The branches that were opened or closed. Holding a path keeps its ids from reuse."""
        super().__init__(first, **options)
        self.folds = {}
        self._lines: list[_TreeLine] = []
        self._indexes: dict[Hashable, int] = {}
        self._earlier: Container[Hashable] = ()  # the paths before the last change
        self._rosters: Callable[[], tuple[Roster, Roster]]  # what they read then, and now
        self._read: list[_Reading] = []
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
        if (index := self.index_of(path)) is not None:
            path = self.item_at(index)
        self.folds[_identity(path)] = path, open
        if self.tree is not None:
            self._list()

    def choose(self, item: Path, likely: int | None = None, extends: bool = False) -> None:
        """Act as a click on an item does. A branch opens, and closes on a second click."""
        self.follow_data()
        if (index := self.index_of(item, likely)) is None:
            return
        path, again = self.item_at(index), index == self.selected
        if self._is_branch(index) and (again or not self.is_open(path)):
            self.set_open(path, not self.is_open(path))
        self.activate(index, extends)

    def item_at(self, index: int) -> Path:
        return self._lines[index].path

    def index_of(self, value: Any, likely: int | None = None) -> int | None:
        key = _identity(value)
        if likely is not None and likely < self.count and _identity(self.item_at(likely)) == key:
            return likely
        if key in self._indexes or key not in self._earlier:
            return self._indexes.get(key)
        # It has gone with the last change, or only its numbers have ticked.
        return find_again(self._text(value), *self._rosters())

    def show_value(self) -> None:
        for path in (self.value if self.multiple else [self.value]) or ():
            for depth in range(1, len(path or ())):
                if not self.is_open(path[:depth]):
                    self.set_open(path[:depth])
        super().show_value()

    def follow_data(self) -> None:
        changed = self._listed_with is not self.folds
        for source, seen, items in self._read:
            now = source()
            # A new dict may have the same keys over other branches.
            changed = changed or (now is not seen and isinstance(now, Mapping) and now != seen)
            changed = changed or _listed(now) != items
        if changed:
            self._list()

    def show_row(self, row: TreeRow, index: int) -> None:
        line = self._lines[index]
        if row.item is not line.path:
            row.show(line.path)
            row.repaint()
        item = line.path[-1]
        row.caption = item if self.format is str else self.format(item)
        row.caption_ext = self.caption_ext
        row.open = self.is_open(line.path) if self._is_branch(index) else None

    def _text(self, path: Path) -> str:
        return " | ".join([str(self.format(item)) for item in path])

    def _reading_of(self, path: Path) -> tuple[int, str]:
        return len(path), without_numbers(self._text(path))

    def _roster(self, lines: list[_TreeLine]) -> Roster:
        return Roster.of([self._text(line.path) for line in lines])

    def _hand_on_folds(self, gone: list[Path], before: Roster, lines: list[_TreeLine]) -> None:
        """Give the fold of each path that has gone to the line that reads the same, if one does."""
        now = self._roster(lines)
        for path in gone:
            if (place := find_again(self._text(path), before, now)) is not None:
                heir, (_, is_open) = lines[place].path, self.folds.pop(_identity(path))
                self.folds.setdefault(_identity(heir), (heir, is_open))

    def _is_branch(self, index: int) -> bool:
        return any(True for _ in self._below(self._lines[index]))

    def _below(self, line: _TreeLine) -> Any:
        """Return the collection of an item's children."""
        item = line.path[-1]
        if self.children_of is not None:
            return self.children_of(item) or ()
        below = line.holder.get(item) if isinstance(line.holder, Mapping) else None
        return below if isinstance(below, _BRANCHES) else () if below is None else (below,)

    def _list(self) -> None:
        """List the items of all the open branches."""
        lines: list[_TreeLine] = []
        read: list[_Reading] = []
        listed: set[Hashable] = {()}

        def lines_in(source: Callable[[], Any], path: Path) -> list[_TreeLine]:
            read.append((source, holder := source(), items := _listed(holder)))
            found = []
            for item in items:
                if isinstance(item, dict) and self.children_of is None:  # branches among leaves
                    found += lines_in(lambda item=item: item, path)  # type: ignore[misc]
                else:
                    found.append(_TreeLine((*path, item), holder))
            return found

        def branch(source: Callable[[], Any], path: Path) -> list[_TreeLine]:
            found = lines_in(source, path)
            if self.folds:
                listed.update(_identity(line.path) for line in found)
                folded = folds_under.get(self._reading_of(path), [])
                if gone := [each for each in folded if has_gone(each, path)]:
                    self._hand_on_folds(gone, earlier(), found)
            return found[::-1]

        def has_gone(folded: Path, under: Path) -> bool:
            key, parent = _identity(folded), _identity(folded[:-1])
            is_elsewhere = parent in listed and parent != _identity(under)
            return key in self.folds and key not in listed and not is_elsewhere

        earlier = cache(partial(self._roster, self._lines))  # read only if a path has gone
        folds_under: dict[tuple[int, str], list[Path]] = {}
        for path, _ in self.folds.values():
            folds_under.setdefault(self._reading_of(path[:-1]), []).append(path)
        waiting = branch(lambda: self.items, ())
        while waiting:
            if len(lines) + len(waiting) > MOST_ROWS:
                raise ValueError(f"A tree shows at most {MOST_ROWS:,} rows. Open fewer levels.")
            lines.append(line := waiting.pop())
            if self.is_open(line.path):
                waiting += branch(partial(self._below, line), line.path)
        rows: Iterable[Any] = self.rows.values()
        focused = [(row.item, row.index) for row in rows if row.focused]
        self._earlier = self._indexes
        self._lines, self._read, self._listed_with = lines, read, self.folds
        self._indexes = {_identity(line.path): index for index, line in enumerate(lines)}
        self._rosters = cache(lambda: (earlier(), self._roster(lines)))
        self.count = len(lines)
        self.refresh()
        self.find_value(self.selected)
        if focused and (index := self.index_of(*focused[0])) is not None:
            self.follow_focus(index)


def _listed(items: Iterable[Any]) -> list[Any]:
    return list(islice(items, MOST_ROWS + 1))


def _identity(path: Path) -> Hashable:
    try:
        hash(path)
    except TypeError:
        return tuple(item if item.__hash__ else id(item) for item in path)
    return path


def tree_view(
    ui: Context, /, value: Any, items: Any, **options: Unpack[TreeOptions[TreeView]]
) -> Any:
    """Show a tree, and return the path to the selected item after the player's input."""
    view = ui.declare(TreeView, "", options, call_site())
    view.items = items
    return view.exchange(value)
