"""The facade: a context with every immediate call bound to it."""

from collections.abc import Sequence
from typing import Any

from zui.animate import animate
from zui.context import Context
from zui.controls.button import button
from zui.controls.canvas import canvas
from zui.controls.checkbox import checkbox
from zui.controls.containers import column, grid, panel, row
from zui.controls.context_menu import context_menu
from zui.controls.dropdown import dropdown
from zui.controls.image import image
from zui.controls.label import label
from zui.controls.list_view import list_view
from zui.controls.log import log
from zui.controls.modal import modal, popup
from zui.controls.progress import progress
from zui.controls.radio import radio
from zui.controls.scene import scene
from zui.controls.scroll import scroll
from zui.controls.section import section
from zui.controls.separator import separator, spacer
from zui.controls.slider import slider
from zui.controls.stepper import stepper
from zui.controls.switch import switch
from zui.controls.tabs import tabs
from zui.controls.tooltip import TooltipWatcher, tooltip
from zui.controls.window import window


class UI(Context):
    """One user interface. Give it events, run a `frame`, and `draw` it.

    `size` is a fixed logical size, letterboxed into the target; without it the UI follows the
    target. `theme` is a built-in name, a path or a `Theme`.
    """

    def __init__(self, size: Sequence[float] | None = None, theme: Any = None) -> None:
        super().__init__(size, theme)
        self.watch_tooltips = TooltipWatcher(self).before_build
        self.draw_text = self.typesetter.draw
        """Draws a caption, with its sprites, on any surface."""

    animate = animate
    button = button
    canvas = canvas
    checkbox = checkbox
    column = column
    context_menu = context_menu
    dropdown = dropdown
    grid = grid
    image = image
    label = label
    list_view = list_view
    log = log
    modal = modal
    panel = panel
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
    tabs = tabs
    tooltip = tooltip
    window = window
