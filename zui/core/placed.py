"""The part of a node that knows where it is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from pygame import Rect

from zui.base import checks
from zui.base.geometry import ALIGNMENTS, Box, Length, Point, Size
from zui.core.configurable import Configurable
from zui.core.flow import COLUMN
from zui.core.layout import place
from zui.core.options import Option
from zui.core.sizing import natural_width

if TYPE_CHECKING:
    from zui.context import Context
    from zui.core.flow import Flow
    from zui.core.node import Node
    from zui.core.tree import Tree
    from zui.theme import Style

NO_INSETS: Box = (0, 0, 0, 0)


class Placed(Configurable):
    """A node's wishes for its place, the hooks that layout calls, and the place that it got.

    `width`, `height` and `content` are in the node's own units, before `scale`.
    """

    pos: Option[Point | None] = Option(None, "_move", checks.point)
    align: Option[str | None] = Option(None, "_move", checks.one_of(*ALIGNMENTS))
    anchor: Option[Point | None] = Option(None, "_move", checks.anchor)
    scale: Option[float] = Option(1, "_move", checks.between(0, 64))
    size: Option[tuple[Length, Length]] = Option(("fit", "fit"), "_resize", checks.lengths)
    padding: Option[Box | None] = Option(None, "_resize", checks.edges)

    flow: Flow = COLUMN
    """Arranges the children that do not place themselves."""
    clips = False
    """Children are drawn and hit only inside this node."""
    floating = False
    """Is placed on the screen and in front of all windows, whoever its parent is."""
    docked = False
    """Sits at the top of its parent, whose other children flow below."""
    pinned = False
    """Stays where it is when its parent scrolls. The parent gives it a box with `place_child`."""
    places_children = False
    """Calls `place_child` for each child in `arranged`, and takes no size from them."""
    stretches = False
    """Fills the width of a column, unless it has a width of its own."""
    label_width: float | None = None
    """For a form's row, what its label needs. A column gives all its rows one `label_column`."""
    label_column = 0.0
    shift: Point | None = None
    """How far the children are scrolled, in a node that scrolls."""

    # What every frame reads lives in slots, which are the quickest attributes.
    __slots__ = (
        *("appearance", "height", "insets", "tree", "width", "x", "y"),
        *("_arranged", "_fitted", "_flowing", "_hit_entry", "_host", "_loose", "_natural"),
        *("_order", "_reaches", "_sorted", "_was_loose", "_zoom"),
    )
    appearance: Style

    _own_size: Size = (0, 0)
    _elastic = False  # holds something that can give up height

    def __init__(self, first: Any, options: dict[str, Any]) -> None:
        self.tree: Tree | None = None
        self.x = self.y = self.width = self.height = 0.0
        self.insets: Box = NO_INSETS
        self._host: Node | None = None  # the parent, or the screen for the root and what floats
        self._zoom = 1.0  # `scale` as last laid out
        self._order: Sequence[Node] = ()  # the visible children, back to front
        self._flowing: Sequence[Node] = ()
        self._loose: Sequence[Node] = ()  # those that place themselves
        self._natural: float | None = None
        self._fitted: Size | None = None  # a width, and the height that it needs
        self._reaches: Any = None  # the hit test's index of the children
        self._hit_entry: Any = None  # its own line in its parent's index
        self._sorted, self._arranged, self._was_loose = True, False, False
        Configurable.__init__(self, first, options)

    def measure(self, style: Style) -> Size:
        """Return the size of this node's own content, without padding or children."""
        return 0, 0

    def height_for(self, style: Style, width: float) -> float:
        """Return the content's height when it gets another width than `measure` asked for."""
        return self._own_size[1]

    def constrain(self, x: float, y: float, room: Size) -> Point:
        """Return where to stand, given where the options say and the size of the parent."""
        return x, y

    def arranged(self) -> None:
        """Layout has given this node its size and placed its children."""

    def place_child(self, child: Node, x: float, y: float, width: float, height: float) -> None:
        """Give a box to a child that neither flows nor places itself."""
        natural_width(child)
        place(child, x, y, width, height)

    @property
    def ui(self) -> Context:
        """The UI that this node is in."""
        if self.tree is None:
            raise RuntimeError(f"{self!r} is not in a UI. Add it to ui.root, or mount it, first.")
        return self.tree.ui

    @property
    def content(self) -> Box:
        """The box inside the padding, measured from this node's top left."""
        left, top, right, bottom = self.insets
        width, height = self.width - left - right, self.height - top - bottom
        return left, top, width if width > 0 else 0, height if height > 0 else 0

    @property
    def rect(self) -> Rect:
        """The rectangle from the last layout, absolute, in UI units."""
        x, y, zoom = self.transform()
        return Rect(round(x), round(y), round(self.width * zoom), round(self.height * zoom))

    def transform(self) -> tuple[float, float, float]:
        """Return this node's top left on the screen, and the scale of its contents."""
        x, y, zoom = self.x, self.y, self._zoom
        node: Placed = self
        while (host := node._host) is not None:
            if host.shift is not None and not node.pinned:
                x, y = x - host.shift[0], y - host.shift[1]
            x, y, zoom = host.x + x * host._zoom, host.y + y * host._zoom, zoom * host._zoom
            node = host
        return x, y, zoom

    def to_local(self, pos: Point) -> Point:
        """Convert a point in UI units to this node's own."""
        x, y, zoom = self.transform()
        return ((pos[0] - x) / zoom, (pos[1] - y) / zoom) if zoom else (0, 0)

    @property
    def view(self) -> Box:
        """In a node that scrolls, the box through which the children show."""
        return 0, 0, self.width, self.height

    def reorder(self) -> None:
        """Say that the children, or their order, have changed."""
        self._sorted = False
        self._unsettle(False)

    def _resize(self: Any) -> None:
        self._unsettle(True)
        self.relayout()

    def _move(self) -> None:
        host, tree = self._host, self.tree
        if host is None or tree is None:
            return
        if self._was_loose != self._wants_loose():
            host.reorder()
        elif self._was_loose and host._is_rigid():
            node: Any = self
            tree.unplaced[node] = None
        else:
            host._unsettle(False)

    def _forget_reaches(self, renewed: bool = False) -> None:
        """Drop the hit test's index of the children, and the indexes that depend on it."""
        node: Any = self
        node.tree.version += 1
        while node is not None:
            node._reaches = None
            if node.clips and not renewed:
                return
            node._hit_entry, node, renewed = None, node._host, False

    def _wants_loose(self) -> bool:
        return self.pos is not None or self.align is not None or self.floating

    def _is_rigid(self) -> bool:
        width, height = self.size
        return width.__class__ is not str and height.__class__ is not str

    def _unsettle(self, resized: bool) -> None:
        """Mark the branch above this node, up to the first that keeps its size and place."""
        node: Any = self
        while node.tree is not None:
            node._natural = node._fitted = None
            node._arranged = False
            host = node._host
            fixed = node.places_children or (node._is_rigid() and node.label_width is None)
            contained = fixed and not resized
            if host is None or contained or (node._was_loose and host._is_rigid()):
                node.tree.unplaced[node] = None
                return
            node, resized = host, False
