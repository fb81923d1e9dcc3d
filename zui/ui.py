"""The facade: a context with every immediate call bound to it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from zui import deferred
from zui.base import checks
from zui.context import Context
from zui.controls.button import button
from zui.controls.containers import column, grid, panel, row
from zui.controls.label import label
from zui.controls.window import window
from zui.settings import checked
from zui.theme.theme import ThemeSource

if TYPE_CHECKING:
    from zui.animate import animate
    from zui.controls.canvas import canvas
    from zui.controls.checkbox import checkbox
    from zui.controls.color_picker import color_picker
    from zui.controls.context_menu import context_menu
    from zui.controls.dropdown import dropdown
    from zui.controls.grid_view import grid_view
    from zui.controls.image import image
    from zui.controls.list_view import list_view
    from zui.controls.log import log
    from zui.controls.modal import modal, popup
    from zui.controls.number_input import number_input
    from zui.controls.progress import progress
    from zui.controls.radio import radio
    from zui.controls.scene import scene
    from zui.controls.scroll import scroll
    from zui.controls.section import section
    from zui.controls.separator import separator, spacer
    from zui.controls.slider import slider
    from zui.controls.stepper import stepper
    from zui.controls.switch import switch
    from zui.controls.table import table
    from zui.controls.tabs import tabs
    from zui.controls.text_area import text_area
    from zui.controls.text_input import password_input, text_input
    from zui.controls.tooltip import tooltip
    from zui.controls.tree_view import tree_view
    from zui.controls.wrap_row import wrap_row
    from zui.rehearsal import Screen
    from zui.tools.inspector import Inspector
    from zui.tools.tuning import inspect
else:
    globals().update({name: deferred.Call(name) for name in deferred.HOMES})


class UI(Context):
    """One user interface. Give it events, run a `frame`, and `draw` it.

    `size` is a fixed logical size, letterboxed into the target; without it the UI follows the
    target. `theme` is a built-in name, a path or a `Theme`.
    """

    __slots__ = ("draw_text",)

    def __init__(
        self, size: Sequence[float] | None = None, theme: ThemeSource | None = None
    ) -> None:
        super().__init__(size, theme)
        self._watch_tooltips = self._begin_tooltips
        self.draw_text = self.typesetter.draw
        """Draws a caption, with its sprites, on any surface."""

    @property
    def voice(self) -> Callable[[str], object] | None:
        """The function that hears what to say as focus and values change, or None."""
        if not self.watchers:
            return None
        from zui.tools.voice import Voice

        return next((each.say for each in self.watchers if isinstance(each, Voice)), None)

    @voice.setter
    def voice(self, say: Callable[[str], object] | None) -> None:
        from zui.tools.voice import Voice

        if say != self.voice:
            voices = [] if say is None else [Voice(self, checked("voice", checks.function, say))]
            self.watchers = *voices, *(each for each in self.watchers if type(each) is not Voice)

    def preload(self, *screens: "Screen", size: Sequence[float] | None = None) -> None:
        """Pay now, as the game loads, for what would hold up the frame in which a screen opens.

        Each is a function that makes immediate calls, or a node that has yet to be added. It is
        built and painted once, unseen and with no input, focus or time passing. What the UI shows
        and holds stays as it is. Before the first draw, give the target's `size` unless it is the
        display.
        """
        from zui.rehearsal import preload

        preload(self, screens, size)

    def open_inspector(self) -> "Inspector":
        """Show the inspector over this UI until it is closed, and return it."""
        from zui.tools.inspector import Inspector

        inspector = next((each for each in self.watchers if isinstance(each, Inspector)), None)
        if inspector is None:
            inspector = Inspector(self, UI())
            self.watchers += (inspector,)
        return inspector

    def _begin_tooltips(self) -> None:
        from zui.controls.tooltip import TooltipWatcher

        self._watch_tooltips = TooltipWatcher(self).before_build
        self._watch_tooltips()

    animate = animate
    button = button
    canvas = canvas
    checkbox = checkbox
    color_picker = color_picker
    column = column
    context_menu = context_menu
    dropdown = dropdown
    grid = grid
    grid_view = grid_view
    image = image
    inspect = inspect
    label = label
    list_view = list_view
    log = log
    modal = modal
    number_input = number_input
    panel = panel
    password_input = password_input
    popup = popup
    progress = progress
    radio = radio
    row = row
    scene = scene
    scroll = scroll
    section = section
    separator = separator
    slider = slider
    spacer = spacer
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
