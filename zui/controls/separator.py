"""The separator and the spacer."""

from typing import TYPE_CHECKING, Unpack

from zui.base import checks
from zui.base.geometry import Size
from zui.layout.flow import RowFlow
from zui.layout.state import remeasure
from zui.paint.painter import Painter
from zui.theme import Style
from zui.tree.context import Context
from zui.tree.keywords import Options, SizeLike, UnsizedOptions
from zui.tree.node import Node
from zui.tree.options import Option


class _AlongFlow(Node):
    size = Option(Node.option_table.defaults["size"], "attached", checks.lengths)

    stateless = True

    def _in_row(self) -> bool:
        return self.parent is not None and isinstance(self.parent.flow, RowFlow)


class Separator(_AlongFlow):
    """A thin line across a column, or down a row."""

    role = "separator"
    interchangeable = True

    if TYPE_CHECKING:

        def __init__(self, **options: Unpack[Options]) -> None: ...

    def attached(self) -> None:
        if self.size == ("fit", "fit"):
            self.__dict__["size"] = ("fit", "grow") if self._in_row() else ("grow", "fit")
        remeasure(self)

    def measure(self, style: Style) -> Size:
        return style.width, style.height

    def paint(self, painter: Painter, style: Style) -> None:
        painter.skin(style.skin, self.content)


class Spacer(_AlongFlow):
    """Empty room. Unless it has a size, it takes all that is spare along its row or column."""

    positional = "size"
    interchangeable = True

    if TYPE_CHECKING:

        def __init__(self, size: SizeLike = "fit", **options: Unpack[UnsizedOptions]) -> None: ...

    def attached(self) -> None:
        width, height = self.size
        if width == height != 0:  # one length is meant along the flow alone
            length = "grow" if width == "fit" else width
            self.__dict__["size"] = (length, 0) if self._in_row() else (0, length)
        remeasure(self)


def separator(ui: Context, /, **options: Unpack[Options]) -> None:
    """Show a thin line across a column, or down a row."""
    ui.declare(Separator, "", options)


def spacer(ui: Context, /, size: SizeLike = "fit", **options: Unpack[UnsizedOptions]) -> None:
    """Leave this many pixels empty or, with no size, push what follows to the far end."""
    ui.declare(Spacer, "", {**options, "size": size})
