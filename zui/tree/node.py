"""The node: one widget in the tree, whichever style of code made it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from math import inf
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, get_args
from weakref import WeakValueDictionary

import pygame
from pygame import Rect
from pygame.mixer import Sound
from pygame.typing import ColorLike

from zui.base import checks
from zui.base.geometry import ALIGNMENTS, Alignment, Box, Length, Point, Size
from zui.base.pose import TRANSITIONS, UNDRAWN, Motion, TransitionName
from zui.base.spelling import hint
from zui.layout import state as layout
from zui.layout.flow import COLUMN, Flow
from zui.layout.placing import place
from zui.layout.sizing import natural_width
from zui.text import Text
from zui.theme import Style, Stylesheet
from zui.theme.cursors import CursorSource, check_cursor
from zui.theme.sounds import check_sound
from zui.tree import lifecycle
from zui.tree.keywords import Anchor, Bounds, Direction, Neighbors, Padding, SizeLike
from zui.tree.options import ConvertingOption, Option, OptionTable
from zui.tree.queue import QueuedAction
from zui.tree.sense import Sense, refuse_old_flags
from zui.tree.tree import LOOK_ALONE, Tree

if TYPE_CHECKING:
    from zui.input.focus import FocusManager
    from zui.input.gestures import Press
    from zui.input.signals import Signal
    from zui.paint.painter import Painter
    from zui.tree.context import Context

N = TypeVar("N", bound="Node")
T = TypeVar("T")
Given = TypeVar("Given")


class _Payload(Option[Any]):
    """Even a label takes presses and focus for as long as it has something to carry."""

    def __set__(self, node: Any, value: Any) -> None:
        before, own = node.payload, type(node).sense
        if (value is None) != (before is None):
            node.sense = own if value is None else own.but(pointer=True, target=True, focus=True)
            if node.tree is not None:
                layout.invalidate_hits(node, True)
        if value is not before and (value == before) is not True:  # a widget may show it
            node.repaint()
        super().__set__(node, value)


class _Moving(ConvertingOption[T, Given]):
    """An option of motion. The renderer looks at these only on nodes that have had one set."""

    def __init__(self, default: T, check: checks.Check) -> None:
        super().__init__(default, lifecycle.recompose, check)

    def __set__(self, node: Any, value: T | Given) -> None:
        super().__set__(node, value)
        node.motion = node.motion or UNDRAWN
        layout.spill(node.layout_state.host)


def _class_or_test(value: Any) -> Any:
    if not callable(value):
        raise ValueError("Pass a class such as object, or a function of the payload.")
    return value


def _neighbors(value: Any) -> Any:
    if not isinstance(value, Mapping) or not value.keys() <= set(get_args(Direction)):
        raise ValueError('Pass keys by "left", "right", "up" or "down", such as {"right": "ok"}.')
    return dict(value)


class Node:
    """A box that holds children in a column. Every widget extends it.

    A widget declares `Option`s, names its `role` in the theme, and overrides the hooks that it
    needs: `measure`, `paint` and those for input.
    """

    key: Option[Hashable] = Option(None, None, checks.hashable)
    caption = ConvertingOption[Text, object]("", "relayout", checks.text)
    caption_ext = Option("", "relayout")
    pos = ConvertingOption[Point | None, Iterable[float]](
        None, layout.invalidate_place, checks.point
    )
    align = Option[Alignment | None](None, layout.invalidate_place, checks.one_of(*ALIGNMENTS))
    anchor = ConvertingOption[Point | None, Anchor](None, layout.invalidate_place, checks.anchor)
    scale: Option[float] = Option(1, layout.invalidate_place, checks.between(0, 64))
    size = ConvertingOption[tuple[Length, Length], SizeLike](
        ("fit", "fit"), layout.remeasure, checks.lengths
    )
    min_size = ConvertingOption[tuple[Any, Any] | None, Bounds](
        None, layout.remeasure, checks.bounds
    )
    max_size = ConvertingOption[tuple[Any, Any] | None, Bounds](
        None, layout.remeasure, checks.bounds
    )
    weight = Option[float | None](None, layout.remeasure, checks.between(0.001, 1_000_000))
    padding = ConvertingOption[Box | None, Padding](None, layout.remeasure, checks.edges)
    depth: Option[float] = Option(0, lifecycle.restack, checks.number)
    visible = Option(True, lifecycle.show, bool)
    enabled = Option(True, lifecycle.inherit, bool)
    opacity = Option(1.0, lifecycle.recompose, checks.fraction)
    offset = _Moving[Point, Iterable[float]]((0, 0), checks.point)
    rotation = _Moving[float, float](0, checks.number)
    zoom = _Moving[float | Point, Iterable[float]](1, checks.zoom)
    pivot = _Moving[Point | None, Anchor](None, checks.anchor)
    modulate = _Moving[tuple[int, ...] | None, ColorLike](None, checks.color)
    transition = _Moving[TransitionName | None, None](None, checks.one_of(*TRANSITIONS))
    stagger = _Moving[float, float](0, checks.between(0, 60))
    glide = _Moving[bool, bool](False, bool)
    style: Option[Any] = Option(None, "_take_style")
    theme: Option[Any] = Option(None, lifecycle.inherit)
    tooltip: Option[Any] = Option(None, lifecycle.note_tooltip)
    link_tooltips: Option[Mapping[str, Any] | None] = Option(None, None, checks.mapping)
    autofocus = Option(False, lifecycle.ask_for_focus, bool)
    neighbors = Option[Neighbors | None](None, None, _neighbors)
    payload = _Payload(None, None)
    accepts: Option[Callable[[Any], object] | None] = Option(None, None, _class_or_test)
    on_drop: Option[Callable[[Any, Any], object] | None] = Option(None, None, checks.function)
    cursor: Option[CursorSource | None] = Option(None, lifecycle.note_cursor, check_cursor)
    sound: Option[str | Sound | None] = Option(None, None, check_sound)

    # What a class of widget declares

    positional: ClassVar[str] = "caption"
    """The option that the constructor takes first."""
    defaults: ClassVar[Mapping[str, Any]] = {}
    """Other defaults for options that a base class declares."""
    role: str = "box"
    """The theme's table for this kind of widget."""
    look: ClassVar[Mapping[str, Any] | None] = None
    """For a role that themes do not know, its table in the palette's names."""
    sense = Sense()
    """What input it takes."""
    repeat: Any = False
    """Confirm, or with `Sense.keys` any key, acts again and again while it is held."""
    named_by: ClassVar[tuple[str, ...]] = ("caption", "caption_ext")
    """The options by which a player tells it from its look-alikes."""
    remembered: ClassVar[tuple[str, ...]] = ()
    """Attributes that a keyed node gets back after it was away."""
    stateless = False
    """Holds nothing of the player's, so any call of its kind may reuse it."""
    interchangeable: ClassVar[bool] = False
    """Is nothing but its options, so one that has gone may serve a later call. Not inherited."""
    recycled = False
    """Its list reuses it for other items, so only what it shows tells which one it is."""
    findable = True
    """`ui.find` looks at its caption."""
    spoken_role: str | None = None
    """What kind of widget it is, for a player who listens. With None, `role` says it."""
    watches_late = False
    """Its `watch` runs just before each draw, and not on entering each frame."""

    flow: Flow = COLUMN
    """Arranges the children that do not place themselves."""
    gap: Any = None
    align_items: Any = "start"
    justify: Any = "start"
    menu: Any = False
    player: Any = None
    places_children = False
    """Calls `place_child` for each child in `arranged`, and takes no size from them."""
    clips = False
    """Children are drawn and hit only inside this node."""
    paints_children = True
    """While False, its children are laid out and hit, but not drawn."""
    cached = False
    """Keeps a picture of itself and its children. Such a node also `clips`."""
    shift: Point | None = None
    """How far the children are scrolled, in a node that scrolls."""
    limit: Point = (0, 0)
    """The furthest that it can scroll, across and down."""
    stretches = False
    """Fills the width of a column, unless it has a width of its own."""
    sizes_itself = False
    """The theme's width and height are not its least size."""
    docked = False
    """Sits at the top of its parent, whose other children flow below."""
    pinned = False
    """Stays where it is when its parent scrolls. The parent gives it a box with `place_child`."""
    label_width: float | None = None
    """For a form's row, what its label needs. The rows of a column share the widest."""

    is_window = False
    """Rises when pressed, and is a unit of focus."""
    floating = False
    """Is placed on the screen and in front of all windows, whoever its parent is."""
    is_modal = False
    """Blocks all input to what lies under it."""
    dims_with_parent = True
    """Is disabled when its parent is."""
    underlay: Node | None = None
    """For a floating node, a floating child that lies just behind it."""
    owner: Any = None
    """For a floating node, the widget that it opened from, if that is not its parent."""
    context_menu: Any = None
    """The menu that a right click or a long press opens, set by that menu."""
    tip: Any = None
    """The tooltip node that describes this one, set by that tooltip."""

    # What zui tells it

    changed = False
    """True for one frame after the player changed the value."""
    committed = False
    """True for one frame after the player settled on the value, by Enter or by letting go."""
    close_requested = False
    """For a window, True for one frame after the player asked to close it."""
    held = False
    """Is being pressed."""
    focused = False
    """Has focus."""
    appearance: Style
    """The style of its present state."""
    stylesheet: Stylesheet
    """The styles of the theme that applies to it."""

    motion: Motion | None = None  # the renderer's record of its pose
    option_table: ClassVar[OptionTable]
    _keyed: WeakValueDictionary[Hashable, Node] | None = None  # the last child added with each key
    _context_wanted = False

    # These are read for each node in most passes, and a slot is twice as quick as the dict.
    __slots__ = (
        *("__dict__", "__weakref__", "active", "appearance", "build_state", "children"),
        *("layout_state", "paint_state", "parent", "pending", "shown", "stylesheet", "tree"),
    )

    def __init_subclass__(cls) -> None:
        cls.option_table = OptionTable(cls)
        cls.interchangeable = vars(cls).get("interchangeable", False)
        if any(isinstance(cls.option_table.by_name.get(name), _Moving) for name in cls.defaults):
            cls.motion = UNDRAWN
        if cls.__module__.startswith("zui."):
            return
        mixins = (base for base in cls.__bases__ if not issubclass(base, Node))
        own = {name: member for kind in (*mixins, cls) for name, member in vars(kind).items()}
        refuse_old_flags(cls.__name__, own)
        if "sense" not in own and (sense := cls.sense.for_hooks(own)) != cls.sense:
            cls.sense = sense
        if "named_by" not in own:
            shown = [name for name, each in own.items() if isinstance(each, Option) and each.effect]
            cls.named_by += tuple(name for name in shown if name != "value")

    def __init__(self, first: Any = None, /, **options: Any) -> None:
        self.__dict__ = self.option_table.defaults.copy()
        self.tree: Tree | None = None
        self.parent: Node | None = None
        """The node that holds it, or None."""
        self.children: list[Node] = []
        """The nodes that it holds. Change them with `add` and `destroy`."""
        self.shown = False
        """In a UI and visible, as are all its ancestors."""
        self.active = True
        """Enabled, as are all its ancestors."""
        self.pending = False
        """The player's input may be waiting for `deliver`."""
        self.layout_state = layout.LayoutState()
        self.build_state: Any = None
        self.paint_state: Any = None
        if first is not None:
            options[self.positional] = first
        self.configure(options)

    def __repr__(self) -> str:
        words = [repr(str(self.caption)[:40])] if self.caption else []
        words += [] if self.key is None else [f"key={self.key!r}"]
        return f"{type(self).__name__}({', '.join(words)})"

    def __enter__(self) -> Self:
        (self.tree or self).ui.open_block(self)
        return self

    def __exit__(self, error: object, *_: object) -> None:
        self.build_state.ui.close_block(error is not None)

    def configure(self, options: Mapping[str, Any]) -> None:
        """Set several options at once."""
        known = self.option_table.by_name
        for name, value in options.items():
            if name not in known:
                kind = type(self).__name__
                raise TypeError(f"{kind} has no option {name!r}. {hint(name, known)}")
            known[name].__set__(self, value)
        self.validate()

    def validate(self) -> None:
        """Raise ValueError if the options, each valid alone, do not go together."""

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

    @property
    def immediate(self) -> bool:
        """Whether an immediate call made this node."""
        return self.build_state is not None and self.build_state.options is not None

    def add(self, child: N) -> N:
        """Add a child, taking it from any earlier parent, and return it."""
        if not isinstance(child, Node):
            raise TypeError(f"add() takes a node such as zui.Button('OK'), not {child!r:.80}.")
        twin = self._keyed and self._keyed.get(child.key)
        if twin and twin is not child and twin.parent is self and twin.key == child.key:
            raise ValueError(f"{self!r} has a child with key={child.key!r}. Give each its own.")
        lifecycle.adopt(self, child)
        self.children.append(child)
        if self.build_state is not None:
            self.build_state.is_as_called = False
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
            lifecycle.orphan(self)
            if self.build_state is not None:
                self.build_state.options, self.build_state.is_as_called = None, False
            if not self.floating:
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
        lifecycle.raise_windows(self)

    def attached(self) -> None:
        """This node has joined a UI."""

    def detached(self) -> None:
        """This node is about to leave its UI."""

    # Layout

    @property
    def width(self) -> float:
        """The width from the last layout, in its own units, before `scale`."""
        return self.layout_state.width

    @property
    def height(self) -> float:
        """The height from the last layout, in its own units, before `scale`."""
        return self.layout_state.height

    @property
    def insets(self) -> Box:
        """The padding in use at the left, top, right and bottom."""
        return self.layout_state.insets

    @property
    def content(self) -> Box:
        """The box inside the padding, measured from this node's top left."""
        state = self.layout_state
        left, top, right, bottom = state.insets
        width, height = state.width - left - right, state.height - top - bottom
        return left, top, width if width > 0 else 0, height if height > 0 else 0

    @property
    def view(self) -> Box:
        """In a node that scrolls, the box through which the children show."""
        return 0, 0, self.width, self.height

    @property
    def rect(self) -> Rect:
        """The rectangle from the last layout, on the screen, in UI units."""
        x, y, zoom = layout.transform(self)
        return Rect(round(x), round(y), round(self.width * zoom), round(self.height * zoom))

    @property
    def drawn_rect(self) -> Rect:
        """The upright rectangle round where it was last drawn, with every pose, in UI units."""
        return layout.drawn_box(self, (0, 0, self.width, self.height))

    def transform(self) -> tuple[float, float, float]:
        """Return where layout has its top left on the screen, and the scale of its contents."""
        return layout.transform(self)

    def to_local(self, pos: Point) -> Point:
        """Convert a point in UI units to this node's own, as it is drawn."""
        return layout.to_local(self, pos)

    def to_screen(self, pos: Point) -> Point:
        """Return where a point in this node's own units is drawn, in UI units."""
        return layout.to_screen(self, pos)

    def measure(self, style: Style) -> Size:
        """Return the size of this node's own content, without padding or children."""
        return 0, 0

    def height_for(self, style: Style, width: float) -> float:
        """Return the content's height when it gets another width than `measure` asked for."""
        return self.layout_state.own_size[1]

    def constrain(self, x: float, y: float, room: Size) -> Point:
        """Return where to stand, given where the options say and the size of the parent."""
        return x, y

    def arranged(self) -> None:
        """Layout has given this node its size and placed its children."""

    def place_child(self, child: Node, x: float, y: float, width: float, height: float) -> None:
        """Give a box to a child that neither flows nor places itself."""
        natural_width(child)
        place(child, x, y, width, height)

    def relayout(self) -> None:
        """Say that what `measure` returns has changed. The node is painted again too."""
        self.layout_state.text = None
        if (tree := self.tree) is not None:
            tree.stale[self] = None
            if self in tree.typing:
                self.caption_age()  # notes a new caption now, in case it goes before it is painted
            width, height = self.size
            if width.__class__ is str or height.__class__ is str or self.label_width is not None:
                layout.invalidate(self, True)

    def reorder(self) -> None:
        """Say that the children, or their order, have changed."""
        layout.invalidate_order(self)

    # Looks

    def state(self) -> tuple[str, ...]:
        """Return the theme's names for this node's state, such as ("checked", "hover")."""
        return () if self.active else ("disabled",)

    def paint(self, painter: Painter, style: Style) -> None:
        """Draw this node, without its children. The picture is kept until `repaint`."""
        painter.skin(style.skin)

    def paint_focus(self, painter: Painter, ring: Style) -> None:
        """Draw the focus ring. This is called only while `shows_focus`."""
        painter.skin(ring.skin)

    def paint_ghost(self, painter: Painter, style: Style) -> None:
        """Draw this node as it looks while it is dragged."""
        self.paint(painter, style)

    def repaint(self) -> None:
        """Say that `paint` would now draw something else."""
        if self.tree is not None:
            self.tree.stale[self] = None

    def restyle(self) -> None:
        """Say that `state` has changed. The look eases to the new state's."""
        if (tree := self.tree) is None:
            return
        easing, sheet, state = tree.easing.get(self), self.stylesheet, self.state()
        before = self.appearance if easing is None else easing[1]
        if (after := sheet.style(self.role, self.style, state, self.look)) is before:
            return
        if sheet.ease and self.paint_state and "pressed" not in state and not tree.reduced_motion:
            tree.ease(self, before, after)
        else:
            tree.easing.pop(self, None)
            self.appearance = after
        tree.stale.setdefault(self, LOOK_ALONE)
        if after.pose != before.pose:
            tree.moved[self] = None

    def retheme(self) -> None:
        """Take the present state's look at once, and be measured again."""
        self._restyle_at_once()
        layout.remeasure(self)

    def _restyle_at_once(self) -> None:
        self.restyle()
        if self.tree is not None and (easing := self.tree.easing.pop(self, None)):
            self.appearance = easing[1]

    def _take_style(self) -> None:
        """A new colour needs no layout, except in a container that may hand its style on."""
        before = self.tree and not self.children and self.appearance.geometry
        self._restyle_at_once()
        if not before or before != self.appearance.geometry:
            layout.remeasure(self)

    def styled(self, role: str, *state: str, variant: Any = None) -> Style:
        """Return the style of another role, as this node's theme has it."""
        return self.stylesheet.style(role, variant, state if self.active else ("disabled",), None)

    def play(self, sound: str) -> None:
        """Play one of the theme's sounds. A `sound=`, here or further out, replaces "confirm"."""
        own = (node.sound for node in self.lineage() if node.sound is not None)
        chosen = next(own, sound) if sound == "confirm" else sound
        self.stylesheet.play(chosen, self.ui.volume if self.tree else 0)

    def spoken_name(self) -> Any:
        """Return its name for a player who listens. None leaves that to its caption."""
        return None

    def spoken_value(self) -> Any:
        """Return its value for a player who listens: a caption, a list of captions, or None."""
        return None

    # Time

    def keep_ticking(self) -> None:
        """Have `tick` called on entering each frame, until it returns False or the node hides."""
        if self.tree is not None:
            self.tree.ticking[self] = None

    def tick(self, dt: float) -> bool:
        """Advance an animation by `dt` seconds, and return whether it goes on."""
        return False

    def keep_watching(self) -> None:
        """Like `keep_ticking`, but for `watch`, which does not keep the UI awake."""
        if self.tree is not None:
            self.tree.watching[self] = None

    def watch(self) -> bool:
        """Catch up with data that changes unannounced, and return whether to go on watching."""
        return False

    def repaint_next_frame(self, not_before: float = 0) -> None:
        """In `paint`, say that the picture moves by itself, or will from this `ui.time`."""
        if (tree := self.tree) is not None and not_before < tree.playing.get(self, inf):
            tree.playing[self] = not_before

    def progress_since(self, moment: float) -> float:
        """In `paint`, return how far a change begun at `ui.time` = `moment` has eased, to 1."""
        seconds = 0 if self.ui.reduced_motion else self.stylesheet.ease
        done = (self.ui.time - moment) / seconds if seconds else 1
        if done < 1:
            self.repaint_next_frame()
        return min(done, 1)

    def caption_age(self) -> float:
        """Return the seconds for which the caption has shown, or with reduced motion infinity."""
        tree = self.tree
        assert tree is not None
        if self not in tree.typing or tree.typing[self][0] != self.caption:
            tree.typing[self] = self.caption, tree.time
        return inf if tree.reduced_motion else tree.time - tree.typing[self][1]

    # What the player is doing to it

    @property
    def usable(self) -> bool:
        """Whether the player can act on this node: shown, enabled and not under a modal."""
        if not (self.shown and self.active and self.tree):
            return False
        return not (self.tree.modals and self.tree.covers(self))

    @property
    def focus_manager(self) -> FocusManager:
        """The focus that can rest on this node: its player's, or the one that all share."""
        return self.ui.focus_of(self)

    @property
    def shows_focus(self) -> bool:
        """Whether it has focus and should look so."""
        return self.focused and self.tree is not None and self.focus_manager.shows

    @property
    def hovered(self) -> bool:
        """Whether the pointer is on this node. One that takes no input counts its whole area."""
        if (tree := self.tree) is None or not self.shown:
            return False
        hovered = tree.hovered is self if self.sense.pointer else tree.ui.points_at(self)
        hovered = hovered and not tree.hover_faded
        tree.hover_was_read |= hovered
        return hovered

    @property
    def context_clicked(self) -> bool:
        """True for one frame after a right click, a long press or the "context" action."""
        self._context_wanted = True  # from now on a long press is not a slow tap
        return self.tree is not None and bool(self.tree.announced(self, "context"))

    @property
    def double_clicked(self) -> bool:
        """For a button, True for one frame after the second of two quick clicks or taps."""
        return False

    @property
    def dropped(self) -> Any:
        """The payload that was dropped here in this frame, or None."""
        return self.tree and self.tree.announced(self, "drop")

    def post(self, action: Callable[[], object], *, alone: bool = False) -> None:
        """Queue the effect of an input, to run in a frame if this node is still usable then.

        For an immediate node it runs in `deliver`. With `alone` it has that call to itself, so the
        program sees each click.
        """
        if self.tree is not None:
            on_call = self.immediate
            self.tree.queue.post(QueuedAction(self, action, alone and on_call), on_call)

    def notify(self, action: Callable[[], object], *, opens: bool = False) -> None:
        """Like `post`, but run on entering the next frame even for an immediate node.

        If the action `opens` something, the keys that follow in the same frame wait for it.
        """
        if self.tree is not None:
            self.tree.queue.post(QueuedAction(self, action, opens), False)

    def deliver(self) -> bool:
        """In an immediate call, run what was posted, and return whether there was any."""
        return self.pending and self.tree is not None and self.tree.queue.deliver(self)

    def flash(self, flag: str) -> None:
        """Set an attribute such as "changed" to True until the next frame."""
        if self.tree is not None:
            setattr(self, flag, True)
            self.tree.flashes.append((self, flag))

    def cancel_input(self) -> None:
        """End every press, drag and queued action on this node, as it now shows another item."""
        if (tree := self.tree) is not None:
            tree.interactions.cancel(self)
            tree.queue.discard(self)
            tree.notices = {key: each for key, each in tree.notices.items() if key[0] is not self}

    def forget_history(self) -> None:
        """Drop what it keeps of earlier values, such as undo, as it may now show another record."""

    # Input hooks. They run inside `handle_event`, so they change a value only through `post`.

    def can_focus(self) -> bool:
        """Return whether focus may move here now, given that the node is usable."""
        sense = self.sense
        takes_drop = self.accepts is not None and self.parent is not None and self.ui.drag.placing
        return sense.focus or takes_drop or (sense.actions and not self.children)

    def hit_test(self, point: Point) -> bool:
        """Return whether a point of its box, in its own units, takes the pointer."""
        return True

    def cursor_at(self, point: Point) -> Any:
        """Return the mouse cursor for a point in its own units, or None for its parent's."""
        return self.appearance.cursor

    def is_tab_stop(self) -> bool:
        """Return whether Tab stops here, given that the node can take focus."""
        return True

    def is_first_choice(self) -> bool:
        """Return whether `autofocus` on a container should pick this control before others."""
        return True

    def on_press(self, press: Press) -> None:
        """A pointer went down on this node. `press.capture()` starts a drag at once."""

    def on_press_inside(self, press: Press) -> None:
        """A pointer went down within this node, which scrolls."""

    def wants_drag(self, press: Press) -> bool:
        """Return whether to take over a press on this node, or inside it, that has moved."""
        return press.node is self and type(self).on_drag is not Node.on_drag

    def on_drag(self, press: Press) -> None:
        """The pointer moved in a drag that this node took."""

    def on_click(self, press: Press) -> None:
        """Press and release both landed on this node, with no drag between."""

    def on_release(self, press: Press) -> None:
        """The press is over. If `press.cancelled`, the player did not end it."""

    def on_hover(self, press: Press) -> None:
        """The mouse moved over this node with no button down."""

    def on_wheel(self, x: float, y: float) -> bool:
        """Use these notches (y is up) and return True, or leave them to the parent."""
        return False

    def on_stick(self, x: float, y: float) -> bool:
        """In a node that scrolls, use the right stick's push, given as notches of the wheel."""
        return self.on_wheel(x, y)

    def on_signal(self, signal: Signal) -> bool:
        """While focus is here or inside, see each key or button press first. True keeps it."""
        return False

    def on_action(self, action: str) -> bool:
        """Use an action such as "confirm" and return True, or leave it to the parent."""
        return False

    def on_window_action(self, action: str) -> bool:
        """Use an action that the focused node, elsewhere in this window, had no use for."""
        return False

    def on_event(self, event: pygame.Event) -> bool:
        """While focused, use a raw event and return True, or leave it to the actions."""
        return False

    def on_focus(self, focused: bool) -> None:
        """This node took or lost focus."""

    def on_reveal(self, rect: Rect) -> None:
        """Bring a rectangle inside this node into view, if this node scrolls."""


Node.option_table = OptionTable(Node)
