"""An immediate-mode UI toolkit for pygame-ce."""

import zui.requirements  # noqa: F401 - first, so that the wrong pygame gets a clear message
from zui import pixels, scene
from zui.base import checks
from zui.base.easing import EASINGS, EasingName, easing
from zui.base.geometry import Alignment, Box, Length, Point, Size, TextAlign
from zui.base.pixels import load_pillow
from zui.base.platform import in_browser
from zui.base.pose import TransitionName
from zui.base.spelling import hint
from zui.build.calls import call_site
from zui.controls.bases.control import Captioned, Control, Valued
from zui.controls.bases.form import FormControl
from zui.controls.bases.keywords import (
    AlignItems,
    ContainerOptions,
    ControlOptions,
    PanelOptions,
    WindowOptions,
)
from zui.controls.bases.popup import Popup
from zui.controls.button import Button
from zui.controls.canvas import Canvas
from zui.controls.caption import Caption
from zui.controls.checkbox import Checkbox
from zui.controls.closebox import CloseBox
from zui.controls.color_picker import ColorPicker
from zui.controls.containers import Column, Grid, Panel, Row
from zui.controls.context_menu import ContextMenu
from zui.controls.drawing import Drawing
from zui.controls.dropdown import Dropdown
from zui.controls.fields.keyboard_layouts import KeyboardLayout
from zui.controls.grid_view import GridView
from zui.controls.image import Image
from zui.controls.image_button import ImageButton
from zui.controls.label import Label
from zui.controls.list_view import ListView
from zui.controls.lists.row import ListRow
from zui.controls.lists.table_column import TableColumn
from zui.controls.log import Log
from zui.controls.modal import Modal
from zui.controls.number_input import NumberInput
from zui.controls.pan_zoom import PanZoom
from zui.controls.parts.shape_list import Shapes
from zui.controls.progress import Progress
from zui.controls.radio import Radio
from zui.controls.range_slider import RangeSlider
from zui.controls.scene import Scene
from zui.controls.scroll import Scroll
from zui.controls.section import Section
from zui.controls.separator import Separator, Spacer
from zui.controls.slider import Slider
from zui.controls.split import Split
from zui.controls.stepper import Stepper
from zui.controls.switch import Switch
from zui.controls.table import Table
from zui.controls.tabs import Tabs
from zui.controls.text_area import TextArea
from zui.controls.text_input import PasswordInput, TextInput
from zui.controls.tooltip import Tooltip
from zui.controls.tree_view import TreeView
from zui.controls.window import Window
from zui.controls.wrap_row import WrapRow
from zui.game_window import GameWindow
from zui.input.actions import Actions
from zui.input.bindings import Bindings
from zui.input.gestures import Press
from zui.input.names import input_name
from zui.input.players import Player
from zui.input.signals import Signal, screen_event
from zui.loop import run, run_async
from zui.paint.painter import Painter
from zui.storage import FileFormat, StorageError
from zui.text import (
    BitmapFont,
    Block,
    FontFile,
    Markup,
    SpriteBank,
    SystemFont,
    Text,
    markup,
    ngettext,
    npgettext,
    pgettext,
    verbatim,
)
from zui.theme import Style, Theme, ThemeError
from zui.tools.voice import describe
from zui.tree.context import Context
from zui.tree.keywords import Options
from zui.tree.node import Node
from zui.tree.options import Option
from zui.tree.sense import Sense
from zui.ui import UI

__all__ = [
    "EASINGS",
    "UI",
    "Actions",
    "AlignItems",
    "Alignment",
    "Bindings",
    "BitmapFont",
    "Block",
    "Box",
    "Button",
    "Canvas",
    "Caption",
    "Captioned",
    "Checkbox",
    "CloseBox",
    "ColorPicker",
    "Column",
    "ContainerOptions",
    "Context",
    "ContextMenu",
    "Control",
    "ControlOptions",
    "Drawing",
    "Dropdown",
    "EasingName",
    "FileFormat",
    "FontFile",
    "FormControl",
    "GameWindow",
    "Grid",
    "GridView",
    "Image",
    "ImageButton",
    "KeyboardLayout",
    "Label",
    "Length",
    "ListRow",
    "ListView",
    "Log",
    "Markup",
    "Modal",
    "Node",
    "NumberInput",
    "Option",
    "Options",
    "Painter",
    "PanZoom",
    "Panel",
    "PanelOptions",
    "PasswordInput",
    "Player",
    "Point",
    "Popup",
    "Press",
    "Progress",
    "Radio",
    "RangeSlider",
    "Row",
    "Scene",
    "Scroll",
    "Section",
    "Sense",
    "Separator",
    "Shapes",
    "Signal",
    "Size",
    "Slider",
    "Spacer",
    "Split",
    "SpriteBank",
    "Stepper",
    "StorageError",
    "Style",
    "Switch",
    "SystemFont",
    "Table",
    "TableColumn",
    "Tabs",
    "Text",
    "TextAlign",
    "TextArea",
    "TextInput",
    "Theme",
    "ThemeError",
    "Tooltip",
    "TransitionName",
    "TreeView",
    "Valued",
    "Window",
    "WindowOptions",
    "WrapRow",
    "call_site",
    "checks",
    "describe",
    "easing",
    "hint",
    "in_browser",
    "input_name",
    "load_modules",
    "markup",
    "ngettext",
    "npgettext",
    "pgettext",
    "pixels",
    "run",
    "run_async",
    "scene",
    "screen_event",
    "verbatim",
]


def load_modules() -> None:
    """Import pillow now, which `ui.render` and smoothly enlarged pictures otherwise do."""
    load_pillow()
