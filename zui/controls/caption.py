"""A window's title bar."""

from typing import TYPE_CHECKING, Any, Protocol, Unpack, runtime_checkable

from zui.base.geometry import Box, Point, Size
from zui.controls.bases.control import Captioned
from zui.input.gestures import Press
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.keywords import Options
from zui.tree.options import Option
from zui.tree.sense import Sense


@runtime_checkable
class Movable(Protocol):
    """A window that a title bar can move."""

    def grab(self) -> None: ...
    def drag(self, moved: Point) -> None: ...


class Caption(Captioned):
    """A title bar across the top of its parent. With `draggable`, it moves the window."""

    draggable = Option(False, None, bool)

    margin: Box = (0, 0, 0, 0)
    """The part of its padding that its skin leaves bare, to stay inside a window's frame."""

    role = "caption"
    sense = Sense(pointer=True, click=True)
    docked = True
    defaults = {"pos": (0, 0), "size": ("grow", "fit")}

    if TYPE_CHECKING:

        def __init__(
            self, caption: Any = "", *, draggable: bool = False, **options: Unpack[Options]
        ) -> None: ...

    def measure(self, style: Style) -> Size:
        block = self.typeset(style)
        if not self.margin[3]:
            return block.width, block.full_height
        return block.width, max(
            block.full_height, style.height - style.padding[1] - style.padding[3]
        )

    def paint(self, painter: Painter, style: Style) -> None:
        left, _, right, bottom = self.margin
        inside = left, 0, self.width - left - right, self.height - bottom
        painter.skin(style.skin, inside if any(self.margin) else None)
        box = self.content
        painter.text(self.typeset(style, box[2]), box, self.text_fraction(style))

    def on_press(self, press: Press) -> None:
        if self.draggable and isinstance(window := self.window, Movable):
            press.capture()
            window.grab()

    def wants_drag(self, press: Press) -> bool:
        return False

    def on_drag(self, press: Press) -> None:
        if isinstance(window := self.window, Movable):
            window.drag(press.moved)
