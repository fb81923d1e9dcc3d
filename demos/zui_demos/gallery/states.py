"""Controls held still in each state, so that all the states show at once."""

from collections.abc import Callable
from typing import Any

import zui

POSES = {
    "Normal": (),
    "Hover": ("hover",),
    "Pressed": ("hover", "pressed"),
    "Focus": ("focus",),
    "Disabled": ("disabled",),
}
FIELD_POSES = {name: pose for name, pose in POSES.items() if name != "Pressed"}
FIELD_POSES["Invalid"] = ("invalid",)
FIELD: tuple[zui.Length, zui.Length] = (128, "fit")


def posed(kind: type[zui.Control], pose: tuple[str, ...], **attributes: Any) -> Any:
    """Return a class like `kind` that shows one state and takes no input."""

    class Posed(kind):  # type: ignore[valid-type, misc]
        sense, findable = zui.Sense(), False
        defaults = {"enabled": "disabled" not in pose}

        def state(self) -> tuple[str, ...]:
            own: tuple[str, ...] = super().state()
            return (*own, *pose) if self.active else own

        def paint(self, painter: zui.Painter, style: zui.Style) -> None:
            super().paint(painter, style)
            if "focus" in pose and self.active:
                self.paint_focus(painter, self.styled("focus"))

    return type(kind.__name__, (Posed,), attributes)


def _of(kind: Any, *variants: dict[str, Any], **attributes: Any) -> Callable[[Any], list[Any]]:
    return lambda pose: [posed(kind, pose, **attributes)(**options) for options in variants]


_ON_OFF = {"value": False}, {"value": True}
_BUTTONS = [
    {"caption": "Buy", "style": style, "padding": (10, 4)} for style in (None, "primary", "danger")
]
_CHOICE = {"value": "Axe", "options": ["Sword", "Axe", "Bow"], "size": FIELD}
_SELECTED = {"caption": "Map"}, {"caption": "Bag", "selected": True}

SPECIMENS = {
    "button": _of(zui.Button, *_BUTTONS),
    "checkbox": _of(zui.Checkbox, *_ON_OFF),
    "switch": _of(zui.Switch, *_ON_OFF),
    "radio": _of(type(zui.Radio().make_button()), *_ON_OFF),
    "slider": _of(zui.Slider, {"value": 0.6, "size": FIELD}),
    "stepper": _of(zui.Stepper, _CHOICE),
    "dropdown": _of(zui.Dropdown, _CHOICE),
    "color_picker": _of(zui.ColorPicker, {"value": "#d9485f"}),
    "text_input": _of(zui.TextInput, {"value": "Ada", "size": FIELD}),
    "tabs": _of(type(zui.Tabs().make_button()), *_SELECTED),
    "section": _of(type(zui.Section().header), {"caption": "Sound", "size": FIELD}),
    "list_view": _of(zui.Button, *_SELECTED, role="item"),
}
"""By example, a function from a pose to the controls that show it."""


def strip(name: str) -> zui.Node:
    """Return an example's control in every state, each under the state's name."""
    row = zui.WrapRow(gap=16, align_items="start")
    for title, pose in (FIELD_POSES if name == "text_input" else POSES).items():
        cell = row.add(zui.Column(gap=4))
        cell.add(zui.Label(title, style="small muted")).findable = False
        controls = cell.add(zui.Row(gap=6 if name == "button" else 10))
        for control in SPECIMENS[name](pose):
            controls.add(control)
    return row
