"""What the shop's and the inventory's windows share."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import zui
from zui_widgets.goods.frames import THUMB

MARGIN = 6
SMALL = (720, 480)  # a screen narrower or lower than this is a phone's
FOR_THUMBS = {"metrics": {"control_height": THUMB}, "window": {"padding": "padding * 0.78"}}


def is_small(size: zui.Size) -> bool:
    """Return whether a window of this size has to give up what is not needed."""
    return size[0] < SMALL[0] - 2 * MARGIN or size[1] < SMALL[1] - 2 * MARGIN


def fitted(ui: zui.UI, wanted: zui.Size, options: Mapping[str, Any]) -> zui.Size:
    """Return the caller's size, or else the wanted one, as far as the screen has room for it."""
    given = options.get("size", "fit")
    sides: Any = (given, given) if isinstance(given, str | int | float) else given
    left, top, right, bottom = ui.safe_area
    safe = ui.root.width - 2 * max(left, right), ui.root.height - 2 * max(top, bottom)
    width, height = (
        max(min({"fit": own, "grow": room}.get(side, side), room - 2 * MARGIN), 0)
        for side, own, room in zip(sides, wanted, safe, strict=True)
    )
    return width, height


def window_options(size: Any, small: bool, options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options of a kit window: centred, focused, and on a phone made for thumbs."""
    own: dict[str, Any] = {"align": None if "pos" in options else "center", "autofocus": True}
    if small:
        own |= {"theme": FOR_THUMBS, "gap": 6, "draggable": False}
    return {**own, **options, "size": size}


class Leave(zui.Button):
    """Closes the window, where a title bar would take too much room."""

    defaults = {"size": (THUMB, THUMB), "key": "close"}

    def paint(self, painter: zui.Painter, style: zui.Style) -> None:
        painter.skin(style.skin)
        painter.icon(style, "close", (13, 13, self.width - 26, self.height - 26))

    def spoken_name(self) -> Any:
        return "Close"

    def activate(self) -> None:
        assert isinstance(self.window, zui.Window)
        self.window.close()

    def trigger(self) -> None:
        self.play("back")
        self.notify(self.activate)


class Screen(zui.Window):
    """A window that Back closes if `leavable`, with or without a title bar."""

    leavable = zui.Option(False, None, bool)

    @property
    def rim(self) -> float:
        """What the padding takes from the width, and from the height."""
        left, _, right, _ = self.padding or self.appearance.padding
        return left + right

    def closes_on_back(self) -> bool:
        return self.leavable


def open_screen(
    ui: zui.UI, kind: type[Any], title: zui.Text, size: Any, small: bool, options: Mapping[str, Any]
) -> Any:
    """Declare a kit window. A small one has no title bar, so its caller shows a `Leave`."""
    closable = bool(options.get("closable"))
    settings = window_options(size, small, options)
    settings |= {"closable": closable and not small, "leavable": closable}
    return ui.declare(kind, "" if small else title, {"key": (kind.__name__, title), **settings})
