"""The machinery of a UI, without the controls: events in, a frame, pixels out."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from zui.base import checks
from zui.base.blits import needs_glass
from zui.core.layout import settle
from zui.core.node import Node
from zui.input.events import MOUSE_EVENTS
from zui.input.focus import Focus
from zui.input.pointers import Pointers
from zui.input.standby import Standby
from zui.paint.renderer import Renderer
from zui.settings import Settings, checked
from zui.theme.theme import ThemeSource

if TYPE_CHECKING:
    from zui.core.watcher import Watcher
    from zui.input.actions import Actions
    from zui.input.dragging import Dragging
    from zui.input.navigation import Navigation
    from zui.input.signals import Device
    from zui.paint.glass import Glass

RELOAD_SECONDS = 0.5  # between looks at a theme's files


class Context(Settings):
    """All of a UI but its immediate calls, which take it as their first argument."""

    __slots__ = (
        *("dt", "focuser", "keys_in_use", "navigation", "pointers", "renderer", "watchers"),
        *("_device", "_drag", "_frame", "_glass", "_next_reload", "_target", "_text_version"),
        *("_tree_version", "_watch_tooltips"),
    )

    def __init__(
        self, size: Sequence[float] | None = None, theme: ThemeSource | None = None
    ) -> None:
        super().__init__(size, theme)
        self.keys_in_use = False
        """Whether the player last used the keyboard or a pad, so that the focus ring shows."""
        self.dt = 0.0
        """The length of the present frame, in seconds."""
        self.pointers = Pointers(self)
        self.focuser = Focus(self)
        self.navigation: Navigation | Standby = Standby(self)
        self.renderer = Renderer(self.tree, self.screen)
        self._watch_tooltips: Callable[[], None] = lambda: None
        self.watchers: tuple[Watcher, ...] = ()
        self._device: Device = "mouse"
        self._drag: Dragging | None = None
        self._frame = _Frame(self)
        self._target: object = None
        self._glass: Glass | None = None
        self._next_reload = RELOAD_SECONDS
        self._text_version = self.typesetter.version
        self._tree_version = -1
        self.screen.use(self.stylesheet)
        self.screen.resize(*self.view.size)
        settle(self.tree)

    # The embedding

    def handle_event(self, event: pygame.Event) -> bool:
        """Take in any pygame event. Return True if the UI used it, so the game should not."""
        for watcher in self.watchers:
            if watcher.handle_event(event):
                return True
        kind = event.type
        if (handler := self.pointers.handlers.get(kind)) is not None:
            if kind in MOUSE_EVENTS:
                return self.navigation.handle_button(event, handler(event))
            return handler(event)
        if kind == pygame.WINDOWFOCUSLOST:
            self.pointers.cancel()
        return self.navigation.handle_event(event)

    def frame(self, dt: float) -> _Frame:
        """Use as `with ui.frame(dt):` round the immediate calls. `dt` is in seconds."""
        if not (dt.__class__ is float and 0 <= dt < 1e6):
            dt = checked("dt", checks.distance, dt)
        self.dt = dt
        return self._frame

    def update(self, dt: float) -> None:
        """Run a frame with no immediate calls, for a retained tree."""
        with self.frame(dt):
            pass

    def draw(self, surface: Surface) -> list[Rect]:
        """Draw the whole UI, and return the rectangles that differ from the last draw."""
        changed = self._paint((surface.size, surface.get_abs_offset()))
        if needs_glass(surface):
            picture, changed = self._glaze(changed)
            surface.blit(picture)
        else:
            self._glass = None
            self.renderer.draw(surface, self.view.area)
        for watcher in self.watchers:
            watcher.after_draw(surface, changed)
        return changed

    def render(self, size: Sequence[float]) -> tuple[Surface, list[Rect]]:
        """In place of `draw`, return the UI as a see-through picture, and where that has changed.

        The picture has ordinary alpha, ready for a texture. It is the UI's own: only read it.
        """
        picture, changed = self._glaze(
            self._paint((checked("size", checks.pixel_size(0), size), (0, 0)))
        )
        if self.watchers:
            picture = picture.copy()
        for watcher in self.watchers:
            watcher.after_draw(picture, changed)
        return picture, changed

    def invalidate(self) -> None:
        """Throw away every kept picture, so that the next draw paints all from scratch."""
        self.renderer.reset()

    @property
    def needs_redraw(self) -> bool:
        """Whether another frame and draw would change anything, even with no further events."""
        tree, renderer = self.tree, self.renderer
        return bool(
            tree.busy
            or (renderer.arriving or renderer.ghosts or renderer.top.owner is None)
            or (self.pointers.presses or self.navigation.hold or self.navigation.sticks)
            or (tree.carrying or any(watcher.busy for watcher in self.watchers))
        )

    @property
    def wants_pointer(self) -> bool:
        """Whether a game that polls the mouse should ignore it now."""
        tools = any(watcher.wants_pointer for watcher in self.watchers)
        return tools or self.pointers.busy or self.tree.carrying or self.tree.modal is not None

    @property
    def wants_keys(self) -> bool:
        """Whether a game that polls the keyboard or a pad should ignore it now."""
        tools = any(watcher.wants_keys for watcher in self.watchers)
        return tools or self.focused is not None or self.tree.modal is not None

    # What the player is doing

    @property
    def actions(self) -> Actions:
        """Named actions, fed by the input that the UI leaves for the game."""
        return self.navigation.actions

    @actions.setter
    def actions(self, actions: Actions) -> None:
        self.navigation.actions = actions

    @property
    def drag(self) -> Dragging:
        """Drag and drop: the `payload` being carried, `pick_up(node)` and `cancel()`."""
        if self._drag is None:
            from zui.input.dragging import Dragging
            from zui.paint.carried import Carried

            self._drag = Dragging(self, Carried)
        return self._drag

    @property
    def time(self) -> float:
        """The sum of every frame's `dt`."""
        return self.tree.time

    @property
    def device(self) -> Device:
        """What the player used last: "mouse", "touch", "keyboard" or "gamepad"."""
        return self._device

    @device.setter
    def device(self, device: Device) -> None:
        if device != self._device:
            self._device = device
            self.keys_in_use = device in ("keyboard", "gamepad")
            self.tree.version += 1
            if (node := self.focuser.node) is not None:
                node.restyle()
                for each in node.lineage():  # focus may be in a field's menu
                    each.repaint()

    @property
    def hovered(self) -> Node | None:
        """The node that a press would land on, or None."""
        node = self.pointers.hovered
        return node if node is not None and node.shown else None

    @property
    def focused(self) -> Node | None:
        """The node that gets keys and pad, or None."""
        node = self.focuser.node
        return node if node is not None and node.usable else None

    def focus(self, target: Node | Hashable | None) -> None:
        """Focus a node, the node with a key, or nothing. A container passes it to a control."""
        if target is None:
            self.focuser.set(None)
        else:
            node = target if isinstance(target, Node) else self.find(target)
            self.focuser.enter(node)
            for rival in [each for each in self.tree.wanting_focus if each.window is node.window]:
                del self.tree.wanting_focus[rival]  # a call outranks `autofocus`

    def find(self, text: Hashable) -> Node:
        """Return the visible node with this key, else the control, else any, with this caption."""
        from zui.core.find import find

        return find(self._nodes(), text)

    # A frame

    def _nodes(self) -> Iterable[Node]:
        """The tree, and the nodes that the open blocks have made but not yet listed."""
        blocks = (scope.revision for scope in (self._scope, *self._outer) if scope is not None)
        late = (scope.revision for scope in (self.root._scope, *self._visited.values()) if scope)
        fresh = [node for block in (*blocks, *late) if block is not None for node in block.nodes]
        return dict.fromkeys(node for top in (self.root, *fresh) for node in top.walk())

    def _open_frame(self) -> None:
        tree, pointers, dt = self.tree, self.pointers, self.dt
        if self._scope is not None:
            raise RuntimeError("A frame is already open. Use one `with ui.frame(dt):` at a time.")
        for watcher in self.watchers:
            watcher.before_frame()
        if self._target is None and self.view.fit_display():
            self.screen.resize(*self.view.size)
            settle(tree)
        tree.advance(dt)
        if tree.time >= self._next_reload:
            self._next_reload = tree.time + RELOAD_SECONDS
            self._reload_theme()
        if pointers.presses or pointers.fingers.lifted:
            pointers.tick(dt)
        self.navigation.tick(dt)
        if tree.carrying:
            self.drag.tick(dt)
        if tree.inbox.on_entry or tree.inbox.on_call:
            tree.inbox.enter_frame()
        if tree.has_tooltips:
            self._watch_tooltips()
        self._begin()

    def _paint(self, target: tuple[tuple[int, int], tuple[int, int]]) -> list[Rect]:
        """Bring the kept pictures up to date for a target's size and offset."""
        tree, view = self.tree, self.view
        for watcher in self.watchers:
            watcher.before_draw()
        if target != self._target:
            self._target, self._glass = target, None
            if view.fit(*target):
                self.screen.resize(*view.size)
        if tree.unplaced or self.typesetter.version != self._text_version:
            self._settle()
        if tree.watching:
            tree.watch(late=True)
        if tree.easing:
            tree.blend()
        return self.renderer.update(view.area, view.scale)

    def _glaze(self, changed: list[Rect]) -> tuple[Surface, list[Rect]]:
        if (glass := self._glass) is None:
            from zui.paint.glass import Glass

            glass = self._glass = Glass(self.view.target.size)
        patches = glass.update(changed, lambda on: self.renderer.draw(on, self.view.area))
        return glass.picture, patches

    def _settle(self) -> None:
        tree = self.tree
        if self.typesetter.version != self._text_version:
            self._text_version = self.typesetter.version
            for node in list(self.root.walk()):
                if node.width or node._natural is not None:  # the rest have laid out no text yet
                    node._resize()
        if tree.unplaced:
            settle(tree)
        if tree.version != self._tree_version or tree.wanting_focus:
            self.focuser.settle()
            settle(tree)
            self.pointers.refresh()
            self._tree_version = tree.version


class _Frame:
    """The context manager that `Context.frame` returns."""

    def __init__(self, ui: Context) -> None:
        self._ui = ui

    def __enter__(self) -> None:
        self._ui._open_frame()

    def __exit__(self, error: object, *_: object) -> None:
        ui = self._ui
        ui._end(error is not None)
        ui._settle()
        for watcher in ui.watchers:
            watcher.after_frame()
