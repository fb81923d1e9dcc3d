"""The UI: a runtime, the resources that runtimes share, and the immediate calls."""

import gc
import warnings
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from copy import copy
from typing import Any

import pygame
from pygame import Rect, Surface

from zui.animate import animate, animating
from zui.base import checks
from zui.base.density import Density
from zui.base.geometry import Box, Point, Size
from zui.base.pixels import load_pillow
from zui.build.spares import Spares
from zui.controls.button import button
from zui.controls.canvas import canvas
from zui.controls.checkbox import checkbox
from zui.controls.color_picker import color_picker
from zui.controls.containers import column, grid, panel, row
from zui.controls.context_menu import context_menu
from zui.controls.drawing import drawing
from zui.controls.dropdown import dropdown
from zui.controls.grid_view import grid_view
from zui.controls.image import image
from zui.controls.image_button import image_button
from zui.controls.label import label
from zui.controls.list_view import list_view
from zui.controls.log import log
from zui.controls.modal import modal, popup
from zui.controls.number_input import number_input
from zui.controls.pan_zoom import pan_zoom
from zui.controls.progress import progress
from zui.controls.radio import radio
from zui.controls.range_slider import range_slider
from zui.controls.scene import scene
from zui.controls.scroll import scroll
from zui.controls.section import section
from zui.controls.separator import separator, spacer
from zui.controls.slider import slider
from zui.controls.split import split
from zui.controls.stepper import stepper
from zui.controls.switch import switch
from zui.controls.table import table
from zui.controls.tabs import tabs
from zui.controls.text_area import text_area
from zui.controls.text_input import password_input, text_input
from zui.controls.tooltip import tooltip
from zui.controls.tree_view import tree_view
from zui.controls.window import window
from zui.controls.wrap_row import wrap_row
from zui.input.actions import Actions
from zui.input.players import MOST_PLAYERS, Player, Players
from zui.input.signals import Device
from zui.layout.viewport import Viewport
from zui.paint.quads import Quad
from zui.preload import Screen, check_screens, preload_common, preload_screen
from zui.runtime import Runtime
from zui.text import Typesetter
from zui.theme import Stylesheet, Theme, ThemeSource
from zui.tools.inspector import Inspector
from zui.tools.tuning import inspect
from zui.tools.voice import Voice
from zui.tree.find import find
from zui.tree.node import Node

RELOAD_SECONDS = 0.5  # between looks at a theme's files

# What a preloaded screen may change, and gets put back.
_SETTINGS = ("keep_focus", "keep_text_input", "safe_area", "volume", "translate", "stylesheet")


class UI:
    """One user interface. Give it events, run a `frame`, and `draw` it.

    `size` is a fixed logical size, letterboxed into the target; without it the UI follows the
    target. `theme` is a built-in name, a path or a `Theme`.
    """

    def __init__(
        self, size: Sequence[float] | None = None, theme: ThemeSource | None = None
    ) -> None:
        logical = None if size is None else _checked("size", checks.positive_size, size)
        self.typesetter = Typesetter()
        """Lays out and draws all its text."""
        self.stylesheet = Stylesheet(Theme.load(theme), self.typesetter)
        """The styles, colours and sounds of the theme."""
        self.sprites = self.typesetter.sprites
        """The pictures that captions and images name."""
        self.draw_text = self.typesetter.draw
        """Draws a caption, with its sprites, on any surface."""
        self.keep_focus = False
        """Whether to take focus whenever nothing has it, as a program that is all menus does."""
        self.keep_text_input = False
        """Whether to leave the system's text input on after a field, for the game's own typing."""
        self.safe_area: Box = (0, 0, 0, 0)
        """What a notch or overscan hides at the left, top, right and bottom. A HUD keeps clear."""
        self.volume = 1.0
        """How loud the theme's sounds are, from 0 to 1."""
        self.preloading = False
        """Whether the present frame is one of `preload`, which nobody sees."""
        self._reload_in = RELOAD_SECONDS
        self._use(Runtime(self, self, Viewport(logical), Players(Actions()), Spares()))
        self.runtime.settle()
        preload_common(self.stylesheet, self.view.scale)

    def _use(self, runtime: Runtime) -> None:
        """Have every name stand for a runtime's part. They are bound now, so calls go straight."""
        self.runtime, builder, router = runtime, runtime.builder, runtime.input
        self.root = runtime.tree.root
        """The top of the tree. Add retained nodes to it."""
        self.dt = runtime.dt
        """The length of the present frame, in seconds."""
        self.declare = builder.declare
        """`declare(kind, caption, options)` returns the node for an immediate call."""
        self.mount = builder.mount
        """`mount(node)` shows a retained node here for this frame. It keeps its state meanwhile."""
        self.inside = builder.inside
        """Use as `with ui.inside(node):` to declare children of a retained node."""
        self.drag = router.drag
        """Drag and drop: the `payload` being carried, `pick_up(node)` and `cancel()`."""
        self.view = runtime.view
        """Converts points between the window and UI units."""
        self.open_block, self.close_block = builder.open_block, builder.close_block
        self.each_block, self.points_at = builder.each_block, router.pointers.covers
        self.focus_of, self.ime = router.seats.focus_of, router.ime
        self.players = router.seats.players
        """A `Player` for each of the `max_players` seats."""
        router.seats.follow_players()

    # The embedding

    def handle_event(self, event: pygame.Event) -> bool:
        """Take in any pygame event. Return True if the UI used it, so the game should not."""
        return self.runtime.handle_event(event)

    def frame(self, dt: float) -> AbstractContextManager[None, None]:
        """Use as `with ui.frame(dt):` round the immediate calls. `dt` is in seconds."""
        if not (dt.__class__ is float and 0 <= dt < 1e6):
            dt = _checked("dt", checks.distance, dt)
        self.dt = self.runtime.dt = dt
        self._reload_in -= dt
        if self._reload_in <= 0:
            self._reload_theme()
        return self.runtime

    def update(self, dt: float) -> None:
        """Run a frame with no immediate calls, for a retained tree."""
        with self.frame(dt):
            pass

    def draw(self, surface: Surface) -> list[Rect]:
        """Draw the whole UI, and return the rectangles that differ from the last draw."""
        return self.runtime.draw(surface)

    def render(self, size: Sequence[float]) -> tuple[Surface, list[Rect]]:
        """In place of `draw`, return the UI as a see-through picture, and where that has changed.

        The picture has ordinary alpha, ready for a texture. It is the UI's own: only read it.
        """
        return self.runtime.render(_checked("size", checks.pixel_size(0), size))

    def quads(self, size: Sequence[float]) -> list[Quad]:
        """In place of `draw`, return the UI as pictures for a GPU to draw, from back to front.

        The drawers in `zui.gpu` call this, and keep the textures.
        """
        return self.runtime.quads(_checked("size", checks.pixel_size(0), size))

    def invalidate(self) -> None:
        """Throw away every kept picture, so that the next draw paints all from scratch."""
        self.runtime.renderer.reset()

    @contextmanager
    def nested(self) -> Iterator[None]:
        """Use as `with ui.nested():` round a sub-menu that runs a loop of its own.

        Inside, the UI starts empty and runs frames as usual, with the same settings. Afterwards
        the frame that was open goes on.
        """
        outer = self.runtime
        with self._second_runtime(self.players) as inner:
            inner.watchers = [each for each in outer.watchers if isinstance(each, Voice)]
            inner.input.take_over(outer.input)
            try:
                yield
            finally:
                outer.input.take_over(inner.input)
                outer.renderer.reset()  # the sub-menu has drawn over it all
        outer.tree.time = inner.tree.time
        self.scale, self.viewport = inner.view.zoom, inner.view.shown_at
        self.reduced_motion = inner.tree.reduced_motion
        if outer.screen.stylesheet is not self.stylesheet:
            outer.screen.use(self.stylesheet)

    def preload(self, *screens: Screen, size: Sequence[float] | None = None) -> None:
        """Pay now, as the game loads, for what would hold up the frame in which a screen opens.

        Each is a function that makes immediate calls, or a node that has yet to be added. It is
        built and painted once, unseen and with no input, focus or time passing. What the UI shows
        and holds stays as it is. Before the first draw, give the target's `size` unless it is the
        display.
        """
        check_screens(screens)
        pixels = None if size is None else _checked("size", checks.pixel_size(1), size)
        is_sized = pixels or self.runtime.target or pygame.display.get_surface()
        if screens and self.view.logical and not is_sized:
            raise RuntimeError(
                "preload() cannot tell how large the UI will be drawn, as there is no display "
                "surface. Pass the size of what you draw it on, as in "
                "ui.preload(pause, size=window.size)."
            )
        load_pillow()
        self.stylesheet.sounds.preload()
        for screen in screens:
            settings = {name: getattr(self, name) for name in (*_SETTINGS, "preloading")}
            try:
                with self._second_runtime(self.players.stand_ins()) as runtime:
                    self.preloading = True
                    preload_screen(runtime, screen, pixels)
            finally:
                for name, value in settings.items():
                    setattr(self, name, value)
        gc.collect()  # or those runtimes would be collected in some frame of the game
        self.runtime.input.expect_frame()

    @property
    def needs_redraw(self) -> bool:
        """Whether another frame and draw would change anything, even with no further events."""
        return self.runtime.needs_redraw

    @property
    def wants_pointer(self) -> bool:
        """Whether a game that polls the mouse should ignore it now."""
        return self.runtime.input.wants_pointer or any(
            each.wants_pointer for each in self.runtime.watchers
        )

    @property
    def wants_keys(self) -> bool:
        """Whether a game that polls the keyboard or a pad should ignore it now."""
        return self.runtime.input.wants_keys or any(
            each.wants_keys for each in self.runtime.watchers
        )

    # What the player is doing

    @property
    def last(self) -> Node:
        """The node just declared, for what a plain value cannot say."""
        return self.runtime.builder.last

    @last.setter
    def last(self, node: Node) -> None:
        self.runtime.builder.last = node

    @property
    def max_players(self) -> int:
        """How many may play, from 1 to 8. Devices take the seats as they are first pressed."""
        return len(self.players)

    @max_players.setter
    def max_players(self, count: int) -> None:
        if _checked("max_players", checks.whole(1, MOST_PLAYERS), count) != len(self.players):
            self.players.resize(int(count))
            self.runtime.input.seats.follow_players()
            if not self.runtime.in_frame:
                self.runtime.settle()

    @property
    def player(self) -> Player:
        """Inside a player's container, that player. Elsewhere it stands for all of them.

        `actions`, `device`, `keys_in_use` and `focused` are those of this player.
        """
        return self.runtime.seat.player

    @property
    def room(self) -> Size:
        """The size that a modal has here: the screen's or, in a player's container, that part's."""
        return self.runtime.room

    @property
    def block_player(self) -> int | None:
        """The number of the player whose container is open, or None."""
        return self.runtime.block_player

    @property
    def actions(self) -> Actions:
        """Named actions, fed by the input that the UI leaves for the game."""
        return self.runtime.seat.player.actions

    @actions.setter
    def actions(self, actions: Actions) -> None:
        self.player.actions = actions
        self.players.share_bindings()

    @property
    def time(self) -> float:
        """The sum of every frame's `dt`."""
        return self.runtime.tree.time

    @property
    def device(self) -> Device:
        """What the player used last: "mouse", "touch", "keyboard" or "gamepad"."""
        return self.runtime.seat.focus.device

    @device.setter
    def device(self, device: Device) -> None:
        self.runtime.seat.focus.use(device)

    @property
    def keys_in_use(self) -> bool:
        """Whether the player last used the keyboard or a pad."""
        return self.runtime.seat.focus.visible

    @property
    def repeats(self) -> int:
        """How many times the held key or button has repeated."""
        hold = self.runtime.seat.hold
        return 0 if hold is None else hold.timer.count

    @property
    def hovered(self) -> Node | None:
        """The node that a press would land on, or None."""
        node = self.runtime.tree.hovered
        return node if node is not None and node.hovered else None

    @property
    def pointer(self) -> Point | None:
        """Where the mouse or the finger is in UI units, or None once it has left or lifted."""
        return self.runtime.input.pointers.pos

    @property
    def focused(self) -> Node | None:
        """The node that gets keys and pad, or None."""
        return self.runtime.seat.focus.active.usable

    def focus(self, target: Node | Hashable | None) -> None:
        """Focus a node, the node with a key, or nothing. A container passes it to a control."""
        if target is None:
            self.runtime.seat.focus.active.set(None)
        else:
            node = target if isinstance(target, Node) else self.find(target)
            self.focus_of(node).request(node)

    def find(self, text: Hashable) -> Node:
        """Return the visible node with this key, else the control, else any, with this caption."""
        nodes, focus = self.runtime.builder.nodes(), self.runtime.seat.focus
        return find(nodes if focus.player is None else filter(focus.reaches, nodes), text)

    # Settings

    @property
    def viewport(self) -> Rect:
        """Where the target shows in the window. Set it when the game scales its own canvas."""
        return self.view.in_window

    @viewport.setter
    def viewport(self, area: Any) -> None:
        shown = None if area is None else _checked("viewport", checks.visible_rect, area)
        if shown != self.view.shown_at:
            self.view.show_at(shown)
            self.runtime.tree.version += 1

    @property
    def pixel_ratio(self) -> float:
        """The target's pixels to a point of the window: 2 on a Retina screen. `draw` finds it out.

        Set it if you `render` at a dense screen's full size. None leaves it to `draw` again.
        """
        return (self.view.given_density or self.view.density).pixels

    @pixel_ratio.setter
    def pixel_ratio(self, ratio: float | None) -> None:
        check = checks.between(0.1, 16)
        given = None if ratio is None else Density(_checked("pixel_ratio", check, ratio))
        self.view.given_density = given

    @property
    def scale(self) -> float:
        """Enlarges everything. The root has fewer units to match."""
        return self.view.zoom

    @scale.setter
    def scale(self, zoom: float) -> None:
        view = self.view
        view.zoom = _checked("scale", checks.between(0.1, 16), zoom)
        if view.fit(view.target.size, view.target.topleft):
            self.runtime.screen.resize(*view.size)

    @property
    def theme(self) -> Theme:
        """The theme. Set it to a built-in name, a path or a `Theme` at any time."""
        return self.stylesheet.theme

    @theme.setter
    def theme(self, theme: ThemeSource | None) -> None:
        if (loaded := Theme.load(theme)) is not self.theme:
            stylesheet = Stylesheet(loaded, self.typesetter, self.stylesheet)
            try:
                self.runtime.screen.use(stylesheet)
            except ValueError:  # it lacks a style that a widget names
                self.runtime.screen.use(self.stylesheet)
                raise
            self.stylesheet = stylesheet

    @property
    def reduced_motion(self) -> bool:
        """Set it to switch off easing, transitions and moving text."""
        return self.runtime.tree.reduced_motion

    @reduced_motion.setter
    def reduced_motion(self, reduced: bool) -> None:
        if reduced != self.reduced_motion:
            self.runtime.tree.reduced_motion = reduced
            self.runtime.screen.use(self.stylesheet)

    @property
    def translate(self) -> Callable[[str], str | None] | None:
        """The function, such as `gettext`, that every caption passes through."""
        return self.typesetter.translate

    @translate.setter
    def translate(self, function: Callable[[str], str | None] | None) -> None:
        self.typesetter.translate = function

    # Tools

    @property
    def voice(self) -> Callable[[str], object] | None:
        """The function that hears what to say as focus and values change, or None."""
        return next((each.say for each in self.runtime.watchers if isinstance(each, Voice)), None)

    @voice.setter
    def voice(self, say: Callable[[str], object] | None) -> None:
        if say != self.voice:
            voices = [] if say is None else [Voice(self, _checked("voice", checks.function, say))]
            others = (each for each in self.runtime.watchers if not isinstance(each, Voice))
            self.runtime.watchers = *voices, *others

    def open_inspector(self) -> Inspector:
        """Show the inspector over this UI until it is closed, and return it."""
        runtime = self.runtime
        inspector = next((each for each in runtime.watchers if isinstance(each, Inspector)), None)
        if inspector is None:
            inspector = Inspector(runtime, UI())
            runtime.watchers = *runtime.watchers, inspector
        return inspector

    @contextmanager
    def _second_runtime(self, players: Players) -> Iterator[Runtime]:
        """Have this UI run an empty tree for a while, with the same resources and settings."""
        first = self.runtime
        second = Runtime(self, self, copy(first.view), players, first.builder.spares)
        second.target, second.tree.time = first.target, first.tree.time
        second.tree.reduced_motion = first.tree.reduced_motion
        self._use(second)
        try:
            self.root.theme = first.tree.root.theme
            for mine, theirs in zip(second.input.seats.all, first.input.seats.all, strict=True):
                mine.focus.take_over(theirs.focus)
            second.settle()
            yield second
        finally:
            second.close()
            self._use(first)

    def _reload_theme(self) -> None:
        self._reload_in = RELOAD_SECONDS
        try:
            self.theme = self.theme.reloaded()
            if self.stylesheet.reload_derived():
                self.runtime.screen.use(self.stylesheet)
        except ValueError as error:
            warnings.warn(f"{error} The last good theme stays in use.", stacklevel=3)

    animate = animate
    animating = animating
    button = button
    canvas = canvas
    checkbox = checkbox
    color_picker = color_picker
    column = column
    context_menu = context_menu
    drawing = drawing
    dropdown = dropdown
    grid = grid
    grid_view = grid_view
    image = image
    image_button = image_button
    inspect = inspect
    label = label
    list_view = list_view
    log = log
    modal = modal
    number_input = number_input
    pan_zoom = pan_zoom
    panel = panel
    password_input = password_input
    popup = popup
    progress = progress
    radio = radio
    range_slider = range_slider
    row = row
    scene = scene
    scroll = scroll
    section = section
    separator = separator
    slider = slider
    spacer = spacer
    split = split
    stepper = stepper
    switch = switch
    table = table
    tabs = tabs
    text_area = text_area
    text_input = text_input
    tooltip = tooltip
    tree_view = tree_view
    window = window
    wrap_row = wrap_row


def _checked(name: str, check: checks.Check, value: Any) -> Any:
    """Return a checked setting, or raise an error that names it."""
    try:
        return check(value)
    except (TypeError, ValueError) as error:
        raise ValueError(f"The UI cannot take {name}={value!r:.80}. {error}") from None
