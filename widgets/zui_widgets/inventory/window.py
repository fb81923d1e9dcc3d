"""What the shop's and the inventory's windows share."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import zui
from zui_widgets.layout import THUMB, THUMB_THEME

MARGIN = 6
SMALL = (720, 480)  # a screen narrower or lower than this has no room for every pane
COMPACT = {**THUMB_THEME, "window": {"padding": "padding * 0.78"}}


def is_compact(size: zui.Size) -> bool:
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


class CloseButton(zui.Button):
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


class ItemWindow(zui.Window):
    """The window of a shop or an inventory. With `can_close`, Back closes it."""

    can_close = zui.Option(False, None, bool)

    @property
    def total_padding(self) -> float:
        """The left and right padding together, which is also the top and bottom."""
        left, _, right, _ = self.padding or self.appearance.padding
        return left + right

    def closes_on_back(self) -> bool:
        return self.can_close


def open_window(
    ui: zui.UI,
    kind: type[Any],
    title: zui.Text,
    contents: object,
    size: Any,
    small: bool,
    options: Mapping[str, Any],
) -> Any:
    """Declare a window, centred and focused.

    A small one is made for thumbs and has no title bar, so its caller shows a `CloseButton`.
    """
    closable = bool(options.get("closable"))
    words, numbers = re.subn(r"\d+", "", str(title))
    # The numbers of "Bag 3/20" tick, so its contents tell "Chest 1" from "Chest 2".
    name = (words, id(contents)) if numbers else title
    own: dict[str, Any] = {"key": (kind.__name__, name), "autofocus": True}
    own["align"] = None if "pos" in options else "center"
    if small:
        own |= {"theme": COMPACT, "gap": 6, "draggable": False}
    fixed = {"size": size, "closable": closable and not small, "can_close": closable}
    return ui.declare(kind, "" if small else title, {**own, **options, **fixed})
