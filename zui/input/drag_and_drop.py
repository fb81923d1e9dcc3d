"""Drag and drop: what is being carried, where it would land, and how it gets there."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Container
from typing import TYPE_CHECKING, Any, cast

from zui.base.geometry import Point
from zui.base.words import without_numbers
from zui.input.focus import FocusManager
from zui.input.gestures import Press
from zui.input.spatial import up_to_popup
from zui.layout.hit import deepest, hit, touch
from zui.layout.viewport import Viewport
from zui.tree import lifecycle

if TYPE_CHECKING:
    from zui.tree.node import Node
    from zui.tree.tree import Tree

LIFT_SECONDS = 0.25  # a finger that rests this long first drags, where a swipe would scroll
EDGE, EDGE_SECONDS = 20, 0.15  # resting this near the edge of an area, for this long, scrolls it
EDGE_NOTCHES = 12  # a second, at the very edge


class DragAndDrop:
    """`ui.drag`. Carrying changes no data: only a drop does, so a cancel has nothing to undo."""

    def __init__(
        self, tree: Tree, view: Viewport, focus: FocusManager, make_preview: Callable[[Node], Any]
    ) -> None:
        self._tree, self._view = tree, view
        self._carrier = focus  # the focus of the player who carries
        self.acting: Callable[[], FocusManager | None] = lambda: None  # who is pressing
        self.payload: Any = None
        """What the player is carrying, or None."""
        self.source: Node | None = None
        self.target: Node | None = None
        """The widget that it is over, whether or not that accepts it."""
        self.accepted = False
        """Whether `target` would take it."""
        self.pos: Point | None = None
        """Where it points: at the pointer, or at the middle of the focused widget."""
        self.under: Node | None = None  # what takes the pointer there
        self._make_preview = make_preview
        self._preview: Any = None
        self._shown: object = None  # what the source showed when its payload was last read
        self._press: Press | None = None
        self._home: Node = tree.root  # the source, or its list; the drag ends if this goes
        self._shift: Point | None = None  # how far that was scrolled when the source last showed
        self._area: Node | None = None
        self._at_edge = 0.0
        self._drops: deque[tuple[Node, Node, Any]] = deque()

    @property
    def busy(self) -> bool:
        """Whether something is carried, or a drop has yet to be delivered."""
        return self.payload is not None or bool(self._drops)

    @property
    def placing(self) -> bool:
        """Whether something is carried with nothing held down, until a click or "confirm"."""
        return self.payload is not None and self._press is None

    @property
    def _focus(self) -> FocusManager:
        return self._carrier.active

    def is_carried_by(self, focus: FocusManager) -> bool:
        """Return whether something is carried that the player with this focus may put down."""
        return self.payload is not None and self._carrier.player in (None, focus.player)

    def is_free_for(self, focus: FocusManager) -> bool:
        """Return whether no other player than the one with this focus is carrying something."""
        return self.payload is None or self.is_carried_by(focus)

    def pick_up(self, source: Node) -> None:
        """Start to carry a widget's payload, as the "pick_up" action does.

        Nothing happens while another player is carrying something.
        """
        if source.payload is None:
            raise ValueError(f"{source!r} has nothing to carry. Give it a payload= first.")
        if not self.is_free_for(carrier := self.acting() or source.focus_manager):
            return
        self.cancel()
        preview = self._preview = self._make_preview(source)
        self.source, self.payload, self._shown = source, source.payload, _shown(source)
        self._carrier = carrier
        self._tree.interactions.begin(source, self._lose_source)
        self._home = next((node for node in source.lineage() if node.places_children), source)
        self._shift = self._home.shift
        lifecycle.inherit(preview, self._tree.screen)
        preview.rest_on(source)
        _mark(source, "source")

    def targets(self) -> list[Node]:
        """Return the widgets that would take what is being carried."""
        nodes = () if self.payload is None else self._tree.root.walk()
        others = (node for node in nodes if node.accepts is not None and node is not self.source)
        open_ones = (node for node in others if node.usable and self._reaches(node))
        return [node for node in open_ones if _takes(node, self.payload)]

    def hide_ghost(self) -> None:
        """Show no ghost for the rest of this drag, as the program draws something in its place."""
        if self._preview is not None:
            self._preview.scale = 0  # hiding it would end the press that it holds

    def cancel(self) -> None:
        """Put back whatever is being carried."""
        if self._preview is not None:
            preview, press = self._preview, self._press
            if self.source is not None:
                self._tree.interactions.end(self.source, self._lose_source)
            for node in (self.source, self.target):
                _mark(node, None)
            self.payload = self.source = self.target = self.under = self.pos = None
            self.accepted = False
            self._preview = self._press = self._area = None
            self._home = self._tree.root
            if press is not None:
                press.cancel()
            lifecycle.orphan(preview)

    def discard_drops(self) -> None:
        """Forget the drops that have yet to be delivered."""
        self._drops.clear()

    def pick_up_at(self, focused: Node) -> bool:
        """Pick up the focused widget, or the nearest round it with a payload, if there is one."""
        for node in up_to_popup(focused):
            if node.payload is not None:
                self.pick_up(node)
                return True
        return False

    def start(self, source: Node, press: Press) -> Node | None:
        """Begin a pointer's drag if it is meant as one, and return the node that takes it over."""
        axis = abs(press.moved[1]) >= abs(press.moved[0])
        scrolls = any(node.limit[axis] for node in source.lineage())
        swipe = press.touch and scrolls and (press.rested < LIFT_SECONDS or self.placing)
        if swipe or self._press is not None:
            return None
        self.pick_up(source)
        self._press = press
        return cast("Node", self._preview)

    def release(self, press: Press) -> None:
        """Drop where a pointer lets go, or where it clicks while `placing`."""
        self._drop(None if press.cancelled else self._target_at(press.pos, press.touch))

    def on_input(self, input: str, actions: Container[str]) -> bool:
        """While something is carried, use a key or a button to drop it or put it back."""
        if "back" in actions or input == "mouse:right":
            self.cancel()
        elif "confirm" not in actions and "pick_up" not in actions:
            return False
        elif self.placing:
            target = _target_of(self._focus.usable)
            if target is not None:
                self._drop(target)
        return True

    def tick(self, dt: float, pointer: Point | None) -> None:
        """On entering a frame, deliver a drop, and move the preview and the marks."""
        if self._drops:  # one a frame, so that `dropped` shows each
            home, target, payload = self._drops.popleft()
            if home.usable:
                target.notify(lambda: _deliver(target, payload))
        self._read_payload()
        if self.payload is not None and not self._home.usable:
            self.cancel()
        if (preview := self._preview) is None:
            return
        focus, press = self._focus, self._press
        pos = press.pos if press else pointer if focus.device == "mouse" else None
        self.pos = pos
        if pos is not None:
            finger = press is not None and press.touch
            self._aim(self._target_at(pos, finger))
            preview.follow(pos, finger)
            self._scroll(pos, dt)
        elif focus.visible and focus.usable is not None:
            self._aim(_target_of(focus.usable))
            preview.rest_on(focus.usable)
            self.pos = focus.usable.rect.center
        elif self.source is not None and self.source.shown:
            self._aim(None)
            preview.rest_on(self.source)

    def _read_payload(self) -> None:
        """Carry what the caller passed last, unless the source has come to show something else."""
        if (source := self.source) is not None and source.tree is not None:
            is_equal, shown = (source.payload == self.payload) is True, _shown(source)
            if source.payload is not None and (is_equal or shown == self._shown):
                self.payload, self._shown = source.payload, shown
                home = self._home
                if home.shift != self._shift and home.drawn_rect.colliderect(source.drawn_rect):
                    self._shift = home.shift
            else:
                self.cancel()

    def _lose_source(self) -> None:
        """Cancel, unless the source is only a row that its list has scrolled out of view."""
        if self._home is self.source or self._home.shift == self._shift:
            self.cancel()
        else:
            _mark(self.source, None)
            self.source = None

    def _aim(self, target: Node | None) -> None:
        target = None if target is self.source else target
        if target is not self.target:
            _mark(self.target, None)
        self.target = target
        verdict = None
        if target is not None:
            try:
                verdict = "accept" if _takes(target, self.payload) else "refuse"
            except Exception:
                self.cancel()  # or every frame would raise before its calls could mend the cause
                raise
        _mark(target, verdict)
        self.accepted = verdict == "accept"
        if self._preview is not None:
            self._preview.verdict = verdict

    def _drop(self, target: Node | None) -> None:
        self._read_payload()
        source, focused = self.source, self._focus.usable
        if self.payload is not None and target is not None and target is not source:
            self._drops.append((self._home, target, self.payload))
        self.cancel()
        if focused is not None and not focused.can_focus() and not focused.is_window:
            back = source if source and source.usable else focused.window
            back.focus_manager.request(back) if back else self._focus.set(None)

    def _target_at(self, pos: Point, finger: bool) -> Node | None:
        screen, root = self._tree.screen, self._tree.root
        under = self.under = touch(screen, pos, self._view.pixel) if finger else hit(screen, pos)
        if under is None and not root.rect.collidepoint(pos):
            return None
        inner = deepest(under or root, pos, lambda node: node.accepts is not None)
        target = _target_of(inner, under is None)
        return target if target is not None and self._reaches(target) else None

    def _reaches(self, target: Node) -> bool:
        return self._carrier.player is None or self._carrier.reaches(target)

    def _scroll(self, pos: Point, dt: float) -> None:
        """Scroll the area whose edge the pointer is near, or has just overshot."""
        around = self.under.lineage() if self.under else ()
        areas = [node for node in around if node.shift is not None]
        if not areas and self.target is None and self._area is not None:
            areas = [self._area] if self._area.drawn_rect.inflate(80, 80).collidepoint(pos) else []
        self._area = areas[0] if areas else None
        pushes = [(area, _push(area, pos, 0), _push(area, pos, 1)) for area in areas if area.usable]
        self._at_edge = self._at_edge + dt if any(x or y for _, x, y in pushes) else 0
        notches = EDGE_NOTCHES * dt if self._at_edge >= EDGE_SECONDS else 0
        for area, x, y in pushes if notches else ():
            if area.on_wheel(x * notches, -y * notches):
                break


def _push(area: Node, pos: Point, axis: int) -> float:
    """Return how deep a point lies in an area's edge, from -1 at the start to 1 at the end."""
    if not area.limit[axis]:
        return 0
    rect = area.drawn_rect
    edge, along = max(min(EDGE, rect[axis + 2] / 4), 1), pos[axis] - rect[axis]
    depth = max(along - rect[axis + 2] + edge, 0) - max(edge - along, 0)
    return max(min(depth / edge, 1), -1)


def _target_of(node: Node | None, in_the_open: bool = False) -> Node | None:
    """Return the innermost target. The root is one only where no widget shields it."""
    for each in up_to_popup(node):
        if each.accepts is not None and (each.parent is not None or in_the_open):
            return each if each.usable else None
        if each.is_window:
            break
    return None


def _takes(target: Node, payload: Any) -> bool:
    accepts = target.accepts
    if isinstance(accepts, type):
        return isinstance(payload, accepts)
    return accepts is not None and bool(accepts(payload))


def _deliver(target: Node, payload: Any) -> None:
    taken = _takes(target, payload)
    target.play("confirm" if taken else "back")
    if taken and target.tree is not None:
        target.tree.announce(target, "drop", payload)
        if target.on_drop is not None:
            target.on_drop(target, payload)


def _shown(node: Node) -> object:
    """Return the words and pictures in a node, without their numbers."""
    values = (getattr(each, name) for each in node.walk() for name in each.named_by)
    return [without_numbers(str(value)) for value in values if not isinstance(value, int | float)]


def _mark(node: Node | None, mark: str | None) -> None:
    if node is not None and node.tree is not None and node.tree.drag_marks.get(node) != mark:
        node.tree.drag_marks.pop(node, None)
        if mark is not None:
            node.tree.drag_marks[node] = mark
        node.repaint()
