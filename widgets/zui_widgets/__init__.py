"""The game widget kit, built on the public names of zui."""

from zui_widgets.touch import TouchButton, TouchStick, touch_button, touch_controls, touch_stick

__all__ = [
    "TouchButton",
    "TouchStick",
    "touch_button",
    "touch_controls",
    "touch_stick",
]
