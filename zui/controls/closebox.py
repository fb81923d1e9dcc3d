"""A window's close box."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Self, Unpack

from zui.controls.bases.control import Control
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.keywords import Options
from zui.tree.options import Option


class CloseBox(Control):
    """Closes its window or, with `close_all`, every window. `callback(box)` is called first."""

    close_all = Option(False, None, bool)

    role = "closebox"
    spoken_role = "button"

    if TYPE_CHECKING:

        def __init__(
            self,
            *,
            close_all: bool = False,
            callback: Callable[[Self], object] | None = None,
            **options: Unpack[Options],
        ) -> None: ...

    def is_first_choice(self) -> bool:
        return False

    def spoken_name(self) -> str:
        return "Close"

    def activate(self) -> None:
        scope = self.ui.root.walk() if self.close_all else [self.window]
        windows = [node for node in scope if node is not None and node.is_window]
        if self.callback is not None:
            self.callback(self)
        for window in windows:
            window.close()  # type: ignore[attr-defined]

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin)
        if not style.art_size:
            painter.icon(style, "close", self.content)
