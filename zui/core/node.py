"""The node: one widget in the tree, whichever style of code made it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Mapping
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar

from zui.core import options
from zui.core.inbox import Letter
from zui.core.options import Option
from zui.core.placed import Placed
from zui.core.responder import Responder
from zui.core.tree import LOOK_ALONE

if TYPE_CHECKING:
    from zui.context import Context
    from zui.core.identity import Call, Scope
    from zui.paint.painter import Painter
    from zui.text import Text
    from zui.theme import Style, Stylesheet

N = TypeVar("N", bound="Node")

DEEPEST = 100  # levels of nesting


class Node(Placed, Responder):
    """A box that holds children in a column. Every widget extends it.

    A widget names its `role` in the theme, declares `Option`s, and overrides `measure`, `paint`
    and the hooks of `Responder`.
    """

    caption: Option[Text] = Option("", "relayout", options.text)
    caption_ext = Option("", "relayout")
    key: Option[Hashable] = Option(None, None, options.hashable)
    depth: Option[float] = Option(0, "_restack", options.number)
    visible = Option(True, "_show", bool)
    enabled = Option(True, "_inherit", bool)
    opacity = Option(1.0, "_fade", options.fraction)
    style: Option[Any] = Option(None, "_retheme")
    theme: Option[Any] = Option(None, "_inherit")
    tooltip: Option[Any] = Option(None, "_note_tooltip")
    autofocus = Option(False, "_ask_for_focus", bool)

    role: str = "box"
    """The theme's table for this kind of widget."""
    look: ClassVar[Mapping[str, Any] | None] = None
    """For a role that themes do not know, its table in the palette's names."""
    cached = False
    """Keeps a picture of itself and its children. Such a node also `clips`."""
    stateless = False
    """Holds nothing of the player's, so any call of its kind may reuse it."""
    dims_with_parent = True
    """Is disabled when its parent is."""
    findable = True
    """`ui.find` looks at its caption."""
    remembered: ClassVar[tuple[str, ...]] = ()
    """Attributes that a keyed node gets back after it was away."""
    underlay: Node | None = None
    """For a floating node, a floating child that lies just behind it."""

    parent: Node | None = None
    shown = False
    """In a UI and visible, as are all its ancestors."""
    active = True
    """Enabled, as are all its ancestors."""
    held = False
    """Is being pressed."""
    focused = pressed_by_key = False
    changed = committed = False

    _hovered = False
    _context_clicked = _context_wanted = False
    _since = 0.0  # when it appeared
    _caption_since: tuple[Text, float] | None = None  # kept only for a caption that types itself
    _level = 0
    _stamp = _born = 0
    _resets = 0  # grows to cancel the presses on this node
    _sheet: Stylesheet
    _target: Style  # the look that `appearance` is easing to

    __slots__ = ("_call", "_painter", "_scope", "_sheet", "_target", "children", "pending")

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        self.children: list[Node] = []
        self.pending = False
        """The player's input may be waiting for `deliver`."""
        self._painter: Any = None
        self._call: Call | None = None
        self._scope: Scope | None = None
        Placed.__init__(self, first, options)

    def __repr__(self) -> str:
        words = [repr(str(self.caption)[:40])] if self.caption else []
        words += [] if self.key is None else [f"key={self.key!r}"]
        return f"{type(self).__name__}({', '.join(words)})"

    def __enter__(self) -> Self:
        (self.tree or self.ui.tree).ui.enter(self)
        return self

    def __exit__(self, error: object, *_: object) -> None:
        assert self._scope is not None
        self._scope.builder.leave(error is not None)

    # The tree

    @property
    def ui(self) -> Context:
        """The UI that this node is in."""
        if self.tree is None:
            raise RuntimeError(f"{self!r} is not in a UI. Add it to ui.root, or mount it, first.")
        return self.tree.ui

    @property
    def window(self) -> Node | None:
        """The nearest window, modal or popup that holds this node, or is this node."""
        return next((node for node in self.lineage() if node.is_window), None)

    def add(self, child: N) -> N:
        """Add a child, taking it from any earlier parent, and return it."""
        if not isinstance(child, Node):
            raise TypeError(f"add() takes a node such as zui.Button('OK'), not {child!r:.80}.")
        if child.key is not None and any(
            other.key == child.key and other is not child for other in self.children
        ):
            raise ValueError(f"{self!r} has a child with key={child.key!r}. Give each its own.")
        self._adopt(child)
        self.children.append(child)
        return child

    def destroy(self) -> None:
        """Remove this node and all that it holds. Doing so twice is harmless."""
        if (parent := self.parent) is not None:
            if self in parent.children:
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
        if source is None or (tree := source.tree) is None:
            self._leave()
        else:
            self._level = source._level + 1
            if self._level > DEEPEST:
                raise ValueError(f"Widgets nest at most {DEEPEST} deep. Use fewer containers.")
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
            self._ask_for_focus()
            self.attached()

    def _join(self, host: Node) -> None:
        tree = host.tree
        assert tree is not None
        self.appearance = self._target = self._sheet.style(
            self.role, self.style, self.state(), self.look
        )
        self.tree, self._host = tree, host
        self._natural = self._fitted = None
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

    # Looks

    def state(self) -> tuple[str, ...]:
        """Return the theme's names for this node's state, such as ("checked", "hover")."""
        return () if self.active else ("disabled",)

    def paint(self, painter: Painter, style: Style) -> None:
        """Draw this node, without its children. The picture is kept until `repaint`."""
        painter.skin(style.skin)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        """Draw the focus ring. This is called only while keys or a pad are in use."""
        if not self.is_window:
            painter.skin(ring.skin)

    def repaint(self) -> None:
        """Say that `paint` would now draw something else."""
        if self.tree is not None:
            self.tree.stale[self] = None

    def restyle(self) -> None:
        """Say that `state` has changed. The look eases to the new state's."""
        if (tree := self.tree) is None:
            return
        before, sheet, state = self._target, self._sheet, self.state()
        after = self._target = sheet.style(self.role, self.style, state, self.look)
        if after is before:
            return
        if sheet.ease and self._painter and "pressed" not in state and not tree.reduced_motion:
            tree.ease(self, before, after)
        else:
            tree.easing.pop(self, None)
            self.appearance = after
        tree.stale.setdefault(self, LOOK_ALONE)

    def styled(self, role: str, *state: str, variant: Any = None) -> Style:
        """Return the style of another role, as this node's theme has it."""
        return self._sheet.style(role, variant, state if self.active else ("disabled",), None)

    def play(self, sound: str) -> None:
        """Play the theme's "hover", "confirm" or "back" sound, if it has one."""
        self._sheet.play(sound, self.ui.volume if self.tree else 0)

    def keep_ticking(self) -> None:
        """Have `tick` called on entering each frame, until it returns False or the node hides."""
        if self.tree is not None:
            self.tree.ticking[self] = None

    def repaint_next_frame(self) -> None:
        """In `paint`, say that the picture moves by itself."""
        self.ui.tree.playing[self] = None

    def progress_since(self, moment: float) -> float:
        """In `paint`, return how far a change begun at `ui.time` = `moment` has eased, to 1."""
        seconds = 0 if self.ui.tree.reduced_motion else self._sheet.ease
        done = (self.ui.tree.time - moment) / seconds if seconds else 1
        if done < 1:
            self.repaint_next_frame()
        return min(done, 1)

    def caption_age(self) -> float:
        """Return the seconds for which the caption has shown, or with reduced motion infinity."""
        tree = self.ui.tree
        if self._caption_since is None or self._caption_since[0] != self.caption:
            self._caption_since = self.caption, tree.time
        return inf if tree.reduced_motion else tree.time - self._caption_since[1]

    def tick(self, dt: float) -> bool:
        """Advance an animation by `dt` seconds, and return whether it goes on."""
        return False

    def _retheme(self) -> None:
        self.restyle()
        self.ui.tree.easing.pop(self, None)
        self.appearance = self._target
        self._resize()

    def _fade(self) -> None:
        self.ui.tree.moved[self] = None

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
        return self.pending and self.ui.tree.inbox.deliver(self, self.ui.in_doubt(self))

    def flash(self, flag: str) -> None:
        """Set an attribute such as "changed" to True until the next frame."""
        if self.tree is not None:
            setattr(self, flag, True)
            self.tree.flashes.append((self, flag))
