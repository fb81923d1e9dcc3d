"""The node: one widget in the tree, whichever style of code made it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar
from weakref import WeakValueDictionary

from zui.base import checks
from zui.core.inbox import Letter
from zui.core.options import Option
from zui.core.responder import Responder
from zui.core.styled import Styled

if TYPE_CHECKING:
    from zui.core.calls import Call
    from zui.core.identity import Scope

N = TypeVar("N", bound="Node")

DEEPEST = 100  # levels of nesting


class Node(Styled, Responder):
    """A box that holds children in a column. Every widget extends it.

    A widget names its `role` in the theme, declares `Option`s, and overrides `measure`, `paint`
    and the hooks of `Responder`.
    """

    key: Option[Hashable] = Option(None, None, checks.hashable)
    depth: Option[float] = Option(0, "_restack", checks.number)
    visible = Option(True, "_show", bool)
    enabled = Option(True, "_inherit", bool)
    theme: Option[Any] = Option(None, "_inherit")
    tooltip: Option[Any] = Option(None, "_note_tooltip")
    autofocus = Option(False, "_ask_for_focus", bool)

    cached = False
    """Keeps a picture of itself and its children. Such a node also `clips`."""
    stateless = False
    """Holds nothing of the player's, so any call of its kind may reuse it."""
    dims_with_parent = True
    """Is disabled when its parent is."""
    findable = True
    """`ui.find` looks at its caption."""
    watches_late = False
    """Its `watch` runs just before each draw, and not on entering each frame."""
    remembered: ClassVar[tuple[str, ...]] = ()
    """Attributes that a keyed node gets back after it was away."""
    underlay: Node | None = None
    """For a floating node, a floating child that lies just behind it."""

    pressed_by_key = False
    changed = False
    """True for one frame after the player changed the value."""
    committed = False
    """True for one frame after the player settled on the value, by Enter or by letting go."""

    _context_clicked = _context_wanted = False
    _keyed: WeakValueDictionary[Hashable, Node] | None = None  # the last child added with each key
    _since = 0.0  # when it appeared
    _stamp = _born = 0
    _resets = 0  # grows to cancel the presses on this node

    __slots__ = (
        *("children", "focused", "held", "parent", "pending", "shown"),
        *("_call", "_hovered", "_level", "_scope"),
    )

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        self.children: list[Node] = []
        """The nodes that it holds. Change them with `add` and `destroy`."""
        self.pending = False
        """The player's input may be waiting for `deliver`."""
        self.parent: Node | None = None
        """The node that holds it, or None."""
        self.shown = False
        """In a UI and visible, as are all its ancestors."""
        self.held = False
        """Is being pressed."""
        self.focused = self._hovered = False
        self.active, self._painter, self._level = True, None, 0
        self._call: Call | None = None
        self._scope: Scope | None = None
        Styled.__init__(self, first, options)

    def __repr__(self) -> str:
        words = [repr(str(self.caption)[:40])] if self.caption else []
        words += [] if self.key is None else [f"key={self.key!r}"]
        return f"{type(self).__name__}({', '.join(words)})"

    def __enter__(self) -> Self:
        (self.tree or self.ui.tree).ui._enter(self)
        return self

    def __exit__(self, error: object, *_: object) -> None:
        assert self._scope is not None
        self._scope.builder._leave(error is not None)

    # The tree

    @property
    def window(self) -> Node | None:
        """The nearest window, modal or popup that holds this node, or is this node."""
        return next((node for node in self.lineage() if node.is_window), None)

    def add(self, child: N) -> N:
        """Add a child, taking it from any earlier parent, and return it."""
        if not isinstance(child, Node):
            raise TypeError(f"add() takes a node such as zui.Button('OK'), not {child!r:.80}.")
        twin = self._keyed and self._keyed.get(child.key)
        if twin and twin is not child and twin.parent is self and twin.key == child.key:
            raise ValueError(f"{self!r} has a child with key={child.key!r}. Give each its own.")
        self._adopt(child)
        self.children.append(child)
        if child.key is not None:
            self._keyed = self._keyed or WeakValueDictionary()
            self._keyed[child.key] = child
        return child

    def destroy(self) -> None:
        """Remove this node and all that it holds. Doing so twice is harmless."""
        if (parent := self.parent) is not None:
            if parent.children[-1:] == [self]:  # so that emptying from the end needs no search
                parent.children.pop()
            elif self in parent.children:
                parent.children = parent.children.copy()  # a loop may be going over the old list
                parent.children.remove(self)
            self._orphan()
            parent.reorder()

    def walk(self) -> Iterator[Node]:
        """Yield this node and all that it holds, parents first."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def lineage(self) -> Iterator[Node]:
        """Yield this node and then its ancestors."""
        node: Node | None = self
        while node is not None:
            yield node
            node = node.parent

    def holds(self, node: Node | None) -> bool:
        """Return whether `node` is this one or lies inside it."""
        while node is not None and node is not self:
            node = node.parent
        return node is self

    def hides(self, child: Node) -> bool:
        """Return whether this node keeps a child out of sight, as a closed section does."""
        return False

    def raise_window(self) -> None:
        """Bring the windows that hold this node in front of their siblings of equal depth."""
        for node in self.lineage():
            if node.is_window and not node.floating and node._stamp != node.ui.tree.stamps:
                node._stamp = node.ui.tree.stamp()
                node._restack()

    def attached(self) -> None:
        """This node has joined a UI."""

    def detached(self) -> None:
        """This node is about to leave its UI."""

    def _adopt(self, child: Node) -> None:
        if (child.children or child is self) and child.holds(self):
            raise ValueError(f"{child!r} cannot hold itself. Add it to a node outside it.")
        if child.parent is not None:
            child.destroy()
        child.parent = self
        try:
            child._inherit()
        except Exception:
            child._orphan()
            raise
        if self._sorted:
            self.reorder()

    def _orphan(self) -> None:
        if (host := self._host) is not None and (tree := host.tree) is not None:
            tree.reordered[host] = None  # even if it comes back to the same place
        self.parent = self._host = self._call = None
        self._inherit()

    def _inherit(self) -> None:
        """Take over from the parent its UI, theme, visibility and enabling, and pass them on."""
        source = self.parent or self._host  # the root has a host but no parent
        joining = self.tree is None
        self._level = 0 if source is None else source._level + 1
        if self._level > DEEPEST:
            raise ValueError(f"Widgets nest at most {DEEPEST} deep. Use fewer containers.")
        if source is None or (tree := source.tree) is None:
            self._leave()
        else:
            theme = self.theme
            self._sheet = source._sheet if theme is None else source._sheet.derive(theme)
            self.shown = self.visible and source.shown and not source.hides(self)
            self.active = self.enabled and (source.active or not self.dims_with_parent)
            if joining:
                self._join(source)
            else:
                self._resets += not (self.shown and self.active)
                tree.version += 1
                self._retheme()
        for child in self.children:
            child._inherit()
        if joining and self.tree is not None:
            if self.autofocus:
                self._ask_for_focus()
            self.attached()

    def _join(self, host: Node) -> None:
        tree = host.tree
        assert tree is not None
        self.appearance = self._target = self._sheet.style(
            self.role, self.style, self.state(), self.look
        )
        self.tree, self._host = tree, host
        self._natural = self._fitted = self._typeset = None
        self._arranged, self._sorted = False, not (self.children or self._order)
        self._appear()
        if self.tooltip is not None:
            self._note_tooltip()
        if self.floating:
            self._host = tree.ui.screen
            tree.floating[self] = None
            if self.shown:
                self._host.reorder()

    def _leave(self) -> None:
        if (tree := self.tree) is not None:
            self.detached()
            tree.forget(self)
            self._resets += 1
            self.tree = self._host = self._painter = None
            self.shown = self._hovered = self.held = False

    def _appear(self) -> None:
        if self._caption_since:
            self._caption_since = None
        if self.cached or self.floating:
            tree = self.ui.tree
            self._since = tree.time
            if self.is_window or self.floating:
                self._stamp = self._born = tree.stamp()

    def _show(self) -> None:
        self._inherit()
        self._restack()
        for node in self.walk():
            if node.shown:
                node._appear()
                node._ask_for_focus()
                node.keep_ticking()
                node.keep_watching()
            if node.floating:
                node._restack()

    def _note_tooltip(self) -> None:
        if self.tooltip is not None:
            self.ui.tree.has_tooltips = True

    def _restack(self) -> None:
        if self._host is not None:
            self._host.reorder()

    def _ask_for_focus(self) -> None:
        if self.autofocus and self.shown:
            self.ui.tree.wanting_focus[self] = None

    # Input

    @property
    def hovered(self) -> bool:
        """Whether the pointer is on this node. One that takes no input counts its whole area."""
        return self._hovered if self.shields or not self.shown else self.ui.pointers.covers(self)

    @property
    def context_clicked(self) -> bool:
        """True for one frame after a right click, a long press or the "context" action."""
        self._context_wanted = True  # from now on a long press is not a slow tap
        return self._context_clicked

    @property
    def usable(self) -> bool:
        """Whether the player can act on this node: shown, enabled and not under a modal."""
        if not (self.shown and self.active):
            return False
        modal = self.ui.tree.modal
        if modal is None or not modal.shown:
            return True
        return any(node.floating and node._stamp >= modal._stamp for node in self.lineage())

    def post(self, action: Callable[[], object], *, alone: bool = False) -> None:
        """Queue the effect of an input, to run in a frame if this node is still usable then.

        For an immediate node it runs in `deliver`. With `alone` it has that call to itself, so the
        program sees each click.
        """
        if self.tree is not None:
            self.tree.inbox.post(Letter(self, action, alone), self._call is not None)

    def notify(self, action: Callable[[], object]) -> None:
        """Like `post`, but run on entering the next frame even for an immediate node."""
        if self.tree is not None:
            self.tree.inbox.post(Letter(self, action, False), False)

    def deliver(self) -> bool:
        """In an immediate call, run what was posted, and return whether there was any."""
        return self.pending and self.ui.tree.inbox.deliver(self, self.ui._in_doubt(self))

    def flash(self, flag: str) -> None:
        """Set an attribute such as "changed" to True until the next frame."""
        if self.tree is not None:
            setattr(self, flag, True)
            self.tree.flashes.append((self, flag))
